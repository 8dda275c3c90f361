#include "app/shell/dashboard.h"

#include <algorithm>
#include <cmath>

#include "app/boards/stand_ins.h"
#include "app/shell/help.h"
#include "app/ui/message.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"
#include "engine/match/replay.h"

namespace borough::ui {
namespace {

/// The smallest window, in unscaled pixels, that the layout is made for.
constexpr ImVec2 kSmallestLayout{960, 540};
constexpr float kTopBarHeight = 44;
constexpr double kNoticeSeconds = 10;

/// Fills the screen. Call ImGui::End.
Box begin_screen() {
    const Box space{{0, 0}, ImGui::GetIO().DisplaySize};
    ImGui::SetNextWindowPos(space.Min);
    ImGui::SetNextWindowSize(space.GetSize());
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin("dashboard", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | kNoScrolling |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(3);
    return space;
}

void add_trouble(std::optional<Notice>& trouble, const std::string& text) {
    if (text.empty() || (trouble && trouble->text.find(text) != std::string::npos)) return;
    trouble = {Notice::Kind::Error, trouble ? trouble->text + "\n" + text : text};
}

}  // namespace

Dashboard::Dashboard(Workers& workers, Work work, int turns, Preferences preferences,
                     const std::optional<std::filesystem::path>& data_folder, WorkStore store)
    : preferences_(std::move(preferences)),
      session_(workers, std::move(work), turns),
      shelf_(workers, data_folder ? *data_folder / kVariantsFolderName : "",
             preferences_.variants_folder),
      tests_(files_, data_folder ? *data_folder / "tests" : "", preferences_.tests_folder),
      balance_(rules_, shelf_, variant_dialog_, data_folder.value_or("")),
      play_(workers, mixer_, shelf_, preferences_.play, session_.game().kind(), data_folder),
      autosave_(session_, balance_, std::move(store)) {
    try {
        if (data_folder) session_.my_bots = MyBots(*data_folder / MyBots::kFileName);
        session_.my_bots.load();
    } catch (const InputError& error) {
        add_trouble(trouble_, std::string("Your bots are not kept. ") + error.what());
    }
}

void Dashboard::remember_bots() {
    for (const PlayerSpec& player : session_.match().setup().players) {
        if (!player.allowed || !met_.insert(player.text()).second) continue;
        try {
            session_.my_bots.remember(session_.game().kind(), player);
        } catch (const InputError& error) {
            add_trouble(trouble_, std::string("Your bots are not kept. ") + error.what());
        }
    }
}

void Dashboard::update(double now) {
    // A notice belongs to the workspace that raised it.
    if (const auto& notice = session_.notice(); notice && drawn_ != workspace_ &&
                                                notice->kind != Notice::Kind::Reloadable &&
                                                !notice->of_match)
        session_.dismiss_notice();
    shelf_.update(preferences_.variants_folder);
    session_.update(now);
    remember_bots();
    watched_.update();
    autosave_.update(now);
    add_trouble(trouble_, autosave_.take_trouble());
    balance_.follow(session_);
    now_ = now;
    if (drawn_ == Workspace::Balance && workspace_ == Workspace::Play) balance_.leave();
    drawn_ = workspace_;
    preferences_.in_play = drawn_ == Workspace::Play;
    rules_.follow(session_, !preferences_.in_play);
    play_.update(now, preferences_.in_play);
    add_trouble(play_trouble_, play_.take_trouble());
    if (!encoding_note_.empty()) {
        const Notice said = session_on_show().notice().value_or(Notice{Notice::Kind::Info, ""});
        session_on_show().tell(said.kind, said.text + (said.text.empty() ? "" : "\n") +
                                              std::exchange(encoding_note_, {}));
    }
    follow_notice();
    // Dragging a pane or the volume makes one change.
    if (ImGui::IsAnyMouseDown() || std::exchange(noted_preferences_, preferences_) == preferences_)
        return;
    try {
        save_settings();
    } catch (const InputError& error) {
        report_trouble(std::string("The settings are not saved. ") + error.what());
    }
}

std::optional<Notice>& Dashboard::lasting_notice() {
    if (drawn_ != Workspace::Play) return trouble_ ? trouble_ : watched_.mistake;
    // A mistake in the content that is being played is Play's business too.
    return !play_trouble_ && play_.uses_own_content() ? watched_.mistake : play_trouble_;
}

const Notice* Dashboard::notice_on_show() {
    if (const std::optional<Notice>& lasting = lasting_notice()) return &*lasting;
    const Session& session = session_on_show();
    const std::optional<Notice>& notice = session.notice();
    if (!notice) return nullptr;
    if (&session != &session_ || drawn_ == Workspace::Sandbox) return &*notice;
    return drawn_ == Workspace::Play || notice->of_match ? nullptr : &*notice;
}

void Dashboard::follow_notice() {
    const Notice* notice = drawn_ == Workspace::Balance ? notice_on_show() : nullptr;
    if (notice == nullptr || notice->kind > Notice::Kind::Undoable) {
        passing_notice_.reset();
    } else if (std::exchange(passing_notice_, *notice) != *notice) {
        notice_ends_ = now_ + kNoticeSeconds;
    } else if (now_ >= notice_ends_) {
        passing_notice_.reset();
        session_.dismiss_notice();
    }
}

void Dashboard::report_trouble(const std::string& text) {
    add_trouble(workspace_ == Workspace::Play ? play_trouble_ : trouble_, text);
}

void Dashboard::drop_file(const std::filesystem::path& path) {
    session_.attempt([this, path] {
        try {
            open_file(path);
        } catch (const InputError& error) {
            if (workspace_ != Workspace::Play) throw;
            report_trouble(error.what());
        }
    });
}

std::optional<double> Dashboard::next_update() const {
    constexpr double kFrameSeconds = 1.0 / 60;
    if (drawn_ != workspace_) return 0;
    std::optional<double> due = session_.next_update();
    const auto no_later_than = [&](double time) { due = std::min(due.value_or(time), time); };
    if (const std::optional<double> play = play_.next_update()) no_later_than(*play);
    if (const std::optional<double> save = autosave_.next_update()) no_later_than(*save);
    if (sandbox_.lively() || play_.lively()) no_later_than(now_ + kFrameSeconds);
    return due;
}

Session& Dashboard::session_on_show() {
    return drawn_ == Workspace::Play && play_.play_session() != nullptr
               ? play_.play_session()->session()
               : session_;
}

std::optional<Capture> Dashboard::take_capture() {
    const bool covered = !GImGui->OpenPopupStack.empty() || GImGui->DimBgRatio > 0;
    return covered ? std::nullopt : balance_.take_capture();
}

float Dashboard::scale_for(ImVec2 pixels, float monitor_scale) const {
    const float wanted = preferences_.scale > 0 ? preferences_.scale : monitor_scale;
    const float fitting = std::min(pixels.x / kSmallestLayout.x, pixels.y / kSmallestLayout.y);
    // In steps, so that resizing the window does not make a new set of glyphs for every pixel.
    return std::max(kSmallestScale, std::min(wanted, std::floor(fitting * 20) / 20));
}

void Dashboard::open_file(const std::filesystem::path& path) {
    if (std::error_code error; std::filesystem::is_directory(path, error)) {
        balance_.show_playtests(path);
        workspace_ = Workspace::Balance;
        return;
    }
    if (is_replay_file(path)) {
        session_.open(load_replay(path));
        workspace_ = Workspace::Sandbox;
    } else {
        watched_.open(path);
        if (workspace_ == Workspace::Play) workspace_ = Workspace::Sandbox;
    }
    preferences_.note_recent(path);
}

void Dashboard::read_keys() {
    if (hotkey(ImGuiKey_F1)) {
        help_open_ = true;
    } else if (help_open_ && ImGui::IsKeyPressed(ImGuiKey_F1, false)) {
        help_open_ = false;
    }
    if (hotkey(ImGuiMod_Ctrl | ImGuiKey_O)) ask_to_open();
    const auto switch_to = [&](Workspace other) {
        workspace_ = workspace_ == other ? Workspace::Sandbox : other;
    };
    if (hotkey(ImGuiMod_Ctrl | ImGuiKey_B)) switch_to(Workspace::Balance);
    if (hotkey(ImGuiMod_Ctrl | ImGuiKey_P)) switch_to(Workspace::Play);
    if (drawn_ != Workspace::Play) {
        if (hotkey(ImGuiMod_Ctrl | ImGuiKey_S))
            ask_to_save(drawn_ == Workspace::Balance ? Keep::Rules : Keep::Match);
        if (hotkey(ImGuiMod_Ctrl | ImGuiKey_Z, true)) session_.undo();
        const bool shifted = hotkey(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z, true);
        if (hotkey(ImGuiMod_Ctrl | ImGuiKey_Y, true) || shifted) session_.redo();
    }
    // On many layouts a sign takes Shift.
    for (const ImGuiKeyChord held : {ImGuiMod_Ctrl | 0, ImGuiMod_Ctrl | ImGuiMod_Shift}) {
        if (hotkey(held | ImGuiKey_Equal)) zoom(1);
        if (hotkey(held | ImGuiKey_Minus)) zoom(-1);
    }
    if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_Q)) ask_to_quit();
    if (!ImGui::GetIO().WantTextInput && ImGui::IsKeyPressed(ImGuiKey_Escape, false)) {
        session_on_show().dismiss_notice();
        while (lasting_notice()) lasting_notice().reset();
        ImGui::SetNavCursorVisible(false);
    }
}

