#include "engine/games/borough/analysis/player_model.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "engine/core/game_adapter.h"
#include "engine/core/text.h"
#include "engine/games/borough/bots/expert.h"
#include "engine/games/borough/bots/master.h"

namespace borough::battle {
namespace {

// For one of expert's decisions: a pair of boroughs, and a turn that it looks ahead.
constexpr double kExpertPairSeconds = 5e-6;
constexpr double kExpertTurnSeconds = 1.2e-6;
// For one borough in one decision.
constexpr double kMasterSeconds = 3.5e-7;
constexpr double kScriptSeconds = 2e-8;
constexpr int kAskings = 24;

bool is_among(const std::string& name, const Names& names) {
    return std::ranges::count(names, name) > 0;
}

}  // namespace

double expert_seconds(const Rules& rules) {
    return kExpertPairSeconds * rules.count * rules.count + kExpertTurnSeconds * rules.turns_max;
}

PlayerModel PlayerModel::of(const AnyGame& game, const BotChoice& player, double slowest_move) {
    const Rules& rules = typed_game<BoroughBattle>(game).rules();
    const double boroughs = rules.count * (rules.marches > 0 ? 2 : 1);
    const auto stand_in = [&](std::string whom) {
        return PlayerModel{{kStandIn, {}}, std::move(whom), kMasterSeconds * boroughs};
    };
    const std::string& name = player.name;
    if (name.empty()) return stand_in("");
    if (is_among(name, {"classic", "random", "even", "pattern", "mirror", "greedy"}))
        return {player, "", kScriptSeconds * boroughs};
    if (name == kStandIn) {
        const std::string file = MasterBot::options().read(player.options).file;
        std::error_code unreadable;
        return file.empty() || std::filesystem::exists(file, unreadable)
                   ? PlayerModel{player, "", kMasterSeconds * boroughs}
                   : stand_in("a policy whose file is gone");
    }
    if (name == "expert" || name == "oracle") {
        const double seconds = expert_seconds(rules) *
                               ExpertBot::options().read(player.options).samples /
                               ExpertBot::Options{}.samples;
        if (seconds <= slowest_move) return {player, "", seconds, true, name == "oracle"};
    }
    if (name == "human") return stand_in("a person");
    if (name == "exec") return stand_in("an external bot");
    const bool is_known = is_among(name, names_of(game.kind().bots, &BotKind::name));
    return stand_in(is_known ? name + ", which is too slow to play out" : "an unknown player");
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
