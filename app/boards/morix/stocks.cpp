#include "app/boards/morix/parts.h"

#include <fmt/format.h>

#include "app/boards/morix/figures.h"
#include "app/ui/widgets.h"

namespace borough::ui::morix_board {
namespace {

std::string signed_number(int number) {
    return fmt::format("{}{}", number < 0 ? "−" : "+", std::abs(number));
}

/// How the forecast adds up, or what else a player should know of that counter.
std::string stock_details(const Context& context, Quantity type) {
    const Colony& colony = context.colony;
    const Harvest& next = context.forecast;
    const Rules& rules = context.game.rules();
    switch (type) {
        case kFood:
            return fmt::format(
                "Next turn: {} grown, {} eaten{}.", next.made[kFarm], colony[kColonists],
                next.grew ? fmt::format(", {} to wake a colonist", rules.growth_food) : "");
        case kOre: return fmt::format("Next turn: {} mined.", next.made[kMine]);
        case kEnergy:
            return fmt::format("Next turn: {} made, {} used.", next.made[kPlant], colony[kUpkeep]);
        case kCrystal:
            return fmt::format("Next turn: {} dug. {}", next.made[kCaves],
                               colony.has(kPortOpen)
                                   ? fmt::format("The port exports up to {}.", colony[kExports])
                                   : "There is no port to export it yet.");
        case kCredits:
            return fmt::format(
                "The fortune is {}.{}{}", rules.fortune,
                next.sold > 0 ? fmt::format(" Next turn {} crystal sells at {} each.", next.sold,
                                            colony[kPrice])
                              : "",
                colony[kIncome] != 0
                    ? fmt::format(" Other income is {}.", signed_number(colony[kIncome]))
                    : "");
        case kColonists:
            return fmt::format(
                "There is housing for {}. One more wakes when {} food is left after a turn's "
                "meals.",
                colony[kHousing], context.game.food_to_grow(colony));
        case kMorale:
            return fmt::format("From {} up, everyone makes {}% more.", rules.high_morale,
                               rules.morale_bonus);
        case kReputation: return context.say("Visitors call you \"{address}\".");
        default:
            return fmt::format(
                "Each guard gives {}.{}", colony[kGuardStrength],
                colony[kWalls] > 0 ? fmt::format(" Fortifications give {}.", colony[kWalls]) : "");
    }
}

void draw_stock(const Context& context, Box box, Quantity type) {
    const int amount = context.colony[type];
    const int change = context.forecast.colony[type] - amount;
    const bool lacking =
        (type == kFood && context.forecast.hungry) || (type == kEnergy && context.forecast.dark);
    const std::string name = capitalised(context.content.ledger[type].name);
    tooltip(box, fmt::format("{}. {}\n{}", name, context.content.about[type],
                             stock_details(context, type)));
    fill(box, lacking ? kShortage : kRaised);
    if (type == kCredits || type == kMorale) {
        const int full = type == kCredits ? context.game.rules().fortune : 100;
        Box bar = inset({{box.Min.x, box.Max.y - px(3)}, box.Max}, px(4), 0);
        fill(bar, kMuted, 0);
        fill(cut_left(bar, bar.GetWidth() * static_cast<float>(amount) / static_cast<float>(full)),
             counter_colour(type), 0);
    }
    box = inset(box, context.size(7, 3), context.size(4, 1));
    if (!context.compact) paint_text(cut_top(box, px(15)), name, {kDim, {Face::Regular, 13}});
    const float side = context.size(box.GetWidth() > px(100) ? 22 : 17, 13);
    paint_symbol(type, centred(cut_left(box, side, context.size(5, 2)), {side, side}));
    if (change != 0 && context.view.phase != Phase::Over) {
        cut_right(box, paint_text(box, signed_number(change),
                                  {change > 0 ? kGood : kDanger, context.font(Face::Bold, 14, 11),
                                   Align::Right}));
    }
    std::string text = amount < 0 ? signed_number(amount) : std::to_string(amount);
    if (type == kColonists) text += fmt::format("/{}", context.colony[kHousing]);
    paint_text(box, text, {kText, context.font(Face::Bold, box.GetWidth() > px(60) ? 20 : 17, 13)});
}

}  // namespace

void draw_stocks(const Context& context, Box row) {
    constexpr std::array kShown{kFood,      kOre,    kEnergy,     kCrystal, kCredits,
                                kColonists, kMorale, kReputation, kDefence};
    constexpr std::array kShares{1.0F, 1.0F, 1.0F, 1.0F, 1.3F, 1.2F, 0.95F, 0.85F, 0.7F};
    const float gap = context.size(5, 2);
    const float width = (row.GetWidth() - 8 * gap) / 9;
    for (std::size_t at = 0; at < kShown.size(); ++at) {
        draw_stock(context, cut_left(row, width * kShares[at], gap), kShown[at]);
    }
}

}  // namespace borough::ui::morix_board
