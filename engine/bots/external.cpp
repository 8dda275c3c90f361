#include "engine/bots/external.h"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "engine/bots/process.h"
#include "engine/core/text.h"

namespace borough {
namespace {

constexpr int kProtocol = 1;
constexpr std::size_t kLongestNote = 4096;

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
            const std::string reply = process_->exchange(
                json_text(bot_request(game_, state, decision)), timeout_, decision.stop);
            const Move move = read_bot_reply(game_, state, reply, decision.why);
            const std::string output = process_->take_errors();
            if (decision.why != nullptr) {
                decision.why->output = trimmed(output);
            } else {
                std::clog << output;  // a batch has no log but the terminal
            }
            return move;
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
        const std::string output = process_ ? process_->take_errors() : "";
        process_.reset();
        std::string message = fmt::format("{}'s bot, exec:{}, {}",
                                          game_.seat_name(game_.actor(state)), command_, cause);
        const Names lines = split(output, "\n");
        constexpr std::size_t kLinesShown = 4;
        for (const std::string& line : std::span(lines).last(std::min(lines.size(), kLinesShown))) {
            message += "\n  " + line.substr(0, 200);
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
    const Json reply = with_context(in_quotes(line), [&] { return parse_json(line); });
    const Move move = legal_move(game, state, as_text(member(reply, "move"), "move"));
    Explanation told;
    if (const Json* note = optional_member(reply, "note")) {
        told.note = (note->is_string() ? note->get<std::string>() : json_text(*note))
                        .substr(0, kLongestNote);
    }
    if (const Json* scores = optional_member(reply, "scores")) {
        if (!scores->is_object()) throw InputError("scores must be an object of moves and numbers");
        for (const auto& score : scores->items()) {
            told.candidates.push_back(
                {with_context("scores", [&] { return game.parse_move(score.key()); }),
                 as_number(score.value(), "a score"), game.actor(state)});
        }
    }
    if (why != nullptr) *why = std::move(told);
    return move;
}

std::unique_ptr<Player> make_external_player(const AnyGame& game, const std::string& command,
                                             std::chrono::milliseconds timeout) {
    return std::make_unique<ExternalPlayer>(game, command, timeout);
}

}  // namespace borough
