#pragma once

#include <optional>
#include <span>
#include <string>

#include "engine/core/fields.h"

namespace borough::ui {

struct FieldEdit {
    int field;
    /// As typed or picked, not yet checked.
    std::string text;
};

struct FieldTableData {
    std::span<const Field> fields;
    std::span<const Reading> readings;
    /// If given, the readings that differ from these are highlighted.
    std::span<const Reading> before = {};
    bool editable = false;
};

/// A stepper, or a list if the field has labels.
std::optional<std::string> edit_field(const std::string& label, const Field& field, int value,
                                      float width);

/// Every field. Those that differ only in the last part of their name share a row.
std::optional<FieldEdit> draw_field_table(const FieldTableData& data);

}  // namespace borough::ui
