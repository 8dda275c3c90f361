#include "tests/engine/games/morix/colony.h"

namespace morix_tests {

TEST_CASE("Morix: crews fill the stocks, and keep their jobs from turn to turn") {
    Trial trial;
    trial.set("housing 6").play("move farm caves, end, quiet");
    CHECK(trial["food ore energy crystal"] == "12 10 9 1");
    trial.play("end, quiet");
    CHECK(trial["food ore energy crystal crew.farm crew.caves turn"] == "12 14 10 2 2 1 2");
}

TEST_CASE("Morix: orders and buildings are bounded in a turn") {
    Trial trial({{"orders", 2}});
    CHECK_REFUSED(trial.play("move caves farm"), "nobody works there");
    CHECK_REFUSED(trial.play("move farm farm"), "already works there");
    trial.set("ore 40").play("move farm mine, move mine farm, build greenhouse");
    CHECK_REFUSED(trial.play("move farm mine"), "orders are all given");
    CHECK_REFUSED(trial.play("build habitat"), "only one building");
    trial.play("end, quiet, move farm mine, build habitat");
    CHECK(trial["housing food_yield upkeep"] == "12 4 4");
    CHECK_REFUSED(trial.play("build"), "write it as 'build BUILDING'");
    CHECK_REFUSED(trial.play("build smeltr"), "did you mean 'smelter'");
}

TEST_CASE("Morix: spare food wakes colonists up to the housing, and losses leave the crews") {
    Trial trial;
    trial.set("food 90").play("end, quiet, end, quiet, end, quiet");
    CHECK(trial["colonists crew.farm"] == "8 5");
    CHECK(trial.set("colonists 4")["crew.farm crew.mine crew.plant"] == "1 2 1");
}

TEST_CASE("Morix: high morale raises output, and a blackout stops exports") {
    CHECK(Trial().set("morale 75, crew.mine 5").play("end")["ore"] == "18");
    Trial trial;
    trial.set("built.spaceport 1, crystal 10").play("end, quiet");
    CHECK(trial["crystal credits"] == "6 54");
    trial.set("energy 0").play("end, quiet");
    CHECK(trial["crystal credits blackout morale mood"] == "6 54 1 50 alarmed");
    CHECK(trial.set("energy 9").play("end")["blackout"] == "0");
}

TEST_CASE("Morix: the colony builds its way to a spaceport, which opens the visitor events") {
    Trial trial;
    CHECK_REFUSED(trial.play("build smelter"), "cannot pay");
    trial.set("ore 60, energy 60");
    CHECK_REFUSED(trial.play("build spaceport"), "requirements are not met");
    trial.play("build smelter, end, quiet, build landing_field, end");
    CHECK(trial.chance_of("event dust_storm") > 0);
    CHECK(trial.chance_of("event pirates") == 0);
    CHECK_REFUSED(trial.play("event jeweller"), "cannot come now");
    trial.play("quiet, build spaceport, end");
    CHECK(trial.chance_of("event pirates") > 0);
    CHECK(trial["port_turn"] == "3");
}

TEST_CASE("Morix: events come at irregular intervals, and rest or come once") {
    Trial trial({{"event_rest", 1}});
    CHECK(trial.play("end").chance_of("quiet") == doctest::Approx(0.65));
    CHECK(trial.play("quiet, end").chance_of("quiet") == doctest::Approx(0.40));
    trial.play("event dust_storm");
    CHECK_REFUSED(trial.play("end"), "must be answered");
    trial.play("choose dust_storm wait, end");
    CHECK(trial.chance_of("quiet") == doctest::Approx(0.65));
    CHECK(trial.chance_of("event dust_storm") == 0);
    trial.play("event supply_pod, choose supply_pod rations, end, quiet, end");
    CHECK(trial.chance_of("event dust_storm") > 0);
    CHECK(trial.chance_of("event supply_pod") == 0);
}

TEST_CASE("Morix: visitors buy, sell and offer upgrades") {
    Trial trial;
    trial.set("built.spaceport 1, exports 0, crystal 3, energy 50").play("end, event jeweller");
    CHECK_REFUSED(trial.play("choose jeweller crate"), "cannot pay");
    CHECK(trial.play("choose jeweller handful")["crystal credits"] == "0 64");
    CHECK_REFUSED(trial.play("build reactor"), "only an event");
    trial.play("end, event reactor_sale, choose reactor_sale buy");
    CHECK(trial["credits built.reactor energy_yield"] == "9 1 6");
    CHECK(trial.set("built.reactor 0")["energy_yield"] == "3");
}

TEST_CASE("Morix: pirates are paid, bribed or fought, and guards improve the fight") {
    Trial met;
    met.set("built.spaceport 1, exports 0, credits 100, crystal 3").play("end, event pirates");
    CHECK(Trial(met).play("choose pirates pay")["credits phase"] == "50 orders");
    CHECK(Trial(met).play("choose pirates bribe, failure")["credits crystal"] == "40 0");
    CHECK(Trial(met).play("choose pirates fight").chance_of("success") == doctest::Approx(0.25));
    met.set("crew.guard 2, built.turret 1").play("choose pirates fight");
    CHECK(met.chance_of("success") == doctest::Approx(0.73));
    CHECK(Trial(met).set("walls 90").chance_of("success") == doctest::Approx(0.95));
    CHECK(Trial(met).play("success")["credits flag.feud mood"] == "140 1 delighted");
    CHECK(Trial(met).play("failure")["credits colonists mood"] == "40 8 alarmed");
}

TEST_CASE("Morix: the radio shifts the odds of events") {
    Trial trial;
    CHECK_REFUSED(trial.play("tune trade"), "no radio");
    trial.set("built.spaceport 1, built.radio 1");
    const auto ratio = [&](const char* moves) {
        const Trial after = Trial(trial).play(moves);
        return after.chance_of("event jeweller") / after.chance_of("event pirates");
    };
    CHECK(ratio("tune trade, end") == doctest::Approx(3 * ratio("end")));
    CHECK(ratio("tune shadow, end") == doctest::Approx(ratio("end") / 3));
    CHECK(trial.play("tune silent, end").chance_of("quiet") == 1);
}

TEST_CASE("Morix: turning criminal changes the events") {
    Trial trial;
    trial.set("built.spaceport 1, energy 50").play("end");
    CHECK(trial.chance_of("event patrol") == 0);
    CHECK(trial.chance_of("event aunt") > 0);
    trial.play("event smuggler, choose smuggler join, end");
    CHECK(trial.chance_of("event patrol") > 0);
    CHECK(trial.chance_of("event aunt") == 0);
}

TEST_CASE("Morix: characters address the player by rank and reputation") {
    Trial trial;
    trial.set("built.spaceport 1").play("end, event jeweller");
    CHECK_SAYS(trial.told(),
               "You must be the Exile. Morix crystal is all the rage this year, Exile");
    CHECK_SAYS(trial.set("reputation -9").told(), "so-called Exile");
    CHECK_SAYS(trial.set("reputation 25, built.smelter 1, colonists 8").told(),
               "most honoured Warden");
    CHECK_SAYS(trial.set("criminal 1, colonists 11").told(), "Boss Governor");
    CHECK(morix::spoken(trial.game().content(), Trial().set("reputation 12").state().colony,
                        "{Address}!") == "Good Exile!");
}

TEST_CASE("Morix: play passes from survival through traction to power, for good") {
    Trial trial;
    CHECK(trial["stage"] == "survival");
    CHECK(trial.set("built.spaceport 1")["stage"] == "traction");
    CHECK(trial.set("credits 300, colonists 12")["stage morale"] == "power 65");
    CHECK(trial.set("credits 0")["stage morale"] == "power 65");
}

TEST_CASE("Morix: there are two ways to win, and the score counts upgrades") {
    Trial trial({{"fortune", 100}});
    CHECK(trial["score"] == "36");
    CHECK(trial.set("built.greenhouse 1, built.shield 1")["score"] == "76");
    trial.set("reputation 20");
    CHECK_REFUSED(trial.play("claim court"), "requirements are not met");
    trial.set("credits 100");
    const Trial lawful = Trial(trial).play("claim court");
    CHECK(lawful.game().outcome(lawful.state()).winner == 0);
    CHECK(lawful.game().outcome(lawful.state()).scores[0] ==
          90 + 300 + 15 * trial.game().rules().turns);
    trial.set("criminal 1");
    CHECK_REFUSED(trial.play("claim court"), "requirements are not met");
    CHECK_REFUSED(trial.play("claim corsair"), "requirements are not met");
    CHECK(trial.set("crew.guard 5").play("claim corsair")["ending defeat"] == "corsair not set");
}

TEST_CASE("Morix: each defeat has its cause") {
    const auto defeat = [](const char* edits, const char* moves) {
        const Trial trial = Trial({{"turns", 8}}).set(edits).play(moves);
        CHECK(trial.game().outcome(trial.state()).winner == kNobody);
        return trial["defeat"];
    };
    CHECK(defeat("food 0, food_yield 0", "end, quiet, end, quiet, end") == "famine");
    CHECK(defeat("energy 0, energy_yield 0", "end, quiet, end, quiet, end") == "frozen");
    CHECK(defeat("morale 2", "end, event dust_storm, choose dust_storm wait") == "revolt");
    CHECK(defeat("colonists 2, housing 2", "end") == "deserted");
    CHECK(defeat("counter.heat 6", "end") == "arrested");
    CHECK(defeat("turn 7", "end") == "forgotten");
    CHECK(Trial({{"turns", 8}}).set("turn 7, credits 9000, reputation 30").play("end")["ending"] ==
          "court");
}

TEST_CASE("Morix: checkpoints note the stocks, and every figure has its fields") {
    Trial trial({{"turns", 8}});
    trial.play("end, quiet, end");
    CHECK(trial["history.ore.turn_1 history.ore.turn_2 history.ore.turn_3"] == "10 14 not set");
    const auto game = morix_kind().make();
    for (const FigureKind& figure : morix_kind().balance.figures) {
        CHECK_MESSAGE(std::ranges::any_of(game->fields(),
                                          [&](const Field& field) {
                                              return field.name().starts_with(figure.fields[0]);
                                          }),
                      figure.title);
    }
}

}  // namespace morix_tests
