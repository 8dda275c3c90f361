#include "engine/lab/counts.h"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "engine/core/text.h"
#include "engine/lab/traces.h"

namespace borough {
namespace {

/// The numbers from the negative of this, and below it, are counted exactly.
constexpr int kExactBelow = 300;

void count_by_value(Counts::Series& series, std::span<const std::int32_t> values,
                    std::span<const std::int32_t> winners, std::uint64_t first,
                    bool labelled = false) {
    // Looking up the map for every game would take longer than playing it.
    std::array<Counts::Bin*, 2 * kExactBelow> near{};
    for (std::size_t at = 0; at < values.size(); ++at) {
        const int value = values[at];
        Counts::Bin* far = nullptr;
        Counts::Bin*& bin =
            value >= -kExactBelow && value < kExactBelow ? near[value + kExactBelow] : far;
        if (bin == nullptr) {
            bin = &series[labelled ? value : round_down(value, bin_width(value))];
            bin->example = std::min(bin->example, first + at);
        }
        const std::size_t group = (first + at) % kGroups;
        ++bin->games[group];
        bin->sum[group] += winners[at] == 0 ? 1 : 0;
    }
}

void count_mean(Counts::Bin& bin, std::span<const std::int32_t> values, std::uint64_t first) {
    for (std::size_t at = 0; at < values.size(); ++at) {
        ++bin.games[(first + at) % kGroups];
        bin.sum[(first + at) % kGroups] += values[at];
    }
    const auto positive = std::ranges::find_if(values, [](int value) { return value > 0; });
    if (positive != values.end())
        bin.example = std::min(bin.example, first + (positive - values.begin()));
}

/// Counts each run of games between those in which the fact has no value.
void count_fact(Counts::Series& series, const FigureKind& kind, const Field& field,
                const RunResults& results, std::size_t fact, std::uint64_t first) {
    std::size_t from = 0;
    const auto count_up_to = [&](std::size_t end) {
        const auto values = std::span(results.facts[fact]).subspan(from, end - from);
        if (kind.shape == FigureKind::Shape::Means) {
            count_mean(series[0], values, first + from);
        } else if (!values.empty()) {
            count_by_value(series, values, std::span(results.winners).subspan(from), first + from,
                           !field.labels.empty());
        }
        from = end + 1;
    };
    for (const int gap : results.unset[fact]) count_up_to(gap);
    count_up_to(results.winners.size());
}

void add_series(Counts::Series& series, const Counts::Series& more) {
    for (const auto& [value, from] : more) {
        Counts::Bin& bin = series[value];
        for (int group = 0; group < kGroups; ++group) {
            bin.games[group] += from.games[group];
            bin.sum[group] += from.sum[group];
        }
        bin.example = std::min(bin.example, from.example);
    }
}

/// Plays one set-up's games on one thread, and counts them.
class Counter {
public:
    Counter(const Batch& batch, std::shared_ptr<const ChartPlan> plan, const std::stop_token& stop)
        : game_(*batch.setup.game),
          plan_(std::move(plan)),
          runner_(batch, stop, plan_ ? plan_->facts : std::vector<int>{}),
          tracer_(traces()) {}

    const RunResults& play(std::uint64_t first, int count, bool sampled, Counts& counts) {
        const bool traced = sampled && !tracer_.values.empty();
        tracer_.clear();
        const RunResults& results = runner_.play(first, count, traced ? &tracer_ : nullptr);
        counts.tally.add(results, game_.seats());
        if (!plan_) return results;
        counts.plan = plan_;
        counts.facts.resize(plan_->facts.size());
        for (std::size_t fact = 0; fact < plan_->facts.size(); ++fact) {
            count_fact(counts.facts[fact], *plan_->kinds[fact], game_.fields()[plan_->facts[fact]],
                       results, fact, first);
        }
        count_by_value(counts.winners, results.winners, results.winners, first);
        counts.classes.resize(plan_->classifications.size());
        if (traced) count_traces(results, first, counts);
        return results;
    }

private:
    /// The classes, and then the drama.
    std::vector<Trace> traces() const {
        std::vector<Trace> all;
        if (!plan_) return all;
        for (const Classification& classification : plan_->classifications)
            all.push_back(class_trace(game_, classification));
        if (has_drama(game_))
            all.insert(all.end(), {lead_changes_trace(game_), comeback_trace(game_)});
        return all;
    }

    void count_traces(const RunResults& results, std::uint64_t first, Counts& counts) const {
        auto values = tracer_.values.begin();
        for (Counts::Series& series : counts.classes)
            count_by_value(series, *values++, results.winners, first);
        if (!has_drama(game_)) return;
        count_by_value(counts.lead_changes, values[0], results.winners, first);
        count_by_value(counts.comebacks, values[1], results.winners, first);
        std::vector<std::int32_t> blow_outs;
        for (std::size_t at = 0; at < results.winners.size(); ++at)
            blow_outs.push_back(
                is_blow_out(outcome_in(results, at, game_.seats()), game_.seats()) ? 1 : 0);
        count_by_value(counts.blow_outs, blow_outs, results.winners, first);
    }

