#include "engine/lab/tournament.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <compare>
#include <mutex>

#include "engine/core/text.h"

namespace borough {
namespace {

constexpr std::uint64_t kMostSeedGroups = 64;

/// Plays given moves at the start of the set-up, and leaves the rest to a bot.
class FixedOpening final : public Player {
public:
    FixedOpening(const AnyGame& game, std::unique_ptr<Player> bot)
        : game_(game), bot_(std::move(bot)) {}

    Move decide(StateRef state, Decision& decision) override {
        const Slot slot = game_.slot(state);
        return slot.phase == 0 && slot.number < std::ssize(*moves) ? (*moves)[slot.number]
                                                                   : bot_->decide(state, decision);
    }

    const std::vector<Move>* moves = nullptr;

private:
    const AnyGame& game_;
    std::unique_ptr<Player> bot_;
};

/// One thread's players, each made once for each seat.
class Arena {
public:
    Arena(const Tournament& tournament, std::stop_token stop)
        : tournament_(tournament),
          game_(*tournament.setup.game),
          run_{.seed = tournament.setup.seed,
               .turns = tournament.setup.turns,
               .stop = std::move(stop)},
          groups_(
              std::min(kMostSeedGroups, (tournament.games + game_.seats() - 1) / game_.seats())) {
        for (Seat seat = 0; seat < game_.seats(); ++seat) {
            for (const PlayerSpec& spec : tournament.players) {
                if (spec.is_human()) throw InputError("a tournament needs bots, not a human");
                auto bot = make_player(game_, spec, seat, tournament.setup.bot_timeout);
                bench_[seat].push_back(tournament_.has_openings()
                                           ? std::make_unique<FixedOpening>(game_, std::move(bot))
                                           : std::move(bot));
            }
        }
        const auto make_kernel = game_.kind().balance.make_kernel;
        if (!tournament.has_openings() || !tournament.use_kernel || make_kernel == nullptr) return;
        const BotChoice bot{tournament.players[0].name, tournament.players[0].options};
        kernel_ = make_kernel(game_, std::array{bot, bot}, {});
    }

    /// Games `first` on of a pair. The answer lasts until the next call.
    PairGames play(std::size_t one, std::size_t other, std::uint64_t first, int count) {
        std::ranges::fill(groups_, Record{});
        if (game_.seats() == 1) {
            play_alone(one, other, first, count);
        } else {
            play_both_seats(one, other, first, count);
        }
        return {one, other, groups_};
    }

private:
    /// 1 for a win, 0 for a draw and -1 for a loss.
    static int lead_of(Seat seat, Seat winner) {
        return winner < 0 ? 0 : (winner == seat ? 1 : -1);
    }

    void credit(std::uint64_t seed, int lead) {
        // With fewer groups than the most, each seed has its own.
        Record& record = groups_[seed % kMostSeedGroups];
        ++(lead == 0 ? record.draws : (lead > 0 ? record.wins : record.losses));
    }

    void play_both_seats(std::size_t one, std::size_t other, std::uint64_t first, int count) {
        const bool has_odd = tournament_.games % 2 == 1 && first + count == tournament_.games;
        int odd_lead = 0;
        for (Seat seat = 0; seat < 2; ++seat) {
            const std::uint64_t from = (first + 1 - seat) / 2;
            const std::uint64_t end = (first + count + 1 - (has_odd ? 0 : seat)) / 2;
            if (end == from) continue;
            aim(from, static_cast<int>(end - from));
            play_seated(seat == 0 ? std::array{one, other} : std::array{other, one});
            for (std::uint64_t seed = from; seed < end; ++seed) {
                const int lead = lead_of(seat, results_.winners[seed - from]);
                if (has_odd && seed + 1 == end) {
                    odd_lead += lead;
                } else {
                    credit(seed, lead);
                }
            }
        }
        if (has_odd) credit(tournament_.games / 2, odd_lead);
    }

    void aim(std::uint64_t first, int count) {
        run_.first = first;
        run_.count = count;
    }

    void play_seated(std::array<std::size_t, 2> entrants) {
        const auto fixed = [&](Seat seat) {
            return kernel_->fix_opening(seat, tournament_.openings.entries[entrants[seat]].numbers);
        };
        if (kernel_ && fixed(0) && fixed(1)) {
            kernel_->play(run_, results_);
            return;
        }
        swap_in(entrants);
        game_.play(run_, lineup_, results_);
        swap_in(entrants);
    }

