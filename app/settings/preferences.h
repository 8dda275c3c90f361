#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <array>
#include <map>
#include "engine/core/analysis.h"
#include "engine/core/parameters.h"
#include "engine/core/text.h"

namespace borough::ui {

/// Widths are in unscaled pixels, and heights are shares of their column.
struct Layout {
    float left_width = 264;
    float right_width = 300;
    float board_share = 0.68F;
    float reasoning_share = 0.46F;

    bool operator==(const Layout&) const = default;
};

/// What was last chosen on one game's start screen.
struct PlayChoices {
    int people = 1;
    int seat = 0;
    /// A preset's name, and the name of a variant that takes its place. Empty is the first, and
    /// none.
    std::string preset = {};
    std::string variant = {};
    std::string difficulty = {};
    std::array<std::string, 2> names = {};

    bool operator==(const PlayChoices&) const = default;
};

struct PlaySettings {
    /// In per cent.
    int volume = 70;
    bool muted = false;
    bool tune = true;
    bool reduced_motion = false;
    bool always_teach = false;
    std::string last_game = {};
    /// By the game's name.
    std::map<std::string, PlayChoices> choices = {};

    bool operator==(const PlaySettings&) const = default;
};

/// How Sandbox works out win chances.
struct AnalysisSettings {
    bool on = true;
    /// Real stands for the seated players in both seats.
    Opposition opposition = Opposition::Real;
    /// It applies while the viewer sees everything, as does a perfect opponent.
    bool count_known = false;

    bool operator==(const AnalysisSettings&) const = default;
};

struct Preferences {
    int window_width = 1440;
    int window_height = 900;
    /// 0 follows the monitor.
    float scale = 0;
    Layout layout;
    std::vector<std::string> recent_files;
    AnalysisSettings analysis = {};
    PlaySettings play = {};
    /// Whether Play was the workspace on show.
    bool in_play = false;
    /// The monitor's scale when the window's size was stored, or 0 if that is not known.
    float window_scale = 0;
    /// Empty for the usual one.
    std::string variants_folder = {};
    /// Of the position tests. Empty for the usual one.
    std::string tests_folder = {};

    void note_recent(const std::filesystem::path& path);
    bool operator==(const Preferences&) const = default;
};

inline constexpr float kSmallestScale = 0.5F;
inline constexpr float kLargestScale = 4;

/// What the dashboard keeps from one start to the next. A file that cannot be read is set aside
/// under another name, never overwritten.
class UserFiles {
public:
    explicit UserFiles(std::filesystem::path folder) : folder_(std::move(folder)) {}

    Preferences load_preferences();
    /// Writes only what has changed since the last load or save, so that two windows keep each
    /// other's changes. It throws an InputError if it cannot write.
    void save(const Preferences& preferences);

    /// What went wrong in loading, in words. Empty if nothing did.
    std::string trouble() const { return join(troubles_, "\n"); }

private:
    std::filesystem::path folder_;
    Preferences known_;
    Names troubles_;
};

}  // namespace borough::ui
