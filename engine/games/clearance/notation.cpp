#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "engine/core/error.h"
#include "engine/games/clearance/game.h"

namespace borough::clearance {

MoveWords Clearance::words(Move move) const {
    if (move == make_move(Verb::Success)) return {"success", "Success", "rolls a success"};
    if (move == make_move(Verb::Failure)) return {"failure", "Failure", "rolls a failure"};
    if (move >= 0 && move < std::ssize(story().choices)) {
        const Choice& choice = story().choices[move];
        return {fmt::format("choose {} {}", story().ids[choice.page], choice.id),
                choice.kind == Choice::Kind::Draw ? "Go on" : name_from_id(choice.id),
                fmt::format("picks ‘{}’", choice.text)};
    }
    const int number = move < kVerbStride ? kNone : move - make_move(Verb::Draw);
    if (number == kNone || number >= std::ssize(story().links) || story().links[number].id.empty())
        return {"nothing", "Nothing", "does nothing"};
    const Link& link = story().links[number];
    return {fmt::format("draw {} {}", story().ids[story().choices[link.choice].page], link.id),
            name_from_id(link.id), "draws " + name_from_id(link.id)};
}

Move Clearance::parse_move(std::string_view text) const {
    const Names parts = split(text);
    const auto verb = static_cast<Verb>(find_name("move", parts.empty() ? "" : parts[0],
                                                  Names{"choose", "draw", "success", "failure"}));
    if (verb >= Verb::Success && parts.size() == 1) return make_move(verb);
    if (verb >= Verb::Success || parts.size() != 3) {
        throw InputError(in_quotes(text) +
                         " is no move: write 'choose NODE CHOICE', 'draw NODE DRAW', 'success' or "
                         "'failure'");
    }
    const Page& page = story().pages[story().ids.parse(parts[1])];
    Names ids;
    std::vector<int> numbers;
    for (const int number : page.choices()) {
        const Choice& choice = story().choices[number];
        if (verb == Verb::Choose) {
            ids.push_back(choice.id);
            numbers.push_back(number);
        } else if (choice.kind == Choice::Kind::Draw) {
            for (const int link : choice.links()) {
                ids.push_back(story().links[link].id);
                numbers.push_back(link);
            }
        }
    }
    const std::string what = verb == Verb::Choose ? "choice" : "draw";
    if (ids.empty())
        throw InputError(fmt::format("the node {} has no {}s", in_quotes(parts[1]), what));
    return make_move(verb, numbers[find_name(what, normal_id(parts[2]), ids)]);
}

std::string Clearance::fate_words(Fate fate) {
    switch (fate) {
        case Fate::Won: return "You win.";
        case Fate::BadEnding: return "The mission has failed.";
        case Fate::NoCredits: return "You have run out of credits.";
        case Fate::NoClones: return "You have run out of clones.";
        case Fate::DeadEnd: return "There is no way on from here.";
        case Fate::Circles: return "You have gone round in circles once too often.";
        case Fate::Open: break;
    }
    return "";
}

std::string Clearance::describe(const View& view) const {
    std::string text;
    if (view.arrived_by != kNone && !story().links[view.arrived_by].result.empty())
        text = story().links[view.arrived_by].result + "\n\n";
    const Page& page = story().pages[view.page];
    Names held{counted(view.holdings.get(kCredits), "credit"),
               counted(view.holdings.get(kClones), "clone")};
    for (const Ledger::Account& flag : story().flags_in(view.holdings)) held.push_back(flag.name);
    text += fmt::format("{}\n{}\n\n{}\n", page.title, page.text, join(held));
    return view.over() ? text + fate_words(view.fate) + "\n" : text;
}

std::string Clearance::question(const View& view) const {
    const MoveList moves = moves_in(view);
    std::string text;
    for (int at = 0; at < moves.size(); ++at) {
        const Choice& choice = story().choices[moves[at]];
        text += fmt::format("{}. {}", at + 1, choice.text);
        for (const Effect effect : story().links[choice.first_link].effects) {
            if (choice.kind != Choice::Kind::Draw && effect.type == kCredits &&
                effect.magnitude < 0)
                text += fmt::format(" ({})", story().ledger.words(effect));
        }
        if (choice.kind == Choice::Kind::Gamble)
            text += fmt::format(" ({}%)", rules_.chance_of(choice));
        text += '\n';
    }
    return text + "Your choice, by its number";
}

void Clearance::write_details(const State& state, std::span<const PlayedMove> /*played*/,
                              Json& details) const {
    details = {{"turns", state.turns},
               {"node", story().ids[state.page]},
               {"credits", state.holdings.get(kCredits)},
               {"clones", state.holdings.get(kClones)},
               {"flags", names_of(story().flags_in(state.holdings), &Ledger::Account::id)}};
}

}  // namespace borough::clearance
