#include "app/play/next_step.h"

#include <fmt/format.h>

#include "app/play/new_game.h"
#include "engine/core/text.h"
#include "engine/match/result.h"

namespace borough::ui {
namespace {

std::string after_a_win(const SavedGame& game, Seat seat, const Record& record, NextStep& step) {
    const AnyGame& rules = game.match.game();
    const BoardKind& board = board_for(rules.kind());
    const Difficulty* const beaten = opponent_in(game.match.setup());
    if (beaten == nullptr || game.difficulty.empty()) return "";
    if (beaten != &board.difficulties.back()) step.harder = beaten + 1;
    if (!game.aids.empty())
        return board.has_ladder() ? "A win with no help earns a star." : "Now try it with no help.";
    if (board.has_ladder() && record.stars(rules.kind().name, game.difficulty) < 2)
        return fmt::format("You have a star. Beat {} from the {} seat for the other.", beaten->name,
                           lower_case(rules.seat_name(1 - seat)));
    step.moves_up = step.harder != nullptr;
    if (!step.moves_up) return "There is none harder. Try other rules, from the menu.";
    return board.has_ladder() ? fmt::format("You have both stars. {} is next.", step.harder->name)
                              : fmt::format("Try {} next.", step.harder->name);
}

}  // namespace

NextStep next_step(const SavedGame& game, Seat seat, const Record& record, Day today,
                   const std::string& advice) {
    const Setup& setup = game.match.setup();
    const Progress& progress = record.progress_in(setup.game->kind().name);
    const bool won = outcome_at(game.match, game.match.cursor()).winner == seat;
    const Difficulty* const opponent = opponent_in(setup);
    NextStep step;
    Names parts;
    if (!game.day.empty()) {
        const int days = progress.days_in_a_row(today);
        parts.push_back(days > 1 ? fmt::format("{} daily games in a row.", days)
                                 : "A new daily game comes tomorrow.");
    } else if (won && game.aids.empty() && !game.difficulty.empty() && progress.streak > 1) {
        parts.push_back(fmt::format("{} wins in a row.", progress.streak));
    }
    if (setup.people() > 1) {
        parts.push_back(game.names.empty() ? advice : "In the rematch you swap seats.");
    } else if (const std::string words = won ? after_a_win(game, seat, record, step) : "";
               !words.empty()) {
        parts.push_back(words);
    } else if (!won && opponent != nullptr && !opponent->tip.empty() &&
               rules_key(*setup.game) != "custom") {
        parts.push_back(opponent->tip);
    } else {
        parts.push_back(advice);
    }
    std::erase(parts, "");
    step.words = join(parts, " ");
    return step;
}

}  // namespace borough::ui
