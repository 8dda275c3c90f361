#include "engine/lab/mistakes.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <mutex>
#include <tuple>

#include "engine/core/text.h"
#include "engine/lab/repeat_check.h"
#include "engine/match/advance.h"

namespace borough {
namespace {

constexpr int kTurnsInGroup = 3;
/// For each mistake that is wanted, so many suspects get a quick grade.
constexpr std::size_t kSuspectsEach = 6;
constexpr std::size_t kFewestSuspects = 60;
/// A quick grade is seldom further than this below the full one.
constexpr double kQuickError = 0.03;
/// The share of the work, in thousandths, that is done after each stage.
constexpr std::uint64_t kScreened = 550;
constexpr std::uint64_t kSifted = 700;
constexpr std::uint64_t kGraded = 1000;

struct Suspect {
    /// With the best grade that it has had so far.
    Mistake mistake;
    /// Its game up to and with the move.
    std::vector<Move> moves;
    /// The same for one move in positions that look alike, or one set-up made in any order.
    std::uint64_t key = 0;
};
using Suspects = std::map<std::uint64_t, Suspect>;

bool is_worse(const Mistake& one, const Mistake& other) {
    return std::tuple(other.graded.loss, one.index, one.step) <
           std::tuple(one.graded.loss, other.index, other.step);
}

/// Ties go by key, so what is kept does not depend on which games were played first.
std::vector<Suspect> worst_of(Suspects suspects, std::size_t count) {
    std::vector<Suspect> worst;
    for (auto& [key, suspect] : suspects) worst.push_back(std::move(suspect));
    std::ranges::stable_sort(worst, std::greater{},
                             [](const Suspect& each) { return each.mistake.graded.loss; });
    worst.resize(std::min(worst.size(), count));
    return worst;
}

/// Counts another game with that move, and keeps the earlier of the two.
void note_again(Suspect& known, Suspect again) {
    again.mistake.games = ++known.mistake.games;
    again.mistake.graded = known.mistake.graded;
    if (again.mistake.index < known.mistake.index) known = std::move(again);
}

class MistakeFinder {
public:
    MistakeFinder(const Batch& batch, Seat seat, std::size_t top, const Execution& execution)
        : setup_(batch.setup),
          game_(*setup_.game),
          seat_(seat),
          top_(top),
          wanted_(std::max(kFewestSuspects, kSuspectsEach * top)),
          execution_(execution),
          analysts_(setup_.game) {
        const Match start(setup_);
        AnalysisOptions options = own_options(start, start.line(), seat);
        grader_ = &analysts_.of(options);
        options.screens = true;
        screener_ = &analysts_.of(options);
    }

    void screen(std::uint64_t games) {
        const Execution screening{
            execution_.threads, execution_.stop,
            [&](std::uint64_t done, std::uint64_t total) { tell(kScreened * done / total); }};
        for_each_chunk(setup_.index, games, screening, [&](const std::stop_token& stop) {
            return [this, stop, lineup = std::make_shared<Lineup>(make_bots(setup_))](
                       std::uint64_t first, int count) {
                for (; count-- > 0; ++first) {
                    Match match = match_of(first);
                    try {
                        advance(match, *lineup, {}, nullptr, stop);
                    } catch (const BotError& error) {
                        throw_failure_in_batch(error, {.seed = setup_.seed}, first, match.cursor());
                    }
                    screen_game(match, stop);
                }
                return true;
            };
        });
        // A set-up's screening is noisier than a move's, so the two do not compete in it.
        suspects_ = worst_of(std::move(moves_), wanted_);
        std::ranges::move(worst_of(std::move(set_ups_), wanted_ / kSuspectsEach),
                          std::back_inserter(suspects_));
    }

    std::vector<Mistake> grade(
        const std::function<void(const std::vector<Mistake>&)>& on_mistakes) {
        for (std::size_t at = 0; at < suspects_.size(); ++at) {
            // The first full grade settles the model of the other seat, which the quick ones use.
            regrade(suspects_[at], at == 0 ? Effort::Full : Effort::Quick);
            tell(kScreened + (kSifted - kScreened) * at / suspects_.size());
        }
        std::ranges::sort(suspects_, is_worse, &Suspect::mistake);
        suspects_.resize(std::min(suspects_.size(), 2 * top_ + 2));
        std::vector<Mistake> worst;
        for (Suspect& suspect : suspects_) {
            const GradedMove& graded = suspect.mistake.graded;
            if (worst.size() == top_ && graded.loss + kQuickError < worst.back().graded.loss) break;
            regrade(suspect, Effort::Full);
            if (graded.loss <= std::max(graded.margin_of_error, kSameChance)) continue;
            worst.insert(std::ranges::upper_bound(worst, suspect.mistake, is_worse),
                         suspect.mistake);
            if (worst.size() > top_) worst.pop_back();
            if (on_mistakes) on_mistakes(worst);
            tell(kSifted + (kGraded - kSifted) * worst.size() / (top_ + 1));
        }
        return worst;
    }

private:
    void tell(std::uint64_t done) const {
        if (execution_.progress) execution_.progress(std::max<std::uint64_t>(done, 1), kGraded);
    }

