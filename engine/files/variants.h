#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/any_game.h"

// A variant is a rules file. Its name is the file's, and its note is the comment at the top.

namespace borough {

struct Variant {
    std::string name;
    std::string note;
    std::shared_ptr<const AnyGame> game;
    /// Empty for a preset, or for rules that have no name yet.
    std::filesystem::path file = {};
};

/// What a comparison calls rules that have no name.
inline constexpr const char* kPresentRules = "Present rules";
/// The key, in the dashboard's settings file, of the folder that the user chose.
inline constexpr const char* kVariantsFolderKey = "variants_folder";
/// The usual folder, within that of the user's data.
inline constexpr const char* kVariantsFolderName = "variants";

/// The one chosen in the dashboard, or else the usual one.
std::filesystem::path variants_folder();
/// The folder's rules files by name, of any game.
std::vector<std::filesystem::path> variant_files(const std::filesystem::path& folder);
/// The one with that name in any letter case.
std::optional<std::filesystem::path> find_variant_file(const std::filesystem::path& folder,
                                                       std::string_view name);

struct Variants {
    std::vector<Variant> sound;
    /// The name of each file that makes no game, and why.
    std::vector<std::pair<std::string, std::string>> broken;
};
/// Other games' files are left out.
Variants read_variants(const std::filesystem::path& folder, const GameKind& kind);

Variant preset_variant(const GameKind& kind, const Preset& preset);
/// A preset, a file or a variant, as `find_rules` has them. Throws an InputError.
Variant find_variant(const std::string& source, const GameKind& fallback);

/// Where a variant of that name goes. Throws an InputError if the name will not do, or another game
/// has it.
std::filesystem::path variant_path(const std::filesystem::path& folder, const GameKind& kind,
                                   std::string_view name);
/// As `save_rules` does, with the note. It makes the folder if need be.
void save_variant(const Variant& variant, const std::filesystem::path& origin = {});

/// Moves it into the folder "Deleted" beside it, and returns its new path. Throws an InputError.
std::filesystem::path delete_variant(const std::filesystem::path& file);

/// Whether they are one game with equal rules and content, though perhaps built twice.
bool same_rules(const AnyGame& one, const AnyGame& other);
/// As `matching_preset`, but null unless the content is the built-in too.
const Preset* exact_preset(const AnyGame& game);

}  // namespace borough
