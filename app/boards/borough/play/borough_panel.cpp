#include "app/boards/borough/play/borough_panel.h"

#include <algorithm>
#include <cmath>

#include "app/boards/borough/play/parts.h"
#include "app/ui/widgets.h"

namespace borough::ui::borough_board {
namespace {

constexpr double kMarchSeconds = 0.45;
constexpr double kStagger = 0.05;
/// A figure's width, and the step between rows, as shares of its height.
constexpr float kFigureWidth = 0.7F;
constexpr float kRowStep = 0.8F;

/// The tallest figures of which that many fit, or 0 if they would be too small to make out.
float figure_height(const Box& field, int figures) {
    for (int size = 58; size >= 13; size -= 3) {
        const float height = px(static_cast<float>(size));
        const int across = static_cast<int>(field.GetWidth() / (height * kFigureWidth));
        const int rows =
            static_cast<int>(std::floor((field.GetHeight() - height) / (height * kRowStep))) + 1;
        if (rows > 0 && across * rows >= figures) return height;
    }
    return 0;
}

void paint_ranks(const BoroughPanel& panel, Seat seat, const Box& field, const Arrivals& arrivals,
                 Scene& scene) {
    const Troops& troops = panel.troops[seat];
    const int figures = troops.known() + (troops.uncertain ? 1 : 0);
    // An army keeps its size through the opening, so that soldiers do not shrink as they are
    // placed.
    const float height = figure_height(field, std::max(panel.most_figures, 5));
    if (height == 0 || figures == 0) return;
    const int across = static_cast<int>(field.GetWidth() / (height * kFigureWidth));
    const int rows = (figures + across - 1) / across;
    const float top =
        field.GetCenter().y + height / 2 - height * kRowStep * static_cast<float>(rows - 1) / 2;
    for (int at = 0; at < figures; ++at) {
        const int row = at / across;
        const int in_row = std::min(across, figures - row * across);
        ImVec2 foot{field.GetCenter().x +
                        height * kFigureWidth *
                            (static_cast<float>(at % across) - static_cast<float>(in_row - 1) / 2),
                    top + height * kRowStep * static_cast<float>(row)};
        if (at == troops.known()) {
            paint_figure(Figure::Unknown, seat, foot, height);
            continue;
        }
        const float come = scene.progress(arrivals.time(seat, panel.borough, at), kMarchSeconds);
        const float away = (1 - ease_out(come)) * px(64) * (seat == panel.near ? 1.0F : -1.0F);
        foot.y += away - std::abs(std::sin(come * 3 * IM_PI)) * height * 0.14F;
        paint_figure(at < troops.opening + troops.inferred ? Figure::Hooded : Figure::Soldier, seat,
                     foot, height, std::min(1.0F, come * 4));
    }
}

void paint_army(const BoroughPanel& panel, Seat seat, Box camp, const Arrivals& arrivals,
                Scene& scene) {
    const bool is_near = seat == panel.near;
    const float size = std::clamp(std::round(camp.GetHeight() / px(4.4F)), 15.0F, 34.0F);
    const Box count = is_near ? cut_top(camp, px(size + 6)) : cut_bottom(camp, px(size + 6));
    paint_text(count, panel.troops[seat].text(),
               {seat_colour(seat), {Face::Bold, size}, Align::Centre});
    if (panel.troops[seat].base) {
        const float left = count.Min.x + std::min(px(14), count.GetWidth() * 0.06F);
        paint_base_flag(seat, {left, count.Max.y - px(2)}, count.GetHeight() * 0.9F);
        if (count.GetWidth() > px(170)) {
            paint_text(inset(count, px(12), 0), "BASE",
                       {seat_colour(seat), kCaption, Align::Right});
        }
    }
    paint_ranks(panel, seat, inset(camp, px(6), px(2)), arrivals, scene);
}

void paint_outcome(const BoroughPanel& panel, const Box& land, Scene& scene) {
    const float shown = ease_out(scene.progress(panel.decided_at, 0.35));
    const Colour colour = seat_colour(panel.outcome.holder);
    const float height = std::min(land.GetHeight(), px(84));
    const Box plaque = centred(land, {std::min(land.GetWidth() - px(8), px(176)), height});
    Box inside = plaque;
    inside.TranslateY((1 - shown) * px(-18));
    fill(inside, faded(kBackdrop, shown), px(10));
    outline(inside, faded(colour, shown), px(10), px(2));
    inside = inset(inside, px(4), height * 0.08F);
    paint_text(
        cut_bottom(inside, height * 0.3F), panel.sum,
        {faded(kText, shown), {Face::Regular, height > px(60) ? 17.0F : 12.0F}, Align::Centre});
    paint_points(panel.outcome, inside, {Face::Bold, std::round(height / px(2.2F))}, shown);
}

void paint_land(const BoroughPanel& panel, const Scenery& scenery, Box land, Scene& scene) {
    paint_landscape(scenery, land);
    const float size = std::clamp(std::round(land.GetHeight() / px(8)), 13.0F, 22.0F);
    const Box name = cut_bottom(land, std::max(land.GetHeight() * 0.18F, px(size + 2)));
    paint_text(
        inset(name, px(4), 0),
        borough_title(panel.rules, panel.borough) + weight_suffix(panel.rules, panel.borough),
        {blend(scenery.colour, kText, 0.45F), {Face::Bold, size}, Align::Centre});
    const float radius = std::min(land.GetHeight() * 0.25F, land.GetWidth() * 0.24F);
    paint_emblem(scenery, {land.GetCenter().x, land.Min.y + land.GetHeight() * 0.42F},
                 radius * (panel.hovered ? 1.08F : 1));
    if (panel.decided) paint_outcome(panel, land, scene);
}

void paint_announcement(const BoroughPanel& panel, const Box& box, Scene& scene) {
    const Colour colour = seat_colour(panel.announcer);
    const float landed = ease_out(scene.progress(panel.announced_at, 0.4));
    const float inward = panel.announcer == panel.near ? -1 : 1;
    const ImVec2 centre{box.GetCenter().x, (inward > 0 ? box.Min.y : box.Max.y - px(8)) -
                                               inward * (px(1) + (1 - landed) * px(12))};
    const Box tag = paint_tag(centre, panel.announcement, faded(colour, landed),
                              faded(kBackdrop, landed), {Face::Bold, 14});
    Sketch({centre.x, centre.y + inward * (tag.GetHeight() / 2 - 1)}, px(7))
        .shape({{-1, 0}, {1, 0}, {0, inward}}, faded(colour, landed));
}

void paint_stake(const BoroughPanel& panel, Box foot) {
    foot = inset(foot, px(4), 0);
    if (foot.GetWidth() < px(80)) return;
    paint_text(cut_top(foot, px(19)), panel.lead, {panel.lead_colour, kStrong, Align::Centre});
    if (foot.GetHeight() >= px(15) && foot.GetWidth() >= px(140))
        paint_text(cut_top(foot, px(17)), panel.gain,
                   {kDim, {Face::Regular, 13.5F}, Align::Centre});
}

}  // namespace

bool Arrivals::note(Seat seat, int borough, int soldiers, double now) {
    std::vector<double>& times = times_[seat][borough];
    const bool grew = std::ssize(times) < soldiers;
    for (int later = 0; std::ssize(times) < soldiers; ++later)
        times.push_back(begun_ ? now + kStagger * std::min(later, 8) : now - kMarchSeconds);
    times.resize(soldiers);
    return grew && begun_;
}

void paint_borough(const BoroughPanel& panel, const Box& box, const Arrivals& arrivals,
                   Scene& scene) {
    const Scenery scenery(panel.rules.keys[panel.borough], panel.borough);
    const float rounding = px(12);
    fill(box, blend(kPanel, scenery.colour, panel.hovered ? 0.15F : 0.06F), rounding);
    Box rest = box;
    const bool tall = box.GetHeight() > px(260);
    cut_top(rest, px(tall ? 14 : 8));
    const Box foot = cut_bottom(rest, px(tall ? 42 : 22));
    const float camp = std::round(rest.GetHeight() * 0.31F);
    const Box far = cut_top(rest, camp);
    const Box near = cut_bottom(rest, camp);
    paint_land(panel, scenery, rest, scene);
    paint_army(panel, battle::rival_of(panel.near), far, arrivals, scene);
    paint_army(panel, panel.near, near, arrivals, scene);

    Colour edge = faded(scenery.colour, panel.hovered ? 0.9F : 0.25F);
    if (panel.decided && panel.outcome.holder >= 0) edge = seat_colour(panel.outcome.holder);
    outline(box, panel.lit ? kGood : edge, rounding, px(panel.lit || panel.decided ? 2.5F : 1.5F));
    paint_stake(panel, foot);
    if (!panel.note.empty()) {
        paint_tag({rest.GetCenter().x, panel.decided ? foot.GetCenter().y : rest.Min.y + px(13)},
                  panel.note, panel.lit ? kGood : kMuted, panel.lit ? kBackdrop : kText,
                  {Face::Bold, 15});
    } else if (rest.GetWidth() >= px(130) && !panel.decided && !scene.looking_back) {
        paint_key({rest.Min + ImVec2{px(4), px(4)}, rest.Min + ImVec2{px(44), px(22)}},
                  number_key_name(panel.borough));
    }
    if (!panel.announcement.empty()) paint_announcement(panel, box, scene);
}

}  // namespace borough::ui::borough_board
