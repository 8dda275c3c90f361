#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "engine/lab/meter.h"
#include "engine/match/match.h"

// Games that people played, read from replays. No player in them is ever asked for a move.

namespace borough {

/// Where Play keeps that game's finished matches, within the folder of the user's data.
inline std::filesystem::path playtests_folder(const std::filesystem::path& data,
                                              const GameKind& kind) {
    return data / "playtests" / kind.name;
}
/// Play ends a file's name with this if its player had help.
inline constexpr const char* kAssistedEnding = "-assisted";

/// One finished game.
struct Playtest {
    std::filesystem::path file;
    Setup setup;
    /// With the rolls.
    std::vector<Move> moves;
    Outcome outcome;
    /// Its place among those that were read, which pairs it with itself under other rules.
    std::size_t number = 0;
};

struct Playtests {
    struct Skipped {
        std::filesystem::path file;
        std::string reason;
    };

    /// All of one game. Those with equal rules share one object.
    std::vector<Playtest> games;
    std::vector<Skipped> skipped = {};
};

/// The replays of that game, or with null of the commonest, in the folder and those within it.
/// Throws an InputError if it cannot be read.
Playtests read_playtests(const std::filesystem::path& folder, const GameKind* kind,
                         const std::stop_token& stop = {});
/// The games under each rule set, the commonest first.
std::vector<std::vector<Playtest>> by_rule_set(const std::vector<Playtest>& games);

/// The same moves under the rules that `rules_for` makes of each game's own. A part of the set-up
/// that those rules lack is left out, and a game whose moves do not fit is skipped.
Playtests rescored(const std::vector<Playtest>& games,
                   const std::function<std::shared_ptr<const AnyGame>(const AnyGame&)>& rules_for);

std::vector<GroupedMoments> measure(std::span<const Playtest> games,
                                    const std::vector<FigureTitle>& figures);
/// At its end, with no bot's reasons.
Match match_of(const Playtest& game);

/// Who played them, and how people did against bots.
std::string people_words(std::span<const Playtest> games);

}  // namespace borough
