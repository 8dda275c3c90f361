#include "engine/lab/tuner.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <mutex>
#include <nlohmann/json.hpp>

#include "engine/core/text.h"
#include "engine/lab/report.h"
#include "engine/lab/statistics.h"
#include "engine/match/condition.h"

namespace borough {
namespace {

/// Breaking a limit by one point is as bad as missing the target by this many.
constexpr double kLimitWeight = 50;
/// A trial cannot catch up once this many standard errors each way would not close the gap.
constexpr double kDoubt = 2.5;
constexpr int kMostRounds = 8;
constexpr std::uint64_t kFewestGames = 100;

class LimitCounter final : public Observer {
public:
    LimitCounter(const AnyGame& game, const std::vector<Limit>& limits)
        : hits(limits.size()), met_(limits.size()) {
        for (const Limit& limit : limits)
            watchers_.emplace_back(game, Condition(game, limit.condition));
    }

    std::vector<std::uint64_t> hits;

private:
    void begin_game(std::uint64_t /*index*/, StateRef state) override {
        for (std::size_t at = 0; at < hits.size(); ++at) record(at, watchers_[at].begin(state));
    }
    bool after_move(PlayedMove /*played*/, Slot /*slot*/, StateRef state) override {
        for (std::size_t at = 0; at < hits.size(); ++at) {
            if (!met_[at]) record(at, watchers_[at].comes_true(state));
        }
        return true;
    }
    void record(std::size_t limit, bool met) {
        met_[limit] = met;
        hits[limit] += met ? 1 : 0;
    }