    const AnyGame& game_;
    std::shared_ptr<const ChartPlan> plan_;
    Runner runner_;
    Tracer tracer_;
};

void play_part(Counter& now, Counter* before, std::uint64_t first, int count, bool sampled,
               Study& part) {
    if (count == 0) return;
    const RunResults& results = now.play(first, count, sampled, part.now);
    if (before == nullptr) return;
    const RunResults& earlier = before->play(first, count, sampled, *part.before);
    for (int at = 0; at < count; ++at) {
        if (results.winners[at] == earlier.winners[at]) continue;
        for (const Seat winner : {results.winners[at], earlier.winners[at]}) {
            if (winner >= 0) ++part.discordant[winner];
        }
    }
}

}  // namespace

int bin_width(std::int64_t value) {
    const std::int64_t size = value < 0 ? -(value + 1) : value;
    int width = 1;
    while (size >= kExactBelow && size / width >= 100) width *= 10;
    return width;
}

std::int64_t round_down(std::int64_t value, std::int64_t width) {
    return value - (value % width + width) % width;
}

std::vector<NamedBar> named_bars(const FigureKind& kind, const Field& field) {
    const std::string& key = field.path.back();
    const std::string label = key_words(field.shown_key());
    if (kind.bar_for_each) return {{key, label, 1, INT64_MAX}};
    if (kind.shape == FigureKind::Shape::Means) return {{key, label}};
    // A win rate by a flag sets the games without the thing beside those with it.
    if (kind.shape == FigureKind::Shape::WinRates && field.labels.empty() && field.min == 0 &&
        field.max == 1)
        return {{"not " + key, "Not " + lower_case(label)}, {key, label, 1, 1}};
    std::vector<NamedBar> bars;
    for (int value = field.min; value < field.min + std::ssize(field.labels); ++value)
        bars.push_back({field.text(value), key_words(field.shown_text(value)), value, value});
    return bars;
}

ChartPlan::ChartPlan(const AnyGame& game) {
    if (const auto classify = game.kind().balance.classifications) classifications = classify(game);
    for (const FigureKind& kind : game.kind().balance.figures) {
        for (const std::string& wanted : kind.fields) {
            for (int field = 0; field < std::ssize(game.fields()); ++field) {
                const std::string name = game.fields()[field].name();
                if (name != wanted && !(wanted.ends_with('.') && name.starts_with(wanted)))
                    continue;
                facts.push_back(field);
                kinds.push_back(&kind);
            }
        }
    }
}

Counts& Counts::operator+=(const Counts& other) {
    tally += other.tally;
    if (!other.plan) return *this;
    plan = other.plan;
    facts.resize(other.facts.size());
    for (std::size_t fact = 0; fact < facts.size(); ++fact)
        add_series(facts[fact], other.facts[fact]);
    add_series(winners, other.winners);
    add_series(lead_changes, other.lead_changes);
    add_series(comebacks, other.comebacks);
    add_series(blow_outs, other.blow_outs);
    classes.resize(other.classes.size());
    for (std::size_t at = 0; at < classes.size(); ++at) add_series(classes[at], other.classes[at]);
    return *this;
}

Study& Study::operator+=(const Study& other) {
    now += other.now;
    if (other.before) (before ? *before : before.emplace()) += *other.before;
    for (Seat seat = 0; seat < kMaxSeats; ++seat) discordant[seat] += other.discordant[seat];
    return *this;
}

double Study::change(Seat seat) const {
    return before ? rate(now.tally.wins[seat], now.tally.games) -
                        rate(before->tally.wins[seat], now.tally.games)
                  : 0;
}

Interval Study::change_interval(Seat seat) const {
    if (now.tally.games == 0) return {-1, 1};
    const double mean = change(seat);
    const double variance = std::max(0.0, rate(discordant[seat], now.tally.games) - mean * mean);
    // One added discordant game keeps a small or unanimous batch from looking certain.
    const auto games = static_cast<double>(now.tally.games);
    const double half = kZ95 * std::sqrt(variance * games + 1) / games;
    return {std::max(-1.0, mean - half), std::min(1.0, mean + half)};
}

void study_batch(const Batch& batch, const std::optional<Setup>& before, bool all_figures,
                 const Execution& execution, const std::function<void(const Study&)>& on_part) {
    Batch earlier = batch;
    if (before) {
        earlier.setup = *before;
        earlier.setup.seed = batch.setup.seed;
    }
    const auto plan_of = [&](const Setup& setup) {
        return all_figures ? std::make_shared<const ChartPlan>(*setup.game) : nullptr;
    };
    const auto plan = plan_of(batch.setup);
    const auto earlier_plan = before ? plan_of(*before) : nullptr;
    const std::uint64_t sample_end = batch.setup.index + kSampledGames;
    for_each_chunk(batch.setup.index, batch.games, execution, [&](const std::stop_token& stop) {
        return [&, now = std::make_shared<Counter>(batch, plan, stop),
                then = before ? std::make_shared<Counter>(earlier, earlier_plan, stop) : nullptr](
                   std::uint64_t first, int count) {
            Study part;
            if (before) part.before.emplace();
            const auto sampled =
                static_cast<int>(std::clamp(sample_end, first, first + count) - first);
            play_part(*now, then.get(), first, sampled, true, part);
            play_part(*now, then.get(), first + sampled, count - sampled, false, part);
            on_part(part);
            return true;
        };
    });
}

Study study_batch(const Batch& batch, const std::optional<Setup>& before, bool all_figures,
                  const Execution& execution) {
    Study study;
    if (before) study.before.emplace();
    std::mutex mutex;
    study_batch(batch, before, all_figures, execution, [&](const Study& part) {
        const std::scoped_lock lock(mutex);
        study += part;
    });
    return study;
}

}  // namespace borough
