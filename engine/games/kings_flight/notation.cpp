// Moves as words, and the game at a terminal.

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/games/kings_flight/game.h"

namespace borough::flight {
namespace {

const Names kVerbNames{"march",    "builder", "miner", "ranger",    "rest",   "flood",  "rockfall",
                       "wildfire", "wolves",  "wait",  "mountains", "rivers", "forests"};

Place parse_place(std::string_view text) {
    const std::string name = lower_case(text);
    const std::optional<std::int64_t> row = to_integer(name.substr(1));
    if (name[0] < 'a' || name[0] > 'z' || !row || *row < 1 || *row > kMostRows)
        throw InputError(in_quotes(text) + " is no tile: give a column and a row, like c4");
    return place_at(name[0] - 'a', static_cast<int>(*row) - 1);
}

char symbol(const Rules& rules, const State& state, Place place) {
    const Tile& tile = state.map[place];
    if (place == state.king) return 'K';
    if (place == rules.haven()) return 'H';
    if (tile.disaster != Disaster::None) return "FRXW"[index_of(tile.disaster)];
    return ".t^~=:,$?"[static_cast<int>(tile.land)];
}

}  // namespace

std::string place_name(Place place) {
    return fmt::format("{:c}{}", 'a' + column_of(place), row_of(place) + 1);
}

const char* name_of(Land land) {
    return std::array{"meadow", "forest", "mountain", "river", "bridge",
                      "pass",   "ashes",  "chest",    "fog"}[static_cast<int>(land)];
}

const char* name_of(Disaster disaster) {
    return std::array{"none", "flood", "rockfall", "wildfire",
                      "wolves"}[static_cast<int>(disaster)];
}

const char* name_of(Unit unit) {
    return std::array{"none", "builder", "miner", "ranger"}[static_cast<int>(unit)];
}

std::string tile_words(const Tile& tile) {
    if (tile.disaster == Disaster::None) return name_of(tile.land);
    const std::string lasts = tile.lasts > 0 ? " (" + counted(tile.lasts, "turn") + ")" : "";
    return fmt::format("{}{} on {}", name_of(tile.disaster), lasts, name_of(tile.land));
}

std::string verdict(const Rules& rules, const State& state) {
    if (state.ending == Ending::Haven) {
        const int spare = rules.nightfall - state.turn;
        return "The king reached the haven " +
               (spare == 0 ? "in the last light."
                           : "with " + counted(spare, "turn") + " to spare.");
    }
    return fmt::format("{} {} from the haven.",
                       state.ending == Ending::Slain ? "The king fell" : "Night fell with the king",
                       counted(steps_between(state.king, rules.haven()), "step"));
}

MoveWords KingsFlight::words(Move move) {
    if (!is_move(move)) return {"?", "?", "makes no move"};
    const Verb verb = verb_of(move);
    const std::string& name = kVerbNames[static_cast<int>(verb)];
    if (verb == Verb::Rest) return {name, "Rest", "rests"};
    if (verb == Verb::Wait) return {name, "Wait", "waits and gathers power"};
    if (!has_place(verb)) {
        const int layout = place_of(move) + 1;
        return {fmt::format("{} {}", name, layout), fmt::format("Layout {}", layout),
                fmt::format("lays the {} out in layout {}", name, layout)};
    }
    const std::string place = place_name(place_of(move));
    const std::string text = name + " " + place;
    if (verb == Verb::March) return {text, "To " + place, "marches to " + place};
    return {text, capitalised(text),
            fmt::format("summons {}{} at {}", verb == Verb::Wolves ? "" : "a ", name, place)};
}

MoveWords KingsFlight::veiled_words(const State& before) {
    if (before.mapped()) return {"?", "Unseen", "does nothing that the king can see"};
    const std::string layer = phase_name(static_cast<int>(before.phase));
    return {layer + " ?", "In the fog", "lays the " + layer + " out in the fog"};
}

Move KingsFlight::parse_move(std::string_view text) {
    const Names parts = split(text);
    if (parts.empty()) throw InputError("a move is needed, like 'march c6'");
    const auto verb = static_cast<Verb>(find_name("move", parts[0], kVerbNames));
    if (verb == Verb::Rest || verb == Verb::Wait) {
        if (parts.size() > 1) throw InputError(in_quotes(parts[0]) + " takes nothing after it");
        return make_move(verb);
    }
    if (parts.size() != 2) {
        throw InputError(in_quotes(parts[0]) + (has_place(verb) ? " takes one tile, like c4"
                                                                : " takes one layout's number"));
    }
    if (has_place(verb)) return make_move(verb, parse_place(parts[1]));
    return make_move(verb,
                     static_cast<int>(parse_integer("the layout", parts[1], 1, kLayouts)) - 1);
}

std::vector<Move> KingsFlight::parse_answer(const View& view, std::string_view text) {
    const std::string_view answer = trimmed(text);
    if (actor(view.known) == kKing && answer.size() > 1 && to_integer(answer.substr(1)))
        return {make_move(Verb::March, parse_place(answer))};
    return {parse_move(answer)};
}

std::string KingsFlight::finding(const State& state, Move move) const {
    if (verb_of(move) != Verb::March && verb_of(move) != Verb::Rest) return "";
    State after = state;
    apply(after, move);
    std::map<std::string, Names> found;
    for (const Place place : rules_.places) {
        const Tile& tile = after.map[place];
        if (tile.seen && !state.map[place].seen && (tile.land != Land::Meadow || !tile.open()))
            found[tile_words(tile)].push_back(place_name(place));
    }
    Names parts;
    for (const auto& [what, places] : found) parts.push_back(what + " at " + join(places, " "));
    return join(parts);
}

std::string KingsFlight::question(const View& view) const {
    if (actor(view.known) == kMonster) {
        return fmt::format(
            "Summon a flood ({}), rockfall ({}), wildfire ({}) or wolves ({}), like 'flood h5', or "
            "'wait'",
            rules_.flood_cost, rules_.rockfall_cost, rules_.wildfire_cost, rules_.wolves_cost);
    }
    std::string text = "March to a tile, like 'c6', or 'rest'";
    if (view.known.phase == Phase::March) return text;
    return text +
           fmt::format(
               "; or first summon a builder ({}), miner ({}) or ranger ({}), like 'miner e6'",
               rules_.builder_cost, rules_.miner_cost, rules_.ranger_cost);
}

std::string KingsFlight::describe(const View& view) const {
    const State& state = view.known;
    std::string text = "  ";
    for (int column = 0; column < rules_.columns; ++column)
        text += fmt::format(" {:c}", 'a' + column);
    Names passing;
    for (const Place place : rules_.places) {
        if (column_of(place) == 0) text += fmt::format("\n{:>2}", row_of(place) + 1);
        text += {' ', symbol(rules_, state, place)};
        if (const int lasts = state.map[place].lasts; lasts > 0)
            passing.push_back(fmt::format("{} {}", place_name(place), lasts));
    }
    text +=
        "\nK king  H haven  t forest  ^ mountain  ~ river  = bridge  : pass  , ashes  $ chest\n"
        "F flood  R rockfall  X wildfire  W wolves  ? fog\n";
    if (!passing.empty()) text += "Turns that disasters last: " + join(passing) + ".\n";
    if (state.phase == Phase::Over) return text + verdict(rules_, state) + "\n";
    return text + fmt::format("Turn {} of {}. King at {}: {}, {} gold. Monster: {} power.\n",
                              state.turn + 1, rules_.nightfall, place_name(state.king),
                              counted(state.hearts, "heart"), state.gold,
                              view.fogged ? "?" : std::to_string(state.power));
}

void KingsFlight::write_details(const State& state, std::span<const PlayedMove> /*played*/,
                                Json& details) {
    details["ending"] = state.ending == Ending::None
                            ? Json()
                            : Json(kEndingNames[static_cast<int>(state.ending) - 1]);
    details["turns"] = state.turn;
    details["king"] = place_name(state.king);
    details["hearts"] = state.hearts;
    for (const Unit unit : kUnits) details["units"][name_of(unit)] = state.summoned[index_of(unit)];
    for (const Disaster disaster : kDisasters)
        details["disasters"][name_of(disaster)] = state.unleashed[index_of(disaster)];
}

}  // namespace borough::flight
