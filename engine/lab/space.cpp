#include "engine/lab/space.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <tuple>

#include "engine/core/knobs.h"
#include "engine/core/pasted.h"
#include "engine/core/range_weights.h"
#include "engine/core/text.h"
#include "engine/files/rules_file.h"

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

void assign(Settings& settings, const Axis& axis, const Value& value) {
    const std::string& key = axis.parameter->key;
    if (!axis.knob.empty()) {
        settings[key] = with_knob(key, std::get<Names>(value_in(settings, *axis.parameter)),
                                  axis.knob, value_text(value));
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
        for (const std::string& part : list_items(text.substr(equals + 1)))
            add_decimals(key, part, values);
        return;
    }
    const std::size_t bracket = key.ends_with(']') ? key.find('[') : std::string::npos;
    find_target(setup, key.substr(0, bracket), *this);
    if (parameter->kind == Parameter::Kind::Content)
        throw InputError(
            "content cannot be varied; set two files side by side with compare, or with Pin");
    Parameter each = *parameter;
    if (bracket != std::string::npos) {
        if (each.kind != Parameter::Kind::IntegerList)
            throw InputError(each.key + " is not a list of numbers");
        item = static_cast<int>(parse_integer(
            "the item", key.substr(bracket + 1, key.size() - bracket - 2), 0, INT32_MAX));
        each.kind = Parameter::Kind::Integer;
    }
    if (each.kind == Parameter::Kind::Integer) {
        // A number out of range spoils only its own cells.
        each.min = INT32_MIN;
        each.max = INT32_MAX;
    }
    for (const std::string& part : list_items(text.substr(equals + 1))) {
        if (part.find("..") != std::string::npos && each.kind == Parameter::Kind::Integer) {
            add_range(each, part, values);
        } else {
            values.push_back(parse_value(each, part));
        }
    }
}

Space::Space(Setup base, const Names& axes)
    : base_(std::move(base)), settings_(base_.game->settings()), texts_(axes) {
    for (const std::string& text : axes) {
        const Axis axis(base_, text);
        for (const Axis& other : axes_) {
            if (other.parameter == axis.parameter && other.item == axis.item &&
                other.knob == axis.knob && other.seats == axis.seats) {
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
    setup.game = base_.game->kind().make(settings);
    // A seat that the base lacks gets the last seat's player.
    setup.players.resize(setup.game->seats(), PlayerSpec(setup.players.back()));
    setup.complete();
    return setup;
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

Json Space::set_json(std::size_t cell) const {
    Json set = Json::object();
    for (std::size_t at = 0; at < axes_.size(); ++at) {
        const Axis& axis = axes_[at];
        set[axis.key] = axis.knob.empty() ? value_json(*axis.parameter, value(cell, at))
                                          : Json(*to_decimal(value_text(value(cell, at))));
    }
    return set;
}

}  // namespace borough
