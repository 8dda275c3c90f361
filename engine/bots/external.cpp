#include "engine/bots/external.h"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <mutex>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "engine/bots/code_files.h"
#include "engine/bots/forward_model.h"
#include "engine/bots/protocol.h"
#include "engine/bots/repeatability.h"
#include "engine/core/text.h"
#include "engine/system/reaper.h"

namespace borough {
namespace {

/// Of one move's error output, which a replay stores.
constexpr std::size_t kLongestOutput = 4096;

/// Once for each command, though a batch has a player for every thread and pairing.
void warn_of_bad(const char* part, const std::string& command, const std::string& complaint) {
    static std::mutex mutex;
    static std::set<std::string> warned;
    if (complaint.empty()) return;
    const std::scoped_lock lock(mutex);
    if (!warned.insert(part + command).second) return;
    std::clog << fmt::format(
        "The bot exec:{} gave bad {}, which are left out here and from now on: {}.\n", command,
        part, complaint);
}

class ExternalPlayer final : public Player {
public:
    ExternalPlayer(const AnyGame& game, std::string command, std::chrono::milliseconds timeout)
        : game_(game),
          command_(std::move(command)),
          words_(command_words(command_)),
          timeout_(timeout) {}
    ~ExternalPlayer() override {
        if (process_) retire(std::move(process_), timeout_);
    }
    ExternalPlayer(const ExternalPlayer&) = delete;
    ExternalPlayer& operator=(const ExternalPlayer&) = delete;

    Move decide(StateRef state, Decision& decision) override {
        try {
            if (!process_) start(decision.stop);
            BotReply reply = converse(state, decision);
            wants_end_ = wants_end_ || reply.wants_end;
            ended_.reset();
            warn_of_bad("scores", command_, reply.bad_scores);
            warn_of_bad("beliefs", command_, reply.bad_beliefs);
            const std::string output = process_->take_errors();
            if (decision.why != nullptr) {
                const std::size_t cut = output.size() - std::min(output.size(), kLongestOutput);
                reply.why.output = trimmed(std::string_view(output).substr(cut));
                *decision.why = std::move(reply.why);
            } else {
                std::clog << output;  // a batch has no log but the terminal
            }
            return reply.move;
        } catch (const ProcessFault& fault) {
            fail(state, fault.what());
        } catch (const InputError& error) {
            fail(state, std::string("gave a bad answer: ") + error.what());
        } catch (const Cancelled&) {
            process_.reset();
            throw;
        }
    }

    void finish(const GameOver& end) override {
        if (!process_ || !wants_end_) return;
        const std::uint64_t match = end.log.match_id();
        if (std::exchange(ended_, match) != match) process_->post(json_text(end_event(game_, end)));
    }

private:
    void start(const std::stop_token& stop) {
        await_room_for_process(stop);
        stamp_ = code_stamp(command_);
        process_ = std::make_unique<LineProcess>(words_);
        wants_end_ = false;
    }

    /// Sends the request, and answers the bot's calls until it moves.
    BotReply converse(StateRef state, const Decision& decision) {
        const std::string request = json_text(bot_request(game_, state, decision));
        const auto send = [&](const std::string& line) {
            return parse_bot_reply(game_, state, process_->exchange(line, decision.stop));
        };
        process_->allow(timeout_);
        BotReply reply = send(request);
        if (reply.move == kNoMove) {
            ForwardModel model(game_, state, decision);
            while (reply.move == kNoMove) reply = send(model.answer(reply.call));
        }
        // `match` comes last, and one position may be met in many matches.
        const auto position = std::string_view(request).substr(0, request.rfind(R"("match")"));
        note_answer({command_, stamp_, std::hash<std::string_view>()(position),
                     game_.words(reply.move).text});
        return reply;
    }

    [[noreturn]] void fail(StateRef state, const std::string& cause) {
        std::istringstream output(process_ ? process_->take_errors() : "");
        process_.reset();
        std::string message = fmt::format("{}'s bot, exec:{}, {}",
                                          game_.seat_name(game_.actor(state)), command_, cause);
        for (std::string line; std::getline(output, line);) {
            // A NUL would end the message.
            std::erase_if(line, [](char letter) { return letter == '\0' || letter == '\r'; });
            if (!line.empty()) message += "\n  " + line;
        }
        throw BotError(message);
    }

    const AnyGame& game_;
    std::string command_;
    std::vector<std::string> words_;
    std::chrono::milliseconds timeout_;
    std::unique_ptr<LineProcess> process_;
    // Of that process.
    std::uint64_t stamp_ = 0;
    bool wants_end_ = false;
    /// The match whose end was the last thing that it was sent.
    std::optional<std::uint64_t> ended_;
};

}  // namespace

std::vector<std::string> command_words(std::string_view command) {
    std::vector<std::string> words;
    bool in_word = false;
    char quote = 0;
    for (std::size_t at = 0; at < command.size(); ++at) {
        const char letter = command[at];
        if (quote == 0 && (letter == ' ' || letter == '\t')) {
            in_word = false;
            continue;
        }
        if (!std::exchange(in_word, true)) words.emplace_back();
        const bool escapes =
            letter == '\\' && quote != '\'' && command.find_first_of(" \"'\\", at + 1) == at + 1;
        if (escapes) {
            words.back() += command[++at];
        } else if (letter == quote || (quote == 0 && (letter == '"' || letter == '\''))) {
            quote = quote == 0 ? letter : '\0';
        } else {
            words.back() += letter;
        }
    }
    if (quote != 0)
        throw InputError(fmt::format("the command {} leaves a quote open", in_quotes(command)));
    if (words.empty()) throw InputError("exec needs a command, as in exec:python3 my_bot.py");
    return words;
}

std::string command_text(const Names& words) {
    Names written;
    for (const std::string& word : words) {
        std::string escaped;
        for (const char letter : word) {
            if (letter == '"' || letter == '\\') escaped += '\\';
            escaped += letter;
        }
        const bool is_plain = !word.empty() && word.find_first_of(" \t'") == std::string::npos;
        written.push_back(is_plain ? escaped : '"' + escaped + '"');
    }
    return join(written, " ");
}

std::unique_ptr<Player> make_external_player(const AnyGame& game, const std::string& command,
                                             std::chrono::milliseconds timeout) {
    return std::make_unique<ExternalPlayer>(game, command, timeout);
}

}  // namespace borough
