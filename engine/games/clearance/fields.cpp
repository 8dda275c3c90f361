#include "engine/core/error.h"
#include "engine/games/clearance/game.h"

namespace borough::clearance {
namespace {

using Table = FieldTable<State, View>;

/// A game that has stopped for want of a choice can be edited on, but no other finished one.
void check_editable(const State& state) {
    if (state.over() && state.fate != Fate::DeadEnd)
        throw InputError("the story is over: step back before editing it");
}

void add_holdings(Table& table, const Rules& rules) {
    for (const Ledger::Account& account : rules.story().ledger.accounts()) {
        const Quantity type = account.type;
        const bool flag = is_flag(type);
        table.add(
            {flag ? Names{"flag", account.id} : Names{account.id},
             flag ? "A plot flag: " + account.name : "The game is lost when these run out.", 0,
             account.max},
            [type](const View& view) { return view.holdings.get(type); },
            [type, &rules](State& state, int value) {
                check_editable(state);
                if (!is_flag(type) && value == 0)
                    throw InputError("only a choice can take the last credit or clone");
                state.holdings.set(type, value);
                if (state.pending == kNone) state.fate = rules.fate_at(state.page, state.holdings);
            });
    }
}

void add_place(Table& table, const Rules& rules) {
    const Story& story = rules.story();
    table.add(
        labelled({"node"}, "Where the story is.", story.ids.names()),
        [](const View& view) { return view.page; },
        [&rules](State& state, int page) {
            check_editable(state);
            state.page = page;
            state.pending = state.arrived_by = kNone;
            state.seen.set(page);
            state.fate = rules.fate_at(page, state.holdings);
        });
    table.add(labelled({"phase"}, "What comes next.", {"choosing", "rolling", "over"}),
              [](const View& view) { return view.over() ? 2 : int{view.pending != kNone}; });
    table.add({{"turn"}, "Choices made.", 0, Clearance::kMoveLimit},
              [](const View& view) { return view.turns; });
    table.add({{"returns"}, "Arrivals at a node already seen.", 0, rules.patience + 1},
              [](const View& view) { return view.returns; });
    table.add({{"hidden"}, "How many of this node's choices are not offered.", 0, kMostChoices},
              [&story](const View& view) {
                  int hidden = 0;
                  for (const int choice : story.pages[view.page].choices())
                      hidden += story.choices[choice].offered(view.holdings) ? 0 : 1;
                  return hidden;
              });
    table.add({{"rolling_for"}, "Which of the node's choices awaits its roll.", 1, kMostChoices},
              [&story](const View& view) -> Reading {
                  if (view.pending == kNone) return kUnset;
                  return view.pending - story.pages[view.page].first_choice + 1;
              });
}

void add_results(Table& table, const Story& story) {
    Names endings{"(none)"};
    std::vector<int> numbers(story.size());
    for (int page = 0; page < story.size(); ++page) {
        if (story.pages[page].ending == Ending::None) continue;
        numbers[page] = static_cast<int>(endings.size());
        endings.push_back(story.ids[page]);
    }
    table.add(labelled({"ending"}, "The ending reached.", endings),
              [numbers](const View& view) { return numbers[view.page]; });
    table.add(labelled({"defeat"}, "Why the game was lost.",
                       {"bad_ending", "no_credits", "no_clones", "dead_end", "circles"}),
              [](const View& view) -> Reading {
                  if (view.fate < Fate::BadEnding) return kUnset;
                  return static_cast<int>(view.fate) - static_cast<int>(Fate::BadEnding);
              });
    const auto source = [&story](const View& view) -> Reading {
        if (view.arrived_by == kNone) return kUnset;
        return story.choices[story.links[view.arrived_by].choice].page;
    };
    table.add(labelled({"came_from"}, "The node before this one.", story.ids.names()), source);
    table.add(labelled({"lost_at"}, "Where the losing choice was.", story.ids.names()),
              [source](const View& view) -> Reading {
                  return view.fate < Fate::BadEnding ? kUnset : source(view);
              });
}

void add_history(Table& table, const Story& story) {
    for (const Quantity type : {kCredits, kClones}) {
        const Ledger::Account& account = story.ledger[type];
        for (int mark = 0; mark < kMarks; ++mark) {
            const int turn = (mark + 1) * kChoicesToMark;
            table.add({{account.id + "_after", "turn_" + std::to_string(turn)},
                       "What was held after that many choices.",
                       0,
                       account.max},
                      [=](const View& view) -> Reading {
                          if (view.turns < turn) return kUnset;
                          return view.marks[mark][type];
                      });
        }
    }
    for (int page = 0; page < story.size(); ++page) {
        table.add({{"seen", story.ids[page]}, "Whether this game has been there.", 0, 1},
                  [page](const View& view) { return view.seen[page] ? 1 : 0; });
    }
}

}  // namespace

FieldTable<State, View> Clearance::fields() const {
    Table table;
    add_place(table, rules_);
    add_holdings(table, rules_);
    add_results(table, story());
    add_history(table, story());
    return table;
}

}  // namespace borough::clearance
