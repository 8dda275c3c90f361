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
#include "engine/match/match_log.h"

namespace borough {
namespace {

constexpr int kTurnsInGroup = 3;
/// For each mistake that is wanted, so many suspects get a quick grade.
constexpr std::size_t kSuspectsEach = 6;
constexpr std::size_t kFewestSuspects = 60;
/// A quick grade is seldom further than this below the full one.
constexpr double kQuickError = 0.03;
/// A move that loses less in its screening is not put to the bot again.
constexpr double kLeastOddLoss = 0.03;
constexpr int kAskingsAgain = 24;
/// The share of the work, in thousandths, that is done after each stage.
constexpr std::uint64_t kScreened = 500;
constexpr std::uint64_t kOddGraded = 650;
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

bool defies_own_scores(const Step& step) {
    // Odds are sampled from, and a search may go by its visits.
    if (!step.why || step.why->unit == Explanation::Unit::Chance) return false;
    const std::vector<Candidate>& all = step.why->candidates;
    const auto played = std::ranges::find(all, step.move, &Candidate::move);
    return played != all.end() && played->visits == 0 &&
           played->value < std::ranges::max_element(all, {}, &Candidate::value)->value;
}

/// Whether the bot, asked again with other luck, never repeats that move and has a clear liking.
bool is_seldom_played(const Match& match, NodeId id, Player& bot, Rng luck,
                      const std::stop_token& stop) {
    const Node& node = match.node(id);
    const MatchLog log(match, node.parent);
    std::map<Move, int> times;
    int most = 0;
    for (int asking = 0; asking < kAskingsAgain; ++asking) {
        Decision decision{.rng = Rng(luck.next()), .log = &log, .stop = stop};
        const Move move = bot.decide(match.node(node.parent).state, decision);
        if (move == node.step.move) return false;
        most = std::max(most, ++times[move]);
    }
    return 2 * most >= kAskingsAgain;
}

class MistakeFinder {
public:
    using Listener = std::function<void(const std::vector<Mistake>&)>;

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
                        screen_game(match, *(*lineup)[seat_], stop);
                    } catch (const BotError& error) {
                        throw_failure_in_batch(error, {.seed = setup_.seed}, first, match.cursor());
                    }
                }
                return true;
            };
        });
    }

    std::vector<Mistake> grade(const Listener& on_mistakes) {
        const std::size_t odd_wanted = top_ / 2 + 1;
        grade(worst_of(std::move(odd_), kSuspectsEach * odd_wanted), odd_wanted,
              {kScreened, kOddGraded}, on_mistakes);
        // A set-up's screening is noisier than a move's, so the two do not compete in it.
        std::vector<Suspect> suspects = worst_of(std::move(moves_), wanted_);
        std::ranges::move(worst_of(std::move(set_ups_), wanted_ / kSuspectsEach),
                          std::back_inserter(suspects));
        grade(std::move(suspects), top_, {kOddGraded, kGraded}, on_mistakes);
        return found_;
    }

private:
    void grade(std::vector<Suspect> suspects, std::size_t wanted,
               std::pair<std::uint64_t, std::uint64_t> progress, const Listener& on_mistakes) {
        const std::uint64_t third = (progress.second - progress.first) / 3;
        for (std::size_t at = 0; at < suspects.size(); ++at) {
            // The first full grade settles the model of the other seat, which the quick ones use.
            regrade(suspects[at], at == 0 ? Effort::Full : Effort::Quick);
            tell(progress.first + third * at / suspects.size());
        }
        std::ranges::sort(suspects, is_worse, &Suspect::mistake);
        suspects.resize(std::min(suspects.size(), 2 * wanted + 2));
        std::vector<Mistake> worst;
        const std::vector<Mistake> earlier = found_;
        for (Suspect& suspect : suspects) {
            const GradedMove& graded = suspect.mistake.graded;
            if (worst.size() == wanted && graded.loss + kQuickError < worst.back().graded.loss)
                break;
            regrade(suspect, Effort::Full);
            if (graded.loss <= std::max(graded.margin_of_error, kSameChance)) continue;
            worst.insert(std::ranges::upper_bound(worst, suspect.mistake, is_worse),
                         suspect.mistake);
            if (worst.size() > wanted) worst.pop_back();
            list_together(earlier, worst);
            if (on_mistakes) on_mistakes(found_);
            tell(progress.first + third + 2 * third * worst.size() / (wanted + 1));
        }
    }

    void list_together(const std::vector<Mistake>& some, const std::vector<Mistake>& more) {
        std::vector<Mistake> all;
        std::ranges::merge(some, more, std::back_inserter(all), is_worse);
        found_.clear();
        for (Mistake& mistake : all) {
            if (found_.size() < top_ || mistake.out_of_character)
                found_.push_back(std::move(mistake));
        }
    }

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

    void screen_entry(const Match& match, const StoryRow& row, const StoryEntry& entry, Player& bot,
                      const std::stop_token& stop) {
        Suspect suspect = suspect_in(match, entry);
        Mistake& mistake = suspect.mistake;
        Suspects& usual = row.is_turn ? moves_ : set_ups_;
        std::unique_lock lock(mutex_);
        mistake.out_of_character = odd_.contains(suspect.key);
        if (!mistake.out_of_character && !usual.contains(suspect.key)) {
            lock.unlock();
            mistake.graded =
                grade_move(match, row.title, entry, *screener_, Effort::Quick, {1, stop});
            if (row.is_turn && mistake.graded.loss == 0) return;
            mistake.out_of_character =
                row.is_turn && mistake.graded.loss >= kLeastOddLoss &&
                (defies_own_scores(match.node(mistake.step).step) ||
                 is_seldom_played(match, mistake.step, bot, Rng(suspect.key), stop));
            lock.lock();
        }
        Suspects& kept = mistake.out_of_character ? odd_ : usual;
        if (const auto [known, is_new] = kept.try_emplace(suspect.key, suspect); !is_new)
            note_again(known->second, std::move(suspect));
        if (kept.size() < 4 * wanted_) return;
        for (Suspect& worst : worst_of(std::exchange(kept, {}), wanted_))
            kept[worst.key] = std::move(worst);
    }

    void screen_game(const Match& match, Player& bot, const std::stop_token& stop) {
        for (const StoryRow& row : tell_story(match, match.line(), kAllSeeing)) {
            for (const StoryEntry& entry : row.entries) {
                if (entry.actor == seat_) screen_entry(match, row, entry, bot, stop);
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
    /// The moves that are out of character.
    Suspects odd_;
    std::vector<Mistake> found_;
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
    std::map<std::pair<int, int>, std::vector<Mistake>> groups;
    for (const Mistake& mistake : mistakes) {
        const int stretch = mistake.turn == kSetUp ? 0 : mistake.turn / kTurnsInGroup + 1;
        groups[mistake.out_of_character ? std::pair(-1, 0) : std::pair(stretch, mistake.phase)]
            .push_back(mistake);
    }
    std::vector<MistakeGroup> ordered;
    for (auto& [place, members] : groups) {
        const int first = std::ranges::min(members, {}, &Mistake::turn).turn + 1;
        const int last = std::ranges::max(members, {}, &Mistake::turn).turn + 1;
        std::string title = first == last ? fmt::format("Turn {}", first)
                                          : fmt::format("Turns {} to {}", first, last);
        if (place.first <= 0)
            title = place.first < 0 ? "Out of character" : members[0].graded.title;
        ordered.push_back({std::move(title), std::move(members)});
    }
    return ordered;
}

}  // namespace borough
