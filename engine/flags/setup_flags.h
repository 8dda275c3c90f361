#pragma once

#include <memory>

#include "engine/files/rules_file.h"
#include "engine/flags/arguments.h"
#include "engine/match/setup.h"

// The flags that choose a game, which the command line and the dashboard share.

namespace borough::cli {

/// --game, --rules, --content and --set.
Flags rules_flags();
RuleSet read_rules(const Arguments& arguments);
std::shared_ptr<const AnyGame> read_game(const Arguments& arguments);
/// It also takes the name of one of the user's own bots.
PlayerSpec read_player(const GameKind& kind, std::string_view text);
std::vector<PlayerSpec> read_players(const Arguments& arguments, const GameKind& kind);
/// Seats the players that `flag` names, in order. The other seats keep theirs.
void reseat(const Arguments& arguments, const std::string& flag, Setup& setup);

Flag bot_timeout_flag();
std::chrono::milliseconds read_bot_timeout(const Arguments& arguments);

/// The rules' flags, --player, --seed, --turns and --bot-timeout-ms.
Flags setup_flags();
Flag index_flag();
/// Draws a seed if none is given.
Setup read_setup(const Arguments& arguments);
/// The same, with what `read_rules` gave.
Setup read_setup(const Arguments& arguments, const RuleSet& rules);

}  // namespace borough::cli
