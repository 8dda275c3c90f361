// The named numbers of a position.

#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/games/morix/words.h"

namespace borough::morix {
namespace {

using Table = FieldTable<State, View>;

void require_running(const State& state) {
    if (state.phase == Phase::Over) throw InputError("the game is over");
}

void add_progress(Table& table, const Morix& game) {
    const Content& content = game.content();
    const auto member = [&](Field field, int State::* number) {
        table.add(std::move(field),
                  [number](const View& view) { return place_or_unset(view.*number); });
    };
    table.add(labelled({"phase"}, "The step of the turn.", kPhaseNames),
              [](const View& view) { return static_cast<int>(view.phase); });
    table.add(
        {{"turn"}, "Whole turns played.", 0, game.rules().turns},
        [](const View& view) { return view.turn(); },
        [&game](State& state, int turn) {
            require_running(state);
            if (turn == game.rules().turns) throw InputError("at least one turn must be left");
            state.colony.holdings.set(kTurn, turn);
            game.settle(state);
        });
    table.add(
        labelled({"stage"}, "How far the colony has come.", names_of(content.stages, &Item::id)),
        [](const View& view) { return view.colony.stage; });
    table.add(labelled({"rank"}, "The player's title.", names_of(content.ranks, &Item::id)),
              [](const View& view) { return view.colony.rank; });
    table.add(
        labelled({"repute"}, "How the player is seen.", names_of(content.reputes, &Item::id)),
        [&content](const View& view) {
            return static_cast<int>(&repute_of(content, view.colony) - content.reputes.data());
        });
    table.add({{"score"}, "The score if the game ended now.", 0, 1'000'000},
              [&game](const View& view) { return game.score(view).total(); });
    member(labelled({"ending"}, "How the game ended.", content.ending_ids.names()), &State::ending);
    table.add(
        labelled({"defeat"}, "The ending of a lost game.", content.ending_ids.names()),
        [&game](const View& view) { return place_or_unset(game.won(view) ? kNone : view.ending); });
    member({{"port_turn"}, "The turn, from 1, in which the port opened.", 1, kMostTurns + 1},
           &State::port_turn);
    member(
        labelled({"event"}, "The event in progress or just answered.", content.event_ids.names()),
        &State::event);
    member({{"choice"}, "The place of its answer, from 0.", 0, kMostChoices - 1}, &State::choice);
    member({{"orders_given"}, "Orders given in this turn.", 0, kMostOrders}, &State::orders_given);
    member(labelled({"just_built"}, "This turn's building.", content.building_ids.names()),
           &State::built);
    member(labelled({"band"}, "Where the radio is tuned.", content.band_ids.names()), &State::band);
    table.add(
        {{"quiet_turns"}, "Turns since an event. Each makes the next likelier.", 0, 2 * kMostTurns},
        [](const View& view) { return view.quiet_turns; },
        [](State& state, int turns) { state.quiet_turns = turns; });
    table.add(labelled({"news"}, "What last happened.", kNewsNames),
              [](const View& view) { return static_cast<int>(view.news); });
    table.add(labelled({"mood"}, "The adviser's face.", kMoodNames), [&game](const View& view) {
        return static_cast<int>(adviser_remark(game, view).mood);
    });
}

void add_holdings(Table& table, const Morix& game) {
    const Content& content = game.content();
    for (const Ledger::Account& account : content.ledger.accounts()) {
        const Quantity type = account.type;
        if (type == kTurn || type >= content.ranks.front().flag) continue;
        Field field{{account.id}, "", account.min, account.max};
        field.help = is_flag(type) ? "1 if " + account.name + "." : content.about[type];
        if (content.building_of(type) != nullptr) {
            field.path = {"built", account.id};
            field.help = "1 if " + account.name + " stands.";
        } else if (type > kFortune || (!is_flag(type) && type >= kBuiltInCounters)) {
            field.path = {is_flag(type) ? "flag" : "counter", account.id};
        }
        Table::Write write = [&game, type](State& state, int value) {
            require_running(state);
            state.colony.holdings.set(type, value);
            game.settle(state);
        };
        table.add(
            std::move(field), [type](const View& view) { return view.colony[type]; },
            content.is_derived(type) ? nullptr : std::move(write));
    }
    for (int job = 0; job < kJobs; ++job) {
        table.add(
            {{"crew", kJobIds[job]},
             "Colonists at this job. An edit adds or removes them.",
             0,
             kMostColonists},
            [job](const View& view) { return view.colony.crews[job]; },
            [&game, job](State& state, int workers) {
                require_running(state);
                const int total = state.colony[kColonists] + workers - state.colony.crews[job];
                if (total > kMostColonists)
                    throw InputError(fmt::format("a colony holds at most {}", kMostColonists));
                state.colony.crews[job] = workers;
                state.colony.holdings.set(kColonists, total);
                game.settle(state);
            });
    }
}

void add_past(Table& table, const Morix& game) {
    const Content& content = game.content();
    for (int event = 0; event < content.event_ids.size(); ++event) {
        table.add({{"seen", content.event_ids[event]}, "How often this event has come.", 0, 255},
                  [event](const View& view) { return int{view.times_seen[event]}; });
    }
    for (int event = 0; event < content.event_ids.size(); ++event) {
        table.add({{"rest", content.event_ids[event]}, "Turns until it can come again.", 0, 255},
                  [event](const View& view) {
                      return std::max(0, view.rests_until[event] - view.turn());
                  });
    }
    for (Quantity type = 0; type < kTracked; ++type) {
        const Ledger::Account& account = content.ledger[type];
        for (int point = 0; point < kCheckpoints; ++point) {
            table.add({{"history", account.id, fmt::format("turn_{}", game.checkpoint_turn(point))},
                       "What the colony had at the end of that turn.",
                       0,
                       account.max},
                      [type, point](const View& view) {
                          return place_or_unset(point < view.checkpoints ? view.history[point][type]
                                                                         : kNone);
                      });
        }
    }
}

}  // namespace

FieldTable<State, View> Morix::fields() const {
    Table table;
    add_progress(table, *this);
    add_holdings(table, *this);
    add_past(table, *this);
    return table;
}

}  // namespace borough::morix
