#include "engine/games/kings_flight/game.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::flight;

namespace {

Place at(const std::string& name) {
    return place_of(KingsFlight::parse_move("march " + name));
}

/// A game on bare meadow with full purses. The king stands at b6, and the haven is at y6.
struct Meadow {
    explicit Meadow(Settings settings = {}) : game(bare(std::move(settings))), state(game.start()) {
        play("mountains 1, rivers 1, forests 1");
    }

    static Settings bare(Settings settings) {
        settings.insert({{"mountains", 0},
                         {"rivers", 0},
                         {"forests", 0},
                         {"chests", 0},
                         {"gold", 20},
                         {"power", 30},
                         {"most_power", 30},
                         {"disaster_turns", 2}});
        return settings;
    }

    Tile& tile(const std::string& name) { return state.map[at(name)]; }
    void lay(Land land, std::string_view names) {
        for (const std::string& name : split(names)) tile(name).land = land;
    }
    std::string refusal(std::string_view move) const {
        const char* reason = game.refusal(state, KingsFlight::parse_move(move));
        return reason != nullptr ? reason : "";
    }
    void play(std::string_view moves) {
        for (const std::string& move : split(moves, ",")) {
            REQUIRE_MESSAGE(refusal(move).empty(), move, ": ", refusal(move));
            game.apply(state, KingsFlight::parse_move(move));
        }
    }
    std::string tiles_with(Disaster disaster) const {
        Names names;
        for (const Place place : game.rules().places) {
            if (state.map[place].disaster == disaster) names.push_back(place_name(place));
        }
        return join(names, " ");
    }

    KingsFlight game;
    State state;
};

}  // namespace

TEST_CASE("the king marches at his pace, more slowly in a forest, and round what bars him") {
    Meadow field;
    CHECK(field.refusal("march d6").empty());
    CHECK_SAYS(field.refusal("march d5"), "cannot get there");
    CHECK_SAYS(field.refusal("wait"), "the king's turn");
    field.lay(Land::Forest, "c6");
    CHECK(field.refusal("march c6").empty());
    CHECK_SAYS(field.refusal("march d6"), "cannot get there");
    field.lay(Land::Mountain, "b5");
    CHECK_SAYS(field.refusal("march b5"), "blocked");
    CHECK_SAYS(field.refusal("march b4"), "cannot get there");
    CHECK(field.refusal("march a5").empty());
}

TEST_CASE("gold comes from each turn and from a chest, once") {
    Meadow field(Settings{{"income", 2}, {"chest_gold", 5}});
    field.lay(Land::Chest, "c6");
    field.play("march c6, wait, rest, wait");
    CHECK(field.state.gold == 20 + 5 + 2 + 2);
}

TEST_CASE("each unit clears its own obstacles and no others") {
    const std::vector<std::pair<Tile, Unit>> obstacles{
        {{.land = Land::River}, Unit::Builder},
        {{.disaster = Disaster::Flood}, Unit::Builder},
        {{.land = Land::Mountain}, Unit::Miner},
        {{.disaster = Disaster::Rockfall}, Unit::Miner},
        {{.land = Land::Forest, .disaster = Disaster::Wildfire}, Unit::Ranger},
        {{.disaster = Disaster::Wolves}, Unit::Ranger}};
    for (const auto& obstacle : obstacles) {
        const Unit answer = obstacle.second;
        Meadow field;
        field.tile("c6") = obstacle.first;
        field.tile("c6").seen = true;
        CHECK_SAYS(field.refusal("march c6"), "blocked");
        for (const Unit unit : kUnits)
            CHECK(field.refusal(name_of(unit) + std::string(" c6")).empty() == (unit == answer));
        field.play(name_of(answer) + std::string(" c6, march d6"));
        CHECK(field.state.gold == 20 - field.game.rules().cost(answer));
        CHECK(field.state.hearts == field.game.rules().hearts);
    }
}

TEST_CASE("a summons needs gold, range and sight, comes once a turn, and guards its tile") {
    Meadow field(Settings{{"call_range", 1}});
    field.lay(Land::River, "c5 c6 d6 h6");
    CHECK_SAYS(field.refusal("builder d6"), "too far");
    CHECK_SAYS(field.refusal("builder h6"), "in the fog");
    field.play("builder c6");
    CHECK_SAYS(field.refusal("builder c5"), "one unit a turn");
    field.play("rest, flood c6");
    CHECK(field.tile("c6").land == Land::Bridge);
    field.state.gold = 0;
    CHECK_SAYS(field.refusal("builder c5"), "too little gold");
}

TEST_CASE("a flood covers a cross by the water, breaks the bridge, and recedes") {
    Meadow field;
    field.lay(Land::River, "e5 e7");
    field.lay(Land::Bridge, "e6");
    field.play("rest");
    CHECK_SAYS(field.refusal("flood b4"), "beside a river");
    field.play("flood e6");
    CHECK(field.tiles_with(Disaster::Flood) == "d6 f6");
    field.play("rest, wait");
    CHECK(field.tiles_with(Disaster::Flood) == "d6 f6");
    field.play("rest");
    CHECK(field.tiles_with(Disaster::Flood).empty());
    CHECK(field.tile("e6").land == Land::River);
}

