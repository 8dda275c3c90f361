#include "app/platform/browser.h"

#include <utility>

#include "app/platform/picture.h"
#include "app/platform/web/page.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

class PageBrowser final : public Browser {
public:
    PageBrowser() noexcept { present = this; }

    void choose(const Names& extensions) override { page_choose(join(extensions, ",").c_str()); }
    std::optional<std::filesystem::path> take_chosen() override {
        return std::exchange(chosen_on_page, std::nullopt);
    }
    std::filesystem::path downloads() const override { return "/Downloads"; }
    void copy_link(const Names& parts) override {
        // A formula or content may have line breaks of its own.
        page_copy_link(join(parts, "\x1E").c_str());
    }
};

PageBrowser page_browser;

}  // namespace

void save_png(const Picture& picture, const std::filesystem::path& path) {
    page_save_png(path.c_str(), picture.rgb.data(), picture.width, picture.height);
}

}  // namespace borough::ui
