#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/match/match.h"

namespace borough::ui {

/// Widths are in unscaled pixels, and heights are shares of their column.
struct Layout {
    float left_width = 264;
    float right_width = 300;
    float board_share = 0.68F;
    float reasoning_share = 0.46F;

    bool operator==(const Layout&) const = default;
};

struct Preferences {
    int window_width = 1440;
    int window_height = 900;
    /// 0 follows the monitor.
    float scale = 0;
    Layout layout;
    std::vector<std::string> recent_files;
    /// Whether Sandbox works out win chances.
    bool analysis = true;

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
    /// The platform's folder for a user's settings.
    static std::filesystem::path usual_folder();

    Preferences load_preferences();
    std::optional<Match> load_last_match();
    /// Throws an InputError if it cannot write.
    void save(const Preferences& preferences, const Match& match) const;

    /// What went wrong in loading, in words. Empty if nothing did.
    const std::string& trouble() const { return trouble_; }

private:
    void set_aside(const std::filesystem::path& path, const std::string& cause);

    std::filesystem::path folder_;
    std::string trouble_;
};

}  // namespace borough::ui