TEST_CASE("a rockfall is a lasting wall by a mountain, and costs power") {
    Meadow field(Settings{{"power_income", 0}});
    field.lay(Land::Mountain, "e6 k6");
    field.play("rest");
    CHECK_SAYS(field.refusal("rockfall c6"), "beside a mountain");
    CHECK_SAYS(field.refusal("rockfall j6"), "too far");
    field.play("rockfall d6, rest, wait, rest, wait, rest");
    CHECK(field.tiles_with(Disaster::Rockfall) == "d5 d6 d7");
    CHECK(field.state.power == 30 - field.game.rules().rockfall_cost);
    field.state.power = 0;
    CHECK_SAYS(field.refusal("rockfall f6"), "too little power");
}

TEST_CASE("a wildfire takes a patch of forest, wounds a king beside it, and leaves ashes") {
    Meadow field(Settings{{"hearts", 3}});
    field.lay(Land::Forest, "d5 d6 e6 f6");
    field.play("rest");
    CHECK_SAYS(field.refusal("wildfire c6"), "in a forest");
    field.play("wildfire d6");
    CHECK(field.tiles_with(Disaster::Wildfire) == "d5 d6 e6");
    SUBCASE("it burns out") {
        field.play("march c6, wait, march c7");
        CHECK(field.state.hearts == 2);
    }
    SUBCASE("a ranger beats all of it out") {
        field.play("ranger d6, march c6");
        CHECK(field.state.hearts == 3);
    }
    CHECK(field.tiles_with(Disaster::Wildfire).empty());
    CHECK(field.tile("e6").land == Land::Ashes);
}

TEST_CASE("wolves wait in the fog, give the king a turn, then hunt and bite once") {
    Meadow field(Settings{{"hearts", 3}});
    field.play("rest");
    CHECK_SAYS(field.refusal("wolves d6"), "in the fog");
    field.play("wolves g6, rest, wait, rest, wait, rest, wait, march d6, wait");
    CHECK(field.tiles_with(Disaster::Wolves) == "g6");
    SUBCASE("they catch a king who stays") {
        field.play("rest");
        CHECK(field.state.hearts == 2);
    }
    SUBCASE("they tire of a king who runs") {
        field.play("march b6, wait");
        CHECK(field.tiles_with(Disaster::Wolves) == "e6");
        field.play("march a5");
        CHECK(field.state.hearts == 3);
    }
    CHECK(field.tiles_with(Disaster::Wolves).empty());
}

TEST_CASE("fog hides tiles and disasters from the king alone") {
    Meadow field;
    field.lay(Land::Forest, "g6");
    field.lay(Land::Mountain, "e7");
    field.play("rest");
    const State before = field.state;
    field.play("wildfire g6");
    const auto seen_by = [&](Seat seat) { return field.game.view(field.state, seat).known; };
    CHECK(seen_by(kKing).map[at("g6")] == Tile{.land = Land::Fog});
    CHECK(seen_by(kKing).power == 0);
    CHECK(seen_by(kMonster).map == field.state.map);
    const auto told = [&](Seat seat, const char* move) {
        return field.game.told(seat, before, KingsFlight::parse_move(move), field.state);
    };
    CHECK(told(kMonster, "wildfire g6"));
    CHECK(told(kKing, "rockfall d6"));
    CHECK_FALSE(told(kKing, "wildfire g6"));
    CHECK_FALSE(told(kKing, "wait"));

    CHECK(field.game.finding(field.state, KingsFlight::parse_move("march d6")) ==
          "wildfire (1 turn) on forest at g6");
    field.play("march d6");
    CHECK(seen_by(kKing).map[at("g6")].disaster == Disaster::Wildfire);
    CHECK(seen_by(kKing).map[at("h6")].land == Land::Fog);
}

TEST_CASE("the king wins at the haven, and the monster by nightfall or the last heart") {
    Meadow field(Settings{{"columns", 12}, {"nightfall", 5}, {"hearts", 1}});
    field.play("march d6, wait, march f6, wait, march h6");
    SUBCASE("the haven, in the last turn") {
        field.play("wait, march j6, wait, march k6");
        CHECK(field.state.ending == Ending::Haven);
        CHECK(field.game.outcome(field.state).winner == kKing);
    }
    SUBCASE("nightfall") {
        field.play("wait, march j6, wait, rest");
        CHECK(verdict(field.game.rules(), field.state) ==
              "Night fell with the king 1 step from the haven.");
        CHECK(field.game.outcome(field.state).winner == kMonster);
    }
    SUBCASE("slain") {
        field.lay(Land::Forest, "j5");
        field.play("wildfire j5, march j6");
        CHECK(field.state.ending == Ending::Slain);
        CHECK(field.game.outcome(field.state).winner == kMonster);
    }
    CHECK_SAYS(field.refusal("wait"), "over");
}

TEST_CASE("a move that cannot be read is refused with the cause") {
    CHECK_REFUSED(KingsFlight::parse_move("marhc c4"), "did you mean 'march'");
    CHECK_REFUSED(KingsFlight::parse_move("march"), "takes one tile");
    CHECK_REFUSED(KingsFlight::parse_move("march 4c"), "is no tile");
    CHECK_REFUSED(KingsFlight::parse_move("rest c4"), "takes nothing");
    CHECK_REFUSED(KingsFlight::parse_move("rivers 0"), "the layout");
    CHECK_SAYS(Meadow().refusal("march c18"), "off the map");
}
