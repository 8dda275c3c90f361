#include "app/platform/window_size.h"
#include "tests/app/screen.h"

using namespace borough;
using namespace borough::test;

TEST_CASE("a stored size looks as large at another scale") {
    using ui::WindowSize;
    CHECK(WindowSize{1600, 1000, 1}.at_scale(2) == WindowSize{3200, 2000, 2});
    CHECK(WindowSize{1600, 1000, 2}.at_scale(2) == WindowSize{1600, 1000, 2});
    // With no scale stored, only a size that suits the monitor was chosen on it.
    CHECK(WindowSize{}.at_scale(1.5F) == WindowSize{2160, 1350, 1.5F});
    CHECK(WindowSize{1300, 800}.at_scale(2) == WindowSize{2600, 1600, 2});
    CHECK(WindowSize{2600, 1600}.at_scale(2) == WindowSize{2600, 1600, 2});
    CHECK(WindowSize{700, 400}.at_scale(1) == WindowSize{700, 400, 1});
}

TEST_CASE("a long traceback stays within the window, and can be copied") {
    Screen screen(setup_of({"exec:sh -c 'seq 500 >&2; exit 1'"}, 1), 0, {1280, 720});
    screen.click("Step turn");
    CHECK_SAYS(screen.text(), "  1\n  2\n");
    CHECK(screen.box("Dismiss").Min.y > 360);
    screen.click("Copy");
    CHECK_SAYS(ImGui::GetClipboardText(), "before it answered\n  1\n");
    CHECK_SAYS(ImGui::GetClipboardText(), "\n  500");
}
