#include "engine/games/clearance/survey.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <deque>
#include <utility>

#include "engine/core/random.h"

namespace borough::clearance {
namespace {

constexpr std::size_t kMostPooledEdges = 1'000'000;
constexpr int kMostSweeps = 40;
constexpr std::int64_t kWorthOfPoint = 1000;

/// A step costs something, so that going round a loop is never as good as leaving it. A roll costs
/// more, since bad luck may lead back and use up patience.
std::int64_t cost_of_step(bool is_roll) {
    return is_roll ? 100 : 1;
}

/// The flags that a page asks about, or leaves as they are for a later page that does.
Holdings asked_from(const Story& story, int page, const auto& live) {
    Holdings asked;
    for (const int number : story.pages[page].choices()) {
        const Choice& choice = story.choices[number];
        for (const Requirement& need : choice.requirements) asked.set(need.type, 1);
        for (const int link : choice.links()) {
            if (story.links[link].to.broken()) continue;
            Holdings later{.flags = live[story.links[link].to.page]};
            for (const Effect effect : story.links[link].effects) later.set(effect.type, 0);
            for (std::size_t word = 0; word < asked.flags.size(); ++word)
                asked.flags[word] |= later.flags[word];
        }
    }
    return asked;
}

}  // namespace

Survey::Survey(const Rules& rules, int page, const Holdings& holdings, int pool)
    : rules_(rules),
      story_(rules.story()),
      pool_(pool),
      live_(story_.size()),
      samples_(story_.size()),
      stuck_(story_.size(), kNone),
      reached_(story_.size()),
      offered_(story_.choices.size()),
      slots_(1024, kNone) {
    find_live_flags();
    admit(spot_of(page, holdings));
    for (int index = 0; index < positions(); ++index) expand(index);
    first_edge_.push_back(static_cast<int>(edges_.size()));
    solve();
}

Holdings Survey::Spot::holdings() const {
    Holdings held{.flags = flags};
    held.set(kCredits, credits);
    held.set(kClones, clones);
    return held;
}

void Survey::find_live_flags() {
    std::vector<std::vector<int>> sources(story_.size());
    std::deque<int> waiting;
    std::vector<bool> waits(story_.size(), true);
    for (int page = 0; page < story_.size(); ++page) {
        for (const int exit : story_.exits(page)) sources[exit].push_back(page);
        waiting.push_front(page);
    }
    for (; !waiting.empty(); waiting.pop_front()) {
        const int page = waiting.front();
        waits[page] = false;
        const Flags asked = asked_from(story_, page, live_).flags;
        if (std::exchange(live_[page], asked) == asked) continue;
        for (const int source : sources[page]) {
            if (!waits[source]) waiting.push_back(source);
            waits[source] = true;
        }
    }
}

Survey::Spot Survey::spot_of(int page, const Holdings& holdings) const {
    if (story_.pages[page].ending != Ending::None) return {.page = page};
    Spot spot{page, holdings.get(kCredits), holdings.get(kClones), holdings.flags};
    for (std::size_t word = 0; word < spot.flags.size(); ++word)
        spot.flags[word] &= live_[page][word];
    return spot;
}

std::size_t Survey::slot_of(const Spot& spot) const {
    std::uint64_t hash = spot.page;
    hash = mix64(hash << 32U | static_cast<std::uint32_t>(spot.credits * 128 + spot.clones));
    for (const std::uint64_t word : spot.flags) hash = word == 0 ? hash + 1 : mix64(hash ^ word);
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = hash & mask;
    while (slots_[slot] != kNone && spots_[slots_[slot]] != spot) slot = (slot + 1) & mask;
    return slot;
}

int Survey::most_alike(const Spot& spot) const {
    int best = kNone;
    int least = INT32_MAX;
    for (const int index : samples_[spot.page]) {
        const Spot& other = spots_[index];
        int gap =
            std::abs(spot.credits - other.credits) + 50 * std::abs(spot.clones - other.clones);
        for (std::size_t word = 0; word < spot.flags.size(); ++word) {
            if (spot.flags[word] != other.flags[word])
                gap += 30 * std::popcount(spot.flags[word] ^ other.flags[word]);
        }
        if (gap < least) best = index;
        least = std::min(least, gap);
    }
    return best;
}

int Survey::admit(const Spot& spot) {
    const std::size_t slot = slot_of(spot);
    if (slots_[slot] != kNone) return slots_[slot];
    const int index = positions();
    if (std::ssize(samples_[spot.page]) < kQuota) {
        samples_[spot.page].push_back(index);
    } else if (index >= pool_ || edges_.size() >= kMostPooledEdges) {
        complete_ = false;
        return most_alike(spot);
    }
    reached_[spot.page] = true;
    slots_[slot] = index;
    spots_.push_back(spot);
    if (2 * spots_.size() > slots_.size()) {
        slots_.assign(4 * slots_.size(), kNone);
        for (int kept = 0; kept <= index; ++kept) slots_[slot_of(spots_[kept])] = kept;
    }
    return index;
}

void Survey::expand(int index) {
    const int from = spots_[index].page;
    const Holdings held = spots_[index].holdings();
    const Page& page = story_.pages[from];
    const Fate fate = rules_.fate_at(from, held);
    first_edge_.push_back(static_cast<int>(edges_.size()));
    values_.push_back(fate == Fate::Won ? kCertain + kWorthOfPoint * page.points : 0);
    if (fate == Fate::DeadEnd && stuck_[from] == kNone) stuck_[from] = index;
    for (const int number : page.choices()) {
        const Choice& choice = story_.choices[number];
        if (!choice.offered(held)) continue;
        offered_[number] = true;
        for (const int link : choice.links()) {
            const int weight = rules_.weight_of(link);
            if (weight == 0) continue;
            int to = from;
            Holdings after = held;
            const Fate lack = rules_.follow(story_.links[link], to, after);
            if (rules_.page_for(lack) != kNone) reached_[rules_.page_for(lack)] = true;
            edges_.push_back({lack == Fate::Open ? admit(spot_of(to, after)) : kNone, weight});
        }
        edges_.back().total = rules_.total_weight(choice);
    }
}

std::vector<int> Survey::deepest_first() const {
    std::vector<int> order;
    std::vector<int> next(first_edge_);
    std::vector<bool> met(spots_.size());
    met[0] = true;
    for (std::vector<int> path{0}; !path.empty();) {
        const int index = path.back();
        if (next[index] == first_edge_[index + 1]) {
            order.push_back(index);
            path.pop_back();
        } else if (const int to = edges_[next[index]++].to; to != kNone && !met[to]) {
            met[to] = true;
            path.push_back(to);
        }
    }
    return order;
}

bool Survey::improve(int index) {
    const std::int64_t before = values_[index];
    std::int64_t sum = 0;
    for (int at = first_edge_[index]; at < first_edge_[index + 1]; ++at) {
        const Edge& edge = edges_[at];
        if (edge.to != kNone) sum += edge.weight * values_[edge.to];
        if (edge.total == 0) continue;
        values_[index] = std::max(values_[index], std::exchange(sum, 0) / edge.total -
                                                      cost_of_step(edge.weight < edge.total));
    }
    return values_[index] != before;
}

void Survey::solve() {
    // One sweep settles a story with no loops. Turning about carries values along the ways back.
    std::vector<int> order = deepest_first();
    bool changed = true;
    for (int sweep = 0; changed && sweep < kMostSweeps; ++sweep) {
        changed = false;
        for (const int index : order) changed = improve(index) || changed;
        std::ranges::reverse(order);
    }
}

std::optional<Holdings> Survey::stuck_at(int page) const {
    if (stuck_[page] == kNone) return std::nullopt;
    return spots_[stuck_[page]].holdings();
}

bool Survey::covers(int page, const Holdings& holdings) const {
    return complete_ ? slots_[slot_of(spot_of(page, holdings))] != kNone : reached_[page];
}

std::int64_t Survey::worth(const Choice& choice, const Holdings& holdings, const Seen& seen,
                           int returns_left) const {
    // A return costs next to nothing while many are left, and everything when none is.
    const std::int64_t left = returns_left + 1;
    std::int64_t sum = 0;
    for (const int link : choice.links()) {
        const int weight = rules_.weight_of(link);
        int page = choice.page;
        Holdings after = holdings;
        if (weight == 0 || rules_.follow(story_.links[link], page, after) != Fate::Open) continue;
        const Spot spot = spot_of(page, after);
        int index = slots_[slot_of(spot)];
        if (index == kNone) index = most_alike(spot);
        std::int64_t value = story_.pages[page].ending == Ending::Win ? kCertain : 0;
        if (index != kNone) value = values_[index];
        sum += weight * (seen[page] ? value - value / (left * left * left) : value);
    }
    const int total = std::max(rules_.total_weight(choice), 1);
    return std::max<std::int64_t>(sum / total - cost_of_step(std::ssize(choice.links()) > 1), 0);
}

}  // namespace borough::clearance
