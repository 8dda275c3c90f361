#include "app/boards/liberatia/parts.h"

#include <fmt/format.h>

#include <cmath>
#include <vector>

#include "app/ui/art.h"
#include "app/ui/widgets.h"
#include "engine/games/liberatia/words.h"

namespace borough::ui::liberatia_board {
namespace {

constexpr std::array kGroupColours{kRebelColour, kUndecidedColour, kRegimeColour, kMuted};

float real(int number) {
    return static_cast<float>(number);
}

/// Where people stand: followers from the left, loyalists from the right, the undecided between.
class Ranks {
public:
    Ranks(const Box& ground, int population)
        : ground_(ground),
          rows_(
              std::clamp(static_cast<int>(std::sqrt(1.25F * real(population) * ground.GetHeight() /
                                                    std::max(1.0F, ground.GetWidth()))),
                         2, 12)),
          columns_(columns_for(population) + 4) {}

    float stature() const {
        return std::min(1.75F * ground_.GetWidth() / real(columns_),
                        2 * ground_.GetHeight() / real(rows_));
    }

    /// Of the feet.
    ImVec2 place(const Crowd& crowd, Quantity group, int index) const {
        const int rank = index / rows_;
        const int row = index % rows_;
        float column = real(rank);
        if (group == kLoyalists) column = real(columns_ - 1 - rank);
        if (group == kUndecided) {
            column += real(columns_ + columns_for(crowd[kFollowers]) -
                           columns_for(crowd[kLoyalists]) - columns_for(crowd[kUndecided])) /
                      2;
        }
        const float stagger = 0.4F * real(row % 2) + 0.25F * speckle(index, group);
        return ground_.Min +
               ground_.GetSize() *
                   ImVec2{(column + 0.45F + stagger) / real(columns_ + 1),
                          (real(row) + 0.75F + 0.2F * speckle(index, 5)) / real(rows_)};
    }

private:
    int columns_for(int people) const { return (people + rows_ - 1) / rows_; }

