#include "engine/games/borough/learning/policy.h"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "engine/core/json_fields.h"
#include "engine/games/borough/score_table.h"

namespace borough::battle {
namespace {

constexpr const char* kFormat = "borough-policy";
constexpr int kVersion = 1;
/// A file holds whole numbers of these units, which every machine reads alike.
constexpr float kUnits = 65536;
constexpr std::int64_t kMostUnits = 1 << 24;

class Hash {
public:
    void add(std::int64_t number) { value = mix64(value + static_cast<std::uint64_t>(number) + 1); }
    void add_text(std::string_view text) {
        for (const char letter : text) add(static_cast<unsigned char>(letter));
    }

    std::uint64_t value = 0;
};

std::int64_t in_units(float number) {
    return std::clamp<std::int64_t>(std::llround(number * kUnits), -kMostUnits, kMostUnits);
}

Json units_json(std::span<const float> numbers) {
    Json json = Json::array();
    for (const float number : numbers) json.push_back(in_units(number));
    return json;
}

void read_units(const Json& object, const char* key, std::span<float> numbers,
                std::int64_t least = -kMostUnits) {
    const Json& list = as_array(member(object, key), key);
    if (list.size() != numbers.size())
        throw InputError(fmt::format("it is damaged: {} has {} numbers, not {}", key, list.size(),
                                     numbers.size()));
    for (std::size_t at = 0; at < numbers.size(); ++at)
        numbers[at] = static_cast<float>(as_integer(list[at], key, least, kMostUnits)) / kUnits;
}

Json book_json(const OpeningBook& book) {
    Json openings = Json::array();
    for (const Army& army : book.openings) {
        auto end = army.end();
        while (end != army.begin() && end[-1] == 0) --end;
        openings.push_back(Integers(army.begin(), end));
    }
    return {{"by_shape", book.by_shape},
            {"openings", openings},
            {"values", units_json(book.values)},
            {"chances", units_json(book.chances)}};
}

OpeningBook read_book(const Json& json) {
    OpeningBook book;
    book.by_shape = as_flag(member(json, "by_shape"), "by_shape");
    for (const Json& opening : as_array(member(json, "openings"), "openings")) {
        Army& army = book.openings.emplace_back();
        if (as_array(opening, "an opening").size() > army.size())
            throw InputError("it is damaged: an opening has too many boroughs");
        for (std::size_t at = 0; at < opening.size(); ++at)
            army[at] =
                static_cast<std::int16_t>(as_integer(opening[at], "an opening", 0, INT16_MAX));
    }
    book.values.resize(book.openings.size());
    book.chances.resize(book.openings.size());
    read_units(json, "values", book.values);
    read_units(json, "chances", book.chances, 0);
    return book;
}

/// Calls `visit` with each run of the policy's numbers.
template <class Policy, class Visit>
void for_each_run(Policy& policy, Visit visit) {
    visit(policy.actor.values);
    visit(policy.critic.values);
    for (auto& book : policy.books) {
        visit(book.values);
        visit(book.chances);
    }
}

}  // namespace

std::uint64_t fingerprint(const Rules& rules) {
    const ScoreTable& scores = *rules.scores;
    Hash hash;
    for (const int number :
         {rules.count, rules.opening_size[kFirst], rules.opening_size[kSecond], rules.scouts,
          rules.marches, static_cast<int>(rules.setup), static_cast<int>(rules.reinforcements),
          static_cast<int>(rules.tie_winner), static_cast<int>(rules.borough_tiebreak),
          static_cast<int>(rules.has_bases), rules.turn_count.lowest()})
        hash.add(number);
    for (int count = rules.turn_count.lowest(); count <= rules.turn_count.highest(); ++count)
        hash.add(rules.turn_count.weight(count));
    const int side = std::ranges::max(scores.reach()) + 1;
    for (int sheet = 0; sheet < 2 * rules.count * (rules.has_bases ? 3 : 1); ++sheet) {
        for (int cell = 0; cell < side * side; ++cell)
            hash.add(scores.points(sheet % 2, sheet / 2 % rules.count,
                                   kPlaces[sheet / 2 / rules.count], cell / side, cell % side));
    }
    for (const std::int64_t weight : rules.weights_in_force) hash.add(weight);
    hash.add_text(rules.total);
    for (const std::int32_t total : scores.totals().cells) hash.add(total);
    return hash.value;
}

void LearnedPolicy::round_off() {
    for_each_run(*this, [](auto& numbers) {
        for (float& number : numbers) number = static_cast<float>(in_units(number)) / kUnits;
    });
}

std::uint64_t LearnedPolicy::checksum() const {
    Hash hash{rules ^ games};
    for_each_run(*this, [&](const auto& numbers) {
        for (const float number : numbers) hash.add(in_units(number));
    });
    for (const OpeningBook& book : books) {
        hash.add(book.by_shape ? 1 : 0);
        for (const Army& army : book.openings) {
            for (const int soldiers : army) hash.add(soldiers);
        }
    }
    return hash.value;
}

std::string policy_text(const LearnedPolicy& policy) {
    return json_text({{"format", kFormat},
                      {"version", kVersion},
                      {"checksum", std::to_string(policy.checksum())},
                      {"rules", std::to_string(policy.rules)},
                      {"games", policy.games},
                      {"books", Json::array({book_json(policy.books[kFirst]),
                                             book_json(policy.books[kSecond])})},
                      {"actor", units_json(policy.actor.values)},
                      {"critic", units_json(policy.critic.values)}}) +
           '\n';
}

LearnedPolicy parse_policy(std::string_view text) {
    const Json json =
        with_context("it is damaged, or is no policy file", [&] { return parse_json(text); });
    if (const Json* format = json.is_object() ? optional_member(json, "format") : nullptr;
        format == nullptr || *format != kFormat)
        throw InputError("it is not a policy file, such as `learn` saves");
    if (const auto version = as_integer(member(json, "version"), "version", 1); version > kVersion)
        throw InputError(
            fmt::format("it is a policy of version {}, from a newer program", version));
    LearnedPolicy policy;
    policy.rules = as_unsigned(member(json, "rules"), "rules");
    policy.games = as_unsigned(member(json, "games"), "games");
    const Json& books = as_array(member(json, "books"), "books");
    if (books.size() != policy.books.size())
        throw InputError("it is damaged: there must be a book for each seat");
    policy.books = {read_book(books[kFirst]), read_book(books[kSecond])};
    read_units(json, "actor", policy.actor.values);
    read_units(json, "critic", policy.critic.values);
    if (policy.checksum() != as_unsigned(member(json, "checksum"), "checksum"))
        throw InputError("it is damaged: its numbers do not match its checksum");
    return policy;
}

}  // namespace borough::battle
