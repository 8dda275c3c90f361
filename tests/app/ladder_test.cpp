#include "app/play/next_step.h"
#include "engine/games/borough/analysis/stakes.h"
#include "engine/lab/batch.h"
#include "tests/app/playing.h"

namespace borough::test::playing {
namespace {

using namespace std::chrono_literals;

const std::vector<ui::Difficulty>& rivals() {
    return ui::board_for(find_game("borough")).difficulties;
}

/// A finished game in which `greedy` has moved for the person.
ui::SavedGame finished_game(Seat seat, const std::string& rival, bool won) {
    for (std::uint64_t seed = 1;; ++seed) {
        Names players{rival, rival};
        players[seat] = "greedy";
        Match match = played(setup_of(players, seed));
        if ((match.game().outcome(match.state()).winner == seat) != won) continue;
        match.set_player(seat, {"human"});
        return {match, ui::opponent_in(match.setup())->name};
    }
}

}  // namespace

TEST_CASE("each rival is fair, and beats the one before it over both seats" *
          doctest::test_suite("slow")) {
    constexpr std::uint64_t kGames = 4000;
    const GameKind& kind = find_game("borough");
    CHECK(rivals().front().player + " " + rivals().back().player == "classic master");
    for (std::size_t rival = 1; rival < rivals().size(); ++rival) {
        CHECK_FALSE(PlayerSpec::parse(kind, rivals()[rival].player).bot(kind)->cheats);
        std::uint64_t wins = 0;
        for (const Seat seat : {0, 1}) {
            Names players(2, rivals()[rival - 1].player);
            players[seat] = rivals()[rival].player;
            wins += simulate({setup_of(players, 1), kGames}, {}).wins[seat];
        }
        // Three standard errors above an even score.
        CHECK(wins > kGames + 135);
    }
}

TEST_CASE("a rival keeps to the habit that it is known for") {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const Match match = played(setup_of({"master:habit=homing", "master:habit=echoing"}, seed));
        const Names moves = moves_of(match);
        for (std::size_t third = 27; third + 1 < moves.size(); third += 6) {
            CHECK(moves[third] == "reinforce " + field_of(match, "first.base"));
            CHECK(moves[third + 1] == moves[third]);
        }
    }
}

TEST_CASE("a borough that is called likely ahead or behind mostly is, against every rival" *
          doctest::test_suite("slow")) {
    using namespace battle;
    for (const ui::Difficulty& rival : rivals()) {
        const Setup setup = setup_of({"random", rival.player}, 1);
        const auto& game = typed_game<BoroughBattle>(*setup.game);
        SetUpModel model(*setup.game, kSecond, {setup.players[1].name, setup.players[1].options},
                         0);
        model.watch({1});
        int called = 0;
        int right = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const Match match = played(setup_of({"random", rival.player}, seed),
                                       {.turn = 1 + static_cast<int>(seed % 9)});
            const State& state = StateRef(match.state()).as<BoroughBattle>();
            const View view = game.view(state, kFirst);
            const Stakes stakes = stakes_of(game.rules(), view, model.secrets(view));
            for (int borough = 0; borough < game.rules().count; ++borough) {
                const Lead lead = stakes.boroughs[borough].lead(false);
                const int margin =
                    state.sides[kFirst].army(borough) - state.sides[kSecond].army(borough);
                called += lead != Lead::Close ? 1 : 0;
                right += (lead == Lead::LikelyAhead && margin > 0) ||
                                 (lead == Lead::LikelyBehind && margin < 0)
                             ? 1
                             : 0;
            }
        }
        CAPTURE(rival.name);
        CHECK(called > 200);
        CHECK(right >= kLikely * called);
    }
}

