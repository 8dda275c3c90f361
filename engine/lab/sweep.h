#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/lab/meter.h"
#include "engine/lab/shards.h"
#include "engine/lab/space.h"
#include "engine/lab/table.h"

namespace borough {

struct SweepCell : Measured {
    /// Why the combination makes no game. Empty if it does.
    std::string illegal = {};

    SweepCell& operator+=(const SweepCell& part) {
        Measured::operator+=(part);
        illegal = part.illegal;
        return *this;
    }
};

/// The same games under every combination of a space. With no axes it is one plain batch.
struct Sweep {
    Space space;
    std::uint64_t games = 0;
    std::optional<Shard> shard = {};
    /// To measure beside who wins.
    std::vector<FigureTitle> figures = {};
    std::vector<SweepCell> cells = {};

    /// Empty if no game counts.
    std::optional<Estimate> estimate(const SweepCell& cell, std::size_t figure) const;
};

/// By a name or label that the base has, or failing that some combination. Throws an InputError.
FigureTitle find_figure(const Space& space, std::string_view text);

/// `on_part` gets counts to add to a cell, from several workers at once.
void play_sweep(const Sweep& sweep, bool use_kernel, const Execution& execution,
                const std::function<void(std::size_t, const SweepCell&)>& on_part);
/// Fills in `sweep.cells`.
void play_sweep(Sweep& sweep, bool use_kernel = true, const Execution& execution = {});

Json sweep_json(const Sweep& sweep);
Table sweep_table(const Sweep& sweep);

/// Joins the JSON of shards, each with its file's name. Throws an InputError unless they are every
/// shard of one run, once each.
Sweep merge_shards(std::size_t count, const ShardReader& read);

}  // namespace borough
