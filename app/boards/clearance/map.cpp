#include "app/boards/clearance/map.h"

#include <cmath>
#include <utility>

#include "app/ui/art.h"
#include "app/ui/widgets.h"

namespace borough::ui::clearance_board {
namespace {

constexpr float kLeastZoom = 0.0005F;
constexpr float kMostZoom = 1.8F;
/// Below these, labels have no words, and links no curves.
constexpr float kZoomForWords = 0.5F;
constexpr float kZoomForCurves = 0.12F;

}  // namespace

StoryMap::StoryMap(const Clearance& game)
    : chart_(game.story()), flaws_(story_flaws(game)), flawed_(game.story().size()) {
    for (const StoryFlaw& flaw : flaws_) {
        if (flaw.page != kNone) flawed_[flaw.page] = true;
    }
}

void StoryMap::show(int page) {
    selected_ = page;
    centre_ = chart_.places[page];
    zoom_ = std::max(zoom_, 0.7F);
    fits_ = false;
}

void StoryMap::zoom_by(float factor) {
    zoom_ = std::clamp(zoom_ * factor, kLeastZoom, kMostZoom);
    fits_ = false;
}

Box StoryMap::label_of(int page) const {
    const ImVec2 half = ImMax(Chart::kLabel * px(zoom_) / 2, {1.5F, 1});
    const ImVec2 centre = on_screen(chart_.places[page]);
    return {centre - half, centre + half};
}

int StoryMap::steer(const Box& box) {
    const bool clicked = hot_spot("Story map", box);
    const ImGuiIO& io = ImGui::GetIO();
    ImGui::SetItemKeyOwner(ImGuiKey_MouseWheelY);
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
        centre_ -= io.MouseDelta / px(zoom_);
        fits_ = false;
    }
    if (!ImGui::IsItemHovered()) return kNone;
    if (io.MouseWheel != 0) {
        // The point under the mouse stays there.
        const ImVec2 offset = io.MousePos - middle_;
        centre_ += offset / px(zoom_);
        zoom_by(std::pow(1.2F, io.MouseWheel));
        centre_ -= offset / px(zoom_);
    }
    for (int page = 0; page < std::ssize(chart_.places); ++page) {
        if (!label_of(page).Contains(io.MousePos)) continue;
        if (clicked && !ImGui::IsMouseDragPastThreshold(ImGuiMouseButton_Left)) selected_ = page;
        return page;
    }
    return kNone;
}

void StoryMap::paint_link(int from, int to, Colour colour, float weight, const Box& box) const {
    const Box source = label_of(from);
    const Box target = label_of(to);
    const float unit = px(zoom_);
    Box span = source;
    span.Add(target);
    span.Expand(Chart::kCell.x * unit);
    if (!span.Overlaps(box)) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (zoom_ < kZoomForCurves) {
        list.AddLine(source.GetCenter(), target.GetCenter(), colour, weight);
        return;
    }
    const float rows = (chart_.places[to].y - chart_.places[from].y) / Chart::kCell.y;
    const float head = std::max(3.0F, 6 * unit);
    if (rows <= 0) {
        // A way back leaves and enters at the side.
        const ImVec2 start{source.Max.x, source.GetCenter().y + 5 * unit};
        const ImVec2 end{target.Max.x, target.GetCenter().y - 5 * unit};
        const ImVec2 out{44 * unit, 0};
        list.AddBezierCubic(start, start + out, end + out, end, colour, weight, 16);
        Sketch(end, head).shape({{0, 0}, {1, -0.6F}, {1, 0.6F}}, colour);
        return;
    }
    const ImVec2 start{source.GetCenter().x, source.Max.y};
    const float lean = std::clamp((start.x - target.GetCenter().x) * 0.15F, -40 * unit, 40 * unit);
    const ImVec2 end{target.GetCenter().x + lean, target.Min.y};
    // A link that skips rows swings wide, so that it does not seem to stop at the pages between.
    const float side = chart_.places[from].x + chart_.places[to].x < 0 ? -1 : 1;
    const float swing = rows > 1.5F ? side * std::min(90 + 8 * rows, 170.0F) * unit : 0;
    const float drop = std::min(rows * 18, 60.0F) * unit;
    list.AddBezierCubic(start, start + ImVec2{swing, drop}, end + ImVec2{swing, -drop},
                        end - ImVec2{0, head / 2}, colour, weight, 16);
    Sketch(end, head).shape({{0, 0}, {-0.6F, -1}, {0.6F, -1}}, colour);
}

