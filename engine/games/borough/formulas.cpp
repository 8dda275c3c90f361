#include "engine/games/borough/formulas.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/core/knobs.h"
#include "engine/core/range_weights.h"
#include "engine/core/text.h"

namespace borough::battle {
namespace {

/// So that 0.1 * 30, which may fall just short of 3, is not rounded down to 2.
constexpr double kRoundingSlack = 1e-9;

bool is_taken(const std::string& name) {
    const auto in = [&](Formula::Kind kind) {
        return std::ranges::count(Formula::own_names(kind), name, &FormulaName::name) > 0;
    };
    return in(Formula::Kind::Borough) || in(Formula::Kind::Total) || name == "true" ||
           name == "false" || std::ranges::count(expression_keywords(), name) > 0 ||
           std::ranges::count(rule_names_for_formulas(), name) > 0;
}

std::string unknown_in(Formula::Kind kind, const std::string& word, const Names& names) {
    const bool in_borough = kind == Formula::Kind::Borough;
    const auto& others =
        Formula::own_names(in_borough ? Formula::Kind::Total : Formula::Kind::Borough);
    if (std::ranges::count(others, word, &FormulaName::name) > 0)
        return fmt::format("'{}' can be used only in {}", word, in_borough ? "total" : "formula");
    const std::string start = "unknown name " + in_quotes(word);
    if (const auto near = nearest_name(word, names))
        return fmt::format("{}: did you mean '{}'?", start, *near);
    return fmt::format("{}: use {}, a numeric rule or a knob", start,
                       join(names_of(Formula::own_names(kind), &FormulaName::name)));
}

std::string ratio_text(const Parameters& rules) {
    return rules.ratio_offset == 0
               ? "mine / max(1, theirs)"
               : fmt::format("(mine + {0}) / (theirs + {0})", rules.ratio_offset);
}

std::string capped(const Parameters& rules, const std::string& points) {
    return rules.points_cap == 0 ? points : fmt::format("min({}, {})", points, rules.points_cap);
}

/// What the larger army scores, fit to be multiplied.
std::string holders_text(const Parameters& rules) {
    if (rules.scoring == Scoring::Majority) return "1";
    if (rules.scoring == Scoring::Ratio) return capped(rules, "floor(" + ratio_text(rules) + ")");
    return rules.points_cap == 0 ? "(mine - theirs)" : capped(rules, "mine - theirs");
}

std::string weight_text(const Parameters& rules) {
    return std::ranges::any_of(rules.weights, [](auto weight) { return weight > 1; }) ? " * weight"
                                                                                      : "";
}

std::string factors_text(const Parameters& rules) {
    std::string text = weight_text(rules);
    if (rules.base_multiplier > 1) text += fmt::format(" * if(home, {}, 1)", rules.base_multiplier);
    if (rules.capture_multiplier > 1)
        text += fmt::format(" * if(away, {}, 1)", rules.capture_multiplier);
    return text;
}

std::string for_holder(const std::string& points, const std::string& otherwise = "0") {
    return fmt::format("if(mine > theirs, {}, {})", points, otherwise);
}

}  // namespace

const std::vector<FormulaName>& Formula::own_names(Kind kind) {
    static const FormulaName seat{"seat", "0 for First, and 1 for Second."};
    static const std::vector<FormulaName> borough{
        seat,
        {"mine", "My soldiers in this borough."},
        {"theirs", "The other side's soldiers in this borough."},
        {"home", "1 in my base, and otherwise 0."},
        {"away", "1 in the other side's base, and otherwise 0."},
        {"weight", "This borough's weight."}};
    static const std::vector<FormulaName> total{
        seat,
        {"points", "The sum of my points in all boroughs."},
        {"held", "The number of boroughs in which my army is larger."},
        {"row", "My longest run of neighbouring boroughs in which my army is larger."}};
    return kind == Kind::Borough ? borough : total;
}

Names rule_names_for_formulas() {
    Names keys;
    for (const Parameter& parameter : parameter_table().parameters()) {
        if (parameter.kind == Parameter::Kind::Integer) keys.push_back(parameter.key);
    }
    return keys;
}

Formula::Formula(Kind kind, std::string text, const Parameters& rules)
    : kind_(kind),
      text_(std::move(text)),
      names_(names_of(own_names(kind), &FormulaName::name)),
      constants_(names_.size()),
      expression_(compiled(rules)) {}

Expression Formula::compiled(const Parameters& rules) {
    const auto define = [&](const std::string& name, double value) {
        names_.push_back(name);
        constants_.push_back(value);
    };
    for (const Knob& knob : read_knobs("knobs", rules.knobs)) {
        if (is_taken(knob.name))
            throw InputError(fmt::format(
                "knobs: '{}' means something already, so choose another name", knob.name));
        define(knob.name, knob.value);
    }
    for (const auto& [key, value] : parameter_table().write(rules)) {
        if (const auto* number = std::get_if<std::int64_t>(&value))
            define(key, static_cast<double>(*number));
    }
    define("true", 1);
    define("false", 0);
    const auto find = [&](const std::string& word) {
        const auto found = std::ranges::find(names_, word);
        return found == names_.end() ? -1 : static_cast<int>(found - names_.begin());
    };
    const auto explain = [&](const std::string& word) { return unknown_in(kind_, word, names_); };
    try {
        return {text_, {key(), kLongestFormula, find, explain}};
    } catch (const ExpressionError& error) {
        throw ExpressionError(fmt::format("{}: {}", key(), error.what()), error.range, key());
    }
}

bool Formula::names(std::string_view constant) const {
    return expression_.names(
        static_cast<int>(std::ranges::find(names_, constant) - names_.begin()));
}

std::vector<double> Formula::values_for(const Case& first, Name rising, std::size_t cases) const {
    const auto own = static_cast<int>(own_names(kind_).size());
    std::vector<double> values(expression_.inputs().size() * cases);
    double* next = values.data();
    for (const Expression::Input& input : expression_.inputs()) {
        const double start = input.name < own ? first[input.name] : constants_[input.name];
        const double step = input.name == rising ? 1 : 0;
        for (std::size_t at = 0; at < cases; ++at) *next++ = start + step * static_cast<double>(at);
    }
    return values;
}

int Formula::score_run(Case first, Name rising, std::span<std::int32_t> points) const {
    const double limit = kind_ == Kind::Borough ? kMostBoroughPoints : kMostTotalPoints;
    const std::span<const double> values =
        expression_.evaluate(values_for(first, rising, points.size()), points.size());
    int faulty = -1;
    for (auto at = static_cast<int>(points.size()); at-- > 0;) {
        const double whole = std::floor(values[at] + kRoundingSlack);
        const bool usable = std::abs(whole) <= limit;
        points[at] = usable ? static_cast<std::int32_t>(whole) : 0;
        if (!usable) faulty = at;
    }
    return faulty;
}

void Formula::refuse(const Case& faulty) const {
    Names clauses;
    for (int name = 0; name < std::ssize(own_names(kind_)); ++name) {
        const bool is_army = kind_ == Kind::Borough && (name == kMine || name == kTheirs);
        const bool is_base = kind_ == Kind::Borough && (name == kHome || name == kAway);
        if (is_army || (expression_.names(name) && (!is_base || faulty[name] > 0)))
            clauses.push_back(fmt::format("{} is {}", names_[name], faulty[name]));
    }
    const std::string when = clauses.empty() ? "" : " when " + join(clauses, " and ");
    const std::vector<double> values = values_for(faulty, kSeat, 1);
    if (const double value = expression_.evaluate(values); !std::isnan(value)) {
        const int limit = kind_ == Kind::Borough ? kMostBoroughPoints : kMostTotalPoints;
        throw ExpressionError(
            fmt::format(
                "{}: it gives {:.10g} points{}, which is too large: the limit is {} either way",
                key(), value, when, with_commas(limit)),
            {0, text_.size()}, key());
    }
    const auto [cause, range] = expression_.fault(values);
    throw ExpressionError(
        fmt::format("{}: at {}: it {}{}", key(), place_words(text_, range), cause, when), range,
        key());
}

std::string raw_formula(const Parameters& rules) {
    return for_holder(holders_text(rules));
}

std::string formula_in_force(const Parameters& rules) {
    if (!rules.formula.empty()) return rules.formula;
    const std::string points = holders_text(rules) + factors_text(rules);
    return for_holder(points.starts_with("1 * ") ? points.substr(4) : points);
}

std::vector<ScoringExample> scoring_examples(const Parameters& rules) {
    const std::string factors = factors_text(rules);
    const std::string usual = holders_text(rules) + factors;
    const auto formula = [&](const std::string& text, const Names& knobs = {}) {
        return Settings{{"formula", text}, {"total", std::string()}, {"knobs", knobs}};
    };
    const auto total = [&](const std::string& text) {
        return Settings{{"total", text}, {"knobs", with_knob("knobs", rules.knobs, "extra", "2")}};
    };
    const int most = rules.boroughs.size() > 2 ? 3 : 2;
    return {
        {"Round to nearest", "8 against 5 scores 2, where rounding down gives 1.",
         formula(for_holder(capped(rules, "round(" + ratio_text(rules) + ")") + factors))},
        {"A point for the loser", "The smaller army scores too, if it has a soldier there.",
         formula(for_holder(usual, "if(mine < theirs and mine > 0, consolation, 0)"),
                 {"consolation=1"})},
        {"A point each for a tie", "Equal armies both score.",
         formula(for_holder(usual, "if(mine = theirs, tie, 0)"), {"tie=1"})},
        {"A flat bonus for the base",
         "Winning one's own base adds points, in place of multiplying them.",
         formula(for_holder(holders_text(rules) + weight_text(rules) + " + bonus * home"),
                 {"bonus=3"})},
        {"A square root", "Each further soldier of a lead is worth less than the last.",
         formula(for_holder("sqrt(mine - theirs) * scale" + factors), {"scale=2"})},
        {"A multiplier for each seat",
         "One seat's points count for more. Each borough is rounded down, so large multipliers "
         "give finer steps.",
         formula(for_holder(usual + " * if(seat = 0, first, second)"), {"first=11", "second=10"})},
        {fmt::format("A bonus for {} boroughs", most == 3 ? "three" : "both"),
         "Added to the final score.",
         total(fmt::format("points + if(held >= {}, extra, 0)", most))},
        {"A bonus for neighbours", "For each pair in the longest row of boroughs held.",
         total("points + extra * max(0, row - 1)")},
        {"A bell-shaped turn count",
         "The middle counts are the likeliest.",
         {{"turn_odds", bell_shape(rules.turns_max - rules.turns_min + 1)}}}};
}

}  // namespace borough::battle
