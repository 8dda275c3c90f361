#include "engine/games/borough/learning/trainer.h"

#include <atomic>
#include <barrier>
#include <thread>

namespace borough::battle {
namespace {

constexpr int kShardGames = 4;
/// The openings of a book that one shard appraises.
constexpr std::size_t kAppraised = 32;
/// The updates that first's share is told over.
constexpr std::uint64_t kRecentUpdates = 64;
/// The share of a run over which the actor's rate rises, while the critic learns the rules.
constexpr float kWarmUp = 0.03F;

/// What a few games gave. Shards are summed in order, so threads cannot change a bit of the result.
struct Shard {
    Weights actor;
    Weights critic;
    double first_shares = 0;
    /// For each seat, entries of its book with their values.
    std::array<std::vector<std::pair<std::size_t, float>>, 2> appraisals = {};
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
          policy_(start),
          average_(start.actor),
          shards_(course.shards) {
        const Rules& rules = arenas[0].game.rules();
        policy_.rules = arenas.size() == 1 ? fingerprint(rules) : 0;
        const bool goes_on =
            policy_.rules == start.rules && rival.policy == nullptr && !rival.make_bot;
        if (!goes_on) policy_.games = 0;
        for (const Seat seat : {kFirst, kSecond}) {
            // A bot may favour some borough, which a book of shapes could not use.
            const bool has_book = arenas.size() == 1 && !rival.make_bot;
            OpeningBook& book = policy_.books[seat];
            const bool is_kept = goes_on && !book.empty();
            if (!is_kept) book = has_book ? OpeningBook::list(rules, seat) : OpeningBook{};
            average_chances_[seat] = book.chances;
            appraised_[seat].assign(book.openings.size(), is_kept ? 1 / course.book_rate : 0);
        }
        prepare();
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
        update_networks();
        for (const Seat seat : {kFirst, kSecond}) update_book(seat);
        double shares = 0;
        for (const Shard& shard : shards_) shares += shard.first_shares;
        ++update_;
        recent_share_ += (shares / static_cast<double>(games_an_update()) - recent_share_) /
                         static_cast<double>(std::min(update_, kRecentUpdates));
        if (listener) listener(recent_share_);
        prepare();
    }

    LearnedPolicy result() const {
        LearnedPolicy learned = policy_;
        learned.actor = average_;
        learned.games += games_done();
        for (const Seat seat : {kFirst, kSecond})
            learned.books[seat].chances = average_chances_[seat];
        learned.round_off();
        return learned;
    }

private:
    std::uint64_t games_an_update() const {
        return static_cast<std::uint64_t>(course_.shards) * kShardGames;
    }
    float left() const {
        return 1 - static_cast<float>(update_) /
                       static_cast<float>(std::max<std::uint64_t>(updates_, 1));
    }

    void prepare() {
        next_shard_ = 0;
        policy_.actor.transpose_into(actor_transposed_);
        policy_.critic.transpose_into(critic_transposed_);
        for (OpeningBook& book : policy_.books)
            book.weigh(course_.book_temperature.with_left(left()), course_.exploring);
    }

    void play_shard(Bench& bench, int at, const std::stop_token& stop) {
        Shard& shard = shards_[at];
        shard.actor = shard.critic = {};
        const std::uint64_t number = update_ * course_.shards + at;
        const Arena& arena = arenas_[number % arenas_.size()];
        const Student student{actor_transposed_, shard.actor, course_.entropy.with_left(left()),
                              course_.set_up_entropy.with_left(left()), course_.exploring};
        const Critic critic{policy_.critic, critic_transposed_, shard.critic};
        Contenders seats;
        for (const Seat seat : {kFirst, kSecond})
            seats[seat] = {&policy_.actor, book_of(policy_, policy_.rules, seat), nullptr,
                           &student};
        const Seat other = at % 2;
        if (rival_.policy != nullptr)
            seats[other] = {&rival_.policy->actor, book_of(*rival_.policy, policy_.rules, other)};
        if (rival_.make_bot) {
            if (!bench.bots[other]) bench.bots[other] = rival_.make_bot(other);
            seats[other] = {.bot = bench.bots[other].get()};
        }
        Episodes& episodes = bench.episodes;
        // Far along the batch, so that no game is one on which the result is then measured.
        const std::uint64_t first = (std::uint64_t{1} << 50U) + number * kShardGames;
        shard.first_shares = episodes.play(
            arena, seats, critic,
            {.seed = course_.seed, .first = first, .count = kShardGames, .stop = stop});
        for (const Seat seat : {kFirst, kSecond}) {
            shard.appraisals[seat].clear();
            if (seats[seat].student == nullptr || seats[seat].book == nullptr) continue;
            const OpeningBook& book = *seats[seat].book;
            Rng rng(mix64(course_.seed + number * 2 + seat));
            const std::size_t count = book.openings.size();
            const auto offset = static_cast<std::size_t>(rng.below(static_cast<int>(count)));
            std::vector<Army> armies;
            for (std::size_t entry = 0; entry < std::min(count, kAppraised); ++entry)
                armies.push_back(
                    book.dealt((offset + entry) % count, arena.game.rules().count, rng));
            for (const float value : episodes.appraise(arena, seats, critic, seat, armies))
                shard.appraisals[seat].emplace_back(
                    (offset + shard.appraisals[seat].size()) % count, value);
        }
    }

