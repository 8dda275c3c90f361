#include "engine/lab/tuner.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <mutex>
#include <nlohmann/json.hpp>

#include "engine/core/text.h"
#include "engine/lab/judges.h"
#include "engine/lab/statistics.h"
#include "engine/lab/summary.h"
#include "engine/match/condition.h"

namespace borough {
namespace {

/// Breaking a limit by one point is as bad as missing the target by this many.
constexpr double kLimitWeight = 50;
/// A trial cannot catch up once this many standard errors each way would not close the gap.
constexpr double kDoubt = 2.5;
/// The loss of a figure in which no game counts.
constexpr double kFarOff = 1e6;
constexpr int kMostRounds = 8;
constexpr std::uint64_t kFewestGames = 100;

std::vector<Figure> figures_for(const Tuning& tuning, const AnyGame& game) {
    std::vector<FigureTitle> titles{tuning.figure};
    for (const Limit& limit : tuning.limits) titles.push_back(limit.figure);
    std::vector<Figure> figures = figures_named(game, titles);
    for (std::size_t at = 0; at < tuning.limits.size(); ++at) {
        if (!tuning.limits[at].condition.empty())
            figures[at + 1] = condition_figure(game, tuning.limits[at].condition);
    }
    return figures;
}

/// Brings every trial, all of which have had the same games, up to `games`.
void extend(const Tuning& tuning, std::vector<Trial>& trials, std::uint64_t games,
            std::uint64_t seed, const Execution& execution) {
    const std::uint64_t had = trials.front().tally.games;
    std::mutex mutex;
    // The trial that a thread played last.
    struct Current {
        std::size_t at = SIZE_MAX;
        std::optional<Meter> meter;
    };
    for_each_block(trials.size(), games - had, execution, [&](const std::stop_token& stop) {
        return [&, stop, current = std::make_shared<Current>()](std::size_t at, std::uint64_t first,
                                                                int count) {
            if (std::exchange(current->at, at) != at) {
                Setup setup = tuning.space.setup(trials[at].cell);
                setup.seed = seed;
                current->meter.emplace(Batch{setup, games}, figures_for(tuning, *setup.game), stop);
            }
            const Measured part = current->meter->play(had + first, count);
            const std::scoped_lock lock(mutex);
            trials[at] += part;
        };
    });
}

/// How far a figure is above a mark, and the standard error of that. A share is taken as it is, and
/// any other figure as a part of the mark. Empty if too few games count.
std::optional<std::pair<double, double>> excess_over(double mark, const FigureTitle& figure,
                                                     const Moments& moments, double usual_share) {
    if (moments.count == 0) return std::nullopt;
    const auto [value, interval] = figure.estimate(moments);
    if (figure.form == FigureTitle::Form::Share)
        return std::pair(value - mark, std::sqrt(usual_share * (1 - usual_share) /
                                                 static_cast<double>(moments.count)));
    const double unit = std::max(1.0, std::abs(mark));
    return std::pair((value - mark) / unit,
                     std::min(kFarOff, (interval.high - interval.low) / (2 * kZ95) / unit));
}

/// How far a trial is from what is wanted, with each figure moved `errors` standard errors the bad
/// way.
double loss(const Tuning& tuning, const Trial& trial, double errors) {
    const auto miss = excess_over(tuning.target, tuning.figure, trial.figures[0], 0.5);
    double total = miss ? std::max(0.0, std::abs(miss->first) + errors * miss->second) : kFarOff;
    for (std::size_t at = 0; at < tuning.limits.size(); ++at) {
        const Limit& limit = tuning.limits[at];
        const auto excess =
            excess_over(limit.bound, limit.figure, trial.figures[at + 1], limit.bound);
        total += excess ? kLimitWeight * std::max(0.0, excess->first * (limit.at_most ? 1 : -1) +
                                                           errors * excess->second)
                        : kFarOff;
    }
    return total;
}

Trial unplayed(const Tuning& tuning, std::size_t cell) {
    return {{{}, std::vector<Moments>(tuning.limits.size() + 1)}, cell};
}

std::vector<Trial> legal_trials(const Tuning& tuning, const std::stop_token& stop) {
    std::vector<Trial> trials;
    std::string reason;
    for (std::size_t cell = 0; cell < tuning.space.size(); ++cell) {
        if (stop.stop_requested()) throw Cancelled();
        try {
            const Setup setup = tuning.space.setup(cell);
            for (const Limit& limit : tuning.limits) {
                if (!limit.condition.empty())
                    static_cast<void>(Condition(*setup.game, limit.condition));
            }
            trials.push_back(unplayed(tuning, cell));
        } catch (const InputError& error) {
            reason = error.what();
        }
    }
    if (trials.empty()) throw InputError("no combination makes a game: " + reason);
    return trials;
}

std::string value_words(const FigureTitle& figure, double value) {
    return figure.form == FigureTitle::Form::Share ? percent(value) : figure.text(value);
}

std::string confirmation_text(const Tuning& tuning, const Trial& best) {
    const FigureTitle& figure = tuning.figure;
    const std::string target = value_words(figure, tuning.target);
    const std::optional<Estimate> estimate = best.estimate(tuning);
    if (!estimate || (figure.even && best.decided(tuning) == 0))
        return fmt::format("no game {}.\nThe target of {} is NOT met.",
                           figure.even ? "was decided" : "counted towards the figure", target);
    const double excess = estimate->value - tuning.target;
    return fmt::format(
        "{} is {} ({}).\nThe target of {} is {}.", figure.label,
        value_words(figure, estimate->value), figure.text(estimate->interval), target,
        best.meets_target(tuning)
            ? "within that interval"
            : fmt::format("NOT met: the best candidate misses it, and is {} too {}",
                          value_words(figure, std::abs(excess)), excess > 0 ? "high" : "low"));
}

}  // namespace

Limit::Limit(const AnyGame& game, std::string_view written) : text(trimmed(written)) {
    // The condition may hold either word too.
    const std::size_t under = text.rfind(" under ");
    const std::size_t over = text.rfind(" over ");
    at_most = over == std::string::npos || (under != std::string::npos && under > over);
    const std::size_t word = at_most ? under : over;
    if (word == std::string::npos)
        throw InputError(in_quotes(text) +
                         " must be a figure or a condition, then under or over, then a number, as "
                         "in 'blow-outs under 5%'");
    condition = text.substr(0, word);
    // "the tie rule decides" reads better, and some ready-made names have a "the" of their own.
    const std::string name = lower_case(trimmed(condition));
    if (name.starts_with("the ") &&
        std::ranges::count(game.kind().conditions, name, &NamedCondition::name) == 0)
        condition.erase(0, 4);
    const std::string number = text.substr(text.find(' ', word + 1));
    // "lead changes" is both, and a condition comes first.
    try {
        figure = condition_figure(game, condition);
        bound = parse_share("the limit", number);
    } catch (const InputError& as_condition) {
        try {
            figure = find_figure(game, condition);
        } catch (const InputError&) {
            throw InputError(figure.name.empty()
                                 ? fmt::format("{} is no figure, nor a condition: {}",
                                               in_quotes(condition), as_condition.what())
                                 : as_condition.what());
        }
        condition.clear();
        bound = figure.parse("the limit", number);
    }
}

std::uint64_t Trial::decided(const Tuning& tuning) const {
    return tally.games - tally.unfinished - (tuning.has_draws() ? tally.no_winner : 0);
}

std::optional<Estimate> Trial::estimate(const Tuning& tuning) const {
    return estimate_of(tuning.figure, figures[0], learning_noise(tuning.space.base()));
}

bool Trial::meets_target(const Tuning& tuning) const {
    const std::optional<Estimate> found = estimate(tuning);
    return found && (!tuning.figure.even || decided(tuning) > 0) &&
           std::isfinite(found->interval.high) && found->interval.low <= tuning.target &&
           tuning.target <= found->interval.high;
}

std::optional<double> Trial::limited(const Tuning& tuning, std::size_t limit) const {
    const Moments& moments = figures[limit + 1];
    return moments.count == 0 ? std::nullopt
                              : std::optional(tuning.limits[limit].figure.value_of(moments));
}

bool Trial::meets(const Tuning& tuning, std::size_t limit) const {
    const std::optional<double> value = limited(tuning, limit);
    const Limit& about = tuning.limits[limit];
    return value && (about.at_most ? *value <= about.bound : *value >= about.bound);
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
    std::vector again{unplayed(tuning, trials.front().cell)};
    extend(tuning, again, tuning.games, tuned.fresh_seed, execution);
    tuned.confirmed = again.front();
    return tuned;
}

std::string tuned_text(const Tuning& tuning, const Tuned& tuned) {
    const Trial& best = *tuned.confirmed;
    std::string text =
        fmt::format("Best of {}, after {}: {}.\nOn {} with the fresh seed {}, {}",
                    counted(tuned.candidates, "candidate"), counted(tuned.games_spent, "game"),
                    tuning.space.words(best.cell), counted(best.tally.games, "game"),
                    tuned.fresh_seed, confirmation_text(tuning, best));
    for (std::size_t at = 0; at < tuning.limits.size(); ++at) {
        const std::optional<double> value = best.limited(tuning, at);
        text += fmt::format(
            "\n'{}' is {}: {}.", tuning.limits[at].text, best.meets(tuning, at) ? "met" : "NOT met",
            value ? value_words(tuning.limits[at].figure, *value) : "no game counts");
    }
    return text + "\n" + judges_words(tuning.space.setup(best.cell));
}

Json tuned_json(const Tuning& tuning, const Tuned& tuned) {
    const Trial& best = *tuned.confirmed;
    Json json = origin_json(tuning.space.base());
    json.update({{"vary", tuning.space.texts()},
                 {"figure", tuning.figure.name},
                 {"target", tuning.target},
                 {"target_met", best.meets_target(tuning)},
                 {"decided", best.decided(tuning)},
                 {"candidates", tuned.candidates},
                 {"games_spent", tuned.games_spent},
                 {"set", tuning.space.set_json(best.cell)},
                 {"confirmed", summary_json(best.tally, tuning.space.seats(best.cell))},
                 {"limits", Json::array()}});
    json["confirmed"]["seed"] = tuned.fresh_seed;
    add_figure_json(json["confirmed"], tuning.figure.name, best.estimate(tuning));
    add_figure_json(json, tuning.figure.name, best.estimate(tuning));
    for (std::size_t at = 0; at < tuning.limits.size(); ++at) {
        const std::optional<double> value = best.limited(tuning, at);
        json["limits"].push_back({{"limit", tuning.limits[at].text},
                                  {"rate", value ? Json(*value) : Json()},
                                  {"met", best.meets(tuning, at)}});
    }
    return json;
}

}  // namespace borough
