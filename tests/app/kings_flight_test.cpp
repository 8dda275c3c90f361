#include <set>
#include "app/boards/kings_flight/landscape.h"
#include "app/play/new_game.h"
#include "engine/core/game_adapter.h"
#include "engine/lab/batch.h"
#include "tests/app/screen.h"

using namespace borough;
using namespace borough::test;
using flight::KingsFlight;

namespace {

Setup flight_of(const std::string& king, const std::string& monster, std::uint64_t seed = 1,
                const std::string& preset = "classic") {
    const GameKind& kind = find_game("kings-flight");
    return {kind.make(std::ranges::find(kind.presets, preset, &Preset::name)->settings),
            {PlayerSpec::parse(kind, king), PlayerSpec::parse(kind, monster)},
            seed};
}

const flight::State& state_of(const Match& match) {
    return StateRef(match.state()).as<KingsFlight>();
}

void start(Screen& screen, const Match& match) {
    screen.dashboard().play().start(ui::adopt(match, false));
    screen.settle();
}

const Match& in_play(Screen& screen) {
    return screen.dashboard().play().play_session()->match();
}

Move smart_move(const Match& match) {
    return ask(match, match.cursor(), *make_player(match.game(), {"smart"}, match.actor()), "", {})
        .move;
}

void click_move(Screen& screen, Move move) {
    const Names words = split(KingsFlight::words(move).text);
    if (flight::verb_of(move) >= flight::Verb::Rest) screen.click(capitalised(words[0]));
    if (words.size() > 1) screen.click(words[1]);
}

}  // namespace

TEST_CASE("a whole game is played by mouse in either seat, and its end is told") {
    for (const Setup& setup :
         {flight_of("human", "smart", 3, "dash"), flight_of("smart", "human", 3, "dash")}) {
        const Scratch data;
        Screen screen(data.path());
        start(screen, Match(setup));
        while (!in_play(screen).over()) {
            if (!in_play(screen).waits_for_person()) {
                screen.pass_time(0.1);
                continue;
            }
            screen.frame();
            const Move move = smart_move(in_play(screen));
            const NodeId before = in_play(screen).cursor();
            click_move(screen, move);
            REQUIRE(in_play(screen).node(before + 1).step.move == move);
        }
        screen.pass_time(1.5);
        const flight::Rules& rules = typed_game<KingsFlight>(*setup.game).rules();
        CHECK_SAYS(screen.text(), flight::verdict(rules, state_of(in_play(screen))));
        CHECK(screen.has("Rematch"));
    }
}

TEST_CASE("two people play by keys, with a hand-over screen between them") {
    const Scratch data;
    Screen screen(data.path());
    Setup setup = flight_of("human", "human");
    setup.game = setup.game->kind().make(Settings{{"power", 10}});
    start(screen, Match(setup));
    const auto take_over = [&] {
        screen.pass_time(0.7);
        REQUIRE(screen.has("Ready"));
        CHECK_FALSE(screen.has("Rest"));
        CHECK_FALSE(screen.has("Wait"));
        screen.press(ImGuiKey_Space);
    };
    take_over();
    for (const ImGuiKey key : {ImGuiKey_RightArrow, ImGuiKey_I, ImGuiKey_Enter}) screen.press(key);
    CHECK(moves_of(in_play(screen)).back() == "march c5");
    take_over();
    CHECK_SAYS(screen.text(), "10 of 10");
    for (const ImGuiKey key : {ImGuiKey_4, ImGuiKey_Enter}) screen.press(key);
    CHECK_SAYS(moves_of(in_play(screen)).back(), "wolves");
    take_over();
    CHECK_SAYS(screen.text(), "does nothing that the king can see");
    screen.press(ImGuiKey_W);
    CHECK(moves_of(in_play(screen)).back() == "rest");
}

TEST_CASE("the keypad takes the screen over, picks a disaster and summons it") {
    const Scratch data;
    Screen screen(data.path());
    Setup setup = flight_of("human", "human");
    setup.game = setup.game->kind().make(Settings{{"power", 10}});
    start(screen, Match(setup));
    for (const ImGuiKey key : {ImGuiKey_KeypadEnter, ImGuiKey_W, ImGuiKey_KeypadEnter,
                               ImGuiKey_Keypad4, ImGuiKey_KeypadEnter}) {
        screen.pass_time(0.7);
        screen.press(key);
    }
    CHECK_SAYS(join(moves_of(in_play(screen))), "rest, wolves");
}