void StoryMap::paint_path(const Context& context, const Box& box) const {
    for (int step = 0; step <= context.steps(); ++step) {
        const View state = context.view_after(context.game, step);
        if (state.arrived_by == kNone || state.pending != kNone) continue;
        const Link& link = context.story.links[state.arrived_by];
        const int from = context.story.choices[link.choice].page;
        const bool ran_out = state.fate == Fate::NoCredits || state.fate == Fate::NoClones;
        if (!ran_out || from != state.page)
            paint_link(from, state.page, ran_out ? kDanger : kAccent, px(2.5F), box);
    }
}

void StoryMap::paint_page(const Context& context, int page, bool hovered) const {
    const Page& about = context.story.pages[page];
    const Box label = label_of(page);
    const bool here = page == context.view.page;
    const Colour tint = about.ending == Ending::Win    ? kGood
                        : about.ending == Ending::Loss ? kDanger
                                                       : kDim;
    const Colour face = here                      ? kAccent
                        : context.view.seen[page] ? blend(kRaised, kAccent, 0.4F)
                                                  : blend(kRaised, tint, hovered ? 0.45F : 0.22F);
    if (zoom_ < kZoomForWords) {
        const Colour plain = context.view.seen[page] ? kAccent : blend(kRaised, tint, 0.7F);
        fill(label, here ? kText : flawed_[page] ? kForced : plain, 0);
        return;
    }
    const float rounding = about.ending == Ending::None ? px(4) : label.GetHeight() / 2;
    fill(label, face, rounding);
    if (about.ending != Ending::None) outline(label, tint, rounding);
    if (page == selected_) outline(inset(label, -px(3), -px(3)), kText, rounding + px(3));
    const Clip clip(label);
    paint_text(inset(label, px(4), 0), context.story.ids[page],
               {here ? kBackdrop : kText,
                {here ? Face::Bold : Face::Regular, std::max(11.0F, std::round(16 * zoom_))},
                Align::Centre});
}

void StoryMap::draw(const Context& context, const Box& box) {
    middle_ = box.GetCenter();
    if (std::exchange(followed_, context.view.page) != context.view.page) {
        selected_ = context.view.page;
        // Keep to the page being read, but show no more blank than need be.
        const float half = box.GetHeight() / px(zoom_) / 2;
        const ImVec2 place = chart_.places[selected_];
        centre_ = {place.x * 0.6F, std::max(std::min(place.y, chart_.bounds.Max.y - half),
                                            chart_.bounds.Min.y + half)};
        if (!box.Contains(label_of(selected_))) centre_.x = place.x;
    }
    if (fits_) {
        const ImVec2 scales = box.GetSize() / (chart_.bounds.GetSize() * px(1));
        zoom_ = std::clamp(std::min(scales.x, scales.y), kLeastZoom, 1.0F);
        centre_ = chart_.bounds.GetCenter();
    }
    const int hovered = steer(box);
    if (hovered != kNone && !ImGui::IsItemActive())
        show_tooltip(context.story.ids[hovered] + ": " + context.story.pages[hovered].title);

    fill(box, kBackdrop);
    const Clip clip(box);
    for (int page = 0; page < context.story.size(); ++page) {
        for (const int to : chart_.exits[page]) paint_link(page, to, kMuted, px(1), box);
    }
    for (const int to : chart_.exits[selected_]) paint_link(selected_, to, kText, px(1.3F), box);
    paint_path(context, box);
    for (int page = 0; page < context.story.size(); ++page) {
        const Box label = label_of(page);
        if (!label.Overlaps(box)) continue;
        paint_page(context, page, page == hovered);
        if (flawed_[page] && zoom_ >= kZoomForWords)
            paint_tag(label.GetTR(), "!", kForced, kBackdrop, {Face::Bold, 11});
    }
}

}  // namespace borough::ui::clearance_board
