#include "engine/lab/pairing.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <compare>

#include "engine/lab/batch.h"

namespace borough {
namespace {

constexpr std::uint64_t kMostSeedGroups = 64;
/// Reading the clock would slow a bot that is quicker than this, so it is timed once in so many
/// moves. That number is prime, so that it falls on every part of a game.
constexpr double kQuickMoveSeconds = 5e-6;
constexpr int kTimingStride = 61;

std::uint64_t pairing_tag(const Tournament& tournament, const std::vector<std::size_t>& entrants) {
    Setup setup;
    std::uint64_t places = 0;
    for (const std::size_t entrant : entrants) {
        const PlayerSpec& player = tournament.players[tournament.has_openings() ? 0 : entrant];
        setup.players.push_back(player);
        // Entrants that are one bot can be told apart only by their places.
        if (tournament.has_openings() || std::ranges::count(tournament.players, player) > 1)
            places = mix64(places + entrant + 1);
    }
    return setup.tag() + places;
}

}  // namespace

/// An entrant in a seat: it plays any fixed opening, leaves the rest to its bot, and times that.
class PairingRunner::Contestant final : public Player {
public:
    Contestant(PairingRunner& runner, Seat seat, std::unique_ptr<Player> bot)
        : runner_(runner), seat_(seat), bot_(std::move(bot)) {}

    Move decide(StateRef state, Decision& decision) override {
        runner_.asked_ = seat_;
        if (opening != nullptr) {
            const Slot slot = runner_.game_.slot(state);
            if (slot.phase == 0 && slot.number < std::ssize(*opening))
                return (*opening)[slot.number];
        }
        if (untimed_-- > 0) return bot_->decide(state, decision);
        // If it fails, its next move includes a start-up, as its first does.
        untimed_ = 1;
        const auto began = std::chrono::steady_clock::now();
        const Move move = bot_->decide(state, decision);
        const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
        performance->seconds += stride_ * took.count();
        performance->timed_moves += stride_;
        seconds_ += took.count();
        ++timings_;
        stride_ =
            timings_ > kTimingStride && seconds_ < kQuickMoveSeconds * timings_ ? kTimingStride : 1;
        untimed_ = stride_ - 1;
        return move;
    }

    void finish(const GameOver& end) override {
        if (seat_ == 0) ++runner_.finished_;
        bot_->finish(end);
    }

