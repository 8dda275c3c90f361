// The ranks and tables of a tournament.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include "engine/core/text.h"
#include "engine/lab/ratings.h"
#include "engine/lab/summary.h"
#include "engine/lab/tournament.h"

namespace borough {

const char* caveat_words(Caveat caveat) {
    return std::array{"", "too few seeds", "no upper limit", "no lower limit",
                      "no limit"}[static_cast<int>(caveat)];
}

std::vector<Placing> standings(const Crosstable& table) {
    std::vector<Placing> placings;
    for (std::size_t entrant = 0; entrant < table.totals.size(); ++entrant)
        placings.push_back({entrant, table.totals[entrant]});
    const auto has_as_many = [&](const Record& record) {
        return record.games() > 0 && record.games() == table.totals[0].games();
    };
    std::ranges::stable_sort(placings, std::greater{},
                             [](const Placing& placing) { return placing.record.share(); });
    for (std::size_t at = 0; at < placings.size(); ++at) {
        const bool tied = at > 0 && placings[at].record.share() == placings[at - 1].record.share();
        placings[at].rank = tied ? placings[at - 1].rank : at + 1;
    }
    const bool is_whole = !table.is_partial && placings.size() > 1 &&
                          std::ranges::all_of(table.totals, has_as_many) &&
                          table.totals[0].games() % (placings.size() - 1) == 0;
    if (is_whole) rate_field(table, placings);
    return placings;
}

Names standings_notes(const Tournament& tournament, const std::vector<Placing>& placings) {
    const bool has_seats = tournament.setup.game->seats() > 1;
    Names notes;
    if (tournament.setup.game->seats() > 2) {
        notes.emplace_back(
            "In each game a pair takes every other seat, and whichever holds the winning seat "
            "wins.");
    }
    if (has_seats && tournament.games % 2 == 1) {
        notes.emplace_back(
            "Each pair's odd game is played from both seats and counts once, for whoever did "
            "better.");
    }
    if (std::ranges::count(placings, Caveat::FewSeeds, &Placing::caveat) > 0) {
        notes.push_back(std::string("It takes ") + (has_seats ? "10" : "5") +
                        " games a pair to tell how far luck moves the ratings.");
    }
    if (std::ranges::any_of(
            placings, [](const Placing& placing) { return placing.caveat > Caveat::FewSeeds; })) {
        notes.emplace_back(
            "Some entrants won every game against all below them. That gap may be any amount "
            "wider than shown, and the field's mean moves with it.");
    }
    return notes;
}

Table standings_table(const Tournament& tournament, const std::vector<Placing>& placings) {
    Table table{{"Rank", "Name", "Wins", "Draws", "Losses", "Elo", "± 95%"}};
    if (tournament.has_openings()) table.headings.emplace_back("Opening");
    for (const Placing& placing : placings) {
        const auto rating = [&](double number) {
            return placing.is_rated ? Cell::number(number, 0) : Cell("");
        };
        table.rows.push_back({Cell::count(placing.rank), tournament.name(placing.entrant),
                              Cell::count(placing.record.wins), Cell::count(placing.record.draws),
                              Cell::count(placing.record.losses), rating(placing.elo),
                              placing.caveat == Caveat::None ? rating(placing.elo_error)
                                                             : Cell(caveat_words(placing.caveat))});
        if (tournament.has_openings())
            table.rows.back().emplace_back(
                value_text(tournament.openings.entries[placing.entrant].numbers));
    }
    return table;
}

std::string duration_words(double seconds) {
    if (seconds < 1e-6) return "under 1 µs";
    if (seconds < 1e-3) return fmt::format("{:.0f} µs", seconds * 1e6);
    return seconds < 1 ? fmt::format("{:.1f} ms", seconds * 1e3) : fmt::format("{:.1f} s", seconds);
}

Table performance_table(const Tournament& tournament, const Crosstable& table,
                        const std::vector<Placing>& placings, bool with_times) {
    const AnyGame& game = *tournament.setup.game;
    const bool has_forfeits = std::ranges::any_of(
        table.performances, [](const Performance& each) { return each.forfeits > 0; });
    Table made{{"Name"}};
    for (Seat seat = 0; seat < game.seats(); ++seat)
        made.headings.push_back(game.seats() == 1 ? "Games won"
                                                  : "Score as " + game.seat_name(seat));
    made.headings.emplace_back("Mean points");
    if (with_times) made.headings.emplace_back("Time for a move");
    if (has_forfeits) made.headings.emplace_back("Forfeits");
    for (const Placing& placing : placings) {
        const Performance& performance = table.performances[placing.entrant];
        std::vector<Cell> row{tournament.name(placing.entrant)};
        for (const Record& record : std::span(performance.seats).first(game.seats()))
            row.push_back(record.games() == 0 ? Cell("") : Cell::share(record.share()));
        const std::optional<double> points = performance.mean_points();
        row.push_back(points ? Cell::number(*points, 1) : Cell(""));
        if (const std::optional<double> seconds = performance.move_seconds(); with_times) {
            row.push_back(seconds ? Cell::number(*seconds, 9) : Cell(""));
            if (seconds) row.back().shown = duration_words(*seconds);
        }
        if (has_forfeits) row.push_back(Cell::count(performance.forfeits));
        made.rows.push_back(std::move(row));
    }
    return made;
}

std::string tournament_csv(const Tournament& tournament, const Crosstable& table, bool with_times) {
    const std::vector<Placing> placings = standings(table);
    Table joined = standings_table(tournament, placings);
    const Table more = performance_table(tournament, table, placings, with_times);
    joined.headings.insert(joined.headings.end(), more.headings.begin() + 1, more.headings.end());
    for (std::size_t at = 0; at < placings.size(); ++at)
        joined.rows[at].insert(joined.rows[at].end(), more.rows[at].begin() + 1,
                               more.rows[at].end());
    if (table.is_partial) joined.add_constant("Partial", "yes");
    return csv_with_origin(std::move(joined), tournament.origin());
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

Json tournament_json(const Tournament& tournament, const Crosstable& table, bool with_times) {
    Json json = origin_json(tournament.origin());
    json.update({{"games", tournament.games},
                 {"skipped", tournament.openings.skipped},
                 {"doubts", tournament.openings.doubts},
                 {"standings", Json::array()}});
    const std::vector<Placing> placings = standings(table);
    for (const Placing& placing : placings) {
        const bool is_bot = !tournament.has_openings();
        Json row{{"name", is_bot && tournament.players[placing.entrant].nickname.empty()
                              ? tournament.players[placing.entrant].text()
                              : tournament.name(placing.entrant)},
                 {"wins", placing.record.wins},
                 {"draws", placing.record.draws},
                 {"losses", placing.record.losses},
                 {"elo", placing.is_rated ? Json(placing.elo) : Json()},
                 {"elo_error", placing.is_rated ? Json(placing.elo_error) : Json()},
                 {"elo_caveat",
                  placing.caveat == Caveat::None ? Json() : Json(caveat_words(placing.caveat))},
                 {"rank", placing.rank}};
        const Performance& performance = table.performances[placing.entrant];
        const auto or_null = [](std::optional<double> number) {
            return number ? Json(*number) : Json();
        };
        for (const Record& record :
             std::span(performance.seats).first(tournament.setup.game->seats()))
            row["seats"].push_back({record.wins, record.draws, record.losses});
        row["mean_points"] = or_null(performance.mean_points());
        row["forfeits"] = performance.forfeits;
        if (with_times) row["move_seconds"] = or_null(performance.move_seconds());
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
    if (tournament.shard) json.update(tournament_counts_json(tournament, table, with_times));
    if (table.is_partial) json["partial"] = true;
    return json;
}

Json sprt_json(const Sprt& test, const Crosstable& table) {
    return {{"verdict", verdict_key(test.verdict())},
            {"games", table.totals[0].games()},
            {"low", test.bounds().low},
            {"high", test.bounds().high},
            {"llr", std::round(test.path().back().ratio * 1e3) / 1e3},
            {"pairs", test.pairs()}};
}

std::string sprt_csv(const Tournament& tournament, const Sprt& test, const Crosstable& table) {
    const Record& record = table.totals[0];
    Table made{{"Name", "Against", "Verdict", "Wins", "Draws", "Losses", "Low", "High", "LLR"},
               {{tournament.name(0), tournament.name(1), verdict_key(test.verdict()),
                 Cell::count(record.wins), Cell::count(record.draws), Cell::count(record.losses),
                 Cell::number(test.bounds().low, 2), Cell::number(test.bounds().high, 2),
                 Cell::number(test.path().back().ratio, 3)}}};
    if (table.is_partial) made.add_constant("Partial", "yes");
    return csv_with_origin(std::move(made), tournament.origin());
}

std::string sprt_score_words(const Tournament& tournament, const Sprt& test,
                             const Crosstable& table) {
    const Record& record = table.totals[0];
    const Pentanomial& pairs = test.pairs();
    return fmt::format(
        "{} scored {} in {}. On the same luck it did better on {}, worse on {} and the same on {}.",
        tournament.name(0), percent(record.share(), 1), counted(record.games(), "game"),
        counted(pairs[3] + pairs[4], "seed"), with_commas(pairs[0] + pairs[1]),
        with_commas(pairs[2]));
}

}  // namespace borough
