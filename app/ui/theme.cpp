#include "app/ui/theme.h"

#include <array>
#include <cmath>

#include "app/ui/assets.h"

namespace borough::ui {
namespace {

void add_font(std::string_view name, bool merge = false) {
    const std::string_view bytes = built_in_asset(name);
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = merge;
    // ImGui only reads the bytes, though it asks for them unqualified.
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                               static_cast<int>(bytes.size()), kBody.size, &config);
}

void set_colours(ImGuiStyle& style) {
    const auto set = [&](std::initializer_list<ImGuiCol> roles, Colour colour) {
        for (const ImGuiCol role : roles) style.Colors[role] = ImColor(colour);
    };
    set({ImGuiCol_Text, ImGuiCol_InputTextCursor}, kText);
    set({ImGuiCol_TextDisabled}, kDim);
    set({ImGuiCol_WindowBg, ImGuiCol_FrameBg}, kBackdrop);
    set({ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg}, 0);
    set({ImGuiCol_PopupBg}, kPanel);
    set({ImGuiCol_Border, ImGuiCol_ScrollbarGrab}, kMuted);
    set({ImGuiCol_Separator, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive}, kHovered);
    set({ImGuiCol_Header}, kRaised);
    set({ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive}, kDim);
    set({ImGuiCol_NavCursor}, kText);
    set({ImGuiCol_TextSelectedBg}, faded(kAccent, 0.4F));
    set({ImGuiCol_ModalWindowDimBg}, IM_COL32(0, 0, 0, 150));
}

}  // namespace

Colour seat_colour(Seat seat) {
    constexpr std::array<Colour, kMaxSeats> kSeats{kAccent,       rgb(0xFF9E45), rgb(0x62CF8E),
                                                   rgb(0xD98CF0), rgb(0x5ED6D6), rgb(0xF27F9B)};
    return seat >= 0 ? kSeats[seat] : kDim;
}

Colour faded(Colour colour, float opacity) {
    ImColor changed(colour);
    changed.Value.w *= opacity;
    return changed;
}

Colour blend(Colour from, Colour to, float share) {
    const ImVec4 low = ImColor(from);
    const ImVec4 high = ImColor(to);
    return ImColor(std::lerp(low.x, high.x, share), std::lerp(low.y, high.y, share),
                   std::lerp(low.z, high.z, share), std::lerp(low.w, high.w, share));
}

ImFont* font_face(Face face) {
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)];
}

float px(float length) {
    return length * ImGui::GetStyle().FontScaleDpi;
}

UiContext::UiContext() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    // A blinking caret would need frames while nothing happens.
    io.ConfigInputTextCursorBlink = false;
    // In the order of Face. The code font also fills in signs and accents that the others lack.
    for (const char* face : {"regular", "bold"}) {
        add_font(face);
        add_font("code", true);
    }
    add_font("code");
    apply_theme(1);
}

UiContext::~UiContext() {
    ImGui::DestroyContext();
}

void apply_theme(float scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style = ImGuiStyle();
    style.WindowPadding = {kPadding, 10};
    style.FramePadding = {10, 6};
    style.ItemSpacing = {6, 5};
    style.FrameRounding = style.ChildRounding = style.PopupRounding = kRounding;
    style.WindowRounding = kRounding;
    style.ScrollbarSize = 13;
#if IMGUI_VERSION_NUM >= 19230
    style.ScrollbarPadding = 4;
#endif
    style.WindowBorderSize = style.PopupBorderSize = 1;
    style.ScaleAllSizes(scale);
    style.FontSizeBase = kBody.size;
    style.FontScaleDpi = scale;
    style.DisabledAlpha = 0.5F;
    style.HoverDelayShort = 0.3F;
    set_colours(style);
}

}  // namespace borough::ui
