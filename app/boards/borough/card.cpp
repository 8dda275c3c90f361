#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/boards/borough/parts.h"
#include "app/ui/chance.h"
#include "engine/core/text.h"
#include "engine/games/borough/scoring.h"

namespace borough::ui::borough_board {
namespace {

using namespace battle;

struct Score {
    PointsShown headline;
    std::string sum;
    std::string story;
};

Score score_of(const Card& card) {
    const View& view = card.view;
    const int borough = card.borough;
    const Seat rival = rival_of(view.seat);
    const Troops enemy = troops_of(card.view, rival, card.borough);
    if (enemy.uncertain) {
        const int lead = view.own.army(borough) - enemy.known();
        if (lead <= 0) {
            return {{.word = "?"},
                    lead < 0 ? "behind" : "level at best",
                    fmt::format("{} cannot be ahead here.", seat_title(view.seat))};
        }
        return {{.word = "?"},
                fmt::format("ahead if ? < {}", lead),
                fmt::format("{} is ahead here if fewer than {} of {}'s hidden soldiers are.",
                            seat_title(view.seat), lead, seat_title(rival))};
    }
    Side other = view.other;
    other.marched[borough] =
        static_cast<std::int16_t>(other.marched[borough] + view.least_hidden(borough));
    const Side& first = view.seat == kFirst ? view.own : other;
    const Side& second = view.seat == kFirst ? other : view.own;
    Score score{points_shown(card.rules, borough, first, second),
                clash_sum(card.rules, borough, first, second),
                clash_story(card.rules, borough, first, second)};
    other.base = borough;
    if (view.base_hidden && view.may_be_base(borough) &&
        points_in(card.rules, borough, first, second) != score.headline.points) {
        score.headline.in_doubt = true;
        score.story += fmt::format(" If this is the hidden base, {}.",
                                   clash_sum(card.rules, borough, first, second));
    }
    return score;
}

/// The largest step between soldiers at which that many fit, or 0 if they would be too small to
/// see.
float fitting_pitch(const Box& area, int soldiers, float largest) {
    for (int pitch = static_cast<int>(largest); pitch >= static_cast<int>(px(8)); --pitch) {
        const int across = static_cast<int>(area.GetWidth()) / pitch;
        if (across * (static_cast<int>(area.GetHeight()) / pitch) >= soldiers) {
            return static_cast<float>(pitch);
        }
    }
    return 0;
}

void paint_soldiers(const Troops& troops, Seat seat, const Box& area, float pitch) {
    const Colour colour = seat_colour(seat);
    const int across = static_cast<int>(area.GetWidth() / pitch);
    const int count = troops.known() + (troops.uncertain ? 1 : 0);
    for (int at = 0; at < count; ++at) {
        const int row = at / across;
        const ImVec2 cell{static_cast<float>(at % across), static_cast<float>(row)};
        const ImVec2 centre = area.Min + cell * pitch + ImVec2{pitch, pitch} * 0.42F;
        const float size = pitch * 0.8F;
        if (at == troops.known()) {
            paint_seat_mark(seat, centre, size, faded(colour, 0.2F));
            paint_text({centre - ImVec2{pitch, pitch}, centre + ImVec2{pitch, pitch}}, "?",
                       {colour, {Face::Bold, size / px(1) * 0.9F}, Align::Centre});
        } else if (at < troops.opening + troops.inferred) {
            paint_seat_mark(seat, centre, size,
                            at < troops.opening ? colour : faded(colour, 0.55F));
        } else {
            paint_seat_mark(seat, centre, size, colour, false);
            if (troops.latest && at == troops.known() - 1) {
                paint_seat_mark(seat, centre, size * 0.3F, kText);
            }
        }
    }
}

/// For armies too large to draw one by one: a mark and a number for each kind.
void paint_tally(const Troops& troops, Seat seat, Box area) {
    if (area.GetHeight() < px(12)) return;
    area = cut_top(area, px(18));
    const float each = std::min(area.GetWidth() / 2, px(56));
    for (const bool solid : {true, false}) {
        Box part = cut_left(area, each);
        paint_seat_mark(seat, cut_left(part, px(9), px(2)).GetCenter(), px(8), seat_colour(seat),
                        solid);
        const int soldiers = solid ? troops.opening + troops.inferred : troops.added;
        const bool unknown = solid && troops.uncertain && soldiers == 0;
        paint_text(part, unknown ? "?" : std::to_string(soldiers), {kDim, {Face::Regular, 13}});
    }
}

void paint_base_badge(Seat seat, Box& row, float count_width, float zoom) {
    const Font font{Face::Bold, std::max(11.0F, 12 * zoom)};
    const float full = measure("BASE", font).x + px(16) * zoom;
    const bool roomy = row.GetWidth() >= count_width + full + px(2);
    const float height = std::min(row.GetHeight(), px(font.size + 8));
    const Box badge =
        inset(cut_right(row, roomy ? full : height), 0, (row.GetHeight() - height) / 2);
    fill(badge, seat_colour(seat), height / 2);
    paint_text(badge, roomy ? "BASE" : "B", {kBackdrop, font, Align::Centre});
}

struct Metrics {
    float zoom;
    float count_size;
    float pitch;
};

void paint_army(const Troops& troops, Seat seat, Box area, const Metrics& metrics) {
    const std::string count = troops.text();
    const Font font{Face::Bold, metrics.count_size};
    Box row = cut_top(area, px(font.size + 4));
    if (troops.base) paint_base_badge(seat, row, measure(count, font).x, metrics.zoom);
    paint_text(row, count, {seat_colour(seat), font});
    if (metrics.pitch > 0) {
        paint_soldiers(troops, seat, area, metrics.pitch);
    } else {
        paint_tally(troops, seat, area);
    }
}

void paint_score(const Score& score, Box box, float zoom) {
    fill(box, kBackdrop);
    box = inset(box, px(3), px(4) * zoom);
    if (box.GetHeight() >= px(30)) {
        const Font font{Face::Regular, std::max(12.0F, 14 * zoom)};
        // The headline has the points, so a narrow card does with the armies.
        const bool fits = measure(score.sum, font).x <= box.GetWidth() * 1.12F;
        paint_text(cut_bottom(box, box.GetHeight() * 0.42F),
                   fits ? score.sum : score.sum.substr(0, score.sum.find(" scores")),
                   {kDim, font, Align::Centre});
    }
    const float size = std::max(14.0F, (score.headline.word.empty() ? 24 : 19) * zoom);
    paint_points(score.headline, box, {Face::Bold, size});
}

void paint_name(const Card& card, const Box& box, float zoom) {
    const Font font{Face::Bold, std::max(13.0F, 17 * zoom)};
    const std::string suffix = weight_suffix(card.rules, card.borough);
    std::string name = borough_title(card.rules, card.borough);
    if (measure(name + suffix, font).x > box.GetWidth() * 1.1F)
        name = card.rules.short_name(card.borough);
    paint_text(box, name + suffix, {kText, font, Align::Centre});
}

/// The largest army on the board, so that every card draws its soldiers at one size.
int largest_army(const Card& card) {
    int largest = 1;
    for (int borough = 0; borough < card.rules.count; ++borough) {
        for (const Seat seat : {kFirst, kSecond}) {
            const Troops troops = troops_of(card.view, seat, borough);
            largest = std::max(largest, troops.known() + (troops.uncertain ? 1 : 0));
        }
    }
    return largest;
}

std::string army_story(const Card& card, Seat seat) {
    const Troops troops = troops_of(card.view, seat, card.borough);
    const Side& side = card.view.side(seat);
    const int borough = card.borough;
    const bool hidden = seat != card.view.seat && card.view.hidden_soldiers() > 0;
    Names parts;
    if (!hidden || !card.view.opening_hidden)
        parts.push_back(fmt::format("{} opening", side.opening[borough]));
    if (!hidden || !card.view.reinforcements_hidden) {
        parts.push_back(fmt::format("{} reinforced", side.reinforced[borough]));
    }
    if (const int marched = side.marched[borough]; marched != 0) {
        parts.push_back(
            fmt::format("{} marched {}", std::abs(marched), marched > 0 ? "in" : "out"));
    }
    if (hidden) {
        const int least = card.view.least_hidden(borough);
        parts.push_back(troops.uncertain
                            ? fmt::format("{} to {} hidden", least, card.view.most_hidden(borough))
                            : fmt::format("{} found", least));
    }
    return fmt::format("{}: {}.{}", seat_title(seat), join(parts), troops.base ? " Its base." : "");
}

const MoveValue* value_of(const Card& card) {
    return card.values != nullptr ? card.values->find(card.move) : nullptr;
}

/// From green for the best move to red for a blunder.
Colour tint_of(const Card& card, const MoveValue& value) {
    constexpr double kBlunder = 0.15;
    const double loss = std::max(0.0, card.values->loss_of(value) - value.margin_to_best);
    const auto share = static_cast<float>(std::min(1.0, loss / kBlunder));
    return share < 0.33F ? blend(kGood, kForced, share * 3)
                         : blend(kForced, kDanger, (share - 0.33F) * 1.49F);
}

/// Faint where the choice hardly matters.
float tint_strength(const Evaluation& values) {
    const double spread = values.loss_of(std::ranges::min(values.moves, {}, &MoveValue::chance));
    return 0.02F + 0.11F * std::min(1.0F, static_cast<float>(spread) / 0.04F);
}

/// The largest of several sampled differences often passes one margin by chance alone.
bool moves_differ(const Evaluation& values) {
    return values.exact || std::ranges::any_of(values.moves, [&](const MoveValue& value) {
               return values.loss_of(value) > 1.5 * value.margin_to_best;
           });
}

void paint_value(const Card& card, const MoveValue& value, Box foot) {
    const bool is_hint = &value == card.values->best() && moves_differ(*card.values);
    const Colour tint = tint_of(card, value);
    const std::string figure = chance_text(value.chance, card.values->exact);
    const bool roomy = foot.GetWidth() >= px(90);
    if (roomy && !is_hint) paint_text(foot, card.hint, {kDim, {Face::Regular, 13}});
    if (is_hint) fill(inset(foot, -px(3), 0), tint, px(4));
    if (roomy && is_hint) paint_text(inset(foot, px(2), 0), "best", {kBackdrop, {Face::Bold, 13}});
    paint_text(
        inset(foot, roomy ? px(2) : 0, 0), figure,
        {is_hint ? kBackdrop : tint, {Face::Bold, 14}, roomy ? Align::Right : Align::Centre});
}

}  // namespace

void paint_card(const Card& card, const Box& box) {
    const float zoom = std::clamp(
        std::min(box.GetWidth() / px(150), (box.GetHeight() + px(60)) / px(380)), 0.5F, 1.5F);
    const Score score = score_of(card);
    const MoveValue* value = value_of(card);
    Colour face = card.hovered ? kHovered : kRaised;
    if (value != nullptr) face = blend(face, tint_of(card, *value), tint_strength(*card.values));
    fill(box, card.picked ? blend(face, kForced, 0.2F) : face, px(8));
    if (score.headline.holder != kNobody)
        outline(inset(box, 1, 1), seat_colour(score.headline.holder), px(8));

    Box inside =
        inset(box, std::clamp(box.GetWidth() * 0.12F - px(4), px(5), px(22)), px(8) * zoom);
    paint_name(card, cut_top(inside, std::max(px(17), px(30) * zoom)), zoom);
    if (value != nullptr) {
        paint_value(card, *value, cut_bottom(inside, px(17)));
    } else if (box.GetHeight() >= px(190)) {
        paint_text(cut_bottom(inside, px(17)), card.hint,
                   {kDim, {Face::Regular, 13}, Align::Centre});
    }
    const float score_height =
        box.GetHeight() >= px(150) ? std::max(px(38), px(58) * zoom) : px(21);
    const float gap = px(6) * zoom;
    const float army_height = (inside.GetHeight() - score_height - gap) / 2;
    Metrics metrics{zoom, std::clamp(army_height / px(1) - 4, 13.0F, std::max(17.0F, 33 * zoom)),
                    0};
    const Box soldiers{{0, 0}, {inside.GetWidth(), army_height - px(metrics.count_size + 4)}};
    metrics.pitch = fitting_pitch(soldiers, largest_army(card), px(22) * zoom);

    paint_army(troops_of(card.view, kSecond, card.borough), kSecond, cut_top(inside, army_height),
               metrics);
    paint_score(score, inset(cut_top(inside, score_height, gap), -px(3) * zoom, 0), zoom);
    paint_army(troops_of(card.view, kFirst, card.borough), kFirst, cut_top(inside, army_height),
               metrics);
}

std::string card_story(const Card& card) {
    std::string story =
        fmt::format("{}\n{}\n{}\n{}", borough_title(card.rules, card.borough),
                    army_story(card, kFirst), army_story(card, kSecond), score_of(card).story);
    if (const MoveValue* value = value_of(card)) {
        story +=
            fmt::format("\nIf {} moves here, its win chance is {}. {}", seat_title(card.view.actor),
                        chance_story(value->chance, value->margin), card.values->method);
        if (card.values->counts_draws) story += std::string(" ") + kDrawIsHalf;
    }
    return story;
}

}  // namespace borough::ui::borough_board