    void play_alone(std::size_t one, std::size_t other, std::uint64_t first, int count) {
        const auto results_of = [&](std::size_t entrant) {
            std::swap(lineup_[0], bench_[0][entrant]);
            aim(first, count);
            game_.play(run_, lineup_, results_);
            std::swap(lineup_[0], bench_[0][entrant]);
            return results_;
        };
        const RunResults ones = results_of(one);
        const RunResults others = results_of(other);
        for (int at = 0; at < count; ++at) {
            const auto order = std::pair(ones.winners[at] == 0, ones.scores[0][at]) <=>
                               std::pair(others.winners[at] == 0, others.scores[0][at]);
            credit(first + at, std::is_eq(order) ? 0 : (std::is_gt(order) ? 1 : -1));
        }
    }

    /// A second call puts them back on the bench.
    void swap_in(std::array<std::size_t, 2> entrants) {
        for (Seat seat = 0; seat < 2; ++seat) {
            std::swap(lineup_[seat], bench_[seat][tournament_.has_openings() ? 0 : entrants[seat]]);
            if (tournament_.has_openings() && lineup_[seat])
                static_cast<FixedOpening&>(*lineup_[seat]).moves =
                    &tournament_.openings.entries[entrants[seat]].moves;
        }
    }

    const Tournament& tournament_;
    const AnyGame& game_;
    GameRun run_;
    std::vector<Record> groups_;
    std::unique_ptr<Kernel> kernel_;
    std::array<Lineup, 2> bench_;
    Lineup lineup_ = Lineup(game_.seats());
    RunResults results_;
};

/// Pairs in the order (0,1), (0,2), (1,2), (0,3)...
std::pair<std::size_t, std::size_t> pair_at(std::size_t index) {
    auto other = static_cast<std::size_t>((1 + std::sqrt(1 + 8 * static_cast<double>(index))) / 2);
    while (other * (other - 1) / 2 > index) --other;
    return {index - other * (other - 1) / 2, other};
}

}  // namespace

Setup Tournament::origin() const {
    Setup origin = setup;
    origin.players = players;
    return origin;
}

std::string Tournament::name(std::size_t entrant) const {
    return has_openings() ? openings.entries[entrant].name
                          : players[entrant].title(setup.game->kind());
}

void Crosstable::add(std::size_t entrants, std::size_t one, std::size_t other,
                     const Record& record) {
    totals.resize(entrants);
    matrix.resize(entrants <= kLargestMatrix ? entrants * entrants : 0);
    const auto credit = [&](std::size_t row, std::size_t column, const Record& result) {
        totals[row] += result;
        if (!matrix.empty()) matrix[row * entrants + column] += result;
    };
    credit(one, other, record);
    credit(other, one, {record.losses, record.draws, record.wins});
}

void Crosstable::add(std::size_t entrants, const PairGames& games) {
    const std::size_t groups = games.groups.size();
    group_games.resize(groups);
    group_leads.resize(entrants * groups);
    Record sum;
    for (std::size_t group = 0; group < groups; ++group) {
        const Record& record = games.groups[group];
        const auto lead =
            static_cast<std::int64_t>(record.wins) - static_cast<std::int64_t>(record.losses);
        sum += record;
        group_games[group] += record.games();
        group_leads[games.one * groups + group] += lead;
        group_leads[games.other * groups + group] -= lead;
    }
    add(entrants, games.one, games.other, sum);
}

void play_tournament(const Tournament& tournament, const Execution& execution,
                     const std::function<void(const PairGames&)>& on_games) {
    if (tournament.setup.game->seats() > 2)
        throw InputError(
            fmt::format("a tournament needs rules with one seat or two, and these have {}",
                        tournament.setup.game->seats()));
    if (tournament.size() < 2) throw InputError("a tournament needs at least two entrants");
    const std::size_t pairs = tournament.size() * (tournament.size() - 1) / 2;
    for_each_block(pairs, tournament.games, execution, [&](const std::stop_token& stop) {
        return [&, arena = std::make_shared<Arena>(tournament, stop)](
                   std::size_t pair, std::uint64_t first, int count) {
            const auto [one, other] = pair_at(pair);
            on_games(arena->play(one, other, first, count));
        };
    });
}

Crosstable play_tournament(const Tournament& tournament, const Execution& execution) {
    Crosstable table;
    std::mutex mutex;
    play_tournament(tournament, execution, [&](const PairGames& games) {
        const std::scoped_lock lock(mutex);
        table.add(tournament.size(), games);
    });
    table.add(tournament.size(), 0, 1, {});  // sizes it even if no game was played
    return table;
}

}  // namespace borough
