#include "engine/lab/bouts.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "engine/core/text.h"

namespace borough {
namespace {

using SetUpCounts = std::vector<std::map<std::string, SetUpCount>>;

void add_count(SetUpCount& sum, const SetUpCount& more) {
    if (sum.games == 0 ||
        std::pair(!more.example_won, more.example) < std::pair(!sum.example_won, sum.example))
        sum = {more.words, sum.games, more.example, more.example_won};
    sum.games += more.games;
}

class SetUpCounter final : public Observer {
public:
    explicit SetUpCounter(const AnyGame& game) : counts(game.seats()), game_(game) {}

    SetUpCounts counts;

private:
    void begin_game(std::uint64_t index, StateRef /*state*/) override { index_ = index; }
    bool after_move(PlayedMove /*played*/, Slot /*slot*/, StateRef state) override {
        for (Seat seat = 0; game_.actor(state) == kNobody && seat < game_.seats(); ++seat) {
            const std::string words =
                game_.kind().balance.learning->set_up_words(game_, state, seat);
            add_count(counts[seat][words], {words, 1, index_, game_.outcome(state).winner == seat});
        }
        return true;
    }

    const AnyGame& game_;
    std::uint64_t index_ = 0;
};

std::uint64_t shared_draws(const Tally& tally, int seats) {
    return seats > 1 ? tally.no_winner : 0;
}

}  // namespace

double seat_share(const Tally& tally, Seat seat, int seats) {
    return rate(tally.wins[seat] * seats + shared_draws(tally, seats), tally.games * seats);
}

Interval share_interval(const Tally& tally, Seat seat, int seats) {
    return wilson_interval(tally.wins[seat] + shared_draws(tally, seats) / seats, tally.games);
}

Bout play_bout(const AnyGame& game, const PlayerMaker& make, std::uint64_t seed,
               std::uint64_t games, const Execution& execution) {
    const bool counts_set_ups = game.kind().balance.learning != nullptr;
    Bout bout;
    SetUpCounts counts(game.seats());
    std::mutex mutex;
    for_each_chunk(0, games, execution, [&](const std::stop_token& stop) -> ChunkWork {
        const auto lineup = std::make_shared<Lineup>();
        for (Seat seat = 0; seat < game.seats(); ++seat) lineup->push_back(make(seat));
        return [&, stop, lineup](std::uint64_t first, int count) {
            SetUpCounter counter(game);
            RunResults results;
            game.play({.seed = seed,
                       .first = first,
                       .count = count,
                       .observer = counts_set_ups ? &counter : nullptr,
                       .stop = stop},
                      *lineup, results);
            const std::scoped_lock lock(mutex);
            bout.tally.add(results, game.seats());
            for (Seat seat = 0; seat < game.seats(); ++seat) {
                for (const auto& [words, more] : counter.counts[seat])
                    add_count(counts[seat][words], more);
            }
            return true;
        };
    });
    for (const auto& of_seat : counts) {
        auto& list = bout.set_ups.emplace_back();
        for (const auto& [words, count] : of_seat) list.push_back(count);
        std::ranges::stable_sort(list, std::greater{}, &SetUpCount::games);
    }
    return bout;
}

Bout play_bout(const Setup& setup, std::uint64_t games, const Execution& execution) {
    const auto make = [&](Seat seat) {
        return make_player(*setup.game, setup.players[seat], seat, setup.bot_timeout);
    };
    return play_bout(*setup.game, make, setup.seed, games, execution);
}

Bout play_bout(const AnyGame& game, const PlayerMaker& learned, Seat seat, const PlayerMaker& rival,
               std::uint64_t seed, std::uint64_t games, const Execution& execution) {
    return play_bout(
        game, [&](Seat at) { return (at == seat ? learned : rival)(at); }, seed, games, execution);
}

std::string set_ups_text(const Bout& bout, Seat seat, std::size_t most) {
    const std::vector<SetUpCount>& counts = bout.set_ups[seat];
    Names parts;
    for (const SetUpCount& count : std::span(counts).first(std::min(most, counts.size())))
        parts.push_back(
            fmt::format("{} ({})", count.words, percent(rate(count.games, bout.tally.games), 0)));
    if (counts.size() > most) parts.push_back(counted(counts.size() - most, "other"));
    return join(parts, "; ");
}

}  // namespace borough
