#pragma once

#include <optional>

#include "app/boards/board.h"
#include "engine/games/kings_flight/game.h"

namespace borough::ui::kings_flight_board {

/// How far below its place a tile is, in tiles, as `progress` goes from 0 to 1: a sine that dies
/// away.
float float_depth(float progress);

/// Where the tiles are on the screen.
class Grid {
public:
    Grid(const flight::Rules& rules, const Box& space);

    float side() const { return side_; }
    const Box& whole() const { return whole_; }
    Box box(flight::Place place) const;
    /// kNowhere for a point off the map.
    flight::Place place_under(ImVec2 point) const;

private:
    float side_;
    Box whole_;
};

/// The map and all who stand on it. It remembers the last view, to set in motion what has changed.
class Landscape {
public:
    /// Call once a frame, before painting. It adds the sounds of what has happened.
    void follow(const flight::View& view, Scene& scene);
    /// `veiled` dims what the king has not uncovered.
    void paint_tiles(const flight::Rules& rules, const Grid& grid, bool veiled, Scene& scene) const;
    void paint_figures(const flight::Rules& rules, const Grid& grid, Scene& scene) const;

    double ended_at() const { return ended_at_; }

private:
    struct Times {
        double uncovered = kLongAgo;
        double changed = kLongAgo;
    };

    void note_changes(const flight::State& was, const flight::State& now, Scene& scene);
    void paint_tile(const flight::Rules& rules, const Grid& grid, flight::Place place, bool veiled,
                    Scene& scene) const;

    std::optional<flight::View> view_;
    std::array<Times, flight::kPlaces> times_{};
    flight::Place came_from_ = 0;
    double marched_at_ = kLongAgo;
    double wounded_at_ = kLongAgo;
    double ended_at_ = kLongAgo;
};

}  // namespace borough::ui::kings_flight_board
