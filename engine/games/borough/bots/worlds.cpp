#include "engine/games/borough/bots/worlds.h"

#include <algorithm>
#include <numeric>
#include <span>

#include "engine/games/borough/bots/armies.h"
#include "engine/games/borough/bots/simple.h"
#include "engine/games/borough/hidden.h"

namespace borough::battle {
namespace {

constexpr Mixture kPrior{0.1, 0.12, 0.13, 0.05, 0.08, 0.27, 0.25};
/// The share of a careful opening's soldiers that go where it is thinnest.
constexpr double kEvenShare = 0.6;
/// The share of an answering seat's reinforcements that are replies, beyond chance.
constexpr double kAnswerShare = 0.35;
/// The share of a stacked opening's soldiers that go anywhere.
constexpr double kStrayShare = 0.15;

class Dealer {
public:
    Dealer(const Rules& rules, const View& view, Horizon horizon, Rng& rng)
        : rules_(rules), view_(view), horizon_(horizon), rng_(rng) {
        for (int borough = 0; borough < rules.count; ++borough) {
            by_weight_.insert(by_weight_.end(), rules.weights_in_force[borough], borough);
        }
    }

    World deal(Opponent kind) {
        const Side& other = view_.other;
        World world;
        open(kind, world.hidden_opening, view_.hidden_opening());
        world.hidden_reinforced =
            reinforcements(kind, world.hidden_opening, view_.hidden_reinforcements());
        fit_to_exposure(rules_, view_, world.hidden_opening, world.hidden_reinforced, rng_);
        world.base = guess_base(rules_, view_, rng_);

        world.mine = army_of(view_.own);
        world.theirs = army_of(other) + world.hidden_opening + world.hidden_reinforced;
        const int unplaced = rules_.opening_size[view_.seat] - view_.own.placed;
        const int unplanned_opening = std::max(0, unplaced - horizon_.planned);
        for (int soldier = 0; soldier < unplanned_opening; ++soldier)
            ++world.mine[weighted_borough()];
        open(kind, world.theirs, rules_.opening_size[rival_of(view_.seat)] - other.placed);
        build(kind, world, horizon_.turns + unplaced - unplanned_opening - horizon_.planned);
        return world;
    }

private:
    int weighted_borough() { return by_weight_[rng_.below(static_cast<int>(by_weight_.size()))]; }

    int thinnest(const Army& army) {
        const int start = rng_.below(rules_.count);
        int best = start;
        for (int step = 1; step < rules_.count; ++step) {
            const int borough = start + step - (start + step < rules_.count ? 0 : rules_.count);
            const bool thinner = (army[borough] + 1) * rules_.weights_in_force[best] <
                                 (army[best] + 1) * rules_.weights_in_force[borough];
            best = thinner ? borough : best;
        }
        return best;
    }

    /// Spreads evenly over a random majority, and now and then puts a soldier elsewhere.
    void stack(Army& army, int soldiers) {
        std::array<int, kMaxBoroughs> order{};
        for (int at = 0; at < rules_.count; ++at) {
            const int place = rng_.below(at + 1);
            order[at] = order[place];
            order[place] = at;
        }
        const int held = std::min(rules_.count, rules_.count / 2 + 1);
        for (int soldier = 0, next = 0; soldier < soldiers; ++soldier) {
            ++army[rng_.fraction() < kStrayShare ? weighted_borough() : order[next++ % held]];
        }
    }

    void open(Opponent kind, Army& army, int soldiers) {
        if (kind == Opponent::Stacked) {
            if (soldiers > 0 && rng_.below(3) == 0) {
                stack(army, soldiers);
            } else {
                scatter_in_clumps(army, rules_.count, soldiers, 3, rng_);
            }
            return;
        }
        int borough = 0;
        for (int left = soldiers; left > 0; --left) {
            switch (kind) {
                case Opponent::Classic:
                    borough = ClassicBot::next_borough(borough, rules_.count, left, rng_.random());
                    break;
                case Opponent::Random: borough = rng_.below(rules_.count); break;
                case Opponent::Answering:
                case Opponent::Careful:
                    borough = rng_.fraction() < kEvenShare ? thinnest(army) : weighted_borough();
                    break;
                default: borough = weakest_borough(army, rules_.count);
            }
            ++army[borough];
        }
    }

    /// What a kind that copies nothing adds to that army.
    Army reinforcements(Opponent kind, const Army& army, int soldiers) {
        Army added{};
        if (kind == Opponent::Stacked) {
            Army so_far = view_.other.reinforced;
            for (int soldier = 0; soldier < soldiers; ++soldier) {
                const int borough = thinnest(so_far);
                ++so_far[borough];
                ++added[borough];
            }
            return added;
        }
        if (kind != Opponent::Even && kind != Opponent::Mirror) {
            scatter(added, rules_.count, soldiers, rng_);
            return added;
        }
        return evened_out(army, rules_.count, soldiers) - army;
    }

