#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/file_watch.h"
#include "app/play/play.h"
#include "app/session.h"
#include "engine/files/rules_file.h"

namespace borough::ui {

/// The rules file and the content file in use. Each is read again whenever it is saved.
class RuleFiles {
public:
    RuleFiles(Session& session, Play& play) : session_(session), play_(play) {}

    /// Loads a file of either kind and follows it. Throws an InputError and changes nothing.
    void open(const std::filesystem::path& path);
    // These follow a file that holds what the Sandbox already has.
    void follow_rules(const std::filesystem::path& path);
    void follow_content(const std::filesystem::path& path);
    void forget();

    /// Loads whichever has been saved since the last call.
    void update();

    /// What is wrong with the file as it was last saved, until it is mended or dismissed.
    std::optional<Notice> mistake;

private:
    void watch(std::optional<FileWatch>& watch, const std::filesystem::path& path);
    void use_content(const std::filesystem::path& path, const GameKind& kind, std::string text);
    /// Gives the Sandbox and Play the content that was read from a file.
    void take_content(const RuleSet& loaded);

    Session& session_;
    Play& play_;
    std::optional<FileWatch> rules_;
    std::optional<FileWatch> content_;
    /// The game of the content file.
    const GameKind* kind_ = nullptr;
};

}  // namespace borough::ui
