#include "engine/lab/sweep.h"

#include <mutex>
#include <nlohmann/json.hpp>

#include "engine/core/text.h"
#include "engine/lab/report.h"
#include "engine/lab/statistics.h"

namespace borough {
namespace {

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

}  // namespace

std::uint64_t slice_start(std::uint64_t games, std::uint64_t slice, std::uint64_t slices) {
    return games / slices * slice + std::min(games % slices, slice);
}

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

}  // namespace borough