TEST_CASE("the king's screen is the same whatever lies in the fog") {
    const auto looks = [](const char* moves) {
        Match match(flight_of("human", "smart"));
        play_moves(match, moves);
        const Scratch data;
        Screen screen(data.path());
        start(screen, match);
        Names seen;
        for (const ImVec2 place : {ImVec2{640, 300}, {400, 300}, {1200, 95}}) {
            ImGui::GetIO().AddMousePosEvent(place.x, place.y);
            screen.pass_time(0.5);
            seen.insert(seen.end(), {screen.text(), std::to_string(Screen::picture())});
        }
        return seen;
    };
    // Each of these leaves bare meadow in sight of the castle.
    const Names plain = looks("mountains 1, rivers 1, forests 1");
    CHECK(plain == looks("mountains 50, rivers 60, forests 70"));
    CHECK(looks("mountains 1, rivers 1, forests 1, rest, wait, rest, wait") ==
          looks("mountains 1, rivers 1, forests 1, rest, wait, rest, wolves g6"));
    CHECK(plain != looks("mountains 1, rivers 1, forests 1, rest, wait"));
}

TEST_CASE("an uncovered tile floats up from below, bobs less and less, and comes to rest") {
    CHECK(ui::kings_flight_board::float_depth(0) > 1);
    CHECK(ui::kings_flight_board::float_depth(1) == 0);
    std::vector<float> swings{0};
    for (int step = 0; step < 100; ++step) {
        const float depth = ui::kings_flight_board::float_depth(static_cast<float>(step) / 100);
        if (depth * swings.back() < 0) swings.push_back(0);
        if (std::abs(depth) > std::abs(swings.back())) swings.back() = depth;
    }
    CHECK(swings.size() >= 4);
    CHECK(std::ranges::is_sorted(swings, std::greater{},
                                 [](float depth) { return std::abs(depth); }));

    Screen screen(flight_of("human", "human"));
    screen.click("d6");
    // By now the king has landed, so only the tiles move.
    screen.pass_time(0.5);
    const ImGuiID bobbing = Screen::picture();
    screen.frame();
    CHECK(Screen::picture() != bobbing);
    screen.pass_time(1.2);
    const ImGuiID resting = Screen::picture();
    screen.pass_time(0.2);
    CHECK(Screen::picture() == resting);
}

TEST_CASE("the map regrows on the same seed while a slider is still held") {
    Screen screen(flight_of("smart", "smart", 5));
    const auto mountains = [&] {
        return std::ranges::count(state_of(screen.match()).map, flight::Land::Mountain,
                                  &flight::Tile::land);
    };
    const flight::Map first = state_of(screen.match()).map;
    const Names rolls = moves_of(screen.match());
    screen.click("Edit map");
    const ui::Box slider = screen.box("Mountains slider");
    screen.hover("Mountains slider");
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, true);
    screen.settle();
    std::vector<std::ptrdiff_t> counts;
    for (const float share : {0.0F, 0.3F, 1.0F}) {
        ImGui::GetIO().AddMousePosEvent(slider.Min.x + share * slider.GetWidth(),
                                        slider.GetCenter().y);
        screen.settle();
        counts.push_back(mountains());
        CHECK(moves_of(screen.match()) == rolls);
    }
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, false);
    screen.settle();
    CHECK(counts[0] == 0);
    CHECK(counts[1] > 0);
    CHECK(counts[2] > counts[1]);

    screen.drag("Mountain size slider", {500, 0});
    CHECK_SAYS(screen.text(), "no way through");
    screen.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    CHECK(state_of(screen.match()).map == first);
}

TEST_CASE("each difficulty is stronger than the one before it, in both seats") {
    const std::vector<ui::Difficulty>& difficulties =
        ui::board_for(find_game("kings-flight")).difficulties;
    const auto kings_wins = [](const std::string& king, const std::string& monster) {
        return simulate({flight_of(king, monster), 200}, {}).wins[flight::kKing];
    };
    for (std::size_t difficulty = 1; difficulty < difficulties.size(); ++difficulty) {
        const std::string& weaker = difficulties[difficulty - 1].player;
        const std::string& stronger = difficulties[difficulty].player;
        const std::uint64_t even = kings_wins(weaker, weaker);
        CHECK(kings_wins(stronger, weaker) > even + 5);
        CHECK(kings_wins(weaker, stronger) + 5 < even);
    }
}

TEST_CASE("the board says what took each heart, and what killed the king") {
    std::set<std::string> causes;
    for (std::uint64_t seed = 1; causes.size() < 2; ++seed) {
        REQUIRE(seed < 300);
        Match match = played(flight_of("random", "smart", seed));
        if (state_of(match).ending != flight::Ending::Slain) continue;
        const Node last = match.node(match.cursor());
        const flight::State& before = StateRef(match.node(last.parent).state).as<KingsFlight>();
        const auto& game = typed_game<KingsFlight>(match.game());
        const bool burnt = game.beside_fire(before, state_of(match).king);
        if (!causes.insert(burnt ? "the wildfire beside him" : "to wolves").second) continue;
        match.set_player(0, {"human"});
        const Scratch data;
        Screen screen(data.path());
        start(screen, match);
        CHECK_SAYS(screen.text(),
                   burnt ? "the wildfire beside him. The king fell" : "to wolves. The king fell");
        CHECK_SAYS(screen.text(), "Next time keep off the red tiles");
    }
}
