#include "app/sandbox/toolbar.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

constexpr float kGroupGap = 20;

std::string why_no_step(const Session& session) {
    const Match& match = session.match();
    if (match.over()) return "The game is over. Go back, restart or reseed.";
    if (session.thinking() && !session.running()) return "A bot is thinking.";
    if (!match.waits_for_person()) return "";
    return session.game().seat_name(match.actor()) + " is a person: make the move on the board.";
}

void draw_speed(Session& session) {
    constexpr std::array kSpeeds{0.5, 1.0, 2.0, 4.0, 8.0, 20.0};
    const Control control{"Turns a second while running.", "", px(64)};
    if (!begin_dropdown(
            "Speed",
            session.turns_per_second > 0 ? fmt::format("{}/s", session.turns_per_second) : "max",
            control))
        return;
    for (const double speed : kSpeeds) {
        if (menu_item(fmt::format("{} turn{} a second", speed, speed == 1 ? "" : "s"),
                      speed == session.turns_per_second)) {
            session.turns_per_second = speed;
        }
    }
    if (menu_item("Flat out", session.turns_per_second == 0)) session.turns_per_second = 0;
    ImGui::EndCombo();
}

void draw_transport(Session& session) {
    const std::string at_start = session.match().cursor() == kRoot ? "This is the start." : "";
    const std::string stuck = why_no_step(session);
    if (button("Restart", {"Play this seed again from the start. Ctrl+R"})) session.restart();
    ImGui::SameLine();
    if (button("Back", {"Go back one turn. Up arrow", at_start})) session.back_turn();
    ImGui::SameLine();
    if (icon_button("Back one move", Icon::Left,
                    {"Go back one move. Left arrow", at_start, px(26)})) {
        session.back_move();
    }
    ImGui::SameLine(0, px(2));
    if (icon_button("Step move", Icon::Right, {"Step one move. Right arrow", stuck, px(26)})) {
        session.step_move();
    }
    ImGui::SameLine();
    if (button("Step turn", {"Play one whole turn. Space", stuck}, Look::Primary))
        session.step_turn();
    ImGui::SameLine();
    const bool going = session.running() || session.thinking();
    if (button(going ? "Pause" : "Run", {"Play on at the chosen speed, up to the breakpoint. R",
                                         going ? "" : stuck, px(56)})) {
        session.set_running(!going);
    }
    ImGui::SameLine(0, px(2));
    draw_speed(session);
    ImGui::SameLine();
    const std::string& ending = session.game().kind().ending;
    if (button("To " + ending,
               {"Play on to the " + ending + " at once, past any breakpoint. End", stuck}))
        session.step_to_end();
}

void draw_turn_count(Session& session, TurnRange range) {
    const Match& match = session.match();
    const std::string secret =
        session.sees_all() ? "" : "A seat is not told the turn count. See as Everything.";
    const int rolled =
        session.game().rolled_turns(session.shown_state(), match.luck(session.shown()));
    const bool forced = session.sees_all() && match.setup().turns;

    flow(px(346), px(kGroupGap));
    caption("Hidden turn count", kDim, kSmall);
    tooltip(fmt::format("Rolled from {} to {}, and kept from both seats.", range.min, range.max));
    ImGui::SameLine();
    ImGui::Dummy({px(58), ImGui::GetFrameHeight()});
    paint_text(last_box(), session.sees_all() ? fmt::format("rolled {}", rolled) : "hidden",
               {forced || !session.sees_all() ? kDim : kText});
    tooltip(secret.empty() ? "The number of turns that this seed gives." : secret);
    ImGui::SameLine();
    const std::string help = fmt::format(
        "Force the turn count, from 0 to {}. No player is told and no other draw changes. Moves "
        "past it are kept for when it is raised again.",
        range.override_max);
    if (checkbox("Override", forced, {help, secret}, kForced)) {
        session.override_turns(forced ? std::nullopt : std::optional(std::to_string(rolled)));
    }
    ImGui::SameLine();
    const int shown = session.sees_all() ? match.setup().turns.value_or(rolled) : range.min;
    if (const auto typed =
            stepper("Turn count", {shown, 0, session.sees_all() ? range.override_max : 0},
                    session.sees_all() ? std::to_string(shown) : "?", {help, secret, px(82)},
                    forced ? kForced : kDim)) {
        session.override_turns(typed);
    }
}

}  // namespace

void Toolbar::draw_seed(Session& session) {
    const Match& match = session.match();
    const std::string secret =
        session.sees_all() ? "" : "The seed would give every secret away. See as Everything.";
    const std::string seed =
        session.sees_all() ? std::to_string(match.node(session.shown()).seed) : "hidden";
    const float field = std::max(px(76), std::ceil(measure(seed).x) + px(22));

    flow(field + px(258), px(kGroupGap));
    caption("Seed", kDim, kSmall);
    ImGui::SameLine();
    if (const auto typed =
            text_field("Seed", seed, {"Type any 64-bit number and press Enter.", secret, field})) {
        session.reseed(typed, keep_position_);
    }
    ImGui::SameLine(0, px(2));
    if (icon_button("Copy seed", Icon::Copy, {"Copy the seed.", secret})) {
        ImGui::SetClipboardText(seed.c_str());
        session.tell(Notice::Kind::Info, "Copied the seed " + seed + ".");
    }
    ImGui::SameLine();
    const bool too_late = keep_position_ && match.over();
    if (button("Reseed",
               {keep_position_ ? "Draw a new seed for what is still to come. Ctrl+N"
                               : "Draw a new seed and start a new match. Ctrl+N",
                too_late ? "Nothing is still to come. Go back, or untick Keep position." : ""}) ||
        hotkey(ImGuiMod_Ctrl | ImGuiKey_N)) {
        session.reseed(std::nullopt, keep_position_);
    }
    ImGui::SameLine();
    if (checkbox(
            "Keep position", keep_position_,
            {"A new seed keeps the position and rerolls only what is still to come: the bots' "
             "luck, and the turn count among those still possible unless it is overridden."})) {
        keep_position_ = !keep_position_;
    }
}

void Toolbar::draw(Session& session) {
    draw_transport(session);
    draw_seed(session);
    if (const auto range = session.game().turn_range()) {
        draw_turn_count(session, *range);
    } else {
        flow(px(RollOverride::kWidth), px(kGroupGap));
        roll_override_.draw(session);
    }
}

void read_transport_keys(Session& session) {
    // Each key is asked for in every frame, which is what keeps it from ImGui's navigation.
    const bool space = board_key(ImGuiKey_Space, true);
    if (board_key(ImGuiKey_DownArrow, true) || space) session.step_turn();
    if (board_key(ImGuiKey_UpArrow, true)) session.back_turn();
    if (board_key(ImGuiKey_RightArrow, true)) session.step_move();
    if (board_key(ImGuiKey_LeftArrow, true)) session.back_move();
    if (board_key(ImGuiKey_Home)) session.go_to(kRoot);
    if (board_key(ImGuiKey_End)) session.step_to_end();
    if (hotkey(ImGuiKey_R)) session.set_running(!session.running() && !session.thinking());
    if (hotkey(ImGuiMod_Ctrl | ImGuiKey_R)) session.restart();
}

}  // namespace borough::ui
