#include "engine/games/borough/bots/expert.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/beliefs.h"
#include "engine/core/text.h"
#include "engine/games/borough/bots/planner.h"
#include "engine/games/borough/hidden.h"

namespace borough::battle {
namespace {

constexpr int kMostPlanned = 12;
/// Of moves that the best plans all contain, the one that they contain most often goes first.
constexpr double kUrgency = 1e-4;
/// Marches are screened without replanning, and this many get a plan of their own.
constexpr std::size_t kMarchesPlanned = 4;
/// A march that is not needed yet keeps its worth for later, and that is counted against it.
constexpr double kCostOfHaste = 1.25;

/// A group of turn counts that one horizon stands for.
struct HorizonGroup {
    Horizon horizon;
    double chance = 0;
};

/// The nearest counts get groups of their own, since the next move matters most to them.
std::vector<HorizonGroup> groups(const Rules& rules, const View& view) {
    const TurnsPossible turns = turns_possible(rules, view);
    const int lowest = turns.lowest - view.turn;
    const int highest = turns.highest - view.turn;
    if (view.phase != Phase::Building) {
        const int mean = turns.mean(turns.lowest, turns.highest) - view.turn;
        const int planned =
            view.phase == Phase::Bases ? mean : rules.opening_size[view.seat] - view.own.placed;
        return {{{mean, std::min(planned, kMostPlanned)}, 1}};
    }
    constexpr int kLastGroup = 8;
    std::vector<HorizonGroup> list;
    int width = lowest > 4 ? 4 : 1;
    for (int from = lowest; from <= highest; from += width, width *= 2) {
        if (width >= kLastGroup) width = highest - from + 1;
        const int to = std::min(highest, from + width - 1);
        const double weight = turns.weight(view.turn + from, view.turn + to);
        if (weight == 0) continue;
        const int mean = turns.mean(view.turn + from, view.turn + to) - view.turn;
        const int middle = std::min(mean, std::max(from, kMostPlanned));
        list.push_back({{middle, std::min(middle, kMostPlanned)}, weight / turns.total()});
    }
    return list;
}

Opponent opponent_of(ExpertBot::Assume assume) {
    switch (assume) {
        case ExpertBot::Assume::Classic: return Opponent::Classic;
        case ExpertBot::Assume::Random: return Opponent::Random;
        case ExpertBot::Assume::Even: return Opponent::Even;
        default: return Opponent::Mirror;
    }
}

Plan even_plan(int boroughs, int soldiers) {
    Plan plan{};
    for (int soldier = 0; soldier < soldiers; ++soldier) ++plan[soldier % boroughs];
    return plan;
}

/// The value of every legal move at one horizon.
class HorizonValues {
public:
    HorizonValues(const Rules& rules, const View& view, const MoveList& moves,
                  std::span<const World> worlds, Horizon horizon)
        : rules_(rules),
          view_(view),
          moves_(moves),
          worlds_(worlds),
          horizon_(horizon),
          reach_(view.phase == Phase::Building && view.own.marches_left > 0 ? kMaxMarch : 0),
          planner_(rules, view.seat, view.own.base, worlds, -reach_, horizon.planned + reach_),
          best_(planner_.improve(even_plan(rules.count, horizon.planned), {})),
          values_(moves.size()) {
        for (int borough = 0; borough < rules.count; ++borough)
            values_[borough] = soldier_value(borough);
        if (moves.size() == rules.count) return;
        shorter_ = planner_.improve(planner_.fitted(best_.plan, {}, horizon.planned - 1), {});
        if (reach_ > 0) value_marches();
        if (view.own.scouts_left > 0) value_scouts();
    }

    const std::vector<double>& values() const { return values_; }

private:
    double soldier_value(int borough) const {
        if (best_.plan[borough] > 0)
            return best_.value + kUrgency * best_.plan[borough] / horizon_.planned;
        Plan floor{};
        floor[borough] = 1;
        return planner_.improve(planner_.fitted(best_.plan, floor, horizon_.planned), floor).value;
    }

    static Plan with_march(Plan plan, Move march) {
        plan[target_of(march)] -= soldiers_of(march);
        plan[destination_of(march)] += soldiers_of(march);
        return plan;
    }

