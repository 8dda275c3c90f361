#include "engine/lab/summary.h"

#include <fmt/format.h>
#include <cmath>
#include <nlohmann/json.hpp>

#include "engine/core/text.h"
#include "engine/core/version.h"
#include "engine/files/content_numbers.h"
#include "engine/files/rules_file.h"
#include "engine/lab/statistics.h"

namespace borough {
namespace {

std::string changed_rules(const AnyGame& game) {
    Names changes;
    for (const auto& [key, value] : without_defaults(game.kind().parameters, game.settings())) {
        const Parameter& parameter = find_parameter(game.kind().parameters, key);
        if (parameter.kind == Parameter::Kind::Knobs) {
            for (const std::string& knob : std::get<Names>(value))
                changes.push_back(key + "." + knob);
        } else if (key == kContentKey &&
                   differs_only_in_numbers(value_text(parameter.fallback), value_text(value))) {
            for (const ContentNumber& number :
                 changed_numbers(value_text(parameter.fallback), value_text(value)))
                changes.push_back(fmt::format("{}={}", number.path, number.value));
        } else {
            const Value shown = key == kContentKey ? value_title(parameter, value) : value;
            changes.push_back(key + "=" + json_text(value_json(parameter, shown)));
        }
    }
    return join(changes, " ");
}

}  // namespace

Json summary_json(const Tally& tally, int seats) {
    Json json{{"games", tally.games},
              {"wins", std::vector(tally.wins.begin(), tally.wins.begin() + seats)},
              {"no_winner", tally.no_winner},
              {"unfinished", tally.unfinished},
              {"score_sum", std::vector(tally.score_sum.begin(), tally.score_sum.begin() + seats)}};
    for (Seat seat = 0; seat < seats; ++seat) {
        const Interval interval = wilson_interval(tally.wins[seat], tally.games);
        json["win_rate"].push_back(rate(tally.wins[seat], tally.games));
        json["interval"].push_back({interval.low, interval.high});
    }
    return json;
}

void add_figure_json(Json& json, const std::string& name, const std::optional<Estimate>& estimate) {
    json["values"][name] = estimate ? Json(estimate->value) : Json();
    json["intervals"][name] =
        estimate ? Json{estimate->interval.low, estimate->interval.high} : Json();
}

std::vector<Cell> figure_cells(const FigureTitle& figure, const std::optional<Estimate>& estimate) {
    std::vector<Cell> cells(3, "");
    const auto cell = [&](double value) {
        return figure.form == FigureTitle::Form::Share ? Cell::share(value)
                                                       : Cell::number(value, 3);
    };
    if (estimate) cells[0] = cell(estimate->value);
    if (estimate && std::isfinite(estimate->interval.high))
        cells = {cells[0], cell(estimate->interval.low), cell(estimate->interval.high)};
    return cells;
}

Json origin_json(const Setup& setup) {
    const GameKind& kind = setup.game->kind();
    Settings settings = setup.game->settings();
    // The version stands for the built-in content.
    if (kind.content() != nullptr && settings.at(kind.content()->key) == kind.content()->fallback)
        settings.erase(kind.content()->key);
    return {{"version", version()},
            {"game", kind.name},
            {"rules", settings_json(kind.parameters, settings)},
            {"players", setup.player_texts()},
            {"seed", setup.seed},
            {"turns", setup.turns ? Json(*setup.turns) : Json()}};
}

Table summary_table(const Setup& setup, const Tally& tally) {
    Table table{{"Seat", "Player", "Wins", "Win rate", "95% low", "95% high", "Mean score"}};
    const auto add_row = [&](const Cell& seat, const Cell& player, std::uint64_t games,
                             const Cell& score) {
        const Interval interval = wilson_interval(games, tally.games);
        table.rows.push_back({seat, player, Cell::count(games),
                              Cell::share(rate(games, tally.games)), Cell::share(interval.low),
                              Cell::share(interval.high), score});
    };
    const auto games = static_cast<double>(std::max<std::uint64_t>(tally.games, 1));
    for (Seat seat = 0; seat < setup.game->seats(); ++seat) {
        add_row(setup.game->seat_name(seat), setup.players[seat].title(setup.game->kind()),
                tally.wins[seat],
                Cell::number(static_cast<double>(tally.score_sum[seat]) / games, 2));
    }
    if (tally.no_winner > 0) add_row(no_winner_title(*setup.game), "", tally.no_winner, "");
    if (tally.unfinished > 0) add_row("Unfinished", "", tally.unfinished, "");
    return table;
}

Json table_json(const Table& table) {
    Json rows = Json::array();
    for (const auto& cells : table.rows) {
        Json& row = rows.emplace_back(Json::object());
        for (std::size_t at = 0; at < cells.size(); ++at) {
            row[table.headings[at]] =
                cells[at].numeric ? parse_json(cells[at].stored) : Json(cells[at].stored);
        }
    }
    return rows;
}

std::string csv_with_origin(Table table, const Setup& setup, const Setup* before) {
    const std::string changes = changed_rules(*setup.game);
    table.add_constant("Game", setup.game->kind().name);
    table.add_constant("Rules",
                       changes.empty() ? setup.game->kind().presets.front().name : changes);
    table.add_constant("Players", join(setup.player_texts(), " vs "));
    if (setup.turns) table.add_constant("Turns override", Cell::count(*setup.turns));
    if (before != nullptr)
        table.add_constant(
            "Before", rules_title(*before->game) + ": " + join(before->player_texts(), " vs "));
    table.add_constant("Seed", std::to_string(setup.seed));
    table.add_constant("Version", version());
    return table.csv();
}

std::string rate_text(std::uint64_t hits, std::uint64_t games, int decimals) {
    const Interval interval = wilson_interval(hits, games);
    return fmt::format("{} ({} to {})", percent(rate(hits, games), decimals),
                       percent(interval.low, decimals), percent(interval.high, decimals));
}

std::string rules_title(const AnyGame& game) {
    const Preset* preset = matching_preset(game);
    if (preset == nullptr) return fmt::format("{} with {}", game.kind().title, changed_rules(game));
    const Parameter* content = game.kind().content();
    const bool is_own = content != nullptr && content->fallback != Value(game.content());
    if (is_own && differs_only_in_numbers(value_text(content->fallback), game.content()) &&
        !changed_rules(game).empty())
        return fmt::format("{} with {}", game.kind().title, changed_rules(game));
    return fmt::format("{}, {} rules{}", game.kind().title, preset->name,
                       is_own ? ", content " + value_title(*content, game.content()) : "");
}

}  // namespace borough