    Match match_of(std::uint64_t index) const {
        Setup setup = setup_;
        setup.index = index;
        return Match(std::move(setup));
    }

    /// A match with one line numbers its nodes by their steps.
    Suspect suspect_in(const Match& match, const StoryEntry& entry) const {
        const AnyState& before = match.node(entry.nodes.front() - 1).state;
        Suspect suspect{{match.setup().index,
                         entry.nodes.front(),
                         game_.turn(before),
                         game_.slot(before).phase,
                         {},
                         {}},
                        {}};
        for (NodeId id = kRoot + 1; id <= entry.nodes.back(); ++id)
            suspect.moves.push_back(match.node(id).step.move);
        suspect.mistake.played.assign(suspect.moves.end() - std::ssize(entry.nodes),
                                      suspect.moves.end());
        suspect.key = text_hash(entry.brief);
        for (const Reading& reading : game_.read_all(before, seat_))
            suspect.key =
                mix64(suspect.key +
                      (reading.known() ? static_cast<std::uint32_t>(reading.value) : UINT64_MAX));
        return suspect;
    }

    void screen_entry(const Match& match, const StoryRow& row, const StoryEntry& entry,
                      const std::stop_token& stop) {
        Suspects& kept = row.is_turn ? moves_ : set_ups_;
        Suspect suspect = suspect_in(match, entry);
        std::unique_lock lock(mutex_);
        if (!kept.contains(suspect.key)) {
            lock.unlock();
            suspect.mistake.graded =
                grade_move(match, row.title, entry, *screener_, Effort::Quick, {1, stop});
            if (row.is_turn && suspect.mistake.graded.loss == 0) return;
            lock.lock();
        }
        if (const auto [known, is_new] = kept.try_emplace(suspect.key, suspect); !is_new)
            note_again(known->second, std::move(suspect));
        if (kept.size() < 4 * wanted_) return;
        for (Suspect& worst : worst_of(std::exchange(kept, {}), wanted_))
            kept[worst.key] = std::move(worst);
    }

    void screen_game(const Match& match, const std::stop_token& stop) {
        for (const StoryRow& row : tell_story(match, match.line(), kAllSeeing)) {
            for (const StoryEntry& entry : row.entries) {
                if (entry.actor == seat_) screen_entry(match, row, entry, stop);
            }
        }
    }

    void regrade(Suspect& suspect, Effort effort) const {
        Match match = match_of(suspect.mistake.index);
        for (const Move move : suspect.moves) match.play({.actor = match.actor(), .move = move});
        GradedMove& graded = suspect.mistake.graded;
        StoryEntry entry{{}, seat_, graded.played, ""};
        for (NodeId id = suspect.mistake.step; id <= match.cursor(); ++id)
            entry.nodes.push_back(id);
        graded = grade_move(match, graded.title, entry, *grader_, effort,
                            {execution_.threads, execution_.stop});
    }

    const Setup& setup_;
    const AnyGame& game_;
    Seat seat_;
    std::size_t top_;
    std::size_t wanted_;
    const Execution& execution_;
    Analysts analysts_;
    Analyst* grader_ = nullptr;
    Analyst* screener_ = nullptr;
    std::mutex mutex_;
    Suspects moves_;
    Suspects set_ups_;
    /// The worst of both, once all is screened.
    std::vector<Suspect> suspects_;
};

}  // namespace

std::vector<Mistake> find_mistakes(
    const Batch& batch, Seat seat, std::size_t top, const Execution& execution,
    const std::function<void(const std::vector<Mistake>&)>& on_mistakes) {
    MistakeFinder finder(batch, seat, top, execution);
    check_repeatability(batch.setup, execution.stop);
    finder.screen(batch.games);
    return finder.grade(on_mistakes);
}

std::vector<MistakeGroup> group_mistakes(std::span<const Mistake> mistakes) {
    std::map<std::pair<int, int>, MistakeGroup> groups;
    for (const Mistake& mistake : mistakes) {
        const int first = mistake.turn / kTurnsInGroup * kTurnsInGroup + 1;
        MistakeGroup& group = groups[{mistake.turn == kSetUp ? 0 : first, mistake.phase}];
        group.title = mistake.turn == kSetUp
                          ? mistake.graded.title
                          : fmt::format("Turns {} to {}", first, first + kTurnsInGroup - 1);
        group.mistakes.push_back(mistake);
    }
    std::vector<MistakeGroup> ordered;
    ordered.reserve(groups.size());
    for (auto& [place, group] : groups) ordered.push_back(std::move(group));
    return ordered;
}

}  // namespace borough
