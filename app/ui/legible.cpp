#include "app/ui/legible.h"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>
#include <functional>

#include "app/ui/theme.h"
#include "engine/core/text.h"
#include "engine/core/unicode.h"

namespace borough::ui {
namespace {

/// Longest first, so that a whole name goes before its first word.
StandIns current_stand_ins;

bool is_plain_ascii(char letter) {
    return (letter >= ' ' && letter <= '~') || letter == '\n' || letter == '\t' || letter == '\r';
}

bool has_glyph(const Character& character) {
    if (character.bytes.size() == 1) return is_plain_ascii(character.bytes[0]);
    return character.point <= IM_UNICODE_CODEPOINT_MAX &&
           font_face(Face::Regular)->IsGlyphInFont(static_cast<ImWchar>(character.point));
}

/// The bytes at the start of the text that the fonts lack.
std::size_t lacking_length(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size()) {
        const Character character = first_character(text.substr(length));
        if (has_glyph(character)) break;
        length += character.bytes.size();
    }
    return length;
}

}  // namespace

bool can_draw(std::string_view text) {
    return std::ranges::all_of(text, is_plain_ascii) ||
           std::ranges::all_of(characters(composed(text)), has_glyph);
}

std::string drawable_part(std::string_view text) {
    const std::string whole = composed(text);
    std::string part;
    for (const Character& character : characters(whole)) {
        if (has_glyph(character)) part += character.bytes;
    }
    return join(split(part), " ");
}

void set_stand_ins(StandIns stand_ins) {
    for (auto& [text, shown] : stand_ins) text = composed(text);
    std::erase_if(stand_ins, [](const auto& entry) { return can_draw(entry.first); });
    std::ranges::stable_sort(stand_ins, std::greater{},
                             [](const auto& entry) { return entry.first.size(); });
    current_stand_ins = std::move(stand_ins);
}

std::string legible(std::string_view text) {
    if (std::ranges::all_of(text, is_plain_ascii)) return std::string(text);
    const std::string whole = composed(text);
    std::string shown;
    for (std::string_view rest = whole; !rest.empty();) {
        const auto known = std::ranges::find_if(current_stand_ins, [&](const auto& entry) {
            return rest.starts_with(entry.first) &&
                   lacking_length(rest.substr(entry.first.size())) == 0;
        });
        std::size_t length = lacking_length(rest);
        if (known != current_stand_ins.end()) {
            length = known->first.size();
            shown += known->second;
        } else if (length > 0) {
            shown += fmt::format("[#{:04X}]", ImHashData(rest.data(), length) & 0xFFFFU);
        } else {
            length = first_character(rest).bytes.size();
            shown += rest.substr(0, length);
        }
        rest.remove_prefix(length);
    }
    return shown;
}

}  // namespace borough::ui
