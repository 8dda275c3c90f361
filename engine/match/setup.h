#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/bots/external.h"
#include "engine/core/any_game.h"

namespace borough {

/// Who sits in a seat: `human`, `NAME`, `NAME:key=value,key=value` or `exec:COMMAND`.
struct PlayerSpec {
    static constexpr std::string_view kHuman = "human";
    static constexpr std::string_view kExternal = "exec";

    std::string name;
    /// Only those that differ from their defaults.
    Settings options = {};
    std::string command = {};
    /// A command that came from a file does not run until the user has allowed it.
    bool allowed = true;
    /// The `code_stamp` of an external bot when it was seated. With other code it is another
    /// player.
    std::uint64_t code_stamp = 0;
    /// The name that the user has given it, if any. It is no part of who the player is.
    std::string nickname = {};

    /// Throws an InputError that names the unknown bot or the bad option.
    static PlayerSpec parse(const GameKind& kind, std::string_view text);
    std::string text() const;
    bool is_human() const { return name == kHuman; }
    bool is_external() const { return name == kExternal; }
    /// Whether an external bot's files have changed since it was seated.
    bool is_outdated() const;
    void restamp();
    /// Null for a person or an external bot.
    const BotKind* bot(const GameKind& kind) const;
    /// The nickname or the text, with a cheat marked as one.
    std::string title(const GameKind& kind) const;

    bool operator==(const PlayerSpec& other) const;
};

/// Its title without options or a command, which may be long and may be secrets.
std::string short_title(const GameKind& kind, const PlayerSpec& player);

/// All that fixes a game before anyone moves.
struct Setup {
    std::shared_ptr<const AnyGame> game;
    std::vector<PlayerSpec> players = {};
    std::uint64_t seed = 0;
    /// Which game of the seed's batch.
    std::uint64_t index = 0;
    /// The override of the hidden turn count.
    std::optional<int> turns = {};
    /// How long an external bot may take over each answer.
    std::chrono::milliseconds bot_timeout = kDefaultBotTimeout;

    /// Gives empty seats the default bot. Throws an InputError if a player or the override does not
    /// fit the game.
    void complete();
    Names player_texts() const;
    /// What tells its games from those of other players on the same luck.
    std::uint64_t tag() const;
    int people() const;
    bool has_human() const { return people() > 0; }
    /// Whether both are of one batch, whichever of its games they name.
    bool same_batch(const Setup& other) const;
};

/// Null for a person. The game must outlive the player. No program starts until a decision.
std::unique_ptr<Player> make_player(const AnyGame& game, const PlayerSpec& spec, Seat seat,
                                    std::chrono::milliseconds bot_timeout = kDefaultBotTimeout);
Lineup make_lineup(const Setup& setup);
/// Throws an InputError if a seat holds a person.
Lineup make_bots(const Setup& setup);

}  // namespace borough
