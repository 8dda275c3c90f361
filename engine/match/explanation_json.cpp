#include "engine/match/explanation_json.h"

#include <nlohmann/json.hpp>

#include <cmath>

#include "engine/core/text.h"

namespace borough {
namespace {

const Names kUnits{"score", "points", "chance"};
constexpr int kLargest = 1'000'000'000;

double rounded(double number) {
    return std::abs(number) < kLargest ? std::round(number * 1e5) / 1e5 : number;
}

Json candidates_json(const AnyGame& game, const std::vector<Candidate>& candidates, bool replies) {
    Json list = Json::array();
    for (const Candidate& candidate : candidates) {
        Json item{{"move", game.words(candidate.move).text}, {"value", rounded(candidate.value)}};
        if (replies) item["seat"] = candidate.seat;
        if (candidate.visits > 0) item["visits"] = candidate.visits;
        if (!candidate.replies.empty())
            item["replies"] = candidates_json(game, candidate.replies, true);
        list.push_back(std::move(item));
    }
    return list;
}

std::vector<Candidate> read_candidates(const AnyGame& game, const Json* list, Seat seat) {
    std::vector<Candidate> candidates;
    if (list == nullptr) return candidates;
    for (const Json& item : as_array(*list, "candidates")) {
        Candidate candidate{game.parse_move(as_text(member(item, "move"), "move")),
                            as_number(member(item, "value"), "value"), seat};
        if (const Json* mover = optional_member(item, "seat")) {
            candidate.seat =
                static_cast<Seat>(as_integer(*mover, "seat", kChance, game.seats() - 1));
        }
        if (const Json* visits = optional_member(item, "visits")) {
            candidate.visits = static_cast<int>(as_integer(*visits, "visits", 0, kLargest));
        }
        candidate.replies = read_candidates(game, optional_member(item, "replies"), seat);
        candidates.push_back(std::move(candidate));
    }
    return candidates;
}

}  // namespace

Json explanation_json(const AnyGame& game, const Explanation& why) {
    Json json = Json::object();
    if (!why.note.empty()) json["note"] = why.note;
    if (!why.output.empty()) json["output"] = why.output;
    if (!why.candidates.empty()) {
        json["unit"] = kUnits[static_cast<int>(why.unit)];
        json["candidates"] = candidates_json(game, why.candidates, false);
    }
    for (const Belief& belief : why.beliefs) {
        Json chances = Json::array();
        for (const double chance : belief.chances) chances.push_back(rounded(chance));
        json["beliefs"].push_back(
            {{"field", belief.field}, {"lowest", belief.lowest}, {"chances", chances}});
    }
    return json;
}

Explanation read_explanation(const AnyGame& game, const Json& json, Seat seat) {
    Explanation why;
    if (const Json* note = optional_member(json, "note")) why.note = as_text(*note, "note");
    if (const Json* output = optional_member(json, "output"))
        why.output = as_text(*output, "output");
    if (const Json* unit = optional_member(json, "unit")) {
        why.unit =
            static_cast<Explanation::Unit>(find_name("unit", as_text(*unit, "unit"), kUnits));
    }
    why.candidates = read_candidates(game, optional_member(json, "candidates"), seat);
    const Json* beliefs = optional_member(json, "beliefs");
    if (beliefs == nullptr) return why;
    for (const Json& item : as_array(*beliefs, "beliefs")) {
        Belief belief{
            as_text(member(item, "field"), "field"),
            static_cast<int>(as_integer(member(item, "lowest"), "lowest", -kLargest, kLargest)),
            {}};
        for (const Json& chance : as_array(member(item, "chances"), "chances")) {
            belief.chances.push_back(as_number(chance, "a chance"));
        }
        why.beliefs.push_back(std::move(belief));
    }
    return why;
}

}  // namespace borough
