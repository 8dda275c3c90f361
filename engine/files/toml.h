#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace borough {

/// A TOML value with its line. Scalars are kept as text, so that `3`, `3.0` and `"3"` read alike.
struct TomlValue {
    enum class Kind : std::uint8_t { Scalar, List, Table };

    Kind kind = Kind::Scalar;
    int line = 0;
    /// As written. The items of a list have the list's.
    std::string key = {};
    std::string text = {};
    /// A list's items, or a table's members in the order of the file.
    std::vector<TomlValue> items = {};
    /// With `line`, these place it for `span_of`.
    int column = 0;
    int end_line = 0;
    int end_column = 0;
};

/// The bytes of a value, from `begin` up to `end`.
struct TomlSpan {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// Where a scalar or a list stands in the text that it was parsed from.
TomlSpan span_of(const TomlValue& value, std::string_view text);

/// The whole text as a table. An InputError names the line.
TomlValue parse_toml(std::string_view text);

/// A TOML string. Text of several lines keeps its lines.
std::string toml_string(std::string_view text);

}  // namespace borough
