#include "app/balance/choices.h"

#include <nlohmann/json.hpp>
#include <tuple>

#include "app/balance/axes.h"
#include "engine/lab/batch.h"
#include "engine/match/replay.h"

namespace borough::ui {
namespace {

Json axes_json(const std::vector<AxisChoice>& axes) {
    Json json = Json::array();
    for (const AxisChoice& axis : axes)
        json.push_back({{"key", axis.key}, {"values", axis.values}});
    return json;
}

std::vector<AxisChoice> read_axes(const Json& json) {
    std::vector<AxisChoice> axes;
    for (const Json& axis : as_array(member(json, "vary"), "vary"))
        axes.push_back(
            {as_text(member(axis, "key"), "key"), as_text(member(axis, "values"), "values")});
    return axes;
}

std::uint64_t read_games(const Json& json) {
    return static_cast<std::uint64_t>(as_integer(member(json, "games"), "games", 1, kMostGames));
}

}  // namespace

BalanceChoices BalanceChoices::first_for(const Setup& setup) {
    std::vector<AxisChoice> axes = AxesEditor::offers(setup);
    axes.resize(std::min<std::size_t>(axes.size(), 1));
    // Only a game with a kernel plays thousands of games in a blink.
    const bool is_quick = setup.game->kind().balance.make_kernel != nullptr;
    return {.sweep_axes = axes, .sweep_games = is_quick ? 20'000U : 400U, .tuner_axes = axes};
}

bool BalanceChoices::operator==(const BalanceChoices& other) const {
    const auto rest = [](const BalanceChoices& of) {
        return std::tie(of.sweep_axes, of.sweep_games, of.tuner_axes, of.tuner_games, of.target,
                        of.limits, of.of_decided, of.by_learned);
    };
    const bool same_pin = pin && other.pin ? pin->game == other.pin->game : !pin && !other.pin;
    return same_pin && rest(*this) == rest(other);
}

Json choices_json(const BalanceChoices& choices) {
    return {{"pin", choices.pin ? parse_json(replay_text(Match(*choices.pin))) : Json()},
            {"sweep", {{"vary", axes_json(choices.sweep_axes)}, {"games", choices.sweep_games}}},
            {"tuner",
             {{"vary", axes_json(choices.tuner_axes)},
              {"games", choices.tuner_games},
              {"target", choices.target},
              {"limits", choices.limits},
              {"decided", choices.of_decided},
              {"learned", choices.by_learned}}}};
}

BalanceChoices read_choices(const Json& json) {
    const Json& sweep = member(json, "sweep");
    const Json& tuner = member(json, "tuner");
    BalanceChoices choices{.sweep_axes = read_axes(sweep),
                           .sweep_games = read_games(sweep),
                           .tuner_axes = read_axes(tuner),
                           .tuner_games = read_games(tuner),
                           .target = as_text(member(tuner, "target"), "target"),
                           .limits = as_text(member(tuner, "limits"), "limits"),
                           .of_decided = as_flag(member(tuner, "decided"), "decided")};
    if (const Json* learned = optional_member(tuner, "learned"))
        choices.by_learned = as_flag(*learned, "learned");
    if (const Json* pin = optional_member(json, "pin"))
        choices.pin = with_context("pin", [&] { return parse_replay(json_text(*pin)).setup(); });
    return choices;
}

}  // namespace borough::ui
