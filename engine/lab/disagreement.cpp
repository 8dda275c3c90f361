#include "engine/lab/disagreement.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <mutex>

#include "engine/core/text.h"
#include "engine/lab/repeat_check.h"
#include "engine/lab/statistics.h"
#include "engine/match/advance.h"
#include "engine/match/result.h"

namespace borough {
namespace {

constexpr std::size_t kMostPlayedOut = 10;
constexpr std::size_t kMostDisagreements = 10'000'000;

SeatResult seat_result(const Match& match, Seat seat) {
    const Outcome outcome = outcome_at(match, match.cursor());
    const int seats = match.game().seats();
    int best_other = seats == 1 ? 0 : std::numeric_limits<int>::min();
    for (Seat other = 0; other < seats; ++other) {
        if (other != seat) best_other = std::max(best_other, outcome.scores[other]);
    }
    const bool is_drawn = outcome.winner < 0 && seats > 1;
    return {is_drawn ? 0 : (outcome.winner == seat ? 1 : -1), outcome.scores[seat] - best_other};
}

/// One thread's players.
class SecondOpinions {
public:
    SecondOpinions(const Setup& setup, Seat seat, const PlayerSpec& other, std::stop_token stop)
        : setup_(setup),
          seat_(seat),
          lineup_(make_bots(setup)),
          other_(make_player(*setup.game, other, seat, setup.bot_timeout)),
          stop_(std::move(stop)) {}

    Disagreements in_game(std::uint64_t index) {
        setup_.index = index;
        Match match(setup_);
        try {
            return compare(match);
        } catch (const BotError& error) {
            throw_failure_in_batch(error, {.seed = setup_.seed}, index,
                                   match.path(match.cursor()).size() - 1);
        }
    }

private:
    Disagreements compare(Match& match) {
        advance(match, lineup_, {}, nullptr, stop_);
        const SeatResult as_played = seat_result(match, seat_);
        Disagreements found;
        // A match with one line numbers its nodes by their steps.
        for (NodeId at = kRoot, end = match.cursor(); at < end; ++at) {
            if (match.actor(at) != seat_) continue;
            ++found.decisions;
            match.go_to(at);
            const Move played = match.node(at + 1).step.move;
            const Move instead = ask(match, at, *other_, "", stop_).move;
            if (instead != played)
                found.list.push_back({setup_.index, at + 1, match.game().turn(match.state()),
                                      played, instead, as_played, std::nullopt});
        }
        const std::size_t stride = (found.list.size() + kMostPlayedOut - 1) / kMostPlayedOut;
        for (std::size_t at = 0; at < found.list.size(); ++at) {
            if ((at + setup_.index) % stride != 0) continue;
            Disagreement& changed = found.list[at];
            match.go_to(changed.step - 1);
            match.play({.actor = seat_, .move = changed.after});
            advance(match, lineup_, {}, nullptr, stop_);
            changed.as_changed = seat_result(match, seat_);
        }
        return found;
    }

    Setup setup_;
    Seat seat_;
    Lineup lineup_;
    std::unique_ptr<Player> other_;
    std::stop_token stop_;
};

}  // namespace

std::string SeatResult::words(const AnyGame& game) const {
    const char* verb = result == 0 ? "drew" : (result > 0 ? "won" : "lost");
    if (game.seats() == 1) return fmt::format("{} with {}", verb, lead);
    if (result == 0) return verb;
    return lead == 0 ? verb + std::string(" a tie") : fmt::format("{} by {}", verb, std::abs(lead));
}

double Disagreement::gain() const {
    if (!as_changed) return 0;
    const double points = static_cast<double>(as_changed->lead) - as_played.lead;
    return as_changed->result - as_played.result + points / (1 + std::abs(points)) / 2;
}

std::vector<Disagreement> Disagreements::weightiest(std::size_t count) const {
    std::vector<Disagreement> found = list;
    std::ranges::stable_sort(found, std::greater{},
                             [](const Disagreement& each) { return std::abs(each.gain()); });
    found.resize(std::min(count, found.size()));
    return found;
}

std::string Disagreements::words(const std::string& before, const std::string& after) const {
    if (list.empty()) return fmt::format("They agree on all {}.", counted(decisions, "decision"));
    std::uint64_t tried = 0;
    std::uint64_t better = 0;
    std::uint64_t worse = 0;
    std::uint64_t decisive = 0;
    // The changes in one game share its luck, so they are weighed together.
    std::map<std::uint64_t, double> net;
    for (const Disagreement& each : list) {
        if (!each.as_changed) continue;
        const int change = (each.gain() > 0 ? 1 : 0) - (each.gain() < 0 ? 1 : 0);
        decisive += each.as_changed->result != each.as_played.result ? 1 : 0;
        ++tried;
        better += change > 0 ? 1 : 0;
        worse += change < 0 ? 1 : 0;
        net[each.index] += change;
    }
    double squares = 0;
    for (const auto& [index, change] : net) squares += change * change;
    const double lead = static_cast<double>(better) - static_cast<double>(worse);
    const std::string verdict =
        std::abs(lead) <= kZ95 * std::sqrt(squares) + 1
            ? "That could be chance: a sequential test can tell."
            : fmt::format("That favours {}, beyond chance.", lead > 0 ? after : before);
    return fmt::format(
        "They differ in {} of {} ({}). Of {} played out, {} did better in {} and {} in {}, and {} "
        "changed who won. {}",
        with_commas(list.size()), counted(decisions, "decision"),
        percent(rate(list.size(), decisions), 1), with_commas(tried), before, with_commas(worse),
        after, with_commas(better), with_commas(decisive), verdict);
}

Disagreements find_disagreements(const Batch& batch, Seat seat, const PlayerSpec& other,
                                 const Execution& execution) {
    if (other.is_human()) throw InputError("the decisions must be put to a bot, not a human");
    Setup swapped = batch.setup;
    swapped.players[seat] = other;
    check_repeatability(batch.setup, execution.stop);
    check_repeatability(swapped, execution.stop);
    Disagreements all;
    std::mutex mutex;
    for_each_chunk(batch.setup.index, batch.games, execution, [&](const std::stop_token& stop) {
        return [&, opinions = std::make_shared<SecondOpinions>(batch.setup, seat, other, stop)](
                   std::uint64_t first, int count) {
            for (; count-- > 0; ++first) {
                const Disagreements found = opinions->in_game(first);
                const std::scoped_lock lock(mutex);
                all.decisions += found.decisions;
                all.list.insert(all.list.end(), found.list.begin(), found.list.end());
                if (all.list.size() > kMostDisagreements)
                    throw InputError(fmt::format("they differ in over {}: ask for fewer games",
                                                 counted(kMostDisagreements, "decision")));
            }
            return true;
        };
    });
    std::ranges::sort(all.list, {},
                      [](const Disagreement& each) { return std::pair(each.index, each.step); });
    return all;
}

}  // namespace borough
