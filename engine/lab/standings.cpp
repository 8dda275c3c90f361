// The ratings and tables of a tournament.

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "engine/lab/report.h"
#include "engine/lab/statistics.h"
#include "engine/lab/tournament.h"

namespace borough {
namespace {

/// In all pairs, equal scores have equal ratings, so each distinct score is solved once. One added
/// draw against the mean keeps a perfect score's rating finite.
void rate_field(std::vector<Placing>& placings) {
    struct Level {
        double entrants = 0;
        double strength = 0;
        double information = 0;
    };
    const auto field = static_cast<double>(placings.size());
    double games = 0;
    const auto share = [](const Placing& placing) {
        return (placing.record.score() + 0.5) / static_cast<double>(placing.record.games() + 1);
    };
    std::map<double, Level> by_share;
    for (const Placing& placing : placings) {
        ++by_share[share(placing)].entrants;
        games += static_cast<double>(placing.record.games()) / field;
    }
    std::vector<std::pair<double, Level>> levels(by_share.begin(), by_share.end());
    const double per_pair = games / std::max(field - 1, 1.0);
    std::vector<double> odds(levels.size(), 1);
    // Newton's method, one level at a time.
    bool settled = false;
    for (int round = 0; round < 500 && !settled; ++round) {
        settled = true;
        for (std::size_t at = 0; at < levels.size(); ++at) {
            Level& level = levels[at].second;
            double expected = odds[at] / (odds[at] + 1);
            level.information = expected * (1 - expected);
            for (std::size_t other = 0; other < levels.size(); ++other) {
                const double meetings =
                    per_pair * (levels[other].second.entrants - (other == at ? 1 : 0));
                const double chance = odds[at] / (odds[at] + odds[other]);
                expected += meetings * chance;
                level.information += meetings * chance * (1 - chance);
            }
            const double step = std::clamp(
                (levels[at].first * (games + 1) - expected) / level.information, -1.0, 1.0);
            odds[at] = std::exp(level.strength += step);
            if (std::abs(step) > 2e-4) settled = false;
        }
    }
    constexpr double kEloPerUnit = 400 / std::numbers::ln10;
    double mean = 0;
    for (const auto& [key, level] : levels) {
        mean += level.strength * level.entrants / field;
        by_share[key] = level;
    }
    for (Placing& placing : placings) {
        const Level& level = by_share[share(placing)];
        placing.is_rated = true;
        placing.elo = kEloPerUnit * (level.strength - mean);
        placing.elo_error = kEloPerUnit * kZ95 * (field - 1) / field / std::sqrt(level.information);
    }
}

}  // namespace

std::vector<Placing> standings(const Crosstable& table) {
    std::vector<Placing> placings;
    for (std::size_t entrant = 0; entrant < table.totals.size(); ++entrant)
        placings.push_back({entrant, table.totals[entrant]});
    const auto has_as_many = [&](const Record& record) {
        return record.games() > 0 && record.games() == table.totals[0].games();
    };
    if (std::ranges::all_of(table.totals, has_as_many)) rate_field(placings);
    std::ranges::stable_sort(placings, std::greater{},
                             [](const Placing& placing) { return placing.record.share(); });
    return placings;
}

Table standings_table(const Tournament& tournament, const std::vector<Placing>& placings) {
    Table table{{"Rank", "Name", "Wins", "Draws", "Losses", "Elo", "± 95%"}};
    if (tournament.has_openings()) table.headings.emplace_back("Opening");
    for (const Placing& placing : placings) {
        const auto rating = [&](double number) {
            return placing.is_rated ? Cell::number(number, 0) : Cell("");
        };
        table.rows.push_back({Cell::count(table.rows.size() + 1), tournament.name(placing.entrant),
                              Cell::count(placing.record.wins), Cell::count(placing.record.draws),
                              Cell::count(placing.record.losses), rating(placing.elo),
                              rating(placing.elo_error)});
        if (tournament.has_openings())
            table.rows.back().emplace_back(
                value_text(tournament.openings.entries[placing.entrant].numbers));
    }
    return table;
}

Table matrix_table(const Tournament& tournament, const Crosstable& table,
                   const std::vector<Placing>& placings) {
    if (table.matrix.empty()) return {};
    Table matrix{{"Score against"}};
    for (const Placing& row : placings) {
        matrix.headings.push_back(tournament.name(row.entrant));
        matrix.rows.push_back({tournament.name(row.entrant)});
        for (const Placing& column : placings) {
            const Record& record = table.between(row.entrant, column.entrant);
            matrix.rows.back().push_back(record.games() == 0 ? Cell("")
                                                             : Cell::share(record.share()));
        }
    }
    return matrix;
}

Json tournament_json(const Tournament& tournament, const Crosstable& table) {
    Json json = origin_json(tournament.origin());
    json.update({{"games", tournament.games},
                 {"skipped", tournament.openings.skipped},
                 {"doubts", tournament.openings.doubts},
                 {"standings", Json::array()}});
    const std::vector<Placing> placings = standings(table);
    for (const Placing& placing : placings) {
        const bool is_bot = !tournament.has_openings();
        Json row{{"name", is_bot ? tournament.players[placing.entrant].text()
                                 : tournament.name(placing.entrant)},
                 {"wins", placing.record.wins},
                 {"draws", placing.record.draws},
                 {"losses", placing.record.losses},
                 {"elo", placing.is_rated ? Json(placing.elo) : Json()},
                 {"elo_error", placing.is_rated ? Json(placing.elo_error) : Json()}};
        if (!is_bot) {
            const Opening& opening = tournament.openings.entries[placing.entrant];
            row.update({{"opening", opening.numbers}, {"line", opening.line}});
        }
        for (std::size_t at = 0; !table.matrix.empty() && at < placings.size(); ++at) {
            const Record& record = table.between(placing.entrant, placings[at].entrant);
            row["against"].push_back({record.wins, record.draws, record.losses});
        }
        json["standings"].push_back(std::move(row));
    }
    return json;
}

}  // namespace borough
