#include "engine/games/borough/learning/book.h"

#include <cassert>
#include <numeric>

#include "engine/games/borough/score_table.h"

namespace borough::battle {
namespace {

constexpr std::size_t kMostOpenings = 1500;
constexpr float kExploringTemperature = 0.1F;

/// Lists the ways to put `left` soldiers in the boroughs from `at` on, until there are too many.
void add_openings(OpeningBook& book, Army army, int at, int boroughs, int left) {
    const int most = book.by_shape && at > 0 ? std::min<int>(left, army[at - 1]) : left;
    const int after = boroughs - at - 1;
    const int least = after == 0 ? left : book.by_shape ? (left + after) / (after + 1) : 0;
    for (int here = most; here >= least && book.openings.size() <= kMostOpenings; --here) {
        army[at] = static_cast<std::int16_t>(here);
        after == 0 ? book.openings.push_back(army)
                   : add_openings(book, army, at + 1, boroughs, left - here);
    }
}

void add_softmax(const std::vector<float>& values, float temperature, float share,
                 std::vector<float>& chances) {
    const float best = std::ranges::max(values);
    const auto weight = [&](float value) {
        return exponential(std::max(-25.0F, (value - best) / temperature));
    };
    float total = 0;
    for (const float value : values) total += weight(value);
    for (std::size_t at = 0; at < values.size(); ++at)
        chances[at] += share * weight(values[at]) / total;
}

}  // namespace

bool boroughs_are_alike(const Rules& rules) {
    const auto& total = rules.scores->total_formula();
    return std::ranges::count(rules.weights_in_force, rules.weights_in_force[0]) == rules.count &&
           !(total && total->names(Formula::kRow));
}

OpeningBook OpeningBook::list(const Rules& rules, Seat seat) {
    if (rules.opening_size[seat] == 0 || (rules.setup == SetUp::Open && seat == kSecond)) return {};
    OpeningBook book;
    book.by_shape = boroughs_are_alike(rules);
    add_openings(book, {}, 0, rules.count, rules.opening_size[seat]);
    if (book.openings.size() > kMostOpenings) return {};
    book.values.assign(book.openings.size(), 0.5F);
    book.weigh(1, 0);
    return book;
}

Army OpeningBook::dealt(std::size_t entry, int boroughs, Rng& rng) const {
    assert(entry < openings.size());
    Army army = openings[entry];
    for (int at = boroughs - 1; by_shape && at > 0; --at)
        std::swap(army[at], army[rng.below(at + 1)]);
    return army;
}

void OpeningBook::weigh(float temperature, float exploring) {
    chances.assign(values.size(), 0);
    if (empty()) return;
    add_softmax(values, temperature, 1 - exploring, chances);
    if (exploring > 0) add_softmax(values, kExploringTemperature, exploring, chances);
}

void OpeningBook::commit(float share, std::size_t passed_over) {
    if (empty()) return;
    std::vector<std::pair<int, std::size_t>> squares;
    for (const Army& army : openings)
        squares.emplace_back(std::inner_product(army.begin(), army.end(), army.begin(), 0),
                             squares.size());
    const std::size_t rank = std::min(passed_over, squares.size() - 1);
    std::ranges::nth_element(squares, squares.begin() + static_cast<std::ptrdiff_t>(rank));
    for (float& chance : chances) chance *= 1 - share;
    chances[squares[rank].second] += share;
}

// An opening is laid stack by stack in the entry's order, so that what is placed so far tells which
// entries it can still become. The bot then needs no memory.
bool OpeningBook::next_soldier(const Army& placed, std::span<Choice> choices) const {
    const auto boroughs = static_cast<int>(choices.size());
    Army stacks = placed;
    if (by_shape) std::sort(stacks.begin(), stacks.begin() + boroughs, std::greater{});
    int last = boroughs - 1;
    while (last > 0 && stacks[last] == 0) --last;
    std::array<float, kMaxBoroughs> for_stack{};
    for (std::size_t entry = 0; entry < openings.size(); ++entry) {
        const Army& opening = openings[entry];
        int at = 0;
        while (at < boroughs - 1 && opening[at] == stacks[at]) ++at;
        if (at >= last && opening[at] > stacks[at]) for_stack[at] += chances[entry];
    }
    float total = 0;
    for (const float chance : for_stack) total += chance;
    if (total <= 0) return false;
    for (int borough = 0; borough < boroughs; ++borough) {
        float chance = for_stack[borough];
        if (by_shape) {
            const auto [from, to] = std::equal_range(stacks.begin(), stacks.begin() + boroughs,
                                                     placed[borough], std::greater{});
            chance = for_stack[from - stacks.begin()] / static_cast<float>(to - from);
        }
        choices[borough].chance = chance / total;
    }
    return true;
}

}  // namespace borough::battle
