#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/core/any_game.h"
#include "engine/match/setup.h"

namespace borough {

using NodeId = int;
inline constexpr NodeId kRoot = 0;
inline constexpr NodeId kNoNode = -1;

/// One thing that happened in a match.
struct Step {
    enum class Kind : std::uint8_t { Start, Play, Edit, Reroll };

    Kind kind = Kind::Play;
    /// Who moved: a seat or kChance.
    Seat actor = kNobody;
    /// The move, or the new turn count of a reroll that drew one.
    Move move = kNoMove;
    /// Who held the seat, as PlayerSpec text.
    std::string player = {};
    /// The user chose it in place of a bot or of the dice.
    bool by_hand = false;
    /// How many random numbers it took from its stream.
    std::uint32_t draws = 0;
    std::shared_ptr<const Explanation> why = nullptr;
    /// Of an edit.
    int field = 0;
    int value = 0;
    /// Of a reroll: the seed of all that follows.
    std::uint64_t seed = 0;
    /// The rules that have changed since a bot decided it, with the values that they had then.
    Settings earlier_rules = {};
    /// The external bot that decided it has been edited since, so stepping asks the bot again.
    bool earlier_code = false;
};

struct Node {
    Step step;
    NodeId parent = kNoNode;
    std::vector<NodeId> children = {};
    /// The child that was visited last, which stepping forward follows.
    NodeId next = kNoNode;
    /// The position after the step. Empty while the turn count ends the game before it.
    AnyState state = {};
    std::uint64_t seed = 0;
    int moves = 0;

    bool held() const { return state.empty(); }
};

/// One match of any game: a tree of everything that was tried, and a cursor in it.
///
/// A match is a value. Every change either succeeds or throws an InputError and changes nothing.
class Match {
public:
    explicit Match(Setup setup);

    const Setup& setup() const { return setup_; }
    const AnyGame& game() const { return *setup_.game; }
    const std::vector<Node>& nodes() const { return nodes_; }
    const Node& node(NodeId id) const { return nodes_[id]; }
    NodeId cursor() const { return cursor_; }
    const AnyState& state() const { return nodes_[cursor_].state; }

    /// Who acts there. kNobody once the game is over or has reached its cap on moves.
    Seat actor(NodeId at) const;
    Seat actor() const { return actor(cursor_); }
    bool over() const { return actor() == kNobody; }
    Luck luck(NodeId at) const { return {nodes_[at].seed, setup_.index}; }
    /// The stream of whoever acts there.
    Rng stream(NodeId at) const;

    /// From the root to that node.
    std::vector<NodeId> path(NodeId to) const;
    /// From the root through the cursor, and on as far as the steps are not held.
    std::vector<NodeId> line() const;
    /// The moves up to that node, as the viewer knew them there.
    std::vector<LogLine> log(NodeId at, Seat viewer) const;

    /// Whether a person is to move, with no recorded move of theirs to repeat.
    bool waits_for_person() const;

    /// Takes a step from the cursor: along the branch that has it, or else on a new one.
    void play(Step step);
    /// A person's moves, or the user's in place of a bot's or of a roll. All or none are played.
    void play_by_hand(std::span<const Move> moves);
    /// Goes back before a move or a roll, and forces another in its place.
    void branch(NodeId instead_of, Move move);
    void edit(int field, int value);
    /// Keeps the position, and takes all that is still to come from another seed.
    void reroll(std::uint64_t seed);

    void go_to(NodeId id);
    /// The step that the match already has from the cursor, if the seat's present player made it.
    const Step* recorded_step() const;

    /// Overrides the hidden turn count on every branch. Steps past the end are held, not lost.
    void set_turns(std::optional<int> turns);
    /// The node at which the override was set.
    NodeId turns_set_at() const { return turns_set_at_; }
    void set_bot_timeout(std::chrono::milliseconds timeout) { setup_.bot_timeout = timeout; }
    /// The same external bot with other code marks its steps as `earlier_code`.
    void set_player(Seat seat, PlayerSpec player);
    /// Keeps the moves and returns true if they mean the same under the new rules. Otherwise it
    /// starts again on the same seed.
    bool set_game(std::shared_ptr<const AnyGame> game);

    /// For reading a stored match: adds a step under any node, and leaves the cursor alone.
    NodeId attach(NodeId parent, Step step);
    /// Makes `line_end` the end of the current line, which may be held, and sets the marks.
    void restore(NodeId line_end, NodeId cursor, NodeId turns_set_at);

private:
    /// Fills in what follows from the node's step and its parent.
    void settle(Node& node) const;
    void settle_all();
    NodeId find_child(const Step& step) const;
    void follow_to(NodeId id);

    Setup setup_;
    /// A parent comes before its children.
    std::vector<Node> nodes_;
    NodeId cursor_ = kRoot;
    NodeId turns_set_at_ = kRoot;
};

}  // namespace borough
