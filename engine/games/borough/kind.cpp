#include "engine/games/borough/kind.h"

#include "engine/bots/kinds.h"
#include "engine/core/game_adapter.h"
#include "engine/games/borough/analysis/analyst.h"
#include "engine/games/borough/balance.h"
#include "engine/games/borough/bots/expert.h"
#include "engine/games/borough/bots/greedy.h"
#include "engine/games/borough/bots/master.h"
#include "engine/games/borough/bots/scripted.h"
#include "engine/games/borough/bots/simple.h"
#include "engine/games/borough/game.h"
#include "engine/games/borough/rulebook.h"
#include "engine/games/borough/wording.h"

namespace borough::battle {
namespace {

Settings castles() {
    Names names;
    Integers weights;
    for (int castle = 1; castle <= 10; ++castle) {
        names.push_back("Castle " + std::to_string(castle));
        weights.push_back(castle);
    }
    return {{"boroughs", names},       {"weights", weights},
            {"opening_soldiers", 100}, {"turns_min", 0},
            {"turns_max", 0},          {"scoring", "majority"},
            {"base_multiplier", 1},    {"borough_tiebreak", false},
            {"tie_winner", "draw"}};
}

std::vector<Preset> presets() {
    return {
        {"classic", "The original game.", {}},
        {"tactics", "Two scouts and two marches a seat.", {{"scouts", 2}, {"marches", 2}}},
        {"fair",
         "Even between strong players: simultaneous moves, a smaller opening, ties to first.",
         {{"reinforcements", "simultaneous"}, {"opening_soldiers", 8}, {"tie_winner", "first"}}},
        {"castles",
         "Colonel Blotto as FiveThirtyEight set it: 100 soldiers, ten castles, no turns.",
         castles()},
    };
}

std::vector<NamedCondition> conditions() {
    return {{"lead changes", "changed(leader)"},
            {"borough changes hands",
             "phase >= building and (changed(first.boroughs) or changed(second.boroughs))"},
            {"scores level", "margin == 0"},
            {"big lead", "margin >= 8 or margin <= -8"},
            {"first loses", "winner == second"},
            {"second loses", "winner == first"},
            {"tie rule decides", "decided_by == tie"}};
}

std::vector<BotKind> bots() {
    using G = BoroughBattle;
    BotKind aimless = random_bot_kind<G>();
    aimless.traits = &random_traits;
    BotKind search = mcts_bot_kind<G>();
    search.traits =
        TraitsFunction{[](const G& /*game*/, Seat /*seat*/, const Settings& /*options*/) {
            return BotTraits{.thinks = true};
        }};
    return {
        bot_kind<G, ClassicBot>("classic",
                                "The original computer: a lopsided opening, then chance."),
        aimless,
        bot_kind<G, EvenBot>("even", "Keeps its own soldiers level."),
        bot_kind<G, PatternBot>("pattern", "A fixed opening, base and cycle of reinforcements."),
        bot_kind<G, MirrorBot>("mirror", "Copies what it can see of the other seat."),
        bot_kind<G, GreedyBot>("greedy", "Takes the most points at once, on a cheap guess."),
        search,
        bot_kind<G, ExpertBot>("expert", "Plans ahead, over sampled secrets."),
        bot_kind<G, OracleBot>("oracle", "A declared cheat: expert, shown every secret."),
        master_bot_kind(),
    };
}

}  // namespace

GameKind make_kind() {
    return {.name = "borough",
            .title = "Borough Battle",
            .ending = "battle",
            .parameters = parameter_table().parameters(),
            .presets = presets(),
            .bots = bots(),
            .default_bot = "classic",
            .conditions = conditions(),
            .balance = make_balance_kit(),
            .build = build_game,
            .make_analyst = make_analyst,
            .why_no_effect =
                [](const AnyGame& game, std::string_view key) {
                    return why_no_effect(typed_game<BoroughBattle>(game).rules(), key);
                },
            .rulebook = rulebook};
}

}  // namespace borough::battle
