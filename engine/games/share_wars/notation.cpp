// Moves as text, and the game as a person at a terminal sees it.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/games/share_wars/game.h"

namespace borough::shares {
namespace {

const Names kVerbNames{"draw",  "place", "discard", "found", "cash",
                       "trade", "buy",   "sell",    "done",  "end"};

bool takes_tile(Verb verb) {
    return verb <= Verb::Discard;
}

char cell_letter(Cell cell) {
    if (cell >= 0) return kFirmNames[cell][0];
    if (cell == kEmpty) return '.';
    return cell == kLoose ? '#' : 'x';
}

std::string grid_text(const Rules& rules, const Market& market) {
    std::string text = " ";
    for (int column = 1; column <= rules.columns; ++column) text += fmt::format("{:>3}", column);
    for (int tile = 0; tile < rules.tiles(); ++tile) {
        if (tile % rules.columns == 0) text += fmt::format("\n{}", rules.tile_name(tile)[0]);
        text += fmt::format("{:>3}", cell_letter(market.cells[tile]));
    }
    return text + '\n';
}

}  // namespace

MoveWords ShareWars::words(Move move) const {
    if (move == make_move(Verb::Done)) return {"done", "Done", "ends the turn"};
    if (move == make_move(Verb::End)) return {"end", "The end", "declares the end"};
    const Verb verb = verb_of(move);
    const int target = target_of(move);
    if (move < 0 || move >= make_move(Verb::Done) ||
        target >= (takes_tile(verb) ? rules_.tiles() : rules_.corporations))
        return {fmt::format("number {}", move), "?", "makes no known move"};
    const std::string name = takes_tile(verb) ? rules_.tile_name(target) : kFirmNames[target];
    const std::string text = kVerbNames[static_cast<int>(verb)] + " " + lower_case(name);
    switch (verb) {
        case Verb::Draw: return {text, "draws " + name, "draws " + name};
        case Verb::Place: return {text, name, "places " + name};
        case Verb::Discard: return {text, "Discard " + name, "discards " + name};
        case Verb::Found: return {text, "Found " + name, "founds " + name};
        case Verb::Cash:
            return {text, "Cash " + name, "chooses to sell all its " + name + " shares"};
        case Verb::Trade:
            return {text, "Trade " + name, "chooses to trade its " + name + " shares"};
        case Verb::Buy: return {text, "Buy " + name, "buys a share of " + name};
        default: return {text, "Sell " + name, "sells a share of " + name};
    }
}

MoveWords ShareWars::veiled_words(const State& before) {
    return {"draw ?", "draws ?", "draws a tile for " + seat_name(before.market.mover)};
}

std::string ShareWars::summary(std::span<const Move> run) const {
    Names tiles;
    for (const Move move : run) tiles.push_back(rules_.tile_name(target_of(move)));
    return tiles.size() > 3 ? counted(tiles.size(), "tile") : join(tiles, " ");
}

Move ShareWars::parse_move(std::string_view text) const {
    const Names parts = split(text);
    if (parts.empty()) throw InputError("a move is empty; one is written like 'place c7'");
    const auto verb = static_cast<Verb>(find_name("kind of move", parts[0], kVerbNames));
    if (parts.size() != (verb < Verb::Done ? 2 : 1))
        throw InputError(in_quotes(text) +
                         " is no move; they are written like 'place c7', 'buy anchor' or 'done'");
    if (verb >= Verb::Done) return make_move(verb);
    return make_move(verb,
                     takes_tile(verb) ? rules_.find_tile(parts[1]) : rules_.find_firm(parts[1]));
}

std::string ShareWars::effect_words(const Market& market, int tile) const {
    const Effect effect = effect_of(rules_, market, tile);
    const Merger& touched = effect.touched;
    Names sellers;
    for (int place = 1; place < touched.firms; ++place)
        sellers.push_back(kFirmNames[touched.ranking[place]]);
    switch (effect.kind) {
        case Effect::Kind::Lone: return "stands alone";
        case Effect::Kind::Found: return "founds a corporation";
        case Effect::Kind::Grow: return "grows " + kFirmNames[touched.buyer()];
        case Effect::Kind::Merge:
            return kFirmNames[touched.buyer()] + " buys " + join(sellers, " and ");
        case Effect::Kind::JoinsSafe: return "would join two safe corporations";
        default: return "no corporation is left to found";
    }
}

std::string ShareWars::yield_words(const Market& market, Question question, Choice choice) const {
    const int firm = market.merger.ranking[question.place];
    const Yield yield = yield_of(rules_, market, firm, market.purses[question.seat].shares[firm],
                                 choice, buyers_shares_for(rules_, market, question));
    if (yield.shares == 0) return money(yield.cash);
    return counted(yield.shares, kFirmNames[market.merger.buyer()] + " share") +
           (yield.cash > 0 ? " and " + money(yield.cash) : "");
}

std::string ShareWars::describe(const View& view) const {
    const Market& market = view.market;
    std::string text = grid_text(rules_, market) +
                       fmt::format("\n{:<8}{:>6}{:>7}{:>5}", "", "Tiles", "Price", "Left");
    for (Seat seat = 0; seat < seats(); ++seat) text += fmt::format("{:>9}", seat_name(seat));
    for (int firm = 0; firm < rules_.corporations; ++firm) {
        if (market.firms[firm].size == 0) continue;
        text +=
            fmt::format("\n{:<8}{:>6}{:>7}{:>5}", kFirmNames[firm], market.firms[firm].size,
                        money(price_of(rules_, market, firm)), shares_left(rules_, market, firm));
        for (Seat seat = 0; seat < seats(); ++seat)
            text += fmt::format("{:>9}", market.purses[seat].shares[firm]);
    }
    text += fmt::format("\n{:<26}", "Cash");
    for (Seat seat = 0; seat < seats(); ++seat)
        text += fmt::format("{:>9}", money(market.purses[seat].cash));
    text += fmt::format("\n{:<26}", "Worth");
    for (Seat seat = 0; seat < seats(); ++seat)
        text += fmt::format("{:>9}", money(worths(rules_, market)[seat]));
    if (market.phase == Phase::Over) {
        const Seat winner = richest(rules_, market);
        return text + (winner >= 0 ? "\n" + seat_name(winner) + " is the richest, and wins.\n"
                                   : "\nThe richest are level.\n");
    }
    for (Seat seat = 0; seat < seats(); ++seat) {
        Names tiles;
        for (const int tile : view.hand(seat))
            tiles.push_back(rules_.tile_name(tile) + " (" + effect_words(market, tile) + ")");
        if (!tiles.empty()) text += "\n" + seat_name(seat) + " holds " + join(tiles);
    }
    return text + '\n';
}

std::string ShareWars::question(const View& view) const {
    const Market& market = view.market;
    if (market.phase == Phase::Placing) return "Play a tile, by its name";
    if (market.phase == Phase::Merging) {
        const Question asked = next_question(rules_, market);
        return fmt::format(
            "{} buys {}: 'cash' for {}, or 'trade' for {}", kFirmNames[market.merger.buyer()],
            kFirmNames[market.merger.ranking[asked.place]],
            yield_words(market, asked, Choice::Sell), yield_words(market, asked, Choice::Trade));
    }
    if (market.phase == Phase::Trading) {
        return fmt::format("'buy NAME' or 'sell NAME' ({} left), or 'done'{}",
                           counted(rules_.deals - market.deals_made, "deal"),
                           may_declare_end(rules_, market) ? "; 'end' ends the game" : "");
    }
    Names free;
    for (int firm = 0; firm < rules_.corporations; ++firm) {
        if (market.firms[firm].size == 0) free.push_back(kFirmNames[firm]);
    }
    return "Found a corporation: " + join(free);
}

std::vector<Move> ShareWars::parse_answer(const View& view, std::string_view text) const {
    const Market& market = view.market;
    if (split(text).size() != 1 || market.phase == Phase::Trading) return {parse_move(text)};
    if (market.phase == Phase::Founding) return {make_move(Verb::Found, rules_.find_firm(text))};
    if (market.phase == Phase::Merging) {
        const Verb verb =
            find_name("answer", text, Names{"cash", "trade"}) == 0 ? Verb::Cash : Verb::Trade;
        return {make_move(verb, firm_in_question(rules_, market))};
    }
    return {move_for_tile(market, rules_.find_tile(text))};
}

void ShareWars::write_details(const State& state, std::span<const PlayedMove> /*played*/,
                              Json& details) const {
    const Market& market = state.market;
    Json firms = Json::array();
    for (int firm = 0; firm < rules_.corporations; ++firm) {
        Integers held;
        for (Seat seat = 0; seat < seats(); ++seat)
            held.push_back(market.purses[seat].shares[firm]);
        firms.push_back({{"name", lower_case(kFirmNames[firm])},
                         {"tiles", market.firms[firm].size},
                         {"price", price_of(rules_, market, firm)},
                         {"shares", held}});
    }
    Integers cash;
    for (Seat seat = 0; seat < seats(); ++seat) cash.push_back(market.purses[seat].cash);
    details = {{"turns", std::max(turn(state), 0)},
               {"declared", market.declared},
               {"mergers", market.mergers},
               {"cash", cash},
               {"corporations", firms}};
}

}  // namespace borough::shares
