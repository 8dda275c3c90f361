#include "engine/match/compare.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/core/rule_changes.h"
#include "engine/core/text.h"
#include "engine/match/advance.h"
#include "engine/match/story.h"

namespace borough {
namespace {

void note(std::vector<Difference>& found, std::string what, std::string one, std::string other) {
    if (one != other) found.push_back({std::move(what), std::move(one), std::move(other)});
}

void compare_setups(const Setup& one, const Setup& other, std::vector<Difference>& found) {
    const Settings others = other.game->settings();
    for (const auto& [key, value] : one.game->settings()) {
        const Parameter& parameter = find_parameter(one.game->kind().parameters, key);
        note(found, "rules." + key, value_title(parameter, value),
             value_title(parameter, others.at(key)));
    }
    const auto override_text = [](const Setup& setup) {
        return setup.turns ? std::to_string(*setup.turns) : "none";
    };
    note(found, "seed", std::to_string(one.seed), std::to_string(other.seed));
    note(found, "index", std::to_string(one.index), std::to_string(other.index));
    note(found, "players", join(one.player_texts()), join(other.player_texts()));
    note(found, "turns_override", override_text(one), override_text(other));
}

std::string step_text(const Match& match, NodeId id) {
    const Step& step = match.node(id).step;
    if (step.kind != Step::Kind::Play) return tell_step(match, id, id, kAllSeeing).brief;
    return match.game().actor_name(step.actor) + " " + match.game().words(step.move).text;
}

std::map<std::string, std::string> field_texts(const Match& match, NodeId id) {
    const std::vector<Field>& fields = match.game().fields();
    const std::vector<Reading> readings = match.game().read_all(match.node(id).state, kAllSeeing);
    std::map<std::string, std::string> texts;
    for (std::size_t at = 0; at < fields.size(); ++at)
        texts[fields[at].name()] = reading_text(fields[at], readings[at]);
    return texts;
}

void compare_lines(const Match& one, const Match& other, std::vector<Difference>& found) {
    const std::vector<NodeId> ones = one.line();
    const std::vector<NodeId> others = other.line();
    const auto [here, there] =
        std::ranges::mismatch(ones, others, [&](NodeId first, NodeId second) {
            return step_text(one, first) == step_text(other, second);
        });
    if (here == ones.end() && there == others.end()) {
        note(found, "steps on all branches", std::to_string(one.nodes().size() - 1),
             std::to_string(other.nodes().size() - 1));
        return;
    }
    if (here == ones.end() || there == others.end()) {
        const bool first_ends = here == ones.end();
        found.push_back({first_ends ? step_title(other, *there) : step_title(one, *here),
                         first_ends ? "the line ends" : step_text(one, *here),
                         first_ends ? step_text(other, *there) : "the line ends"});
        return;
    }
    found.push_back({step_title(one, *here), step_text(one, *here), step_text(other, *there)});
    const auto other_fields = field_texts(other, *there);
    for (const auto& [name, text] : field_texts(one, *here)) {
        if (other_fields.contains(name)) note(found, name, text, other_fields.at(name));
    }
}

}  // namespace

std::string step_title(const Match& match, NodeId id) {
    const std::size_t number = match.path(id).size() - 1;
    if (id == kRoot) return "the start";
    const AnyState& before = match.node(match.node(id).parent).state;
    const int turn = match.game().turn(before);
    return fmt::format("step {} ({})", number,
                       turn == kSetUp ? match.game().phase_name(match.game().slot(before).phase)
                                      : fmt::format("turn {}", turn + 1));
}

std::vector<Difference> differences(const Match& one, const Match& other) {
    std::vector<Difference> found;
    note(found, "game", one.game().kind().name, other.game().kind().name);
    if (!found.empty()) return found;
    compare_setups(one.setup(), other.setup(), found);
    compare_lines(one, other, found);
    return found;
}

std::string earlier_rules_text(const GameKind& kind, const Step& step) {
    Names clauses;
    for (const auto& [key, value] : step.earlier_rules) {
        const Parameter& parameter = find_parameter(kind.parameters, key);
        clauses.push_back(parameter.label + " was " + shown_value(parameter, value));
    }
    return join(clauses, " and ");
}

Rerun rerun(const Match& match, const std::vector<PlayerSpec>& stand_ins, bool allow_commands,
            std::chrono::milliseconds bot_timeout, const Execution& execution) {
    const AnyGame& game = match.game();
    std::map<std::pair<Seat, std::string>, std::unique_ptr<Player>> players;
    Rerun result;
    const std::vector<NodeId> line = match.line();
    for (const NodeId& id : line) {
        if (execution.progress) execution.progress(&id - line.data(), line.size());
        const Node& node = match.node(id);
        const Step& step = node.step;
        if (step.kind != Step::Kind::Play || step.actor < 0) continue;
        const bool replaced = step.actor < std::ssize(stand_ins);
        const std::string text = replaced ? stand_ins[step.actor].text() : step.player;
        if (step.by_hand || text.empty() || text == PlayerSpec::kHuman) {
            ++result.by_hand;
            continue;
        }
        std::unique_ptr<Player>& player = players[{step.actor, text}];
        if (!player) {
            const PlayerSpec spec = with_context(
                step_title(match, id), [&] { return PlayerSpec::parse(game.kind(), text); });
            if (spec.is_external() && !replaced && !allow_commands) {
                throw InputError(
                    fmt::format("the replay wants to run the command {}. Allow it with "
                                "--allow-exec, or name the bot with --player",
                                in_quotes(spec.command)));
            }
            player = make_player(game, spec, step.actor, bot_timeout);
        }
        if (execution.stop.stop_requested()) throw Cancelled();
        Step today = ask(match, node.parent, *player, text, execution.stop);
        ++result.decisions;
        if (today.move == step.move) continue;
        result.deviation = {id, std::move(today)};
        break;
    }
    return result;
}

}  // namespace borough
