#include <numeric>

#include "engine/core/game_adapter.h"
#include "engine/games/share_wars/game.h"
#include "engine/lab/batch.h"
#include "engine/lab/randomness.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::shares;
using namespace borough::test;

namespace {

enum Name : std::uint8_t { Anchor, Bolt, Comet, Dome, Ember, Fir, Gem };

/// A game in which Blue is to place, on a grid drawn as text: a corporation's initial, `#` for a
/// loose tile, and `*` for one in Blue's hand.
struct PlaySession {
    explicit PlaySession(const Names& rows, const Settings& settings = {})
        : game(settings), state(game.start()) {
        market.phase = Phase::Placing;
        for (Purse& purse : market.purses) purse.tiles = 1;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (std::size_t column = 0; column < rows[row].size(); ++column) {
                const char letter = rows[row][column];
                const std::size_t tile = row * rules.columns + column;
                if (letter == '*') state.hands[tile] = 0;
                if (letter == '#') market.cells[tile] = kLoose;
                if (letter < 'A') continue;
                market.cells[tile] = static_cast<shares::Cell>(letter - 'A');
                ++market.firms[letter - 'A'].size;
            }
        }
    }

    std::string why_not(const std::string& text) const {
        const char* reason = game.refusal(state, game.parse_move(text));
        return reason != nullptr ? reason : "";
    }
    void play(const std::string& moves) {
        for (const std::string& text : split(moves, ",")) {
            REQUIRE(why_not(text) == "");
            game.apply(state, game.parse_move(text));
        }
    }
    int& held(Seat seat, int firm) { return market.purses[seat].shares[firm]; }
    int gained(Seat seat) const { return market.purses[seat].cash - rules.cash; }

    ShareWars game;
    State state;
    const Rules& rules = game.rules();
    Market& market = state.market;
};

Setup table_of(const Names& players, std::uint64_t seed, const Settings& settings = {}) {
    const GameKind& kind = find_game("share-wars");
    Setup setup{.game = kind.make(settings), .seed = seed};
    for (const std::string& player : players)
        setup.players.push_back(PlayerSpec::parse(kind, player));
    setup.complete();
    return setup;
}

}  // namespace

TEST_CASE("a tile beside loose ones founds a corporation, and its founder gets a share") {
    PlaySession at({"#*#", "..#"});
    at.play("place a2");
    CHECK(at.market.phase == Phase::Founding);
    at.play("found dome");
    CHECK(at.market.firms[Dome].size == 4);
    CHECK(at.held(0, Dome) == 1);
    CHECK(at.gained(0) == 0);
}

TEST_CASE(
    "a corporation grows by a tile and the loose ones that it reaches, and its price follows") {
    PlaySession at({"AA*##"});
    CHECK(price_of(at.rules, at.market, Anchor) == 200);
    at.play("place a3");
    CHECK(at.market.firms[Anchor].size == 5);
    CHECK(price_of(at.rules, at.market, Anchor) == 300);
    for (const int size : {3, 6, 9, 12, 17, 22, 27, 34, 41})
        CHECK(at.rules.price(Anchor, size) == at.rules.price(Anchor, size - 1) + 100);
    CHECK(at.rules.price(Gem, 2) == 400);
}

TEST_CASE("a turn has a few deals, within the cash and the shares that there are") {
    PlaySession at({"AA.BB.*"});
    at.held(1, Bolt) = 24;
    at.play("place a7");
    CHECK_SAYS(at.why_not("buy bolt"), "none of its shares is left");
    CHECK_SAYS(at.why_not("buy gem"), "not on the board");
    CHECK_SAYS(at.why_not("sell anchor"), "no such share");
    at.play("buy anchor, buy anchor, sell anchor");
    CHECK(at.gained(0) == -200);
    CHECK_SAYS(at.why_not("buy anchor"), "used up");
    at.market.deals_made = 0;
    at.market.purses[0].cash = 199;
    CHECK_SAYS(at.why_not("buy anchor"), "too little cash");
}

TEST_CASE("every share pays a dividend after a round, and not before") {
    PlaySession at({"AAA.*.*"}, {{"players", 2}, {"dividend", 10}});
    at.held(1, Anchor) = 5;
    at.state.hands[6] = 1;
    at.play("place a5, done, draw h1");
    CHECK(at.gained(1) == 0);
    at.play("place a7, done, draw h3");
    CHECK(at.gained(1) == 150);
    CHECK(at.game.turn(at.state) == 1);
}

