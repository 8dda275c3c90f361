#pragma once

#include <vector>

#include "app/boards/clearance/chart.h"
#include "app/boards/clearance/parts.h"
#include "engine/games/clearance/flaws.h"

namespace borough::ui::clearance_board {

/// One story's graph with the path taken, to pan and zoom.
class StoryMap {
public:
    explicit StoryMap(const Clearance& game);

    void draw(const Context& context, const Box& box);
    /// Picks a page out, and brings it to the middle.
    void show(int page);
    void fit() { fits_ = true; }
    void zoom_by(float factor);
    /// Keeps the user's zoom across a reload of the story.
    void take_zoom(const StoryMap& earlier) {
        zoom_ = earlier.zoom_;
        fits_ = earlier.fits_;
    }

    const std::vector<StoryFlaw>& flaws() const { return flaws_; }
    /// The page that the user has picked, or else the one being read.
    int selected() const { return selected_; }

private:
    ImVec2 on_screen(ImVec2 point) const { return middle_ + (point - centre_) * px(zoom_); }
    Box label_of(int page) const;
    /// Returns the page under the mouse, or kNone.
    int steer(const Box& box);
    void paint_link(int from, int to, Colour colour, float weight, const Box& box) const;
    void paint_path(const Context& context, const Box& box) const;
    void paint_page(const Context& context, int page, bool hovered) const;

    Chart chart_;
    std::vector<StoryFlaw> flaws_;
    std::vector<bool> flawed_;
    int selected_ = kNone;
    int followed_ = kNone;
    /// The chart's point `centre_` is at the screen's `middle_`.
    ImVec2 centre_;
    ImVec2 middle_;
    float zoom_ = 0.85F;
    bool fits_ = false;
};

}  // namespace borough::ui::clearance_board
