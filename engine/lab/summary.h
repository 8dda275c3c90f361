#pragma once

#include "engine/lab/figures.h"
#include "engine/lab/table.h"

// The results of a batch as tables and JSON.

namespace borough {

/// `{games, wins, no_winner, unfinished, score_sum, win_rate, interval}`
Json summary_json(const Tally& tally, int seats);
Table summary_table(const Setup& setup, const Tally& tally);

/// Puts it under `values` and `intervals`, as null if there is none.
void add_figure_json(Json& json, const std::string& name, const std::optional<Estimate>& estimate);
/// Its value and the ends of its interval, each blank if it is not known.
std::vector<Cell> figure_cells(const FigureTitle& figure, const std::optional<Estimate>& estimate);

/// `{version, game, rules, players, seed, turns}`: what made a result.
Json origin_json(const Setup& setup);
/// The table as CSV, with the same facts in its last columns.
std::string csv_with_origin(Table table, const Setup& setup, const Setup* before = nullptr);
/// An object for each row, keyed by the headings.
Json table_json(const Table& table);

/// "47.1% (46.1% to 48.1%)", with the 95% interval.
std::string rate_text(std::uint64_t hits, std::uint64_t games, int decimals = 1);
/// "Borough Battle, classic rules", or the rules that differ from the default.
std::string rules_title(const AnyGame& game);

}  // namespace borough
