#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <string_view>

#include "engine/content/entry.h"
#include "engine/core/parameters.h"

// A game's content is the text of a TOML file, held as one of its parameters. So whatever carries
// the rules carries the content too.

namespace borough {

/// The text of `engine/games/GAME/content.toml`, which the build puts into the program.
std::string_view built_in_content(std::string_view game);

/// Bind it to a string whose initial value is the built-in content. `holds` is "cards and cats".
inline Parameter content_parameter(const std::string& holds) {
    return {.key = std::string(kContentKey),
            .label = "Content",
            .help = "The " + holds + ", which a TOML file can replace.",
            .kind = Parameter::Kind::Content};
}

/// `Content` has a constructor from the file's top table. The last result is kept, since a sweep
/// makes thousands of games from one text.
template <class Content>
std::shared_ptr<const Content> read_content(const std::string& text, std::string_view game) {
    static std::mutex mutex;
    static std::string last_text;
    static std::shared_ptr<const Content> last;
    const std::scoped_lock lock(mutex);
    if (last && text == last_text) return last;
    std::shared_ptr<const Content> content;
    const auto read = [&](const Entry& top) { content = std::make_shared<Content>(top); };
    read_entries(text, game, read, [&] {
        static const KnownKeys known = read_entries(built_in_content(game), game, read);
        return known;
    });
    last_text = text;
    return last = content;
}

}  // namespace borough
