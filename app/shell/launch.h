#pragma once

#include <iosfwd>
#include <optional>
#include <span>
#include <string>

#include "app/play/store.h"
#include "app/session/work.h"
#include "app/settings/preferences.h"
#include "app/shell/workspace.h"

namespace borough::ui {

/// What the dashboard's flags ask for.
struct Launch {
    Setup setup;
    /// A replay to open in place of a new match.
    std::optional<Match> replay = {};
    /// No flag says what to play, so the latest work may come back.
    bool resumes = false;
    /// A game for Play, if the flags or the file set one up.
    std::optional<SavedGame> play = {};
    std::optional<Workspace> workspace = {};
    int steps = 0;
    std::optional<std::pair<int, int>> size = {};
    std::optional<float> scale = {};
    std::optional<std::string> screenshot = {};
    /// The file that was named, if any.
    std::optional<std::string> file = {};
    /// The rules file and content file that were read, if any.
    Origin origin = {};
    /// Why the named file was not opened, under `--keep-open`.
    std::string trouble = {};
};

/// Returns nothing after printing the help or the version. Throws an InputError for a bad flag or
/// file.
std::optional<Launch> read_launch(std::span<const std::string> words, std::ostream& out);

}  // namespace borough::ui
