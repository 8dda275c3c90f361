#include "engine/match/replay.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/core/error.h"
#include "engine/core/registry.h"
#include "engine/core/text.h"
#include "engine/core/version.h"
#include "engine/files/text_file.h"
#include "engine/match/explanation_json.h"
#include "engine/match/result.h"

namespace borough {
namespace {

constexpr std::string_view kFormat = "borough-replay";
constexpr int kReplayVersion = 1;
constexpr std::size_t kLargestReplay = 64 * kMebibyte;
/// Each step keeps a whole position in memory.
constexpr std::size_t kMostSteps = 200'000;

void check_length(std::size_t steps) {
    if (steps <= kMostSteps) return;
    throw InputError(fmt::format("the replay has {}, over the limit of {}", counted(steps, "step"),
                                 with_commas(kMostSteps)));
}

Json step_json(const Match& match, NodeId id) {
    const AnyGame& game = match.game();
    const Node& node = match.node(id);
    const Step& step = node.step;
    Json json{{"id", id}};
    if (node.parent != id - 1) json["after"] = node.parent;
    if (step.kind == Step::Kind::Edit) {
        const Field& field = game.fields()[step.field];
        json["edit"] = field.name();
        json["value"] = field.labels.empty() ? Json(step.value) : Json(field.text(step.value));
    } else if (step.kind == Step::Kind::Reroll) {
        json["reroll"] = step.seed;
    } else if (step.actor >= 0) {
        json["seat"] = step.actor;
    }
    if (step.move != kNoMove) json[step.actor >= 0 ? "move" : "roll"] = game.words(step.move).text;
    if (!step.player.empty()) json["player"] = step.player;
    if (step.by_hand) json["by_hand"] = true;
    if (node.held()) json["held"] = true;
    if (step.draws > 0) json["draws"] = step.draws;
    if (!step.earlier_rules.empty())
        json["earlier_rules"] = settings_json(game.kind().parameters, step.earlier_rules);
    if (step.earlier_code) json["earlier_code"] = true;
    if (step.why) json["why"] = explanation_json(game, *step.why);
    return json;
}

Step read_step(const AnyGame& game, const Json& json) {
    Step step;
    if (const Json* field = optional_member(json, "edit")) {
        step.kind = Step::Kind::Edit;
        step.field = find_field(game.fields(), as_text(*field, "edit"));
        const Json& value = member(json, "value");
        step.value = game.fields()[step.field].parse(value.is_string() ? value.get<std::string>()
                                                                       : json_text(value));
    } else if (const Json* seed = optional_member(json, "reroll")) {
        step.kind = Step::Kind::Reroll;
        step.seed = as_unsigned(*seed, "reroll");
        if (const Json* roll = optional_member(json, "roll")) {
            step.move = game.parse_move(as_text(*roll, "roll"));
        }
    } else if (const Json* roll = optional_member(json, "roll")) {
        step.actor = kChance;
        step.move = game.parse_move(as_text(*roll, "roll"));
    } else {
        step.actor =
            static_cast<Seat>(as_integer(member(json, "seat"), "seat", 0, game.seats() - 1));
        step.move = game.parse_move(as_text(member(json, "move"), "move"));
    }
    if (const Json* player = optional_member(json, "player"))
        step.player = as_text(*player, "player");
    if (const Json* by_hand = optional_member(json, "by_hand")) {
        step.by_hand = as_flag(*by_hand, "by_hand");
    }
    if (const Json* draws = optional_member(json, "draws")) {
        step.draws = static_cast<std::uint32_t>(as_integer(*draws, "draws", 0, UINT32_MAX));
    }
    if (const Json* rules = optional_member(json, "earlier_rules"))
        step.earlier_rules = read_settings(game.kind().parameters, *rules);
    if (const Json* edited = optional_member(json, "earlier_code"))
        step.earlier_code = as_flag(*edited, "earlier_code");
    if (const Json* why = optional_member(json, "why")) {
        step.why = std::make_shared<Explanation>(read_explanation(game, *why, step.actor));
    }
    return step;
}

NodeId read_node_id(const Match& match, const Json& json, const char* key, NodeId fallback) {
    const Json* id = optional_member(json, key);
    if (id == nullptr) return fallback;
    return static_cast<NodeId>(as_integer(*id, key, kRoot, std::ssize(match.nodes()) - 1));
}

void attach_step(Match& match, const Json& json) {
    const auto id = static_cast<NodeId>(match.nodes().size());
    if (as_integer(member(json, "id"), "id") != id) {
        throw InputError("a step before it is missing, or the ids are out of order");
    }
    refuse_misspelt_keys(json, {"after"});
    match.attach(read_node_id(match, json, "after", id - 1), read_step(match.game(), json));
    const Json* held = optional_member(json, "held");
    if ((held != nullptr && as_flag(*held, "held")) != match.node(id).held()) {
        throw InputError(match.node(id).held() ? "it comes after the end of the game"
                                               : "it is marked as held, but the game goes on");
    }
}

void check_format(const Json& json) {
    const Json* format = json.is_object() ? optional_member(json, "format") : nullptr;
    if (format == nullptr || *format != kFormat) {
        throw InputError(fmt::format(R"(not a replay: it lacks "format": "{}")", kFormat));
    }
    const std::int64_t version = as_integer(member(json, "version"), "version", 1, INT32_MAX);
    if (version > kReplayVersion) {
        throw InputError(fmt::format(
            "a newer program made this replay: its version is {}, and this one reads up to {}",
            version, kReplayVersion));
    }
}

/// A replay outlives its bots: a seat whose bot is gone, or no longer takes its options, goes to a
/// person.
PlayerSpec read_player(const AnyGame& game, const Json& json, Seat seat) {
    const std::string text = as_text(json, "a player");
    try {
        PlayerSpec spec = PlayerSpec::parse(game.kind(), text);
        spec.allowed = !spec.is_external();
        make_player(game, spec, seat);
        return spec;
    } catch (const InputError&) {
        return {std::string(PlayerSpec::kHuman)};
    }
}

Setup read_setup(const Json& json) {
    const GameKind& kind = find_game(as_text(member(json, "game"), "game"));
    Setup setup{
        .game = with_context(
            "rules",
            [&] { return kind.make(read_settings(kind.parameters, member(json, "rules"))); }),
        .seed = as_unsigned(member(json, "seed"), "seed"),
        .index = as_unsigned(member(json, "index"), "index")};
    const Json& players = as_array(member(json, "players"), "players");
    if (std::ssize(players) != setup.game->seats()) {
        throw InputError(fmt::format("players must list {}", counted(setup.game->seats(), "seat")));
    }
    for (const Json& player : players) {
        const auto seat = static_cast<Seat>(setup.players.size());
        setup.players.push_back(read_player(*setup.game, player, seat));
    }
    if (const Json* turns = optional_member(json, "turns_override")) {
        setup.turns = static_cast<int>(as_integer(*turns, "turns_override", 0, INT32_MAX));
    }
    return setup;
}

void check_result(const Match& match, const Json& recorded) {
    const Json played = outcome_json(match, match.line().back());
    for (const auto& [key, value] : played.items()) {
        const Json* stated = optional_member(recorded, key.c_str());
        if ((stated != nullptr ? *stated : Json()) == value) continue;
        throw InputError(fmt::format(
            R"(its steps give {}, which is not the recorded result. If they were changed on purpose, remove "result")",
            json_text(played)));
    }
}

}  // namespace

std::string replay_text(const Match& match) {
    check_length(match.nodes().size() - 1);
    const Setup& setup = match.setup();
    const GameKind& kind = match.game().kind();
    NodeId line_end = match.cursor();
    while (match.node(line_end).next != kNoNode) line_end = match.node(line_end).next;
    const Json head{{"format", kFormat},
                    {"version", kReplayVersion},
                    {"made_with", version()},
                    {"game", kind.name},
                    {"rules", settings_json(kind.parameters, match.game().settings())},
                    {"seed", setup.seed},
                    {"index", setup.index},
                    {"players", setup.player_texts()},
                    {"turns_override", setup.turns ? Json(*setup.turns) : Json()},
                    {"turns_set_at", match.turns_set_at()},
                    {"cursor", match.cursor()},
                    {"line_end", line_end},
                    {"result", outcome_json(match, match.line().back())}};
    std::string text = "{\n";
    for (const auto& [key, value] : head.items()) {
        text += fmt::format("  \"{}\": {},\n", key, json_text(value));
    }
    text += "  \"steps\": [";
    for (NodeId id = kRoot + 1; id < std::ssize(match.nodes()); ++id) {
        text += (id > kRoot + 1 ? ",\n    " : "\n    ") + json_text(step_json(match, id));
    }
    return text + "\n  ]\n}\n";
}

Match parse_replay(std::string_view text) {
    const Json json = parse_json(text);
    check_format(json);
    // These may be left out, so a slip would make another match of it.
    refuse_misspelt_keys(json, {"turns_override", "turns_set_at", "cursor", "line_end", "result"});
    Match match(read_setup(json));
    check_length(as_array(member(json, "steps"), "steps").size());
    for (const Json& step : as_array(member(json, "steps"), "steps")) {
        with_context(fmt::format("step {}", match.nodes().size()),
                     [&] { attach_step(match, step); });
    }
    const auto last = static_cast<NodeId>(match.nodes().size() - 1);
    match.restore(read_node_id(match, json, "line_end", last),
                  read_node_id(match, json, "cursor", kRoot),
                  read_node_id(match, json, "turns_set_at", kRoot));
    if (const Json* result = optional_member(json, "result")) check_result(match, *result);
    return match;
}

bool is_replay_file(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    if (extension == ".json" || extension == ".toml") return extension == ".json";
    return trimmed(read_text_file(path, kLargestReplay)).starts_with('{');
}

void save_replay(const Match& match, const std::filesystem::path& path) {
    const std::string text = replay_text(match);
    if (text.size() > kLargestReplay) {
        throw InputError(fmt::format("{}: the replay would be over the limit of {} MiB",
                                     path.string(), kLargestReplay / kMebibyte));
    }
    refuse_to_replace_toml(path);
    write_file_atomically(path, text);
}

Match load_replay(const std::filesystem::path& path) {
    const std::string text = read_text_file(path, kLargestReplay);
    return with_context(path.string(), [&] { return parse_replay(text); });
}

}  // namespace borough
