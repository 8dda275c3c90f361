#include "engine/games/kings_flight/map.h"

#include <set>

#include "engine/games/kings_flight/game.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::flight;

namespace {

using Places = std::set<Place>;

Places tiles_of(const Rules& rules, const Map& map, Land land) {
    Places found;
    for (const Place place : rules.places) {
        if (map[place].land == land) found.insert(place);
    }
    return found;
}

Places mountains(const Settings& settings, int layout) {
    const Rules rules(settings);
    Map map{};
    raise_mountains(rules, layout, map);
    return tiles_of(rules, map, Land::Mountain);
}

Places rivers(const Settings& settings, int layout) {
    const Rules rules(settings);
    Map map{};
    run_rivers(rules, layout, map);
    return tiles_of(rules, map, Land::River);
}

/// Those of the places that are joined to one of them by their sides.
Places joined(const Places& places, Place from) {
    Places found{from};
    for (std::vector<Place> edge{from}; !edge.empty();) {
        const Place at = edge.back();
        edge.pop_back();
        for (const Place next : {at - 1, at + 1, at - kMostColumns, at + kMostColumns}) {
            if (places.contains(next) && steps_between(at, next) == 1 && found.insert(next).second)
                edge.push_back(next);
        }
    }
    return found;
}

int span_of(const Places& places) {
    int longest = 0;
    for (const Place one : places) {
        for (const Place other : places) longest = std::max(longest, steps_between(one, other));
    }
    return longest;
}

}  // namespace

TEST_CASE("a clump of mountains is one piece of the size asked for, and stretch draws it out") {
    std::array<int, 2> spans{};
    for (int layout = 0; layout < 50; ++layout) {
        for (const int drawn_out : {0, 1}) {
            const Places clump = mountains(
                {{"mountains", 1}, {"mountain_size", 12}, {"mountain_stretch", 100 * drawn_out}},
                layout);
            REQUIRE(clump.size() == 12);
            CHECK(joined(clump, *clump.begin()) == clump);
            spans[drawn_out] += span_of(clump);
        }
    }
    CHECK(spans[1] > spans[0] * 5 / 4);
}

TEST_CASE("one more clump or river leaves the others where they were") {
    for (int layout = 0; layout < 20; ++layout) {
        CHECK(mountains({{"mountains", 0}}, layout).empty());
        const Places few = mountains({{"mountains", 2}}, layout);
        const Places many = mountains({{"mountains", 6}}, layout);
        CHECK(many.size() > few.size());
        CHECK(std::ranges::includes(many, few));
        const Places one = rivers({{"rivers", 1}}, layout);
        const Places two = rivers({{"rivers", 2}}, layout);
        CHECK(two.size() > one.size());
        CHECK(std::ranges::includes(two, one));
    }
}

TEST_CASE("a river runs unbroken from edge to edge, away from the corners") {
    const Rules rules(Settings{});
    for (int layout = 0; layout < kLayouts; ++layout) {
        const Places river =
            rivers({{"rivers", 1}, {"river_wander", 100}, {"river_splits", 30}}, layout);
        CHECK(joined(river, *river.begin()) == river);
        CHECK(row_of(*river.begin()) == 0);
        CHECK(row_of(*river.rbegin()) == rules.rows - 1);
        CHECK(std::ranges::all_of(river, [&](Place place) {
            return column_of(place) >= 3 && column_of(place) < rules.columns - 3;
        }));
    }
}

TEST_CASE("width, wander and splits each shape a river") {
    const int rows = Parameters().rows;
    int wandered = 0;
    int forked = 0;
    for (int layout = 0; layout < 40; ++layout) {
        const auto river = [&](int width, int wander, int splits) {
            return rivers({{"rivers", 1},
                           {"river_width", width},
                           {"river_wander", wander},
                           {"river_splits", splits}},
                          layout);
        };
        CHECK(std::ssize(river(1, 0, 0)) == rows);
        CHECK(span_of(river(1, 0, 0)) == rows - 1);
        CHECK(std::ssize(river(3, 0, 0)) == 3 * rows);
        wandered += span_of(river(1, 80, 0)) > rows ? 1 : 0;
        // A fork has dry land between two of its arms.
        const Places arms = river(1, 0, 50);
        const auto banks =
            std::ranges::count_if(arms, [&](Place place) { return !arms.contains(place + 1); });
        forked += banks > rows ? 1 : 0;
    }
    CHECK(wandered >= 30);
    CHECK(forked >= 20);
}

TEST_CASE("every map has a way on foot to the haven, or its parameters are refused") {
    Rng rng(7);
    int made = 0;
    for (int set = 0; set < 400; ++set) {
        Settings settings;
        for (const char* key :
             {"columns", "rows", "mountains", "mountain_size", "mountain_stretch", "rivers",
              "river_splits", "river_width", "river_wander", "forests", "forest_size"}) {
            const Parameter& parameter = find_parameter(parameter_table().parameters(), key);
            settings[key] = rng.between(parameter.min, parameter.max);
        }
        try {
            const KingsFlight game(settings);
            State state = game.start();
            for (const Verb roll : {Verb::Mountains, Verb::Rivers, Verb::Forests})
                game.apply(state, make_move(roll, rng.below(kLayouts)));
            Places open;
            for (const Place place : game.rules().places) {
                if (state.map[place].open()) open.insert(place);
            }
            CHECK(joined(open, game.rules().castle()).contains(game.rules().haven()));
            ++made;
        } catch (const InputError& error) {
            CHECK_SAYS(error.what(), "no way through");
        }
    }
    CHECK(made > 150);
    CHECK(made < 400);
}

TEST_CASE("rules that make no game are refused with the reason") {
    CHECK_REFUSED(Rules({{"mountains", 16}, {"mountain_size", 30}}), "16 mountains of 30 tiles");
    CHECK_REFUSED(Rules({{"rivers", 6}, {"river_width", 3}}), "6 rivers of width 3");
    CHECK_REFUSED(Rules(Settings{{"nightfall", 5}}), "only 10 before nightfall");
    CHECK_REFUSED(Rules(Settings{{"most_power", 1}}), "the cheapest disaster");
    CHECK_REFUSED(Rules(Settings{{"power", 30}}), "can hold only");
}
