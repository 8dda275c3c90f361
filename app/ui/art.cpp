#include "app/ui/art.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <vector>

#include "engine/core/random.h"

namespace borough::ui {
namespace {

ImDrawList& canvas() {
    return *ImGui::GetWindowDrawList();
}

}  // namespace

void Sketch::shape(std::span<const ImVec2> points, Colour colour) const {
    // ImGui smooths the edges only of a polygon that runs clockwise.
    float area = 0;
    for (std::size_t corner = 0; corner < points.size(); ++corner) {
        const ImVec2 from = at(points[corner]) - origin_;
        const ImVec2 to = at(points[(corner + 1) % points.size()]) - origin_;
        area += from.x * to.y - from.y * to.x;
    }
    for (std::size_t corner = 0; corner < points.size(); ++corner)
        canvas().PathLineTo(at(points[area >= 0 ? corner : points.size() - 1 - corner]));
    canvas().PathFillConcave(colour);
}

void Sketch::mirrored(std::initializer_list<ImVec2> half, Colour colour) const {
    std::vector<ImVec2> points(half);
    for (const ImVec2 point : std::views::reverse(half)) {
        if (point.x != 0) points.emplace_back(-point.x, point.y);
    }
    shape(points, colour);
}

void Sketch::disc(ImVec2 centre, float radius, Colour colour) const {
    canvas().AddCircleFilled(at(centre), radius * unit_.y, colour);
}

void Sketch::oval(ImVec2 centre, ImVec2 radii, Colour colour) const {
    canvas().AddEllipseFilled(at(centre), radii * unit_.y, colour);
}

void Sketch::ring(ImVec2 centre, float radius, Colour colour, float weight) const {
    canvas().AddCircle(at(centre), radius * unit_.y, colour, 0, std::max(1.0F, weight * unit_.y));
}

void Sketch::block(ImVec2 low, ImVec2 high, Colour colour, float rounding) const {
    canvas().AddRectFilled(ImMin(at(low), at(high)), ImMax(at(low), at(high)), colour,
                           rounding * unit_.y);
}

void Sketch::line(std::span<const ImVec2> points, Colour colour, float weight) const {
    for (const ImVec2 point : points) canvas().PathLineTo(at(point));
    canvas().PathStroke(colour, 0, std::max(1.0F, weight * unit_.y));
}

void fill_gradient(const Box& box, Colour top, Colour bottom, float rounding) {
    const int first = canvas().VtxBuffer.Size;
    canvas().AddRectFilled(box.Min, box.Max, top, rounding);
    ImGui::ShadeVertsLinearColorGradientKeepAlpha(&canvas(), first, canvas().VtxBuffer.Size,
                                                  box.Min, box.GetBL(), top, bottom);
}

Box paint_tag(ImVec2 centre, std::string_view text, Colour face, Colour ink, Font font) {
    const Box pill = around(centre, measure(text, font) + ImVec2{px(16), px(7)});
    fill(pill, face, pill.GetHeight() / 2);
    paint_text(pill, text, {ink, font, Align::Centre});
    return pill;
}

void paint_key(const Box& box, std::string_view key) {
    if (key.empty()) return;
    const Font font{Face::Regular, 11};
    const std::string text = (box.GetWidth() >= px(34) ? "key " : "") + std::string(key);
    Box cap = centred(box, {std::max(px(15), measure(text, font).x + px(7)), px(17)});
    fill(cap, kMuted, px(3));
    cap = {cap.Min + ImVec2{1, 1} * px(1), cap.Max - ImVec2{px(1), px(3)}};
    fill(cap, kPanel, px(2));
    paint_text(cap, text, {kDim, font, Align::Centre});
}

float ease_out(float progress) {
    const float left = 1 - std::clamp(progress, 0.0F, 1.0F);
    return 1 - left * left * left;
}

float speckle(int index, int aspect) {
    return static_cast<float>(Luck(index, aspect).stream(kChance, {}).fraction());
}

void paint_confetti(const Box& box, float progress) {
    constexpr int kPieces = 140;
    const Clip clip(box);
    for (int piece = 0; piece < kPieces && progress < 1; ++piece) {
        const float fallen = progress * (1.7F + speckle(piece, 0)) - 0.65F * speckle(piece, 1);
        const float spin = 20 * progress * (speckle(piece, 2) - 0.5F) + static_cast<float>(piece);
        const ImVec2 place{speckle(piece, 3) + 0.012F * std::sin(spin), fallen};
        const ImVec2 half{std::cos(spin), std::sin(spin)};
        Sketch(box.Min + place * box.GetSize(), px(5))
            .line({half, half * -1}, seat_colour(piece % kMaxSeats), 0.9F);
    }
}

void paint_heart(const Sketch& pen, Colour colour) {
    for (const float x : {-0.47F, 0.47F}) pen.disc({x, -0.3F}, 0.53F, colour);
    pen.shape({{-0.9F, 0}, {0, -0.3F}, {0.9F, 0}, {0, 0.95F}}, colour);
}

void paint_bolt(const Sketch& pen, Colour colour) {
    pen.shape(
        {{0.3F, -1}, {0.12F, -0.2F}, {0.65F, -0.2F}, {-0.3F, 1}, {-0.12F, 0.2F}, {-0.65F, 0.2F}},
        colour);
}

void paint_star(const Sketch& pen, Colour colour, int points) {
    std::vector<ImVec2> corners;
    for (int corner = 0; corner < 2 * points; ++corner) {
        const float angle = IM_PI * static_cast<float>(corner) / static_cast<float>(points);
        corners.push_back(ImVec2{std::sin(angle), -std::cos(angle)} *
                          (corner % 2 == 0 ? 1 : 0.45F));
    }
    pen.shape(corners, colour);
}

}  // namespace borough::ui
