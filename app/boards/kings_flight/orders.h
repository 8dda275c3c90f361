#pragma once

#include "app/boards/kings_flight/landscape.h"

namespace borough::ui::kings_flight_board {

/// Takes a person's moves, by mouse or by keys, and marks on the map what can be done.
class Orders {
public:
    /// Call once a frame, before the rest.
    void follow(const BoardContext<flight::KingsFlight>& context);
    /// The marks on the tiles, and the tooltip of the one under the mouse.
    void draw_on_map(const Grid& grid);
    /// A card for each of a seat's summons, and one for passing: in a row, or in a column if the
    /// box is narrow.
    void draw_cards(Seat seat, Box box);

    bool active() const { return !moves_.empty(); }
    /// What is asked, or what the move at the cursor would do.
    std::string prompt() const;

    static KeyHelp keys();

private:
    const flight::State& state() const { return context_->view.known; }
    Seat actor() const { return flight::KingsFlight::actor(state()); }
    bool is_legal(Move move) const;
    /// What a click there means, legal or not.
    Move move_at(flight::Place place) const;
    std::vector<flight::Place> targets(flight::Verb verb) const;
    std::string effect(Move move) const;
    std::string story(flight::Place place) const;
    std::string why_not(flight::Verb verb) const;

    void begin_decision();
    void pick(flight::Verb verb);
    void read_keys(bool arrows);
    void paint_target(const Grid& grid, Move move) const;
    void paint_cursor(const Grid& grid) const;
    void draw_card(flight::Verb verb, int number, const Box& box);

    /// It lasts for one frame.
    const BoardContext<flight::KingsFlight>* context_ = nullptr;

    /// Empty unless the user may move.
    std::vector<Move> moves_;
    PositionId asked_at_;
    Move hint_ = kNoMove;
    flight::Verb disaster_ = flight::Verb::Flood;
    flight::Place cursor_ = flight::kNowhere;
};

}  // namespace borough::ui::kings_flight_board
