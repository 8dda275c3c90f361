#pragma once

#include <filesystem>
#include <list>
#include <optional>
#include <vector>

#include "app/play/play.h"
#include "app/session/file_watch.h"
#include "app/session/session.h"

namespace borough::ui {

/// Follows the files behind the session's work. Rules and content are read again whenever they are
/// saved, and a change to a seated bot's code is announced.
class WatchedFiles {
public:
    WatchedFiles(Session& session, Play& play) : session_(session), play_(play) {}

    /// Loads a rules file or a content file. Throws an InputError and changes nothing.
    void open(const std::filesystem::path& path);
    /// Call after the session's update.
    void update();

    /// What is wrong with a file as it was last saved, until it is mended or dismissed.
    std::optional<Notice> mistake;

private:
    /// Whether the file is new to the watch, or has been saved since the last call.
    bool needs_reading(std::optional<FileWatch>& watch, const std::filesystem::path& path);
    void reload_rules(const std::filesystem::path& path);
    void reload_content(const std::filesystem::path& path);
    void watch_bots();
    void offer_content_to_play();

    Session& session_;
    Play& play_;
    std::optional<FileWatch> rules_;
    std::optional<FileWatch> content_;
    std::vector<PlayerSpec> seated_;
    std::list<FileWatch> code_;
    std::shared_ptr<const AnyGame> offered_;
    std::filesystem::path offered_file_;
};

}  // namespace borough::ui
