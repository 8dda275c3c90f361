// Moves as words, and the game at a terminal.

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "engine/core/error.h"
#include "engine/games/liberatia/game.h"
#include "engine/games/liberatia/words.h"

namespace borough::liberatia {
namespace {

const Names kVerbNames{"try", "bonus", "plan", "idle", "success", "failure"};

std::string describe_overlords(const Liberatia& game, const Country& country) {
    std::string text;
    for (int index = 0; index < game.overlords(); ++index) {
        const Overlord& overlord = game.content().overlords[index];
        text += !country.stands(index)
                    ? fmt::format("  {}: deposed\n", overlord.name)
                    : fmt::format("  {}: guard {}, {} of {}\n", overlord.name,
                                  game.guard(country, index), country.clues[index],
                                  counted(overlord.dossier.size(), "clue"));
    }
    return text;
}

std::string describe_choices(const Liberatia& game, const View& view) {
    std::string text;
    int number = 0;
    for (const Move move : game.moves_in(view)) {
        const Action& action = game.content().actions[item_of(move)];
        const Chance chance = game.chance(view.country, action, target_of(move));
        const std::string price = price_words(game, action);
        text += fmt::format("{:>3}. {:<22} {:>2}% ({}). {}.{}\n", ++number, game.words(move).text,
                            chance.total(), sum_words(chance, Side::Rebels),
                            promise_words(game, view.country, action, target_of(move)),
                            price.empty() ? "" : " " + price + ".");
    }
    return text;
}

}  // namespace

MoveWords Liberatia::words(Move move) const {
    const int item = item_of(move);
    const int target = target_of(move);
    if (move == make_move(Verb::Success)) return {"success", "Success", "rolls a success"};
    if (move == make_move(Verb::Failure)) return {"failure", "Failure", "rolls a failure"};
    if (move == make_move(Verb::Idle)) return {"idle", "No plan", "leaves the regime with no plan"};
    if (move == make_move(Verb::Bonus, item) && item < kKinds) {
        const std::string& kind = kKindNames[item];
        return {"bonus " + kind, "Bonus: " + kind, "gives the bonus to " + kind};
    }
    if (move == make_move(Verb::Plan, item) && item < content_->answer_ids.size()) {
        const std::string& name = content_->answers[item].name;
        return {"plan " + content_->answer_ids[item], name, "draws the regime's plan: " + name};
    }
    if (move != make_move(Verb::Act, item, target) || item >= content_->action_ids.size() ||
        target >= overlords())
        return {fmt::format("move {}", move), "?", "makes an unknown move"};
    const std::string text = "try " + content_->action_ids[item];
    const std::string& name = content_->actions[item].name;
    if (target == kNone) return {text, name, "tries “" + name + "”"};
    const std::string& overlord = content_->overlords[target].name;
    return {text + " " + content_->overlord_ids[target], name + ": " + overlord,
            "tries “" + name + "” on " + overlord};
}

Move Liberatia::parse_move(std::string_view text) const {
    const Names parts = split(text);
    if (parts.empty()) throw InputError("a move is written like 'try ACTION'");
    const auto verb = static_cast<Verb>(find_name("move", parts[0], kVerbNames));
    const auto expect = [&](std::size_t count, const char* form) {
        if (parts.size() != count)
            throw InputError(fmt::format("{} must be written '{}{}'", in_quotes(text),
                                         kVerbNames[static_cast<int>(verb)], form));
    };
    if (verb == Verb::Bonus) {
        expect(2, " KIND");
        return make_move(verb, static_cast<int>(find_name("kind", parts[1], kKindNames)));
    }
    if (verb == Verb::Plan) {
        expect(2, " ANSWER");
        return make_move(verb, content_->answer_ids.parse(parts[1]));
    }
    if (verb != Verb::Act) {
        expect(1, "");
        return make_move(verb);
    }
    const int action = parts.size() > 1 ? content_->action_ids.parse(parts[1]) : kNone;
    if (action == kNone || !content_->actions[action].has_target()) {
        expect(2, " ACTION");
        return make_move(verb, action);
    }
    expect(3, " ACTION OVERLORD");
    return make_move(verb, action, content_->overlord_ids.parse(parts[2]));
}

std::string Liberatia::describe(const View& view) const {
    const Country& country = view.country;
    const Annals& annals = view.annals;
    std::string text = annals.reports == 0 ? content_->story.opening + "\n" : "";
    for (int number = std::max(0, annals.reports - 2); number < annals.reports; ++number) {
        const Report& report = annals.report(number);
        text += fmt::format("{} ({}: {})\n", headline(*this, report), action_of(*this, report).name,
                            result_words(*this, report));
    }
    text += fmt::format("\nRound {} of {}. Followers {}, undecided {}, loyalists {}, gone {}",
                        country[kRound], rules_.rounds, country[kFollowers], country[kUndecided],
                        country[kLoyalists], country[kGone]);
    for (const Ledger::Account& account : content_->ledger.accounts()) {
        if (!content_->is_declared(account.type)) continue;
        if (!is_flag(account.type)) {
            text += fmt::format(", {} {}", account.name, country[account.type]);
        } else if (country[account.type] != 0) {
            text += ", " + account.name;
        }
    }
    text += ".\n" + describe_overlords(*this, country);
    if (country.phase == Phase::Over)
        return fmt::format("{}{} Score {}.\n", text, ending_words(*this, country.ending),
                           score(country));
    if (country.phase != Phase::Bonus)
        text += fmt::format("Bonus: {} +{}.\n", name_of(country.bonus), rules_.bonus);
    if (country.plan != kNone) {
        const Action& plan = content_->answers[country.plan];
        const Chance odds = chance(country, plan);
        text += fmt::format("The regime plans: {}, {}% ({}). {}.\n", plan.name, odds.total(),
                            sum_words(odds, Side::Regime), promise_words(*this, country, plan));
    }
    return text + describe_choices(*this, view);
}

std::string Liberatia::question(const View& /*view*/) {
    return "Choose an action, by its number or its words";
}

void Liberatia::write_details(const State& state, std::span<const PlayedMove> /*played*/,
                              Json& details) const {
    const Country& country = state.country;
    Names deposed;
    for (int overlord = 0; overlord < overlords(); ++overlord) {
        if (!country.stands(overlord)) deposed.push_back(content_->overlord_ids[overlord]);
    }
    details = {{"turns", country.turns},           {"deposed", deposed},
               {"followers", country[kFollowers]}, {"undecided", country[kUndecided]},
               {"loyalists", country[kLoyalists]}, {"gone", country[kGone]}};
    if (country.phase == Phase::Over)
        details["ending"] = kEndingNames[static_cast<int>(country.ending)];
}

}  // namespace borough::liberatia