    void build(Opponent kind, World& world, int unplanned) {
        // The seat will place its later soldiers with care, which is nearer even than chance.
        const Army own_now = world.mine;
        for (int soldier = 0; soldier < unplanned; ++soldier) ++world.mine[thinnest(world.mine)];

        const bool building = view_.phase == Phase::Building;
        const bool together = rules_.reinforcements == Reinforcements::Simultaneous;
        const bool has_moved =
            building && view_.seat == kSecond && (!together || view_.pending != kNoMove);
        if (view_.seat == kSecond && verb_of(view_.pending) == Verb::Reinforce)
            ++world.theirs[target_of(view_.pending)];
        const int their_turns = horizon_.turns - (has_moved ? 1 : 0);
        const bool copies = kind == Opponent::Mirror || kind == Opponent::Answering;
        if (!copies || rules_.reinforcements == Reinforcements::Hidden) {
            world.theirs = world.theirs + reinforcements(kind, world.theirs, their_turns);
            return;
        }
        world.theirs = world.theirs + (world.mine - own_now);
        // Unless it moves after this seat and sees the move, a mirror runs one move behind.
        const bool lags = together || view_.seat == kSecond;
        if (together && !has_moved && verb_of(view_.own.last) == Verb::Reinforce)
            ++world.theirs[target_of(view_.own.last)];
        world.copies_plan = view_.phase != Phase::Placement && (!lags || horizon_.turns > 1);
    }

    const Rules& rules_;
    const View& view_;
    Horizon horizon_;
    Rng& rng_;
    /// Each borough as often as its weight.
    std::vector<int> by_weight_;
};

bool moves_like_even(const Rules& rules, const View& view) {
    const Army opening = even_opening(rules.count, view.other.placed);
    return evened_out(opening, rules.count, view.other.reinforcements) - opening ==
           view.other.reinforced;
}

/// For each of the other seat's announced reinforcements, whether it went where this seat's last
/// had.
std::vector<bool> answers(const Rules& rules, Seat seat, const std::vector<LogLine>& log) {
    std::vector<const std::string*> own;
    std::vector<bool> answered;
    std::size_t turn = 0;
    const bool lags = seat == kSecond || rules.reinforcements == Reinforcements::Simultaneous;
    bool building = false;
    for (const LogLine& line : log) {
        if (building && line.actor == seat) own.push_back(&line.move);
        if (building && line.actor != seat && (++turn > 1 || !lags) &&
            line.move.starts_with("reinforce")) {
            answered.push_back(line.move == *own[turn - (lags ? 2 : 1)]);
        }
        building = building || line.actor == kChance;
    }
    return answered;
}

}  // namespace

Mixture infer_opponent(const Rules& rules, const View& view, const MoveLog* log) {
    // Evidence stops counting here, so that a change of style is still noticed.
    constexpr double kCertain = 1000;
    // A script need not cycle evenly, so uneven reinforcements do not rule one out.
    constexpr double kUnevenStack = 0.3;
    Mixture evidence;
    evidence.fill(1);
    if (rules.reinforcements != Reinforcements::Hidden && view.turn > 0 && log != nullptr) {
        double& mirror = evidence[static_cast<int>(Opponent::Mirror)];
        double& answering = evidence[static_cast<int>(Opponent::Answering)];
        const double by_chance = 1.0 / rules.count;
        const double by_choice = by_chance + kAnswerShare * (1 - by_chance);
        for (const bool answered : answers(rules, view.seat, log->lines())) {
            mirror = answered ? std::min(kCertain, mirror / by_chance) : 0;
            answering = std::min(kCertain,
                                 answering * (answered ? by_choice / by_chance : 1 - kAnswerShare));
        }
        const double even =
            std::min(kCertain, static_cast<double>(1 << std::min(view.other.reinforcements, 20)));
        evidence[static_cast<int>(Opponent::Even)] = moves_like_even(rules, view) ? even : 0;
        const auto [fewest, most] =
            std::ranges::minmax(std::span(view.other.reinforced).first(rules.count));
        evidence[static_cast<int>(Opponent::Stacked)] = most - fewest <= 1 ? even : kUnevenStack;
    }
    Mixture mixture;
    std::ranges::transform(kPrior, evidence, mixture.begin(), std::multiplies{});
    const double total = std::accumulate(mixture.begin(), mixture.end(), 0.0);
    for (double& share : mixture) share /= total;
    return mixture;
}

std::vector<World> sample_worlds(const Rules& rules, const View& view, const Mixture& mixture,
                                 Horizon horizon, int count, Rng& rng) {
    Dealer dealer(rules, view, horizon, rng);
    std::vector<World> worlds;
    worlds.reserve(count);
    // Each kind gets its share of the worlds exactly, which removes one source of noise.
    int kind = 0;
    double covered = mixture[0];
    for (int at = 0; at < count; ++at) {
        while (kind < kOpponents - 1 && (at + 0.5) / count > covered) covered += mixture[++kind];
        worlds.push_back(dealer.deal(static_cast<Opponent>(kind)));
    }
    return worlds;
}

}  // namespace borough::battle
