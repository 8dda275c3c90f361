#include "engine/lab/tournament.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>

#include "engine/lab/pairing.h"
#include "engine/lab/repeat_check.h"

namespace borough {
namespace {

constexpr std::size_t kFaultsKept = 3;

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

std::optional<double> Performance::mean_points() const {
    if (scorings == 0) return std::nullopt;
    return static_cast<double>(points) / static_cast<double>(scorings);
}

std::optional<double> Performance::move_seconds() const {
    if (timed_moves == 0) return std::nullopt;
    return seconds / static_cast<double>(timed_moves);
}

Performance& Performance::operator+=(const Performance& other) {
    for (Seat seat = 0; seat < kMaxSeats; ++seat) seats[seat] += other.seats[seat];
    points += other.points;
    scorings += other.scorings;
    forfeits += other.forfeits;
    seconds += other.seconds;
    timed_moves += other.timed_moves;
    return *this;
}

Crosstable empty_crosstable(const Tournament& tournament) {
    Crosstable table;
    table.add(tournament.size(), {0, 1, std::vector<Record>(seed_groups(tournament))});
    return table;
}

void Crosstable::add(std::size_t entrants, std::size_t one, std::size_t other,
                     const Record& record) {
    totals.resize(entrants);
    performances.resize(entrants);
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
    performances[games.one] += games.performances[0];
    performances[games.other] += games.performances[1];
    if (!games.fault.empty() && faults.size() < kFaultsKept) faults.push_back(games.fault);
}

void play_tournament(const Tournament& tournament, const Execution& execution,
                     const std::function<void(const PairGames&)>& on_games) {
    if (tournament.size() < 2) throw InputError("a tournament needs at least two entrants");
    const std::size_t pairs = tournament.size() * (tournament.size() - 1) / 2;
    const Shard shard = tournament.shard.value_or(Shard{});
    const std::uint64_t start = slice_start(tournament.games, shard.number - 1, shard.of);
    const std::uint64_t games = slice_start(tournament.games, shard.number, shard.of) - start;
    for_each_block(pairs, games, execution, [&](const std::stop_token& stop) {
        return [&, runner = std::make_shared<PairingRunner>(tournament, stop)](
                   std::size_t pair, std::uint64_t first, int count) {
            const auto [one, other] = pair_at(pair);
            on_games(runner->play(one, other, start + first, count));
        };
    });
}

void play_tournament(const Tournament& tournament, const Execution& execution, Crosstable& table) {
    if (tournament.size() >= 2) table = empty_crosstable(tournament);
    table.is_partial = true;
    std::mutex mutex;
    play_tournament(tournament, execution, [&](const PairGames& games) {
        const std::scoped_lock lock(mutex);
        table.add(tournament.size(), games);
    });
    table.is_partial = false;
}

Crosstable play_tournament(const Tournament& tournament, const Execution& execution) {
    Crosstable table;
    play_tournament(tournament, execution, table);
    return table;
}

void play_sprt(const Tournament& tournament, const Execution& execution, Sprt& test,
               Crosstable& table, const std::function<void()>& on_look) {
    if (tournament.size() != 2) throw InputError("a sequential test needs exactly two entrants");
    const int seats = tournament.setup.game->seats();
    const int each = std::min(seats, 2);
    Tournament whole_pairs = tournament;
    whole_pairs.games -= tournament.games % each;
    table = empty_crosstable(whole_pairs);
    table.is_partial = true;
    for (const PlayerSpec& player : tournament.players) {
        Setup own = tournament.setup;
        own.players.assign(seats, player);
        check_repeatability(own, execution.stop);
    }
    std::mutex mutex;
    std::map<std::uint64_t, PairGames> waiting;
    std::uint64_t next = 0;
    const auto take = [&](std::uint64_t seed, const PairGames& games) {
        const std::scoped_lock lock(mutex);
        waiting.emplace(seed, games);
        while (test.verdict() == Sprt::Verdict::Undecided && waiting.contains(next)) {
            const PairGames pair = std::move(waiting.extract(next).mapped());
            const Record& record = pair.groups[next++ % pair.groups.size()];
            const std::size_t looks = test.path().size();
            table.add(2, pair);
            test.add((static_cast<int>(record.wins) - static_cast<int>(record.losses)) * 2 / each);
            if (on_look && test.path().size() > looks) on_look();
        }
        return test.verdict() == Sprt::Verdict::Undecided;
    };
    try {
        for_each_chunk(0, whole_pairs.games / each, execution, [&](const std::stop_token& stop) {
            return [&, runner = std::make_shared<PairingRunner>(whole_pairs, stop)](
                       std::uint64_t seed, int count) {
                for (; count-- > 0; ++seed) {
                    if (!take(seed, runner->play(0, 1, seed * each, each))) return false;
                }
                return true;
            };
        });
    } catch (const BotError&) {
        // A game past the verdict was played only because another thread was slow.
        if (test.verdict() == Sprt::Verdict::Undecided) throw;
    }
    test.look();
    table.is_partial = false;
}

}  // namespace borough
