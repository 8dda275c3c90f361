// A tournament's shards: the counts behind its standings, and their sum.

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "engine/lab/batch.h"
#include "engine/lab/tournament.h"

namespace borough {
namespace {

/// Visits every whole number of a table, in the order in which a shard lists them.
template <class Counts, class Visit>
void for_each_count(Counts& table, int seats, Visit visit) {
    const auto visit_record = [&](auto& record) {
        visit(record.wins);
        visit(record.draws);
        visit(record.losses);
    };
    for (auto& record : table.totals) visit_record(record);
    for (auto& record : table.matrix) visit_record(record);
    for (auto& games : table.group_games) visit(games);
    for (auto& lead : table.group_leads) visit(lead);
    for (auto& performance : table.performances) {
        for (Seat seat = 0; seat < seats; ++seat) visit_record(performance.seats[seat]);
        visit(performance.points);
        visit(performance.scorings);
        visit(performance.forfeits);
    }
}

Tournament read_field(const Json& json) {
    Tournament tournament{read_origin(json), {}};
    tournament.players = std::exchange(tournament.setup.players, {});
    tournament.games = as_integer(member(json["shard"], "games"), "games", 0, kMostGames);
    std::size_t at = 0;
    for (const Json& entrant : as_array(member(json, "entrants"), "entrants")) {
        const std::string name = as_text(member(entrant, "name"), "name");
        if (const Json* numbers = optional_member(entrant, "opening")) {
            Opening opening{
                static_cast<int>(as_integer(member(entrant, "line"), "line", 0, INT32_MAX)),
                name,
                {},
                {}};
            for (const Json& number : as_array(*numbers, "opening"))
                opening.numbers.push_back(as_integer(number, "opening"));
            tournament.openings.entries.push_back(std::move(opening));
        } else if (at < tournament.players.size()) {
            tournament.players[at++].nickname = name;
        }
    }
    for (const Json& row : as_array(member(json, "skipped"), "skipped"))
        tournament.openings.skipped.push_back(as_text(row, "skipped"));
    for (const Json& doubt : as_array(member(json, "doubts"), "doubts"))
        tournament.openings.doubts.push_back(as_text(doubt, "doubts"));
    if (tournament.size() < 2) throw InputError("it has fewer than two entrants");
    return tournament;
}

void add_counts(const Json& json, const Tournament& tournament, std::uint64_t games,
                Crosstable& table) {
    const Json& counts = as_array(member(json, "counts"), "counts");
    std::vector<Record> before = table.totals;
    std::size_t at = 0;
    for_each_count(table, tournament.setup.game->seats(), [&]<class Count>(Count& count) {
        if (at == counts.size()) throw InputError("its counts are cut short");
        const std::int64_t most = INT64_MAX / kMostShards;
        count += static_cast<Count>(
            as_integer(counts[at++], "a count", std::is_signed_v<Count> ? -most : 0, most));
    });
    if (at != counts.size()) throw InputError("it has too many counts");
    for (std::size_t entrant = 0; entrant < before.size(); ++entrant) {
        if (table.totals[entrant].games() - before[entrant].games() != games * (before.size() - 1))
            throw InputError(fmt::format("it does not have its {} games of every pair", games));
        const Json* times = optional_member(json, "times");
        if (times == nullptr || as_array(*times, "times").size() != 2 * before.size()) continue;
        table.performances[entrant].seconds += as_number((*times)[2 * entrant], "times");
        table.performances[entrant].timed_moves += as_unsigned((*times)[2 * entrant + 1], "times");
    }
}

}  // namespace

Json tournament_counts_json(const Tournament& tournament, const Crosstable& table,
                            bool with_times) {
    Json json{{"shard",
               {{"number", tournament.shard->number},
                {"of", tournament.shard->of},
                {"games", tournament.games}}}};
    for (const Opening& opening : tournament.openings.entries)
        json["entrants"].push_back(
            {{"name", opening.name}, {"line", opening.line}, {"opening", opening.numbers}});
    for (std::size_t at = 0; !tournament.has_openings() && at < tournament.size(); ++at)
        json["entrants"].push_back({{"name", tournament.players[at].nickname}});
    Json& counts = json["counts"];
    for_each_count(table, tournament.setup.game->seats(),
                   [&](auto count) { counts.push_back(count); });
    for (std::size_t at = 0; with_times && at < table.performances.size(); ++at) {
        json["times"].push_back(table.performances[at].seconds);
        json["times"].push_back(table.performances[at].timed_moves);
    }
    return json;
}

std::pair<Tournament, Crosstable> merge_tournament(std::size_t count, const ShardReader& read) {
    std::optional<std::pair<Tournament, Crosstable>> whole;
    for_each_shard(count, read, [&](const Json& json, std::uint64_t games) {
        if (!whole) {
            const Tournament tournament = read_field(json);
            whole = {tournament, empty_crosstable(tournament)};
        }
        add_counts(json, whole->first, games, whole->second);
    });
    return *whole;
}

}  // namespace borough
