#include "app/boards/morix/sites.h"

#include <fmt/format.h>

#include <cmath>

#include "app/boards/morix/figures.h"
#include "app/boards/morix/parts.h"
#include "app/ui/widgets.h"

namespace borough::ui::morix_board {
namespace {

const Names kSiteNames{"Farm", "Mine", "Plant", "Caves", "Guard"};

Box site_box(const Box& row, int job) {
    const float width = row.GetWidth() / static_cast<float>(kJobs);
    const float left = row.Min.x + width * static_cast<float>(job);
    return inset({{left, row.Min.y}, {left + width, row.Max.y}}, px(3), 0);
}

Quantity product_of(int job) {
    return job == kGuard ? kDefence : job;
}

int made_by(const Context& context, int job, int workers) {
    return job == kGuard ? workers * context.colony[kGuardStrength]
                         : context.game.output(context.colony, job, workers);
}

float colonist_height(const Box& row) {
    return std::min(row.GetHeight() * 0.3F, row.GetWidth() / 22);
}

}  // namespace

void Sites::press(const Context& context, int job) {
    if (held_ == kNone) {
        if (context.may(make_move(Verb::Shift, job, (job + 1) % kJobs))) held_ = job;
        return;
    }
    context.play_if_allowed(make_move(Verb::Shift, std::exchange(held_, kNone), job));
}

void Sites::read_mouse(const Context& context, const Box& row, int job) {
    if (hot_spot(kSiteNames[job], site_box(row, job))) {
        press(context, job);
    } else if (ImGui::IsItemDeactivated()) {
        // A drag that ended over another site.
        for (int to = 0; to < kJobs; ++to) {
            if (to == job || !site_box(row, to).Contains(ImGui::GetMousePos())) continue;
            held_ = kNone;
            context.play_if_allowed(make_move(Verb::Shift, job, to));
        }
    }
    const Quantity product = product_of(job);
    const std::string why_not = context.why_not(make_move(Verb::Shift, job, (job + 1) % kJobs));
    if (holding()) return;
    tooltip(fmt::format(
        "{}: {} {} for each colonist here. {}\n{}", kSiteNames[job],
        context.colony[kFoodYield + job], context.content.ledger[product].name,
        context.content.about[product],
        why_not.empty()
            ? fmt::format("Click here, then on another site, to move one. Key {}.", job + 1)
            : why_not));
}

void Sites::paint_crew(const Context& context, const Box& yard, int job) const {
    constexpr int kAbreast = 6;
    const Motion& motion = context.motion;
    const int crew = std::min(
        context.colony.crews[job] - (motion.walk < 1 && motion.to == job ? 1 : 0), 3 * kAbreast);
    const float height = yard.GetHeight();
    const float pitch = std::min(height * 0.75F, yard.GetWidth() / (kAbreast + 1));
    for (int worker = crew - 1; worker >= 0; --worker) {
        const int line = worker / kAbreast;
        const int abreast = std::min(kAbreast, crew - line * kAbreast);
        ImVec2 feet{yard.GetCenter().x + pitch * (static_cast<float>(worker % kAbreast) -
                                                  static_cast<float>(abreast - 1) / 2 +
                                                  0.3F * static_cast<float>(line % 2)),
                    yard.Max.y - height * 0.3F * static_cast<float>(line)};
        if (held_ == job && worker == 0) {
            feet.y -= height * 0.45F;
            Sketch(feet, height).disc({0, -0.5F}, 0.66F, faded(kGold, 0.55F));
        }
        paint_colonist(feet, height, job,
                       (1 - motion.turn) * std::sin(motion.turn * 22 + static_cast<float>(worker)));
    }
}

void Sites::paint_plate(const Context& context, Box plate, int job) const {
    const int crew = context.colony.crews[job];
    const bool lacking =
        (job == kFarm && context.forecast.hungry) || (job == kPlant && context.forecast.dark);
    fill(plate, lacking ? kShortage : faded(kNight, 0.85F));
    plate = inset(plate, context.size(7, 3), 0);
    const bool wide = plate.GetWidth() > px(125);
    if (plate.GetWidth() > px(160))
        paint_key(cut_left(plate, px(34), px(3)), std::to_string(job + 1));
    const float side = plate.GetHeight() * 0.62F;
    paint_symbol(product_of(job), centred(cut_right(plate, side, px(2)), {side, side}));
    // While a colonist is held, each other site shows what one more would make.
    const bool offered = holding() && held_ != job;
    const std::string amount = std::to_string(made_by(context, job, crew + (offered ? 1 : 0)));
    const Font font = context.font(Face::Bold, wide ? 15 : 13, 11);
    cut_right(plate, paint_text(plate, job == kGuard ? amount : "+" + amount,
                                {offered ? kGold : job_colour(job), font, Align::Right}));
    paint_text(
        plate,
        plate.GetWidth() > px(44) ? fmt::format("{} ×{}", kSiteNames[job], crew) : kSiteNames[job],
        {kText, font});
}

void Sites::draw(const Context& context, const Box& row) {
    const bool open = context.view.phase == Phase::Orders;
    if (holding() && (!context.may(make_move(Verb::Shift, held_, (held_ + 1) % kJobs)) ||
                      board_key(ImGuiKey_Escape)))
        held_ = kNone;
    const Move hint = context.scene.hint.empty() ? make_move(Verb::End) : context.scene.hint[0];
    const float height = colonist_height(row);
    const float plate_height = context.size(26, 16);
    for (int job = 0; job < kJobs; ++job) {
        Box box = site_box(row, job);
        if (open) {
            read_mouse(context, row, job);
            if (ImGui::IsItemHovered() || held_ == job) fill(box, faded(kText, 0.12F));
            if (holding()) outline(box, faded(kGold, held_ == job ? 1 : 0.45F));
            if (number_key(job)) press(context, job);
        }
        const Box whole = box;
        paint_plate(context, cut_bottom(box, plate_height, px(3)), job);
        const float unit =
            std::min(box.GetWidth() / 3.5F, (box.GetHeight() - height * 0.55F) / 1.4F);
        paint_site(Sketch({box.GetCenter().x, box.Max.y - height * 0.55F}, unit), job);
        paint_crew(context, cut_bottom(box, height), job);
        if (job < kGuard && context.motion.turn < 1 && context.motion.made[job] > 0) {
            box.TranslateY(-box.GetHeight() * (0.3F + 0.5F * ease_out(context.motion.turn)));
            paint_text(box, fmt::format("+{}", context.motion.made[job]),
                       {faded(job_colour(job), 1 - context.motion.turn * context.motion.turn),
                        context.font(Face::Bold, 26, 14), Align::Centre});
        }
        if (verb_of(hint) == Verb::Shift && (target_of(hint) == job || detail_of(hint) == job)) {
            outline(whole, kGood, px(kRounding), px(2.5F));
            paint_tag({whole.GetCenter().x, whole.Min.y},
                      target_of(hint) == job ? "From here" : "To here", kGood, kNight);
        }
    }
    if (const Motion& motion = context.motion; motion.walk < 1) {
        const float x = ImLerp(site_box(row, motion.from).GetCenter().x,
                               site_box(row, motion.to).GetCenter().x, motion.walk);
        paint_colonist({x, row.Max.y - plate_height - px(3)}, height, motion.to,
                       std::sin(motion.walk * 25));
    }
}

}  // namespace borough::ui::morix_board