    void value_marches() {
        std::vector<int> marches;
        for (int at = 0; at < moves_.size(); ++at) {
            if (verb_of(moves_[at]) != Verb::March) continue;
            values_[at] = planner_.value(with_march(shorter_.plan, moves_[at]));
            marches.push_back(at);
        }
        std::ranges::stable_sort(marches, std::greater{}, [&](int at) { return values_[at]; });
        double gain = 0;
        for (const int at : std::span(marches).first(std::min(marches.size(), kMarchesPlanned))) {
            values_[at] =
                planner_.improve(with_march(shorter_.plan, moves_[at]), with_march({}, moves_[at]))
                    .value;
            gain = std::max(gain, values_[at] - best_.value);
        }
        if (horizon_.turns <= view_.own.marches_left) return;
        for (const int at : marches) values_[at] -= kCostOfHaste * gain;
    }

    /// The value of making one plan for the worlds that pass a test and another for the rest.
    double informed_value(const std::function<bool(int)>& test) {
        double value = 0;
        for (const bool answer : {true, false}) {
            planner_.count_only([&](int at) { return test(at) == answer; });
            value += planner_.improve(shorter_.plan, {}).value;
        }
        return value;
    }

    void value_scouts() {
        const bool can_use_it = horizon_.planned > 1;
        // Two plans fit any two halves better than one does, so a split on nothing is the
        // yardstick.
        const double by_luck = can_use_it ? informed_value([](int at) { return at % 2 == 0; }) : 0;
        for (int borough = 0; borough < rules_.count; ++borough) {
            const auto hidden = [&](const World& world) {
                return world.hidden_opening[borough] + world.hidden_reinforced[borough];
            };
            double mean = 0;
            for (const World& world : worlds_)
                mean += hidden(world) / static_cast<double>(worlds_.size());
            const bool tells =
                can_use_it && view_.most_hidden(borough) > view_.least_hidden(borough);
            const double learnt =
                tells ? informed_value([&](int at) { return hidden(worlds_[at]) > mean; }) - by_luck
                      : 0;
            values_[rules_.count + borough] = shorter_.value + learnt;
        }
    }

