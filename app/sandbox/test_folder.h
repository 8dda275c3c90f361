#pragma once

#include <filesystem>
#include <string>

#include "app/panels/file_chooser.h"
#include "app/session/session.h"
#include "engine/match/position_test.h"

namespace borough::ui {

/// Where the user keeps position tests.
class TestFolder {
public:
    /// `chosen` is the setting, which is empty while the usual folder serves.
    TestFolder(FileChooser& files, std::filesystem::path usual, std::string& chosen)
        : files_(files), usual_(std::move(usual)), chosen_(chosen) {}

    std::filesystem::path path() const {
        return chosen_.empty() ? usual_ : std::filesystem::path(chosen_);
    }
    /// Changes whenever this window has saved a test or taken another folder.
    int revision() const { return revision_; }

    /// The folder in which it is saved becomes this one, unless it is within it.
    void ask_to_save(Session& session, PositionTest test);
    void ask_for_another();

private:
    FileChooser& files_;
    std::filesystem::path usual_;
    std::string& chosen_;
    int revision_ = 0;
};

}  // namespace borough::ui
