#include "app/boards/liberatia/news.h"

#include <fmt/format.h>

#include "app/boards/liberatia/cards.h"
#include "app/ui/art.h"
#include "app/ui/widgets.h"
#include "engine/games/liberatia/words.h"

namespace borough::ui::liberatia_board {
namespace {

constexpr Colour kNewsprint = rgb(0xE9E2D0);
constexpr Colour kFadedInk = rgb(0x625C52);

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

void paint_stock(const Stage& stage, const Box& box) {
    Names counters;
    Names flags;
    for (const Ledger::Account& account : stage.content().ledger.accounts()) {
        if (!stage.content().is_declared(account.type)) continue;
        const int held = stage.country[account.type];
        if (!is_flag(account.type)) counters.push_back(fmt::format("{} {}", held, account.name));
        if (is_flag(account.type) && held != 0) flags.push_back(account.name);
    }
    const std::string figure = counters.empty() ? "A kettle" : join(counters);
    paint_chip(
        box, figure, flags.empty() ? "in the cellar" : join(flags), kText,
        fmt::format("What you have: {}. A cost is paid whether or not the action succeeds.\n{}",
                    figure, join(flags, "\n")));
}

void paint_plan(const Stage& stage, Box box) {
    const Country& country = stage.country;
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
    const Action& plan = stage.content().answers[country.plan];
    const Chance chance = stage.game.chance(country, plan);
    const std::string promise = promise_words(stage.game, country, plan);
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
    const float used =
        paint_text(under, sum_words(chance, Side::Regime), {kDim, {Face::Regular, 13}});
    cut_left(under, std::max(used + px(10), under.GetWidth() - px(170)));
    if (under.GetWidth() > px(50))
        paint_chance_bar(centred(under, {under.GetWidth(), px(5)}), chance, Side::Regime);
    cut_left(box,
             paint_text(box, "Regime's plan: " + plan.name, {kText, {Face::Bold, 16}}) + px(10));
    const Font plain{Face::Regular, 14};
    if (box.GetWidth() >= 0.85F * measure(promise, plain).x)
        paint_text(box, promise, {kText, plain});
}

Font headline_font(float width, bool recent) {
    const Face face = recent ? Face::Bold : Face::Regular;
    if (width < px(200)) return {face, 11};
    if (width < px(250)) return {face, 13};
    return {face, (recent ? 16.0F : 13.0F) + (width >= px(320) ? 3.0F : 0.0F)};
}

/// Returns false if the story did not fit. The lead story always does.
bool paint_story(const Stage& stage, const Report& report, bool leads, Box& page) {
    const bool roomy = page.GetWidth() >= px(200);
    const bool recent = report.round == stage.view.annals.report(stage.told - 1).round;
    const Action& action = action_of(stage.game, report);
    const std::string words = headline(stage.game, report);
    const Font font = headline_font(page.GetWidth(), recent);
    const float kicker = px(roomy ? 16 : 13);
    if (!leads && page.GetHeight() < kicker + wrapped_height(words, page.GetWidth(), font))
        return false;

    const bool regime = report.side == Side::Regime;
    const Colour side = regime ? rgb(0xA8322D) : rgb(0x16705A);
    Box row = cut_top(page, kicker);
    paint_icon(report.success ? Icon::Tick : Icon::Cross, cut_left(row, px(10)).GetCenter(), side,
               px(8));
    cut_left(row, px(4));
    const std::string result =
        roomy || !report.success ? result_words(stage.game, report) : "Succeeded";
    paint_text(row, (regime ? "Regime: " : "You: ") + result,
               {side, {Face::Bold, roomy ? 12.0F : 11.0F}});
    const float top = row.Min.y;
    cut_top(page, paint_wrapped(page, words, {recent ? kInkColour : kFadedInk, font}));
    tooltip({{page.Min.x, top}, {page.Max.x, page.Min.y}},
            fmt::format("{}\nRound {}: {}, at {}%. {}.", words, report.round, action.name,
                        report.chance, result_words(stage.game, report)));
    cut_top(page, px(roomy ? 6 : 1));
    return true;
}

}  // namespace

void draw_briefing(const Stage& stage, Box box) {
    const Country& country = stage.country;
    const Rules& rules = stage.game.rules();
    const bool tall = box.GetHeight() >= px(36);
    const float unit = std::min(box.GetWidth() / 100, px(11));
    const auto next = [&](float share) {
        const Box chip = cut_left(box, share * unit);
        cut_left(box, px(tall ? 6 : 3));
        return chip;
    };
    const int to_come = rules.rounds - country[kRound];
    paint_chip(next(14), fmt::format("Round {} of {}", country[kRound], rules.rounds),
               lid_words(country, to_come), to_come < 5 ? kDanger : kText,
               "Depose every overlord by the end of the last round, when the Lid shuts.");
    const bool drawn = stage.has_bonus(country.bonus);
    paint_chip(next(15),
               drawn ? fmt::format("{} +{}", capitalised(name_of(country.bonus)), rules.bonus)
                     : "No bonus",
               "this round's bonus", drawn ? kBonusColour : kDim,
               "Each round one kind of action, drawn at random, is more likely to succeed, for "
               "both sides.");
    paint_stock(stage, next(10));
    paint_chip(next(13), fmt::format("Pressure +{}", country[kPressure]), "a success clears it",
               country[kPressure] > rules.pressure ? kDanger : kText,
               fmt::format("The regime's chance grows by {} every round. Whenever you succeed, "
                           "that goes back to 0 before it answers.",
                           rules.pressure));
    paint_plan(stage, box);
}

void draw_newspaper(const Stage& stage, Box box) {
    fill(box, kNewsprint, px(3));
    const bool tall = box.GetHeight() >= px(150);
    box = inset(box, px(tall ? 10 : 5), px(tall ? 5 : 2));
    if (tall) {
        const bool grand = box.GetHeight() >= px(220);
        paint_text(cut_top(box, px(grand ? 30 : 20)), stage.content().story.paper,
                   {kInkColour, {Face::Bold, grand ? 23.0F : 16.0F}, Align::Centre});
        fill(cut_top(box, px(2)), kInkColour, 0);
        cut_top(box, px(grand ? 6 : 3));
    }
    if (stage.told == 0) {
        tooltip(box, stage.content().story.opening);
        paint_wrapped(box, tall ? stage.content().story.opening : "No news yet. Make some.",
                      {kInkColour, {Face::Regular, 16}});
        return;
    }
    // The latest round comes first, and within a round the player before the regime.
    const Annals& annals = stage.view.annals;
    for (int end = stage.told; end > annals.oldest_report();) {
        int first = end - 1;
        if (first > annals.oldest_report() && annals.report(first).side == Side::Regime) --first;
        for (int number = first; number < end; ++number) {
            if (!paint_story(stage, annals.report(number), end == stage.told && number == first,
                             box))
                return;
        }
        fill(cut_top(box, 1), faded(kInkColour, 0.3F), 0);
        cut_top(box, px(4));
        end = first;
    }
}

void paint_ending(const Stage& stage, Box box) {
    const Country& country = stage.country;
    const Colour colour = country.won() ? kRebelColour : kRegimeColour;
    fill(box, blend(kRaised, colour, 0.12F));
    outline(inset(box, 1, 1), colour);
    const bool tall = box.GetHeight() >= px(150);
    box = centred(box, {std::min(box.GetWidth() - px(24), px(820)),
                        std::min(box.GetHeight() - px(6), px(170))});
    const Names titles{"Liberatia is free!", "The regime holds everyone", "The Lid has shut"};
    paint_text(cut_top(box, px(tall ? 54 : 22)), titles[static_cast<int>(country.ending)],
               {colour, {Face::Bold, tall ? 36.0F : 18.0F}, Align::Centre});
    const Box foot = cut_bottom(box, px(tall ? 34 : 16));
    paint_text(
        foot,
        fmt::format("Score {} · {} of {} deposed in {} · {}", stage.game.score(country),
                    country[kDeposed], stage.game.overlords(), counted(country[kRound], "round"),
                    counted(country[kFollowers], "follower")),
        {kBonusColour, {Face::Bold, tall ? 18.0F : 13.0F}, Align::Centre});
    tooltip(foot, fmt::format("{} for each overlord, {} for each clue, 1 for each follower, 1 for "
                              "each person that the regime "
                              "does not hold, and after a win {} for each round to spare.",
                              kOverlordPoints, kCluePoints, kSpareRoundPoints));
    cut_top(box, px(tall ? 8 : 0));
    paint_wrapped(box, ending_words(stage.game, country.ending),
                  {kText, {Face::Regular, tall ? 18.0F : 13.0F}, Align::Centre});
}

std::string guidance(const Stage& stage) {
    const Country& country = stage.country;
    const Rules& rules = stage.game.rules();
    const int standing = stage.game.overlords() - country[kDeposed];
    if (country.turns == 0)
        return "Pick one card a round; the regime then answers. Win people first: they raise every "
               "chance you have.";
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
