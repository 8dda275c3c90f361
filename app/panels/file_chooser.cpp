#include "app/panels/file_chooser.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "app/platform/browser.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

namespace fs = std::filesystem;

constexpr float kFileHeight = 26;

fs::path with_home_expanded(const std::string& typed) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets variables
    const char* home = std::getenv("HOME");
    const bool from_home = home != nullptr && (typed == "~" || typed.starts_with("~/"));
    return from_home ? home + typed.substr(1) : typed;
}

bool list_row(const std::string& text, bool is_folder, bool selected) {
    const bool clicked = hot_spot(text, take_row(px(kFileHeight)));
    Box row = last_box();
    if (selected || ImGui::IsItemHovered()) fill(row, selected ? kHovered : kRaised);
    const Box icon = cut_left(row, px(is_folder ? 30 : 8));
    if (is_folder) paint_icon(Icon::Folder, icon.GetCenter(), kDim);
    paint_text(row, text);
    return clicked;
}

}  // namespace

void FileChooser::show(std::string title, std::vector<std::string> extensions, Action action) {
    title_ = std::move(title);
    extensions_ = std::move(extensions);
    action_ = std::move(action);
    open_ = wants_focus_ = true;
    std::error_code error;
    enter(folder_.empty() ? fs::current_path(error) : folder_);
}

void FileChooser::ask_to_open(std::string title, std::vector<std::string> extensions, Action action,
                              std::vector<Shortcut> earlier_work) {
    saving_ = false;
    earlier_work_ = std::move(earlier_work);
    name_.clear();
    show(std::move(title), std::move(extensions), std::move(action));
    by_browser_ = Browser::present != nullptr;
    if (!by_browser_ || !earlier_work_.empty()) return;
    open_ = false;
    Browser::present->choose(extensions_);
}

void FileChooser::ask_to_save(std::string title, const fs::path& suggestion, Action action) {
    ask_to_keep(std::move(title), suggestion, std::move(action));
    by_browser_ = Browser::present != nullptr;
    if (by_browser_) act_on(Browser::present->downloads() / suggestion.filename());
}

void FileChooser::ask_to_keep(std::string title, const fs::path& suggestion, Action action) {
    saving_ = true;
    by_browser_ = false;
    earlier_work_.clear();
    name_ = suggestion.filename().string();
    if (suggestion.has_parent_path()) folder_ = suggestion.parent_path();
    show(std::move(title), {suggestion.extension().string()}, std::move(action));
}

void FileChooser::ask_for_folder(std::string title, const fs::path& start, Action action) {
    std::error_code error;
    if (fs::is_directory(start, error)) folder_ = start;
    ask_to_open(std::move(title), {}, std::move(action));
}

bool FileChooser::is_wanted(const fs::path& path) const {
    return std::ranges::find(extensions_, lower_case(path.extension().string())) !=
           extensions_.end();
}

void FileChooser::enter(const fs::path& folder) {
    in_the_way_.clear();
    error_.clear();
    std::error_code error;
    fs::directory_iterator item(folder, error);
    if (error) {
        error_ = folder.string() + ": " + lower_case(error.message());
        return;
    }
    folder_ = fs::canonical(folder, error);
    entries_.clear();
    for (; item != fs::directory_iterator(); item.increment(error)) {
        const std::string name = item->path().filename().string();
        std::error_code unreadable;
        const bool is_file = !item->is_directory(unreadable);
        if (!name.starts_with('.') && (!is_file || is_wanted(name)))
            entries_.push_back({is_file, name});
    }
    std::ranges::sort(entries_);
    if (folder_.has_relative_path()) entries_.insert(entries_.begin(), {false, ".."});
}

void FileChooser::submit(bool may_overwrite) {
    if (trimmed(name_).empty() && !wants_folder()) return;
    fs::path path = folder_ / with_home_expanded(std::string(trimmed(name_)));
    std::error_code error;
    if (wants_folder()) {
        path = fs::canonical(path, error);
        if (!fs::is_directory(path, error)) {
            error_ = "There is no folder " + in_quotes(name_) + ".";
            return;
        }
    } else if (fs::is_directory(path, error)) {
        name_.clear();
        enter(path);
        wants_focus_ = true;
        return;
    }
    if (saving_ && !path.has_extension()) path += extensions_.front();
    in_the_way_ =
        saving_ && !may_overwrite && fs::exists(path, error) ? path.filename().string() : "";
    if (in_the_way_.empty()) act_on(path);
}

void FileChooser::act_on(const fs::path& path) {
    try {
        action_(path);
        folder_ = path.parent_path();
        open_ = false;
    } catch (const InputError& failure) {
        error_ = failure.what();
        open_ = true;
    }
}

