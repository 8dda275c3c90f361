#include "engine/files/stored_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace borough {

Json parse_versioned(std::string_view text, const std::filesystem::path& path, const char* format,
                     int version) {
    Json json;
    const std::int64_t found = with_context(path.string(), [&] {
        json = parse_json(text);
        if (as_text(member(json, "format"), "format") != format)
            throw InputError(fmt::format("its format is not {}", format));
        return as_integer(member(json, "version"), "version", 1);
    });
    if (found > version)
        throw NewerFile(path.string() + " is from a newer program, and is left as it is.");
    return json;
}

}  // namespace borough
