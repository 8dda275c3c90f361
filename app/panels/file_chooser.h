#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace borough::ui {

/// The dialog for opening and saving. It asks before it overwrites.
class FileChooser {
public:
    /// Throwing an InputError keeps the dialog open, with the message in it.
    using Action = std::function<void(const std::filesystem::path&)>;

    void ask_to_open(std::string title, std::vector<std::string> extensions, Action action);
    /// A name typed with no extension gets the suggestion's.
    void ask_to_save(std::string title, const std::string& suggestion, Action action);

    void draw(const std::vector<std::string>& recent_files);

private:
    struct Entry {
        bool is_file;
        std::string name;
        auto operator<=>(const Entry&) const = default;
    };

    void show(std::string title, std::vector<std::string> extensions, Action action);
    void enter(const std::filesystem::path& folder);
    bool is_wanted(const std::filesystem::path& path) const;
    void draw_entries(float height);
    void draw_recent(const std::vector<std::string>& recent_files);
    void draw_footer();
    void submit(bool may_overwrite);

    bool open_ = false;
    bool saving_ = false;
    bool wants_focus_ = false;
    std::string title_;
    std::vector<std::string> extensions_;
    Action action_;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::string name_;
    /// The name of the file that the user is being asked to replace, or empty.
    std::string in_the_way_;
    std::string error_;
};

}  // namespace borough::ui
