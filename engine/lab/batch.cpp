#include "engine/lab/batch.h"

#include <mutex>
#include <numeric>

#include "engine/core/error.h"

namespace borough {

void Tally::add(const RunResults& results, int seats) {
    const auto won_by = [&](Seat winner) {
        // A 32-bit count, unlike std::count's, lets the compiler use vectors.
        std::uint32_t count = 0;
        for (const Seat seat : results.winners) count += seat == winner ? 1 : 0;
        return count;
    };
    games += results.winners.size();
    no_winner += won_by(kNobody);
    unfinished += won_by(kUnfinished);
    for (Seat seat = 0; seat < seats; ++seat) {
        wins[seat] += won_by(seat);
        const auto& scores = results.scores[seat];
        score_sum[seat] = std::accumulate(scores.begin(), scores.end(), score_sum[seat]);
    }
}

void Tally::add(const Outcome& outcome) {
    ++games;
    ++(outcome.winner >= 0         ? wins[outcome.winner]
       : outcome.winner == kNobody ? no_winner
                                   : unfinished);
    for (Seat seat = 0; seat < kMaxSeats; ++seat) score_sum[seat] += outcome.scores[seat];
}

Outcome outcome_in(const RunResults& results, std::size_t at, int seats) {
    Outcome outcome{results.winners[at]};
    for (Seat seat = 0; seat < seats; ++seat) outcome.scores[seat] = results.scores[seat][at];
    return outcome;
}

Tally& Tally::operator+=(const Tally& other) {
    games += other.games;
    no_winner += other.no_winner;
    unfinished += other.unfinished;
    for (Seat seat = 0; seat < kMaxSeats; ++seat) {
        wins[seat] += other.wins[seat];
        score_sum[seat] += other.score_sum[seat];
    }
    return *this;
}

Runner::Runner(const Batch& batch, std::stop_token stop, std::vector<int> facts)
    : setup_(batch.setup),
      tag_(setup_.tag()),
      stop_(std::move(stop)),
      lineup_(make_bots(setup_)),
      facts_(std::move(facts)) {
    const auto make_kernel = setup_.game->kind().balance.make_kernel;
    if (!batch.use_kernel || make_kernel == nullptr) return;
    std::vector<BotChoice> bots;
    for (const PlayerSpec& player : setup_.players) bots.push_back({player.name, player.options});
    kernel_ = make_kernel(*setup_.game, bots, facts_);
}

const RunResults& Runner::play(std::uint64_t first, int count, Observer* observer) {
    const GameRun run{setup_.seed, first, count, setup_.turns, observer, stop_, facts_, tag_};
    if (kernel_ && observer == nullptr) {
        kernel_->play(run, results_);
    } else {
        setup_.game->play(run, lineup_, results_);
    }
    return results_;
}

Tally simulate(const Batch& batch, const Execution& execution) {
    Tally total;
    std::mutex mutex;
    for_each_chunk(batch.setup.index, batch.games, execution, [&](const std::stop_token& stop) {
        return [&, runner = std::make_shared<Runner>(batch, stop)](std::uint64_t first, int count) {
            Tally tally;
            tally.add(runner->play(first, count), batch.setup.game->seats());
            const std::scoped_lock lock(mutex);
            total += tally;
            return true;
        };
    });
    return total;
}

}  // namespace borough
