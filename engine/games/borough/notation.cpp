// Moves as text, and the game as a person at a terminal sees it.

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/pasted.h"
#include "engine/core/text.h"
#include "engine/games/borough/game.h"
#include "engine/games/borough/wording.h"

namespace borough::battle {
namespace {

const Names kVerbs{"place", "base", "reinforce", "scout", "march", "turns"};

std::string army_cell(const View& view, Seat seat, int borough) {
    const Side& side = view.side(seat);
    std::string cell = std::to_string(side.army(borough));
    if (seat != view.seat && view.hidden_soldiers() > 0) {
        const int least = view.least_hidden(borough);
        cell = std::to_string(side.army(borough) + least);
        if (view.most_hidden(borough) > least) cell += " + ?";
    }
    return side.base == borough ? cell + " base" : cell;
}

}  // namespace

std::string BoroughBattle::phase_name(int phase) {
    return Names{"placement", "bases", "roll", "building", "battle"}.at(phase);
}

MoveWords BoroughBattle::words(Move move) const {
    const int target = target_of(move);
    const Verb verb = verb_of(move);
    if (move >= 0 && verb == Verb::Turns) {
        return {fmt::format("turns {}", target), counted(target, "turn"),
                fmt::format("rolls a turn count of {}", target)};
    }
    if (move < 0 || verb > Verb::Turns || std::max(target, destination_of(move)) >= rules_.count) {
        return {fmt::format("number {}", move), "?", "makes no known move"};
    }
    const std::string text = kVerbs[static_cast<int>(verb)] + " " + rules_.keys[target];
    const std::string brief = rules_.short_name(target);
    const std::string& name = rules_.boroughs[target];
    switch (verb) {
        case Verb::Place: return {text, brief, "places a soldier in " + name};
        case Verb::Base: return {text, "Base " + brief, "takes " + name + " as its base"};
        case Verb::Reinforce: return {text, brief, "reinforces " + name};
        case Verb::Scout: return {text, "Scout " + brief, "scouts " + name};
        default: break;
    }
    const int to = destination_of(move);
    const int soldiers = soldiers_of(move);
    return {fmt::format("{} {} {}", text, rules_.keys[to], soldiers),
            fmt::format("{} {} › {}", soldiers, brief, rules_.short_name(to)),
            fmt::format("marches {} from {} to {}", counted(soldiers, "soldier"), name,
                        rules_.boroughs[to])};
}

MoveWords BoroughBattle::veiled_words(const State& before) const {
    if (before.phase == Phase::Placement) return {"place ?", "?", "places a soldier in secret"};
    if (before.phase == Phase::Bases) return {"base ?", "Base ?", "picks its base in secret"};
    if (before.phase == Phase::Roll)
        return {"turns ?", "? turns", "rolls the turn count in secret"};
    if (rules_.reinforcements == Reinforcements::Hidden) {
        return {"reinforce ?", "?", "reinforces in secret"};
    }
    return {"?", "?", "chooses its move"};
}

std::string BoroughBattle::summary(std::span<const Move> run) const {
    if (verb_of(run.front()) != Verb::Place) return words(run.front()).brief;
    Names counts;
    for (int borough = 0; borough < rules_.count; ++borough) {
        counts.push_back(std::to_string(std::ranges::count(run, make_move(Verb::Place, borough))));
    }
    return join(counts, "-");
}

Move BoroughBattle::parse_move(std::string_view text) const {
    const Names parts = split(text);
    if (parts.empty()) throw InputError("a move is empty; one is written like 'reinforce leaf'");
    const auto verb = static_cast<Verb>(find_name("kind of move", parts[0], kVerbs));
    if (verb == Verb::March) {
        if (parts.size() != 4) {
            throw InputError(fmt::format("{} is no march; one is written like 'march {} {} 3'",
                                         in_quotes(text), rules_.short_keys[0],
                                         rules_.short_keys[1]));
        }
        const int from = rules_.find_borough(parts[1]);
        const int to = rules_.find_borough(parts[2]);
        const auto soldiers = parse_integer("the soldiers of a march", parts[3], 1, kMaxMarch);
        return make_move(verb, from, to, static_cast<int>(soldiers));
    }
    const std::string rest = join(std::span(parts).subspan(1), " ");
    if (verb != Verb::Turns) return make_move(verb, rules_.find_borough(rest));
    return make_move(verb, static_cast<int>(parse_integer("the turn count", rest, 0, kMaxTurns)));
}

std::vector<Move> BoroughBattle::opening_moves(std::span<const std::int64_t> opening,
                                               int soldiers) const {
    if (std::ssize(opening) != rules_.count) {
        throw InputError(
            fmt::format("an opening needs one number for each of the {} boroughs, not {}",
                        rules_.count, opening.size()));
    }
    const auto refuse_count = [&](int borough, const std::string& why) {
        throw InputError(fmt::format("an opening cannot put {} soldiers in {}: {}",
                                     opening[borough], rules_.boroughs[borough], why));
    };
    for (int borough = 0; borough < rules_.count; ++borough) {
        if (opening[borough] < 0) refuse_count(borough, "the number is negative");
    }
    std::vector<Move> moves;
    for (int borough = 0; borough < rules_.count; ++borough) {
        if (opening[borough] > soldiers) refuse_count(borough, fmt::format("it has {}", soldiers));
        moves.insert(moves.end(), opening[borough], make_move(Verb::Place, borough));
    }
    if (std::ssize(moves) != soldiers) {
        throw InputError(fmt::format("an opening must place exactly {}, not {}",
                                     counted(soldiers, "soldier"), moves.size()));
    }
    return moves;
}

std::vector<Move> BoroughBattle::parse_answer(const View& view, std::string_view text) const {
    const Names parts = typed_items(text, " ,;[]");
    const Verb verb = plain_verb(view.phase);
    // A borough may be called anything, so its name outranks every other reading.
    try {
        return {make_move(verb, rules_.find_borough(text))};
    } catch (const InputError&) {
        const bool numeric = !parts.empty() && parts[0].find_first_of("+-0123456789") == 0;
        const bool has_verb = parts.size() > 1 && nearest_name(parts[0], kVerbs);
        if (has_verb) return {parse_move(text)};
        if (!numeric) throw;
    }
    if (verb != Verb::Place) {
        const auto number = parse_integer("a borough's number", text, 1, rules_.count);
        return {make_move(verb, static_cast<int>(number) - 1)};
    }
    Integers opening;
    for (const std::string& part : parts) {
        const std::optional<std::int64_t> number = to_integer(part);
        if (!number) throw InputError(in_quotes(part) + " is not a whole number of soldiers");
        opening.push_back(*number);
    }
    return opening_moves(opening, rules_.opening_size[view.seat] - view.own.placed);
}

std::string BoroughBattle::question(const View& view) const {
    if (view.phase == Phase::Placement) {
        const int left = rules_.opening_size[view.seat] - view.own.placed;
        Names example;
        for (int borough = 0; borough < rules_.count; ++borough) {
            example.push_back(std::to_string((left + rules_.count - 1 - borough) / rules_.count));
        }
        return fmt::format("Spread {} over the boroughs, like '{}'", counted(left, "soldier"),
                           join(example, " "));
    }
    if (view.phase == Phase::Bases) return "Pick your base, by name or number";
    std::string text =
        fmt::format("Turn {}: reinforce a borough, by name or number", view.turn + 1);
    if (view.own.scouts_left > 0) {
        text +=
            fmt::format(", or 'scout {}' ({} left)", rules_.short_keys[0], view.own.scouts_left);
    }
    if (view.own.marches_left > 0) {
        text += fmt::format(", or 'march {} {} 3' ({} left)", rules_.short_keys[0],
                            rules_.short_keys[1], view.own.marches_left);
    }
    return text;
}

std::string BoroughBattle::describe(const View& view) const {
    std::size_t width = 0;
    for (const std::string& name : rules_.boroughs) width = std::max(width, text_width(name));
    const Side& first = view.side(kFirst);
    const Side& second = view.side(kSecond);
    const bool over = view.phase == Phase::Battle;
    std::string text =
        over ? fmt::format("Final battle, after {}\n", counted(view.turn, "turn")) : "";
    text += fmt::format("    {:{}}  {:<11} Second\n", "", width, "First");
    for (int borough = 0; borough < rules_.count; ++borough) {
        text +=
            fmt::format("{:>2}  {}{:{}}  {:<11} {:<{}}{}\n", borough + 1, rules_.boroughs[borough],
                        "", width - text_width(rules_.boroughs[borough]),
                        army_cell(view, kFirst, borough), army_cell(view, kSecond, borough),
                        over ? 11 : 1, over ? clash_story(rules_, borough, first, second) : "");
    }
    if (over) {
        const Battle battle = fight(rules_, first, second);
        if (rules_.scores->has_total()) text += total_words(rules_, first, second) + '\n';
        return text + fmt::format("First {}, Second {}. {}.\n", battle.points[kFirst],
                                  battle.points[kSecond], verdict(rules_, battle));
    }
    if (!view.turns_hidden && view.turns != kNoTurns) {
        text += fmt::format("{} left.\n", counted(view.turns - view.turn, "turn"));
    }
    return text;
}

}  // namespace borough::battle
