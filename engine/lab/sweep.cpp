#include "engine/lab/sweep.h"

#include <mutex>
#include <nlohmann/json.hpp>

#include "engine/core/text.h"
#include "engine/lab/judges.h"
#include "engine/lab/statistics.h"
#include "engine/lab/summary.h"

namespace borough {
namespace {

/// Keeps the runner of the cell that its thread played last.
class CellPlayer {
public:
    CellPlayer(const Sweep& sweep, bool use_kernel, std::stop_token stop)
        : sweep_(sweep), use_kernel_(use_kernel), stop_(std::move(stop)) {}

    SweepCell play(std::size_t cell, std::uint64_t first, int count) {
        if (std::exchange(cell_, cell) != cell) enter();
        if (!meter_) return {{}, illegal_};
        return {count > 0 ? meter_->play(first, count) : Measured{}};
    }

private:
    void enter() {
        meter_.reset();
        Setup setup;
        try {
            setup = sweep_.space.setup(cell_);
        } catch (const InputError& error) {
            illegal_ = error.what();
            return;
        }
        meter_.emplace(Batch{setup, 0, use_kernel_}, figures_named(*setup.game, sweep_.figures),
                       stop_);
    }

    const Sweep& sweep_;
    bool use_kernel_;
    std::stop_token stop_;
    std::size_t cell_ = SIZE_MAX;
    std::optional<Meter> meter_;
    std::string illegal_;
};

Json cell_json(const Sweep& sweep, std::size_t at) {
    const SweepCell& cell = sweep.cells[at];
    Json json = summary_json(cell.tally, sweep.space.seats(at));
    for (std::size_t figure = 0; figure < sweep.figures.size(); ++figure) {
        const std::string& name = sweep.figures[figure].name;
        add_figure_json(json, name, sweep.estimate(cell, figure));
        if (!sweep.shard) continue;
        const Moments moments = figure < cell.figures.size() ? cell.figures[figure] : Moments{};
        json["moments"][name] = {{"count", moments.count}, {"sums", moments.sums}};
    }
    return json;
}

void add_figure_cells(const Sweep& sweep, const SweepCell& cell, std::vector<Cell>& row) {
    for (std::size_t figure = 0; figure < sweep.figures.size(); ++figure) {
        const std::vector<Cell> cells =
            figure_cells(sweep.figures[figure], sweep.estimate(cell, figure));
        row.insert(row.end(), cells.begin(), cells.end());
    }
}

}  // namespace

std::optional<Estimate> Sweep::estimate(const SweepCell& cell, std::size_t figure) const {
    if (figure >= cell.figures.size()) return std::nullopt;
    return estimate_of(figures[figure], cell.figures[figure], learning_noise(space.base()));
}

FigureTitle find_figure(const Space& space, std::string_view text) {
    constexpr std::size_t kMostTried = 64;
    for (std::size_t tried = 0; tried <= std::min(space.size(), kMostTried); ++tried) {
        try {
            return find_figure(
                *(tried == 0 ? space.base() : space.setup(space.size() - tried)).game, text);
        } catch (const InputError&) {
            continue;
        }
    }
    return find_figure(*space.base().game, text);
}

std::uint64_t slice_start(std::uint64_t games, std::uint64_t slice, std::uint64_t slices) {
    return games / slices * slice + std::min(games % slices, slice);
}

void play_sweep(const Sweep& sweep, bool use_kernel, const Execution& execution,
                const std::function<void(std::size_t, const SweepCell&)>& on_part) {
    const Shard shard = sweep.shard.value_or(Shard{});
    const std::uint64_t start = slice_start(sweep.games, shard.number - 1, shard.of);
    const std::uint64_t games = slice_start(sweep.games, shard.number, shard.of) - start;
    // With no games to play, each cell is still checked.
    for_each_block(sweep.space.size(), std::max<std::uint64_t>(games, 1), execution,
                   [&](const std::stop_token& stop) {
                       return [&, player = std::make_shared<CellPlayer>(sweep, use_kernel, stop)](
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
    if (!sweep.figures.empty()) json["figure"] = names_of(sweep.figures, &FigureTitle::name);
    if (sweep.space.axes().empty()) {
        json.update(cell_json(sweep, 0));
        return json;
    }
    json["vary"] = sweep.space.texts();
    Json& cells = json["cells"];
    for (std::size_t at = 0; at < sweep.cells.size(); ++at) {
        Json cell{{"set", sweep.space.set_json(at)}};
        if (!sweep.cells[at].illegal.empty()) cell["illegal"] = sweep.cells[at].illegal;
        cell.update(cell_json(sweep, at));
        cells.push_back(std::move(cell));
    }
    return json;
}

Table sweep_table(const Sweep& sweep) {
    const Setup& base = sweep.space.base();
    if (sweep.space.axes().empty() && sweep.figures.empty())
        return summary_table(base, sweep.cells[0].tally);
    Table table{names_of(sweep.space.axes(), &Axis::key)};
    Names& headings = table.headings;
    headings.emplace_back("Games");
    for (const FigureTitle& figure : sweep.figures) {
        const std::string of = sweep.figures.size() > 1 ? figure.name + " " : "";
        headings.insert(headings.end(), {figure.label, of + "95% low", of + "95% high"});
    }
    if (sweep.figures.empty())
        headings.insert(headings.end(),
                        {base.game->seat_name(0) + " wins", "95% low", "95% high", "No winner"});
    headings.emplace_back("Illegal");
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
            if (sweep.figures.empty())
                row.push_back(tally.games > 0 ? Cell::share(share) : Cell(""));
        }
        add_figure_cells(sweep, sweep.cells[at], row);
        row.emplace_back(sweep.cells[at].illegal);
    }
    return table;
}

}  // namespace borough