void FileChooser::draw_entries(float height) {
    const Scroller list(
        "entries", {free_space().GetWidth() * (earlier_work_.empty() ? 0.62F : 0.45F), height});
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
    std::optional<Entry> picked;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_.size()));
    while (clipper.Step()) {
        for (int at = clipper.DisplayStart; at < clipper.DisplayEnd; ++at) {
            const Entry& entry = entries_[at];
            if (list_row(entry.name, !entry.is_file, entry.name == name_)) picked = entry;
        }
    }
    ImGui::PopStyleVar();
    if (!picked) return;
    if (!picked->is_file) {
        enter(folder_ / picked->name);
    } else if (std::exchange(name_, picked->name) == picked->name) {
        submit(false);  // a second click
    } else {
        in_the_way_.clear();
    }
}

void FileChooser::draw_recent(const std::vector<std::string>& recent_files) {
    if (std::ranges::any_of(recent_files, [&](const auto& file) { return is_wanted(file); }))
        heading("Recent");
    for (const std::string& file : recent_files) {
        if (!is_wanted(file)) continue;
        const IdScope scope(file);
        if (list_row(fs::path(file).filename().string(), false, false)) {
            name_ = file;
            submit(false);
        }
        tooltip(file);
    }
}

void FileChooser::draw_earlier_work() {
    if (earlier_work_.empty()) return;
    heading("Earlier work");
    tooltip("This game's matches and rules as they were when something else took their place.");
    for (const Shortcut& work : earlier_work_) {
        const IdScope scope(static_cast<int>(&work - earlier_work_.data()));
        const bool clicked = hot_spot(work.title, take_row(px(kFileHeight + 14)));
        tooltip(work.title);
        if (ImGui::IsItemHovered()) fill(last_box(), kRaised);
        Box row = inset(last_box(), px(8), px(2));
        paint_text(cut_top(row, px(20)), work.title);
        paint_text(row, work.detail, {kDim, kSmall});
        try {
            if (clicked) work.open();
            open_ = open_ && !clicked;
        } catch (const InputError& failure) {
            error_ = failure.what();
        }
    }
}

void FileChooser::draw_footer() {
    if (!in_the_way_.empty()) {
        ImGui::Dummy({free_space().GetWidth() - px(180), ImGui::GetFrameHeight()});
        paint_text(last_box(), "This file exists: " + in_the_way_, {kForced});
        ImGui::SameLine();
        if (button("Replace")) submit(true);
        ImGui::SameLine();
        if (button("Keep it")) in_the_way_.clear();
        return;
    }
    const std::string verb = saving_ ? "Save here" : wants_folder() ? "Use folder" : "Open it";
    if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
    const float width = free_space().GetWidth() - px(180);
    const bool entered = live_text_field(
        "File name", name_, width,
        wants_folder() ? "The folder above, or type a path" : "A file's name or path");
    ImGui::SameLine();
    if (button(verb,
               {.why_not = name_.empty() && !wants_folder() ? "Pick a file or type its name." : "",
                .width = px(96)},
               Look::Primary) ||
        entered) {
        submit(false);
    }
    ImGui::SameLine();
    if (button("Cancel", {.width = free_space().GetWidth()})) open_ = false;
}

void FileChooser::draw_for_browser(const std::vector<std::string>& recent_files) {
    if (!begin_dialog("files", title_, open_, {520, earlier_work_.empty() ? 220.0F : 420.0F}))
        return;
    if (!error_.empty()) paragraph(error_, kDanger);
    if (!saving_ &&
        button(wants_folder() ? "Choose a folder…" : "Choose a file…", {}, Look::Primary))
        Browser::present->choose(extensions_);
    if (!earlier_work_.empty()) {
        const Scroller recent("recent");
        draw_recent(recent_files);
        draw_earlier_work();
    }
    ImGui::EndPopup();
}

void FileChooser::draw(const std::vector<std::string>& recent_files) {
    if (by_browser_) {
        if (const auto chosen = Browser::present->take_chosen(); chosen && !saving_)
            act_on(*chosen);
        draw_for_browser(recent_files);
        return;
    }
    if (!begin_dialog("files", title_, open_, {720, 480})) return;
    if (const auto typed =
            text_field("Folder", folder_.string(), {.width = free_space().GetWidth()})) {
        enter(with_home_expanded(*typed));
    }
    const float height = free_space().GetHeight() - px(error_.empty() ? 36 : 92);
    draw_entries(height);
    ImGui::SameLine(0, px(16));
    {
        const Scroller recent("recent", {0, height});
        draw_recent(recent_files);
        draw_earlier_work();
    }
    draw_footer();
    paragraph(error_, kDanger, kSmall);
    ImGui::EndPopup();
}

}  // namespace borough::ui
