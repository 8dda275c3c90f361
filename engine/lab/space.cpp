#include "engine/lab/space.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <tuple>

#include "engine/core/knobs.h"
#include "engine/core/pasted.h"
#include "engine/core/range_weights.h"
#include "engine/core/rule_changes.h"
#include "engine/core/text.h"
#include "engine/files/content_numbers.h"
#include "engine/files/rules_file.h"
#include "engine/lab/judges.h"

namespace borough {
namespace {

/// Splits at the commas that are outside brackets.
Names list_items(std::string_view text) {
    if (text.find(',') == std::string_view::npos && pasted_cells(text).size() > 1)
        return pasted_cells(text);
    Names items(1);
    int depth = 0;
    for (const char letter : text) {
        depth +=
            (letter == '[' || letter == '(' ? 1 : 0) - (letter == ']' || letter == ')' ? 1 : 0);
        if (letter == ',' && depth == 0) {
            items.emplace_back();
        } else {
            items.back() += letter;
        }
    }
    return items;
}

/// "5 to 15 by 2" is "5..15:2".
std::string as_range(std::string text) {
    for (const auto& [word, sign] : {std::pair{" to ", ".."}, {" by ", ":"}}) {
        if (const std::size_t at = text.find(word); at != std::string::npos)
            text.replace(at, std::string_view(word).size(), sign);
    }
    return text;
}

void check_count(const std::string& key, double values) {
    if (values < kMostCells) return;
    throw InputError(
        fmt::format("{} has more than the limit of {} values", key, with_commas(kMostCells)));
}

void add_range(const Parameter& parameter, std::string_view text, std::vector<Value>& values) {
    const std::size_t dots = text.find("..");
    const std::size_t colon = std::min(text.find(':', dots), text.size());
    const auto low =
        parse_integer("the start of the range", text.substr(0, dots), INT32_MIN, INT32_MAX);
    const auto high = parse_integer("the end of the range", text.substr(dots + 2, colon - dots - 2),
                                    low, INT32_MAX);
    const auto step =
        colon < text.size() ? parse_integer("the step", text.substr(colon + 1), 1, INT32_MAX) : 1;
    const std::int64_t steps = (high - low) / step;
    check_count(parameter.key, static_cast<double>(std::ssize(values) + steps));
    for (std::int64_t value = low; value <= high; value += step) values.emplace_back(value);
}

double parse_decimal(std::string_view what, std::string_view text) {
    if (const std::optional<double> number = to_decimal(text)) return *number;
    throw InputError(fmt::format("{} must be a number such as 1.5, not {}", what, in_quotes(text)));
}

void add_decimals(const std::string& key, std::string_view text, std::vector<Value>& values) {
    const std::size_t dots = std::min(text.find(".."), text.size());
    const std::size_t colon = std::min(text.find(':', dots), text.size());
    const double low = parse_decimal(key, text.substr(0, dots));
    const double high = dots < text.size() ? parse_decimal("the end of the range",
                                                           text.substr(dots + 2, colon - dots - 2))
                                           : low;
    const double step = colon < text.size() ? parse_decimal("the step", text.substr(colon + 1)) : 1;
    if (high < low || step <= 0)
        throw InputError(fmt::format("{} must rise from its start to its end, by a step above 0",
                                     in_quotes(text)));
    // Neither the count nor a value may show that 0.1 is not exact.
    const double steps = std::floor((high - low) / step + 1e-9);
    check_count(key, static_cast<double>(values.size()) + steps);
    for (int at = 0; at <= steps; ++at)
        values.emplace_back(fmt::format("{}", std::round((low + at * step) * 1e9) / 1e9 + 0.0));
}

void find_target(const Setup& setup, const std::string& name, Axis& axis) {
    const GameKind& kind = setup.game->kind();
    Names known = names_of(kind.parameters, &Parameter::key);
    if (std::ranges::count(known, name) > 0) {
        axis.parameter = &find_parameter(kind.parameters, name);
        return;
    }
    for (Seat seat = 0; seat < setup.game->seats(); ++seat) {
        const BotKind* bot = setup.players[seat].bot(kind);
        if (bot == nullptr) continue;
        const std::string own = lower_case(setup.game->seat_name(seat)) + ".";
        for (const Parameter& option : bot->options) {
            known.push_back(own + option.key);
            const Names forms{option.key, own + option.key, fmt::format("{}.{}", seat, option.key),
                              bot->name + "." + option.key};
            if (std::ranges::count(forms, name) == 0) continue;
            axis.parameter = &option;
            axis.seats.push_back(seat);
        }
    }
    if (axis.parameter == nullptr)
        throw InputError(unknown_name("parameter or option", name, known));
}

std::string item_label(const Setup& setup, const Axis& axis) {
    const Parameter& list = *axis.parameter;
    const Settings rules = setup.game->settings();
    if (!list.weighs_range.first.empty())
        return std::to_string(std::get<std::int64_t>(rules.at(list.weighs_range.first)) +
                              axis.item);
    const Names names =
        list.one_for_each.empty() ? Names{} : std::get<Names>(rules.at(list.one_for_each));
    return axis.item < std::ssize(names) ? names[axis.item] : std::to_string(axis.item + 1);
}

/// Fills in what the key names, and returns what each value is read as.
Parameter read_key(const Setup& setup, Axis& axis) {
    const std::string& key = axis.key;
    const std::size_t bracket = key.ends_with(']') ? key.find('[') : std::string::npos;
    find_target(setup, key.substr(0, bracket), axis);
    if (axis.is_in_content())
        throw InputError(
            "to vary a number in the content, give its path; compare sets two files side by side");
    Parameter each = *axis.parameter;
    axis.label = (axis.seats.size() == 1 ? setup.game->seat_name(axis.seats[0]) + "'s bot: " : "") +
                 each.label;
    if (bracket == std::string::npos) return each;
    if (each.kind != Parameter::Kind::IntegerList)
        throw InputError(each.key + " is not a list of numbers");
    axis.item = static_cast<int>(
        parse_integer("the item", key.substr(bracket + 1, key.size() - bracket - 2), 0, INT32_MAX));
    axis.label += ": " + item_label(setup, axis);
    each.kind = Parameter::Kind::Integer;
    return each;
}

void assign(Settings& settings, const Axis& axis, const Value& value) {
    const std::string& key = axis.parameter->key;
    if (!axis.knob.empty()) {
        settings[key] = with_knob(key, std::get<Names>(value_in(settings, *axis.parameter)),
                                  axis.knob, value_text(value));
        return;
    }
    if (axis.is_in_content()) {
        settings[key] = with_content_number(value_text(value_in(settings, *axis.parameter)),
                                            axis.key, std::get<std::int64_t>(value));
        return;
    }
    if (axis.item < 0) {
        settings[key] = checked_value(*axis.parameter, value);
        return;
    }
    Value list = settings.contains(key) ? settings[key] : axis.parameter->fallback;
    auto& items = std::get<Integers>(list);
    if (axis.item >= std::ssize(items)) {
        throw InputError(
            fmt::format("{} has {}, counted from 0", key, counted(items.size(), "item")));
    }
    items[axis.item] = std::get<std::int64_t>(value);
    settings[key] = checked_value(*axis.parameter, list);
}

}  // namespace

Axis::Axis(const Setup& setup, std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        throw InputError(in_quotes(text) + " must be written KEY=A..B or KEY=X,Y");
    key = lower_case(trimmed(text.substr(0, equals)));
    std::tie(parameter, knob) = find_knob(setup.game->kind().parameters, key);
    if (parameter != nullptr) {
        with_knob(parameter->key, {}, knob, "0");
        label = knob;
        for (const std::string& part : list_items(text.substr(equals + 1)))
            add_decimals(key, as_range(part), values);
        return;
    }
    Parameter each{.key = key, .label = "", .help = ""};
    if (setup.game->kind().content() != nullptr && is_content_path(key)) {
        parameter = setup.game->kind().content();
        label = find_content_number(setup.game->content(), key).label;
    } else {
        each = read_key(setup, *this);
    }
    if (each.kind == Parameter::Kind::Integer) {
        // A number out of range spoils only its own cells.
        each.min = INT32_MIN;
        each.max = INT32_MAX;
    }
    for (const std::string& part : list_items(text.substr(equals + 1))) {
        const std::string range = as_range(part);
        if (range.find("..") != std::string::npos && each.kind == Parameter::Kind::Integer) {
            add_range(each, range, values);
        } else {
            values.push_back(parse_value(each, part));
        }
    }
}

std::string Axis::present(const Setup& setup) const {
    if (is_in_content())
        return std::to_string(find_content_number(setup.game->content(), key).value);
    const Value value = value_in(
        seats.empty() ? setup.game->settings() : setup.players[seats[0]].options, *parameter);
    if (!knob.empty()) {
        const std::vector<Knob> knobs = read_knobs(parameter->key, std::get<Names>(value));
        const auto found = std::ranges::find(knobs, knob, &Knob::name);
        return found == knobs.end() ? "" : fmt::format("{}", found->value);
    }
    if (item < 0) return value_text(value);
    const auto& items = std::get<Integers>(value);
    return std::to_string(item < std::ssize(items) ? items[item] : parameter->item_default);
}

std::string Axis::value_words(const Value& value) const {
    return knob.empty() && item < 0 && !is_in_content() ? shown_value(*parameter, value)
                                                        : value_text(value);
}

bool Axis::is_numeric() const {
    return !knob.empty() || std::holds_alternative<std::int64_t>(values.at(0));
}

Space::Space(Setup base, const Names& axes)
    : base_(std::move(base)), settings_(base_.game->settings()), texts_(axes) {
    for (const std::string& text : axes) {
        const Axis axis(base_, text);
        for (const Axis& other : axes_) {
            if (other.parameter == axis.parameter && other.item == axis.item &&
                other.knob == axis.knob && other.seats == axis.seats &&
                (!axis.is_in_content() || other.key == axis.key)) {
                throw InputError(axis.key + " is varied twice");
            }
        }
        size_ *= axis.values.size();
        if (size_ > kMostCells)
            throw InputError(fmt::format("there are more than the limit of {} combinations",
                                         with_commas(kMostCells)));
        axes_.push_back(axis);
    }
    refuse_idle_knobs();
    const auto& parameters = base_.game->kind().parameters;
    for (const Axis& axis : axes_) {
        if (axis.item >= 0 && !axis.parameter->weighs_range.first.empty())
            settings_[axis.parameter->key] = filled_weights(parameters, *axis.parameter, settings_);
    }
    // A list that has one item for each of another's must be free to follow that one's length.
    const auto varies_items = [](const Axis& axis) { return axis.item >= 0; };
    if (std::ranges::none_of(axes_, varies_items))
        settings_ = without_defaults(parameters, settings_);
}

// A misspelt knob would give a flat line, which reads as a finding.
void Space::refuse_idle_knobs() const {
    const auto is_formula = [](const Axis& axis) {
        return axis.parameter->kind == Parameter::Kind::Formula;
    };
    const auto why_no_effect = base_.game->kind().why_no_effect;
    if (why_no_effect == nullptr || std::ranges::any_of(axes_, is_formula)) return;
    for (const Axis& axis : axes_) {
        const std::string why = axis.knob.empty() ? "" : why_no_effect(*base_.game, axis.key);
        if (!why.empty()) throw InputError(axis.key + " has no effect. " + why);
    }
}

const Value& Space::value(std::size_t cell, std::size_t axis) const {
    for (std::size_t later = axis + 1; later < axes_.size(); ++later)
        cell /= axes_[later].values.size();
    return axes_[axis].values[cell % axes_[axis].values.size()];
}

Setup Space::setup(std::size_t cell) const {
    Setup setup = base_;
    Settings settings = settings_;
    for (std::size_t at = 0; at < axes_.size(); ++at) {
        if (axes_[at].seats.empty()) assign(settings, axes_[at], value(cell, at));
        for (const Seat seat : axes_[at].seats)
            assign(setup.players[seat].options, axes_[at], value(cell, at));
    }
    refit_weights(base_.game->kind().parameters, settings_, settings);
    return under_rules(std::move(setup), base_.game->kind().make(settings));
}

int Space::seats(std::size_t cell) const {
    try {
        return setup(cell).game->seats();
    } catch (const InputError&) {
        return base_.game->seats();
    }
}

std::string Space::title(std::size_t cell) const {
    Names parts;
    for (std::size_t at = 0; at < axes_.size(); ++at)
        parts.push_back(axes_[at].key + "=" + value_text(value(cell, at)));
    return join(parts);
}

std::string Space::words(std::size_t cell) const {
    Names parts;
    for (std::size_t at = 0; at < axes_.size(); ++at)
        parts.push_back(axes_[at].label + " " + axes_[at].value_words(value(cell, at)));
    return join(parts);
}

Json Space::set_json(std::size_t cell) const {
    Json set = Json::object();
    for (std::size_t at = 0; at < axes_.size(); ++at) {
        const Axis& axis = axes_[at];
        const Value& here = value(cell, at);
        if (axis.is_in_content()) {
            set[axis.key] = std::get<std::int64_t>(here);
        } else {
            set[axis.key] = axis.knob.empty() ? value_json(*axis.parameter, here)
                                              : Json(*to_decimal(value_text(here)));
        }
    }
    return set;
}

}  // namespace borough