TEST_CASE("the buyer is the most valuable; of equals the larger, and then the older") {
    const auto buyer = [](const PlaySession& at, const char* tile) {
        return effect_of(at.rules, at.market, at.rules.find_tile(tile)).touched.buyer();
    };
    // Four tiles at $300 against three at $500.
    CHECK(buyer(PlaySession({"AAAA*GGG"}), "a5") == Gem);
    // Both are worth $1,200.
    CHECK(buyer(PlaySession({"DDD*AAAA"}), "a4") == Anchor);
    PlaySession twins({"AA*BB"});
    twins.market.firms[Anchor].founded = 5;
    CHECK(buyer(twins, "a3") == Bolt);
    twins.market.firms[Bolt].founded = 6;
    CHECK(buyer(twins, "a3") == Anchor);
}

TEST_CASE("every holder is asked, out of turn, before anything is acted on") {
    PlaySession at({"AAAAAA*BB"});
    at.held(1, Bolt) = 5;
    at.held(3, Bolt) = 2;
    at.play("place a7");
    CHECK(at.game.actor(at.state) == 1);
    CHECK(at.game.yield_words(at.market, next_question(at.rules, at.market), Choice::Trade) ==
          "2 Anchor shares and $200");
    at.play("trade bolt");
    CHECK(at.game.actor(at.state) == 3);
    CHECK(at.held(1, Bolt) == 5);
    CHECK(at.gained(1) == 0);
    CHECK(at.market.firms[Bolt].size == 2);
    at.play("cash bolt");
    CHECK(at.held(1, Anchor) == 2);
    CHECK(at.gained(1) == 1600 + 200);
    CHECK(at.gained(3) == 800 + 400);
    CHECK(at.market.firms[Anchor].size == 9);
    CHECK(shares_left(at.rules, at.market, Bolt) == 24);
    CHECK(at.game.actor(at.state) == 0);
}

TEST_CASE("three or four merge at once, with a decision on each") {
    for (const int firms : {3, 4}) {
        PlaySession at(
            {"..C...", "..C...", "BB*GGG", firms == 4 ? "..D" : "", firms == 4 ? "..D" : ""});
        at.market.firms[Comet].founded = 1;
        at.held(0, Bolt) = at.held(0, Comet) = 2;
        at.held(2, Dome) = firms == 4 ? 4 : 0;
        at.play("place c3");
        CHECK(at.market.merger.firms == firms);
        CHECK_SAYS(at.why_not("trade comet"), "another corporation");
        at.play(firms == 4 ? "cash bolt, trade comet, trade dome" : "cash bolt, trade comet");
        CHECK(at.market.firms[Gem].size == 2 * firms + 2);
        CHECK(at.held(0, Gem) == 1);
        CHECK(at.held(2, Gem) == (firms == 4 ? 2 : 0));
        CHECK(at.gained(0) == 2 * 1600 + 400);
    }
}

TEST_CASE("when the buyer's shares run out, those asked first get them and the rest are sold") {
    PlaySession at({"AAAAAA*BB"}, {{"bonus", 0}});
    at.held(3, Anchor) = 21;
    at.held(1, Bolt) = at.held(2, Bolt) = 4;
    at.play("place a7, trade bolt");
    CHECK(at.game.yield_words(at.market, next_question(at.rules, at.market), Choice::Trade) ==
          "1 Anchor share and $400");
    at.play("trade bolt");
    CHECK(at.held(1, Anchor) == 2);
    CHECK(at.held(2, Anchor) == 1);
    CHECK(at.gained(2) == 400);
}

TEST_CASE("equal holders share a bonus") {
    PlaySession at({"AA"});
    const auto bonuses = [&](std::array<int, 3> held) {
        for (Seat seat = 0; seat < 3; ++seat) at.held(seat, Anchor) = held[seat];
        const auto all = bonuses_of(at.rules, at.market, Anchor);
        return std::vector(all.begin(), all.begin() + 3);
    };
    CHECK(bonuses({3, 2, 1}) == std::vector{1600, 800, 0});
    CHECK(bonuses({3, 3, 1}) == std::vector{1200, 1200, 0});
    CHECK(bonuses({3, 1, 1}) == std::vector{1600, 400, 400});
}

TEST_CASE("a tile that cannot be placed is discarded, so a player always has a move") {
    PlaySession at({"AAA*BBB", "", "#*"}, {{"safe_size", 3}, {"corporations", 2}});
    CHECK_SAYS(at.why_not("place a4"), "two safe corporations");
    CHECK_SAYS(at.why_not("place c2"), "all are on the board");
    MoveList moves;
    at.game.legal_moves(at.game.view(at.state, 0), moves);
    CHECK(moves.size() == 2);
    at.play("discard a4");
    CHECK(at.market.phase == Phase::Trading);
    CHECK_SAYS(PlaySession({"*"}).why_not("discard a1"), "only a tile that cannot be placed");
}

