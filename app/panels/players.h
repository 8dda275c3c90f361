#pragma once

#include <optional>
#include <string>

#include "engine/match/setup.h"

namespace borough::ui {

/// A list of the game's players. Returns the text of the one picked.
std::optional<std::string> pick_player(const std::string& label, const GameKind& kind,
                                       const PlayerSpec& current, float width, bool with_human);
/// The bot's options as widgets. Returns the text of the player with one changed, still unchecked.
std::optional<std::string> edit_player_options(const GameKind& kind, const PlayerSpec& player);

struct SeatChange {
    Seat seat;
    std::string player;
};

/// A row for each seat, with its bot's options below it.
std::optional<SeatChange> draw_players(const Setup& setup, bool with_human);

}  // namespace borough::ui
