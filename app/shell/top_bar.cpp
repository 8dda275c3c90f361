// The dashboard's top bar, and what its menus do.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "app/platform/browser.h"
#include "app/shell/dashboard.h"
#include "app/shell/link.h"
#include "app/ui/widgets.h"
#include "engine/core/registry.h"
#include "engine/core/text.h"
#include "engine/files/rules_writer.h"
#include "engine/files/text_file.h"
#include "engine/match/replay.h"

namespace borough::ui {
namespace {

constexpr std::array kScales{0.75F, 1.0F, 1.25F, 1.5F, 1.75F, 2.0F, 2.5F, 3.0F};

}  // namespace

void Dashboard::ask_to_open() {
    files_.ask_to_open(
        "Open a replay, rules or content", {".json", ".toml"},
        [this](const std::filesystem::path& path) { open_file(path); }, autosave_.earlier_work());
}

void Dashboard::ask_to_save(Keep what) {
    // The name leaves the seed out, since a seat may be watching.
    constexpr std::array kEndings{"-match.json", "-rules.toml", "-content.toml"};
    constexpr std::array kTitles{"Save the match as a replay", "Save the rules",
                                 "Save the content"};
    const auto save = [this, what](const std::filesystem::path& path) {
        const AnyGame& game = session_.game();
        if (what == Keep::Match) {
            save_replay(session_.match(), path);
        } else if (what == Keep::Rules) {
            save_rules(game, path, session_.work().origin.rules_file);
            session_.change_origin(
                [&](Origin& origin) { origin.note_rules(path, game.kind(), game.settings()); });
        } else {
            write_file_atomically(path, game.content());
            session_.change_origin([&](Origin& origin) { origin.note_content(path); });
        }
        preferences_.note_recent(path);
        session_.tell(Notice::Kind::Info, "Saved " + path.string());
    };
    const auto at = static_cast<std::size_t>(what);
    const Origin& origin = session_.work().origin;
    std::filesystem::path name = what == Keep::Rules ? origin.rules_file : origin.content_file;
    if (what == Keep::Match || name.empty()) name = session_.game().kind().name + kEndings.at(at);
    files_.ask_to_save(kTitles.at(at), name, save);
}

void Dashboard::ask_to_copy(const Match& match) {
    files_.ask_to_save("Save a copy of this game",
                       fmt::format("{}-{}.json", match.game().kind().name, match.setup().seed),
                       [this, match](const std::filesystem::path& path) {
                           save_replay(match, path);
                           session_on_show().tell(Notice::Kind::Info, "Saved " + path.string());
                       });
}

void Dashboard::zoom(int steps) {
    const auto above = std::ranges::upper_bound(kScales, px(1) + 0.01F) - kScales.begin();
    const auto below = std::ranges::lower_bound(kScales, px(1) - 0.01F) - kScales.begin() - 1;
    preferences_.scale =
        kScales[std::clamp<std::ptrdiff_t>(steps > 0 ? above : below, 0, kScales.size() - 1)];
}

void Dashboard::draw_game_picker() {
    const GameKind& current = drawn_ == Workspace::Play ? play_.kind() : session_.game().kind();
    const bool in_gallery = drawn_ == Workspace::Play && play_.in_gallery();
    if (!begin_dropdown("Game", in_gallery ? "All games" : current.title, {}, Look::Quiet,
                        {kText, kTitle}))
        return;
    for (const GameKind& kind : catalog()) {
        if (!menu_item(kind.title, &kind == &current && !in_gallery)) continue;
        if (&kind != &session_.game().kind()) autosave_.switch_to(kind);
        if (drawn_ == Workspace::Play || !play_.in_gallery()) play_.choose_game(kind);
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
        ask_to_save(Keep::Match);
    if (menu_item("The rules as a variant…", false, "Under a name, in your folder of variants."))
        variant_dialog_.ask(session_);
    if (menu_item("The rules…", false, "A TOML file of the rules that differ from the default.")) {
        ask_to_save(Keep::Rules);
    }
    if (session_.game().kind().content() != nullptr &&
        menu_item("The content…", false,
                  "A TOML file to edit. The game takes it in each time you save it.")) {
        ask_to_save(Keep::Content);
    }
    ImGui::EndCombo();
}

void Dashboard::draw_link_menu() {
    if (!begin_dropdown("Copy link", "Copy link", {}, Look::Quiet, {kDim})) return;
    const auto offer = [&](const char* label, const char* help,
                           const std::function<Names()>& parts) {
        if (!menu_item(label, false, help)) return;
        Browser::present->copy_link(parts());
        session_on_show().tell(Notice::Kind::Info, "The link is on the clipboard.");
    };
    const Session& session = session_on_show();
    // In Play the seed would give the game's secrets away.
    if (drawn_ != Workspace::Play || session.match().over()) {
        offer(
            drawn_ == Workspace::Play ? "To this game, with the same luck" : "To what I see",
            "The game, rules, formula, bots, seed and workspace. Moves made by hand are left out.",
            [&] { return link_to_match(session.match(), drawn_); });
    }
    offer(
        "For a playtester",
        "A new game in Play under these rules. Save a copy then gives them a replay to send back.",
        [&] { return link_to_play(session.match().setup()); });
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
    const float picker_end = last_box().Max.x;
    ImGui::SetCursorScreenPos({std::max(bar.Min.x + px(228), picker_end + px(12)), bar.Min.y});
    Names titles;
    for (const std::string& name : kWorkspaceNames) titles.push_back(capitalised(name));
    int tab = static_cast<int>(workspace_);
    tabs(titles, tab, bar.GetHeight(), px(32));
    workspace_ = static_cast<Workspace>(tab);

    // The menus keep to the right, by their width in the last frame.
    ImGui::SetCursorScreenPos({bar.Max.x - px(kGap) - menus_width_, top});
    ImGui::BeginGroup();
    if (drawn_ == Workspace::Sandbox) {
        draw_see_as();
        ImGui::SameLine(0, px(24));
    }
    if (drawn_ != Workspace::Play) {
        if (button("Open",
                   {"Open earlier work, a replay, rules or content, or drop one on the window. "
                    "Ctrl+O"},
                   Look::Quiet)) {
            ask_to_open();
        }
        ImGui::SameLine(0, 0);
        draw_save_menu();
        ImGui::SameLine(0, 0);
    }
    if (Browser::present != nullptr &&
        (drawn_ != Workspace::Play || play_.play_session() != nullptr)) {
        draw_link_menu();
        ImGui::SameLine(0, 0);
    }
    draw_view_menu();
    ImGui::SameLine(0, 0);
    if (button("Help", {"The rules and the keys. F1"}, Look::Quiet)) help_open_ = true;
    ImGui::EndGroup();
    menus_width_ = ImGui::GetItemRectSize().x;
}

}  // namespace borough::ui
