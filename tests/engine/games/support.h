#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "tests/support/helpers.h"

namespace borough::test {

/// The values of the fields with those names: "hp cat_hp" gives "10 9".
inline std::string fields_of(const Match& match, std::string_view names) {
    Names values;
    for (const std::string& name : split(names)) values.push_back(field_of(match, name));
    return join(values, " ");
}

inline void set_field(Match& match, std::string_view name, std::string_view value) {
    const int field = find_field(match.game().fields(), name);
    match.edit(field, match.game().fields()[field].parse(value));
}

/// A line for each: "6: no ending is a win".
inline std::string flaw_lines(const AnyGame& game) {
    Names lines;
    for (const Flaw& flaw : flaws_of(game))
        lines.push_back(fmt::format("{}: {}", flaw.line, flaw.text));
    return join(lines, "\n");
}

}  // namespace borough::test
