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

// The parts of the board that keep nothing between frames.

// art.cpp
/// Head and shoulders, standing on the bottom of the box. `worry` runs from 0, smug, to 1.
void paint_overlord(const Looks& looks, const Box& box, float worry);
void paint_emblem(Emblem emblem, ImVec2 centre, float size, Colour colour);

// briefing.cpp
/// The round, its bonus, the player's stock and the regime's plan.
void draw_briefing(const Context& context, Box box);
/// What a new player should know now.
std::string guidance(const Context& context);

// cards.cpp
int card_rows(const Content& content);
void draw_cards(const Context& context, const Box& box);

// chance.cpp
/// One line for each part of a chance, and its total.
std::string explain_chance(const Chance& chance, Side side);
/// The chance as a bar, with a colour for each part that raises it.
void paint_chance_bar(const Box& box, const Chance& chance, Side side);

// gallery.cpp
/// The overlords, with their dossiers. A click aims the cards at one.
void draw_gallery(const Context& context, Box box);

// news.cpp
/// The latest rounds, as headlines.
void draw_newspaper(const Context& context, Box box);
void paint_ending(const Context& context, Box box);

// square.cpp
/// The town square: the crowd by its sides, the Lid above it, and what has just happened.
void draw_square(const Context& context, Box box);
void paint_poster(const Box& box);

}  // namespace borough::ui::liberatia_board
