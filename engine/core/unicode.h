#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// What utf8proc knows of text. It also stands behind `lower_case`, `is_utf8` and `text_width`.

namespace borough {

struct Character {
    /// What stands for a byte that is no part of a UTF-8 character.
    static constexpr char32_t kBroken = 0xFFFFFFFF;

    char32_t point = kBroken;
    std::string_view bytes;
};

/// `text` must not be empty.
Character first_character(std::string_view text);
std::vector<Character> characters(std::string_view text);
/// What limits on length count, whatever the characters' widths.
std::size_t count_characters(std::string_view text);

/// Equal for names that differ only in case, in how accents are composed, or in their kind of
/// apostrophe, quote, dash or space. It is for comparing, and never for showing.
std::string match_form(std::string_view text);
/// The runs of letters and digits of the `match_form`, without accents or apostrophes. A character
/// of a script that is written with no spaces is a word by itself.
std::vector<std::string> plain_words(std::string_view text);
/// Accents joined to their letters, and without the characters that are never drawn.
std::string composed(std::string_view text);

/// Safe to send to a terminal. A character that would steer one, or turn the text around, is
/// written like `\u001b`, which inside a JSON string still means the same. Tabs and line feeds
/// stay, and a broken byte becomes U+FFFD.
std::string printable(std::string_view text);

}  // namespace borough
