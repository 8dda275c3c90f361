#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "app/session/file_watch.h"
#include "app/session/jobs.h"
#include "engine/files/variants.h"

namespace borough::ui {

/// The presets and the user's variants, as the folder holds them now.
class VariantShelf {
public:
    /// With no `usual` folder and none chosen, there are only the presets.
    VariantShelf(const Workers& workers, std::filesystem::path usual, const std::string& chosen);

    /// Call each frame, with the folder that the user has chosen, if any.
    void update(const std::string& chosen);
    /// After this window has changed the folder. It takes effect in the next `update`.
    void note_change() { changed_ = true; }
    const std::filesystem::path& folder() const { return folder_; }

    // What these return lasts until the next `update`.
    /// The presets come first, and have no file.
    const Variants& of(const GameKind& kind);
    const Variant* named(const GameKind& kind, std::string_view name);
    /// One of the user's, if any has just those rules.
    const Variant* with_rules(const AnyGame& game);

private:
    const Workers& workers_;
    std::filesystem::path usual_;
    std::filesystem::path folder_;
    std::optional<FileWatch> watch_;
    bool changed_ = false;
    std::map<const GameKind*, Variants> read_;
};

}  // namespace borough::ui
