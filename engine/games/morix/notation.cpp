// Moves as words, and the game at a terminal.

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "engine/core/error.h"
#include "engine/games/morix/words.h"

namespace borough::morix {
namespace {

const Names kVerbNames{"end",    "move",  "build", "tune",    "claim",
                       "choose", "quiet", "event", "success", "failure"};
/// What follows each verb.
const Names kVerbForms{"", " JOB JOB", " BUILDING", " BAND", " ENDING", " EVENT CHOICE",
                       "", " EVENT",   "",          ""};

}  // namespace

MoveWords Morix::words(Move move) const {
    if (!is_move(move)) return {fmt::format("move {}", move), "?", "makes no known move"};
    const int target = target_of(move);
    const std::string& verb = kVerbNames[static_cast<int>(verb_of(move))];
    const auto about = [&](const Item& item, const char* deed) {
        return MoveWords{verb + " " + item.id, item.name, deed + item.name};
    };
    switch (verb_of(move)) {
        case Verb::End: return {verb, "End turn", "ends the turn"};
        case Verb::Shift: {
            const std::string& from = kJobIds[target];
            const std::string& to = kJobIds[detail_of(move)];
            return {fmt::format("move {} {}", from, to), capitalised(from) + " to " + to,
                    fmt::format("moves a colonist from {} to {}", from, to)};
        }
        case Verb::Build: return about(content().buildings[target], "builds the ");
        case Verb::Tune: return about(content().bands[target], "tunes the radio to ");
        case Verb::Claim: return about(content().endings[target], "claims the ending ");
        case Verb::Arrive: return about(content().events[target], "brings the event ");
        case Verb::Choose: {
            const Event& event = content().events[target];
            const Choice& choice = event.choices[detail_of(move)];
            return {fmt::format("choose {} {}", event.id, choice.id), choice.name,
                    "chooses " + choice.name};
        }
        case Verb::Quiet: return {verb, "Quiet", "brings no event"};
        case Verb::Success: return {verb, "Success", "rolls a success"};
        default: return {verb, "Failure", "rolls a failure"};
    }
}

Move Morix::parse_move(std::string_view text) const {
    const Names parts = split(text);
    const std::size_t number = find_name("move", parts.empty() ? "" : parts[0], kVerbNames);
    if (parts.size() != 1 + split(kVerbForms[number]).size())
        throw InputError(fmt::format("write it as '{}{}'", kVerbNames[number], kVerbForms[number]));
    const auto job = [&](int at) { return static_cast<int>(find_name("job", parts[at], kJobIds)); };
    const auto verb = static_cast<Verb>(number);
    switch (verb) {
        case Verb::Shift: {
            const int from = job(1);
            return make_move(verb, from, job(2));
        }
        case Verb::Build: return make_move(verb, content().building_ids.parse(parts[1]));
        case Verb::Tune: return make_move(verb, content().band_ids.parse(parts[1]));
        case Verb::Claim: return make_move(verb, content().ending_ids.parse(parts[1]));
        case Verb::Arrive: return make_move(verb, content().event_ids.parse(parts[1]));
        case Verb::Choose: {
            const int event = content().event_ids.parse(parts[1]);
            return make_move(verb, event, content().events[event].choice_ids.parse(parts[2]));
        }
        default: return make_move(verb);
    }
}

std::string Morix::describe(const View& view) const {
    const Colony& colony = view.colony;
    const Harvest next = harvest(colony);
    Names stocks;
    for (Quantity type = 0; type <= kReputation; ++type) {
        const int change = next.colony[type] - colony[type];
        stocks.push_back(fmt::format("{} {}{}", colony[type], content().ledger[type].name,
                                     change == 0 ? "" : fmt::format(" ({:+})", change)));
    }
    Names crews;
    for (int job = 0; job < kJobs; ++job)
        crews.push_back(fmt::format("{} {}", kJobIds[job], colony.crews[job]));
    Names built;
    for (const Building& building : content().buildings) {
        if (colony.has(building.flag)) built.push_back(building.name);
    }
    std::string text = fmt::format(
        "Turn {} of {}. {}, {}; {}. Score {}.\n{}\nCrews: {}. Defence {}.\nBuilt: {}\n",
        std::min(view.turn() + 1, rules_.turns), rules_.turns, content().ranks[colony.rank].name,
        repute_of(content(), colony).name, content().stages[colony.stage].name, score(view).total(),
        join(stocks), join(crews), colony[kDefence], built.empty() ? "nothing" : join(built));
    const Item* told = nullptr;
    if (view.phase == Phase::Event) told = &content().events[view.event];
    if (view.phase == Phase::Over) told = &content().endings[view.ending];
    if (told != nullptr) text += told->name + ": " + spoken(content(), colony, told->text) + "\n";
    return text + content().adviser + ": " + adviser_remark(*this, view).text + "\n";
}

std::string Morix::question(const View& view) const {
    const MoveList moves = moves_in(view);
    std::string text;
    for (int at = 0; at < moves.size(); ++at) {
        const Move move = moves[at];
        if (verb_of(move) == Verb::Shift) continue;
        text += fmt::format("{}. {}", at + 1, words(move).text);
        if (verb_of(move) == Verb::Choose) {
            const Choice& choice = content().events[view.event].choices[detail_of(move)];
            text += fmt::format(": {} ({})", choice.name, choice_words(*this, view.colony, choice));
        } else if (verb_of(move) == Verb::Build) {
            const Building& building = content().buildings[target_of(move)];
            text += fmt::format(": {} for {}", effects_words(content(), building.effects),
                                cost_words(content(), building.cost));
        }
        text += '\n';
    }
    if (view.phase != Phase::Orders) return text + "Answer with a number";
    return text + fmt::format("A number, or 'move JOB JOB' ({} left)",
                              counted(rules_.orders - view.orders_given, "order"));
}

void Morix::write_details(const State& state, std::span<const PlayedMove> /*played*/,
                          Json& details) const {
    Names built;
    for (const Building& building : content().buildings) {
        if (state.colony.has(building.flag)) built.push_back(building.id);
    }
    details = Json::object();
    details["turns"] = state.turn();
    details["ending"] = state.ending == kNone ? Json() : Json(content().endings[state.ending].id);
    details["rank"] = content().ranks[state.colony.rank].id;
    details["credits"] = state.colony[kCredits];
    details["colonists"] = state.colony[kColonists];
    details["built"] = built;
}

}  // namespace borough::morix
