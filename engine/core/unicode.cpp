#include "engine/core/unicode.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <utility>

#include "engine/core/text.h"

namespace borough {
namespace {

constexpr unsigned kForMatching =
    UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_LUMP;

const utf8proc_uint8_t* units_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

const utf8proc_property_t& property_of(const Character& character) {
    return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character.point));
}

/// Calls `use` with each character, and allocates nothing.
template <class Use>
void for_each_character(std::string_view text, Use use) {
    while (!text.empty()) {
        const Character character = first_character(text);
        text.remove_prefix(character.bytes.size());
        use(character);
    }
}

/// The library's own lumping leaves out the double quotes, and the accents that people type for an
/// apostrophe. Lowering first makes a Turkish İ match a plain i.
utf8proc_int32_t before_matching(utf8proc_int32_t point, void* /*unused*/) {
    if (point == U'`' || point == U'´' || point == U'′') return '\'';
    if (point == U'“' || point == U'”' || point == U'„') return '"';
    return utf8proc_tolower(point);
}

/// Text that is not UTF-8 comes back as it is.
std::string mapped(std::string_view text, unsigned options, utf8proc_custom_func each = nullptr) {
    if (text.empty()) return {};
    utf8proc_uint8_t* units = nullptr;
    const utf8proc_ssize_t size = utf8proc_map_custom(
        units_of(text), std::ssize(text), &units,
        static_cast<utf8proc_option_t>(options),  // NOLINT(*EnumCastOutOfRange): they are flags
        each, nullptr);
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(units, std::free);
    return size < 0 ? std::string(text) : std::string(units, units + size);
}

bool steers_a_terminal(const Character& character) {
    constexpr std::array kTurning{
        UTF8PROC_BIDI_CLASS_LRE, UTF8PROC_BIDI_CLASS_LRO, UTF8PROC_BIDI_CLASS_RLE,
        UTF8PROC_BIDI_CLASS_RLO, UTF8PROC_BIDI_CLASS_PDF, UTF8PROC_BIDI_CLASS_LRI,
        UTF8PROC_BIDI_CLASS_RLI, UTF8PROC_BIDI_CLASS_FSI, UTF8PROC_BIDI_CLASS_PDI};
    if (character.point == '\n' || character.point == '\t') return false;
    const utf8proc_property_t& property = property_of(character);
    return property.category == UTF8PROC_CATEGORY_CC ||
           std::ranges::count(kTurning, property.bidi_class) > 0;
}

}  // namespace

Character first_character(std::string_view text) {
    utf8proc_int32_t point = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(units_of(text), std::ssize(text), &point);
    if (size <= 0) return {Character::kBroken, text.substr(0, 1)};
    return {static_cast<char32_t>(point), text.substr(0, static_cast<std::size_t>(size))};
}

std::vector<Character> characters(std::string_view text) {
    std::vector<Character> all;
    for_each_character(text, [&](const Character& character) { all.push_back(character); });
    return all;
}

std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for_each_character(text, [&](const Character&) { ++count; });
    return count;
}

bool is_utf8(std::string_view text) {
    return text.empty() ||
           utf8proc_decompose(units_of(text), std::ssize(text), nullptr, 0, UTF8PROC_STABLE) >= 0;
}

std::size_t text_width(std::string_view text) {
    std::size_t width = 0;
    for_each_character(text, [&](const Character& character) {
        width += character.point == Character::kBroken ? 1U : property_of(character).charwidth;
    });
    return width;
}

std::string lower_case(std::string_view text) {
    std::string lower;
    lower.reserve(text.size());
    for_each_character(text, [&](const Character& character) {
        if (character.point == Character::kBroken) {
            lower += character.bytes;
            return;
        }
        std::array<utf8proc_uint8_t, 4> units{};
        const utf8proc_ssize_t size = utf8proc_encode_char(
            utf8proc_tolower(static_cast<utf8proc_int32_t>(character.point)), units.data());
        lower.append(reinterpret_cast<const char*>(units.data()), static_cast<std::size_t>(size));
    });
    return lower;
}

std::string match_form(std::string_view text) {
    // Composing first gives a letter the same lower case, however it was typed.
    return mapped(composed(text), kForMatching, before_matching);
}

std::vector<std::string> plain_words(std::string_view text) {
    const std::string plain = mapped(text, kForMatching | UTF8PROC_STRIPMARK, before_matching);
    std::vector<std::string> words;
    bool in_word = false;
    for_each_character(plain, [&](const Character& character) {
        if (character.point == '\'') return;
        const utf8proc_property_t& property = property_of(character);
        const bool stands_alone = property.charwidth > 1;
        const bool spells =
            property.category >= UTF8PROC_CATEGORY_LU && property.category <= UTF8PROC_CATEGORY_NO;
        if (stands_alone || (spells && !in_word)) words.emplace_back();
        if (stands_alone || spells) words.back() += character.bytes;
        in_word = spells && !stands_alone;
    });
    return words;
}

std::string composed(std::string_view text) {
    return mapped(text, UTF8PROC_COMPOSE | UTF8PROC_STABLE | UTF8PROC_IGNORE);
}

std::string printable(std::string_view text) {
    std::string shown;
    shown.reserve(text.size());
    for_each_character(text, [&](const Character& character) {
        if (character.point == Character::kBroken) {
            shown += "\uFFFD";
        } else if (steers_a_terminal(character)) {
            shown += fmt::format("\\u{:04x}", static_cast<unsigned>(character.point));
        } else {
            shown += character.bytes;
        }
    });
    return shown;
}

}  // namespace borough
