#include "engine/games/borough/analysis/secrets.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/core/game_adapter.h"
#include "engine/games/borough/bots/armies.h"
#include "engine/games/borough/bots/simple.h"
#include "engine/games/borough/hidden.h"

namespace borough::battle {
namespace {

/// Past this many openings, a sample of them stands for all.
constexpr double kMostListed = 50'000;
constexpr int kSamples = 4096;
constexpr int kWatchedSoldiers = 6000;
/// Fewer set-ups than this say too little about a bot.
constexpr int kFewestWatched = 24;
constexpr std::uint64_t kSeed = 1;

// The broad model: an even opening, soldiers scattered by the boroughs' weights, or any at all.
constexpr double kEvenShare = 0.2;
constexpr double kScatteredShare = 0.4;

double log_factorial(int number) {
    double sum = 0;
    for (int factor = 2; factor <= number; ++factor) sum += std::log(factor);
    return sum;
}

double scatter_chance(const Army& opening, int soldiers, const Integers& weights) {
    const auto total = static_cast<double>(std::reduce(weights.begin(), weights.end()));
    double log_chance = log_factorial(soldiers);
    for (std::size_t borough = 0; borough < weights.size(); ++borough) {
        log_chance += opening[borough] * std::log(static_cast<double>(weights[borough]) / total) -
                      log_factorial(opening[borough]);
    }
    return std::exp(log_chance);
}

bool fits(const Rules& rules, const View& view, const Army& hidden) {
    if (view.other.exposure == Exposure{}) return true;
    for (int borough = 0; borough < rules.count; ++borough) {
        if (hidden[borough] < view.least_hidden(borough) ||
            hidden[borough] > view.most_hidden(borough))
            return false;
    }
    return true;
}

/// Joins equal cases, and makes the chances add up to 1.
void normalise(std::vector<Secret>& cases) {
    std::ranges::stable_sort(
        cases, {}, [](const Secret& secret) { return std::pair(secret.base, secret.soldiers); });
    std::vector<Secret> joined;
    double total = 0;
    for (const Secret& secret : cases) {
        total += secret.chance;
        if (!joined.empty() && joined.back().base == secret.base &&
            joined.back().soldiers == secret.soldiers) {
            joined.back().chance += secret.chance;
        } else {
            joined.push_back(secret);
        }
    }
    for (Secret& secret : joined) secret.chance /= total;
    cases = std::move(joined);
}

/// The other seat's opening soldiers that are concealed or yet to be placed.
int unseen_opening(const Rules& rules, const View& view) {
    return view.hidden_opening() +
           std::max(0, rules.opening_size[rival_of(view.seat)] - view.other.placed);
}

}  // namespace

SetUpModel::SetUpModel(const AnyGame& game, Seat modelled, BotChoice bot, double seconds)
    : game_(game),
      rules_(typed_game<BoroughBattle>(game).rules()),
      modelled_(modelled),
      bot_(std::move(bot)),
      fixed_opening_(even_opening(rules_.count, rules_.opening_size[modelled])) {
    const BotTraits traits = traits_of(game, bot_, modelled);
    if (const auto& script = traits.script) {
        kind_ = script->opening == Script::Opening::Fixed     ? Kind::Fixed
                : script->opening == Script::Opening::Classic ? Kind::Classic
                                                              : Kind::Random;
        if (kind_ == Kind::Fixed) fixed_opening_ = script->fixed_opening;
        fixed_base_ = script->base;
    } else if (rules_.setup == SetUp::Secret && traits.set_up != BotTraits::SetUp::Unknown) {
        kind_ = traits.set_up == BotTraits::SetUp::Copied ? Kind::Fixed : Kind::Watched;
        if (kind_ == Kind::Watched) plan_watching(traits, seconds);
    }
}

void SetUpModel::plan_watching(const BotTraits& traits, double seconds) {
    const int soldiers = rules_.opening_size[modelled_];
    set_ups_to_watch_ = kSamples;
    if (!traits.thinks) return;
    const int wanted =
        std::max(kFewestWatched, kWatchedSoldiers / std::max(soldiers * rules_.count / 5, 10));
    const double each = (soldiers + 1) * traits.seconds;
    set_ups_to_watch_ = static_cast<int>(std::min<double>(wanted, seconds / each));
    too_slow_to_watch_ = set_ups_to_watch_ < kFewestWatched;
    if (too_slow_to_watch_) kind_ = Kind::Broad;
    watching_seconds_ = too_slow_to_watch_ ? 0 : set_ups_to_watch_ * each;
}

std::string SetUpModel::words() const {
    if (too_slow_to_watch_) {
        return fmt::format(
            "may have any opening and base (the broad model, as the budget is too little to watch "
            "{})",
            bot_.name);
    }
    if (kind_ == Kind::Broad) return "may have any opening and base (the broad model)";
    return fmt::format("sets up as {} does", bot_.name);
}

void SetUpModel::watch(const Execution& execution) {
    const std::scoped_lock lock(watching_);
    if (ready()) return;
    const BoroughBattle& game = typed_game<BoroughBattle>(game_);
    const auto& bots = game_.kind().bots;
    const BotKind& bot = *std::ranges::find(bots, bot_.name, &BotKind::name);
    const int count = set_ups_to_watch_;
    std::vector<Secret> set_ups(count);
    for_each_chunk(0, count, execution, [&](const std::stop_token& stop) {
        const std::shared_ptr<Player> player = bot.make(game_, modelled_, bot_.options);
        return [&, player, stop](std::uint64_t first, int games) {
            for (std::uint64_t index = first; index < first + games; ++index) {
                State state = game.start();
                while (state.phase < Phase::Roll) {
                    Decision decision{Luck(kSeed, index).stream(state.actor, game.slot(state))};
                    decision.stop = stop;
                    game.apply(state, state.actor == modelled_
                                          ? player->decide(StateRef(&state), decision)
                                          : EvenBot::choose(game, game.view(state, state.actor),
                                                            decision));
                }
                set_ups[index] = {state.sides[modelled_].opening, state.sides[modelled_].base, 1};
            }
            return true;
        };
    });
    watched_ = std::move(set_ups);
    has_watched_ = true;
}

double SetUpModel::opening_chance(Kind kind, const Army& opening, int soldiers) const {
    const int boroughs = rules_.count;
    if (kind == Kind::Random) return scatter_chance(opening, soldiers, Integers(boroughs, 1));
    if (kind == Kind::Broad) {
        return (opening == even_opening(boroughs, soldiers) ? kEvenShare : 0) +
               kScatteredShare * scatter_chance(opening, soldiers, rules_.weights_in_force) +
               (1 - kEvenShare - kScatteredShare) / count_spreads(boroughs, soldiers);
    }
    double chance = 1;
    for (int borough = 0; borough < boroughs - 1; soldiers -= opening[borough++])
        chance /= soldiers + 1;
    return chance;
}

Army SetUpModel::sample_opening(Kind kind, int soldiers, Rng& rng) const {
    const int boroughs = rules_.count;
    if (kind == Kind::Fixed) return fixed_opening_;
    if (kind == Kind::Watched)
        return watched_[rng.below(static_cast<int>(watched_.size()))].soldiers;
    Army opening{};
    const double share = rng.fraction();
    if (kind == Kind::Classic) {
        opening = first_spread(boroughs, soldiers);
        for (int borough = 0; borough < boroughs - 1; ++borough) {
            const int left = opening[boroughs - 1];
            opening[borough] = static_cast<std::int16_t>(rng.between(0, left));
            opening[boroughs - 1] = static_cast<std::int16_t>(left - opening[borough]);
        }
    } else if (kind == Kind::Random) {
        scatter(opening, boroughs, soldiers, rng);
    } else if (share < kEvenShare) {
        opening = even_opening(boroughs, soldiers);
    } else if (share < kEvenShare + kScatteredShare) {
        Odds odds;
        for (int borough = 0; borough < boroughs; ++borough)
            odds.add(borough, 1, static_cast<int>(rules_.weights_in_force[borough]));
        for (int soldier = 0; soldier < soldiers; ++soldier) ++opening[odds.roll(rng)];
    } else {
        scatter_in_clumps(opening, boroughs, soldiers, 1, rng);  // uniform over the openings
    }
    return opening;
}

std::vector<int> SetUpModel::bases(const View& view, Kind kind) const {
    const bool fixed = kind == Kind::Fixed && fixed_base_ != kNoBorough;
    const bool is_taken = modelled_ == kSecond && fixed_base_ == view.own.base;
    const int its_choice = (fixed_base_ + (is_taken ? 1 : 0)) % rules_.count;
    if (!rules_.has_bases) return {kNoBorough};
    if (view.other.base != kNoBorough) {
        const bool belied = fixed && view.hidden_opening() > 0 && view.other.base != its_choice;
        return belied ? std::vector<int>{} : std::vector{view.other.base};
    }
    std::vector<int> possible;
    for (int borough = 0; borough < rules_.count; ++borough) {
        if (view.may_be_base(borough) && (!fixed || borough == its_choice))
            possible.push_back(borough);
    }
    return possible;
}

Secrets SetUpModel::secrets(const View& view, Kind kind) const {
    const int soldiers = unseen_opening(rules_, view);
    const std::vector<int> possible = bases(view, kind);
    Secrets secrets;
    const auto add = [&](const Army& hidden, double chance) {
        for (const int base : possible) secrets.cases.push_back({hidden, base, chance});
    };
    const bool listed = kind == Kind::Fixed || kind == Kind::Watched;
    if (view.hidden_reinforcements() > 0 ||
        (!listed && count_spreads(rules_.count, soldiers) > kMostListed)) {
        Rng rng = Luck(kSeed, 0).stream(modelled_, {});
        for (; secrets.samples < kSamples && !possible.empty(); ++secrets.samples) {
            Army opening = sample_opening(kind, soldiers, rng);
            Army reinforced{};
            scatter(reinforced, rules_.count, view.hidden_reinforcements(), rng);
            fit_to_exposure(rules_, view, opening, reinforced, rng);
            secrets.cases.push_back(
                {opening + reinforced, possible[secrets.samples % possible.size()], 1});
        }
    } else if (kind == Kind::Watched) {
        for (const Secret& set_up : watched_) {
            if (std::ranges::count(possible, set_up.base) > 0 &&
                fits(rules_, view, set_up.soldiers))
                secrets.cases.push_back(set_up);
        }
        secrets.samples = static_cast<int>(secrets.cases.size());
        if (secrets.samples < kFewestWatched) secrets.cases.clear();
    } else if (kind == Kind::Fixed) {
        if (fits(rules_, view, fixed_opening_)) add(fixed_opening_, 1);
    } else {
        for (const Army& opening : all_spreads(rules_.count, soldiers)) {
            if (fits(rules_, view, opening)) add(opening, opening_chance(kind, opening, soldiers));
        }
    }
    std::erase_if(secrets.cases, [](const Secret& secret) { return secret.chance == 0; });
    normalise(secrets.cases);
    return secrets;
}

Secrets SetUpModel::secrets(const View& view) const {
    const bool whole = unseen_opening(rules_, view) == rules_.opening_size[modelled_];
    const bool listed = kind_ == Kind::Fixed || kind_ == Kind::Watched;
    if (!ready() || (listed && !whole)) return secrets(view, Kind::Broad);
    Secrets found = secrets(view, kind_);
    if (!found.cases.empty()) return found;
    found = secrets(view, Kind::Broad);
    found.model_failed = true;
    // Edits can make a position that no play could.
    if (found.cases.empty()) found = {{{even_guess(rules_, view), view.other.base, 1}}, 1, true};
    return found;
}

}  // namespace borough::battle
