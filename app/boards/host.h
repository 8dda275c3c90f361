#pragma once

#include <cassert>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "engine/match/setup.h"

namespace borough::ui {

class Session;
class Workers;

/// Tells one position from another, and nothing about either.
class PositionId {
public:
    PositionId() = default;
    explicit PositionId(AnyState state) : state_(std::move(state)) {}
    bool operator==(const PositionId&) const = default;

private:
    /// Held so that no other state can take its address.
    AnyState state_;
};

/// A step as the viewer knows it in the position on show.
struct SeenStep {
    /// kNobody if it was no move, but an edit or a reroll.
    Seat actor = kNobody;
    /// kNoMove also if the viewer was not told.
    Move move = kNoMove;
    MoveWords words = {};
};

/// All of the session that a board can reach, for one frame. No state comes out of it, so a board
/// cannot show a secret.
class BoardHost {
public:
    explicit BoardHost(Session& session) : session_(session) {}

    const std::shared_ptr<const AnyGame>& any_game() const;
    bool is_person(Seat seat) const;
    /// A seat, or kAllSeeing.
    Seat viewer() const;
    bool sees_all() const { return viewer() == kAllSeeing; }
    bool previewing() const;
    bool running() const;
    bool thinking() const;
    double seconds_thinking() const;

    // The position on show.
    PositionId position() const { return PositionId(state()); }
    Seat actor() const;
    std::vector<Reading> readings() const;
    /// Empty until the game is over.
    std::optional<Outcome> outcome() const;
    /// `seat` must be the viewer, unless the viewer sees everything.
    template <Game G>
    G::View view_as(const G& game, Seat seat) const {
        assert(sees_all() || seat == viewer());
        return game.view(StateRef(state()).as<G>(), seat);
    }

    // The steps that led there, from 1. Step 0 is the start.
    int steps() const;
    SeenStep step(int number) const;
    template <Game G>
    G::View view_after(const G& game, int number) const {
        return game.view(StateRef(state_after(number)).as<G>(), viewer());
    }

    bool can_move() const;
    /// Empty unless the user may move.
    std::vector<Move> legal_moves() const;
    bool may(Move move) const;
    /// Empty if the user may make that move.
    std::string why_not(Move move) const;
    /// All or none are played. A refusal is shown as a notice.
    void play(std::vector<Move> moves) const;
    void play_if_allowed(Move move) const;

    void inform(std::string text) const;
    void report_error(std::string text) const;
    void dismiss_notice() const;
    /// Runs the action after this frame, with its InputError shown as a notice.
    void attempt(std::function<void()> action) const;

    // For editors. `Session` gives the contracts.
    void edit(int field, std::string value) const;
    void set_rules(Settings settings, std::string what) const;
    void replace_rules(Settings settings) const;
    Setup batch_setup() const;
    Workers& workers() const;

private:
    const AnyState& state() const;
    const AnyState& state_after(int number) const;
    const std::vector<int>& path() const;

    Session& session_;
    mutable std::vector<int> path_;
};

}  // namespace borough::ui
