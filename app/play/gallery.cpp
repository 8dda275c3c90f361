#include "app/play/gallery.h"

#include <algorithm>

#include "app/play/record_panel.h"
#include "app/ui/art.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/registry.h"

namespace borough::ui {
namespace {

constexpr ImVec2 kLargestGallery{1400, 720};
constexpr int kGalleryRows = 2;

void paint_game_card(const GameKind& kind, const std::string& record, bool begun, bool lit,
                     Box box) {
    const Box whole = box;
    fill(box, lit ? kHovered : kRaised, px(10));
    box = inset(box, px(6), px(6));
    Box words = inset(cut_bottom(box, px(102), px(4)), px(6), 0);
    {
        const Clip clip(box);
        board_for(kind).paint_poster(box);
    }
    if (begun)
        paint_tag({box.Max.x - px(52), box.Min.y + px(16)}, "Not finished", kAccent, kBackdrop);
    paint_text(cut_top(words, px(28)), kind.title,
               {kText, {Face::Bold, whole.GetWidth() > px(270) ? 20.0F : 16.0F}});
    paint_text(cut_bottom(words, px(20)), record, {kForced, kSmall});
    paint_wrapped(words, board_for(kind).tagline, {kDim, kSmall});
    if (lit) outline(inset(whole, 1, 1), kAccent, px(10), px(2));
}

}  // namespace

bool draw_gallery(const GameKind*& lit, const Record& record,
                  std::span<const GameKind* const> begun, const Box& space) {
    const Pane pane("gallery", space, kNoScrolling);
    Box page = free_space();
    page = centred(page, ImMin(page.GetSize(), kLargestGallery * px(1)));
    std::vector<const GameKind*> kinds;
    for (const GameKind& kind : catalog()) kinds.push_back(&kind);
    // The first game has two cells.
    const auto cells = static_cast<int>(kinds.size()) + 1;
    const int columns = (cells + kGalleryRows - 1) / kGalleryRows;
    auto at = static_cast<int>(std::ranges::find(kinds, lit) - kinds.begin());
    const int down = board_key_step(ImGuiKey_UpArrow, ImGuiKey_DownArrow);
    at += board_key_step(ImGuiKey_LeftArrow, ImGuiKey_RightArrow);
    if (down == (at + 1 < columns ? 1 : -1)) at += down * columns - (at == 0 ? 1 : 0);
    lit = kinds[std::clamp(at, 0, cells - 2)];

    bool opened = enter_key();
    const ImVec2 gap{px(12), px(12)};
    for (int index = 0; index + 1 < cells; ++index) {
        const GameKind& kind = *kinds[index];
        Box box = grid_cell(page, index + 1, cells, kGalleryRows, gap);
        if (index == 0) box.Min = page.Min;
        const bool pressed = hot_spot(kind.title, box);
        if (pressed || (ImGui::IsItemHovered() && ImLengthSqr(ImGui::GetIO().MouseDelta) > 0))
            lit = &kind;
        opened = opened || pressed;
        paint_game_card(kind, record_words(kind, record), std::ranges::count(begun, &kind) > 0,
                        lit == &kind, box);
    }
    return opened;
}

}  // namespace borough::ui
