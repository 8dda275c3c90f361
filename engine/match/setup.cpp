#include "engine/match/setup.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/bots/code_files.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace borough {
namespace {

class Withheld final : public Player {
public:
    explicit Withheld(std::string command) : command_(std::move(command)) {}

    Move decide(StateRef /*state*/, Decision& /*decision*/) override {
        throw BotError(
            fmt::format("the command {} came from a file, and runs only once you allow it",
                        in_quotes(command_)));
    }

private:
    std::string command_;
};

Settings parse_options(const BotKind& bot, std::string_view text) {
    Settings options;
    for (const std::string& item : split(text, ",")) {
        const std::size_t equals = item.find('=');
        if (equals == std::string::npos) {
            throw InputError(
                fmt::format("{} must be written key=value, with + between the items of a list",
                            in_quotes(item)));
        }
        const Parameter& option = find_parameter(bot.options, item.substr(0, equals), "option");
        if (options.contains(option.key)) throw InputError(option.key + " is given twice");
        options[option.key] = checked_value(option, item.substr(equals + 1));
    }
    return without_defaults(bot.options, options);
}

}  // namespace

PlayerSpec PlayerSpec::parse(const GameKind& kind, std::string_view text) {
    const std::size_t colon = std::min(text.find(':'), text.size());
    const std::string_view rest = trimmed(text.substr(std::min(colon + 1, text.size())));
    Names names = names_of(kind.bots, &BotKind::name);
    names.insert(names.end(), {std::string(kHuman), std::string(kExternal)});
    if (trimmed(text.substr(0, colon)).find_first_of(" /") != std::string_view::npos)
        throw InputError(fmt::format("there is no player {}. To run a program, write {}",
                                     in_quotes(text), in_quotes("exec:" + std::string(text))));
    PlayerSpec spec{names[find_name("player", text.substr(0, colon), names)]};
    if (const BotKind* bot = spec.bot(kind)) {
        spec.options = with_context(spec.name, [&] { return parse_options(*bot, rest); });
    } else if (spec.is_external()) {
        spec.command = rest;
        spec.restamp();
    } else if (!rest.empty()) {
        throw InputError("human takes no options");
    }
    return spec;
}

std::string PlayerSpec::text() const {
    if (is_external()) return name + ":" + command;
    Names items;
    for (const auto& [key, value] : options) items.push_back(key + "=" + value_text(value));
    return items.empty() ? name : name + ":" + join(items, ",");
}

bool PlayerSpec::is_outdated() const {
    return is_external() && code_stamp != borough::code_stamp(command);
}

void PlayerSpec::restamp() {
    if (is_external()) code_stamp = borough::code_stamp(command);
}

const BotKind* PlayerSpec::bot(const GameKind& kind) const {
    const auto found = std::ranges::find(kind.bots, name, &BotKind::name);
    return found == kind.bots.end() ? nullptr : &*found;
}

std::string PlayerSpec::title(const GameKind& kind) const {
    const BotKind* found = bot(kind);
    return (nickname.empty() ? text() : nickname) +
           (found != nullptr && found->cheats ? " (cheat)" : "");
}

std::string short_title(const GameKind& kind, const PlayerSpec& player) {
    if (!player.nickname.empty()) return player.title(kind);
    return player.is_external() ? "external" : PlayerSpec{player.name}.title(kind);
}

bool PlayerSpec::operator==(const PlayerSpec& other) const {
    return name == other.name && options == other.options && command == other.command &&
           allowed == other.allowed && code_stamp == other.code_stamp;
}

void Setup::complete() {
    const int seats = game->seats();
    if (std::ssize(players) > seats) {
        throw InputError(fmt::format("{} has {}, but {} players were given", game->kind().title,
                                     counted(seats, "seat"), players.size()));
    }
    players.resize(seats, {game->kind().default_bot});
    make_lineup(*this);
    game->start(turns);
}

Names Setup::player_texts() const {
    Names texts;
    for (const PlayerSpec& player : players) texts.push_back(player.text());
    return texts;
}

std::uint64_t Setup::tag() const {
    return text_hash(join(player_texts(), "\n"));
}

int Setup::people() const {
    return static_cast<int>(std::ranges::count_if(players, &PlayerSpec::is_human));
}

bool Setup::same_batch(const Setup& other) const {
    return game == other.game && players == other.players && seed == other.seed &&
           turns == other.turns;
}

std::unique_ptr<Player> make_player(const AnyGame& game, const PlayerSpec& spec, Seat seat,
                                    std::chrono::milliseconds bot_timeout) {
    if (spec.is_human()) return nullptr;
    if (!spec.allowed) return std::make_unique<Withheld>(spec.command);
    if (spec.is_external()) return make_external_player(game, spec.command, bot_timeout);
    const auto& bots = game.kind().bots;
    const BotKind& bot = bots[find_name("player", spec.name, names_of(bots, &BotKind::name))];
    return with_context(spec.name, [&] { return bot.make(game, seat, spec.options); });
}

Lineup make_lineup(const Setup& setup) {
    Lineup lineup;
    for (Seat seat = 0; seat < std::ssize(setup.players); ++seat) {
        lineup.push_back(make_player(*setup.game, setup.players[seat], seat, setup.bot_timeout));
    }
    return lineup;
}

Lineup make_bots(const Setup& setup) {
    if (setup.has_human()) throw InputError("a batch needs a bot in every seat, not a human");
    return make_lineup(setup);
}

}  // namespace borough
