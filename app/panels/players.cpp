#include "app/panels/players.h"

#include <algorithm>
#include <cmath>

#include "app/ui/parameter_editor.h"
#include "app/ui/widgets.h"
#include "engine/lab/judges.h"

namespace borough::ui {

std::optional<std::string> PlayerEditor::draw_list(const std::string& label, const GameKind& kind,
                                                   const PlayerSpec& player, float width,
                                                   bool with_human) {
    const BotKind* seated = player.bot(kind);
    const bool cheats = seated != nullptr && seated->cheats;
    const Control control{seated != nullptr ? seated->help : "", "", width};
    std::optional<std::string> picked;
    std::string title = seated != nullptr ? PlayerSpec{player.name}.title(kind) : player.name;
    if (player.is_external() || wants_command_) title = "external";
    if (!begin_dropdown(label, title, control, Look::Plain, {cheats ? kForced : kText}))
        return picked;
    const auto offer = [&](const std::string& name, const std::string& help, Colour colour) {
        const bool selected = name == player.name;
        if (!menu_item(PlayerSpec{name}.title(kind), selected, help, colour)) return;
        wants_command_ = false;
        if (!selected) picked = name;
    };
    if (with_human) offer(std::string(PlayerSpec::kHuman), "You, on the board.", kText);
    for (const BotKind& bot : kind.bots) offer(bot.name, bot.help, bot.cheats ? kForced : kText);
    if (kind.balance.learning != nullptr &&
        menu_item(
            "learned", false,
            "The player behind Fairness. It first learns these rules, which takes a while.")) {
        wants_command_ = false;
        picked = learned_player(kind, kLearningGames).text();
    }
    if (menu_item("external", player.is_external(), "A program in any language, by its command."))
        wants_command_ = true;
    ImGui::EndCombo();
    return picked;
}

std::optional<std::string> PlayerEditor::draw_options(const GameKind& kind,
                                                      const PlayerSpec& player) {
    if (player.is_external() || wants_command_) {
        const Control control{
            "The bot's command. No shell runs it; put quotes around a word with spaces.", "",
            free_space().GetWidth()};
        std::optional<std::string> command =
            text_field("Command", player.command, control, "python3 my_bot.py", kSmall);
        if (!player.allowed) {
            paragraph("A file names this command: " + player.command, kForced, kSmall);
            if (button("Allow it to run")) command = player.command;
        }
        if (!command) return std::nullopt;
        wants_command_ = false;
        return "exec:" + *command;
    }
    const BotKind* bot = player.bot(kind);
    if (bot == nullptr) return std::nullopt;
    const auto edit = edit_parameters(bot->options, player.options);
    if (!edit) return std::nullopt;
    PlayerSpec changed{player.name, edit->settings};
    // A comma would start the next option.
    if (auto* text = std::get_if<std::string>(&changed.options[edit->key])) {
        std::ranges::replace(*text, ',', '+');
    }
    return changed.text();
}

void PlayersPanel::draw(Session& session, const Setup& setup, bool with_human) {
    const AnyGame& game = *setup.game;
    heading("Players");
    for (Seat seat = 0; seat < game.seats(); ++seat) {
        const std::string name = game.seat_name(seat);
        const PlayerSpec& player = setup.players[seat];
        const IdScope scope(seat);
        const float width = std::round(free_space().GetWidth() * 0.62F);
        ImGui::Dummy({free_space().GetWidth() - width, ImGui::GetFrameHeight()});
        Box label = last_box();
        paint_seat_mark(seat, cut_left(label, px(12)).GetCenter(), px(11), seat_colour(seat));
        cut_left(label, px(7));
        paint_text(label, name, {seat_colour(seat), kStrong});
        ImGui::SameLine(0, 0);
        if (const auto picked =
                editors_[seat].draw_list(name, game.kind(), player, width, with_human)) {
            session.set_player(seat, *picked);
        }
        ImGui::Indent(px(19));
        if (const auto edited = editors_[seat].draw_options(game.kind(), player))
            session.set_player(seat, *edited);
        if (player.allowed && player.is_outdated()) {
            caption("Its code has changed.", kForced, kSmall);
            ImGui::SameLine();
            if (button("Reload", {"Run the new code from here on."})) session.reload_bots();
        }
        ImGui::Unindent(px(19));
    }
}

}  // namespace borough::ui
