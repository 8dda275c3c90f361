#pragma once

#include <span>
#include <string>

#include "app/shell/launch.h"
#include "engine/match/match.h"

// A link carries the dashboard's flags as its parts, such as `seed=11`.

namespace borough::ui {

/// The same rules, bots and luck, as far as the turn on show. Moves made by hand are left out.
Names link_to_match(const Match& match, Workspace workspace);
/// A new game in Play under those rules, with luck of its own, against the seated bots.
Names link_to_play(const Setup& setup);

/// `flags` are a link's parts, each after two dashes. A bad link opens as none does, with its fault
/// as the trouble.
Launch read_link(std::span<const std::string> flags);

}  // namespace borough::ui
