// The named numbers of a position.

#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/games/liberatia/game.h"

namespace borough::liberatia {
namespace {

using Table = FieldTable<State, View>;
constexpr int kMostPoints = 1'000'000;

/// An edit is refused once the game is over, and may itself end it.
template <class Change>
Table::Write edit(const Liberatia& game, Change change) {
    return [&game, change](State& state, int value) {
        if (state.country.phase == Phase::Over) throw InputError("the game is over");
        change(state.country, value);
        game.judge(state.country);
    };
}

Table::Read reader(Quantity type) {
    return [type](const View& view) { return view.country[type]; };
}

/// The population stays the same: the undecided give or take the difference first.
void resize_group(Country& country, Quantity group, int size) {
    auto& counts = country.holdings.counters;
    for (const Quantity other : {kUndecided, kGone, kLoyalists, kFollowers}) {
        if (other == group) continue;
        const int moved = std::min(size - counts[group], counts[other]);
        counts[other] -= moved;
        counts[group] += moved;
    }
}

void add_progress(Table& table, const Liberatia& game) {
    const Content& content = game.content();
    table.add(labelled({"phase"}, "The step of the round.", kPhaseNames),
              [](const View& view) { return static_cast<int>(view.country.phase); });
    table.add({{"turn"}, "Whole rounds played.", 0, Liberatia::kMoveLimit},
              [](const View& view) { return view.country.turns; });
    table.add(
        {{"round"}, "The round in progress. The Lid shuts after the last.", 1, game.rules().rounds},
        reader(kRound),
        edit(game, [](Country& country, int value) { country.holdings.set(kRound, value); }));
    table.add(
        labelled({"bonus"}, "The kind of action with this round's bonus.", kKindNames),
        [](const View& view) {
            const Phase phase = view.country.phase;
            return phase == Phase::Bonus || phase == Phase::Over
                       ? kUnset
                       : Reading(static_cast<int>(view.country.bonus));
        },
        edit(game, [](Country& country, int value) {
            if (country.phase == Phase::Bonus) throw InputError("the bonus is not drawn yet");
            country.bonus = static_cast<Kind>(value);
        }));
    table.add(
        labelled({"plan"}, "The regime's answer in this round.", content.answer_ids.names()),
        [](const View& view) { return place_or_unset(view.country.plan); },
        edit(game, [](Country& country, int value) {
            if (country.phase < Phase::Choice) throw InputError("the plan is not drawn yet");
            country.plan = value;
        }));
    table.add({{"pressure"}, "What time has added to the regime's chance.", 0, kMostPressure},
              reader(kPressure), edit(game, [](Country& country, int value) {
                  country.holdings.set(kPressure, value);
              }));
    table.add(
        {{"plan_chance"}, "The chance of the regime's plan, as things stand.", 0, 100},
        [&game](const View& view) {
            const Country& country = view.country;
            if (country.plan == kNone) return Reading(kUnset);
            return Reading(game.chance(country, game.content().answers[country.plan]).total());
        });
    table.add(
        labelled({"action"}, "What the player tries in this round.", content.action_ids.names()),
        [](const View& view) { return place_or_unset(view.country.action); });
    table.add(
        labelled({"target"}, "The overlord that it is aimed at.", content.overlord_ids.names()),
        [](const View& view) { return place_or_unset(view.country.target); });
    table.add({{"score"}, "The score if the game ended now.", 0, kMostPoints},
              [&game](const View& view) { return game.score(view.country); });
    table.add(labelled({"ending"}, "How the game ended.", kEndingNames), [](const View& view) {
        const Country& country = view.country;
        return country.phase == Phase::Over ? Reading(static_cast<int>(country.ending)) : kUnset;
    });
    table.add({{"defeat"}, "Why the game was lost.", 1, 2, {kEndingNames[1], kEndingNames[2]}},
              [](const View& view) {
                  const Country& country = view.country;
                  const bool lost = country.phase == Phase::Over && !country.won();
                  return lost ? Reading(static_cast<int>(country.ending)) : kUnset;
              });
}

void add_holdings(Table& table, const Liberatia& game) {
    const Ledger& ledger = game.content().ledger;
    const Names helps{"The player's people.", "The people on neither side.", "The regime's people.",
                      "The people removed from the game."};
    for (const Quantity group : {kFollowers, kUndecided, kLoyalists, kGone}) {
        table.add({{ledger[group].id}, helps[group], 0, game.rules().population()}, reader(group),
                  edit(game, [group](Country& country, int size) {
                      resize_group(country, group, size);
                  }));
    }
    for (const Ledger::Account& account : ledger.accounts()) {
        const Quantity type = account.type;
        if (!game.content().is_declared(type)) continue;
        table.add({{"has", account.id}, capitalised(account.name) + ".", account.min, account.max},
                  reader(type), edit(game, [type](Country& country, int value) {
                      country.holdings.set(type, value);
                  }));
    }
}

void add_overlords(Table& table, const Liberatia& game) {
    const Content& content = game.content();
    table.add({{"deposed"}, "The overlords who have fallen.", 0, game.overlords()},
              reader(kDeposed));
    table.add(
        labelled({"first_fallen"}, "The first overlord deposed.", content.overlord_ids.names()),
        [](const View& view) { return place_or_unset(view.annals.first_fallen); });
    for (int index = 0; index < game.overlords(); ++index) {
        const std::string& id = content.overlord_ids[index];
        table.add({{"fallen", id}, "Whether he has been deposed.", 0, 1},
                  reader(fallen_flag(index)), edit(game, [index](Country& country, int value) {
                      if (country.phase == Phase::Attempt && country.target == index)
                          throw InputError("an attempt on him is waiting for its roll");
                      country.holdings.counters[kDeposed] += value - country[fallen_flag(index)];
                      country.holdings.set(fallen_flag(index), value);
                  }));
        table.add(
            {{"clues", id},
             "The clues found against him.",
             0,
             static_cast<int>(content.overlords[index].dossier.size())},
            [index](const View& view) { return view.country.clues[index]; },
            edit(game, [index](Country& country, int value) { country.clues[index] = value; }));
    }
}

void add_chances(Table& table, const Liberatia& game) {
    const Content& content = game.content();
    for (int index = 0; index < content.action_ids.size(); ++index) {
        const Action& action = content.actions[index];
        const int targets = action.has_target() ? game.overlords() : 0;
        for (int target = action.has_target() ? 0 : kNone; target < targets; ++target) {
            Names path{"chance", content.action_ids[index]};
            if (target != kNone) path.push_back(content.overlord_ids[target]);
            table.add({path, "Its chance in per cent, if it can be tried.", 0, 100},
                      [&game, &action, index, target](const View& view) {
                          return game.obstacle(view.country, index, target) != nullptr
                                     ? kUnset
                                     : Reading(game.chance(view.country, action, target).total());
                      });
        }
    }
}

/// To the nearest whole number, and unset for no tries.
Reading per_try(int total, int tries) {
    if (tries == 0) return kUnset;
    return (2 * total + (total < 0 ? -tries : tries)) / (2 * tries);
}

void add_usage(Table& table, const Content& content) {
    const auto for_each_action = [&](const char* group, const char* help, int least, int most,
                                     Reading (*read)(const Usage&)) {
        for (int index = 0; index < content.action_ids.size(); ++index) {
            table.add({{group, content.action_ids[index]}, help, least, most},
                      [index, read](const View& view) { return read(view.annals.actions[index]); });
        }
    };
    for_each_action("tries", "How often it was tried.", 0, Liberatia::kMoveLimit,
                    [](const Usage& usage) { return Reading(usage.tries); });
    for_each_action("success", "The share of its tries that succeeded, in per cent.", 0, 100,
                    [](const Usage& usage) { return per_try(100 * usage.successes, usage.tries); });
    for_each_action("gain", "The score that it gained a try.", -kMostPoints, kMostPoints,
                    [](const Usage& usage) { return per_try(usage.gain, usage.tries); });
    for (int index = 0; index < content.answer_ids.size(); ++index) {
        table.add({{"harm", content.answer_ids[index]},
                   "The score that this answer has cost the player.",
                   -kMostPoints,
                   kMostPoints},
                  [index](const View& view) { return -view.annals.answers[index].gain; });
    }
}

void add_censuses(Table& table, const Liberatia& game) {
    const int rounds = game.rules().rounds;
    for (const Quantity group : {kFollowers, kUndecided, kLoyalists, kGone}) {
        for (int census = 0; census < kCensuses && game.census_round(census - 1) < rounds;
             ++census) {
            const int round = std::min(rounds, game.census_round(census));
            table.add({{"census", game.content().ledger[group].id, fmt::format("round_{}", round)},
                       "How many after that round, or at the end of a shorter game.",
                       0,
                       game.rules().population()},
                      [group, census, round](const View& view) {
                          const bool taken =
                              view.country[kRound] > round || view.country.phase == Phase::Over;
                          return taken ? Reading(view.annals.censuses[census][group]) : kUnset;
                      });
        }
    }
}

}  // namespace

FieldTable<State, View> Liberatia::fields() const {
    Table table;
    add_progress(table, *this);
    add_holdings(table, *this);
    add_overlords(table, *this);
    add_chances(table, *this);
    add_usage(table, *content_);
    add_censuses(table, *this);
    return table;
}

}  // namespace borough::liberatia
