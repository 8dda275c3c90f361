#include "engine/lab/sensitivity.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/core/error.h"
#include "engine/core/knobs.h"
#include "engine/core/range_weights.h"
#include "engine/core/rule_changes.h"
#include "engine/lab/judges.h"
#include "engine/lab/summary.h"

namespace borough {
namespace {

/// A whole number moves by a tenth, or by 1 if that is more.
std::vector<Value> neighbours(const Parameter& parameter, const Value& value) {
    std::vector<Value> values;
    if (parameter.kind == Parameter::Kind::Flag) values.emplace_back(!std::get<bool>(value));
    if (parameter.kind == Parameter::Kind::Choice)
        values.assign(parameter.choices.begin(), parameter.choices.end());
    if (parameter.kind == Parameter::Kind::Integer) {
        const std::int64_t now = std::get<std::int64_t>(value);
        const std::int64_t step = std::max<std::int64_t>(1, std::abs(now) / 10);
        for (const std::int64_t next : {now - step, now + step})
            values.emplace_back(std::clamp<std::int64_t>(next, parameter.min, parameter.max));
    }
    std::erase(values, value);
    return values;
}

/// A knob moves by a quarter, since points are rounded down and less might change none.
Lever knob_lever(const Parameter& knobs, const Names& items, const Knob& knob) {
    const double step = knob.value == 0 ? 1 : std::abs(knob.value) / 4;
    Lever lever{knobs.key + "." + knob.name, knob.name, {}};
    for (const double next : {knob.value - step, knob.value + step}) {
        const std::string text =
            fmt::format("{:.3g}", std::clamp(next, -kLargestKnob, kLargestKnob));
        lever.steps.push_back({text, {{knobs.key, with_knob(knobs.key, items, knob.name, text)}}});
    }
    return lever;
}

/// Empty if the rules make no game, or the players do not fit them.
std::optional<Setup> stepped(const Setup& setup, const Lever::Step& step) {
    const GameKind& kind = setup.game->kind();
    Settings settings = setup.game->settings();
    for (const auto& [key, value] : step.changes) settings[key] = value;
    try {
        refit_weights(kind.parameters, setup.game->settings(), settings);
        return under_rules(setup, kind.make(settings));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace

std::vector<Lever> levers_of(const AnyGame& game) {
    const GameKind& kind = game.kind();
    const Settings settings = game.settings();
    const std::vector<Lever> own =
        kind.balance.levers != nullptr ? kind.balance.levers(game) : std::vector<Lever>{};
    std::vector<Lever> levers;
    std::ranges::copy_if(own, std::back_inserter(levers),
                         [](const Lever& lever) { return lever.key.empty(); });
    for (const Parameter& parameter : kind.parameters) {
        if (parameter.kind != Parameter::Kind::Knobs) continue;
        const auto& items = std::get<Names>(value_in(settings, parameter));
        for (const Knob& knob : read_knobs(parameter.key, items))
            levers.push_back(knob_lever(parameter, items, knob));
    }
    for (const Parameter& parameter : kind.parameters) {
        Lever lever{parameter.key, parameter.label, {}};
        for (const Value& value : neighbours(parameter, value_in(settings, parameter)))
            lever.steps.push_back({shown_value(parameter, value), {{parameter.key, value}}});
        const auto instead = std::ranges::find(own, parameter.key, &Lever::key);
        levers.push_back(instead != own.end() ? *instead : lever);
    }
    std::erase_if(levers, [&](const Lever& lever) {
        return lever.steps.empty() ||
               (kind.why_no_effect != nullptr && !kind.why_no_effect(game, lever.key).empty());
    });
    return levers;
}

Batch with_quick_learners(Batch batch, std::uint64_t learning_games) {
    constexpr std::uint64_t kDivisor = 4;
    if (batch.setup.game->kind().balance.learning == nullptr) return batch;
    return {with_like_learners(batch.setup, (learning_games + kDivisor - 1) / kDivisor),
            std::max(batch.games / kDivisor, kFewestForInterval)};
}

double Sensitivity::Rule::largest_change() const {
    double largest = 0;
    for (const Step& step : steps) largest = std::max(largest, std::abs(step.contrast.value));
    return largest;
}

Sensitivity find_what_matters(const Batch& batch, const FigureTitle& figure,
                              const Execution& execution,
                              const std::function<void(const Sensitivity&)>& listener) {
    const Execution quiet{execution.threads, execution.stop};
    const double noise = learning_noise(batch.setup);
    const GroupedMoments present = measure(batch, {figure}, quiet)[0];
    Sensitivity found;
    found.present = estimate_of(figure, pooled(present), noise);
    if (!found.present) return found;
    const std::vector<Lever> levers = levers_of(*batch.setup.game);
    for (std::size_t at = 0; at < levers.size(); ++at) {
        found.trying = levers[at].label;
        found.share = rate(at, levers.size());
        if (listener) listener(found);
        Sensitivity::Rule rule{levers[at].label, {}};
        for (const Lever::Step& step : levers[at].steps) {
            const std::optional<Setup> setup = stepped(batch.setup, step);
            if (!setup) continue;
            const GroupedMoments moments = measure({*setup, batch.games}, {figure}, quiet)[0];
            if (const auto contrast = contrast_of(figure, moments, present, noise))
                rule.steps.push_back(
                    {step.words, setup->game, figure.value_of(pooled(moments)), *contrast});
        }
        if (!rule.steps.empty()) found.rules.push_back(std::move(rule));
        std::ranges::stable_sort(found.rules, std::greater{}, &Sensitivity::Rule::largest_change);
        if (execution.progress) execution.progress(at + 1, levers.size());
    }
    found.trying.clear();
    if (listener) listener(found);
    return found;
}

Table sensitivity_table(const FigureTitle& figure, const Sensitivity& sensitivity) {
    Table table{{"Rule", "Step", "Value", "Change", "Beyond chance"}};
    const auto cell = [&](double value) { return figure_cells(figure, Estimate{value, {}})[0]; };
    for (const Sensitivity::Rule& rule : sensitivity.rules) {
        for (const Sensitivity::Step& step : rule.steps)
            table.rows.push_back({rule.label, step.words, cell(step.value),
                                  cell(step.contrast.value),
                                  step.contrast.is_beyond_chance() ? "yes" : "no"});
    }
    return table;
}

}  // namespace borough
