#include "app/ui/chance.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.h"

namespace borough::ui {

std::string chance_text(double chance, bool exact) {
    return exact ? percent(chance, 1) : "≈" + percent(chance, 0);
}

std::string chance_story(double chance, double error) {
    if (error == 0) return percent(chance);
    return fmt::format("{} (95% interval {} to {})", percent(chance, 1),
                       percent(std::max(0.0, chance - error), 1),
                       percent(std::min(1.0, chance + error), 1));
}

std::string loss_text(double loss) {
    return fmt::format("{:.1f} points", 100 * loss);
}

Colour grade_colour(Grade grade) {
    switch (grade) {
        case Grade::Fine: return kGood;
        case Grade::Inaccuracy: return kForced;
        case Grade::Mistake: return blend(kForced, kDanger, 0.55F);
        case Grade::Blunder: break;
    }
    return kDanger;
}

}  // namespace borough::ui
