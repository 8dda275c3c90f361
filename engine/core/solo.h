#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/game.h"
#include "engine/core/text.h"

namespace borough {

/// What the `Game` concept asks of a game that has one seat, which sees every roll as it is made.
template <class G>
class SoloGame {
public:
    static int seats() { return 1; }
    static std::string seat_name(Seat /*seat*/) { return "Player"; }
    static bool told(Seat /*viewer*/, const auto& /*before*/, Move /*move*/, const auto& /*now*/) {
        return true;
    }
    static std::string finding(const auto& /*before*/, Move /*move*/) { return ""; }
    static MoveWords veiled_words(const auto& /*before*/) { return {"?", "?", "moves"}; }

    std::string summary(std::span<const Move> run) const {
        Names briefs;
        for (const Move move : run) briefs.push_back(self().words(move).brief);
        return join(briefs);
    }

    /// A move's text, or its place among the legal moves, from 1.
    std::vector<Move> parse_answer(const auto& view, std::string_view text) const {
        if (!to_integer(text)) return {self().parse_move(text)};
        MoveList moves;
        self().legal_moves(view, moves);
        return {moves[static_cast<int>(parse_integer("the answer", text, 1, moves.size())) - 1]};
    }

private:
    friend G;
    SoloGame() = default;
    const G& self() const { return static_cast<const G&>(*this); }
};

}  // namespace borough
