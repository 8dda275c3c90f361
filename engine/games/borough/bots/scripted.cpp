#include "engine/games/borough/bots/scripted.h"

#include <numeric>

#include "engine/games/borough/bots/armies.h"

namespace borough::battle {
namespace {

Move copied_move(const Rules& rules, const View& view) {
    if (view.phase == Phase::Placement) {
        for (int borough = 0; borough < rules.count; ++borough) {
            if (view.own.opening[borough] < view.other.opening[borough])
                return make_move(Verb::Place, borough);
        }
    }
    if (view.phase != Phase::Building) return kNoMove;
    const Move move = view.other.last;
    switch (verb_of(move)) {
        case Verb::Reinforce: return move;
        case Verb::Scout: return view.own.scouts_left > 0 ? move : kNoMove;
        case Verb::March:
            return view.own.marches_left > 0 && view.own.army(target_of(move)) >= soldiers_of(move)
                       ? move
                       : kNoMove;
        default: return kNoMove;
    }
}

}  // namespace

// Cold, since g++ 12 wrongly warns of a bad free when it inlines the destructor of a Value here.
[[gnu::cold]] ParameterTable<PatternBot::Options> PatternBot::options() {
    ParameterTable<Options> table;
    table.add(&Options::opening,
              {.key = "opening",
               .label = "Opening",
               .help = "Soldiers for each borough, like 2+2+2+2+2. Left out, it is level.",
               .max = 250,
               .zero_text = "level"});
    table.add(&Options::base,
              {.key = "base",
               .label = "Base",
               .help = "Its base, or the next borough if that is taken. Left out, it is the first.",
               .zero_text = "the first"});
    table.add(
        &Options::cycle,
        {.key = "cycle",
         .label = "Cycle",
         .help =
             "Boroughs to reinforce over and over, like leaf+leaf+mist. Left out, each in turn.",
         .zero_text = "each in turn"});
    return table;
}

PatternBot::PatternBot(const BoroughBattle& game, Seat seat, const Options& options)
    : boroughs_(game.rules().count) {
    const Rules& rules = game.rules();
    const int size = rules.opening_size[seat];
    int placed = 0;
    if (!options.opening.empty()) {
        const bool without_handicap =
            std::reduce(options.opening.begin(), options.opening.end()) == rules.opening_soldiers;
        placed = without_handicap ? rules.opening_soldiers : size;
        for (const Move move : game.opening_moves(options.opening, placed))
            ++opening_[target_of(move)];
    }
    opening_ = evened_out(opening_, boroughs_, size - placed);
    if (!options.base.empty())
        base_ = with_context("base", [&] { return rules.find_borough(options.base); });
    for (const std::string& name : options.cycle) {
        cycle_.push_back(with_context("cycle", [&] { return rules.find_borough(name); }));
    }
    if (cycle_.empty()) {
        cycle_.resize(boroughs_);
        std::iota(cycle_.begin(), cycle_.end(), 0);
    }
}

BotTraits PatternBot::traits(const BoroughBattle& game, Seat seat, const Settings& options) {
    const PatternBot bot(game, seat, PatternBot::options().read(options));
    Script script{Script::Opening::Fixed, bot.opening_, bot.base_};
    for (int turn = 0; turn < kMaxTurns; ++turn) script.cycle.push_back(bot.reinforcement(turn));
    return {.script = script, .seconds = seconds_for_move(game.rules())};
}

// It opens as a pattern with no options does, and its cycle goes on from where that ends.
BotTraits EvenBot::traits(const BoroughBattle& game, Seat seat, const Settings& /*options*/) {
    BotTraits traits = PatternBot::traits(game, seat, {});
    traits.script->base = kNoBorough;
    traits.script->needs_own_opening = true;
    for (int& borough : traits.script->cycle)
        borough = (borough + game.rules().opening_size[seat]) % game.rules().count;
    return traits;
}

Move MirrorBot::choose(const BoroughBattle& game, const View& view, Decision& decision) {
    const Move copy = copied_move(game.rules(), view);
    const Move move = copy == kNoMove ? EvenBot::choose(game, view, decision) : copy;
    if (decision.why != nullptr) {
        decision.why->note = copy == kNoMove ? "Sees nothing to copy. " + decision.why->note
                                             : "Copies the other seat.";
    }
    return move;
}

}  // namespace borough::battle
