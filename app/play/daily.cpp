#include "app/play/daily.h"

#include <fmt/format.h>

#include <ctime>

#include "app/play/new_game.h"

namespace borough::ui {

Day local_day() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

std::string day_text(Day day) {
    const std::chrono::year_month_day date(day);
    return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

SavedGame daily_game(const GameKind& kind, Day day) {
    constexpr int kSeeds = 1'000'000;
    const auto number = static_cast<int>(day.time_since_epoch().count());
    // The rivals take turns, weakest on Monday, and the seats alternate.
    const auto rivals = static_cast<unsigned>(board_for(kind).difficulties.size());
    const unsigned weekday = std::chrono::weekday(day).iso_encoding() - 1;
    SavedGame game =
        new_game(kind, {.seat = number % 2,
                        .difficulty = static_cast<int>(weekday * rivals / 7),
                        .seed = std::to_string(Luck(number, 0).stream(kChance, {}).below(kSeeds))});
    game.aids.clear();
    game.day = day_text(day);
    game.id = fmt::format("daily-{}-{}", kind.name, game.day);
    return game;
}

}  // namespace borough::ui