    const Rules& rules_;
    const View& view_;
    /// In the order of `legal_moves`: a soldier for each borough, then any scouts, then any
    /// marches.
    const MoveList& moves_;
    std::span<const World> worlds_;
    Horizon horizon_;
    int reach_;
    Planner planner_;
    ValuedPlan best_;
    /// The best plan with one soldier fewer, which is what a scout or a march leaves.
    ValuedPlan shorter_;
    std::vector<double> values_;
};

std::vector<double> base_values(const Rules& rules, const View& view, const MoveList& moves,
                                std::vector<World> worlds, Horizon horizon) {
    std::vector<double> values;
    for (const Move move : moves) {
        const int base = target_of(move);
        // Second has yet to pick, and cannot pick this one.
        for (std::size_t at = 0; view.seat == kFirst && at < worlds.size(); ++at) {
            worlds[at].base = (base + 1 + static_cast<int>(at) % (rules.count - 1)) % rules.count;
        }
        const Planner planner(rules, view.seat, base, worlds, 0, horizon.planned);
        values.push_back(planner.improve(even_plan(rules.count, horizon.planned), {}).value);
    }
    return values;
}

void state_beliefs(const Rules& rules, const View& view, std::span<const World> worlds,
                   std::vector<Belief>& beliefs) {
    const std::string rival = lower_case(seat_title(rival_of(view.seat)));
    const auto tally = [&](const std::string& field, auto read) {
        Belief belief{field, 0, {}};
        for (const World& world : worlds) count_case(belief, read(world));
        beliefs.push_back(normalised(belief));
    };
    for (int borough = 0; view.hidden_opening() > 0 && borough < rules.count; ++borough) {
        tally(rival + ".opening." + rules.keys[borough],
              [&](const World& world) { return world.hidden_opening[borough]; });
    }
    for (int borough = 0; view.hidden_reinforcements() > 0 && borough < rules.count; ++borough) {
        tally(rival + ".reinforced." + rules.keys[borough],
              [&](const World& world) { return world.hidden_reinforced[borough]; });
    }
    if (view.base_hidden) tally(rival + ".base", [](const World& world) { return world.base; });
    if (view.turns_hidden) {
        const TurnsPossible turns = turns_possible(rules, view);
        Belief belief{"turns", turns.lowest, {}};
        for (int count = turns.lowest; count <= turns.highest; ++count)
            belief.chances.push_back(turns.weight(count));
        beliefs.push_back(normalised(belief));
    }
}

std::string note(const Mixture& mixture, int worlds) {
    const Names kinds{"careful", "classic", "random", "even", "mirror", "answering", "stacked"};
    Names likely;
    for (int kind = 0; kind < kOpponents; ++kind) {
        if (mixture[kind] >= 0.005)
            likely.push_back(fmt::format("{} {:.0f}%", kinds[kind], 100 * mixture[kind]));
    }
    return fmt::format(
        "Win chance over {} worlds in all, softened by the margin. Its opponent: {}.", worlds,
        join(likely));
}

}  // namespace

ParameterTable<ExpertBot::Options> ExpertBot::options() {
    ParameterTable<Options> table;
    table.add(&Options::assume,
              {.key = "assume",
               .label = "Assume",
               .help = "Whom it faces. With any, it allows for several kinds of opponent.",
               .choices = {"any", "classic", "random", "even", "mirror"}});
    table.add(&Options::samples,
              {.key = "samples",
               .label = "Samples",
               .help = "Worlds that it draws for each of up to four turn counts.",
               .min = Planner::kLanes,
               .max = 20'000});
    return table;
}

BotTraits ExpertBot::traits(const BoroughBattle& game, Seat /*seat*/, const Settings& options) {
    constexpr double kSecondsForPairOfBoroughs = 5e-6;
    constexpr double kSecondsForTurn = 1.2e-6;
    const Rules& rules = game.rules();
    const double usual =
        kSecondsForPairOfBoroughs * rules.count * rules.count + kSecondsForTurn * rules.turns_max;
    // With other samples it could be too slow for its set-ups to be sampled.
    return {.set_up =
                options.contains("samples") ? BotTraits::SetUp::Unknown : BotTraits::SetUp::Sampled,
            .seconds = usual * ExpertBot::options().read(options).samples / Options{}.samples,
            .thinks = true};
}

Move ExpertBot::choose(const BoroughBattle& game, const View& view, Decision& decision) const {
    const Rules& rules = game.rules();
    Mixture mixture{};
    if (options_.assume == Assume::Any) {
        mixture = infer_opponent(rules, view, decision.log);
    } else {
        mixture[static_cast<int>(opponent_of(options_.assume))] = 1;
    }
    MoveList moves;
    game.legal_moves(view, moves);
    const int samples = options_.samples / Planner::kLanes * Planner::kLanes;
    std::vector<double> values(moves.size());
    std::vector<World> seen;
    for (const auto [horizon, chance] : groups(rules, view)) {
        decision.check_stop();
        const std::vector<World> worlds =
            sample_worlds(rules, view, mixture, horizon, samples, decision.rng);
        const std::vector<double> here =
            view.phase == Phase::Bases
                ? base_values(rules, view, moves, worlds, horizon)
                : HorizonValues(rules, view, moves, worlds, horizon).values();
        for (int at = 0; at < moves.size(); ++at) values[at] += chance * here[at];
        if (decision.why != nullptr) seen.insert(seen.end(), worlds.begin(), worlds.end());
    }
    if (Explanation* why = decision.why) {
        why->unit = Explanation::Unit::Chance;
        why->note = note(mixture, static_cast<int>(seen.size()));
        for (int at = 0; at < moves.size(); ++at) {
            why->candidates.push_back({moves[at], std::clamp(values[at], 0.0, 1.0), view.seat});
        }
        state_beliefs(rules, view, seen, why->beliefs);
    }
    MoveList best;
    const double highest = std::ranges::max(values);
    for (int at = 0; at < moves.size(); ++at) {
        if (values[at] == highest) best.push_back(moves[at]);
    }
    return best[decision.rng.below(best.size())];
}

}  // namespace borough::battle
