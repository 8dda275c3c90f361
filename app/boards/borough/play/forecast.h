#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/boards/board.h"
#include "engine/games/borough/analysis/stakes.h"

namespace borough::ui::borough_board {

/// The stakes of the position on show. They come from the viewer's view and the rival's known
/// habit, and from nothing else.
class Forecast {
public:
    const battle::Stakes& of(const BoardContext<battle::BoroughBattle>& context,
                             const battle::View& view);

private:
    /// Held for the model, which refers to it.
    std::shared_ptr<const AnyGame> game_;
    std::unique_ptr<battle::SetUpModel> model_;
    std::optional<battle::View> view_;
    battle::Stakes stakes_;
};

/// "Likely ahead"
std::string lead_words(battle::Lead lead);
Colour lead_colour(battle::Lead lead);
/// What one more soldier would do, in a few words.
std::string gain_words(const battle::Stake& stake, bool known);
/// The same with the chances, for a tooltip.
std::string stake_story(const battle::Stake& stake, bool known);

}  // namespace borough::ui::borough_board
