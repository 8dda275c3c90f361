#pragma once

#include <array>

#include "app/boards/board.h"
#include "engine/games/liberatia/game.h"

namespace borough::ui::liberatia_board {

using namespace liberatia;

inline constexpr Colour kRebelColour = rgb(0x45C9A5);
inline constexpr Colour kRegimeColour = rgb(0xE0605A);
inline constexpr Colour kUndecidedColour = rgb(0xB4B0A6);
inline constexpr Colour kBonusColour = rgb(0xF5C451);
inline constexpr Colour kClueColour = rgb(0xB79CF2);
inline constexpr Colour kInkColour = rgb(0x22201E);

inline Colour colour_of(Kind kind) {
    constexpr std::array kColours{kRebelColour, rgb(0xEE9CC4), rgb(0x6DB4F2), kClueColour,
                                  rgb(0xF59356)};
    return kColours[static_cast<int>(kind)];
}

struct Context : BoardContext<Liberatia> {
    const Country& country;
    /// The overlord that the cards are aimed at.
    int& target;
    /// Rolls are told one by one: this many so far, the last of them this far, from 0 to 1.
    int told = 0;
    float telling = 1;

    const Content& content() const { return game.content(); }
    /// The report that is being told, or null.
    const Report* fresh() const {
        return told > 0 && telling < 1 ? &view.annals.report(told - 1) : nullptr;
    }
    bool has_ended() const {
        return country.phase == Phase::Over && told == view.annals.reports && telling >= 1;
    }
    bool has_bonus(Kind kind) const {
        return country.phase != Phase::Over && game.has_bonus(country, kind);
    }
    int target_for(int action) const {
        return content().actions[action].has_target() ? target : kNone;
    }
    Move move_for(int action) const { return make_move(Verb::Act, action, target_for(action)); }
};

}  // namespace borough::ui::liberatia_board
