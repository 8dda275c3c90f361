#pragma once

#include <string_view>

namespace borough {

/// The bytes of the `regular`, `bold` or `code` font, or of the `icon`. The build defines it.
std::string_view built_in_asset(std::string_view name);

}  // namespace borough
