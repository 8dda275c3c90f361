#include "engine/core/fields.h"

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/core/unicode.h"

namespace borough {

std::string Field::name() const {
    return join(path, ".");
}

std::string Field::text(int value) const {
    const bool labelled = value >= min && value - min < std::ssize(labels);
    return labelled ? labels[value - min] : std::to_string(value);
}

std::string Field::shown_name() const {
    std::vector<std::string> parts = path;
    parts.back() = shown_key();
    return join(parts, ".");
}

std::string Field::shown_text(int value) const {
    const bool has_alias = value >= min && value - min < std::ssize(label_aliases);
    return has_alias ? label_aliases[value - min] : text(value);
}

int Field::parse(std::string_view text) const {
    const bool is_label = std::ranges::find(labels, text) != labels.end();
    const auto number = to_integer(text);
    if (!is_label && (labels.empty() || (number && *number >= min && *number <= max))) {
        return static_cast<int>(parse_integer(name(), text, min, max));
    }
    if (!is_label) {
        const auto aliased =
            std::ranges::find(label_aliases, match_form(trimmed(text)), match_form);
        if (aliased != label_aliases.end())
            return min + static_cast<int>(aliased - label_aliases.begin());
    }
    return min + static_cast<int>(find_name(name(), text, labels));
}

Field labelled(std::vector<std::string> path, std::string help, std::vector<std::string> labels) {
    const int last = std::max(0, static_cast<int>(labels.size()) - 1);
    return {std::move(path), std::move(help), 0, last, std::move(labels)};
}

std::string reading_text(const Field& field, Reading reading) {
    if (reading.known()) return field.text(reading.value);
    return reading.status == kSecret ? "?" : "not set";
}

std::string shown_reading(const Field& field, Reading reading) {
    return reading.known() ? field.shown_text(reading.value) : reading_text(field, reading);
}

int field_place(std::span<const Field> fields, std::string_view name) {
    name = trimmed(name);
    const std::string wanted = match_form(name);
    auto found = std::ranges::find(fields, name, &Field::name);
    if (found == fields.end()) {
        found = std::ranges::find_if(fields, [&](const Field& field) {
            return match_form(field.name()) == wanted ||
                   (!field.alias.empty() && match_form(field.shown_name()) == wanted);
        });
    }
    return found == fields.end() ? -1 : static_cast<int>(found - fields.begin());
}

int find_field(std::span<const Field> fields, std::string_view name) {
    if (const int place = field_place(fields, name); place >= 0) return place;
    std::vector<std::string> names;
    for (const Field& field : fields) names.push_back(field.shown_name());
    throw InputError(unknown_name("field", name, names));
}

}  // namespace borough
