#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

#include "engine/core/parameters.h"

// Checked reading of JSON that came from outside. Each function throws an InputError that names
// `what` or the key.

namespace borough {

using Json = nlohmann::ordered_json;

/// Refuses broken text and deep nesting.
Json parse_json(std::string_view text);
/// On one line, with bytes that are not UTF-8 replaced.
std::string json_text(const Json& json, int indent = -1);

const Json& member(const Json& object, const char* key);
/// Null if the key is absent or its value is null.
const Json* optional_member(const Json& object, const char* key);
/// Other keys are let through, unless one looks like a slip for one of these.
void refuse_misspelt_keys(const Json& object, const Names& keys);

const Json& as_array(const Json& json, std::string_view what);
std::string as_text(const Json& json, std::string_view what);
bool as_flag(const Json& json, std::string_view what);
double as_number(const Json& json, std::string_view what);
std::int64_t as_integer(const Json& json, std::string_view what,
                        std::int64_t min = std::numeric_limits<std::int64_t>::min(),
                        std::int64_t max = std::numeric_limits<std::int64_t>::max());
/// Also takes the digits as a string, which is how some tools keep 64 bits whole.
std::uint64_t as_unsigned(const Json& json, std::string_view what);

Json value_json(const Parameter& parameter, const Value& value);
/// In the order of the parameters.
Json settings_json(std::span<const Parameter> parameters, const Settings& settings);
Settings read_settings(std::span<const Parameter> parameters, const Json& json);

}  // namespace borough
