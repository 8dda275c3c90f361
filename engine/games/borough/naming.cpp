// What a borough is called: in files, to people, and by what they type.

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/core/unicode.h"
#include "engine/games/borough/rules.h"

namespace borough::battle {
namespace {

constexpr std::size_t kLongestName = 60;
/// Commas and plus signs part words too, since they part the items of a bot's options.
constexpr std::string_view kWordBreaks = " \t\n,+";

/// Files and external bots hold keys, so the letters that a key lowers can never change: those of
/// Europe's Latin alphabets, Greek and Cyrillic.
bool is_lowered_in_keys(char32_t point) {
    return (point <= U'ſ' && point != U'İ') || (point >= U'Ș' && point <= U'Ț') ||
           (point >= U'Ά' && point <= U'Ϋ') || (point >= U'Ѐ' && point <= U'Ҿ');
}

Names key_words(std::string_view name) {
    std::string lower;
    for (const auto& [point, bytes] : characters(name))
        lower += is_lowered_in_keys(point) ? lower_case(bytes) : std::string(bytes);
    return split(lower, kWordBreaks);
}

void check_name(const std::string& name) {
    if (name.empty()) throw InputError("boroughs: a name is empty");
    const bool has_control = std::ranges::any_of(
        name, [](char letter) { return static_cast<unsigned char>(letter) < 0x20; });
    if (has_control || !is_utf8(name)) {
        throw InputError(
            fmt::format("boroughs: {} is not one line of UTF-8 text", in_quotes(name)));
    }
    if (split(name, kWordBreaks).empty())
        throw InputError(fmt::format("boroughs: {} has no word in it", in_quotes(name)));
    if (count_characters(name) > kLongestName) {
        throw InputError(fmt::format("boroughs: {} is longer than {} characters", in_quotes(name),
                                     kLongestName));
    }
}

Names keys_of(const Names& boroughs) {
    Names first_words;
    for (const std::string& name : boroughs) first_words.push_back(key_words(name).front());
    Names keys;
    for (std::size_t at = 0; at < boroughs.size(); ++at) {
        const bool shared = std::ranges::count(first_words, first_words[at]) > 1;
        std::string key = shared ? join(key_words(boroughs[at]), "-") : first_words[at];
        if (const auto twin = std::ranges::find(keys, key); twin != keys.end()) {
            throw InputError(fmt::format("boroughs: {} and {} would share the key {}",
                                         in_quotes(boroughs[twin - keys.begin()]),
                                         in_quotes(boroughs[at]), in_quotes(key)));
        }
        keys.push_back(std::move(key));
    }
    return keys;
}

/// Whether a first word says nothing without the next, as in "La Paz" and "Old Town".
bool leans_on_next(const std::string& word) {
    static const Names leaning = split(
        "the a an le la les el los las il lo der die das de den het st st. saint san santa new "
        "old");
    return std::ranges::count(leaning, lower_case(word)) > 0;
}

std::string without_the(const std::string& name) {
    const Names words = split(name, kWordBreaks);
    const bool has_article = words.size() > 1 && lower_case(words[0]) == "the";
    return has_article ? join(std::span(words).subspan(1), " ") : name;
}

/// Hyphens count as spaces, so that a name can be written where a space would end it.
std::string spelling(std::string_view text) {
    return join(split(match_form(text), " \t\n,+-"), " ");
}

/// Whether that text could as well mean a borough other than this one.
bool fits_another(const Rules& rules, int borough, const std::string& text) {
    const std::string start = spelling(text) + " ";
    for (int other = 0; other < rules.count; ++other) {
        const std::string& name = rules.boroughs[other];
        if (other != borough && ((spelling(name) + " ").starts_with(start) ||
                                 (spelling(without_the(name)) + " ").starts_with(start)))
            return true;
    }
    return false;
}

/// The short name and the short key.
std::pair<std::string, std::string> shortened(const Rules& rules, int borough) {
    const std::string& name = rules.boroughs[borough];
    const std::string& key = rules.keys[borough];
    const Names words = split(name);
    if (words.size() == 1 || !leans_on_next(words[0]))
        return {join(key_words(words[0])) == key && !words[0].ends_with(',') ? words[0] : name,
                key};
    const std::string bare = without_the(name);
    const std::string first = split(bare, kWordBreaks).front();
    for (const std::string& text : {leans_on_next(first) ? bare : first, bare, name}) {
        if (!fits_another(rules, borough, text)) return {text, join(key_words(text), "-")};
    }
    return {name, key};
}

std::string unaccented(std::string_view text) {
    return join(plain_words(text), " ");
}

}  // namespace

void Rules::name_boroughs() {
    std::ranges::for_each(boroughs, check_name);
    keys = keys_of(boroughs);
    for (int borough = 0; borough < count; ++borough) {
        auto [name, key] = shortened(*this, borough);
        short_names.push_back(std::move(name));
        short_keys.push_back(std::move(key));
    }
}

int Rules::find_borough(std::string_view text) const {
    const Names words = key_words(text);
    if (const auto key = std::ranges::find(keys, join(words, " ")); key != keys.end())
        return static_cast<int>(key - keys.begin());
    for (int borough = 0; borough < count; ++borough) {
        if (words == key_words(boroughs[borough])) return borough;
    }
    // A looser reading counts only if it fits one borough.
    for (const auto form : {spelling, unaccented}) {
        const std::string wanted = form(text);
        std::vector<int> fitting;
        for (int borough = 0; borough < count && !wanted.empty(); ++borough) {
            const Names known{keys[borough], short_keys[borough], boroughs[borough],
                              without_the(boroughs[borough])};
            if (std::ranges::count(known, wanted, form) > 0) fitting.push_back(borough);
        }
        if (fitting.size() == 1) return fitting[0];
    }
    throw InputError(unknown_name("borough", text, short_keys));
}

std::string Rules::short_name(int borough) const {
    return short_names[borough];
}

}  // namespace borough::battle
