#include "engine/lab/tournament.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <compare>
#include <map>
#include <mutex>
#include <nlohmann/json.hpp>
#include <numbers>

#include "engine/core/text.h"
#include "engine/lab/report.h"
#include "engine/lab/statistics.h"

namespace borough {
namespace {

/// Plays given moves at the start of the set-up, and leaves the rest to a bot.
class Opener final : public Player {
public:
    Opener(const AnyGame& game, std::unique_ptr<Player> bot) : game_(game), bot_(std::move(bot)) {}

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
        : tournament_(tournament), game_(*tournament.setup.game), stop_(std::move(stop)) {
        for (Seat seat = 0; seat < game_.seats(); ++seat) {
            for (const PlayerSpec& spec : tournament.players) {
                if (spec.is_human()) throw InputError("a tournament needs bots, not a human");
                auto bot = make_player(game_, spec, seat, tournament.setup.bot_timeout);
                bench_[seat].push_back(has_openings()
                                           ? std::make_unique<Opener>(game_, std::move(bot))
                                           : std::move(bot));
            }
        }
    }

    /// Games `first` on of a pair, as `one`'s record.
    Record play(std::size_t one, std::size_t other, std::uint64_t first, int count) {
        if (game_.seats() == 1) return play_alone(one, other, first, count);
        Record record;
        for (Seat seat = 0; seat < 2; ++seat) {
            const std::uint64_t from = (first + 1 - seat) / 2;
            const auto games = static_cast<int>((first + count + 1 - seat) / 2 - from);
            if (games == 0) continue;
            const std::array entrants = seat == 0 ? std::array{one, other} : std::array{other, one};
            swap_in(entrants);
            game_.play(
                {tournament_.setup.seed, from, games, tournament_.setup.turns, nullptr, stop_},
                lineup_, results_);
            swap_in(entrants);
            for (const Seat winner : results_.winners)
                ++(winner < 0 ? record.draws : (winner == seat ? record.wins : record.losses));
        }
        return record;
    }

private:
    bool has_openings() const { return !tournament_.openings.entries.empty(); }

    Record play_alone(std::size_t one, std::size_t other, std::uint64_t first, int count) {
        const auto results_of = [&](std::size_t entrant) {
            std::swap(lineup_[0], bench_[0][entrant]);
            game_.play(
                {.seed = tournament_.setup.seed, .first = first, .count = count, .stop = stop_},
                lineup_, results_);
            std::swap(lineup_[0], bench_[0][entrant]);
            return results_;
        };
        const RunResults ones = results_of(one);
        const RunResults others = results_of(other);
        Record record;
        for (int at = 0; at < count; ++at) {
            const auto order = std::pair(ones.winners[at] == 0, ones.scores[0][at]) <=>
                               std::pair(others.winners[at] == 0, others.scores[0][at]);
            ++(std::is_eq(order) ? record.draws
                                 : (std::is_gt(order) ? record.wins : record.losses));
        }
        return record;
    }

    /// A second call puts them back on the bench.
    void swap_in(std::array<std::size_t, 2> entrants) {
        for (Seat seat = 0; seat < 2; ++seat) {
            std::swap(lineup_[seat], bench_[seat][has_openings() ? 0 : entrants[seat]]);
            if (has_openings() && lineup_[seat])
                static_cast<Opener&>(*lineup_[seat]).moves =
                    &tournament_.openings.entries[entrants[seat]].moves;
        }
    }

    const Tournament& tournament_;
    const AnyGame& game_;
    std::stop_token stop_;
    std::array<Lineup, 2> bench_;
    Lineup lineup_ = Lineup(2);
    RunResults results_;
};

/// Pairs in the order (0,1), (0,2), (1,2), (0,3)...
std::pair<std::size_t, std::size_t> pair_at(std::size_t index) {
    auto other = static_cast<std::size_t>((1 + std::sqrt(1 + 8 * static_cast<double>(index))) / 2);
    while (other * (other - 1) / 2 > index) --other;
    return {index - other * (other - 1) / 2, other};
}

/// In all pairs, equal scores have equal ratings, so each distinct score is solved once. One added
/// draw against the mean keeps a perfect score's rating finite.
void rate_field(std::vector<Placing>& placings) {
    struct Level {
        double entrants = 0;
        double strength = 0;
        double information = 0;
    };
    const auto field = static_cast<double>(placings.size());
    double games = 0;
    const auto share = [](const Placing& placing) {
        return (placing.record.score() + 0.5) / static_cast<double>(placing.record.games() + 1);
    };
    std::map<double, Level> by_share;
    for (const Placing& placing : placings) {
        ++by_share[share(placing)].entrants;
        games += static_cast<double>(placing.record.games()) / field;
    }
    std::vector<std::pair<double, Level>> levels(by_share.begin(), by_share.end());
    const double per_pair = games / std::max(field - 1, 1.0);
    std::vector<double> odds(levels.size(), 1);
    for (int round = 0, settled = 0; round < 500 && settled == 0; ++round) {
        settled = 1;
        for (std::size_t at = 0; at < levels.size(); ++at) {
            Level& level = levels[at].second;
            double expected = odds[at] / (odds[at] + 1);
            level.information = expected * (1 - expected);
            for (std::size_t other = 0; other < levels.size(); ++other) {
                const double meetings =
                    per_pair * (levels[other].second.entrants - (other == at ? 1 : 0));
                const double chance = odds[at] / (odds[at] + odds[other]);
                expected += meetings * chance;
                level.information += meetings * chance * (1 - chance);
            }
            const double step = std::clamp(
                (levels[at].first * (games + 1) - expected) / level.information, -1.0, 1.0);
            odds[at] = std::exp(level.strength += step);
            if (std::abs(step) > 2e-4) settled = 0;
        }
    }
    constexpr double kEloPerUnit = 400 / std::numbers::ln10;
    double mean = 0;
    for (const auto& [key, level] : levels) {
        mean += level.strength * level.entrants / field;
        by_share[key] = level;
    }
    for (Placing& placing : placings) {
        const Level& level = by_share[share(placing)];
        placing.elo = kEloPerUnit * (level.strength - mean);
        placing.elo_error = kEloPerUnit * kZ95 * (field - 1) / field / std::sqrt(level.information);
    }
}

}  // namespace

Setup Tournament::origin() const {
    Setup origin = setup;
    origin.players = players;
    return origin;
}

std::string Tournament::name(std::size_t entrant) const {
    return openings.entries.empty() ? players[entrant].title(setup.game->kind())
                                    : openings.entries[entrant].name;
}

void Crosstable::add(std::size_t entrants, std::size_t one, std::size_t other,
                     const Record& record) {
    totals.resize(entrants);
    matrix.resize(entrants <= kLargestMatrix ? entrants * entrants : 0);
    const auto credit = [&](std::size_t row, std::size_t column, const Record& result) {
        for (Record* sum :
             {&totals[row], matrix.empty() ? nullptr : &matrix[row * entrants + column]}) {
            if (sum != nullptr)
                *sum = {sum->wins + result.wins, sum->draws + result.draws,
                        sum->losses + result.losses};
        }
    };
    credit(one, other, record);
    credit(other, one, {record.losses, record.draws, record.wins});
}

void play_tournament(const Tournament& tournament, const Execution& execution,
                     const std::function<void(std::size_t, std::size_t, const Record&)>& on_games) {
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
            on_games(one, other, arena->play(one, other, first, count));
        };
    });
}

