#include "engine/games/borough/rules.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/games/borough/score_table.h"

namespace borough::battle {
namespace {

ParameterTable<Parameters> make_table() {
    using P = Parameters;
    ParameterTable<P> table;
    table.add(&P::boroughs, {.key = "boroughs",
                             .label = "Boroughs",
                             .help = "The 2 to 16 places that the seats contest.",
                             .most_items = kMaxBoroughs,
                             .keeps_moves = true});
    table.add(&P::weights, {.key = "weights",
                            .label = "Weights",
                            .help = "Multiplies each borough's points. Left out, all are 1.",
                            .min = 1,
                            .max = 100,
                            .one_for_each = "boroughs",
                            .item_default = 1,
                            .prefix = "× ",
                            .keeps_moves = true});
    table.add(&P::opening_soldiers, "opening_soldiers", "Opening soldiers", 0,
              kMaxOpening - kMaxHandicap, "Soldiers that each seat places before the first turn.");
    table.add(&P::handicap,
              {.key = "handicap",
               .label = "Handicap",
               .help = "Extra opening soldiers: positive for first, negative for second.",
               .min = -kMaxHandicap,
               .max = kMaxHandicap,
               .zero_text = "none"});
    table.add(&P::turns_min, "turns_min", "Fewest turns", 0, kMaxTurns,
              "The lowest value of the hidden turn count.");
    table.add(&P::turns_max, "turns_max", "Most turns", 0, kMaxTurns,
              "The highest value of the hidden turn count.");
    table.add(&P::turn_odds, {.key = "turn_odds",
                              .label = "Turn odds",
                              .help = "How likely each turn count is, from the fewest to the most. "
                                      "Players know this. Left out, all are alike.",
                              .max = 1'000'000,
                              .item_default = 1,
                              .zero_text = "even",
                              .keeps_moves = true,
                              .weighs_range = {"turns_min", "turns_max"}});
    table.add(&P::scoring, {.key = "scoring",
                            .label = "Scoring",
                            .help = "A borough's raw points: the ratio of the armies rounded down, "
                                    "their difference, or 1 for the majority.",
                            .choices = {"ratio", "difference", "majority"},
                            .keeps_moves = true});
    table.add(&P::ratio_offset, {.key = "ratio_offset",
                                 .label = "Ratio offset",
                                 .help = "Added to both armies before the ratio is taken, which "
                                         "makes a weakly held borough worth less.",
                                 .max = 20,
                                 .prefix = "+ ",
                                 .zero_text = "none",
                                 .keeps_moves = true});
    table.add(&P::points_cap, {.key = "points_cap",
                               .label = "Points cap",
                               .help = "The most raw points that one borough gives. 0 is no cap.",
                               .max = 400,
                               .zero_text = "none",
                               .keeps_moves = true});
    table.add(&P::base_multiplier,
              {.key = "base_multiplier",
               .label = "Own base",
               .help = "Multiplies the points for winning one's own base. With "
                       "both multipliers at 1 there are no bases.",
               .min = 1,
               .max = 10,
               .prefix = "× ",
               .keeps_moves = true});
    table.add(&P::capture_multiplier,
              {.key = "capture_multiplier",
               .label = "Enemy base",
               .help = "Multiplies the points for winning the other seat's base.",
               .min = 1,
               .max = 10,
               .prefix = "× ",
               .keeps_moves = true});
    table.add(&P::formula,
              {.key = "formula",
               .label = "Formula",
               .help = "What one side scores in one borough, from mine, theirs, home, away, weight "
                       "and seat. It replaces the scoring, the offset, the cap, the multipliers "
                       "and the weights, unless it names them.",
               .zero_text = "built-in",
               .keeps_moves = true,
               .kind = Parameter::Kind::Formula});
    table.add(&P::total, {.key = "total",
                          .label = "Total",
                          .help = "A side's final score, from points, held, row and seat. Left "
                                  "out, it is the sum of its points.",
                          .zero_text = "the sum",
                          .keeps_moves = true,
                          .kind = Parameter::Kind::Formula});
    table.add(
        &P::knobs,
        {.key = "knobs",
         .label = "Knobs",
         .help = "Numbers of your own for the formula and the total, which can be swept and tuned.",
         .zero_text = "none",
         .keeps_moves = true,
         .kind = Parameter::Kind::Knobs});
    table.add(&P::borough_tiebreak, {.key = "borough_tiebreak",
                                     .label = "Borough tie-break",
                                     .help = "Whether boroughs won break a tie on points.",
                                     .keeps_moves = true});
    table.add(&P::tie_winner, {.key = "tie_winner",
                               .label = "Full tie goes to",
                               .help = "Who wins when nothing else parts the seats.",
                               .choices = {"first", "second", "draw"},
                               .keeps_moves = true});
    table.add(&P::setup, {.key = "setup",
                          .label = "Set-up",
                          .help = "Open shows each opening and base as soon as it is made. Secret "
                                  "hides the openings and second's base until the battle.",
                          .choices = {"secret", "open"},
                          .keeps_moves = true});
    table.add(&P::reinforcements,
              {.key = "reinforcements",
               .label = "Reinforcements",
               .help = "When the other seat learns of a reinforcement: at once, once both have "
                       "moved, or only in the battle.",
               .choices = {"announced", "simultaneous", "hidden"},
               .keeps_moves = true});
    table.add(&P::scouts, {.key = "scouts",
                           .label = "Scouts",
                           .help = "Times a seat may, instead of reinforcing, learn one enemy "
                                   "borough's true count and whether it is the base.",
                           .max = 10,
                           .zero_text = "none"});
    table.add(&P::marches, {.key = "marches",
                            .label = "Marches",
                            .help = "Times a seat may, instead of reinforcing, move up to three of "
                                    "its soldiers from one borough to another.",
                            .max = 10,
                            .zero_text = "none"});
    return table;
}

Reach reach_of(const Rules& rules, int turns) {
    return {rules.opening_size[kFirst] + turns, rules.opening_size[kSecond] + turns};
}

}  // namespace

const ParameterTable<Parameters>& parameter_table() {
    static const ParameterTable<Parameters> table = make_table();
    return table;
}

Rules::Rules(const Settings& settings)
    : Parameters(parameter_table().read(settings)),
      count(static_cast<int>(boroughs.size())),
      opening_size{opening_soldiers + std::max(handicap, 0),
                   opening_soldiers + std::max(-handicap, 0)} {
    if (count < 2 || count > kMaxBoroughs) {
        throw InputError(
            fmt::format("boroughs must list 2 to {} names, not {}", kMaxBoroughs, count));
    }
    name_boroughs();
    if (weights.empty()) weights.assign(count, 1);
    if (std::ssize(weights) != count) {
        throw InputError(
            fmt::format("weights must have one number for each of the {} boroughs, not {}", count,
                        weights.size()));
    }
    if (turns_min > turns_max) {
        throw InputError(
            fmt::format("turns_min ({}) must not be above turns_max ({})", turns_min, turns_max));
    }
    turn_count = TurnOdds(turns_min, turns_max, turn_odds);
    // Left empty, it goes on fitting when the range changes.
    if (std::ranges::count(turn_odds, 1) == std::ssize(turn_odds)) turn_odds.clear();
    scores = std::make_shared<ScoreTable>(*this, reach_of(*this, turn_count.highest()));
    has_bases = scores->has_bases();
    weights_in_force = scores->uses_weights() ? weights : Integers(count, 1);
}

std::shared_ptr<const ScoreTable> Rules::scores_for(int turns) const {
    const Reach reach = reach_of(*this, turns);
    return scores->covers(reach) ? scores : scores->widened(reach);
}

}  // namespace borough::battle