TEST_CASE("the end may be declared once its condition holds, and the richest wins") {
    PlaySession early({"AAA*.BB"}, {{"safe_size", 3}, {"end_size", 5}});
    early.play("place a4");
    CHECK_SAYS(early.why_not("end"), "not all are safe");
    PlaySession safe({"AAA*.BBB"}, {{"safe_size", 3}, {"end_size", 5}});
    safe.play("place a4, end");
    CHECK(safe.game.outcome(safe.state).winner == kNobody);
    PlaySession large({"AAAA*.BB"}, {{"safe_size", 3}, {"end_size", 5}});
    large.held(2, Anchor) = 2;
    large.play("place a5, end");
    CHECK(large.game.outcome(large.state).winner == 2);
    CHECK(large.game.outcome(large.state).scores[2] == 5000 + 2 * 300 + 8 * 300);
}

TEST_CASE("shares and tiles are conserved in every position, and the tiles can run out") {
    int ran_out = 0;
    for (int seed = 0; seed < 15; ++seed) {
        const int players = 2 + seed % 5;
        const Match match =
            played(table_of(Names(players, seed % 3 == 0 ? "smart" : "random"), seed,
                            {{"players", players},
                             {"shares", 6 + seed},
                             {"end_size", 96},
                             {"safe_size", 8 + 88 * (seed % 2)}}));
        const Rules& rules = typed_game<ShareWars>(match.game()).rules();
        bool sound = true;
        for (const Node& node : match.nodes()) {
            const State& state = StateRef(node.state).as<ShareWars>();
            const Market& market = state.market;
            auto tiles = market.bag + kMaxTiles - std::ranges::count(market.cells, kEmpty);
            for (Seat seat = 0; seat < players; ++seat) {
                tiles += market.purses[seat].tiles;
                sound = sound &&
                        std::ranges::count(state.hands, seat) == market.purses[seat].tiles &&
                        market.purses[seat].cash >= 0 &&
                        std::ranges::min(market.purses[seat].shares) >= 0;
            }
            for (int firm = 0; firm < kMaxFirms; ++firm) {
                const int left = shares_left(rules, market, firm);
                sound = sound && left >= (market.firms[firm].size == 0 ? rules.shares : 0) &&
                        std::ranges::count(market.cells, firm) == market.firms[firm].size;
            }
            sound = sound && tiles == rules.tiles();
        }
        CHECK(sound);
        ran_out += field_of(match, "ended_by") == "tiles" ? 1 : 0;
    }
    CHECK(ran_out > 0);
}

TEST_CASE("a hand is secret, in the fields and in the log") {
    const Match match = played(table_of({}, 1), {.turn = 0});
    const Names drawn = moves_of(match);
    const std::string blues = "tile." + drawn[0].substr(5);
    CHECK(field_of(match, blues, 0) == "blue");
    CHECK(field_of(match, blues, 1) == field_of(match, "tile." + drawn[19].substr(5), 1));
    CHECK(moves_of(match, 1)[0] == "draw ?");
    CHECK(moves_of(match, 1)[5] == drawn[5]);
}

TEST_CASE("tile draws show no pattern") {
    int studied = 0;
    for (const RandomnessStudy& study :
         study_randomness(table_of(Names(4, "random"), 0), 300, {}, nullptr)) {
        if (study.actor != kChance) continue;
        ++studied;
        CHECK(study.fit.p_value > 0.001);
        CHECK(std::abs(study.correlation.at(1)) < 0.04);
    }
    CHECK(studied == 2);
}

TEST_CASE("smart makes every kind of move, explains it, and is weaker the more it slips") {
    std::array<int, 10> verbs{};
    for (int seed = 0; seed < 12; ++seed) {
        const Match match = played(table_of({}, seed));
        for (const Node& node : match.nodes()) {
            if (node.step.actor < 0) continue;
            REQUIRE_FALSE(node.step.why->note.empty());
            ++verbs[static_cast<int>(verb_of(node.step.move))];
        }
    }
    for (const Verb verb :
         {Verb::Place, Verb::Found, Verb::Cash, Verb::Trade, Verb::Buy, Verb::Sell, Verb::End})
        CHECK(verbs[static_cast<int>(verb)] > 0);
    for (const auto& [strong, weak] :
         {std::pair{"smart", "smart:slips=15"}, {"smart:slips=15", "smart:slips=40"}})
        CHECK(simulate({table_of({strong, weak, weak, weak}, 1), 200}, {}).wins[0] > 70);
}

TEST_CASE("rules that make no game are refused with the reason") {
    CHECK_REFUSED(ShareWars({{"columns", 3}, {"rows", 3}}),
                  "4 players cannot each have a hand of 5");
    CHECK_REFUSED(ShareWars({{"rows", 3}}), "no corporation can reach an end_size of 38");
    CHECK_REFUSED(ShareWars({{"safe_size", 50}}), "cannot be above end_size");
}
