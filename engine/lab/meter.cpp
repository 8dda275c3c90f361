#include "engine/lab/meter.h"

#include <algorithm>
#include <cmath>
#include <list>
#include <mutex>

namespace borough {
namespace {

constexpr double kErrorsOfChance = 3;

std::vector<int> fields_of(const std::vector<Figure>& figures) {
    std::vector<int> fields;
    for (const Figure& figure : figures) {
        if (figure.field >= 0 && std::ranges::count(fields, figure.field) == 0)
            fields.push_back(figure.field);
    }
    return fields;
}

std::vector<Trace> traces_of(const std::vector<Figure>& figures) {
    std::vector<Trace> traces;
    for (const Figure& figure : figures) {
        if (figure.trace) traces.push_back(figure.trace);
    }
    return traces;
}

/// The variance of an estimate from one game, as its interval implies it.
double variance_a_game(const FigureTitle& figure, const Moments& moments) {
    const auto [low, high] = figure.estimate(moments).interval;
    return std::pow((high - low) / (2 * kZ95), 2) * static_cast<double>(moments.count);
}

/// Learning moves a share less than it does a mean or a spread. docs/measurements.md has the runs.
double noise_in(const FigureTitle& figure, double noise) {
    return figure.form == FigureTitle::Form::Share ? 0.4 * noise : noise;
}

}  // namespace

Measured& Measured::operator+=(const Measured& other) {
    tally += other.tally;
    figures.resize(std::max(figures.size(), other.figures.size()));
    for (std::size_t at = 0; at < other.figures.size(); ++at) figures[at] += other.figures[at];
    return *this;
}

Moments pooled(const GroupedMoments& groups) {
    Moments all;
    for (const Moments& group : groups) all += group;
    return all;
}

Meter::Meter(const Batch& batch, std::vector<Figure> figures, std::stop_token stop)
    : seats_(batch.setup.game->seats()),
      figures_(std::move(figures)),
      fields_(fields_of(figures_)),
      runner_(batch, std::move(stop), fields_),
      tracer_(traces_of(figures_)) {}

template <class Take>
const RunResults& Meter::play_and_take(std::uint64_t first, int count, Take take) {
    tracer_.clear();
    const RunResults& results =
        runner_.play(first, count, tracer_.values.empty() ? nullptr : &tracer_);
    auto traced = tracer_.values.begin();
    for (std::size_t which = 0; which < figures_.size(); ++which) {
        const Figure& figure = figures_[which];
        std::span<const std::int32_t> readings;
        std::span<const int> unset;
        if (figure.trace) readings = *traced++;
        if (figure.field >= 0) {
            const auto fact = std::ranges::find(fields_, figure.field) - fields_.begin();
            readings = results.facts[fact];
            unset = results.unset[fact];
        }
        for (int at = 0; figure.value && at < count; ++at) {
            if (!unset.empty() && unset.front() == at) {
                unset = unset.subspan(1);
            } else if (const auto value = figure.value(outcome_in(results, at, seats_),
                                                       readings.empty() ? 0 : readings[at])) {
                take(which, first + at, *value);
            }
        }
    }
    return results;
}

Measured Meter::play(std::uint64_t first, int count) {
    Measured measured{{}, std::vector<Moments>(figures_.size())};
    const auto take = [&](std::size_t figure, std::uint64_t /*index*/, double value) {
        measured.figures[figure].add(value);
    };
    measured.tally.add(play_and_take(first, count, take), seats_);
    return measured;
}

void Meter::play(std::uint64_t first, int count, std::vector<GroupedMoments>& grouped) {
    play_and_take(first, count, [&](std::size_t figure, std::uint64_t index, double value) {
        grouped[figure][index % kGroups].add(value);
    });
}

std::vector<GroupedMoments> measure(const Batch& batch, const std::vector<FigureTitle>& figures,
                                    const Execution& execution) {
    std::list<std::vector<GroupedMoments>> parts;
    std::mutex mutex;
    for_each_chunk(batch.setup.index, batch.games, execution, [&](const std::stop_token& stop) {
        const auto meter =
            std::make_shared<Meter>(batch, figures_named(*batch.setup.game, figures), stop);
        const std::scoped_lock lock(mutex);
        return [meter, &part = parts.emplace_back(figures.size())](std::uint64_t first, int count) {
            meter->play(first, count, part);
            return true;
        };
    });
    std::vector<GroupedMoments> whole(figures.size());
    for (const auto& part : parts) {
        for (std::size_t at = 0; at < figures.size() * kGroups; ++at)
            whole[at / kGroups][at % kGroups] += part[at / kGroups][at % kGroups];
    }
    return whole;
}

std::optional<Contrast> contrast_of(const FigureTitle& figure, const GroupedMoments& one,
                                    const GroupedMoments& other, double noise) {
    const Moments ones = pooled(one);
    const Moments others = pooled(other);
    const std::uint64_t fewest = std::min(ones.count, others.count);
    if (fewest < kFewestForInterval) return std::nullopt;
    const double value = figure.value_of(ones) - figure.value_of(others);
    // Two games' worth keeps a small or unanimous sample from looking certain.
    double variance = std::pow(2 / static_cast<double>(fewest), 2);
    for (int group = 0; group < kGroups; ++group) {
        const double without = figure.value_of(ones.without(one[group])) -
                               figure.value_of(others.without(other[group]));
        variance += (without - value) * (without - value) * (kGroups - 1) / kGroups;
    }
    variance +=
        noise_in(figure, noise) * (variance_a_game(figure, ones) + variance_a_game(figure, others));
    const double stretch =
        student_95(static_cast<int>(std::min<std::uint64_t>(fewest, kGroups)) - 1) / kZ95;
    return Contrast{value, kErrorsOfChance * stretch * std::sqrt(variance)};
}

Contrast contrast_of(const Estimate& one, const Estimate& other) {
    const double widths =
        std::hypot(one.interval.high - one.interval.low, other.interval.high - other.interval.low);
    return {one.value - other.value, kErrorsOfChance * widths / (2 * kZ95)};
}

std::optional<Estimate> estimate_of(const FigureTitle& figure, const Moments& moments,
                                    double noise) {
    if (moments.count == 0) return std::nullopt;
    Estimate estimate = figure.estimate(moments);
    if (noise == 0) return estimate;
    const double stretch =
        std::sqrt(1 + noise_in(figure, noise) * static_cast<double>(moments.count));
    for (double* end : {&estimate.interval.low, &estimate.interval.high}) {
        *end = estimate.value + stretch * (*end - estimate.value);
        if (!figure.is_signed) *end = std::max(*end, 0.0);
        if (figure.form == FigureTitle::Form::Share) *end = std::min(*end, 1.0);
    }
    return estimate;
}

}  // namespace borough
