#include "app/dashboard.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "app/panels/help.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/catalog.h"
#include "engine/core/text.h"
#include "engine/files/rules_file.h"
#include "engine/files/text_file.h"
#include "engine/lab/table.h"
#include "engine/match/replay.h"

namespace borough::ui {
namespace {

/// The smallest window, in unscaled pixels, that the layout is made for.
constexpr ImVec2 kSmallestLayout{960, 540};
constexpr std::array kScales{0.75F, 1.0F, 1.25F, 1.5F, 1.75F, 2.0F, 2.5F, 3.0F};
constexpr float kTopBarHeight = 44;

}  // namespace

Dashboard::Dashboard(Workers& workers, Match match, int turns, Preferences preferences)
    : preferences_(std::move(preferences)), session_(workers, std::move(match), turns) {}

void Dashboard::update(double now) {
    if (rules_watch_ && rules_watch_->take_change()) {
        session_.attempt([this, path = rules_watch_->path()] { load_rules(path); });
    }
    session_.update(now);
    balance_.follow(session_);
}

std::optional<Capture> Dashboard::take_capture() {
    const bool covered = !GImGui->OpenPopupStack.empty() || GImGui->DimBgRatio > 0;
    return covered ? std::nullopt : balance_.take_capture();
}

void Dashboard::watch_rules(const std::filesystem::path& path) {
    rules_watch_.emplace(path, [&workers = session_.workers()] { workers.wake(); });
}

void Dashboard::load_rules(const std::filesystem::path& path) {
    const RuleSet rules = read_rules_file(path, session_.game().kind());
    with_context(path.string(), [&] { rules.kind->make(rules.settings); });
    session_.set_rules(*rules.kind, rules.settings, "");
}

float Dashboard::scale_for(ImVec2 pixels, float monitor_scale) const {
    const float wanted = preferences_.scale > 0 ? preferences_.scale : monitor_scale;
    const float fitting = std::min(pixels.x / kSmallestLayout.x, pixels.y / kSmallestLayout.y);
    // In steps, so that resizing the window does not make a new set of glyphs for every pixel.
    return std::max(kSmallestScale, std::min(wanted, std::floor(fitting * 20) / 20));
}

void Dashboard::open_file(const std::filesystem::path& path) {
    if (is_replay_file(path)) {
        session_.open(load_replay(path));
        rules_watch_.reset();
        workspace_ = 0;
    } else {
        load_rules(path);
        watch_rules(path);
    }
    preferences_.note_recent(path);
}

void Dashboard::ask_to_open() {
    files_.ask_to_open("Open a replay or a rules file", {".json", ".toml"},
                       [this](const std::filesystem::path& path) { open_file(path); });
}

void Dashboard::ask_to_save(bool rules) {
    // The name leaves the seed out, since a seat may be watching.
    const std::string name = session_.game().kind().name + (rules ? "-rules.toml" : "-match.json");
    files_.ask_to_save(rules ? "Save the rules" : "Save the match as a replay", name,
                       [this, rules](const std::filesystem::path& path) {
                           if (rules) {
                               write_file_atomically(path, rules_toml(session_.game()));
                               watch_rules(path);
                           } else {
                               save_replay(session_.match(), path);
                           }
                           preferences_.note_recent(path);
                           session_.tell(Notice::Kind::Info, "Saved " + path.string());
                       });
}

void Dashboard::zoom(int steps) {
    const auto above = std::ranges::upper_bound(kScales, px(1) + 0.01F) - kScales.begin();
    const auto below = std::ranges::lower_bound(kScales, px(1) - 0.01F) - kScales.begin() - 1;
    preferences_.scale =
        kScales[std::clamp<std::ptrdiff_t>(steps > 0 ? above : below, 0, kScales.size() - 1)];
}

void Dashboard::read_keys() {
    if (hotkey(ImGuiKey_F1)) {
        help_open_ = true;
    } else if (help_open_ && ImGui::IsKeyPressed(ImGuiKey_F1, false)) {
        help_open_ = false;
    }
    if (hotkey(ImGuiMod_Ctrl | ImGuiKey_O)) ask_to_open();
    if (hotkey(ImGuiMod_Ctrl | ImGuiKey_S)) ask_to_save(workspace_ != 0);
    if (hotkey(ImGuiMod_Ctrl | ImGuiKey_B)) workspace_ = 1 - workspace_;
    if (hotkey(ImGuiMod_Ctrl | ImGuiKey_Z, true)) session_.undo();
    const bool shifted = hotkey(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z, true);
    if (hotkey(ImGuiMod_Ctrl | ImGuiKey_Y, true) || shifted) session_.redo();
    if (hotkey(ImGuiMod_Ctrl | ImGuiKey_Equal)) zoom(1);
    if (hotkey(ImGuiMod_Ctrl | ImGuiKey_Minus)) zoom(-1);
    if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_Q)) quitting_ = true;
    if (!ImGui::GetIO().WantTextInput && ImGui::IsKeyPressed(ImGuiKey_Escape, false)) {
        session_.dismiss_notice();
        ImGui::SetNavCursorVisible(false);
    }
}

void Dashboard::draw_game_picker() {
    const GameKind& current = session_.game().kind();
    if (!begin_dropdown("Game", current.title, {}, Look::Quiet, {kText, kTitle})) return;
    for (const GameKind& kind : catalog()) {
        if (menu_item(kind.title, &kind == &current) && &kind != &current)
            session_.set_rules(kind, {}, "");
    }
    ImGui::EndCombo();
}