Crosstable play_tournament(const Tournament& tournament, const Execution& execution) {
    Crosstable table;
    std::mutex mutex;
    play_tournament(tournament, execution,
                    [&](std::size_t one, std::size_t other, const Record& record) {
                        const std::scoped_lock lock(mutex);
                        table.add(tournament.size(), one, other, record);
                    });
    table.add(tournament.size(), 0, 1, {});
    return table;
}

std::vector<Placing> standings(const Crosstable& table) {
    std::vector<Placing> placings;
    for (std::size_t entrant = 0; entrant < table.totals.size(); ++entrant)
        placings.push_back({entrant, table.totals[entrant]});
    rate_field(placings);
    std::ranges::stable_sort(placings, std::greater{}, [](const Placing& placing) {
        return placing.record.score() /
               static_cast<double>(std::max<std::uint64_t>(placing.record.games(), 1));
    });
    return placings;
}

Table standings_table(const Tournament& tournament, const std::vector<Placing>& placings) {
    const bool has_openings = !tournament.openings.entries.empty();
    Table table{{"Rank", "Name", "Wins", "Draws", "Losses", "Elo", "± 95%"}};
    if (has_openings) table.headings.emplace_back("Opening");
    for (const Placing& placing : placings) {
        table.rows.push_back({Cell::count(table.rows.size() + 1), tournament.name(placing.entrant),
                              Cell::count(placing.record.wins), Cell::count(placing.record.draws),
                              Cell::count(placing.record.losses), Cell::number(placing.elo, 0),
                              Cell::number(placing.elo_error, 0)});
        if (has_openings)
            table.rows.back().emplace_back(
                value_text(tournament.openings.entries[placing.entrant].numbers));
    }
    return table;
}

Table matrix_table(const Tournament& tournament, const Crosstable& table,
                   const std::vector<Placing>& placings) {
    if (table.matrix.empty()) return {};
    Table matrix{{"Score against"}};
    for (const Placing& row : placings) {
        matrix.headings.push_back(tournament.name(row.entrant));
        matrix.rows.push_back({tournament.name(row.entrant)});
        for (const Placing& column : placings) {
            const Record& record = table.matrix[row.entrant * placings.size() + column.entrant];
            matrix.rows.back().push_back(
                record.games() == 0
                    ? Cell("")
                    : Cell::share(record.score() / static_cast<double>(record.games())));
        }
    }
    return matrix;
}

Json tournament_json(const Tournament& tournament, const Crosstable& table) {
    Json json = origin_json(tournament.origin());
    json.update({{"games", tournament.games},
                 {"skipped", tournament.openings.skipped},
                 {"standings", Json::array()}});
    const std::vector<Placing> placings = standings(table);
    for (const Placing& placing : placings) {
        const bool is_bot = tournament.openings.entries.empty();
        Json row{{"name", is_bot ? tournament.players[placing.entrant].text()
                                 : tournament.name(placing.entrant)},
                 {"wins", placing.record.wins},
                 {"draws", placing.record.draws},
                 {"losses", placing.record.losses},
                 {"elo", placing.elo},
                 {"elo_error", placing.elo_error}};
        if (!is_bot) {
            const Opening& opening = tournament.openings.entries[placing.entrant];
            row.update({{"opening", opening.numbers}, {"line", opening.line}});
        }
        for (std::size_t at = 0; !table.matrix.empty() && at < placings.size(); ++at) {
            const Record& record =
                table.matrix[placing.entrant * placings.size() + placings[at].entrant];
            row["against"].push_back({record.wins, record.draws, record.losses});
        }
        json["standings"].push_back(std::move(row));
    }
    return json;
}

}  // namespace borough