    const std::vector<Move>* opening = nullptr;
    Performance* performance = nullptr;

private:
    PairingRunner& runner_;
    Seat seat_;
    std::unique_ptr<Player> bot_;
    int untimed_ = 1;
    int stride_ = 1;
    double timings_ = 0;
    double seconds_ = 0;
};

std::size_t seed_groups(const Tournament& tournament) {
    return std::min(kMostSeedGroups, tournament.setup.game->seats() == 1
                                         ? tournament.games
                                         : (tournament.games + 1) / 2);
}

PairingRunner::PairingRunner(const Tournament& tournament, std::stop_token stop)
    : tournament_(tournament),
      game_(*tournament.setup.game),
      run_{.seed = tournament.setup.seed, .turns = tournament.setup.turns, .stop = std::move(stop)},
      bench_(game_.seats()),
      games_{.groups = std::vector<Record>(seed_groups(tournament))} {
    for (Seat seat = 0; seat < game_.seats(); ++seat) {
        for (const PlayerSpec& spec : tournament.players) {
            if (spec.is_human()) throw InputError("a tournament needs bots, not a human");
            bench_[seat].push_back(std::make_unique<Contestant>(
                *this, seat, make_player(game_, spec, seat, tournament.setup.bot_timeout)));
        }
    }
    const auto make_kernel = game_.kind().balance.make_kernel;
    if (!tournament.has_openings() || !tournament.use_kernel || make_kernel == nullptr) return;
    const BotChoice bot{tournament.players[0].name, tournament.players[0].options};
    kernel_ = make_kernel(game_, std::array{bot, bot}, {});
}

const PairGames& PairingRunner::play(std::size_t one, std::size_t other, std::uint64_t first,
                                     int count) {
    games_.one = one;
    games_.other = other;
    std::ranges::fill(games_.groups, Record{});
    games_.performances = {};
    games_.fault.clear();
    if (game_.seats() == 1) {
        play_alone(first, count);
    } else {
        play_both_ways(first, count);
    }
    return games_;
}

void PairingRunner::credit(std::uint64_t seed, int lead) {
    // With fewer groups than the most, each seed has its own.
    Record& record = games_.groups[seed % kMostSeedGroups];
    ++(lead == 0 ? record.draws : (lead > 0 ? record.wins : record.losses));
}

void PairingRunner::play_both_ways(std::uint64_t first, int count) {
    const bool has_odd = tournament_.games % 2 == 1 && first + count == tournament_.games;
    int odd_lead = 0;
    for (int side = 0; side < 2; ++side) {
        const std::uint64_t from = (first + 1 - side) / 2;
        const std::uint64_t end = (first + count + 1 - (has_odd ? 0 : side)) / 2;
        if (end == from) continue;
        play_seeds(side, from, static_cast<int>(end - from));
        for (std::uint64_t seed = from; seed < end; ++seed) {
            const int lead = merits_[seed - from].first * (side == 0 ? 1 : -1);
            if (has_odd && seed + 1 == end) {
                odd_lead += lead;
            } else {
                credit(seed, lead);
            }
        }
    }
    if (has_odd) credit(tournament_.games / 2, odd_lead);
}

void PairingRunner::play_alone(std::uint64_t first, int count) {
    play_seeds(0, first, count);
    const std::vector<Merit> ones = merits_;
    play_seeds(1, first, count);
    for (int at = 0; at < count; ++at) {
        const auto order = ones[at] <=> merits_[at];
        credit(first + at, std::is_eq(order) ? 0 : (std::is_gt(order) ? 1 : -1));
    }
}

void PairingRunner::play_seeds(int side, std::uint64_t first, int count) {
    merits_.clear();
    run_.first = first;
    run_.count = count;
    const auto fixed = [&](Seat seat) {
        return kernel_->fix_opening(seat,
                                    tournament_.openings.entries[entrant_at(side, seat)].numbers);
    };
    if (!kernel_ || !fixed(0) || !fixed(1)) {
        play_by_bots(side);
        return;
    }
    kernel_->play(run_, results_);
    for (int at = 0; at < count; ++at) book(side, outcome_in(results_, at, game_.seats()));
}

void PairingRunner::play_by_bots(int side) {
    Lineup lineup(game_.seats());
    std::vector<std::size_t> entrants;
    const auto swap_with_bench = [&] {
        for (Seat seat = 0; seat < game_.seats(); ++seat)
            std::swap(lineup[seat],
                      bench_[seat][tournament_.has_openings() ? 0 : entrant_at(side, seat)]);
    };
    swap_with_bench();
    for (Seat seat = 0; seat < game_.seats(); ++seat) {
        auto& contestant = static_cast<Contestant&>(*lineup[seat]);
        entrants.push_back(entrant_at(side, seat));
        contestant.performance = &games_.performances[(side + seat) % 2];
        if (tournament_.has_openings())
            contestant.opening = &tournament_.openings.entries[entrants.back()].moves;
    }
    if (std::ranges::any_of(tournament_.players, &PlayerSpec::is_external))
        run_.tag = pairing_tag(tournament_, entrants);
    while (run_.count > 0) {
        std::string fault;
        finished_ = 0;
        try {
            game_.play(run_, lineup, results_);
        } catch (const BotError& error) {
            fault = fmt::format("{} against {}, {}", tournament_.name(entrant_at(side, 0)),
                                tournament_.name(entrant_at(side, 1)), error.what());
            if (!tournament_.forfeits) throw BotError(fault);
        }
        for (int at = 0; at < finished_; ++at) book(side, outcome_in(results_, at, game_.seats()));
        if (fault.empty()) break;
        book(side, {}, asked_);
        if (games_.fault.empty()) games_.fault = std::move(fault);
        run_.first += finished_ + 1;
        run_.count -= finished_ + 1;
    }
    swap_with_bench();
}

void PairingRunner::book(int side, const Outcome& outcome, Seat forfeiter) {
    const bool is_alone = game_.seats() == 1;
    for (Seat seat = 0; seat < game_.seats(); ++seat) {
        Performance& performance = games_.performances[(side + seat) % 2];
        Record& record = performance.seats[seat];
        if (forfeiter != kNobody) {
            performance.forfeits += seat == forfeiter ? 1 : 0;
            ++(seat % 2 == forfeiter % 2 ? record.losses : record.wins);
            continue;
        }
        ++(outcome.winner == seat
               ? record.wins
               : (outcome.winner < 0 && !is_alone ? record.draws : record.losses));
        performance.points += outcome.scores[seat];
        ++performance.scorings;
    }
    if (forfeiter != kNobody) {
        merits_.emplace_back(forfeiter % 2 == 0 ? -1 : 1, 0);
    } else {
        merits_.emplace_back(outcome.winner < 0 ? 0 : (outcome.winner % 2 == 0 ? 1 : -1),
                             outcome.scores[0]);
    }
}

}  // namespace borough
