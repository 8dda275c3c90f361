#include "app/boards/liberatia/parts.h"

#include <fmt/format.h>

#include "app/ui/widgets.h"
#include "engine/games/liberatia/words.h"

namespace borough::ui::liberatia_board {
namespace {

/// A figure, with a caption beneath if there is room.
void paint_chip(Box box, const std::string& figure, const std::string& note, Colour colour,
                const std::string& help) {
    tooltip(box, help);
    fill(box, kRaised);
    const bool tall = box.GetHeight() >= px(36);
    box = inset(box, px(tall ? 8 : 4), px(2));
    if (tall)
        paint_text(cut_bottom(box, box.GetHeight() * 0.42F), note,
                   {kDim, {Face::Regular, 13}, Align::Centre});
    paint_text(box, figure, {colour, {Face::Bold, tall ? 17.0F : 13.0F}, Align::Centre});
}

std::string lid_words(const Country& country, int rounds_to_come) {
    if (country.phase == Phase::Over) return country.won() ? "the Lid is off" : "it is over";
    return rounds_to_come == 0 ? "the last one"
                               : fmt::format("the Lid shuts in {}", rounds_to_come + 1);
}

void paint_stock(const Context& context, const Box& box) {
    Names counters;
    Names flags;
    for (const Ledger::Account& account : context.content().ledger.accounts()) {
        if (!context.content().is_declared(account.type)) continue;
        const int held = context.country[account.type];
        if (!is_flag(account.type)) counters.push_back(fmt::format("{} {}", held, account.name));
        if (is_flag(account.type) && held != 0) flags.push_back(account.name);
    }
    const std::string figure = counters.empty() ? "A kettle" : join(counters);
    paint_chip(
        box, figure, flags.empty() ? "in the cellar" : join(flags), kText,
        fmt::format("What you have: {}. A cost is paid whether or not the action succeeds.\n{}",
                    figure, join(flags, "\n")));
}

void paint_plan(const Context& context, Box box) {
    const Country& country = context.country;
    const bool tall = box.GetHeight() >= px(36);
    fill(box, blend(kRaised, kRegimeColour, 0.16F));
    if (country.plan == kNone) {
        const bool coming = country.phase < Phase::Choice;
        const char* const idle = country.phase == Phase::Over
                                     ? "The regime has no more to say"
                                     : "The regime has no answer this round";
        paint_text(box, coming ? "The regime is plotting…" : idle,
                   {kDim, {Face::Regular, tall ? 16.0F : 13.0F}, Align::Centre});
        return;
    }
    const Action& plan = context.content().answers[country.plan];
    const Chance chance = context.game.chance(country, plan);
    const std::string promise = promise_words(context.game, country, plan);
    tooltip(
        box,
        fmt::format(
            "After your action the regime tries “{}”. {}.\n\n{}\n\nYour action changes this first: "
            "any success clears the pressure.",
            plan.name, promise, explain_chance(chance, Side::Regime)));
    box = inset(box, px(tall ? 10 : 5), px(2));
    const std::string percent = fmt::format("{}%", chance.total());
    const Font figure{Face::Bold, tall ? 24.0F : 13.0F};
    paint_text(cut_right(box, measure(percent, figure).x + px(tall ? 10 : 4)), percent,
               {kRegimeColour, figure, Align::Right});
    if (!tall) {
        paint_text(box, "Regime: " + plan.name, {kText, {Face::Bold, 13}});
        return;
    }
    Box under = cut_bottom(box, box.GetHeight() * 0.42F);
    cut_left(under, paint_text(under, promise, {kText, kSmall}) + px(10));
    cut_left(under, std::max(0.0F, under.GetWidth() - px(170)));
    if (under.GetWidth() > px(50))
        paint_chance_bar(centred(under, {under.GetWidth(), px(5)}), chance, Side::Regime);
    paint_text(box, "Regime's plan: " + plan.name, {kText, {Face::Bold, 16}});
}

}  // namespace

void draw_briefing(const Context& context, Box box) {
    const Country& country = context.country;
    const Rules& rules = context.game.rules();
    const bool tall = box.GetHeight() >= px(36);
    const float unit = std::min(box.GetWidth() / 100, px(11));
    const auto next = [&](float share) { return cut_left(box, share * unit, px(tall ? 6 : 3)); };
    const int to_come = rules.rounds - country[kRound];
    paint_chip(next(14), fmt::format("Round {} of {}", country[kRound], rules.rounds),
               lid_words(country, to_come), to_come < 5 ? kDanger : kText,
               "Depose every overlord by the end of the last round, when the Lid shuts.");
    const bool drawn = context.has_bonus(country.bonus);
    paint_chip(next(15),
               drawn ? fmt::format("{} +{}", capitalised(name_of(country.bonus)), rules.bonus)
                     : "No bonus",
               "this round's bonus", drawn ? kBonusColour : kDim,
               "Each round one kind of action, drawn at random, is more likely to succeed, for "
               "both sides.");
    paint_stock(context, next(10));
    paint_chip(next(13), fmt::format("Pressure +{}", country[kPressure]), "a success clears it",
               country[kPressure] > rules.pressure ? kDanger : kText,
               fmt::format("The regime's chance grows by {} every round. Whenever you succeed, "
                           "that goes back to 0 before it answers.",
                           rules.pressure));
    paint_plan(context, box);
}

std::string guidance(const Context& context) {
    const Country& country = context.country;
    const Rules& rules = context.game.rules();
    const int standing = context.game.overlords() - country[kDeposed];
    if (country.turns == 0)
        return "Depose every overlord before the rounds run out. Play one card a round, and win "
               "followers first: they raise every chance.";
    if (rules.rounds - country[kRound] < 3 * standing)
        return "Time is short. Click an overlord to aim at him, and try to depose him.";
    if (country[kPressure] > rules.pressure)
        return "Pressure is raising the regime's chance. Any success clears it, so a safe card may "
               "be wise.";
    if (country[kUndecided] < country[kLoyalists] / 3)
        return "Few are left to recruit. Divide the loyalists, and they become undecided again.";
    if (country[kFollowers] > country[kLoyalists])
        return "You lead. Click an overlord, investigate him for a lasting bonus, and depose him "
               "when the chance is good.";
    return "Gold cards have this round's bonus. Rest the mouse on anything to see how it works.";
}

}  // namespace borough::ui::liberatia_board
