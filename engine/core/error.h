#pragma once

#include <stdexcept>
#include <string>

namespace borough {

/// Something a user supplied is wrong. The message names the cause and is shown as it stands.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A bot failed to give a legal move. The message names the bot and the cause.
class BotError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Unwinds work whose result is no longer wanted.
class Cancelled : public std::exception {};

/// Runs `work`, and puts "context: " before the message of any InputError from it.
template <class Work>
decltype(auto) with_context(const std::string& context, Work work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(context + ": " + error.what());
    }
}

}  // namespace borough
