#include "engine/match/story.h"

#include <fmt/format.h>

#include "engine/core/text.h"

namespace borough {
namespace {

std::string tampering(const AnyGame& game, const Step& step) {
    if (step.kind == Step::Kind::Edit) {
        const Field& field = game.fields()[step.field];
        return fmt::format("Edit: {} = {}", field.shown_name(), field.shown_text(step.value));
    }
    if (step.move == kNoMove) return fmt::format("Rerolled on seed {}", step.seed);
    return fmt::format("Rerolled, {}, on seed {}", game.words(step.move).brief, step.seed);
}

/// Retells an entry of several moves as one.
void sum_up(const Match& match, NodeId now, Seat viewer, const std::string& title,
            StoryEntry& entry) {
    const AnyGame& game = match.game();
    std::vector<Move> told;
    for (const NodeId id : entry.nodes) {
        const Node& node = match.node(id);
        if (game.told(viewer, match.node(node.parent).state, node.step.move,
                      match.node(now).state)) {
            told.push_back(node.step.move);
        }
    }
    const std::size_t secret = entry.nodes.size() - told.size();
    Names parts;
    if (!told.empty()) parts.push_back(game.summary(told));
    if (secret > 0) parts.push_back(fmt::format("{} in secret", secret));
    entry.brief = join(parts);
    entry.sentence =
        fmt::format("{}'s {}: {}.", game.actor_name(entry.actor), lower_case(title), entry.brief);
}

}  // namespace

StoryEntry tell_step(const Match& match, NodeId id, NodeId now, Seat viewer) {
    const AnyGame& game = match.game();
    const Step& step = match.node(id).step;
    if (step.kind == Step::Kind::Start) return {{id}, kNobody, "Start", "The game begins."};
    if (step.kind != Step::Kind::Play) {
        const std::string text = tampering(game, step);
        return {{id}, kNobody, text, text, true};
    }
    const AnyState& before = match.node(match.node(id).parent).state;
    const bool told = game.told(viewer, before, step.move, match.node(now).state);
    const MoveWords words = told ? game.words(step.move) : game.veiled_words(before);
    std::string sentence = game.actor_name(step.actor) + " " + words.deed;
    if (viewer == kAllSeeing || viewer == step.actor) {
        const std::string finding = game.finding(before, step.move);
        if (!finding.empty()) sentence += " and finds " + finding;
    }
    return {{id}, step.actor, words.brief, sentence + ".", step.by_hand && viewer == kAllSeeing};
}

std::vector<StoryRow> tell_story(const Match& match, std::span<const NodeId> path, Seat viewer) {
    const AnyGame& game = match.game();
    std::vector<StoryRow> rows;
    for (const NodeId id : path.subspan(1)) {
        const Node& node = match.node(id);
        if (node.step.kind != Step::Kind::Play) {
            if (viewer == kAllSeeing)
                rows.push_back({"", false, {tell_step(match, id, id, viewer)}});
            continue;
        }
        StoryEntry entry = tell_step(match, id, path.back(), viewer);
        const AnyState& before = match.node(node.parent).state;
        const int turn = game.turn(before);
        const bool is_turn = turn != kSetUp;
        const std::string title = is_turn ? std::to_string(turn + 1)
                                          : capitalised(game.phase_name(game.slot(before).phase));
        const bool same_title = !rows.empty() && rows.back().title == title;
        if (same_title && is_turn) {
            rows.back().entries.push_back(std::move(entry));
        } else if (same_title && rows.back().entries.back().actor == entry.actor) {
            StoryEntry& whole = rows.back().entries.back();
            whole.nodes.push_back(id);
            whole.tampered = whole.tampered || entry.tampered;
        } else {
            rows.push_back({title, is_turn, {std::move(entry)}});
        }
    }
    for (StoryRow& row : rows) {
        if (row.entries[0].nodes.size() > 1)
            sum_up(match, path.back(), viewer, row.title, row.entries[0]);
    }
    return rows;
}

}  // namespace borough