    std::vector<Watcher> watchers_;
    /// In the present game.
    std::vector<bool> met_;
};

/// Brings every trial, all of which have had the same games, up to `games`.
void extend(const Tuning& tuning, std::vector<Trial>& trials, std::uint64_t games,
            std::uint64_t seed, const Execution& execution) {
    const std::uint64_t had = trials.front().tally.games;
    std::mutex mutex;
    // The trial that a thread played last.
    struct Current {
        std::size_t at = SIZE_MAX;
        Setup setup;
        std::optional<Runner> runner;
    };
    for_each_block(trials.size(), games - had, execution, [&](const std::stop_token& stop) {
        return [&, stop, current = std::make_shared<Current>()](std::size_t at, std::uint64_t first,
                                                                int count) {
            if (std::exchange(current->at, at) != at) {
                current->setup = tuning.space.setup(trials[at].cell);
                current->setup.seed = seed;
                current->runner.emplace(Batch{current->setup, games}, stop);
            }
            LimitCounter limits(*current->setup.game, tuning.limits);
            const RunResults& results = current->runner->play(
                had + first, count, tuning.limits.empty() ? nullptr : &limits);
            const std::scoped_lock lock(mutex);
            trials[at].tally.add(results, current->setup.game->seats());
            for (std::size_t limit = 0; limit < limits.hits.size(); ++limit)
                trials[at].hits[limit] += limits.hits[limit];
        };
    });
}

/// How far a trial is from what is wanted, with each rate moved `errors` standard errors the bad
/// way.
double loss(const Tuning& tuning, const Trial& trial, double errors) {
    const auto noise = [&](double share, std::uint64_t games) {
        return errors * std::sqrt(share * (1 - share) /
                                  static_cast<double>(std::max<std::uint64_t>(games, 1)));
    };
    // With no game to count there is no rate, which is as far off as can be.
    const double miss =
        trial.counted(tuning) == 0 ? 1 : std::abs(trial.win_rate(tuning) - tuning.target);
    double total = std::max(0.0, miss + noise(0.5, trial.counted(tuning)));
    for (std::size_t at = 0; at < tuning.limits.size(); ++at) {
        const Limit& limit = tuning.limits[at];
        const double excess =
            (rate(trial.hits[at], trial.tally.games) - limit.share) * (limit.at_most ? 1 : -1);
        total += kLimitWeight * std::max(0.0, excess + noise(limit.share, trial.tally.games));
    }
    return total;
}

std::vector<Trial> legal_trials(const Tuning& tuning, const std::stop_token& stop) {
    std::vector<Trial> trials;
    std::string reason;
    for (std::size_t cell = 0; cell < tuning.space.size(); ++cell) {
        if (stop.stop_requested()) throw Cancelled();
        try {
            const Setup setup = tuning.space.setup(cell);
            for (const Limit& limit : tuning.limits)
                static_cast<void>(Condition(*setup.game, limit.condition));
            trials.push_back({cell, {}, std::vector<std::uint64_t>(tuning.limits.size())});
        } catch (const InputError& error) {
            reason = error.what();
        }
    }
    if (trials.empty()) throw InputError("no combination makes a game: " + reason);
    return trials;
}

std::string confirmation_text(const Tuning& tuning, const Trial& best) {
    const std::string target = percent(tuning.target);
    if (best.decided(tuning) == 0)
        return fmt::format("no game was decided.\nThe target of {} is NOT met.", target);
    const Interval interval = wilson_interval(best.tally.wins[0], best.counted(tuning));
    const double excess = best.win_rate(tuning) - tuning.target;
    return fmt::format("{} wins {}{} ({} to {}).\nThe target of {} is {}.",
                       tuning.space.base().game->seat_name(0), percent(best.win_rate(tuning)),
                       tuning.of_decided && tuning.has_draws() ? " of decided games" : "",
                       percent(interval.low), percent(interval.high), target,
                       best.meets_target(tuning)
                           ? "within that interval"
                           : fmt::format("NOT met: the best candidate misses it, and is {} too {}",
                                         percent(std::abs(excess)), excess > 0 ? "high" : "low"));
}

/// Who played, and what the answer therefore means.
std::string judges_text(const Setup& setup) {
    const Names players = setup.player_texts();
    if (players.size() == 1) return "It was played by " + players[0] + ".";
    if (std::ranges::count(players, players[0]) < std::ssize(players))
        return fmt::format(
            "It was judged by {}. They are unequal, so this balances those bots and not the seats.",
            join(players, " against "));
    const bool learned = setup.game->kind().balance.learning != nullptr &&
                         setup.players[0].options.contains("games");
    return learned ? "It was judged by players that learned each candidate. Fairness shows the "
                     "range that a counter leaves."
                   : fmt::format("It was judged by {} in every seat. Stronger players may differ.",
                                 players[0]);
}

}  // namespace

double parse_share(std::string_view what, std::string_view text) {
    std::string_view digits = trimmed(text);
    const bool in_percent = digits.ends_with('%');
    if (in_percent) digits = trimmed(digits.substr(0, digits.size() - 1));
    const double share = to_decimal(digits).value_or(-1) / (in_percent ? 100 : 1);
    if (share >= 0 && share <= 1) return share;
    throw InputError(
        fmt::format("{} must be from 0 to 1, or from 0% to 100%, not {}", what, in_quotes(text)));
}

Limit::Limit(const AnyGame& game, std::string_view written) : text(trimmed(written)) {
    // The condition may hold either word too.
    const std::size_t under = text.rfind(" under ");
    const std::size_t over = text.rfind(" over ");
    at_most = over == std::string::npos || (under != std::string::npos && under > over);
    const std::size_t word = at_most ? under : over;
    if (word == std::string::npos)
        throw InputError(in_quotes(text) +
                         " must be written 'CONDITION under 2%' or 'CONDITION over 10%'");
    condition = text.substr(0, word);
    // "the tie rule decides" reads better, and some ready-made names have a "the" of their own.
    const std::string name = lower_case(trimmed(condition));
    if (name.starts_with("the ") &&
        std::ranges::count(game.kind().conditions, name, &NamedCondition::name) == 0)
        condition.erase(0, 4);
    share = parse_share("the limit", text.substr(text.find(' ', word + 1)));
    static_cast<void>(Condition(game, condition));
}

std::uint64_t Trial::decided(const Tuning& tuning) const {
    return tally.games - tally.unfinished - (tuning.has_draws() ? tally.no_winner : 0);
}

std::uint64_t Trial::counted(const Tuning& tuning) const {
    return tuning.of_decided ? decided(tuning) : tally.games;
}

double Trial::win_rate(const Tuning& tuning) const {
    return rate(tally.wins[0], counted(tuning));
}

bool Trial::meets_target(const Tuning& tuning) const {
    const Interval interval = wilson_interval(tally.wins[0], counted(tuning));
    return decided(tuning) > 0 && interval.low <= tuning.target && tuning.target <= interval.high;
}

bool Trial::meets(const Tuning& tuning, std::size_t limit) const {
    const double share = rate(hits[limit], tally.games);
    return tuning.limits[limit].at_most ? share <= tuning.limits[limit].share
                                        : share >= tuning.limits[limit].share;
}

Tuned tune(const Tuning& tuning, const Execution& execution,
           const std::function<void(const Tuned&)>& on_round) {
    Tuned tuned;
    std::vector<Trial>& trials = tuned.leaders = legal_trials(tuning, execution.stop);
    tuned.candidates = trials.size();
    const std::uint64_t seed = tuning.space.base().seed;
    const int rounds = std::min<int>(kMostRounds, std::bit_width(trials.size() - 1));
    std::uint64_t games = std::max(kFewestGames, tuning.games >> std::max(rounds - 1, 0));
    for (; trials.size() > 1; games *= 2) {
        games = std::min(games, tuning.games);
        tuned.games_spent += (games - trials.front().tally.games) * trials.size();
        extend(tuning, trials, games, seed, execution);
        std::ranges::stable_sort(trials, {},
                                 [&](const Trial& trial) { return loss(tuning, trial, 0); });
        const double to_beat = loss(tuning, trials.front(), kDoubt);
        std::erase_if(trials,
                      [&](const Trial& trial) { return loss(tuning, trial, -kDoubt) > to_beat; });
        ++tuned.rounds;
        if (on_round) on_round(tuned);
        if (games == tuning.games) break;
        if (trials.size() > 2) trials.resize((trials.size() + 1) / 2);
    }
    tuned.fresh_seed = Rng(mix64(seed)).sealed_seed() % kFreshSeeds;
    std::vector<Trial> again{
        {trials.front().cell, {}, std::vector<std::uint64_t>(tuning.limits.size())}};
    extend(tuning, again, tuning.games, tuned.fresh_seed, execution);
    tuned.confirmed = again.front();
    return tuned;
}

std::string tuned_text(const Tuning& tuning, const Tuned& tuned) {
    const Trial& best = *tuned.confirmed;
    std::string text =
        fmt::format("Best of {}, after {}: {}.\nOn {} with the fresh seed {}, {}",
                    counted(tuned.candidates, "candidate"), counted(tuned.games_spent, "game"),
                    tuning.space.title(best.cell), counted(best.tally.games, "game"),
                    tuned.fresh_seed, confirmation_text(tuning, best));
    for (std::size_t at = 0; at < tuning.limits.size(); ++at) {
        text += fmt::format("\n'{}' is {}: {}.", tuning.limits[at].text,
                            best.meets(tuning, at) ? "met" : "NOT met",
                            percent(rate(best.hits[at], best.tally.games)));
    }
    return text + "\n" + judges_text(tuning.space.setup(best.cell));
}

Json tuned_json(const Tuning& tuning, const Tuned& tuned) {
    const Trial& best = *tuned.confirmed;
    Json json = origin_json(tuning.space.base());
    json.update({{"vary", tuning.space.texts()},
                 {"target", tuning.target},
                 {"target_met", best.meets_target(tuning)},
                 {"decided", best.decided(tuning)},
                 {"candidates", tuned.candidates},
                 {"games_spent", tuned.games_spent},
                 {"set", tuning.space.set_json(best.cell)},
                 {"confirmed", summary_json(best.tally, tuning.space.seats(best.cell))},
                 {"limits", Json::array()}});
    json["confirmed"]["seed"] = tuned.fresh_seed;
    for (std::size_t at = 0; at < tuning.limits.size(); ++at) {
        json["limits"].push_back({{"limit", tuning.limits[at].text},
                                  {"rate", rate(best.hits[at], best.tally.games)},
                                  {"met", best.meets(tuning, at)}});
    }
    return json;
}

}  // namespace borough
