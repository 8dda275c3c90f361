#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/session.h"
#include "engine/games/borough/game.h"

namespace borough::ui {

/// A move that a person is putting together: an opening before it is confirmed, a scout or a march.
class Gesture {
public:
    /// Call each frame. A gesture lapses when the position changes.
    void follow(Session& session, const battle::BoroughBattle& game, bool enabled);

    bool active() const { return active_; }
    /// Adds the unconfirmed soldiers to a view.
    void show_in(battle::View& view) const;
    bool has_draft() const { return active_ && !placed_.empty(); }
    /// What picking a borough does in that phase.
    battle::Verb verb_in(battle::Phase phase) const;
    bool marches_from(int borough) const { return from_ == borough; }

    void pick(int borough);
    void take_back(int borough);
    void read_keys();
    /// What a click on that borough would do.
    std::string hint(int borough) const;
    /// The instruction and its buttons, on the current line.
    void draw_prompt();

private:
    int soldiers_left() const;
    void draw_placement_buttons();
    void draw_building_buttons();
    void confirm();
    void choose_verb(battle::Verb verb);

    Session* session_ = nullptr;
    const battle::BoroughBattle* game_ = nullptr;
    /// Held so that no other state can take its address.
    AnyState position_;
    battle::View view_;
    bool active_ = false;
    std::vector<int> placed_;
    battle::Verb verb_ = battle::Verb::Reinforce;
    int from_ = battle::kNoBorough;
    int marchers_ = battle::kMaxMarch;
};

}  // namespace borough::ui
