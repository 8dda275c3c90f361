#pragma once

#include <array>
#include <string>
#include <string_view>

#include "engine/core/fixed_list.h"
#include "engine/core/move.h"
#include "engine/core/parameters.h"

namespace borough::shares {

inline constexpr int kMaxColumns = 12;
inline constexpr int kMaxRows = 9;
inline constexpr int kMaxTiles = kMaxColumns * kMaxRows;
inline constexpr int kMaxFirms = 7;
inline constexpr int kMaxHand = 8;
inline constexpr int kMaxDeals = 6;

/// The corporations, cheapest first, and the seats.
inline const Names kFirmNames{"Anchor", "Bolt", "Comet", "Dome", "Ember", "Fir", "Gem"};
inline const Names kSeatNames{"Blue", "Orange", "Green", "Violet", "Teal", "Pink"};

/// What a designer sets.
struct Parameters {
    int players = 4;
    int columns = 12;
    int rows = 8;
    int hand = 5;
    int corporations = 7;
    int shares = 24;
    int cash = 5000;
    int deals = 3;
    int base_price = 200;
    int price_step = 100;
    int dividend = 2;
    int bonus = 8;
    int trade_rate = 2;
    int safe_size = 10;
    int end_size = 38;
};

const ParameterTable<Parameters>& parameter_table();

/// Parameters that have been checked together, and what follows from them.
struct Rules : Parameters {
    /// Throws an InputError that names the parameters at odds.
    explicit Rules(const Settings& settings);

    int tiles() const { return columns * rows; }
    FixedList<int, 4> neighbours(int tile) const;
    /// Of one share. It is 0 for a corporation with no tiles.
    int price(int firm, int size) const {
        return size == 0 ? 0 : base_price + price_step * (firm / 3 + steps_[size]);
    }

    /// "C7": the row's letter, then the column.
    std::string tile_name(int tile) const;
    /// These throw an InputError that says what there is.
    int find_tile(std::string_view text) const;
    int find_firm(std::string_view text) const;

private:
    std::array<int, kMaxTiles + 1> steps_{};
};

/// "$12,300"
std::string money(int amount);

}  // namespace borough::shares
