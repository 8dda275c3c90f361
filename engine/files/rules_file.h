#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/any_game.h"
#include "engine/files/text_file.h"
#include "engine/files/toml.h"

namespace borough {

inline constexpr std::size_t kLargestContentFile = 4 * kMebibyte;
/// It may hold content.
inline constexpr std::size_t kLargestRulesFile = 2 * kLargestContentFile;

struct RuleSet {
    const GameKind* kind = nullptr;
    Settings settings;
    /// The file that the content came from, if it came from one.
    std::optional<std::filesystem::path> content_file = {};
    /// The file that was read is itself that content, and sets no rule.
    bool is_content_alone = false;
    /// The line of the file that set each rule.
    std::map<std::string, int> lines = {};
    /// The file that was read, if any.
    std::filesystem::path file = {};

    /// Checks the rules together. An InputError gives the line of the first rule that it names.
    std::shared_ptr<const AnyGame> make() const;
};

/// Reads TOML: `game = "borough"`, then the parameters that differ from their defaults. Each value
/// is checked alone; `RuleSet::make` checks them together. With no `game` line the game is
/// `fallback`. A content file that it names is sought from `folder`. An InputError names the line.
RuleSet parse_rules(std::string_view toml, const GameKind& fallback,
                    const std::filesystem::path& folder = {});
/// A content file reads as the default rules with that content.
RuleSet read_rules_file(const std::filesystem::path& path, const GameKind& fallback);
/// A preset of that game, or else a file, or else one of the user's variants.
RuleSet find_rules(const std::string& preset_or_file, const GameKind& fallback);

/// A content file's text. It is read once, so the file may be a pipe.
class ContentFile {
public:
    explicit ContentFile(std::filesystem::path path);

    /// The game that it names, or else `fallback`.
    const GameKind& game(const GameKind& fallback) const;
    /// Checks the content and gives it to the rules. An InputError names the file and the line.
    void load_into(RuleSet& rules) const;

private:
    std::filesystem::path path_;
    std::string text_;
};

/// Whether a file with that entry is content: it is or has a table, and is not the knobs.
bool marks_content(const TomlValue& entry);

/// Applies `KEY=VALUE`, where the value is TOML or a bare word. A knob's key is `knobs.NAME`, and
/// that of a number in the content is its path.
void apply_setting(std::string_view assignment, RuleSet& rules);
Value parse_value(const Parameter& parameter, std::string_view text);

/// The preset that has exactly these rules, whatever the content, or null.
const Preset* matching_preset(const AnyGame& game);

}  // namespace borough
