#pragma once

#include <cassert>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace borough {

/// A named whole number of a position. The state inspector, edits, conditions, the leak audit and
/// the bot protocol all read a game through its fields.
struct Field {
    /// `{"first", "army", "leaf"}` is written `first.army.leaf`, and nests in JSON.
    std::vector<std::string> path;
    std::string help;
    int min = 0;
    int max = 0;
    /// Words for the values from `min` up, if they have any.
    std::vector<std::string> labels = {};
    /// A secret in its own right, not worked out from others. Bots state beliefs about these.
    bool guessed = false;
    bool editable = false;
    /// What people see, and may type, in place of the last part of the path and of each label.
    /// Files and bots never get these. Empty where there is no better word.
    std::string alias = {};
    std::vector<std::string> label_aliases = {};

    std::string name() const;
    std::string text(int value) const;
    const std::string& shown_key() const { return alias.empty() ? path.back() : alias; }
    std::string shown_name() const;
    std::string shown_text(int value) const;
    /// Reads a label or a number within the range, or throws an InputError.
    int parse(std::string_view text) const;
};

/// A field whose values, from 0, are those words.
Field labelled(std::vector<std::string> path, std::string help, std::vector<std::string> labels);

/// What a viewer can tell of a field.
struct Reading {
    enum class Status : std::uint8_t { Known, Unset, Secret };

    Reading(int known) : value(known), status(Status::Known) {}
    Reading(Status absent = Status::Unset) : status(absent) {}

    bool known() const { return status == Status::Known; }
    bool operator==(const Reading&) const = default;

    int value = 0;
    Status status;
};
inline constexpr Reading::Status kUnset = Reading::Status::Unset;
inline constexpr Reading::Status kSecret = Reading::Status::Secret;

/// A place in a list, where one below 0 stands for none.
inline Reading place_or_unset(int place) {
    return place < 0 ? Reading(kUnset) : Reading(place);
}

std::string reading_text(const Field& field, Reading reading);
/// The same for people, with a label's alias.
std::string shown_reading(const Field& field, Reading reading);
/// The field with that name or shown name, by `match_form`, or -1.
int field_place(std::span<const Field> fields, std::string_view name);
/// Throws an InputError, with the nearest name, if there is no such field.
int find_field(std::span<const Field> fields, std::string_view name);

/// A game's fields with their accessors. They read from a view, so they cannot leak a secret.
template <class State, class View>
struct FieldTable {
    using Read = std::function<Reading(const View&)>;
    /// Gets a value within the field's range, and throws an InputError if it would break the state.
    using Write = std::function<void(State&, int)>;

    void add(Field field, Read read, Write write = nullptr) {
        assert(!field.path.empty() && field.min <= field.max);
        field.editable = write != nullptr;
        fields.push_back(std::move(field));
        readers.push_back(std::move(read));
        writers.push_back(std::move(write));
    }

    std::vector<Field> fields;
    std::vector<Read> readers;
    std::vector<Write> writers;
};

}  // namespace borough
