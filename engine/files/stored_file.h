#pragma once

#include <filesystem>
#include <string_view>

#include "engine/core/error.h"
#include "engine/core/json_fields.h"

namespace borough {

/// A later release's file is not damaged, and stays where it is.
class NewerFile : public InputError {
public:
    using InputError::InputError;
};

/// The text of that file as JSON. Throws a NewerFile past `version`, and an InputError if it is
/// damaged or has another format.
Json parse_versioned(std::string_view text, const std::filesystem::path& path, const char* format,
                     int version);

}  // namespace borough
