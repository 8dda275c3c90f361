#include "app/session/work.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/rule_changes.h"
#include "engine/core/text.h"
#include "engine/files/rules_file.h"

namespace borough::ui {
namespace {

bool is_by_user(const Step& step) {
    return step.kind != Step::Kind::Play || step.by_hand || step.player == PlayerSpec::kHuman;
}

std::size_t branches_of(const Match& match) {
    const auto is_leaf = [](const Node& node) { return node.children.empty(); };
    return static_cast<std::size_t>(std::ranges::count_if(match.nodes(), is_leaf)) - 1;
}

/// The next start may be in another folder.
std::filesystem::path anchored(const std::filesystem::path& path) {
    std::error_code error;
    return std::filesystem::absolute(path, error).lexically_normal();
}

}  // namespace

void Origin::note_rules(const std::filesystem::path& path, const GameKind& kind,
                        const Settings& rules) {
    rules_file = anchored(path);
    rules_as_read = without_defaults(kind.parameters, rules);
    rules_as_read.erase(std::string(kContentKey));
}

void Origin::note_content(const std::filesystem::path& path) {
    content_file = anchored(path);
}

bool is_untouched(const Match& match) {
    return std::ranges::all_of(std::span(match.nodes()).subspan(1), [&](const Node& node) {
        return !is_by_user(node.step) && !node.held() &&
               match.game().turn(match.node(node.parent).state) == kSetUp;
    });
}

bool loses_handwork(const Match& before, const Match& after) {
    const auto steps = std::span(before.nodes()).subspan(1);
    if (branches_of(before) == 0 && std::ranges::none_of(steps, is_by_user, &Node::step))
        return false;
    const auto same = [](const Node& one, const Node& other) {
        return one.parent == other.parent && one.step.kind == other.step.kind &&
               one.step.move == other.step.move;
    };
    return std::ranges::mismatch(before.nodes(), after.nodes(), same).in1 != before.nodes().end();
}

bool has_own_rules(const AnyGame& game) {
    const Parameter* content = game.kind().content();
    return matching_preset(game) == nullptr ||
           (content != nullptr && content->fallback != Value(game.content()));
}

std::string work_summary(const Work& work) {
    const AnyGame& game = work.match.game();
    const auto& parameters = game.kind().parameters;
    const Origin& origin = work.origin;
    Names parts;
    for (const std::filesystem::path& file : {origin.rules_file, origin.content_file}) {
        if (!file.empty()) parts.push_back(file.filename().string());
    }
    const Settings settings = game.settings();
    Names changed = differing_rules(parameters, origin.rules_as_read, settings);
    if (const auto& presets = game.kind().presets; parts.empty() && !presets.empty()) {
        const Preset& nearest = *std::ranges::min_element(presets, {}, [&](const Preset& preset) {
            return differing_rules(parameters, preset.settings, settings).size();
        });
        changed = differing_rules(parameters, nearest.settings, settings);
        if (changed.empty() || &nearest != presets.data()) parts.push_back(nearest.name + " rules");
    }
    // A long list says least, and is cut off first.
    std::ranges::stable_partition(changed, [&](const std::string& key) {
        return !std::holds_alternative<Integers>(settings.at(key));
    });
    if (!changed.empty()) parts.push_back(rules_words(parameters, settings, changed));
    const std::size_t branches = branches_of(work.match);
    return fmt::format("{} · {}{}", join(parts), counted(work.match.nodes().size() - 1, "step"),
                       branches == 0 ? "" : " on " + counted(branches + 1, "line"));
}

}  // namespace borough::ui
