#include "app/boards/liberatia/parts.h"

#include <fmt/format.h>

#include <cstdlib>

namespace borough::ui::liberatia_board {

std::string explain_chance(const Chance& chance, Side side) {
    const bool regime = side == Side::Regime;
    const char* const followers = "from your share of the people";
    const char* const loyalists = "from the regime's share of the people";
    std::string text = fmt::format("{} base chance\n", chance.base);
    for (const auto& [part, reason] : {std::pair{chance.own_people, regime ? loyalists : followers},
                                       {chance.other_people, regime ? followers : loyalists},
                                       {chance.bonus, "from this round's bonus"},
                                       {chance.pressure, "from pressure"},
                                       {chance.clues, "from your clues against him"},
                                       {chance.guard, "from his guard"},
                                       {chance.edge, "from the difficulty"}}) {
        if (part != 0)
            text += fmt::format("{}{} {}\n", part < 0 ? "−" : "+", std::abs(part), reason);
    }
    if (chance.sum() == chance.total()) return text + fmt::format("= {}%", chance.total());
    return text + fmt::format("= {}, which counts as {}%: nothing is certain", chance.sum(),
                              chance.total());
}

void paint_chance_bar(const Box& box, const Chance& chance, Side side) {
    const bool regime = side == Side::Regime;
    const float point = box.GetWidth() / 100;
    fill(box, kBackdrop, 0);
    Box rest = box;
    int left = chance.total();
    // What lowers the chance comes off the base, so that every gain stays in sight.
    const int gains = chance.own_people + chance.bonus + chance.pressure + chance.clues;
    for (const auto& [part, colour] : {std::pair{std::max(0, left - gains), kDim},
                                       {chance.own_people, regime ? kRegimeColour : kRebelColour},
                                       {chance.clues, kClueColour},
                                       {chance.bonus, kBonusColour},
                                       {chance.pressure, rgb(0xFF9A5C)}}) {
        const int shown = std::min(part, left);
        left -= shown;
        fill(cut_left(rest, point * static_cast<float>(shown)), colour, 0);
    }
}

}  // namespace borough::ui::liberatia_board
