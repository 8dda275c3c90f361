#include "engine/games/borough/learning/trainer.h"

#include <atomic>
#include <barrier>
#include <cassert>
#include <thread>

namespace borough::battle {
namespace {

constexpr int kShardGames = 4;
/// The openings of a book that one shard appraises.
constexpr std::size_t kAppraised = 32;
/// The updates that first's share is told over.
constexpr std::uint64_t kRecentUpdates = 64;

struct Shard {
    double first_shares = 0;
    std::exception_ptr failure = nullptr;
};

/// What a thread keeps between updates.
struct Bench {
    Episodes episodes;
    std::array<std::unique_ptr<Player>, 2> bots;
};

const OpeningBook* book_of(const LearnedPolicy& policy, std::uint64_t rules, Seat seat) {
    return policy.rules == rules && !policy.books[seat].empty() ? &policy.books[seat] : nullptr;
}

class Trainer {
public:
    Trainer(std::span<const Arena> arenas, const LearnedPolicy& start, const Rival& rival,
            const Course& course)
        : arenas_(arenas),
          rival_(rival),
          course_(course),
          updates_((course.games + games_an_update() - 1) / games_an_update()),
          shards_(course.shards) {
        const Rules& rules = arenas[0].game.rules();
        LearnedPolicy policy = start;
        policy.rules = arenas.size() == 1 ? fingerprint(rules) : 0;
        const bool goes_on =
            policy.rules == start.rules && rival.policy == nullptr && !rival.make_bot;
        // A bot may favour some borough, which a book of shapes could not use.
        const bool has_book = arenas.size() == 1 && !rival.make_bot;
        if (!goes_on) {
            policy.games = 0;
            for (const Seat seat : {kFirst, kSecond})
                policy.books[seat] = has_book ? OpeningBook::list(rules, seat) : OpeningBook{};
        }
        learners_.emplace_back(policy, goes_on, course.learner, course.shards);
        for (const Hyperparameters& counter : course.counters)
            learners_.emplace_back(policy, false, counter, course.counter_shards);
    }

    bool finished() const { return update_ == updates_; }
    std::uint64_t games_done() const { return update_ * games_an_update(); }
    std::uint64_t games_in_all() const { return updates_ * games_an_update(); }

    /// Threads share out an update's shards by calling this at once.
    void play_shards(Bench& bench, const std::stop_token& stop) {
        for (int at = next_shard_++; at < course_.shards; at = next_shard_++) {
            try {
                play_shard(bench, at, stop);
            } catch (...) {
                shards_[at].failure = std::current_exception();
            }
        }
    }

    /// Throws what a shard threw.
    void update(const LearningListener& listener) {
        for (const Shard& shard : shards_) {
            if (shard.failure) std::rethrow_exception(shard.failure);
        }
        ++update_;
        const float left = 1 - static_cast<float>(update_) / static_cast<float>(updates_);
        // Only a bot can make one borough unlike another in a way that the inputs do not show.
        for (Learner& learner : learners_) learner.update(left, rival_.make_bot != nullptr);
        const auto told = std::span(shards_).subspan(countered_shards());
        double shares = 0;
        for (const Shard& shard : told) shares += shard.first_shares;
        recent_share_ += (shares / static_cast<double>(told.size() * kShardGames) - recent_share_) /
                         static_cast<double>(std::min(update_, kRecentUpdates));
        if (listener) listener(recent_share_);
        next_shard_ = 0;
    }

    LearnedPolicy result() const {
        LearnedPolicy learned = learners_[0].result();
        learned.games += games_done();
        return learned;
    }

private:
    std::uint64_t games_an_update() const {
        return static_cast<std::uint64_t>(course_.shards) * kShardGames;
    }
    int countered_shards() const {
        return static_cast<int>(course_.counters.size()) * course_.counter_shards;
    }

