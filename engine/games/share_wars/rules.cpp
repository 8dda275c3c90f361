#include "engine/games/share_wars/rules.h"

#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace borough::shares {
namespace {

ParameterTable<Parameters> make_table() {
    using P = Parameters;
    ParameterTable<P> table;
    table.add(&P::players, "players", "Players", 2, kMaxSeats, "The number of seats.");
    table.add(&P::columns, "columns", "Columns", 3, kMaxColumns, "The width of the grid.");
    table.add(&P::rows, "rows", "Rows", 3, kMaxRows, "The height of the grid.");
    table.add(&P::hand, "hand", "Tiles in hand", 1, kMaxHand,
              "The secret tiles that each player holds.");
    table.add(&P::corporations, "corporations", "Corporations", 2, kMaxFirms,
              "How many can be on the board at once.");
    table.add(&P::shares, "shares", "Shares of each", 1, 99,
              "The shares that each corporation has in all.");
    table.add(&P::cash, "cash", "Starting cash", 0, 50'000, "Each player's money at the start.");
    table.add(&P::deals, "deals", "Deals a turn", 1, kMaxDeals,
              "The shares that a player may buy or sell in one turn.");
    table.add(&P::base_price, "base_price", "Base price", 10, 2000,
              "The price of a share in the cheapest corporation, at two tiles.");
    table.add(&P::price_step, "price_step", "Price step", 0, 500,
              "What a share gains at each of 3, 6, 9, 12, 17, 22, 27, 34 and 41 tiles, and so on.");
    table.add(&P::dividend, "dividend", "Dividend %", 0, 25,
              "The part of its price that every share pays after each round.");
    table.add(
        &P::bonus, "bonus", "Bonus", 0, 20,
        "When a corporation is bought or the game ends, its largest holder gets this many times "
        "the price, and the next half that.");
    table.add(&P::trade_rate, "trade_rate", "Trade rate", 1, 4,
              "In a merger, this many shares trade for one of the buyer's.");
    table.add(&P::safe_size, "safe_size", "Safe size", 3, kMaxTiles,
              "Two corporations with this many tiles each cannot be joined.");
    table.add(&P::end_size, "end_size", "Ending size", 3, kMaxTiles,
              "The end may be declared once a corporation has this many tiles, or all are safe.");
    return table;
}

}  // namespace

const ParameterTable<Parameters>& parameter_table() {
    static const ParameterTable<Parameters> table = make_table();
    return table;
}

Rules::Rules(const Settings& settings) : Parameters(parameter_table().read(settings)) {
    const std::string grid =
        fmt::format("a grid of {} columns and {} rows has {} tiles", columns, rows, tiles());
    if (players * hand > tiles())
        throw InputError(
            fmt::format("{} players cannot each have a hand of {}: {}", players, hand, grid));
    if (end_size > tiles())
        throw InputError(
            fmt::format("no corporation can reach an end_size of {}: {}", end_size, grid));
    if (safe_size > end_size)
        throw InputError(
            fmt::format("safe_size ({}) cannot be above end_size ({})", safe_size, end_size));
    // The whole square root of three times the size, less 2: quick at first, and ever slower.
    for (int size = 2, root = 2; size <= kMaxTiles; ++size) {
        if ((root + 1) * (root + 1) <= 3 * size) ++root;
        steps_[size] = root - 2;
    }
}

FixedList<int, 4> Rules::neighbours(int tile) const {
    FixedList<int, 4> list;
    if (tile >= columns) list.push_back(tile - columns);
    if (tile % columns > 0) list.push_back(tile - 1);
    if (tile % columns < columns - 1) list.push_back(tile + 1);
    if (tile + columns < tiles()) list.push_back(tile + columns);
    return list;
}

std::string Rules::tile_name(int tile) const {
    return fmt::format("{}{}", static_cast<char>('A' + tile / columns), tile % columns + 1);
}

int Rules::find_tile(std::string_view text) const {
    const std::string wanted = lower_case(trimmed(text));
    for (int tile = 0; tile < tiles(); ++tile) {
        if (lower_case(tile_name(tile)) == wanted) return tile;
    }
    throw InputError(fmt::format("there is no tile {}; they run from A1 to {}", in_quotes(text),
                                 tile_name(tiles() - 1)));
}

int Rules::find_firm(std::string_view text) const {
    return static_cast<int>(
        find_name("corporation", text, std::span(kFirmNames).first(corporations)));
}

std::string money(int amount) {
    return "$" + with_commas(amount);
}

}  // namespace borough::shares