void Dashboard::draw_see_as() {
    const AnyGame& game = session_.game();
    Names viewers{"Everything"};
    for (Seat seat = 0; seat < game.seats(); ++seat)
        viewers.push_back(game.seat_name(seat) + " seat");
    if (const std::uint64_t index = session_.match().setup().index;
        index > 0 && session_.sees_all()) {
        caption(fmt::format("Game {}", index), kText, kSmall);
        tooltip("Which game of this seed's batch is open, as --index counts them.");
        ImGui::SameLine(0, px(16));
    }
    caption("See as", kDim, kSmall);
    ImGui::SameLine();
    const Control control{"Show everything, or only what one seat knows, in every panel.", "",
                          px(136)};
    const auto picked =
        choose("See as", viewers, session_.sees_all() ? 0 : session_.viewer() + 1, control);
    if (picked) session_.see_as(*picked == 0 ? kAllSeeing : *picked - 1);
}

void Dashboard::draw_save_menu() {
    if (!begin_dropdown("Save", "Save", {}, Look::Quiet, {kDim})) return;
    if (menu_item("The match…", false, "A replay with every line, edit and note. Ctrl+S"))
        ask_to_save(false);
    if (menu_item("The rules…", false, "A TOML file of the rules that differ from the default.")) {
        ask_to_save(true);
    }
    ImGui::EndCombo();
}

void Dashboard::draw_view_menu() {
    if (!begin_dropdown("View", "View", {}, Look::Quiet, {kDim})) return;
    if (menu_item("Reset layout")) preferences_.layout = {};
    ImGui::Separator();
    if (menu_item("Monitor's scale", preferences_.scale == 0)) preferences_.scale = 0;
    for (const float scale : kScales) {
        if (menu_item(percent(scale, 0), preferences_.scale == scale,
                      "A window too small for a scale uses the largest that fits.")) {
            preferences_.scale = scale;
        }
    }
    ImGui::EndCombo();
}

void Dashboard::draw_top_bar(Box bar) {
    fill(bar, kPanel, 0);
    const float top = std::round(bar.GetCenter().y - ImGui::GetFrameHeight() / 2);
    ImGui::SetCursorScreenPos({bar.Min.x + px(kGap + 2), top});
    draw_game_picker();
    ImGui::SetCursorScreenPos({bar.Min.x + px(228), bar.Min.y});
    tabs(kWorkspaces, workspace_, bar.GetHeight(), px(32));

    // The menus keep to the right, by their width in the last frame.
    ImGui::SetCursorScreenPos({bar.Max.x - px(kGap) - menus_width_, top});
    ImGui::BeginGroup();
    if (workspace_ == 0) {
        draw_see_as();
        ImGui::SameLine(0, px(24));
    }
    if (button("Open", {"Open a replay or a rules file, or drop one on the window. Ctrl+O"},
               Look::Quiet)) {
        ask_to_open();
    }
    ImGui::SameLine(0, 0);
    draw_save_menu();
    ImGui::SameLine(0, 0);
    draw_view_menu();
    ImGui::SameLine(0, 0);
    if (button("Help", {"The rules and the keys. F1"}, Look::Quiet)) help_open_ = true;
    ImGui::EndGroup();
    menus_width_ = ImGui::GetItemRectSize().x;
}

void Dashboard::draw_notice() {
    if (!session_.notice()) return;
    const Notice notice = *session_.notice();
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const bool is_error = notice.kind == Notice::Kind::Error;
    const float buttons = px(notice.kind == Notice::Kind::Undoable ? 104 : 40);
    const float text_width = std::min(measure(notice.text).x + px(12), screen.x * 0.6F);
    ImGui::SetNextWindowPos({screen.x / 2, screen.y - px(20)}, ImGuiCond_Always, {0.5F, 1});
    ImGui::SetNextWindowSize({text_width + buttons + px(2 * kPadding), 0});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, blend(kRaised, kDanger, is_error ? 0.14F : 0));
    ImGui::PushStyleColor(ImGuiCol_Border, is_error ? kDanger : kMuted);
    ImGui::Begin("notice", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleColor(2);
    ImGui::AlignTextToFramePadding();
    paragraph(capitalised(notice.text), kText, kBody, text_width);
    ImGui::SameLine(text_width + px(2 * kPadding));
    if (notice.kind == Notice::Kind::Undoable) {
        if (button("Undo", {"Ctrl+Z"}, Look::Primary)) session_.undo();
        ImGui::SameLine();
    }
    if (icon_button("Dismiss", Icon::Cross)) session_.dismiss_notice();
    ImGui::End();
}

void Dashboard::draw() {
    Box space{{0, 0}, ImGui::GetIO().DisplaySize};
    ImGui::SetNextWindowPos(space.Min);
    ImGui::SetNextWindowSize(space.GetSize());
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin("dashboard", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | kNoScrolling |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(3);
    read_keys();
    draw_top_bar(cut_top(space, std::round(px(kTopBarHeight))));
    space = inset(space, px(kGap), px(kGap));
    if (workspace_ != 0) sandbox_.pause(session_);
    if (workspace_ == 0) {
        sandbox_.draw(session_, preferences_, space);
    } else if (balance_.draw(session_, preferences_.layout, files_, space)) {
        workspace_ = 0;
    }
    draw_help(help_open_, session_.game(), sandbox_.board(session_));
    files_.draw(preferences_.recent_files);
    ImGui::End();
    draw_notice();
}

}  // namespace borough::ui