    /// A moving average over about that share of the updates so far.
    void move_towards(std::span<float> average, std::span<const float> latest, float share) const {
        const float renewed = 1 / std::max(1.0F, share * static_cast<float>(update_));
        for (std::size_t at = 0; at < average.size(); ++at)
            average[at] += renewed * (latest[at] - average[at]);
    }

    void update_networks() {
        Shard& sum = shards_[0];
        for (const Shard& shard : std::span(shards_).subspan(1)) {
            sum.actor += shard.actor;
            sum.critic += shard.critic;
        }
        // Only a bot can make one borough unlike another in a way that the inputs do not show.
        if (!rival_.make_bot) {
            for (Weights* gradient : {&sum.actor, &sum.critic})
                std::fill_n(gradient->at(Weights::kByBorough), kMaxBoroughs * kHidden, 0.0F);
        }
        const float warmth = std::min(1.0F, (1 - left()) / kWarmUp);
        actor_adam_.ascend(policy_.actor, sum.actor,
                           course_.actor_rate * warmth * (left() + 0.03F));
        critic_adam_.ascend(policy_.critic, sum.critic, course_.critic_rate * (left() + 0.1F));
        move_towards(average_.values, policy_.actor.values, course_.averaging);
    }

    /// A value is a moving average, so that the odds change slowly enough for the networks to
    /// follow: smooth fictitious play.
    void update_book(Seat seat) {
        OpeningBook& book = policy_.books[seat];
        std::size_t samples = 0;
        for (const Shard& shard : shards_) samples += shard.appraisals[seat].size();
        const float rate = course_.book_rate * static_cast<float>(book.openings.size()) /
                           static_cast<float>(std::max<std::size_t>(samples, 1));
        for (const Shard& shard : shards_) {
            for (const auto& [entry, value] : shard.appraisals[seat]) {
                float& seen = appraised_[seat][entry];
                seen = std::min(seen + 1, 1 / rate);
                book.values[entry] += (value - book.values[entry]) / std::max(seen, 1.0F);
            }
        }
        book.weigh(course_.book_temperature.with_left(left()), 0);
        move_towards(average_chances_[seat], book.chances, course_.book_averaging);
    }

    std::span<const Arena> arenas_;
    const Rival& rival_;
    Course course_;
    std::uint64_t updates_;
    std::uint64_t update_ = 0;
    LearnedPolicy policy_;
    Weights average_;
    std::array<std::vector<float>, 2> average_chances_;
    Weights actor_transposed_;
    Weights critic_transposed_;
    Adam actor_adam_;
    Adam critic_adam_;
    /// How many appraisals each value of a book stands on.
    std::array<std::vector<float>, 2> appraised_;
    std::vector<Shard> shards_;
    std::atomic<int> next_shard_ = 0;
    double recent_share_ = 0;
};

}  // namespace

LearnedPolicy train(std::span<const Arena> arenas, const LearnedPolicy& start, const Rival& rival,
                    const Course& course, const Execution& execution,
                    const LearningListener& listener) {
    const auto trainer = std::make_unique<Trainer>(arenas, start, rival, course);
    const int threads = std::min(thread_count(execution), course.shards);
    bool over = trainer->finished();
    std::exception_ptr failure;
    std::barrier meeting(threads, [&]() noexcept {
        try {
            trainer->update(listener);
            if (execution.progress)
                execution.progress(trainer->games_done(), trainer->games_in_all());
        } catch (...) {
            failure = std::current_exception();
        }
        over = failure || trainer->finished() || execution.stop.stop_requested();
    });
    const auto work = [&] {
        Bench bench;
        while (!over) {
            trainer->play_shards(bench, execution.stop);
            meeting.arrive_and_wait();
        }
    };
    {
        std::vector<std::jthread> team;
        for (int helper = 1; helper < threads; ++helper) team.emplace_back(work);
        work();
    }
    if (failure && !execution.stop.stop_requested()) std::rethrow_exception(failure);
    return trainer->result();
}

}  // namespace borough::battle
