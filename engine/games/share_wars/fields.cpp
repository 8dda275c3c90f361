// The named numbers of a position.

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/games/share_wars/game.h"

namespace borough::shares {
namespace {

using Table = FieldTable<State, View>;
constexpr int kMostMoney = 1'000'000'000;

Names keys_of(const Names& names, int count) {
    Names keys;
    for (int at = 0; at < count; ++at) keys.push_back(lower_case(names[at]));
    return keys;
}

void add_progress(Table& table, const ShareWars& game) {
    const Rules& rules = game.rules();
    const Names seats = keys_of(kSeatNames, rules.players);
    const auto seat_field = [&](const char* name, const char* help, auto read) {
        table.add(labelled({name}, help, seats),
                  [read](const View& view) { return place_or_unset(read(view.market)); });
    };
    const auto count_field = [&](std::vector<std::string> path, const char* help,
                                 int Market::* count) {
        table.add({std::move(path), help, 0, ShareWars::kMoveLimit},
                  [count](const View& view) { return view.market.*count; });
    };
    table.add(labelled({"phase"}, "The step of the turn.", kPhaseNames),
              [](const View& view) { return static_cast<int>(view.market.phase); });
    table.add({{"turn"}, "Whole rounds played.", 0, kMaxTiles},
              [&rules](const View& view) { return view.market.turns / rules.players; });
    seat_field("to_move", "Who decides next. In a merger it need not be the mover.",
               [&game](const Market& market) { return game.actor(market); });
    seat_field("mover", "Whose turn it is.", [](const Market& market) { return market.mover; });
    seat_field("leader", "The richest, unless two are level.",
               [&rules](const Market& market) { return richest(rules, market); });
    seat_field("winner", "The richest at the end.", [&rules](const Market& market) {
        return market.phase == Phase::Over ? richest(rules, market) : kNobody;
    });
    table.add(labelled({"ended_by"}, "Whether the tiles ran out, or a player declared the end.",
                       {"tiles", "declaration"}),
              [](const View& view) {
                  return view.market.phase == Phase::Over ? Reading(view.market.declared ? 1 : 0)
                                                          : kUnset;
              });
    count_field({"bag"}, "Tiles not yet drawn.", &Market::bag);
    count_field({"deals"}, "Shares bought or sold in this turn.", &Market::deals_made);
    count_field({"mergers"}, "Mergers so far.", &Market::mergers);
    count_field({"choices", "cash"}, "Times that a holder sold all in a merger.", &Market::sales);
    count_field({"choices", "trade"}, "Times that a holder traded in a merger.", &Market::trades);
    table.add({{"merging"}, "How many corporations the merger in progress joins.", 0, 4},
              [](const View& view) {
                  return view.market.phase == Phase::Merging ? view.market.merger.firms : 0;
              });
    table.add(labelled({"buyer"}, "The buyer in the merger in progress.",
                       keys_of(kFirmNames, rules.corporations)),
              [](const View& view) {
                  return view.market.phase == Phase::Merging ? Reading(view.market.merger.buyer())
                                                             : kUnset;
              });
}

/// -1 if the corporation is in no merger now.
int merger_rank(const Market& market, int firm) {
    for (int place = 0; market.phase == Phase::Merging && place < market.merger.firms; ++place) {
        if (market.merger.ranking[place] == firm) return place;
    }
    return -1;
}

void add_firms(Table& table, const Rules& rules) {
    const auto for_each_firm = [&](const char* part, const char* help, int most, auto read) {
        for (int firm = 0; firm < rules.corporations; ++firm) {
            table.add(
                {{part, lower_case(kFirmNames[firm])}, help, 0, most},
                [&rules, read, firm](const View& view) { return read(rules, view.market, firm); });
        }
    };
    for_each_firm(
        "size", "The corporation's tiles.", kMaxTiles,
        [](const Rules&, const Market& market, int firm) { return market.firms[firm].size; });
    for_each_firm("price", "The price of one share.", kMostMoney, price_of);
    for_each_firm("left", "Shares that nobody holds.", rules.shares, shares_left);
    for_each_firm("founded",
                  "How many players' turns came before its founding. Of two alike, the older buys.",
                  kMaxTiles, [](const Rules&, const Market& market, int firm) {
                      const Firm& known = market.firms[firm];
                      return known.size > 0 ? Reading(known.founded) : kUnset;
                  });
    for_each_firm("merger_rank", "Its place in the merger in progress, where the buyer is 0.", 3,
                  [](const Rules&, const Market& market, int firm) {
                      return place_or_unset(merger_rank(market, firm));
                  });
}

Table::Write shares_writer(const Rules& rules, Seat seat, int firm) {
    return [&rules, seat, firm](State& state, int held) {
        Market& market = state.market;
        if (market.phase == Phase::Merging)
            throw InputError("shares cannot be edited during a merger");
        if (market.firms[firm].size == 0 && held > 0)
            throw InputError(kFirmNames[firm] + " is not on the board");
        market.purses[seat].shares[firm] = held;
        if (shares_left(rules, market, firm) < 0)
            throw InputError(kFirmNames[firm] + " has too few shares left");
    };
}

void add_seat(Table& table, const Rules& rules, Seat seat) {
    constexpr int kMostEdited = 10'000'000;
    const std::string name = lower_case(kSeatNames[seat]);
    const auto of_purse = [seat](int Purse::* part) {
        return [seat, part](const View& view) { return view.market.purses[seat].*part; };
    };
    table.add(
        {{name, "worth"}, "Its cash, shares and bonuses if the game ended now.", 0, kMostMoney},
        [&rules, seat](const View& view) { return worths(rules, view.market)[seat]; });
    table.add({{name, "cash"}, "Its money.", 0, kMostEdited}, of_purse(&Purse::cash),
              [seat](State& state, int cash) { state.market.purses[seat].cash = cash; });
    table.add({{name, "tiles"}, "Tiles in its hand.", 0, rules.hand}, of_purse(&Purse::tiles));
    table.add({{"dividends", name}, "All the dividends that it has had.", 0, kMostMoney},
              of_purse(&Purse::dividends));
    table.add({{"bonuses", name}, "All the bonuses that mergers have paid it.", 0, kMostMoney},
              of_purse(&Purse::bonuses));
    for (int firm = 0; firm < rules.corporations; ++firm) {
        table.add(
            {{name, "shares", lower_case(kFirmNames[firm])},
             "Its shares of that corporation.",
             0,
             rules.shares},
            [seat, firm](const View& view) { return view.market.purses[seat].shares[firm]; },
            shares_writer(rules, seat, firm));
    }
    for (int firm = 0; firm < rules.corporations; ++firm) {
        table.add(labelled({name, "answer", lower_case(kFirmNames[firm])},
                           "What it does with those shares in the merger in progress.",
                           {"open", "cash", "trade"}),
                  [seat, firm](const View& view) -> Reading {
                      const int place = merger_rank(view.market, firm);
                      if (place < 0) return kUnset;
                      return place_or_unset(
                          static_cast<int>(view.market.merger.choices[seat][place]) - 1);
                  });
    }
    Names tiles;
    for (int tile = 0; tile < rules.tiles(); ++tile)
        tiles.push_back(lower_case(rules.tile_name(tile)));
    table.add(
        labelled({name, "last_tile"}, "The tile that it last placed or discarded.", tiles),
        [seat](const View& view) { return place_or_unset(view.market.purses[seat].last_tile); });
}

void add_tiles(Table& table, const Rules& rules) {
    // The first labels and the corporations are in the order of a Cell.
    Names labels{"discarded", "loose", "bag"};
    for (const Names& more :
         {keys_of(kFirmNames, rules.corporations), keys_of(kSeatNames, rules.players)})
        labels.insert(labels.end(), more.begin(), more.end());
    for (int tile = 0; tile < rules.tiles(); ++tile) {
        table.add(labelled({"tile", lower_case(rules.tile_name(tile))},
                           "Where the tile is: in a corporation, a hand, or elsewhere.", labels),
                  [&rules, tile](const View& view) -> Reading {
                      if (view.hands[tile] >= 0)
                          return rules.corporations + view.hands[tile] - kClosed;
                      if (view.market.cells[tile] == kEmpty && view.viewer != kAllSeeing)
                          return kSecret;
                      return view.market.cells[tile] - kClosed;
                  });
    }
}

}  // namespace

FieldTable<State, View> ShareWars::fields() const {
    Table table;
    add_progress(table, *this);
    add_firms(table, rules_);
    for (Seat seat = 0; seat < seats(); ++seat) add_seat(table, rules_, seat);
    add_tiles(table, rules_);
    return table;
}

}  // namespace borough::shares