void Dashboard::draw_notice() {
    Session& session = session_on_show();
    std::optional<Notice>& lasting = lasting_notice();
    if (notice_on_show() == nullptr) return;
    const Notice notice = *notice_on_show();
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const bool is_error = notice.kind == Notice::Kind::Error;
    const float buttons = px(notice.kind == Notice::Kind::Info || is_error ? 40 : 116);
    const float text_width = std::min(measure(notice.text).x + px(12), screen.x * 0.6F);
    // In Play every board has its controls low down.
    const bool on_top = drawn_ == Workspace::Play;
    ImGui::SetNextWindowPos(
        {screen.x / 2,
         on_top ? px(kTopBarHeight) : screen.y - px(drawn_ == Workspace::Balance ? kGap : 20)},
        ImGuiCond_Always, {0.5F, on_top ? 0.0F : 1.0F});
    ImGui::SetNextWindowSize({text_width + buttons + px(2 * kPadding), 0});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, blend(kRaised, kDanger, is_error ? 0.14F : 0));
    ImGui::PushStyleColor(ImGuiCol_Border, is_error ? kDanger : kMuted);
    ImGui::Begin("notice", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleColor(2);
    ImGui::AlignTextToFramePadding();
    message(
        notice.text.find(": line ") == std::string::npos ? capitalised(notice.text) : notice.text,
        kText, kBody, text_width);
    ImGui::SameLine(text_width + px(2 * kPadding));
    if (notice.kind == Notice::Kind::Undoable) {
        if (button("Undo", {"Ctrl+Z"}, Look::Primary)) session_.undo();
        ImGui::SameLine();
    }
    if (notice.kind == Notice::Kind::Reloadable) {
        if (button("Reload", {"Run the new code from here on."}, Look::Primary))
            session_.reload_bots();
        ImGui::SameLine();
    }
    if (icon_button("Dismiss", Icon::Cross)) {
        if (!lasting) session.dismiss_notice();
        lasting.reset();
    }
    notice_height_ = ImGui::GetWindowHeight();
    ImGui::End();
}

