#pragma once

#include <optional>

#include "app/play/store.h"
#include "app/session/session.h"
#include "engine/match/review.h"

namespace borough::ui {

/// One game in Play: whose eyes are on the screen, when the bots move, and what help was used. It
/// saves the game after every move, and knows nothing of ImGui.
class PlaySession {
public:
    struct Hint {
        std::vector<Move> moves;
        std::string words;
        /// Other moves that are as good, and what the hint is worth. Both need an analysis.
        std::vector<Move> as_good = {};
        std::string worth = {};
    };

    PlaySession(Workers& workers, PlayStore& store, SavedGame game);

    /// With `still`, nothing waits for an animation.
    void update(double now, bool still);
    std::optional<double> next_update() const;

    Session& session() { return session_; }
    const Match& match() const { return session_.match(); }
    /// As of the last move.
    const SavedGame& game() const { return game_; }
    const Names& aids() const { return game_.aids; }

    /// The person at the screen, or the one who is asked to come.
    Seat seat() const { return seat_; }
    /// While this holds, nothing of the game may be drawn.
    bool handing_over() const { return handing_over_; }
    void take_over() { taking_over_ = handing_over_; }
    /// Hides the board until its player is back, if there is anyone to hide it from.
    void cover();

    /// Whether two people are both at the screen, which then shows only what both know.
    bool shared() const { return can_share() && !looking_; }
    bool can_share() const;
    /// Asks the other to look away until the next move, or shares the screen again.
    void toggle_look();

    bool my_move() const { return !handing_over_ && match().actor() == seat_; }
    void ask_for_hint();
    const Hint& hint() const { return hint_.result(); }
    bool seeking_hint() const { return hint_.running(); }
    /// Where taking back would lead, or kNoNode.
    NodeId before_last_decision() const;
    void take_back();
    bool peeking() const { return session_.sees_all(); }
    bool has_anything_to_peek_at() const { return has_peek_; }
    void toggle_peek();
    void mark_assisted(const std::string& aid);

private:
    void note_position(double now);
    void save();
    bool has_secrets_from(Seat other) const;
    void move_on(double now, bool still);

    PlayStore& store_;
    SavedGame game_;
    Session session_;
    std::shared_ptr<Analysts> analysts_;
    Job<Hint> hint_;
    Seat seat_ = 0;
    /// The position last seen. New content can change it and leave the cursor where it was.
    NodeId noted_ = kNoNode;
    std::shared_ptr<const AnyGame> noted_game_;
    double moved_at_ = 0;
    std::optional<double> due_;
    bool handing_over_ = false;
    bool taking_over_ = false;
    bool looking_ = false;
    bool could_share_ = false;
    bool counted_ = false;
    bool has_peek_ = false;
};

}  // namespace borough::ui
