#include "engine/core/registry.h"

#include <algorithm>
#include <utility>

#include "engine/core/text.h"

namespace borough {
namespace {

struct Registry {
    std::vector<GameKind> games = built_in_games();
    std::size_t built_in = games.size();

    GameKind& find(std::string_view name) {
        return games[find_name("game", name, names_of(games, &GameKind::name))];
    }
};

Registry& registry() {
    static Registry known;
    return known;
}

void check_new_name(const std::string& name, const Names& taken) {
    if (name.empty() ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos)
        throw InputError(in_quotes(name) + " must be written in small letters, digits, - and _");
    if (std::ranges::count(taken, name) > 0)
        throw InputError("the name " + in_quotes(name) + " is taken");
}

void append_bot(GameKind& game, BotKind bot) {
    Names taken = names_of(game.bots, &BotKind::name);
    taken.insert(taken.end(), {"human", "exec"});
    check_new_name(bot.name, taken);
    game.bots.push_back(std::move(bot));
}

}  // namespace

std::span<const GameKind> catalog() {
    return registry().games;
}

const GameKind& find_game(std::string_view name) {
    return registry().find(name);
}

std::span<const GameKind> added_games() {
    return catalog().subspan(registry().built_in);
}

const GameKind& default_game() {
    return (added_games().empty() ? catalog() : added_games()).front();
}

void add_game(GameKind game) {
    check_new_name(game.name, names_of(catalog(), &GameKind::name));
    for (BotKind& bot : std::exchange(game.bots, {})) append_bot(game, std::move(bot));
    const Names bots = names_of(game.bots, &BotKind::name);
    for (const std::string& bot :
         {game.default_bot, game.balance.strong_bot, game.balance.quick_bot}) {
        if (!bot.empty()) with_context(game.name, [&] { return find_name("bot", bot, bots); });
    }
    registry().games.push_back(std::move(game));
}

void add_bot(std::string_view game, BotKind bot) {
    append_bot(registry().find(game), std::move(bot));
}

}  // namespace borough
