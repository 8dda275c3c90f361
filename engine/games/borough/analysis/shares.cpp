#include "engine/games/borough/analysis/shares.h"

#include <algorithm>
#include <cmath>

namespace borough::battle {
namespace {

/// The mean and the variance of one column less another.
std::pair<double, double> moments(const Shares& shares, const Shares* less = nullptr) {
    double sum = 0;
    double squares = 0;
    for (std::size_t game = 0; game < shares.size(); ++game) {
        const double share = shares[game] - (less != nullptr ? (*less)[game] : 0);
        sum += share;
        squares += share * share;
    }
    const auto games = static_cast<double>(shares.size());
    return {sum / games, std::max(0.0, squares / games - sum * sum / (games * games))};
}

}  // namespace

double margin_of_error(double variance, double count) {
    // The last term allows for outcomes so rare that the sample has none.
    constexpr double kNinetyFive = 1.96;
    return kNinetyFive * std::sqrt(variance / count + 2 / (count * count));
}

double sampling_seconds(const AnalysisOptions& options) {
    return std::max(options.budget.seconds, 1.0);
}

std::size_t stratified(std::span<const double> up_to, int index, int games, double fraction) {
    const auto drawn = std::ranges::lower_bound(up_to, (index + fraction) / games);
    return std::min<std::size_t>(drawn - up_to.begin(), up_to.size() - 1);
}

MoveValue value_of(Move move, const Shares& shares, double worth) {
    const auto [mean, variance] = moments(shares);
    return {move, mean, margin_of_error(variance, worth)};
}

std::vector<MoveValue> value_moves(const MoveList& moves, std::span<const Shares> shares,
                                   double worth) {
    std::vector<MoveValue> values;
    for (int at = 0; at < moves.size(); ++at)
        values.push_back(value_of(moves[at], shares[at], worth));
    const auto best = std::ranges::max_element(values, {}, &MoveValue::chance) - values.begin();
    for (int at = 0; at < moves.size(); ++at)
        values[at].margin_to_best =
            margin_of_error(moments(shares[at], &shares[best]).second, worth);
    return values;
}

}  // namespace borough::battle
