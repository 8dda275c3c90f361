#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

    /// Throws an InputError that names the unknown bot or the bad option.
    static PlayerSpec parse(const GameKind& kind, std::string_view text);
    std::string text() const;
    bool is_human() const { return name == kHuman; }
    bool is_external() const { return name == kExternal; }
    /// Null for a person or an external bot.
    const BotKind* bot(const GameKind& kind) const;
    /// The text, with a cheat marked as one.
    std::string title(const GameKind& kind) const;

    bool operator==(const PlayerSpec&) const = default;
};

/// All that fixes a game before anyone moves.
struct Setup {
    std::shared_ptr<const AnyGame> game;
    std::vector<PlayerSpec> players = {};
    std::uint64_t seed = 0;
    /// Which game of the seed's batch.
    std::uint64_t index = 0;
    /// The override of the hidden turn count.
    std::optional<int> turns = {};

    /// Gives empty seats the default bot. Throws an InputError if a player or the override does not
    /// fit the game.
    void complete();
    Names player_texts() const;
    bool has_human() const;
    bool has_external() const;
};

/// Null for a person. The game must outlive the player.
std::unique_ptr<Player> make_player(const AnyGame& game, const PlayerSpec& spec, Seat seat);
Lineup make_lineup(const Setup& setup);

}  // namespace borough
