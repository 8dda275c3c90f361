#include "app/boards/borough/play/forecast.h"

#include <fmt/format.h>

#include <cmath>

#include "engine/core/text.h"
#include "engine/games/borough/wording.h"

namespace borough::ui::borough_board {

using namespace battle;

const Stakes& Forecast::of(const BoardContext<BoroughBattle>& context, const View& view) {
    // Watching a bot make larger openings would hold the window up.
    constexpr int kLargestWatched = 20;
    const Rules& rules = context.game.rules();
    if (game_ != context.any_game() || !view_ || view_->seat != view.seat) {
        const Difficulty* const rival = context.scene.rival;
        game_ = context.any_game();
        const PlayerSpec bot = rival != nullptr ? PlayerSpec::parse(game_->kind(), rival->player)
                                                : PlayerSpec{kBroadModel};
        model_ = std::make_unique<SetUpModel>(*game_, rival_of(view.seat),
                                              BotChoice{bot.name, bot.options}, 0);
        if (std::ranges::max(rules.opening_size) <= kLargestWatched) model_->watch({1});
        view_.reset();
    }
    if (std::exchange(view_, view) != view) stakes_ = stakes_of(rules, view, model_->secrets(view));
    return stakes_;
}

std::string lead_words(Lead lead) {
    constexpr std::array kWords{"Behind", "Likely behind", "Close",
                                "Level",  "Likely ahead",  "Ahead"};
    return kWords[static_cast<int>(lead)];
}

Colour lead_colour(Lead lead) {
    if (lead >= Lead::LikelyAhead) return kGood;
    return lead <= Lead::LikelyBehind ? kDanger : kForced;
}

std::string gain_words(const Stake& stake, bool known) {
    const double gain = stake.gains[0];
    if (std::abs(gain) < 0.05) return "One more changes little";
    const char* const verb = gain > 0 ? "gains" : "loses";
    if (known && std::abs(gain - std::round(gain)) < 1e-6)
        return fmt::format("One more {} {}", verb,
                           points_words(static_cast<int>(std::lround(std::abs(gain)))));
    return fmt::format("One more {} ≈{:.1f} points", verb, std::abs(gain));
}

std::string stake_story(const Stake& stake, bool known) {
    Names lines;
    if (!known && stake.ahead >= 0.005)
        lines.push_back(
            fmt::format("Your army is the larger in about {} of cases.", percent(stake.ahead, 0)));
    if (stake.takes >= 0.005)
        lines.push_back(
            known ? "One more soldier takes the borough."
                  : fmt::format("One more soldier takes it in about {}.", percent(stake.takes, 0)));
    lines.push_back(gain_words(stake, known) +
                    " on the other side, counting what you score and what you stop it scoring, if "
                    "the battle came now.");
    if (std::abs(stake.gains[0]) < 0.05)
        lines.back() = "One more soldier would hardly change the score.";
    return join(lines, " ");
}

}  // namespace borough::ui::borough_board
