#pragma once

#include <array>
#include <optional>
#include <string>

#include "app/session/session.h"

namespace borough::ui {

/// A seat's player: a list of the game's bots, and the chosen one's options.
class PlayerEditor {
public:
    /// Both return the text of the changed player, still unchecked.
    std::optional<std::string> draw_list(const std::string& label, const GameKind& kind,
                                         const PlayerSpec& player, float width, bool with_human);
    std::optional<std::string> draw_options(const GameKind& kind, const PlayerSpec& player);

private:
    /// An external bot has been picked, and its command is yet to be typed.
    bool wants_command_ = false;
};

/// A row for each seat, with its bot's options below it.
class PlayersPanel {
public:
    /// `setup` is the session's, or the same with bots in place of people.
    void draw(Session& session, const Setup& setup, bool with_human);

private:
    std::array<PlayerEditor, kMaxSeats> editors_;
};

}  // namespace borough::ui