    Box ground_;
    int rows_;
    int columns_;
};

struct Person {
    ImVec2 feet;
    /// Who they are, which picks the face and the placard.
    int seed = 0;
    Quantity group = kUndecided;
    Colour coat = kUndecidedColour;
    float lift = 0;
    float opacity = 1;
};

void paint_person(const Person& person, float stature) {
    constexpr std::array kSkins{rgb(0xF2D0B0), rgb(0xDDA982), rgb(0xB57C52), rgb(0x86583A)};
    const auto tone = [&](Colour colour) { return faded(colour, person.opacity); };
    const float height = stature * (0.9F + 0.15F * speckle(person.seed, 1));
    Sketch(person.feet, height)
        .oval({0, 0}, {0.24F, 0.06F}, faded(kInkColour, 0.35F * person.opacity));
    const Sketch pen(person.feet - ImVec2{0, person.lift * height}, height);
    if (person.group == kFollowers) {
        pen.line({{0.14F, -0.5F}, {0.27F, -0.9F}}, tone(person.coat), 0.09F);
        if (speckle(person.seed, 4) < 0.18F)
            pen.block({0.05F, -1.22F}, {0.52F, -0.9F}, tone(rgb(0xF4F0E6)), 0.03F);
    }
    pen.block({-0.21F, -0.62F}, {0.21F, 0},
              tone(blend(person.coat, kInkColour, 0.3F * speckle(person.seed, 2))), 0.14F);
    pen.disc({0, -0.75F}, 0.17F, tone(kSkins[static_cast<int>(speckle(person.seed, 3) * 3.99F)]));
    if (height >= px(24)) {
        const float gaze = person.group == kUndecided ? 0 : 0.04F * real(kUndecided - person.group);
        for (const float side : {-0.06F, 0.06F})
            pen.disc({side + gaze, -0.75F}, 0.025F, tone(kInkColour));
    }
    if (person.group != kLoyalists) return;
    pen.block({-0.17F, -1.02F}, {0.18F, -0.84F}, tone(blend(person.coat, kInkColour, 0.4F)));
    pen.line({{-0.28F, -0.84F}, {0.18F, -0.84F}}, tone(kInkColour), 0.05F);
}

/// Those who change sides between the two crowds walk across; those removed are marched off.
void paint_crowd(const Box& ground, const Crowd& before, const Crowd& after, float progress) {
    const Ranks ranks(ground,
                      after[kFollowers] + after[kUndecided] + after[kLoyalists] + after[kGone]);
    const float way = ease_out(progress);
    std::vector<std::pair<Quantity, int>> leavers;
    for (const Quantity group : {kFollowers, kUndecided, kLoyalists}) {
        for (int index = after[group]; index < before[group]; ++index)
            leavers.emplace_back(group, index);
    }
    std::vector<Person> people;
    for (const Quantity group : {kFollowers, kUndecided, kLoyalists}) {
        for (int index = 0; index < after[group]; ++index) {
            std::pair origin{group, index};
            float lift = 0;
            if (index >= before[group] && !leavers.empty()) {
                origin = leavers.back();
                leavers.pop_back();
                lift = 0.3F * std::abs(std::sin(3 * IM_PI * progress));
            }
            people.push_back({ImLerp(ranks.place(before, origin.first, origin.second),
                                     ranks.place(after, group, index), way),
                              index + group * kMostPeople, way < 0.7F ? origin.first : group,
                              blend(kGroupColours[origin.first], kGroupColours[group], way), lift});
        }
    }
    for (const auto& [group, index] : leavers) {
        const ImVec2 off{0, ground.GetHeight() * progress * progress};
        people.push_back({ranks.place(before, group, index) + off, index + group * kMostPeople,
                          group, kGroupColours[group], 0, 1 - progress});
    }
    std::ranges::stable_sort(people, {}, [](const Person& person) { return person.feet.y; });
    for (const Person& person : people) paint_person(person, ranks.stature());
}

void paint_houses(const Box& sky, Colour banner) {
    const float unit = std::min(sky.GetHeight(), sky.GetWidth() / 3);
    const Sketch pen({sky.GetCenter().x, sky.Max.y}, unit);
    const int houses = static_cast<int>(sky.GetWidth() / std::max(1.0F, 0.6F * unit)) + 1;
    for (int house = -houses; house < houses; ++house) {
        const float left = 0.3F * real(house);
        const float top = -0.24F - 0.2F * speckle(house + houses, 7);
        pen.shape({{left, 0},
                   {left, top},
                   {left + 0.15F, top - 0.11F},
                   {left + 0.3F, top},
                   {left + 0.3F, 0}},
                  blend(rgb(0x3C3A52), rgb(0x63505C), speckle(house + houses, 8)));
        for (const float window : {0.06F, 0.18F})
            pen.block({left + window, top + 0.05F}, {left + window + 0.06F, top + 0.13F},
                      faded(kBonusColour,
                            0.15F + 0.6F * speckle(house + houses, window < 0.1F ? 9 : 10)));
    }
    const Colour stone = rgb(0x9A92A0);
    pen.disc({0, -0.47F}, 0.2F, rgb(0x6F8792));
    pen.line({{0, -0.65F}, {0, -0.88F}}, stone, 0.012F);
    pen.shape({{0, -0.88F}, {0.2F, -0.82F}, {0, -0.74F}}, banner);
    pen.block({-0.52F, -0.36F}, {0.52F, 0}, rgb(0x575064));
    pen.shape({{-0.6F, -0.34F}, {0, -0.53F}, {0.6F, -0.34F}}, stone);
    for (int column = -3; column < 3; ++column) {
        const float left = 0.18F * real(column) + 0.055F;
        pen.block({left, -0.34F}, {left + 0.07F, 0}, stone);
    }
}

/// Two leaves of riveted iron, which meet when `shut` is 1.
void paint_lid(const Box& sky, float shut) {
    if (shut <= 0) return;
    const float reach = shut * sky.GetWidth() / 2;
    const float plate = std::max(px(26), sky.GetWidth() / 20);
    for (const float side : {-1.0F, 1.0F}) {
        const Sketch pen({side < 0 ? sky.Max.x : sky.Min.x, sky.Min.y}, {side, 1});
        const float depth = sky.GetHeight();
        pen.block({0, 0}, {reach, depth}, rgb(0x2B303B));
        for (int seam = 0; real(seam) * plate < reach; ++seam) {
            const float across = reach - real(seam) * plate;
            pen.line({{across, 0}, {across, depth}}, rgb(0x1C2028), px(1.5F));
            for (int rivet = 0; rivet < 6; ++rivet)
                pen.disc({across - px(9), depth * (real(rivet) + 0.5F) / 6}, px(1.5F),
                         rgb(0x565E70));
        }
        pen.block({reach - px(4), 0}, {reach, depth}, rgb(0xB8963E));
    }
}

/// Returns the ground that people can stand on.
Box paint_town(Box box, float shut, bool free) {
    const Box sky = cut_top(box, box.GetHeight() * 0.42F);
    fill_gradient(sky, free ? rgb(0x4C9BE0) : rgb(0x4A6396), free ? rgb(0xCDE9F7) : rgb(0xEBB088));
    Sketch(sky.Min + sky.GetSize() * ImVec2{0.62F, 0.36F}, sky.GetHeight())
        .disc({0, 0}, 0.16F, rgb(0xFFE9A8));
    paint_lid(sky, shut);
    paint_houses(sky, free ? kRebelColour : kRegimeColour);
    fill_gradient(box, blend(rgb(0x5A5560), kInkColour, shut / 2), rgb(0x2E2D36));
    return inset(box, px(2), box.GetHeight() * 0.05F);
}

void paint_head_count(const Context& context, const Crowd& crowd, Box row) {
    tooltip(row,
            fmt::format(
                "{} follow you, {} are undecided and {} are loyal to the regime. {} have gone for "
                "good.\n"
                "Each side's share of those left raises its own chances and lowers the other's. "
                "If the regime holds everyone who is left, you lose.",
                crowd[kFollowers], crowd[kUndecided], crowd[kLoyalists], crowd[kGone]));
    Box bar = cut_top(row, px(4));
    const float each =
        bar.GetWidth() / real(std::max(1, context.game.rules().population() - crowd[kGone]));
    for (const Quantity group : {kFollowers, kUndecided, kLoyalists})
        fill(cut_left(bar, each * real(crowd[group])), kGroupColours[group], 0);
    const Font font{Face::Bold,
                    row.GetHeight() >= px(18) && row.GetWidth() >= px(400) ? 15.0F : 12.0F};
    std::string middle = fmt::format("{} undecided", crowd[kUndecided]);
    if (crowd[kGone] > 0 && row.GetWidth() >= px(280))
        middle += fmt::format(" · {} gone", crowd[kGone]);
    paint_text(row, counted(crowd[kFollowers], "follower"), {kRebelColour, font});
    paint_text(row, middle, {kUndecidedColour, {Face::Regular, font.size}, Align::Centre});
    paint_text(row, counted(crowd[kLoyalists], "loyalist"), {kRegimeColour, font, Align::Right});
}

void paint_verdict(const Context& context, const Report& report, const Box& scene) {
    const bool regime = report.side == Side::Regime;
    const Colour face = !report.success ? kUndecidedColour : regime ? kRegimeColour : kRebelColour;
    const std::string words = (regime ? "Regime: " : "You: ") + result_words(context.game, report);
    const float rise = 0.3F - 0.12F * ease_out(2 * context.telling);
    paint_tag({scene.GetCenter().x, scene.Min.y + rise * scene.GetHeight()}, words, face,
              kInkColour, {Face::Bold, scene.GetWidth() >= px(360) ? 18.0F : 12.0F});
}

}  // namespace

void draw_square(const Context& context, Box box) {
    const Annals& annals = context.view.annals;
    const Report* const fresh = context.fresh();
    Crowd after = context.told < annals.reports ? annals.report(context.told).before
                                                : context.country.crowd();
    if (fresh != nullptr) after = fresh->after;
    paint_head_count(context, after, cut_bottom(box, px(box.GetHeight() >= px(150) ? 26 : 18)));

    const Clip clip(box);
    const bool free = context.has_ended() && context.country.won();
    const bool too_late = context.has_ended() && context.country.ending == Ending::TooLate;
    const float built = (real(context.country[kRound]) - 0.5F) / real(context.game.rules().rounds);
    const Box ground = paint_town(box, free ? 0 : too_late ? 1 : built, free);
    paint_crowd(ground, fresh != nullptr ? fresh->before : after, after, context.telling);
    if (fresh != nullptr) paint_verdict(context, *fresh, box);
}

void paint_poster(const Box& box) {
    const Clip clip(box);
    Box ground = paint_town(box, 0.42F, false);
    static const Liberatia game;
    const float size = std::min(box.GetHeight() * 0.62F, box.GetWidth() / 7);
    Box stand = cut_right(ground, 0.78F * size * real(game.overlords()));
    const Crowd crowd{60, 30, 18, 0};
    paint_crowd(ground, crowd, crowd, 1);
    for (const Overlord& overlord : game.content().overlords) {
        const Box place = cut_left(stand, 0.78F * size);
        paint_overlord(overlord.looks, {{place.Min.x, box.Max.y - size}, {place.Max.x, box.Max.y}},
                       0);
    }
}

}  // namespace borough::ui::liberatia_board
