#include "engine/lab/sweep.h"

#include <fmt/format.h>

#include <map>
#include <mutex>
#include <nlohmann/json.hpp>

#include "engine/catalog.h"
#include "engine/core/text.h"
#include "engine/lab/report.h"
#include "engine/lab/statistics.h"

namespace borough {
namespace {

std::uint64_t slice_start(std::uint64_t games, std::uint64_t slice, std::uint64_t slices) {
    return games / slices * slice + std::min(games % slices, slice);
}

/// Keeps the runner of the cell that its thread played last.
class CellPlayer {
public:
    CellPlayer(const Space& space, bool use_kernel, std::stop_token stop)
        : space_(space), use_kernel_(use_kernel), stop_(std::move(stop)) {}

    SweepCell play(std::size_t cell, std::uint64_t first, int count) {
        if (std::exchange(cell_, cell) != cell) enter();
        SweepCell part{{}, runner_ ? "" : illegal_};
        if (runner_ && count > 0) part.tally.add(runner_->play(first, count), seats_);
        return part;
    }

private:
    void enter() {
        runner_.reset();
        Setup setup;
        try {
            setup = space_.setup(cell_);
        } catch (const InputError& error) {
            illegal_ = error.what();
            return;
        }
        seats_ = setup.game->seats();
        runner_.emplace(Batch{setup, 0, use_kernel_}, stop_);
    }

    const Space& space_;
    bool use_kernel_;
    int seats_ = 0;
    std::stop_token stop_;
    std::size_t cell_ = SIZE_MAX;
    std::optional<Runner> runner_;
    std::string illegal_;
};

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

Sweep read_run(const Json& json) {
    const GameKind& kind = find_game(as_text(member(json, "game"), "game"));
    Setup setup{.game = kind.make(read_settings(kind.parameters, member(json, "rules"))),
                .seed = as_unsigned(member(json, "seed"), "seed")};
    for (const Json& player : as_array(member(json, "players"), "players")) {
        setup.players.push_back(PlayerSpec::parse(kind, as_text(player, "a player")));
    }
    if (const Json* turns = optional_member(json, "turns"))
        setup.turns = as_integer(*turns, "turns", 0, INT32_MAX);
    setup.complete();
    Names axes;
    if (const Json* vary = optional_member(json, "vary")) {
        for (const Json& axis : as_array(*vary, "vary")) axes.push_back(as_text(axis, "vary"));
    }
    Sweep sweep{Space(setup, axes), as_unsigned(member(member(json, "shard"), "games"), "games")};
    sweep.cells.resize(sweep.space.size());
    return sweep;
}

void add_shard(Sweep& sweep, const Json& json, std::uint64_t games) {
    const Json cells =
        sweep.space.axes().empty() ? Json::array({json}) : as_array(member(json, "cells"), "cells");
    if (cells.size() != sweep.cells.size())
        throw InputError("it does not have one cell for each combination");
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const Tally tally = read_tally(cells[at], sweep.space.seats(at));
        const Json* illegal = optional_member(cells[at], "illegal");
        if (illegal != nullptr) sweep.cells[at].illegal = as_text(*illegal, "illegal");
        if (illegal == nullptr && tally.games != games)
            throw InputError(fmt::format("it has {} of its {} games", tally.games, games));
        sweep.cells[at].tally += tally;
    }
}

/// What must be the same in every shard of a run.
Json identity(const Json& json) {
    Json same{{"number of shards", member(member(json, "shard"), "of")},
              {"number of games", member(member(json, "shard"), "games")}};
    for (const char* key : {"version", "game", "rules", "players", "seed", "turns", "vary"})
        same[key] = json.value(key, Json());
    return same;
}

}  // namespace

void play_sweep(const Sweep& sweep, bool use_kernel, const Execution& execution,
                const std::function<void(std::size_t, const SweepCell&)>& on_part) {
    const Shard shard = sweep.shard.value_or(Shard{});
    const std::uint64_t start = slice_start(sweep.games, shard.number - 1, shard.of);
    const std::uint64_t games = slice_start(sweep.games, shard.number, shard.of) - start;
    // With no games to play, each cell is still checked.
    for_each_block(
        sweep.space.size(), std::max<std::uint64_t>(games, 1), execution,
        [&](const std::stop_token& stop) {
            return [&, player = std::make_shared<CellPlayer>(sweep.space, use_kernel, stop)](
                       std::size_t cell, std::uint64_t first, int count) {
                on_part(cell, player->play(cell, start + first, games > 0 ? count : 0));
            };
        });
}

