#pragma once

#include <filesystem>
#include <optional>

#include "engine/core/parameters.h"

namespace borough::ui {

/// What the dashboard leaves to the browser, when it runs in one.
class Browser {
public:
    /// Null on the desktop.
    static inline Browser* present = nullptr;

    virtual ~Browser() = default;

    /// Opens the browser's own picker. With no extensions it asks for a folder.
    virtual void choose(const Names& extensions) = 0;
    /// A copy of what was picked. It comes back once.
    virtual std::optional<std::filesystem::path> take_chosen() = 0;
    /// Whatever is written into this folder is handed to the user as a download.
    virtual std::filesystem::path downloads() const = 0;
    /// Puts this page's address on the clipboard, with those parts, such as `seed=11`.
    virtual void copy_link(const Names& parts) = 0;
};

}  // namespace borough::ui
