#include "app/boards/liberatia/parts.h"

#include <fmt/format.h>

#include "app/ui/widgets.h"
#include "engine/games/liberatia/words.h"

namespace borough::ui::liberatia_board {
namespace {

constexpr Colour kNewsprint = rgb(0xE9E2D0);
constexpr Colour kFadedInk = rgb(0x625C52);

Font headline_font(float width, bool recent) {
    const Face face = recent ? Face::Bold : Face::Regular;
    if (width < px(200)) return {face, 11};
    if (width < px(250)) return {face, 13};
    return {face, (recent ? 16.0F : 13.0F) + (width >= px(320) ? 3.0F : 0.0F)};
}

/// Returns false if the story did not fit. The lead story always does.
bool paint_story(const Context& context, const Report& report, bool leads, Box& page) {
    const bool roomy = page.GetWidth() >= px(200);
    const bool recent = report.round == context.view.annals.report(context.told - 1).round;
    const Action& action = action_of(context.game, report);
    const std::string words = headline(context.game, report);
    const Font font = headline_font(page.GetWidth(), recent);
    const float kicker = px(roomy ? 16 : 13);
    if (!leads && page.GetHeight() < kicker + wrapped_height(words, page.GetWidth(), font))
        return false;

    const bool regime = report.side == Side::Regime;
    const Colour side = regime ? rgb(0xA8322D) : rgb(0x16705A);
    Box row = cut_top(page, kicker);
    paint_icon(report.success ? Icon::Tick : Icon::Cross, cut_left(row, px(10), px(4)).GetCenter(),
               side, px(8));
    const std::string result =
        roomy || !report.success ? result_words(context.game, report) : "Succeeded";
    paint_text(row, (regime ? "Regime: " : "You: ") + result,
               {side, {Face::Bold, roomy ? 12.0F : 11.0F}});
    const float top = row.Min.y;
    cut_top(page, paint_wrapped(page, words, {recent ? kInkColour : kFadedInk, font}));
    tooltip({{page.Min.x, top}, {page.Max.x, page.Min.y}},
            fmt::format("{}\nRound {}: {}, at {}%. {}.", words, report.round, action.name,
                        report.chance, result_words(context.game, report)));
    cut_top(page, px(roomy ? 6 : 1));
    return true;
}

}  // namespace

void draw_newspaper(const Context& context, Box box) {
    fill(box, kNewsprint, px(3));
    const bool tall = box.GetHeight() >= px(150);
    box = inset(box, px(tall ? 10 : 5), px(tall ? 5 : 2));
    if (tall) {
        const bool grand = box.GetHeight() >= px(220);
        paint_text(cut_top(box, px(grand ? 30 : 20)), context.content().story.paper,
                   {kInkColour, {Face::Bold, grand ? 23.0F : 16.0F}, Align::Centre});
        fill(cut_top(box, px(2), px(grand ? 6 : 3)), kInkColour, 0);
    }
    if (context.told == 0) {
        tooltip(box, context.content().story.opening);
        paint_wrapped(box, tall ? context.content().story.opening : "No news yet. Make some.",
                      {kInkColour, {Face::Regular, 16}});
        return;
    }
    // The latest round comes first, and within a round the player before the regime.
    const Annals& annals = context.view.annals;
    for (int end = context.told; end > annals.oldest_report();) {
        int first = end - 1;
        if (first > annals.oldest_report() && annals.report(first).side == Side::Regime) --first;
        for (int number = first; number < end; ++number) {
            if (!paint_story(context, annals.report(number), end == context.told && number == first,
                             box))
                return;
        }
        fill(cut_top(box, 1, px(4)), faded(kInkColour, 0.3F), 0);
        end = first;
    }
}

void paint_ending(const Context& context, Box box) {
    const Country& country = context.country;
    const Colour colour = country.won() ? kRebelColour : kRegimeColour;
    const Names steps{
        "Try for a quicker win, or harder rules.",
        "Next time win followers before all else: each one raises your chances and lowers theirs.",
        "Next time turn on the overlords sooner: find a clue or two on one, and then depose him."};
    context.scene.next_step = steps[country.won()                               ? 0
                                    : country[kFollowers] < country[kLoyalists] ? 1
                                                                                : 2];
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
        fmt::format("Score {} · {} of {} deposed in {} · {}", context.game.score(country),
                    country[kDeposed], context.game.overlords(), counted(country[kRound], "round"),
                    counted(country[kFollowers], "follower")),
        {kBonusColour, {Face::Bold, tall ? 18.0F : 13.0F}, Align::Centre});
    tooltip(foot, fmt::format("{} for each overlord, {} for each clue, 1 for each follower, 1 for "
                              "each person that the regime "
                              "does not hold, and after a win {} for each round to spare.",
                              kOverlordPoints, kCluePoints, kSpareRoundPoints));
    cut_top(box, px(tall ? 8 : 0));
    paint_wrapped(box, ending_words(context.game, country.ending),
                  {kText, {Face::Regular, tall ? 18.0F : 13.0F}, Align::Centre});
}

}  // namespace borough::ui::liberatia_board
