#include "engine/lab/randomness.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace borough {
namespace {

constexpr int kGeneratorBins = 20;

struct Counts {
    struct Cell {
        std::uint64_t observed = 0;
        double expected = 0;
    };
    std::map<Move, Cell> cells;
    SerialCorrelation within_games;
    SerialCorrelation across_games;
};

class Collector final : public Observer {
public:
    explicit Collector(const Setup& setup) : setup_(setup), game_(*setup.game) {}

    std::vector<RandomnessStudy> studies() const {
        std::vector<RandomnessStudy> list{study("The generator", kNobody, generator_, [](Move bin) {
            return fmt::format("{:.2f}", static_cast<double>(bin) / kGeneratorBins);
        })};
        for (const auto& [key, counts] : counts_) {
            const auto [actor, phase] = key;
            const std::string who =
                actor == kChance
                    ? "Chance"
                    : fmt::format("{} ({})", game_.seat_name(actor), setup_.players[actor].name);
            list.push_back(study(who + ": " + game_.phase_name(phase), actor, counts,
                                 [&](Move move) { return game_.words(move).brief; }));
        }
        return list;
    }

private:
    template <class Label>
    RandomnessStudy study(std::string title, Seat actor, const Counts& counts, Label label) const {
        RandomnessStudy result{std::move(title),
                               actor,
                               games_,
                               {},
                               {},
                               counts.within_games,
                               counts.within_games.pairs(1) == 0};
        if (result.once_a_game) result.correlation = counts.across_games;
        std::vector<FitCell> cells;
        for (const auto& [move, cell] : counts.cells) {
            result.bins.push_back({label(move), cell.observed, cell.expected});
            cells.push_back({static_cast<double>(cell.observed), cell.expected});
        }
        result.fit = goodness_of_fit(cells);
        return result;
    }

    void note_choices(StateRef state) {
        choices_.clear();
        game_.odds(state).for_each(
            [&](Move roll, double chance) { choices_.emplace_back(roll, chance); });
        const std::vector<Move> moves = game_.legal_moves(state);
        for (const Move move : moves)
            choices_.emplace_back(move, 1.0 / static_cast<double>(moves.size()));
    }

    void begin_game(std::uint64_t index, StateRef state) override {
        luck_ = Luck(++games_, index);  // the seeds count up from 1
        for (auto& [key, counts] : counts_) counts.within_games.end_run();
        note_choices(state);
    }

    bool after_move(PlayedMove played, Slot slot, StateRef state) override {
        const double random = luck_.stream(played.actor, slot).fraction();
        ++generator_.cells[static_cast<Move>(random * kGeneratorBins)].observed;
        for (Move bin = 0; bin < kGeneratorBins; ++bin)
            generator_.cells[bin].expected += 1.0 / kGeneratorBins;
        generator_.within_games.add(random);

        Counts& counts = counts_[{played.actor, slot.phase}];
        ++counts.cells[played.move].observed;
        // Its place among the choices, from 0 to 1, which a fair draw makes independent of the
        // last.
        double below = 0;
        for (const auto& [move, chance] : choices_) {
            counts.cells[move].expected += chance;
            if (move <= played.move) below += move < played.move ? chance : chance / 2;
        }
        counts.within_games.add(below);
        counts.across_games.add(below);
        note_choices(state);
        return true;
    }

    const Setup& setup_;
    const AnyGame& game_;
    Luck luck_{0, 0};
    std::uint64_t games_ = 0;
    std::vector<std::pair<Move, double>> choices_;
    Counts generator_;
    std::map<std::pair<Seat, int>, Counts> counts_;
};

}  // namespace

void SerialCorrelation::add(double value) {
    for (int lag = 0; lag < recent_; ++lag) {
        Sums& sums = sums_[lag];
        const double earlier = last_[lag];
        ++sums.pairs;
        sums.earlier += earlier;
        sums.later += value;
        sums.earlier_squared += earlier * earlier;
        sums.later_squared += value * value;
        sums.product += earlier * value;
    }
    std::copy_backward(last_.begin(), last_.end() - 1, last_.end());
    last_[0] = value;
    recent_ = std::min(recent_ + 1, kLags);
}

double SerialCorrelation::at(int lag) const {
    const Sums& sums = sums_[lag - 1];
    const auto pairs = static_cast<double>(sums.pairs);
    const double earlier = pairs * sums.earlier_squared - sums.earlier * sums.earlier;
    const double later = pairs * sums.later_squared - sums.later * sums.later;
    // A constant has no correlation, though rounding may leave it a trace of spread.
    const double trace = 1e-9 * pairs * pairs;
    if (earlier <= trace || later <= trace) return 0;
    return (pairs * sums.product - sums.earlier * sums.later) / std::sqrt(earlier * later);
}

std::vector<RandomnessStudy> study_randomness(
    const Setup& setup, std::uint64_t seeds, const std::stop_token& stop,
    const std::function<void(std::vector<RandomnessStudy>)>& on_progress) {
    Collector collector(setup);
    const Lineup lineup = make_bots(setup);
    RunResults results;
    for_each_chunk(1, seeds, {1, stop}, [&](const std::stop_token& halt) {
        return [&, halt](std::uint64_t first, int count) {
            for (std::uint64_t seed = first; seed < first + count; ++seed) {
                setup.game->play({seed, 0, 1, setup.turns, &collector, halt}, lineup, results);
            }
            if (on_progress) on_progress(collector.studies());
            return true;
        };
    });
    return collector.studies();
}

}  // namespace borough
