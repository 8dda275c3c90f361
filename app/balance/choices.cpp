#include "app/balance/choices.h"

#include <nlohmann/json.hpp>

#include "engine/lab/comparison.h"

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

std::string read_text(const Json& json, const char* key) {
    return as_text(member(json, key), key);
}

Names read_texts(const Json& json, const char* key) {
    Names texts;
    for (const Json& text : as_array(member(json, key), key)) texts.push_back(as_text(text, key));
    return texts;
}

bool read_learned(const Json& json) {
    return as_flag(member(json, "learned"), "learned");
}

}  // namespace

BalanceChoices BalanceChoices::first_for(const Setup& setup) {
    const GameKind& kind = setup.game->kind();
    return {.compared = {kind.presets.front().name},
            .compare_games = usual_games(kind),
            .sweep_games = usual_games(kind)};
}

Json choices_json(const BalanceChoices& choices) {
    return {{"compare",
             {{"variants", choices.compared},
              {"figures", choices.more_figures},
              {"games", choices.compare_games},
              {"learned", choices.compare_by_learned}}},
            {"playtests", choices.playtests},
            {"sweep",
             {{"vary", axes_json(choices.sweep_axes)},
              {"games", choices.sweep_games},
              {"figure", choices.sweep_figure},
              {"learned", choices.sweep_by_learned}}},
            {"matters", {{"learned", choices.matters_by_learned}}},
            {"tuner",
             {{"vary", axes_json(choices.tuner_axes)},
              {"games", choices.tuner_games},
              {"figure", choices.tuner_figure},
              {"target", choices.target},
              {"limits", choices.limits},
              {"learned", choices.tuner_by_learned}}}};
}

BalanceChoices read_choices(const Json& json) {
    const Json& compare = member(json, "compare");
    const Json& sweep = member(json, "sweep");
    const Json& tuner = member(json, "tuner");
    return {.compared = read_texts(compare, "variants"),
            .more_figures = read_texts(compare, "figures"),
            .compare_games = read_games(compare),
            .playtests = read_text(json, "playtests"),
            .sweep_axes = read_axes(sweep),
            .sweep_games = read_games(sweep),
            .sweep_figure = read_text(sweep, "figure"),
            .tuner_axes = read_axes(tuner),
            .tuner_games = read_games(tuner),
            .tuner_figure = read_text(tuner, "figure"),
            .target = read_text(tuner, "target"),
            .limits = read_text(tuner, "limits"),
            .compare_by_learned = read_learned(compare),
            .sweep_by_learned = read_learned(sweep),
            .matters_by_learned = read_learned(member(json, "matters")),
            .tuner_by_learned = read_learned(tuner)};
}

}  // namespace borough::ui
