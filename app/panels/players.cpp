#include "app/panels/players.h"

#include <algorithm>
#include <cmath>

#include "app/platform/browser.h"
#include "app/ui/parameter_editor.h"
#include "app/ui/widgets.h"
#include "engine/bots/repeatability.h"
#include "engine/lab/judges.h"

namespace borough::ui {

namespace {

void draw_nickname(Session& session, const PlayerSpec& player) {
    const GameKind& kind = session.game().kind();
    const float width =
        free_space().GetWidth() - (player.nickname.empty() ? 0 : button_width("Forget") + px(2));
    const Control control{
        "A bot with a name is kept, and is in every list of bots and in --player.", "", width};
    if (const auto name =
            text_field("Bot's name", player.nickname, control, "Name it, to keep it", kSmall))
        session.attempt(
            [&session, &kind, player, name] { session.my_bots.set_name(kind, player, *name); });
    if (player.nickname.empty()) return;
    ImGui::SameLine(0, px(2));
    if (button("Forget", {"Takes it out of the lists. Its files stay."}, Look::Quiet))
        session.attempt([&session, &kind, player] { session.my_bots.forget(kind, player); });
}

}  // namespace

std::optional<PlayerSpec> pick_bot(const std::string& label, const Session& session,
                                   const std::string& text, const Control& control,
                                   const Ink& ink) {
    std::optional<PlayerSpec> picked;
    if (!begin_dropdown(label, text, control, Look::Plain, ink)) return picked;
    for (const PlayerSpec& bot : session.bots_on_offer()) {
        const std::string title = bot.title(session.game().kind());
        if (menu_item(title, title == text, bot.nickname.empty() ? "" : bot.text())) picked = bot;
    }
    ImGui::EndCombo();
    return picked;
}

void draw_bot_warnings(const GameKind& kind, const PlayerSpec& bot) {
    if (bot.is_outdated())
        paragraph(bot.title(kind) + " has been edited since these results. Run it again.", kForced,
                  kSmall);
    if (const std::string warning = repeatability_warning(bot.command, bot.code_stamp);
        !warning.empty())
        paragraph(bot.title(kind) + ": " + warning, kForced, kSmall);
}

std::optional<std::string> PlayerEditor::draw_list(const std::string& label, const Session& session,
                                                   const PlayerSpec& player, float width,
                                                   bool with_human) {
    const GameKind& kind = session.game().kind();
    const BotKind* seated = player.bot(kind);
    const bool cheats = seated != nullptr && seated->cheats;
    const Control control{seated != nullptr ? seated->help : "", "", width};
    std::optional<std::string> picked;
    const std::string title = wants_command_ ? "external" : short_title(kind, player);
    if (!begin_dropdown(label, title, control, Look::Plain, {cheats ? kForced : kText}))
        return picked;
    const auto offer = [&](const std::string& name, const std::string& help, Colour colour) {
        const bool selected =
            player.nickname.empty() ? name == player.name : name == player.nickname;
        if (!menu_item(PlayerSpec{name}.title(kind), selected, help, colour)) return;
        wants_command_ = false;
        if (!selected) picked = name;
    };
    if (with_human) offer(std::string(PlayerSpec::kHuman), "You, on the board.", kText);
    for (const PlayerSpec& own : session.my_bots.of(kind)) offer(own.nickname, own.text(), kAccent);
    for (const BotKind& bot : kind.bots) offer(bot.name, bot.help, bot.cheats ? kForced : kText);
    if (kind.balance.learning != nullptr &&
        menu_item(
            "learned", false,
            "The player behind Fairness. It first learns these rules, which takes a while.")) {
        wants_command_ = false;
        picked = learned_player(kind, kLearningGames).text();
    }
    if (Browser::present != nullptr) {
        const Disabled disabled(true);
        menu_item("external: desktop only", false,
                  "A browser cannot run a program of yours. The desktop program can.");
    } else if (menu_item("external", player.is_external() && player.nickname.empty(),
                         "A program in any language, by its command.")) {
        wants_command_ = true;
    }
    ImGui::EndCombo();
    return picked;
}

std::optional<std::string> PlayerEditor::draw_options(const GameKind& kind,
                                                      const PlayerSpec& player) {
    if (player.is_external() || wants_command_) {
        const Control control{
            "The bot's command. No shell runs it; put quotes around a word with spaces.\n" +
                player.command,
            "", free_space().GetWidth()};
        std::optional<std::string> command =
            text_field("Command", wants_command_ && player.allowed ? "" : player.command, control,
                       "python3 my_bot.py", kSmall);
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
        const PlayerSpec player = session.named(setup.players[seat]);
        const IdScope scope(seat);
        const float width = std::round(free_space().GetWidth() * 0.62F);
        ImGui::Dummy({free_space().GetWidth() - width, ImGui::GetFrameHeight()});
        Box label = last_box();
        paint_seat_mark(seat, cut_left(label, px(12)).GetCenter(), px(11), seat_colour(seat));
        cut_left(label, px(7));
        paint_text(label, name, {seat_colour(seat), kStrong});
        ImGui::SameLine(0, 0);
        if (const auto picked =
                editors_[seat].draw_list(name, session, player, width, with_human)) {
            session.set_player(seat, *picked);
        }
        ImGui::Indent(px(19));
        if (const auto edited = editors_[seat].draw_options(game.kind(), player))
            session.set_player(seat, *edited);
        const bool is_learned = player.options.contains("file") || player.options.contains("games");
        if (player.allowed && !editors_[seat].wants_command() &&
            (player.is_external() || is_learned || !player.nickname.empty()))
            draw_nickname(session, player);
        paragraph(repeatability_warning(player.command, player.code_stamp), kForced, kSmall);
        if (player.allowed && player.is_outdated()) {
            caption("Its code has changed.", kForced, kSmall);
            ImGui::SameLine();
            if (button("Reload", {"Run the new code from here on."})) session.reload_bots();
        }
        ImGui::Unindent(px(19));
    }
}

}  // namespace borough::ui
