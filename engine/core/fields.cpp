#include "engine/core/fields.h"

#include <algorithm>

#include "engine/core/text.h"

namespace borough {

std::string Field::name() const {
    return join(path, ".");
}

std::string Field::text(int value) const {
    const bool labelled = value >= min && value - min < std::ssize(labels);
    return labelled ? labels[value - min] : std::to_string(value);
}

int Field::parse(std::string_view text) const {
    const bool is_label = std::ranges::find(labels, text) != labels.end();
    const auto number = to_integer(text);
    if (!is_label && (labels.empty() || (number && *number >= min && *number <= max))) {
        return static_cast<int>(parse_integer(name(), text, min, max));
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

int find_field(std::span<const Field> fields, std::string_view name) {
    std::vector<std::string> names;
    for (const Field& field : fields) names.push_back(field.name());
    return static_cast<int>(find_name("field", name, names));
}

}  // namespace borough
