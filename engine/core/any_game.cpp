#include "engine/core/any_game.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace borough {

const Parameter* GameKind::content() const {
    const auto found = std::ranges::find(parameters, Parameter::Kind::Content, &Parameter::kind);
    return found == parameters.end() ? nullptr : &*found;
}

Rulebook rulebook_of(const AnyGame& game) {
    const GameKind& kind = game.kind();
    if (kind.rulebook != nullptr) return kind.rulebook(game);
    Rulebook book{{"", kind.summary}};
    const Settings settings = game.settings();
    for (const Parameter& parameter : kind.parameters)
        book.push_back(
            {parameter.label + ": " + value_title(parameter, value_in(settings, parameter)),
             parameter.help});
    return book;
}

std::vector<Flaw> flaws_of(const AnyGame& game) {
    if (game.kind().find_flaws == nullptr) return {};
    std::vector<Flaw> flaws = game.kind().find_flaws(game);
    std::ranges::stable_sort(flaws, {}, &Flaw::line);
    return flaws;
}

std::string AnyGame::content() const {
    return kind().content() != nullptr ? value_text(settings().at(kind().content()->key)) : "";
}

std::vector<Reading> AnyGame::read_all(StateRef state, Seat viewer) const {
    std::vector<int> every(fields().size());
    std::iota(every.begin(), every.end(), 0);
    std::vector<Reading> readings(every.size());
    read(state, viewer, every, readings);
    return readings;
}

std::string AnyGame::actor_name(Seat actor) const {
    return actor == kChance ? "Chance" : seat_name(actor);
}

Names move_texts(const AnyGame& game, std::span<const Move> moves) {
    Names texts;
    for (const Move move : moves) texts.push_back(game.words(move).text);
    return texts;
}

std::vector<LogLine> seen_log(const AnyGame& game, std::span<const PastMove> past, StateRef now,
                              Seat viewer) {
    std::vector<LogLine> lines;
    for (const auto& [before, move] : past) {
        if (move == kNoMove) continue;
        const Seat actor = game.actor(before);
        const bool told = game.told(viewer, before, move, now);
        const bool privy = viewer == actor || viewer == kAllSeeing;
        lines.push_back({actor, (told ? game.words(move) : game.veiled_words(before)).text,
                         privy ? game.finding(before, move) : ""});
    }
    return lines;
}

std::vector<PastMove> retrace(const AnyGame& game, std::optional<int> turns,
                              std::span<const Move> moves) {
    std::vector<PastMove> past{{game.start(turns), kNoMove}};
    for (const Move move : moves) {
        past.back().move = move;
        past.push_back({game.after(past.back().before, move), kNoMove});
    }
    return past;
}

void throw_illegal_bot_move(const AnyGame& game, StateRef state, Move move) {
    throw BotError(fmt::format("{}'s bot chose the move '{}', but {}",
                               game.actor_name(game.actor(state)), game.words(move).text,
                               game.refusal(state, move)));
}

void throw_failure_in_batch(const std::exception& error, const GameRun& run, std::uint64_t index,
                            std::size_t steps) {
    throw BotError(fmt::format("at step {} of the game with --seed {} --index {}: {}", steps + 1,
                               run.seed, index, error.what()));
}

}  // namespace borough
