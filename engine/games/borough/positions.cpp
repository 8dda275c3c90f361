// Positions and results as JSON.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/core/error.h"
#include "engine/core/json_fields.h"
#include "engine/core/text.h"
#include "engine/games/borough/game.h"

namespace borough::battle {
namespace {

/// One item a seat. Null if the key is absent or its list is empty.
const Json* per_seat(const Json& position, const char* key) {
    const Json* list = optional_member(position, key);
    if (list == nullptr || as_array(*list, key).empty()) return nullptr;
    if (list->size() != 2) {
        throw InputError(fmt::format("{} must list both seats, not {}", key, list->size()));
    }
    return list;
}

std::vector<Move> read_openings(const BoroughBattle& game, const Json& position) {
    const Json* openings = per_seat(position, "openings");
    if (openings == nullptr) throw InputError("the position has no openings");
    std::vector<Move> moves;
    for (const Seat seat : {kFirst, kSecond}) {
        with_context(fmt::format("{}'s opening", seat_title(seat)), [&] {
            Integers opening;
            for (const Json& soldiers : as_array((*openings)[seat], "it")) {
                opening.push_back(as_integer(soldiers, "each number"));
            }
            const auto placed = game.opening_moves(opening, game.rules().opening_size[seat]);
            moves.insert(moves.end(), placed.begin(), placed.end());
        });
    }
    return moves;
}

void read_bases(const Rules& rules, const Json& position, std::vector<Move>& moves) {
    const Json* bases = per_seat(position, "bases");
    if (bases == nullptr && rules.has_bases) throw InputError("the position has no bases");
    for (const Seat seat : {kFirst, kSecond}) {
        if (bases == nullptr || (!rules.has_bases && (*bases)[seat].is_null())) continue;
        const int base = rules.find_borough(as_text((*bases)[seat], "a base"));
        if (rules.has_bases) moves.push_back(make_move(Verb::Base, base));
    }
}

Move read_reinforcement(const BoroughBattle& game, const std::string& text) {
    try {
        return make_move(Verb::Reinforce, game.rules().find_borough(text));
    } catch (const InputError&) {
        if (split(text).size() < 2) throw;
    }
    return game.parse_move(text);
}

}  // namespace

Position BoroughBattle::read_position(const Json& json) const {
    if (!json.is_object()) throw InputError("a position must be a JSON object");
    if (json.contains("details") && !json.contains("openings")) {
        throw InputError("this is a result, whose position is its \"details\"");
    }
    refuse_misspelt_keys(json, {"openings", "bases", "reinforcements", "turns"});
    Position position{.moves = read_openings(*this, json)};
    read_bases(rules_, json, position.moves);
    position.moves.push_back(make_move(Verb::Turns, rules_.turn_count.lowest()));

    const Json* lists = per_seat(json, "reinforcements");
    if (lists == nullptr) return position;
    const std::size_t firsts = as_array((*lists)[kFirst], "First's reinforcements").size();
    const std::size_t seconds = as_array((*lists)[kSecond], "Second's reinforcements").size();
    if (firsts != seconds && firsts != seconds + 1) {
        throw InputError(fmt::format(
            "the seats take turns, so First cannot have {} reinforcements when Second has {}",
            firsts, seconds));
    }
    if (firsts > kMaxTurns) {
        throw InputError(fmt::format("a position has at most {} turns, not {}", kMaxTurns, firsts));
    }
    for (std::size_t at = 0; at < firsts + seconds; ++at) {
        const std::string text = as_text((*lists)[at % 2][at / 2], "a reinforcement");
        position.moves.push_back(read_reinforcement(*this, text));
    }
    position.turns = static_cast<int>(seconds);
    return position;
}

void BoroughBattle::write_details(const State& state, std::span<const PlayedMove> played,
                                  Json& details) const {
    Json openings = Json::array();
    Json armies = Json::array();
    Json bases = Json::array();
    for (const Side& side : state.sides) {
        openings.push_back(Integers(side.opening.begin(), side.opening.begin() + rules_.count));
        Integers army;
        for (int borough = 0; borough < rules_.count; ++borough) army.push_back(side.army(borough));
        armies.push_back(army);
        if (side.base != kNoBorough) bases.push_back(rules_.keys[side.base]);
    }
    std::array<Names, 2> reinforcements;
    for (const auto [actor, move] : played) {
        const Verb verb = verb_of(move);
        if (verb == Verb::Reinforce)
            reinforcements.at(actor).push_back(rules_.keys[target_of(move)]);
        if (verb == Verb::Scout || verb == Verb::March) {
            reinforcements.at(actor).push_back(words(move).text);
        }
    }
    details = {{"openings", openings}, {"bases", bases},   {"reinforcements", reinforcements},
               {"turns", state.turn},  {"armies", armies}, {"decided_by", nullptr}};
    if (state.phase != Phase::Battle) return;
    const Battle battle = fight(rules_, state.sides[kFirst], state.sides[kSecond]);
    details["decided_by"] = kDecidedByNames[static_cast<int>(battle.decided_by)];
    details["boroughs_won"] = battle.boroughs;
}

}  // namespace borough::battle