void Dashboard::draw_workspace(const Box& space) {
    if (drawn_ == Workspace::Sandbox) {
        sandbox_.draw(session_, preferences_, space);
        return;
    }
    sandbox_.pause(session_);
    if (drawn_ == Workspace::Balance) {
        if (balance_.draw(session_, preferences_.layout, files_, space))
            workspace_ = Workspace::Sandbox;
    } else if (const std::optional<Play::Export> wanted = play_.draw(space)) {
        session_.open(wanted->match);
        const bool grades = wanted->reviewed >= 0 && LiveAnalysis::offered(wanted->match.game());
        session_.see_as(grades ? wanted->reviewed : kAllSeeing);
        if (grades) sandbox_.show_review(wanted->reviewed);
        workspace_ = Workspace::Sandbox;
    }
}

Page Dashboard::draw_posed(const Capture& capture, float scroll) {
    const Page page = balance_.draw_posed(session_, files_, capture, begin_screen(), scroll);
    ImGui::End();
    return page;
}

void Dashboard::draw() {
    Box space = begin_screen();
    read_keys();
    use_stand_ins_of(session_on_show().game());
    draw_top_bar(cut_top(space, std::round(px(kTopBarHeight))));
    // A notice that stays must not cover whose turn it is.
    if (drawn_ == Workspace::Play && lasting_notice())
        cut_top(space, std::min(notice_height_, space.GetHeight() / 6));
    if (drawn_ == Workspace::Balance && notice_on_show() != nullptr)
        cut_bottom(space, std::min(notice_height_ + px(kGap), space.GetHeight() / 3));
    draw_workspace(inset(space, px(kGap), px(kGap)));
    if (drawn_ != Workspace::Play) {
        draw_help(help_open_, session_.game(), sandbox_.board(session_), false);
    } else if (help_open_ || ImGui::IsPopupOpen("help")) {
        draw_help(help_open_, *play_.game(), play_.board(), true);
    }
    if (const auto name = variant_dialog_.draw(session_, files_, preferences_.variants_folder))
        balance_.compare_also(*name);
    if (const std::optional<Match> copy = play_.take_copy()) ask_to_copy(*copy);
    files_.draw(preferences_.recent_files);
    draw_unsaved_warning();
    ImGui::End();
    draw_notice();
}

}  // namespace borough::ui
