#include "tests/app/screen.h"

#include <algorithm>
#include <thread>

#include "app/platform/input.h"

namespace borough::test {
namespace {

constexpr float kFrameTime = 1.0F / 30;

}  // namespace

Screen::Screen(const Match& match, int turns, ImVec2 size, float scale) {
    open({match}, turns, size, scale, std::nullopt);
}

Screen::Screen(const std::filesystem::path& data_folder, ImVec2 size) {
    open({Match(setup_of({}, 1))}, 0, size, 1, data_folder);
    press(ImGuiMod_Ctrl | ImGuiKey_P);
    press(ImGuiKey_Enter);
}

Screen::Screen(ui::WorkStore store, const Setup& fresh,
               const std::optional<std::filesystem::path>& data_folder) {
    const std::optional<ui::KeptWork> kept = store.latest(nullptr);
    open(kept ? kept->work : ui::Work{Match(fresh)}, kept ? kSetUp : 0, {1440, 900}, 1, data_folder,
         std::move(store));
}

void Screen::open(ui::Work work, int turns, ImVec2 size, float scale,
                  const std::optional<std::filesystem::path>& data_folder, ui::WorkStore store) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = size;
    io.BackendFlags |=
        ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
    io.ConfigErrorRecoveryEnableAssert = false;
    GImGui->ErrorCallback = [](ImGuiContext*, void*, const char* message) { FAIL_CHECK(message); };
    ui::Probe::active = &probe_;
    // Every step waits for background work, so only the tests of analysis turn it on.
    ui::Preferences preferences;
    preferences.analysis.on = false;
    workers_.learning_games = 128;
    dashboard_ = std::make_unique<ui::Dashboard>(workers_, std::move(work), turns, preferences,
                                                 data_folder, std::move(store));
    ui::apply_theme(dashboard_->scale_for(size, scale));
    settle();
}

Screen::~Screen() {
    ui::Probe::active = nullptr;
}

void Screen::frame() {
    now_ += kFrameTime;
    dashboard_->update(now_);
    draw_frame([&] { dashboard_->draw(); });
}

ui::Page Screen::pose(const ui::Capture& capture) {
    ui::Page page;
    for (int twice = 0; twice < 2; ++twice)
        draw_frame([&] { page = dashboard_->draw_posed(capture, 0); });
    return page;
}

void Screen::draw_frame(const std::function<void()>& draw) {
    probe_ = {};
    ImGui::GetIO().DeltaTime = kFrameTime;
    ui::begin_frame();
    draw();
    ImGui::Render();
    CHECK(GImGui->DebugDrawIdConflictsId == 0);
    for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
        const bool unwanted = texture->Status == ImTextureStatus_WantDestroy;
        texture->SetStatus(unwanted ? ImTextureStatus_Destroyed : ImTextureStatus_OK);
    }
}

void Screen::settle() {
    for (int quiet = 0; quiet < 4; ++quiet) {
        frame();
        for (; patient && workers_.busy(); quiet = -1)
            workers_.wait(std::chrono::milliseconds(100));
    }
}

void Screen::pass_time(double seconds) {
    for (const double end = now_ + seconds; now_ < end;) {
        frame();
        while (patient && workers_.busy()) workers_.wait(std::chrono::milliseconds(100));
    }
}

void Screen::await(const std::string& words) {
    for (int look = 0; look < 600 && text().find(words) == std::string::npos; ++look) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        settle();
    }
    CHECK_SAYS(text(), words);
}

bool Screen::has(const std::string& label) const {
    return std::ranges::count(probe_.widgets, label, &ui::Probe::Widget::label) > 0;
}

const ui::Probe::Widget& Screen::find(const std::string& label, int nth) const {
    std::vector<const ui::Probe::Widget*> found;
    for (const ui::Probe::Widget& widget : probe_.widgets) {
        if (widget.label == label) found.push_back(&widget);
    }
    REQUIRE_MESSAGE(std::ssize(found) > std::max(nth, 0), "no widget '", label, "' among ",
                    join(names_of(probe_.widgets, &ui::Probe::Widget::label)));
    return nth < 0 ? *found.back() : *found[nth];
}

void Screen::hover(const std::string& label, int nth) {
    if (const auto& widget = find(label, nth); !widget.window->InnerClipRect.Contains(widget.box)) {
        ImGui::ScrollToRect(widget.window, widget.box);
        frame();
        frame();
    }
    const ImVec2 centre = find(label, nth).box.GetCenter();
    for (const float short_by : {3.0F, 0.0F, 0.0F}) {
        ImGui::GetIO().AddMousePosEvent(centre.x - short_by, centre.y);
        frame();
    }
}

void Screen::click_at(ImVec2 point, ImGuiMouseButton button) {
    ImGui::GetIO().AddMousePosEvent(point.x, point.y);
    frame();
    // A person looks at a new screen before clicking on it.
    while (!hasty && dashboard_->play().guards_clicks()) frame();
    for (const bool down : {true, false}) {
        ImGui::GetIO().AddMouseButtonEvent(button, down);
        frame();
    }
    settle();
}

void Screen::click(const std::string& label, ImGuiMouseButton button, int nth) {
    hover(label, nth);
    click_at(ImGui::GetIO().MousePos, button);
}

void Screen::drag(const std::string& label, ImVec2 by) {
    hover(label);
    ImGuiIO& io = ImGui::GetIO();
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, true);
    frame();
    io.AddMousePosEvent(io.MousePos.x + by.x, io.MousePos.y + by.y);
    settle();
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, false);
    settle();
}

void Screen::pick(const std::string& list, const std::string& item) {
    click(list);
    click(item);
}

void Screen::search(const std::string& list, const std::string& words) {
    click(list);
    type(words);
    press(ImGuiKey_Enter);
}

void Screen::press(ImGuiKeyChord chord) {
    ImGuiIO& io = ImGui::GetIO();
    for (const bool down : {true, false}) {
        for (const ImGuiKey modifier : {ImGuiMod_Ctrl, ImGuiMod_Shift}) {
            if ((chord & modifier) != 0) io.AddKeyEvent(modifier, down);
        }
        io.AddKeyEvent(static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_), down);
        frame();
    }
    settle();
}

void Screen::type(const std::string& text) {
    ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
    settle();
}

void Screen::enter(const std::string& label, const std::string& text) {
    click(label);
    press(ImGuiMod_Ctrl | ImGuiKey_A);
    press(ImGuiKey_Backspace);
    type(text);
    press(ImGuiKey_Enter);
}

ImGuiID Screen::picture() {
    ImGuiID hash = 0;
    for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
        // A glyph's place in the atlas depends on what was drawn earlier, so it is left out.
        for (const ImDrawVert& vertex : list->VtxBuffer) {
            hash = ImHashData(&vertex.pos, sizeof vertex.pos, hash);
            hash = ImHashData(&vertex.col, sizeof vertex.col, hash);
        }
    }
    return hash;
}

}  // namespace borough::test
