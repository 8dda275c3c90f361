#pragma once

#include <string>
#include <vector>

#include "app/boards/board.h"
#include "engine/games/borough/game.h"

namespace borough::ui::borough_board {

/// A move that a person is putting together: an opening before it is confirmed, a scout or a march.
class Gesture {
public:
    /// Call each frame. A gesture lapses when the position changes.
    void follow(const BoardContext<battle::BoroughBattle>& context, bool enabled);

    bool active() const { return active_; }
    /// Adds the unconfirmed soldiers to a view.
    void show_in(battle::View& view) const;
    bool has_draft() const { return active_ && !placed_.empty(); }
    /// What picking a borough does in that phase.
    battle::Verb verb_in(battle::Phase phase) const;
    bool marches_from(int borough) const { return from_ == borough; }

    /// Whether a base is being picked, and the other seat has that one.
    bool is_taken(int borough) const;

    /// Call just after a borough's hot spot, with whether it was pressed.
    void take_clicks(int borough, bool pressed);
    void read_keys();
    static KeyHelp keys();
    /// Makes those the unconfirmed soldiers, if they are an opening.
    void draft(std::span<const Move> moves);
    /// What a click on that borough would do.
    std::string hint(int borough) const;
    /// "place 3 soldiers"
    std::string task() const;
    /// These two continue the current line. The prompt is the task with its buttons.
    void draw_buttons();
    void draw_prompt();

private:
    void paste();
    void pick(int borough);
    void take_back(int borough);
    void spread_the_rest();
    int soldiers_left() const;
    void draw_placement_buttons();
    void draw_building_buttons();
    void confirm();
    void choose_verb(battle::Verb verb);

    /// It lasts for one frame.
    const BoardContext<battle::BoroughBattle>* context_ = nullptr;
    PositionId position_;
    battle::View view_;
    bool active_ = false;
    std::vector<int> placed_;
    battle::Verb verb_ = battle::Verb::Reinforce;
    int from_ = battle::kNoBorough;
    int marchers_ = battle::kMaxMarch;
};

}  // namespace borough::ui::borough_board
