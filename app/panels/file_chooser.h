#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace borough::ui {

/// The dialog for opening and saving. It asks before it overwrites. In a browser, files are picked
/// and downloaded in the browser's own way.
class FileChooser {
public:
    /// Throwing an InputError keeps the dialog open, with the message in it.
    using Action = std::function<void(const std::filesystem::path&)>;

    /// Something to open that is no file of the user's.
    struct Shortcut {
        std::string title;
        std::string detail;
        std::function<void()> open;
    };

    void ask_to_open(std::string title, std::vector<std::string> extensions, Action action,
                     std::vector<Shortcut> earlier_work = {});
    /// A name typed with no extension gets the suggestion's. A suggestion with a folder opens
    /// there.
    void ask_to_save(std::string title, const std::filesystem::path& suggestion, Action action);
    /// The same for a file that the program reads again, which therefore is never a download.
    void ask_to_keep(std::string title, const std::filesystem::path& suggestion, Action action);
    /// It opens at `start` if that exists.
    void ask_for_folder(std::string title, const std::filesystem::path& start, Action action);
    bool is_open() const { return open_; }

    void draw(const std::vector<std::string>& recent_files);

private:
    struct Entry {
        bool is_file;
        std::string name;
        auto operator<=>(const Entry&) const = default;
    };

    void show(std::string title, std::vector<std::string> extensions, Action action);
    void enter(const std::filesystem::path& folder);
    bool wants_folder() const { return extensions_.empty(); }
    bool is_wanted(const std::filesystem::path& path) const;
    void draw_entries(float height);
    void draw_recent(const std::vector<std::string>& recent_files);
    void draw_earlier_work();
    void draw_footer();
    void draw_for_browser(const std::vector<std::string>& recent_files);
    void submit(bool may_overwrite);
    void act_on(const std::filesystem::path& path);

    bool open_ = false;
    bool saving_ = false;
    bool wants_focus_ = false;
    bool by_browser_ = false;
    std::string title_;
    std::vector<std::string> extensions_;
    Action action_;
    std::vector<Shortcut> earlier_work_;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::string name_;
    /// The name of the file that the user is being asked to replace, or empty.
    std::string in_the_way_;
    std::string error_;
};

}  // namespace borough::ui
