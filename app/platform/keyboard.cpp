#include "app/platform/keyboard.h"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>

#include <initializer_list>

namespace borough::ui {
namespace {

// GLFW numbers the keys that type by their place, with the ASCII code that a US keyboard has there.
constexpr int kFirstTypingKey = GLFW_KEY_APOSTROPHE;
constexpr int kLastTypingKey = GLFW_KEY_WORLD_2;

ImGuiKey letter_or_digit(int code) {
    if (code >= '0' && code <= '9') return static_cast<ImGuiKey>(ImGuiKey_0 + (code - '0'));
    if (code >= 'A' && code <= 'Z') return static_cast<ImGuiKey>(ImGuiKey_A + (code - 'A'));
    if (code >= 'a' && code <= 'z') return static_cast<ImGuiKey>(ImGuiKey_A + (code - 'a'));
    return ImGuiKey_None;
}

ImGuiKey typed_by(int place) {
    const char* name = glfwGetKeyName(place, 0);
    return name != nullptr ? letter_or_digit(name[0]) : ImGuiKey_None;
}

ImGuiKey key_at(int place) {
    if (const ImGuiKey typed = typed_by(place); typed != ImGuiKey_None) return typed;
    const ImGuiKey usual = letter_or_digit(place);
    for (int other = kFirstTypingKey; usual != ImGuiKey_None && other <= kLastTypingKey; ++other) {
        if (typed_by(other) == usual) return ImGuiKey_None;
    }
    return usual;
}

void on_key(GLFWwindow* window, int place, int scancode, int action, int modifiers) {
    if (place < kFirstTypingKey || place > kLastTypingKey) {
        ImGui_ImplGlfw_KeyCallback(window, place, scancode, action, modifiers);
        return;
    }
    if (action == GLFW_REPEAT) return;
    ImGuiIO& io = ImGui::GetIO();
    io.AddKeyEvent(ImGuiMod_Ctrl, (modifiers & GLFW_MOD_CONTROL) != 0);
    io.AddKeyEvent(ImGuiMod_Shift, (modifiers & GLFW_MOD_SHIFT) != 0);
    if (const ImGuiKey key = key_at(place); key != ImGuiKey_None)
        io.AddKeyEvent(key, action == GLFW_PRESS);
}

void on_character(GLFWwindow* /*window*/, unsigned int code, int modifiers) {
    if ((modifiers & GLFW_MOD_CONTROL) == 0 || (code != '+' && code != '=' && code != '-')) return;
    for (const bool down : {true, false})
        ImGui::GetIO().AddKeyEvent(code == '-' ? ImGuiKey_Minus : ImGuiKey_Equal, down);
}

}  // namespace

void read_keys_by_layout(GLFWwindow* window) {
    glfwSetKeyCallback(window, on_key);
    // Only this callback tells what a key types with Shift while Ctrl is held, as Swiss + needs.
    glfwSetCharModsCallback(window, on_character);
}

}  // namespace borough::ui
