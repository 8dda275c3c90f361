#include "engine/lab/judges.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/core/error.h"
#include "engine/core/learning.h"
#include "engine/core/text.h"

namespace borough {
namespace {

/// After the usual games of learning, its noise is that of a batch of this size.
/// docs/measurements.md has the runs.
constexpr double kNoisyAsGames = 1000;

/// 0 unless it is a player that learns the rules in front of it.
std::uint64_t games_learned(const GameKind& kind, const PlayerSpec& player) {
    const auto games = player.options.find("games");
    if (kind.balance.learning == nullptr || games == player.options.end() ||
        player.name != learned_player(kind, 1).name)
        return 0;
    return static_cast<std::uint64_t>(std::get<std::int64_t>(games->second));
}

bool are_equal(const Setup& setup) {
    return std::ranges::count(setup.players, setup.players[0]) == std::ssize(setup.players);
}

}  // namespace

const Learning& learning_of(const GameKind& kind) {
    if (kind.balance.learning == nullptr) throw InputError(kind.title + " has no bot that learns");
    return *kind.balance.learning;
}

PlayerSpec learned_player(const GameKind& kind, std::uint64_t games, std::uint64_t attack) {
    const BotChoice bot = learning_of(kind).player(games, attack, false);
    return {bot.name, bot.options};
}

void seat_learned_players(Setup& setup, std::uint64_t games) {
    setup.players.assign(setup.game->seats(), learned_player(setup.game->kind(), games));
}

Setup with_like_learners(Setup setup, std::uint64_t games) {
    const Learning* learning = setup.game->kind().balance.learning;
    if (games == 0 || learning == nullptr) return setup;
    const BotChoice bot = learning->player(games, 0, true);
    setup.players.assign(setup.game->seats(), {bot.name, bot.options});
    return setup;
}

Setup under_rules(Setup setup, std::shared_ptr<const AnyGame> game) {
    setup.game = std::move(game);
    setup.players.resize(setup.game->seats(), PlayerSpec(setup.players.back()));
    setup.complete();
    return setup;
}

double learning_noise(const Setup& setup) {
    const std::uint64_t games = games_learned(setup.game->kind(), setup.players[0]);
    return games == 0 ? 0 : 1 / kNoisyAsGames;
}

std::string player_words(const GameKind& kind, const PlayerSpec& player) {
    if (games_learned(kind, player) > 0)
        return player.options.contains("counter") ? "a counter" : "the learned player";
    const BotKind* bot = player.bot(kind);
    if (bot == nullptr) return player.is_external() ? player.command : "a person";
    Names options;
    for (const Parameter& option : bot->options) {
        if (!player.options.contains(option.key)) continue;
        const Value& value = player.options.at(option.key);
        options.push_back(lower_case(option.label) + " " +
                          join(split(value_text(value), "+"), "-"));
    }
    if (bot->cheats) options.insert(options.begin(), "cheat");
    return options.empty() ? player.name : fmt::format("{} ({})", player.name, join(options));
}

std::string players_words(const Setup& setup) {
    const GameKind& kind = setup.game->kind();
    if (are_equal(setup) && learning_noise(setup) > 0) return "learned players";
    Names players;
    for (const PlayerSpec& player : setup.players) players.push_back(player_words(kind, player));
    return players.size() > 1 && are_equal(setup) ? players[0] + " in every seat"
                                                  : join(players, " against ");
}

std::string judges_words(const Setup& setup) {
    if (setup.players.size() == 1) return "Played by " + players_words(setup) + ".";
    if (!are_equal(setup))
        return "Played by " + players_words(setup) +
               ". They are unequal, so this tells of those bots and not of the seats.";
    if (learning_noise(setup) > 0) return "Played by players that learned each rule set.";
    return "Played by " + players_words(setup) + ". Stronger players may differ.";
}

}  // namespace borough
