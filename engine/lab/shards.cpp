#include "engine/lab/shards.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <map>

#include "engine/core/registry.h"
#include "engine/core/text.h"
#include "engine/lab/sweep.h"

namespace borough {
namespace {

/// Some tools sort an object's keys.
bool same_values(const Json& one, const Json& other) {
    return nlohmann::json(one) == nlohmann::json(other);
}

Tally read_tally(const Json& json, int seats) {
    const auto count = [](const Json& number, const char* key) {
        return as_integer(number, key, 0, kMostGames);
    };
    const auto per_seat = [&](const char* key) -> const Json& {
        if (std::ssize(as_array(member(json, key), key)) != seats)
            throw InputError(fmt::format("{} must list every seat", key));
        return member(json, key);
    };
    Tally tally;
    tally.games = count(member(json, "games"), "games");
    tally.no_winner = count(member(json, "no_winner"), "no_winner");
    tally.unfinished = count(member(json, "unfinished"), "unfinished");
    std::uint64_t accounted = tally.no_winner + tally.unfinished;
    for (Seat seat = 0; seat < seats; ++seat) {
        accounted += tally.wins[seat] = count(per_seat("wins")[seat], "wins");
        tally.score_sum[seat] = as_integer(per_seat("score_sum")[seat], "score_sum");
    }
    if (accounted != tally.games) throw InputError("its wins do not add up to its games");
    return tally;
}

Moments read_moments(const Json& json) {
    Moments moments{
        static_cast<std::uint64_t>(as_integer(member(json, "count"), "count", 0, kMostGames))};
    const Json& sums = as_array(member(json, "sums"), "sums");
    if (sums.size() != moments.sums.size()) throw InputError("sums must list four numbers");
    for (std::size_t power = 0; power < sums.size(); ++power)
        moments.sums[power] = as_number(sums[power], "sums");
    return moments;
}

Sweep read_run(const Json& json) {
    Setup setup = read_origin(json);
    setup.complete();
    Names axes;
    if (const Json* vary = optional_member(json, "vary")) {
        for (const Json& axis : as_array(*vary, "vary")) axes.push_back(as_text(axis, "vary"));
    }
    Sweep sweep{Space(setup, axes), as_unsigned(member(member(json, "shard"), "games"), "games")};
    if (const Json* figures = optional_member(json, "figure")) {
        for (const Json& name : as_array(*figures, "figure"))
            sweep.figures.push_back(find_figure(sweep.space, as_text(name, "figure")));
    }
    sweep.cells.resize(sweep.space.size());
    return sweep;
}

void add_shard(Sweep& sweep, const Json& json, std::uint64_t games) {
    const Json cells =
        sweep.space.axes().empty() ? Json::array({json}) : as_array(member(json, "cells"), "cells");
    if (cells.size() != sweep.cells.size())
        throw InputError("it does not have one cell for each combination");
    for (std::size_t at = 0; at < cells.size(); ++at) {
        if (!sweep.space.axes().empty() &&
            !same_values(member(cells[at], "set"), sweep.space.set_json(at))) {
            throw InputError(fmt::format("its cells are out of order: cell {} should be for {}",
                                         at + 1, json_text(sweep.space.set_json(at))));
        }
        const Tally tally = read_tally(cells[at], sweep.space.seats(at));
        const Json* illegal = optional_member(cells[at], "illegal");
        if (illegal != nullptr) sweep.cells[at].illegal = as_text(*illegal, "illegal");
        if (illegal == nullptr && tally.games != games)
            throw InputError(fmt::format("it has {} of its {} games", tally.games, games));
        Measured part{tally};
        for (const FigureTitle& figure : sweep.figures)
            part.figures.push_back(
                read_moments(member(member(cells[at], "moments"), figure.name.c_str())));
        sweep.cells[at].Measured::operator+=(part);
    }
}

/// What must be the same in every shard of a run.
Json identity(const Json& json) {
    Json same{{"number of shards", member(member(json, "shard"), "of")},
              {"number of games", member(member(json, "shard"), "games")}};
    for (const char* key :
         {"version", "game", "rules", "players", "seed", "turns", "vary", "figure", "entrants"})
        same[key] = json.value(key, Json());
    // An earlier release did not write the rules that have been added since.
    const GameKind& kind = find_game(as_text(member(json, "game"), "game"));
    const Settings rules = read_settings(kind.parameters, member(json, "rules"));
    same["rules"] = settings_json(kind.parameters, without_defaults(kind.parameters, rules));
    return same;
}

}  // namespace

Setup read_origin(const Json& json) {
    const GameKind& kind = find_game(as_text(member(json, "game"), "game"));
    Setup setup{.game = kind.make(read_settings(kind.parameters, member(json, "rules"))),
                .seed = as_unsigned(member(json, "seed"), "seed")};
    for (const Json& player : as_array(member(json, "players"), "players")) {
        setup.players.push_back(PlayerSpec::parse(kind, as_text(player, "a player")));
    }
    if (const Json* turns = optional_member(json, "turns"))
        setup.turns = as_integer(*turns, "turns", 0, INT32_MAX);
    return setup;
}

void for_each_shard(std::size_t count, const ShardReader& read,
                    const std::function<void(const Json&, std::uint64_t)>& add) {
    Json run;
    std::map<std::int64_t, std::string> files;
    std::int64_t shards = 0;
    for (std::size_t at = 0; at < count; ++at) {
        const auto file = read(at);
        const Json& json = file.second;
        with_context(file.first, [&] {
            if (!json.is_object() || !json.contains("shard"))
                throw InputError("it is not the --json output of a run with --shard");
            const Json own = identity(json);
            if (json.contains("partial")) throw InputError("its run was stopped before the end");
            if (at == 0) {
                run = own;
                shards =
                    as_integer(member(json["shard"], "of"), "the number of shards", 1, kMostShards);
            }
            for (const auto& [key, value] : own.items()) {
                if (same_values(value, run[key])) continue;
                throw InputError(
                    fmt::format("it is from another run than {}: they differ in their {}",
                                files.begin()->second, key));
            }
            const std::int64_t number =
                as_integer(member(json["shard"], "number"), "the shard's number", 1, shards);
            if (!files.emplace(number, file.first).second)
                throw InputError(fmt::format("shard {} is also in {}", number, files[number]));
            const std::uint64_t games = as_unsigned(member(json["shard"], "games"), "games");
            add(json, slice_start(games, number, shards) - slice_start(games, number - 1, shards));
        });
    }
    Names missing;
    for (std::int64_t number = 1; number <= shards && missing.size() < 20; ++number) {
        if (!files.contains(number)) missing.push_back(std::to_string(number));
    }
    if (files.empty() || !missing.empty())
        throw InputError(fmt::format("of {} shards, these are missing: {}", shards, join(missing)));
}

Sweep merge_shards(std::size_t count, const ShardReader& read) {
    std::optional<Sweep> whole;
    for_each_shard(count, read, [&](const Json& json, std::uint64_t games) {
        if (!whole) whole = read_run(json);
        add_shard(*whole, json, games);
    });
    return *whole;
}

}  // namespace borough
