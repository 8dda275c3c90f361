#include "engine/match/match.h"

#include <algorithm>
#include <cassert>

#include "engine/core/error.h"

namespace borough {
namespace {

bool same_event(const Step& one, const Step& other) {
    return one.kind == other.kind && one.move == other.move && one.field == other.field &&
           one.value == other.value && one.seed == other.seed;
}

bool moves_keep_their_meaning(const AnyGame& from, const AnyGame& to) {
    if (&from.kind() != &to.kind() || from.fields().size() != to.fields().size()) return false;
    const Settings before = from.settings();
    const Settings after = to.settings();
    return std::ranges::all_of(from.kind().parameters, [&](const Parameter& parameter) {
        return parameter.keeps_moves || before.at(parameter.key) == after.at(parameter.key);
    });
}

void note_earlier_rules(std::span<Node> nodes, const Settings& before, const Settings& after) {
    for (const auto& [key, value] : before) {
        const Value& now = after.at(key);
        if (value == now) continue;
        for (Node& node : nodes) {
            Settings& earlier = node.step.earlier_rules;
            if (node.step.why && earlier.try_emplace(key, value).first->second == now)
                earlier.erase(key);
        }
    }
}

}  // namespace

Match::Match(Setup setup) : setup_(std::move(setup)) {
    setup_.complete();
    nodes_.push_back({.step = {.kind = Step::Kind::Start}});
    settle_all();
}

Seat Match::actor(NodeId at) const {
    const Node& node = nodes_[at];
    return node.moves >= game().move_limit() ? kNobody : game().actor(node.state);
}

Rng Match::stream(NodeId at) const {
    return luck(at).stream(actor(at), game().slot(nodes_[at].state));
}

std::vector<NodeId> Match::path(NodeId to) const {
    std::vector<NodeId> ids;
    for (NodeId id = to; id != kNoNode; id = nodes_[id].parent) ids.push_back(id);
    std::ranges::reverse(ids);
    return ids;
}

std::vector<NodeId> Match::line() const {
    NodeId end = cursor_;
    while (nodes_[end].next != kNoNode && !nodes_[nodes_[end].next].held()) end = nodes_[end].next;
    return path(end);
}

std::vector<LogLine> Match::log(NodeId at, Seat viewer) const {
    std::vector<PastMove> past;
    for (const NodeId id : path(at)) {
        const Node& node = nodes_[id];
        if (node.step.kind != Step::Kind::Play) continue;
        past.push_back({nodes_[node.parent].state, node.step.move});
    }
    return seen_log(game(), past, nodes_[at].state, viewer);
}

void Match::settle(Node& node) const {
    assert(node.parent != kNoNode);
    const Node& parent = nodes_[node.parent];
    const Step& step = node.step;
    node.seed = step.kind == Step::Kind::Reroll ? step.seed : parent.seed;
    node.moves = parent.moves + (step.kind == Step::Kind::Play ? 1 : 0);
    node.state = {};
    if (parent.held()) return;
    if (step.kind == Step::Kind::Edit) {
        node.state = game().edited(parent.state, step.field, step.value);
    } else if (step.kind == Step::Kind::Reroll) {
        node.state = step.move == kNoMove ? parent.state : game().redrawn(parent.state, step.move);
    } else if (const Seat due = actor(node.parent); due != kNobody) {
        if (step.actor != due) {
            throw InputError("it is " + game().actor_name(due) + " who moves there");
        }
        node.state = game().after(parent.state, step.move);
    }
}

void Match::settle_all() {
    nodes_[kRoot].state = game().start(setup_.turns);
    nodes_[kRoot].seed = setup_.seed;
    for (Node& node : std::span(nodes_).subspan(1)) settle(node);
    while (nodes_[cursor_].held()) cursor_ = nodes_[cursor_].parent;
}

NodeId Match::attach(NodeId parent, Step step) {
    assert(parent >= kRoot && parent < std::ssize(nodes_));
    Node node{.step = std::move(step), .parent = parent};
    settle(node);
    const auto id = static_cast<NodeId>(nodes_.size());
    nodes_.push_back(std::move(node));
    nodes_[parent].children.push_back(id);
    nodes_[parent].next = id;
    return id;
}

// Two bots that agree still get a branch each, so that neither's reasons are lost.
NodeId Match::find_child(const Step& step) const {
    const bool from_user = step.by_hand || step.player == PlayerSpec::kHuman;
    NodeId found = kNoNode;
    for (const NodeId id : nodes_[cursor_].children) {
        const Step& known = nodes_[id].step;
        if (!same_event(known, step)) continue;
        if (known.player == step.player && known.by_hand == step.by_hand) return id;
        if (from_user && known.player == step.player) found = id;
    }
    return found;
}

void Match::play(Step step) {
    if (step.kind == Step::Kind::Play && over()) throw InputError("the game is over");
    const NodeId known = find_child(step);
    // An edited bot that agrees with its old self keeps the line, and gives its new reasons.
    if (known != kNoNode && step.why && nodes_[known].step.earlier_code) nodes_[known].step = step;
    const NodeId id = known == kNoNode ? attach(cursor_, std::move(step)) : known;
    nodes_[cursor_].next = id;
    cursor_ = id;
}

void Match::play_by_hand(std::span<const Move> moves) {
    AnyState trial = state();
    for (const Move move : moves) trial = game().after(trial, move);
    for (const Move move : moves) {
        Step step{.actor = actor(), .move = move, .by_hand = true};
        if (step.actor >= 0) {
            step.player = setup_.players[step.actor].text();
            step.by_hand = !setup_.players[step.actor].is_human();
        }
        play(std::move(step));
    }
}

void Match::branch(NodeId instead_of, Move move) {
    const Step old = nodes_[instead_of].step;
    Match changed = *this;
    changed.go_to(old.move == move ? instead_of : nodes_[instead_of].parent);
    if (old.move != move && old.kind == Step::Kind::Reroll) {
        changed.play({.kind = old.kind, .move = move, .by_hand = true, .seed = old.seed});
    } else if (old.move != move) {
        changed.play_by_hand(std::span(&move, 1));
    }
    *this = std::move(changed);
}

void Match::edit(int field, int value) {
    const Step step{.kind = Step::Kind::Edit, .field = field, .value = value};
    // Dragging a number makes one edit, not one for each value that it passes.
    const Node& last = nodes_[cursor_];
    if (last.step.kind == Step::Kind::Edit && last.step.field == field && last.children.empty()) {
        Node changed = last;
        changed.step = step;
        settle(changed);
        nodes_[cursor_] = std::move(changed);
    } else {
        play(step);
    }
}

void Match::reroll(std::uint64_t seed) {
    if (over()) throw InputError("the game is over, so nothing is still to come");
    Step step{.kind = Step::Kind::Reroll, .seed = seed};
    if (const Odds odds = game().redraw_odds(state()); !odds.empty()) {
        Rng rng = Luck(seed, setup_.index).stream(kChance, game().slot(state()));
        step.move = odds.roll(rng);
        step.draws = rng.draws();
    }
    play(std::move(step));
}

void Match::follow_to(NodeId id) {
    for (; id != kRoot; id = nodes_[id].parent) nodes_[nodes_[id].parent].next = id;
}

void Match::go_to(NodeId id) {
    assert(!nodes_[id].held());
    follow_to(id);
    cursor_ = id;
}

const Step* Match::recorded_step() const {
    const NodeId next = nodes_[cursor_].next;
    if (next == kNoNode || nodes_[next].held()) return nullptr;
    const Step& step = nodes_[next].step;
    if (step.earlier_code) return nullptr;
    const bool by_a_seat = step.kind == Step::Kind::Play && step.actor >= 0;
    return !by_a_seat || step.player == setup_.players[step.actor].text() ? &step : nullptr;
}

bool Match::waits_for_person() const {
    return actor() >= 0 && setup_.players[actor()].is_human() && recorded_step() == nullptr;
}

void Match::set_turns(std::optional<int> turns) {
    Match changed = *this;
    changed.setup_.turns = turns;
    changed.settle_all();
    changed.turns_set_at_ = changed.cursor_;
    *this = std::move(changed);
}

void Match::set_player(Seat seat, PlayerSpec player) {
    make_player(game(), player, seat);
    const PlayerSpec& seated = setup_.players.at(seat);
    if (const std::string text = player.text();
        text == seated.text() && player.code_stamp != seated.code_stamp) {
        for (Node& node : nodes_) {
            Step& step = node.step;
            if (step.actor == seat && step.player == text && !step.by_hand)
                step.earlier_code = true;
        }
    }
    setup_.players[seat] = std::move(player);
}

bool Match::set_game(std::shared_ptr<const AnyGame> game) {
    Setup setup = setup_;
    if (&game->kind() != &setup.game->kind())
        setup = {.game = game, .seed = setup.seed, .bot_timeout = setup.bot_timeout};
    setup.game = std::move(game);
    setup.players.resize(std::min<std::size_t>(setup.players.size(), setup.game->seats()));
    Match fresh(setup);
    if (moves_keep_their_meaning(*setup_.game, *setup.game)) {
        Match kept = *this;
        kept.setup_ = fresh.setup_;
        try {
            kept.settle_all();
            note_earlier_rules(kept.nodes_, setup_.game->settings(), setup.game->settings());
            *this = std::move(kept);
            return true;
        } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): start again, as below
        }
    }
    *this = std::move(fresh);
    return false;
}

void Match::restore(NodeId line_end, NodeId cursor, NodeId turns_set_at) {
    if (nodes_[cursor].held()) throw InputError("the cursor stands after the end of the game");
    follow_to(line_end);
    go_to(cursor);
    turns_set_at_ = turns_set_at;
}

}  // namespace borough