TEST_CASE("with nothing hidden, the stakes are the battle's own sums") {
    using namespace battle;
    const auto any = game_with({"setup=open", "opening_soldiers=5"});
    Match match({any, {{"human"}, {"human"}}, 1});
    play_moves(match,
               "place leaf, place leaf, place leaf, place sand, place sand, place leaf, place "
               "leaf, place sand, "
               "place sand, place mist, base leaf, base mist, turns 12");
    const auto& game = typed_game<BoroughBattle>(*any);
    const View view = game.view(StateRef(match.state()).as<BoroughBattle>(), kFirst);
    const Stakes stakes = stakes_of(game.rules(), view,
                                    SetUpModel(*any, kSecond, {kBroadModel, {}}, 0).secrets(view));
    // 3 against 2 in the base scores 2, and 4 against 2 scores 4.
    CHECK(stakes.boroughs[0].lead(true) == Lead::Ahead);
    CHECK(stakes.boroughs[0].gains == std::array{2.0, 2.0, 4.0, 4.0});
    CHECK(stakes.boroughs[1].lead(true) == Lead::Level);
    CHECK(stakes.boroughs[4].levels == 1);
    CHECK(stakes.lead(true) == Lead::Behind);
}

TEST_CASE("wins earn stars and a streak, and each result has a next step") {
    ui::Record record;
    const auto step_after = [&](Seat seat, bool won, const Names& aids = {}) {
        ui::SavedGame game = finished_game(seat, "classic", won);
        game.aids = aids;
        record.count(game, seat);
        return ui::next_step(game, seat, record, ui::Day(), "");
    };
    CHECK_SAYS(step_after(0, true, {ui::kHintAid}).words, "no help earns a star");
    CHECK_SAYS(step_after(0, true).words, "Beat Nibbles from the second seat");
    const ui::NextStep both = step_after(1, true);
    CHECK(both.words == "2 wins in a row. You have both stars. Burrow is next.");
    CHECK(both.moves_up);
    CHECK(step_after(0, false, {ui::kHintAid}).words == rivals()[0].tip);
    const ui::Progress& progress = record.progress_in("borough");
    CHECK(std::pair(progress.streak, progress.best_streak) == std::pair(0, 2));
}

TEST_CASE("a rematch swaps the seats and keeps the score, and a win leads to the next rival") {
    const Scratch data;
    Screen screen(data.path());
    screen.dashboard().play().start(finished_game(0, "classic", true));
    screen.settle();
    screen.click("Rematch");
    CHECK(play_session(screen).match().setup().player_texts() == Names{"classic", "human"});
    CHECK_SAYS(screen.text(), "You lead the series 1–0");
    screen.dashboard().play().start(finished_game(1, "classic", true));
    screen.settle();
    screen.click("Next: Burrow");
    CHECK(play_session(screen).game().difficulty == "Burrow");
    CHECK(screen.dashboard().preferences().play.choices["borough"].difficulty == "Burrow");
}

TEST_CASE("the daily game follows from the date, and has one try") {
    const GameKind& kind = find_game("borough");
    const ui::Day monday = 2026y / 3 / 9;
    const ui::SavedGame first = ui::daily_game(kind, monday);
    CHECK(first.difficulty + " " + ui::daily_game(kind, 2026y / 3 / 15).difficulty ==
          "Nibbles Sage");
    CHECK(first.match.setup().seed == ui::daily_game(kind, monday).match.setup().seed);
    CHECK(first.match.setup().seed != ui::daily_game(kind, 2026y / 3 / 16).match.setup().seed);

    const Scratch data;
    Screen screen(data.path());
    ui::Day today = monday;
    screen.dashboard().play().today = [&] { return today; };
    screen.click("Daily game");
    screen.press(ImGuiKey_F);
    press_move(screen, ImGuiKey_Enter);
    const Names moves = moves_of(play_session(screen).match());
    screen.click("Menu");
    CHECK_FALSE(screen.has("Discard"));
    screen.click("Daily game");
    CHECK(moves_of(play_session(screen).match()) == moves);
    press_move(screen, ImGuiKey_1);
    play_to_the_battle(screen);
    CHECK(play_session(screen).aids().empty());
    screen.click("Menu");
    CHECK_FALSE(screen.has("Daily game"));
    CHECK_SAYS(screen.text(), "Another tomorrow");
    today += std::chrono::days(1);
    screen.settle();
    CHECK(screen.has("Daily game"));
}

}  // namespace borough::test::playing
