#include "app/ui/legible.h"
#include "tests/app/screen.h"

using namespace borough;
using namespace borough::test;

namespace {

void paste_into(Screen& screen, const char* cells) {
    ImGui::SetClipboardText(cells);
    screen.press(ImGuiMod_Ctrl | ImGuiKey_V);
}

}  // namespace

TEST_CASE("pasted cells enter a tournament, whose CSV is marked as UTF-8") {
    const Scratch scratch;
    Screen screen(setup_of({}, 1));
    screen.pick("Balance", "Tournament");
    ImGui::SetClipboardText("");
    screen.click("Paste");
    CHECK_SAYS(screen.text(), "The clipboard: it is empty");
    paste_into(screen, "Zoé\t2\t2\t2\t2\t2\r\nTall\t6\t4\t\t\t\r\n");
    CHECK_SAYS(screen.text(), "2 openings from the clipboard");
    CHECK_SAYS(screen.text(), "Zoé");
    screen.pick("Export", "CSV…");
    screen.enter("File name", scratch.path("standings"));
    std::string start(3, ' ');
    std::ifstream(scratch.path("standings.csv")).read(start.data(), 3);
    CHECK(start == "\uFEFF");
}

TEST_CASE("pasted cells fill the boroughs, their weights and an opening") {
    Screen screen(setup_of({"human", "classic"}, 1));
    paste_into(screen, "6\t\t4\t0\t0\n");
    screen.press(ImGuiKey_Enter);
    CHECK(screen.field("first.opening.cloud") == "4");
    screen.click("Balance");
    screen.click("Boroughs");
    screen.click("Name 1");
    paste_into(screen, "Leaf, North\t3\nThe Docks\t2\n");
    CHECK(screen.match().game().settings().at("boroughs") ==
          Value(Names{"Leaf, North", "The Docks"}));
    CHECK(screen.match().game().settings().at("weights") == Value(Integers{3, 2}));
}

TEST_CASE("cells that are pasted into a field do not run together") {
    Screen screen(setup_of({}, 1));
    screen.pick("Balance", "Sweep");
    screen.click("Values 1");
    paste_into(screen, "1\t2\t5\n");
    CHECK_SAYS(screen.text(), "1,2,5");
}

TEST_CASE("names that the fonts lack are told apart") {
    Screen screen(setup_of({}, 1, {"boroughs=[東京, 東北, Leaf 🍃, The Docks]"}), 3);
    for (const char* name : {"Borough #1", "Borough #2", "Leaf #3", "Docks"})
        CHECK_SAYS(screen.text(), name);
    CHECK(ui::can_draw(screen.text().substr(0, screen.text().find("Leaf #3"))));
    CHECK(ui::legible("山田太郎") != ui::legible("山田花子"));
    CHECK(ui::can_draw(ui::legible("山田\033")));
    CHECK(ui::legible("E\u0301vry Москва") == "Évry Москва");
}

TEST_CASE("the window says when a file was taken as Windows-1252") {
    const Scratch scratch;
    Screen screen(setup_of({}, 1));
    screen.press(ImGuiMod_Ctrl | ImGuiKey_O);
    screen.enter("File name", scratch.write("r.toml", "boroughs = ['\xC9vry', 'B']"));
    CHECK_SAYS(screen.text(), "read as Windows-1252");
    screen.press(ImGuiKey_Escape);
    screen.pick("Balance", "Tournament");
    screen.click("Openings…");
    screen.enter("File name", scratch.write("s.csv", "\xC9vry,B\n5,5\n9,1"));
    CHECK_SAYS(screen.text(), "It is not UTF-8");
}
