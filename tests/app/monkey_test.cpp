// Seeded clicks, keys and typing in every game and workspace. Any ImGui error fails it.

#include <cstdlib>

#include "engine/match/replay.h"
#include "tests/app/screen.h"

using namespace borough;
using namespace borough::test;

namespace {

/// Its dialogs start in the working folder, so for as long as this lives, that is a scratch one.
class WorkingFolder {
public:
    WorkingFolder() { std::filesystem::current_path(scratch_.path()); }
    ~WorkingFolder() { std::filesystem::current_path(before_); }
    WorkingFolder(const WorkingFolder&) = delete;
    WorkingFolder& operator=(const WorkingFolder&) = delete;

private:
    Scratch scratch_;
    std::filesystem::path before_ = std::filesystem::current_path();
};

class Monkey {
public:
    Monkey(Screen& screen, std::uint64_t seed) : screen_(screen), rng_(mix64(seed)) {}

    void act() {
        // In a file dialog it must not wander off among real files.
        if (screen_.has("File name")) {
            screen_.enter("File name", "monkey " + std::to_string(rng_.below(1000)));
            if (screen_.has("File name")) screen_.click("Cancel");
            return;
        }
        const int kind = rng_.below(20);
        if (ImGui::GetIO().WantTextInput && kind < 15) {
            screen_.press(ImGuiMod_Ctrl | ImGuiKey_A);
            screen_.type(any(kTexts));
            screen_.press(ImGuiKey_Enter);
        } else if (kind < 11 && !screen_.probe().widgets.empty()) {
            screen_.click_at(any(screen_.probe().widgets).box.GetCenter(), kind == 0 ? 1 : 0);
        } else if (kind < 13) {
            screen_.click_at(anywhere());
        } else if (kind < 14) {
            drag();
        } else {
            screen_.press(any(kKeys));
        }
    }

private:
    static inline const Names kTexts{"0",
                                     "1",
                                     "7",
                                     "-3",
                                     "40",
                                     "99999999999",
                                     "%s%n",
                                     "##",
                                     " ",
                                     "$(x)",
                                     "turn > 2",
                                     "é€",
                                     "1..3",
                                     "[1,",
                                     "{}",
                                     "3.0",
                                     std::string(300, 'W')};
    static constexpr std::array<ImGuiKeyChord, 26> kKeys{ImGuiKey_Enter,
                                                         ImGuiKey_Enter,
                                                         ImGuiKey_Escape,
                                                         ImGuiKey_Space,
                                                         ImGuiKey_Tab,
                                                         ImGuiKey_LeftArrow,
                                                         ImGuiKey_RightArrow,
                                                         ImGuiKey_UpArrow,
                                                         ImGuiKey_DownArrow,
                                                         ImGuiKey_Home,
                                                         ImGuiKey_End,
                                                         ImGuiKey_1,
                                                         ImGuiKey_2,
                                                         ImGuiKey_3,
                                                         ImGuiKey_4,
                                                         ImGuiKey_H,
                                                         ImGuiKey_U,
                                                         ImGuiKey_P,
                                                         ImGuiKey_R,
                                                         ImGuiKey_F1,
                                                         ImGuiKey_Backspace,
                                                         ImGuiMod_Ctrl | ImGuiKey_Z,
                                                         ImGuiMod_Ctrl | ImGuiKey_Y,
                                                         ImGuiMod_Ctrl | ImGuiKey_N,
                                                         ImGuiMod_Ctrl | ImGuiKey_R,
                                                         ImGuiMod_Ctrl | ImGuiKey_S};

    template <class Items>
    Items::value_type any(const Items& items) {
        return items[rng_.below(static_cast<int>(items.size()))];
    }

    ImVec2 anywhere() {
        return ImGui::GetIO().DisplaySize *
               ImVec2{static_cast<float>(rng_.fraction()), static_cast<float>(rng_.fraction())};
    }

    void drag() {
        ImGuiIO& io = ImGui::GetIO();
        for (const bool down : {true, false}) {
            const ImVec2 point = anywhere();
            io.AddMousePosEvent(point.x, point.y);
            io.AddMouseWheelEvent(0, static_cast<float>(rng_.between(-3, 3)));
            io.AddMouseButtonEvent(ImGuiMouseButton_Left, down);
            screen_.settle();
        }
    }

    Screen& screen_;
    Rng rng_;
};

int number_in_environment(const char* name, int fallback) {
    const char* text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): no thread runs yet
    return text == nullptr ? fallback : static_cast<int>(parse_integer(name, text, 0, INT32_MAX));
}

}  // namespace

TEST_CASE("a monkey breaks no game in any workspace") {
    const int actions = number_in_environment("BOROUGH_MONKEY_ACTIONS", 50);
    std::uint64_t seed = number_in_environment("BOROUGH_MONKEY_SEED", 1);
    constexpr std::array<ImVec2, 4> kSizes{{{1440, 900}, {1280, 720}, {640, 360}, {960, 540}}};
    const WorkingFolder folder;
    for (const GameKind& kind : catalog()) {
        for (const auto workspace :
             {ui::Workspace::Sandbox, ui::Workspace::Balance, ui::Workspace::Play}) {
            ++seed;
            INFO(kind.name, " in ", ui::kWorkspaceNames[static_cast<int>(workspace)], ", seed ",
                 seed);
            Screen screen({.game = kind.make(),
                           .players = {{seed % 2 == 0 ? "human" : "random"}},
                           .seed = seed},
                          2, kSizes[seed % kSizes.size()]);
            screen.patient = false;
            screen.dashboard().show_workspace(workspace);
            screen.settle();
            if (workspace == ui::Workspace::Play) screen.press(ImGuiKey_Enter);
            Monkey monkey(screen, seed);
            for (int action = 0; action < actions; ++action) monkey.act();
            const std::string replay = replay_text(screen.match());
            const Match reopened = parse_replay(replay);
            CHECK(replay_text(reopened) == replay);
            CHECK(moves_of(reopened) == moves_of(screen.match()));
            CHECK(reopened.game().read_all(reopened.state(), kAllSeeing) ==
                  screen.match().game().read_all(screen.match().state(), kAllSeeing));
        }
    }
}
