#include "engine/content/entry.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <iterator>

#include "engine/core/error.h"
#include "engine/core/parameters.h"
#include "engine/core/text.h"
#include "engine/core/unicode.h"

namespace borough {
namespace {

constexpr int kContentVersion = 1;
constexpr std::size_t kLongestId = 48;
constexpr std::size_t kLongestText = 4000;

[[noreturn]] void fail_at(int line, std::string_view cause) {
    throw InputError(fmt::format("line {}: {}", std::max(line, 1), cause));
}

template <class Work>
auto at_line(int line, Work work) {
    return with_context(fmt::format("line {}", line), work);
}

bool is_list_of_tables(const TomlValue& value) {
    return value.kind == TomlValue::Kind::List && !value.items.empty() &&
           value.items[0].kind == TomlValue::Kind::Table;
}

/// `[[Card]]` and `[[card]]` become one list, in the order of the file.
void normalise_keys(TomlValue& value) {
    value.key = normal_id(value.key);
    for (TomlValue& item : value.items) normalise_keys(item);
    if (value.kind != TomlValue::Kind::Table) return;
    std::vector<TomlValue> members;
    std::map<std::string, std::size_t> places;
    for (TomlValue& item : value.items) {
        const auto [place, is_new] = places.emplace(item.key, members.size());
        if (is_new) {
            members.push_back(std::move(item));
            continue;
        }
        TomlValue& first = members[place->second];
        if (!is_list_of_tables(first) || !is_list_of_tables(item))
            fail_at(item.line, in_quotes(item.key) + " is set twice");
        std::ranges::move(item.items, std::back_inserter(first.items));
        std::ranges::stable_sort(first.items, {}, &TomlValue::line);
    }
    value.items = std::move(members);
}

/// Where the designer chooses the keys, all members are of one kind.
std::string path_of(const TomlValue& item, const TomlValue& owner, const std::string& path,
                    const KnownKeys& known) {
    if (owner.kind == TomlValue::Kind::List) return path;
    return path + "." + (known.contains(path) ? item.key : "*");
}

void refuse_unasked(const TomlValue& value, const std::string& path, const Entry::Asked& asked,
                    KnownKeys& known) {
    const auto keys = asked.find(&value);
    if (keys != asked.end()) {
        Names& all = known[path];
        for (const std::string& key : keys->second) {
            if (std::ranges::count(all, key) == 0) all.push_back(key);
        }
    }
    for (const TomlValue& item : value.items) {
        if (keys != asked.end() && std::ranges::count(keys->second, item.key) == 0)
            fail_at(item.line, unknown_name("key", item.key, keys->second));
        refuse_unasked(item, path_of(item, value, path, known), asked, known);
    }
}

void refuse_slips(const TomlValue& value, const std::string& path, const KnownKeys& known) {
    const auto keys = value.kind == TomlValue::Kind::Table ? known.find(path) : known.end();
    for (const TomlValue& item : value.items) {
        if (keys != known.end() && std::ranges::count(keys->second, item.key) == 0 &&
            nearest_name(item.key, keys->second))
            fail_at(item.line, unknown_name("key", item.key, keys->second));
        refuse_slips(item, path_of(item, value, path, known), known);
    }
}

}  // namespace

void Entry::fail(std::string_view cause) const {
    fail_at(line(), cause);
}

const std::vector<TomlValue>& Entry::table() const {
    if (!is_table()) fail(key() + " must be a table, as in { key = value }");
    return value_->items;
}

std::optional<Entry> Entry::find(std::string_view key) const {
    Names& asked = (*asked_)[value_];
    if (std::ranges::count(asked, key) == 0) asked.emplace_back(key);
    const auto found = std::ranges::find(table(), key, &TomlValue::key);
    return found == table().end() ? std::nullopt : std::optional(Entry(*found, *asked_));
}

Entry Entry::operator[](std::string_view key) const {
    if (const std::optional<Entry> member = find(key)) return *member;
    fail(fmt::format("{} lacks the key '{}'", this->key().empty() ? "the file" : this->key(), key));
}

std::vector<Entry> Entry::members() const {
    std::vector<Entry> entries;
    for (const TomlValue& item : table()) entries.emplace_back(item, *asked_);
    return entries;
}

std::vector<Entry> Entry::items(int least, int most) const {
    std::vector<Entry> entries;
    if (value_->kind != TomlValue::Kind::List) {
        entries.push_back(*this);
    } else {
        for (const TomlValue& item : value_->items) entries.emplace_back(item, *asked_);
    }
    if (std::ssize(entries) < least || std::ssize(entries) > most) {
        fail(fmt::format("{} has {}, and must have from {} to {}", key(),
                         counted(entries.size(), "item"), least, most));
    }
    return entries;
}

std::vector<Entry> Entry::list(std::string_view key, int least, int most) const {
    if (least == 0 && !find(key)) return {};
    return (*this)[key].items(least, most);
}

std::string Entry::scalar() const {
    if (value_->kind != TomlValue::Kind::Scalar)
        fail(fmt::format("{} must be a single value, not a {}", key(),
                         is_table() ? "table" : "list"));
    if (value_->text.find('\0') != std::string::npos) fail(key() + " holds a null character");
    if (count_characters(value_->text) > kLongestText)
        fail(fmt::format("{} is over the limit of {}", key(), counted(kLongestText, "character")));
    return std::string(trimmed(value_->text));
}

std::string Entry::text() const {
    std::string words = scalar();
    if (words.empty()) fail(key() + " is blank");
    return words;
}

int Entry::number(int min, int max) const {
    const std::string digits = scalar();
    return static_cast<int>(
        at_line(line(), [&] { return parse_integer(key(), digits, min, max); }));
}

bool Entry::flag() const {
    const Parameter parameter{.key = key(), .label = "", .help = "", .kind = Parameter::Kind::Flag};
    const Value word = scalar();
    return std::get<bool>(at_line(line(), [&] { return checked_value(parameter, word); }));
}

int Entry::choice(std::span<const std::string> names) const {
    const std::string word = scalar();
    const auto found = std::ranges::find(names, normal_id(word), normal_id);
    if (found == names.end()) fail(unknown_name(key(), word, names));
    return static_cast<int>(found - names.begin());
}

std::uint32_t Entry::colour() const {
    const std::string word = scalar();
    const char* const end = word.data() + word.size();
    std::uint32_t rgb = 0;
    if (word.size() != 7 || word[0] != '#' ||
        std::from_chars(word.data() + 1, end, rgb, 16).ptr != end)
        fail(fmt::format("{} must be written like \"#E8C65C\", not {}", key(), in_quotes(word)));
    return rgb;
}

std::string Entry::text_or(std::string_view key, std::string_view fallback) const {
    const std::optional<Entry> member = find(key);
    const std::string words = member ? member->scalar() : "";
    return words.empty() ? std::string(fallback) : words;
}

int Entry::number_or(std::string_view key, int min, int max, int fallback) const {
    const std::optional<Entry> member = find(key);
    return member ? member->number(min, max) : fallback;
}

bool Entry::flag_or(std::string_view key, bool fallback) const {
    const std::optional<Entry> member = find(key);
    return member ? member->flag() : fallback;
}

std::uint32_t Entry::colour_or(std::string_view key, std::uint32_t fallback) const {
    const std::optional<Entry> member = find(key);
    return member ? member->colour() : fallback;
}

std::string name_from_id(std::string id) {
    std::ranges::replace(id, '_', ' ');
    return capitalised(id);
}

std::string normal_id(std::string_view text) {
    std::string id = lower_case(trimmed(text));
    std::ranges::replace_if(id, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
    return id;
}

int Ids::add(const Entry& entry, std::string_view id) {
    const std::string name = normal_id(id);
    if (name.empty() || name[0] < 'a' || name.size() > kLongestId ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
        entry.fail(fmt::format(
            "{} cannot be an id: use up to {} plain letters, digits and _, with a letter first",
            in_quotes(id), kLongestId));
    }
    if (!numbers_.emplace(name, size()).second)
        entry.fail(fmt::format("the {} '{}' is there twice", what_, name));
    names_.push_back(name);
    return size() - 1;
}

std::optional<int> Ids::find(std::string_view id) const {
    const auto found = numbers_.find(normal_id(id));
    return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

int Ids::parse(std::string_view id) const {
    if (const std::optional<int> number = find(id)) return *number;
    throw InputError(unknown_name(what_, id, names_));
}

int Ids::at(const Entry& entry, std::string_view id) const {
    return at_line(entry.line(), [&] { return parse(id); });
}

KnownKeys read_entries(std::string_view text, std::string_view game,
                       const std::function<void(const Entry&)>& read,
                       const std::function<KnownKeys()>& known) {
    TomlValue whole = parse_toml(text);
    normalise_keys(whole);
    Entry::Asked asked;
    const Entry top(whole, asked);
    if (const auto named = top.find("game"); named && lower_case(named->text()) != game)
        named->fail(fmt::format("it is content for {}, not {}", in_quotes(named->text()), game));
    if (const auto version = top.find("version");
        version && to_integer(version->text()) != kContentVersion) {
        version->fail(fmt::format("this program reads version {} of content files, not {}",
                                  kContentVersion, in_quotes(version->text())));
    }
    try {
        read(top);
    } catch (const InputError&) {
        if (known) refuse_slips(whole, "", known());
        throw;
    }
    KnownKeys keys;
    refuse_unasked(whole, "", asked, keys);
    return keys;
}

}  // namespace borough
