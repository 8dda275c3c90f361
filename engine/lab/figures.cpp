#include "engine/lab/figures.h"

#include <algorithm>
#include <cmath>
#include <mutex>

namespace borough {
namespace {

/// Values up to this are counted exactly, and larger ones to two digits, which bounds the bins.
constexpr int kExactUpTo = 256;

int bucket(int value) {
    int unit = 1;
    while (std::abs(value) > kExactUpTo && std::abs(value) / unit >= 100) unit *= 10;
    return value / unit * unit;
}

/// Works out the figures that need the score after every turn.
class Drama final : public Observer {
public:
    explicit Drama(const AnyGame& game) : game_(game) {}

    std::array<std::vector<std::int32_t>, 3> columns;

private:
    void begin_game(std::uint64_t /*index*/, StateRef state) override {
        for (auto& column : columns) column.push_back(0);
        leaders_.clear();
        turn_ = kSetUp;
        after_move({}, {}, state);
    }

    bool after_move(PlayedMove /*played*/, Slot /*slot*/, StateRef state) override {
        if (const int turn = game_.turn(state); turn != turn_) {
            turn_ = turn;
            leaders_.push_back(leader(game_.standing(state, kAllSeeing)));
        }
        if (game_.actor(state) == kNobody) finish(game_.outcome(state));
        return true;
    }

    Seat leader(const Standing& standing) const {
        const auto scores = std::span(standing.scores).first(game_.seats());
        const auto best = std::ranges::max_element(scores);
        return std::ranges::count(scores, *best) > 1 ? kNobody
                                                     : static_cast<Seat>(best - scores.begin());
    }

    void finish(const Outcome& outcome) {
        Seat ahead = kNobody;
        for (const Seat seat : leaders_) {
            if (seat == kNobody) continue;
            columns[0].back() += ahead != kNobody && seat != ahead ? 1 : 0;
            ahead = seat;
        }
        if (outcome.winner < 0 || leaders_.empty()) return;
        const Seat halfway = leaders_[(leaders_.size() - 1) / 2];
        columns[1].back() = halfway != kNobody && halfway != outcome.winner ? 1 : 0;
        int runner_up = 0;
        for (Seat seat = 0; seat < game_.seats(); ++seat) {
            if (seat != outcome.winner) runner_up = std::max(runner_up, outcome.scores[seat]);
        }
        columns[2].back() = outcome.scores[outcome.winner] >= 3 * std::max(runner_up, 1) ? 1 : 0;
    }

    const AnyGame& game_;
    std::vector<Seat> leaders_;
    int turn_ = kSetUp;
};

void count_by_value(Figures::Series& series, std::span<const std::int32_t> values,
                    std::span<const std::int32_t> winners, std::uint64_t first) {
    // Looking up the map for every game would take longer than playing it.
    std::array<Figures::Bin*, 2 * kExactUpTo + 1> near{};
    for (std::size_t at = 0; at < values.size(); ++at) {
        const int value = values[at];
        Figures::Bin* far = nullptr;
        Figures::Bin*& bin = std::abs(value) <= kExactUpTo ? near[value + kExactUpTo] : far;
        if (bin == nullptr) {
            bin = &series[bucket(value)];
            bin->example = std::min(bin->example, first + at);
        }
        const std::size_t group = (first + at) % kGroups;
        ++bin->games[group];
        bin->sum[group] += winners[at] == 0 ? 1 : 0;
    }
}

void count_mean(Figures::Bin& bin, std::span<const std::int32_t> values, std::uint64_t first) {
    for (std::size_t at = 0; at < values.size(); ++at) {
        ++bin.games[(first + at) % kGroups];
        bin.sum[(first + at) % kGroups] += values[at];
    }
    const auto positive = std::ranges::find_if(values, [](int value) { return value > 0; });
    if (positive != values.end())
        bin.example = std::min(bin.example, first + (positive - values.begin()));
}

/// Counts each run of games between those in which the fact has no value.
void count_fact(Figures::Series& series, const FigureKind& kind, const RunResults& results,
                std::size_t fact, std::uint64_t first) {
    std::size_t from = 0;
    const auto count_up_to = [&](std::size_t end) {
        const auto values = std::span(results.facts[fact]).subspan(from, end - from);
        if (kind.shape == FigureKind::Shape::Means) {
            count_mean(series[0], values, first + from);
        } else if (!values.empty()) {
            count_by_value(series, values, std::span(results.winners).subspan(from), first + from);
        }
        from = end + 1;
    };
    for (const int gap : results.unset[fact]) count_up_to(gap);
    count_up_to(results.winners.size());
}

class Counter {
public:
    Counter(const Batch& batch, bool all_figures, const std::stop_token& stop)
        : game_(*batch.setup.game),
          plan_(all_figures ? std::optional<FigurePlan>(game_) : std::nullopt),
          runner_(batch, stop, plan_ ? plan_->facts : std::vector<int>{}) {}

    const RunResults& play(std::uint64_t first, int count, bool sampled, Figures& figures) {
        Drama drama(game_);
        const RunResults& results =
            runner_.play(first, count, plan_ && sampled && game_.seats() > 1 ? &drama : nullptr);
        figures.tally.add(results, game_.seats());
        if (!plan_) return results;
        figures.series.resize(plan_->columns());
        auto series = figures.series.begin();
        for (std::size_t fact = 0; fact < plan_->facts.size(); ++fact, ++series) {
            count_fact(*series, *plan_->kinds[fact], results, fact, first);
        }
        count_by_value(*series++, results.winners, results.winners, first);
        for (const auto& column : drama.columns)
            count_by_value(*series++, column, results.winners, first);
        return results;
    }

private:
    const AnyGame& game_;
    std::optional<FigurePlan> plan_;
    Runner runner_;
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

FigurePlan::FigurePlan(const AnyGame& game) {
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

Figures& Figures::operator+=(const Figures& other) {
    tally += other.tally;
    series.resize(std::max(series.size(), other.series.size()));
    for (std::size_t column = 0; column < other.series.size(); ++column) {
        for (const auto& [value, from] : other.series[column]) {
            Bin& bin = series[column][value];
            for (int group = 0; group < kGroups; ++group) {
                bin.games[group] += from.games[group];
                bin.sum[group] += from.sum[group];
            }
            bin.example = std::min(bin.example, from.example);
        }
    }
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
    const std::uint64_t sample_end = batch.setup.index + kSampledGames;
    for_each_chunk(batch.setup.index, batch.games, execution, [&](const std::stop_token& stop) {
        return [&, now = std::make_shared<Counter>(batch, all_figures, stop),
                then = before ? std::make_shared<Counter>(earlier, all_figures, stop) : nullptr](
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