void play_sweep(Sweep& sweep, bool use_kernel, const Execution& execution) {
    sweep.cells.assign(sweep.space.size(), {});
    std::mutex mutex;
    play_sweep(sweep, use_kernel, execution, [&](std::size_t cell, const SweepCell& part) {
        const std::scoped_lock lock(mutex);
        sweep.cells[cell] += part;
    });
}

Json sweep_json(const Sweep& sweep) {
    Json json = origin_json(sweep.space.base());
    if (sweep.shard)
        json["shard"] = {
            {"number", sweep.shard->number}, {"of", sweep.shard->of}, {"games", sweep.games}};
    if (sweep.space.axes().empty()) {
        json.update(summary_json(sweep.cells[0].tally, sweep.space.seats(0)));
        return json;
    }
    json["vary"] = sweep.space.texts();
    Json& cells = json["cells"];
    for (std::size_t at = 0; at < sweep.cells.size(); ++at) {
        Json cell{{"set", sweep.space.set_json(at)}};
        if (!sweep.cells[at].illegal.empty()) cell["illegal"] = sweep.cells[at].illegal;
        cell.update(summary_json(sweep.cells[at].tally, sweep.space.seats(at)));
        cells.push_back(std::move(cell));
    }
    return json;
}

Table sweep_table(const Sweep& sweep) {
    const Setup& base = sweep.space.base();
    if (sweep.space.axes().empty()) return summary_table(base, sweep.cells[0].tally);
    Table table{names_of(sweep.space.axes(), &Axis::key)};
    table.headings.insert(table.headings.end(), {"Games", base.game->seat_name(0) + " wins",
                                                 "95% low", "95% high", "No winner", "Illegal"});
    for (std::size_t at = 0; at < sweep.cells.size(); ++at) {
        std::vector<Cell>& row = table.rows.emplace_back();
        for (std::size_t axis = 0; axis < sweep.space.axes().size(); ++axis) {
            const Value& value = sweep.space.value(at, axis);
            const auto* number = std::get_if<std::int64_t>(&value);
            row.push_back(number != nullptr ? Cell::number(static_cast<double>(*number), 0)
                                            : Cell(value_text(value)));
        }
        const Tally& tally = sweep.cells[at].tally;
        const Interval interval = wilson_interval(tally.wins[0], tally.games);
        row.push_back(Cell::count(tally.games));
        for (const double share : {rate(tally.wins[0], tally.games), interval.low, interval.high,
                                   rate(tally.no_winner, tally.games)}) {
            row.push_back(tally.games > 0 ? Cell::share(share) : Cell(""));
        }
        row.emplace_back(sweep.cells[at].illegal);
    }
    return table;
}

Sweep merge_shards(std::size_t count,
                   const std::function<std::pair<std::string, Json>(std::size_t)>& read) {
    std::optional<Sweep> whole;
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
            if (!whole) {
                whole = read_run(json);
                run = own;
                shards =
                    as_integer(member(json["shard"], "of"), "the number of shards", 1, kMostShards);
            }
            for (const auto& [key, value] : own.items()) {
                if (value == run[key]) continue;
                throw InputError(fmt::format("it is from another run than {}: its {} differs",
                                             files.begin()->second, key));
            }
            const std::int64_t number =
                as_integer(member(json["shard"], "number"), "the shard's number", 1, shards);
            if (!files.emplace(number, file.first).second)
                throw InputError(fmt::format("shard {} is also in {}", number, files[number]));
            add_shard(*whole, json,
                      slice_start(whole->games, number, shards) -
                          slice_start(whole->games, number - 1, shards));
        });
    }
    Names missing;
    for (std::int64_t number = 1; number <= shards && missing.size() < 20; ++number) {
        if (!files.contains(number)) missing.push_back(std::to_string(number));
    }
    if (!whole || !missing.empty())
        throw InputError(fmt::format("of {} shards, these are missing: {}", shards, join(missing)));
    return *whole;
}

}  // namespace borough