    void play_shard(Bench& bench, int at, const std::stop_token& stop) {
        const std::uint64_t number = update_ * course_.shards + at;
        const Arena& arena = arenas_[number % arenas_.size()];
        const std::uint64_t rules = learners_[0].policy().rules;
        const Seat other = at % 2;
        const bool countered = at < countered_shards();
        std::array learners{learners_.data(), learners_.data()};
        std::array shards{at, at};
        if (countered) {
            learners[other] += 1 + at / course_.counter_shards;
            shards[other] %= course_.counter_shards;
        }
        for (const Seat seat : {kFirst, kSecond}) learners[seat]->clear(shards[seat]);
        std::array students{learners[kFirst]->student(shards[kFirst]),
                            learners[kSecond]->student(shards[kSecond])};
        if (countered) students[rival_of(other)].weight = course_.countered_weight;
        const Critic critic = learners[other]->critic(shards[other]);
        Contenders seats;
        for (const Seat seat : {kFirst, kSecond}) {
            const LearnedPolicy& policy = learners[seat]->policy();
            seats[seat] = {&policy.actor, book_of(policy, rules, seat), nullptr, &students[seat],
                           countered && seat == other};
        }
        if (rival_.policy != nullptr)
            seats[other] = {&rival_.policy->actor, book_of(*rival_.policy, rules, other)};
        if (rival_.make_bot) {
            if (!bench.bots[other]) bench.bots[other] = rival_.make_bot(other);
            seats[other] = {.bot = bench.bots[other].get()};
        }
        if (seats[other].student == nullptr) seats[rival_of(other)].counters = true;
        // Far along the batch, so that no game is one on which the result is then measured.
        const std::uint64_t first = (std::uint64_t{1} << 50U) + number * kShardGames;
        shards_[at].first_shares = bench.episodes.play(
            arena, seats, critic,
            {.seed = course_.seed, .first = first, .count = kShardGames, .stop = stop});
        for (const Seat seat : {kFirst, kSecond}) {
            if (seats[seat].student == nullptr || seats[seat].book == nullptr) continue;
            const OpeningBook& book = *seats[seat].book;
            Rng rng(mix64(course_.seed + number * 2 + seat));
            const std::size_t count = book.openings.size();
            auto entry = static_cast<std::size_t>(rng.below(static_cast<int>(count)));
            if (students[seat].weight < 1 && rng.fraction() >= students[seat].weight) continue;
            std::vector<Army> armies;
            while (armies.size() < std::min(count, kAppraised))
                armies.push_back(
                    book.dealt((entry + armies.size()) % count, arena.game.rules().count, rng));
            for (const float value : bench.episodes.appraise(arena, seats, critic, seat, armies))
                learners[seat]->note(shards[seat], seat, entry++ % count, value);
        }
    }

    std::span<const Arena> arenas_;
    const Rival& rival_;
    Course course_;
    std::uint64_t updates_;
    std::uint64_t update_ = 0;
    /// The one whose policy comes out, and then any counters.
    std::vector<Learner> learners_;
    std::vector<Shard> shards_;
    std::atomic<int> next_shard_ = 0;
    double recent_share_ = 0;
};

}  // namespace

LearnedPolicy train(std::span<const Arena> arenas, const LearnedPolicy& start, const Rival& rival,
                    const Course& course, const Execution& execution,
                    const LearningListener& listener) {
    assert(!arenas.empty() && course.shards % 2 == 0 && course.counter_shards % 2 == 0);
    assert(std::ssize(course.counters) * course.counter_shards < course.shards);
    Trainer trainer(arenas, start, rival, course);
    const int threads = std::min(thread_count(execution), course.shards);
    bool over = trainer.finished();
    std::exception_ptr failure;
    std::barrier meeting(threads, [&]() noexcept {
        try {
            trainer.update(listener);
            if (execution.progress)
                execution.progress(trainer.games_done(), trainer.games_in_all());
        } catch (...) {
            failure = std::current_exception();
        }
        over = failure || trainer.finished() || execution.stop.stop_requested();
    });
    const auto work = [&] {
        Bench bench;
        while (!over) {
            trainer.play_shards(bench, execution.stop);
            meeting.arrive_and_wait();
        }
    };
    {
        std::vector<std::jthread> team;
        for (int helper = 1; helper < threads; ++helper) team.emplace_back(work);
        work();
    }
    if (failure && !execution.stop.stop_requested()) std::rethrow_exception(failure);
    return trainer.result();
}

}  // namespace borough::battle
