#include "engine/bots/external.h"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <mutex>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "engine/bots/scores.h"
#include "engine/core/text.h"
#include "engine/system/process.h"

namespace borough {
namespace {

constexpr int kProtocol = 1;
constexpr std::size_t kLongestNote = 4096;
/// Of one move's error output, which a replay stores.
constexpr std::size_t kLongestOutput = 4096;

Json view_json(const AnyGame& game, StateRef state, Seat seat) {
    Json view = Json::object();
    const std::vector<Reading> readings = game.read_all(state, seat);
    for (std::size_t at = 0; at < readings.size(); ++at) {
        const Field& field = game.fields()[at];
        Json* place = &view;
        for (const std::string& part : field.path) place = &(*place)[part];
        if (!readings[at].known()) continue;
        const int value = readings[at].value;
        *place = field.labels.empty() ? Json(value) : Json(field.text(value));
    }
    return view;
}

Json log_json(const std::vector<LogLine>& lines) {
    Json log = Json::array();
    for (const LogLine& line : lines) {
        log.push_back({{"seat", line.actor >= 0 ? Json(line.actor) : Json()}, {"move", line.move}});
        if (!line.finding.empty()) log.back()["finding"] = line.finding;
    }
    return log;
}

Move legal_move(const AnyGame& game, StateRef state, const std::string& text) {
    return with_context(fmt::format("the move {}", in_quotes(text)), [&] {
        const Move move = game.parse_move(text);
        if (const char* reason = game.refusal(state, move)) throw InputError(reason);
        return move;
    });
}

struct BotReply {
    Move move = kNoMove;
    Explanation why;
    std::string bad_scores;
};

BotReply parse_bot_reply(const AnyGame& game, StateRef state, std::string_view line) {
    std::string rest(line);
    Scores scores = read_scores(game, game.actor(state), cut_scores(rest));
    const Json json = with_context(in_quotes(line), [&] { return parse_json(rest); });
    BotReply reply{legal_move(game, state, as_text(member(json, "move"), "move")),
                   {},
                   std::move(scores.complaint)};
    reply.why.candidates = std::move(scores.candidates);
    std::string& note = reply.why.note;
    if (const Json* given = optional_member(json, "note")) {
        note = (given->is_string() ? given->get<std::string>() : json_text(*given))
                   .substr(0, kLongestNote);
    }
    if (!reply.bad_scores.empty()) {
        note += fmt::format("{}Left out of its scores: {}.", note.empty() ? "" : "\n",
                            reply.bad_scores);
    }
    return reply;
}

/// Once for each command, though a batch has a player for every thread and pairing.
void warn_of_scores(const std::string& command, const std::string& complaint) {
    static std::mutex mutex;
    static std::set<std::string> warned;
    const std::scoped_lock lock(mutex);
    if (!warned.insert(command).second) return;
    std::clog << fmt::format(
        "The bot exec:{} gave bad scores, which are left out here and from now on: {}.\n", command,
        complaint);
}

class ExternalPlayer final : public Player {
public:
    ExternalPlayer(const AnyGame& game, std::string command, std::chrono::milliseconds timeout)
        : game_(game),
          command_(std::move(command)),
          words_(command_words(command_)),
          timeout_(timeout) {}

    Move decide(StateRef state, Decision& decision) override {
        try {
            if (!process_) process_ = std::make_unique<LineProcess>(words_);
            const std::string line = process_->exchange(
                json_text(bot_request(game_, state, decision)), timeout_, decision.stop);
            BotReply reply = parse_bot_reply(game_, state, line);
            if (!reply.bad_scores.empty()) warn_of_scores(command_, reply.bad_scores);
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

private:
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

Json bot_request(const AnyGame& game, StateRef state, const Decision& decision) {
    const Seat seat = game.actor(state);
    Names moves;
    for (const Move move : game.legal_moves(state)) moves.push_back(game.words(move).text);
    return {{"protocol", kProtocol},
            {"game", game.kind().name},
            {"seat", seat},
            {"rules", settings_json(game.kind().parameters, game.settings())},
            {"view", view_json(game, state, seat)},
            {"log", log_json(decision.log->lines())},
            {"moves", moves},
            {"seed", decision.rng.sealed_seed()}};
}

Move read_bot_reply(const AnyGame& game, StateRef state, std::string_view line, Explanation* why) {
    BotReply reply = parse_bot_reply(game, state, line);
    if (why != nullptr) *why = std::move(reply.why);
    return reply.move;
}

std::unique_ptr<Player> make_external_player(const AnyGame& game, const std::string& command,
                                             std::chrono::milliseconds timeout) {
    return std::make_unique<ExternalPlayer>(game, command, timeout);
}

}  // namespace borough
