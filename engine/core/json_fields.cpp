#include "engine/core/json_fields.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/knobs.h"
#include "engine/core/text.h"

namespace borough {
namespace {

constexpr std::size_t kDeepest = 64;
// Objects keep their order, so finding a key takes time in proportion to their size.
constexpr int kMostKeys = 2000;
/// A value takes many times more memory than text.
constexpr std::size_t kMostValues = 10'000'000;

[[noreturn]] void refuse(const Json& json, std::string_view what, std::string_view wanted) {
    throw InputError(
        fmt::format("{} must be {}, not {}", what, wanted, in_quotes(json_text(json))));
}

/// The library would take the last of two equal keys, and say nothing.
void refuse_repeats(std::vector<std::string_view>& keys, std::string_view text) {
    std::ranges::stable_sort(keys);
    const auto first = std::ranges::adjacent_find(keys);
    if (first == keys.end()) return;
    const auto line = std::count(text.data(), first[1].data(), '\n') + 1;
    throw InputError(fmt::format("{}the key {} is given twice",
                                 line > 1 ? fmt::format("line {}: ", line) : "",
                                 in_quotes(*first)));
}

void check_shape(std::string_view text) {
    std::vector<std::vector<std::string_view>> keys_by_depth;
    std::string_view last_string;
    std::size_t values = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"') {
            const std::size_t start = ++at;
            while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
            last_string = text.substr(start, at - start);
        } else if (letter == '[' || letter == '{') {
            if (keys_by_depth.size() == kDeepest)
                throw InputError(fmt::format("the JSON nests more than {} deep", kDeepest));
            keys_by_depth.emplace_back();
            ++values;
        } else if (keys_by_depth.empty()) {
            continue;
        } else if (letter == ']' || letter == '}') {
            refuse_repeats(keys_by_depth.back(), text);
            keys_by_depth.pop_back();
        } else if (letter == ',') {
            ++values;
        } else if (letter == ':' && last_string.data() != nullptr) {
            keys_by_depth.back().push_back(std::exchange(last_string, {}));
            if (std::ssize(keys_by_depth.back()) > kMostKeys)
                throw InputError(fmt::format("a JSON object has more than {} keys", kMostKeys));
        }
        if (values > kMostValues)
            throw InputError(
                fmt::format("the JSON has more than {} values", with_commas(kMostValues)));
    }
}

}  // namespace

Json parse_json(std::string_view text) {
    check_shape(text);
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        // Drop the library's error code and its echo of the input, which may be huge.
        std::string_view cause = error.what();
        cause.remove_prefix(cause.find("] ") + 2);
        cause = cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 200));
        const bool one_line = text.find('\n') == std::string_view::npos;
        const std::string_view lead = one_line ? "parse error at line 1, " : "parse error at ";
        if (cause.starts_with(lead)) cause.remove_prefix(lead.size());
        throw InputError(fmt::format("not valid JSON: {}", cause));
    }
}

std::string json_text(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

const Json* optional_member(const Json& object, const char* key) {
    if (!object.is_object()) refuse(object, fmt::format("what holds '{}'", key), "an object");
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? nullptr : &*found;
}

const Json& member(const Json& object, const char* key) {
    const Json* found = optional_member(object, key);
    if (found == nullptr) throw InputError(fmt::format("'{}' is missing", key));
    return *found;
}

void refuse_misspelt_keys(const Json& object, const Names& keys) {
    for (const auto& [key, value] : object.items()) {
        if (std::ranges::find(keys, key) != keys.end()) continue;
        const auto shortens = [word = lower_case(key)](const std::string& known) {
            return word.size() >= 4 && known.starts_with(word);
        };
        if (nearest_name(key, keys) || std::ranges::any_of(keys, shortens))
            throw InputError(unknown_name("key", key, keys));
    }
}

const Json& as_array(const Json& json, std::string_view what) {
    if (!json.is_array()) refuse(json, what, "a list");
    return json;
}

std::string as_text(const Json& json, std::string_view what) {
    if (!json.is_string()) refuse(json, what, "text");
    return json.get<std::string>();
}

bool as_flag(const Json& json, std::string_view what) {
    if (!json.is_boolean()) refuse(json, what, "true or false");
    return json.get<bool>();
}

double as_number(const Json& json, std::string_view what) {
    if (!json.is_number()) refuse(json, what, "a number");
    return json.get<double>();
}

std::int64_t as_integer(const Json& json, std::string_view what, std::int64_t min,
                        std::int64_t max) {
    const std::string text = json.is_string() ? json.get<std::string>() : json_text(json);
    if (!to_integer(text)) refuse(json, what, "a whole number");
    return parse_integer(what, text, min, max);
}

std::uint64_t as_unsigned(const Json& json, std::string_view what) {
    return parse_unsigned(what, json.is_string() ? json.get<std::string>() : json_text(json));
}

Json value_json(const Parameter& parameter, const Value& value) {
    if (parameter.kind != Parameter::Kind::Knobs)
        return std::visit([](const auto& held) { return Json(held); }, value);
    Json knobs = Json::object();
    for (const Knob& knob : read_knobs(parameter.key, std::get<Names>(value)))
        knobs[knob.name] = knob.value;
    return knobs;
}

Json settings_json(std::span<const Parameter> parameters, const Settings& settings) {
    Json json = Json::object();
    for (const Parameter& parameter : parameters) {
        const auto found = settings.find(parameter.key);
        if (found != settings.end()) json[parameter.key] = value_json(parameter, found->second);
    }
    return json;
}

Settings read_settings(std::span<const Parameter> parameters, const Json& json) {
    if (!json.is_object()) refuse(json, "the rules", "an object");
    const auto word = [](const Json& item) {
        return item.is_string() ? item.get<std::string>() : json_text(item);
    };
    Settings settings;
    for (const auto& [key, item] : json.items()) {
        const Parameter& parameter = find_parameter(parameters, key);
        Value value = word(item);
        if (item.is_array()) {
            Names items;
            for (const Json& element : item) items.push_back(word(element));
            value = items;
        } else if (item.is_object() && parameter.kind == Parameter::Kind::Knobs) {
            Names items;
            for (const auto& knob : item.items())
                items.push_back(knob.key() + "=" + word(knob.value()));
            value = items;
        }
        settings[parameter.key] = checked_value(parameter, value);
    }
    return settings;
}

}  // namespace borough
