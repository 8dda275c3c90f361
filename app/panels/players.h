#pragma once

#include <array>
#include <optional>
#include <string>

#include "app/session/session.h"
#include "app/ui/widgets.h"

namespace borough::ui {

/// A seat's player: a list of the game's bots, and the chosen one's options.
class PlayerEditor {
public:
    /// Both return the text of the changed player, still unchecked.
    std::optional<std::string> draw_list(const std::string& label, const Session& session,
                                         const PlayerSpec& player, float width, bool with_human);
    std::optional<std::string> draw_options(const GameKind& kind, const PlayerSpec& player);
    bool wants_command() const { return wants_command_; }

private:
    /// An external bot has been picked, and its command is yet to be typed.
    bool wants_command_ = false;
};

/// A list of the bots on offer. Returns the one that was picked.
std::optional<PlayerSpec> pick_bot(const std::string& label, const Session& session,
                                   const std::string& text, const Control& control,
                                   const Ink& ink = {});
/// Says so if an external bot has been edited since it got its stamp, or has not repeated itself.
void draw_bot_warnings(const GameKind& kind, const PlayerSpec& bot);

/// A row for each seat, with its bot's options below it.
class PlayersPanel {
public:
    /// `setup` is the session's, or the same with bots in place of people.
    void draw(Session& session, const Setup& setup, bool with_human);

private:
    std::array<PlayerEditor, kMaxSeats> editors_;
};

}  // namespace borough::ui
