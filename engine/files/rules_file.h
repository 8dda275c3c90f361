#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "engine/core/any_game.h"

namespace borough {

struct RuleSet {
    const GameKind* kind = nullptr;
    Settings settings;
};

/// Reads TOML: `game = "borough"`, then the parameters that differ from their defaults. Each value
/// is checked alone; `GameKind::make` checks them together. With no `game` line the game is
/// `fallback`. An InputError names the line.
RuleSet parse_rules(std::string_view toml, const GameKind& fallback);
RuleSet read_rules_file(const std::filesystem::path& path, const GameKind& fallback);
/// A preset of that game, or else a file.
RuleSet find_rules(const std::string& preset_or_file, const GameKind& fallback);

std::string rules_toml(const AnyGame& game);

/// Applies `KEY=VALUE`, where the value is TOML or a bare word.
void apply_setting(const GameKind& kind, std::string_view assignment, Settings& settings);
Value parse_value(const Parameter& parameter, std::string_view text);

/// The preset that has exactly these rules, or null.
const Preset* matching_preset(const AnyGame& game);

}  // namespace borough
