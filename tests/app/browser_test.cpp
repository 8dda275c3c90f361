// What differs in a browser, with a stand-in for it. tests/web has the real one.

#include "app/platform/browser.h"
#include "app/shell/link.h"
#include "engine/content/content.h"
#include "engine/match/replay.h"
#include "tests/app/screen.h"

namespace browser_tests {

using namespace borough;
using namespace borough::test;

namespace {

struct StandIn final : ui::Browser {
    StandIn() { present = this; }
    ~StandIn() override { present = nullptr; }
    StandIn(const StandIn&) = delete;
    StandIn& operator=(const StandIn&) = delete;

    void choose(const Names& extensions) override { asked = extensions; }
    std::optional<std::filesystem::path> take_chosen() override {
        return std::exchange(chosen, std::nullopt);
    }
    std::filesystem::path downloads() const override { return folder.path(); }
    void copy_link(const Names& parts) override { link = parts; }

    Scratch folder;
    Names asked;
    std::optional<std::filesystem::path> chosen;
    Names link;
};

ui::Launch follow(Names parts) {
    for (std::string& part : parts) part.insert(0, "--");
    return ui::read_link(parts);
}

}  // namespace

TEST_CASE("a link opens the same rules, bots and luck") {
    const std::string content =
        replaced(std::string(built_in_content("purrs")), "hp = 14", "hp = 15");
    for (const Setup& setup :
         {setup_of({"greedy", "pattern:opening=6+1+1+1+1"}, 11),
          setup_of({"even", "master"}, UINT64_MAX, {"scouts=2", "marches=2"}),
          setup_of({"even", "even"}, 3,
                   {"knobs=bonus=2,edge=-1", "formula=if(mine > theirs, mine + bonus, 0) + edge",
                    "total=points * 2", "boroughs=Old Town,Café & Co,Docks", "weights=1,2,3",
                    "tie_winner=draw"}),
          Setup{find_game("purrs").make({{"content", content}, {"lives", 4}}), {{"smart"}}, 5}}) {
        const ui::Launch launch =
            follow(ui::link_to_match(played(setup, {.turn = 4}), ui::Workspace::Balance));
        CHECK(launch.trouble == "");
        CHECK(replay_text(played(launch.setup)) == replay_text(played(setup)));
        CHECK(launch.steps == 4);
        CHECK(launch.workspace == ui::Workspace::Balance);
    }
}

TEST_CASE("a playtester's link starts a game that is not assisted") {
    const Setup setup = setup_of({"greedy", "even"}, 11, {"formula=max(0, mine - theirs)"});
    const ui::SavedGame game = follow(ui::link_to_play(setup)).play.value();
    CHECK(game.aids.empty());
    CHECK(game.match.setup().player_texts() == Names{"human", "even"});
    CHECK(game.match.game().settings() == setup.game->settings());
}

TEST_CASE("a bad link says why, and opens the stored work") {
    for (const auto& [part, why] : {std::pair{"seed=soon", "--seed"},
                                    {"sede=1", "seed"},
                                    {"screenshot=x.png", "screenshot"},
                                    {"help", "cut short"},
                                    {"", "damaged"},
                                    {"seed=", "cut short"},
                                    {"set=formula=mine +", "formula"},
                                    {"player=exec:sh", "cannot run programs"},
                                    {"game=chess", "chess"}}) {
        const ui::Launch launch = follow({part});
        CHECK_SAYS(launch.trouble, "The link was not followed");
        CHECK_SAYS(launch.trouble, why);
        CHECK(launch.resumes);
    }
}

TEST_CASE("in a browser, files go out as downloads and come in by its picker") {
    StandIn browser;
    Screen screen(setup_of({"greedy", "classic"}, 7), 3);
    const Names moves = moves_of(screen.match());
    screen.press(ImGuiMod_Ctrl | ImGuiKey_S);
    CHECK_FALSE(screen.has("File name"));
    screen.click("Reseed");
    screen.click("Open");
    CHECK(browser.asked == Names{".json", ".toml"});
    browser.chosen = browser.folder.write("broken.json", "{");
    screen.settle();
    CHECK_SAYS(screen.text(), "broken.json");
    screen.click("Choose a file…");
    browser.chosen = browser.folder.path("borough-match.json");
    screen.settle();
    CHECK(moves_of(screen.match()) == moves);
    CHECK_FALSE(screen.has("Choose a file…"));

    screen.pick("Copy link", "To what I see");
    CHECK(
        join(browser.link, "&") ==
        "game=borough&rules=classic&player=greedy&player=classic&seed=7&steps=3&workspace=sandbox");
    screen.click("First");
    CHECK_FALSE(screen.enabled("external: desktop only"));
}

}  // namespace browser_tests
