#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/files/toml.h"

// Checked reading of a content file. Every InputError begins with the line.

namespace borough {

/// One value of a content file. It is valid until `read_entries` returns.
///
/// Keys match in any letter case. A key that the game never asks for is reported as unknown, so a
/// game asks for every key that it allows, also where it has no use for the answer.
class Entry {
public:
    /// The keys that each table has been asked for.
    using Asked = std::map<const TomlValue*, std::vector<std::string>>;
    Entry(const TomlValue& value, Asked& asked) : value_(&value), asked_(&asked) {}

    int line() const { return value_->line; }
    /// The key that it stands under, as `normal_id` writes it.
    const std::string& key() const { return value_->key; }
    bool is_table() const { return value_->kind == TomlValue::Kind::Table; }
    [[noreturn]] void fail(std::string_view cause) const;

    /// A table's member that must be there.
    Entry operator[](std::string_view key) const;
    std::optional<Entry> find(std::string_view key) const;
    /// The members of a table whose keys are the designer's own, in the order of the file.
    std::vector<Entry> members() const;
    /// The items of the list under that key. No key is an empty list, and a lone value is one item.
    std::vector<Entry> list(std::string_view key, int least, int most) const;

    /// Never blank, and without outer spaces.
    std::string text() const;
    int number(int min, int max) const;
    bool flag() const;
    /// The place of its text among the names.
    int choice(std::span<const std::string> names) const;
    /// 0xRRGGBB, from "#RRGGBB".
    std::uint32_t colour() const;

    // A member that may be left out. Text may also be blank.
    std::string text_or(std::string_view key, std::string_view fallback = "") const;
    int number_or(std::string_view key, int min, int max, int fallback) const;
    bool flag_or(std::string_view key, bool fallback = false) const;
    std::uint32_t colour_or(std::string_view key, std::uint32_t fallback) const;
    template <class Choice>
    Choice choice_or(std::string_view key, const std::vector<std::string>& names,
                     Choice fallback) const {
        const std::optional<Entry> member = find(key);
        return member ? static_cast<Choice>(member->choice(names)) : fallback;
    }

private:
    std::string scalar() const;
    std::vector<Entry> items(int least, int most) const;
    const std::vector<TomlValue>& table() const;

    const TomlValue* value_;
    Asked* asked_;
};

/// In lower case, with `_` for spaces and hyphens.
std::string normal_id(std::string_view text);
/// "Old tom", from `old_tom`.
std::string name_from_id(std::string id);

/// The ids of one kind of thing, numbered in order. An id is a word that can stand in a move, a
/// field's name and a condition.
class Ids {
public:
    /// `what` is "card" or "node".
    explicit Ids(std::string what) : what_(std::move(what)) {}

    /// Adds the entry's text, or `id` with the entry's line for any mistake. Returns its number.
    int add(const Entry& entry) { return add(entry, entry.text()); }
    int add(const Entry& entry, std::string_view id);
    /// The number of the entry's text, or of `id`. Fails with the nearest id if there is none.
    int at(const Entry& entry) const { return at(entry, entry.text()); }
    int at(const Entry& entry, std::string_view id) const;
    /// The same for text that is from no file, such as a move.
    int parse(std::string_view id) const;
    std::optional<int> find(std::string_view id) const;

    const std::vector<std::string>& names() const { return names_; }
    const std::string& operator[](int number) const { return names_[number]; }
    int size() const { return static_cast<int>(names_.size()); }

private:
    std::string what_;
    std::vector<std::string> names_;
    std::map<std::string, int, std::less<>> numbers_;
};

/// The keys that a game asks for in each kind of table, by a path such as `.node.choice`.
using KnownKeys = std::map<std::string, std::vector<std::string>>;

/// Checks the text's `game` and `version`, hands its top table to `read`, and then refuses any key
/// that `read` did not ask for. Returns those that it did. A misspelt key often makes `read` fail
/// somewhere else, so only then is `known` called, and a slip for one of its keys told instead.
KnownKeys read_entries(std::string_view text, std::string_view game,
                       const std::function<void(const Entry&)>& read,
                       const std::function<KnownKeys()>& known = {});

}  // namespace borough
