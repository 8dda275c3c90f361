#pragma once

#include <string>

#include "app/boards/board.h"
#include "app/boards/clearance/figures.h"
#include "engine/games/clearance/game.h"

namespace borough::ui::clearance_board {

using namespace borough::clearance;

inline constexpr Colour kPaper = rgb(0xEFE6D0);
inline constexpr Colour kInk = rgb(0x26221F);
inline constexpr Colour kFaintInk = rgb(0x6B6152);
inline constexpr Colour kRedInk = rgb(0xB02E2A);
inline constexpr Colour kGreenInk = rgb(0x24703F);
inline constexpr Colour kGold = rgb(0xF0C04A);

struct Context : BoardContext<Clearance> {
    const Story& story;
    /// When this page was turned to, in seconds.
    double arrived_at = 0;

    const Page& page() const { return story.pages[view.page]; }
    /// Null at the start, and after a jump.
    const Link* arrival() const {
        return view.arrived_by == kNone ? nullptr : &story.links[view.arrived_by];
    }
    bool may_choose(int choice) const { return may(make_move(Verb::Choose, choice)); }
    void choose(int choice) const { play_if_allowed(make_move(Verb::Choose, choice)); }
    bool hinted(int choice) const { return scene.hinted(make_move(Verb::Choose, choice)); }
    /// How far a motion has come that starts that long after the page was turned.
    float since(double delay, double seconds) const {
        return scene.progress(arrived_at + (scene.still ? 0 : delay), seconds);
    }
};

// The parts of the board that keep nothing between frames.

// picture.cpp
/// A page's illustration, from its scene, figure, colour and sign. The citizen walks in as `entry`
/// goes from 0 to 1.
void paint_picture(const Box& box, const clearance::Page& page, Mood mood, float entry);
/// A rubber stamp at a slant, which comes down as `progress` goes from 0 to 1.
void paint_stamp(ImVec2 centre, std::string_view word, Colour colour, float size, float progress);
void paint_poster(const Box& box);

// reader.cpp
/// The story as a player sees it: a picture, the citizen's file, and the page with its choices.
void draw_reader(const Context& context, Box space);

// sheet.cpp
/// The page as an official form: what has just happened, the text, and the choices or the verdict.
/// The type is as large as fits, and a page that is too long for the smallest scrolls.
void draw_sheet(const Context& context, const Box& box);

// words.cpp
/// The credits that a choice takes when it goes well. What chance may draw has no price.
int price_of(const clearance::Story& story, const clearance::Choice& choice);
/// What a player may know of a choice: its price, its odds and what opened it.
std::string choice_help(const clearance::Rules& rules, const clearance::Choice& choice,
                        const Holdings& holdings);
/// For a designer: "60% to plaza, −10 credits".
std::string link_words(const clearance::Rules& rules, int link);
/// An effect as the reader shows it: "−1 clone", "+ A pigeon".
std::string effect_words(const Ledger& ledger, Effect effect);

}  // namespace borough::ui::clearance_board
