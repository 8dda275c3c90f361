#pragma once

#include <optional>

#include "app/boards/host.h"
#include "app/session/jobs.h"
#include "app/ui/paint.h"
#include "engine/games/borough/endings.h"

namespace borough::ui::borough_board {

/// The score table as a picture: my army against theirs, with the match's boroughs marked on it.
class HeatMap {
public:
    /// It takes about that height, as far as its cells stay readable.
    void draw(const BoardHost& host, float height);
    /// Stops any counting of games.
    void pause();

private:
    enum class Shows : std::uint8_t { Points, Gain, Endings };
    struct Grid;

    void draw_choices(const battle::Rules& rules);
    void count_endings(const BoardHost& host);
    /// Whether that borough is scored as the map shows.
    bool is_shown(const battle::Rules& rules, int borough, battle::Place place) const;
    void mark_boroughs(const BoardHost& host, Grid& grid) const;
    void fill_cells(const battle::Rules& rules, Grid& grid) const;
    std::string caption_for(const BoardHost& host, const Grid& grid) const;
    std::string cell_story(const battle::Rules& rules, const Grid& grid, int column, int row) const;
    void paint(const battle::Rules& rules, const Grid& grid, Box area) const;

    Shows shows_ = Shows::Points;
    battle::Place place_ = battle::Place::Plain;
    Seat seat_ = battle::kFirst;
    /// It stands for all boroughs of its weight.
    int borough_ = 0;
    std::optional<Setup> counted_;
    Job<battle::Endings> job_;
};

}  // namespace borough::ui::borough_board
