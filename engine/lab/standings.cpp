// The ranks and tables of a tournament.

#include <nlohmann/json.hpp>

#include <algorithm>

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
    const bool is_whole = placings.size() > 1 && std::ranges::all_of(table.totals, has_as_many) &&
                          table.totals[0].games() % (placings.size() - 1) == 0;
    if (is_whole) rate_field(table, placings);
    return placings;
}

Names standings_notes(const Tournament& tournament, const std::vector<Placing>& placings) {
    const bool has_seats = tournament.setup.game->seats() > 1;
    Names notes;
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
                 {"elo_error", placing.is_rated ? Json(placing.elo_error) : Json()},
                 {"elo_caveat",
                  placing.caveat == Caveat::None ? Json() : Json(caveat_words(placing.caveat))},
                 {"rank", placing.rank}};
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
