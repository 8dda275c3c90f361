#include "engine/games/borough/analysis/player_model.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/games/borough/bots/master.h"
#include "engine/match/setup.h"

namespace borough::battle {
namespace {

constexpr int kAskings = 24;

}  // namespace

PlayerModel PlayerModel::of(const AnyGame& game, const BotChoice& player, Seat seat,
                            double slowest_move) {
    const auto stand_in = [&](std::string whom) {
        const BotChoice bot{kStandIn, {}};
        return PlayerModel{bot, std::move(whom), traits_of(game, bot, seat).seconds};
    };
    if (player.name.empty()) return stand_in("");
    if (player.name == PlayerSpec::kHuman) return stand_in("a person");
    if (player.name == PlayerSpec::kExternal) return stand_in("an external bot");
    const auto kind = std::ranges::find(game.kind().bots, player.name, &BotKind::name);
    if (kind == game.kind().bots.end()) return stand_in("an unknown player");
    const BotTraits traits = traits_of(game, player, seat);
    if (!traits.missing.empty()) return stand_in(traits.missing);
    if (traits.seconds > 0 && (!traits.thinks || traits.seconds <= slowest_move))
        return {player, "", traits.seconds, traits.thinks, kind->cheats};
    return stand_in(traits.thinks ? player.name + ", which is too slow to play out" : player.name);
}

std::string PlayerModel::words() const {
    return stands_in_for.empty() ? bot.name
                                 : fmt::format("{} (standing in for {})", bot.name, stands_in_for);
}

std::unique_ptr<Player> PlayerModel::make(const AnyGame& game, Seat seat) const {
    return std::ranges::find(game.kind().bots, bot.name, &BotKind::name)
        ->make(game, seat, bot.options);
}

void find_odds(const BoroughBattle& game, Player& player, const State& state, const MoveList& moves,
               Decision& decision, std::vector<double>& odds) {
    odds.assign(moves.size(), 0);
    if (const auto* master = dynamic_cast<const Seated<BoroughBattle, MasterBot>*>(&player)) {
        const View view = game.view(state, state.actor);
        std::ranges::transform(master->bot().weigh(game, view, decision.stop), odds.begin(),
                               &Choice::chance);
        return;
    }
    for (int asking = 0; asking < kAskings; ++asking) {
        Decision own{.rng = Rng(decision.rng.next())};
        const Move move = player.decide(StateRef(&state), own);
        odds[std::ranges::find(moves, move) - moves.begin()] += 1.0 / kAskings;
    }
}

}  // namespace borough::battle
