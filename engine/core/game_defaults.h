#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/error.h"
#include "engine/core/game.h"
#include "engine/core/text.h"

namespace borough {

/// A game derives from this, and then needs only `seats`, `start`, `actor`, `slot`, `turn`,
/// `apply`, `outcome`, `view`, `legal_moves`, `sample`, `fields` and `words`. It replaces any
/// function here by declaring one of the same name. The `Game` concept gives the contracts.
template <class G>
class GameDefaults {
public:
    static constexpr int kMoveLimit = 10'000;

    /// No parameters.
    static Settings settings() { return {}; }
    /// No rolls.
    static void odds(const auto& /*state*/, Odds& /*odds*/) {}
    const char* refusal(const auto& state, Move move) const {
        const Seat actor = self().actor(state);
        if (actor == kNobody) return "the game is over";
        bool listed = false;
        if (actor == kChance) {
            Odds outcomes;
            self().odds(state, outcomes);
            outcomes.for_each([&](Move outcome, double /*chance*/) { listed |= outcome == move; });
        } else {
            listed = std::ranges::count(moves_in(self().view(state, actor)), move) > 0;
        }
        return listed ? nullptr : "it is not one of the moves here";
    }

    /// Every seat sees every move and every roll.
    static bool told(Seat /*viewer*/, const auto& /*before*/, Move /*move*/, const auto& /*now*/) {
        return true;
    }
    static std::string finding(const auto& /*before*/, Move /*move*/) { return ""; }
    /// No points until the end. The view of a finished game must hold enough to score it.
    Standing standing(const auto& view) const {
        Standing result;
        std::ranges::copy(outcome_in(view).value_or(Outcome{}).scores, result.scores.begin());
        return result;
    }

    std::string seat_name(Seat seat) const {
        if (self().seats() == 1) return "Player";
        return std::array{"First", "Second", "Third", "Fourth", "Fifth", "Sixth"}.at(seat);
    }
    static std::string phase_name(int phase) {
        return phase == 0 ? "play" : "phase " + std::to_string(phase);
    }
    static MoveWords veiled_words(const auto& /*before*/) { return {"?", "?", "moves"}; }
    std::string summary(std::span<const Move> run) const {
        Names briefs;
        for (const Move move : run) briefs.push_back(self().words(move).brief);
        return join(briefs);
    }
    /// Tries the words of every move from 0 to `kLargestParsedMove`.
    Move parse_move(std::string_view text) const {
        const std::string wanted = lower_case(trimmed(text));
        for (Move move = 0; move <= kLargestParsedMove; ++move) {
            if (lower_case(self().words(move).text) == wanted) return move;
        }
        throw InputError(in_quotes(text) + " is not a move");
    }

    /// A line for each field that has a value, and at the end one for the result.
    std::string describe(const auto& view) const {
        const auto table = self().fields();
        std::string text;
        for (std::size_t at = 0; at < table.fields.size(); ++at) {
            const Field& field = table.fields[at];
            if (const Reading reading = table.readers[at](view); reading.status != kUnset)
                text += field.shown_name() + ": " + shown_reading(field, reading) + "\n";
        }
        const std::optional<Outcome> outcome = outcome_in(view);
        if (!outcome) return text;
        Names scores;
        for (Seat seat = 0; seat < self().seats(); ++seat)
            scores.push_back(self().seat_name(seat) + " " + std::to_string(outcome->scores[seat]));
        return text + (outcome->winner >= 0 ? self().seat_name(outcome->winner) : "Nobody") +
               " wins (" + join(scores) + ").\n";
    }
    std::string question(const auto& view) const {
        Names choices;
        for (const Move move : moves_in(view))
            choices.push_back(std::to_string(choices.size() + 1) + ") " + self().words(move).text);
        return "Choose " + join(choices, "  ");
    }
    /// A move's text, or its place among the legal moves, from 1.
    std::vector<Move> parse_answer(const auto& view, std::string_view text) const {
        if (!to_integer(text)) return {self().parse_move(text)};
        const MoveList moves = moves_in(view);
        return {moves[static_cast<int>(parse_integer("the answer", text, 1, moves.size())) - 1]};
    }
    static void write_details(const auto& /*state*/, std::span<const PlayedMove> /*played*/,
                              Json& /*details*/) {}

    /// What `legal_moves` lists, as a value.
    MoveList moves_in(const auto& view) const {
        MoveList moves;
        self().legal_moves(view, moves);
        return moves;
    }

private:
    static constexpr Move kLargestParsedMove = 9999;

    friend G;
    GameDefaults() = default;
    const G& self() const { return static_cast<const G&>(*this); }
    std::optional<Outcome> outcome_in(const auto& view) const {
        Rng rng;
        const auto state = self().sample(view, rng);
        return self().actor(state) == kNobody ? std::optional(self().outcome(state)) : std::nullopt;
    }
};

}  // namespace borough
