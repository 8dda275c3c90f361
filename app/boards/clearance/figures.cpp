#include "app/boards/clearance/figures.h"

namespace borough::ui::clearance_board {
namespace {

constexpr Colour kSkin = rgb(0xF2CBA4);
constexpr Colour kNose = rgb(0xDD9F7C);
constexpr Colour kOveralls = rgb(0xE8772E);
constexpr Colour kScarlet = rgb(0xC8342F);
constexpr Colour kCard = rgb(0xC79A5B);

/// `way` is 1 to face right and -1 to face left.
void paint_head(const Sketch& pen, ImVec2 at, float way, Mood mood) {
    pen.disc(at, 6, kSkin);
    pen.oval(at + ImVec2{6 * way, 1}, {2.2F, 1.6F}, kNose);
    for (const float across : {0.4F, 3.6F}) {
        const ImVec2 eye = at + ImVec2{across * way, -1.2F};
        if (mood == Mood::Beaten) {
            pen.line({eye - ImVec2{1, 0}, eye + ImVec2{1, 0}}, kSoot, 0.5F);
            continue;
        }
        pen.disc(eye, 1.5F, kLinen);
        pen.disc(eye + ImVec2{0.4F * way, -0.2F}, 0.7F, kSoot);
    }
    const float curve = mood == Mood::Glad ? 1.1F : mood == Mood::Beaten ? -0.8F : -0.2F;
    pen.line({at + ImVec2{0.3F * way, 3.3F}, at + ImVec2{2 * way, 3.3F + curve},
              at + ImVec2{3.7F * way, 3.3F}},
             kSoot, 0.5F);
}

void paint_parcel(const Sketch& pen, ImVec2 at, float size) {
    const ImVec2 half{size, size * 0.72F};
    pen.block(at - half, at + half, kCard, size * 0.1F);
    pen.block(at + ImVec2{-size, size * 0.5F}, at + half, faded(kSoot, 0.15F));
    pen.line({at - ImVec2{size, 0}, at + ImVec2{size, 0}}, kLinen, size * 0.09F);
    pen.line({at - ImVec2{0, half.y}, at + ImVec2{0, half.y}}, kLinen, size * 0.09F);
    pen.disc(at, size * 0.22F, kScarlet);
}

/// A coat on two legs, with its head at (-1, -height).
void paint_person(const Sketch& pen, float height, float girth, Colour coat) {
    for (const float leg : {-3.0F, 3.0F}) {
        pen.line({{leg, -14}, {leg, -1}}, kSoot, 3.2F);
        pen.oval({leg - 1.5F, -1}, {3.4F, 1.5F}, kSoot);
    }
    pen.block({-girth, 5 - height}, {girth, -11}, coat, 5);
    pen.line({{2, 10 - height}, {0, 19 - height}, {-girth - 2, 20 - height}},
             blend(coat, kSoot, 0.3F), 3.2F);
    pen.disc({-girth - 2, 20 - height}, 2, kSkin);
    paint_head(pen, {-1, -height}, -1, Mood::Anxious);
}

void paint_clerk(const Sketch& pen, const Palette& inks) {
    paint_person(pen, 38, 7, rgb(0x3E4A63));
    pen.shape({{-7, -41}, {-4, -45}, {3, -45}, {6, -39}, {3, -37}, {1, -42}}, kSoot);
    pen.ring({-1.4F, -39.2F}, 2, kSoot, 0.45F);
    pen.ring({-4.9F, -39.2F}, 2, kSoot, 0.45F);
    pen.shape({{-3, -32}, {-1, -29}, {-3, -22}, {-5, -29}}, kScarlet);
    pen.block({-19, -16}, {17, 1}, blend(inks.dark, kCard, 0.3F));
    pen.block({-21, -18}, {19, -15.5F}, kCard, 0.8F);
    pen.block({-7, -11}, {5, -7}, kBrass, 0.5F);
    for (int sheet = 0; sheet < 8; ++sheet) {
        const ImVec2 corner{9 + 2 * speckle(sheet, 4), -19.6F - 1.8F * static_cast<float>(sheet)};
        pen.block(corner, corner + ImVec2{8, 1.4F}, kLinen);
    }
    pen.block({-18, -20}, {-13, -18}, kSoot);
    pen.line({{-15.5F, -20}, {-15.5F, -23}}, kSoot, 1);
    pen.disc({-15.5F, -24}, 1.6F, kScarlet);
}

void paint_guard(const Sketch& pen) {
    paint_person(pen, 39, 10, rgb(0x2F3A34));
    pen.block({-10, -17}, {10, -14.5F}, kSoot);
    pen.block({-6, -17.4F}, {-3, -14.1F}, kBrass);
    pen.shape({{-7, -42}, {-11, -50}, {8, -47}, {5, -42}}, rgb(0x2F3A34));
    pen.block({-7, -43.6F}, {5, -41.8F}, kScarlet);
    pen.line({{-11, -40.6F}, {-4, -42}}, kSoot, 1.3F);
    pen.disc({-5, -46}, 1.4F, kBrass);
    pen.oval({-4.6F, -35.8F}, {3.8F, 1.2F}, kSoot);
    pen.line({{-12, -17}, {-16, -32}}, kSoot, 1.8F);
    for (const float medal : {-7.5F, -4.8F}) pen.disc({medal, -27}, 1.1F, kBrass);
}

void paint_rebel(const Sketch& pen) {
    paint_person(pen, 36, 8, rgb(0x5B6B3A));
    pen.oval({0, -41.4F}, {7.5F, 2.6F}, kSoot);
    pen.line({{0, -43}, {1, -45.5F}}, kSoot, 0.8F);
    pen.block({-7, -31.5F}, {6, -28}, kScarlet, 1.5F);
    pen.shape({{4, -30}, {14, -33}, {13, -27}}, kScarlet);
    pen.line({{-10, -4}, {-10, -48}}, kCard, 1);
    pen.shape({{-10, -48}, {-23, -47}, {-21, -43}, {-23, -38}, {-10, -39}}, kScarlet);
    pen.shape({{-15.5F, -46}, {-12.5F, -41}, {-18.5F, -41}}, kLinen);
}

void paint_cook(const Sketch& pen) {
    paint_person(pen, 35, 11, kLinen);
    pen.block({-6, -44}, {4, -39}, kLinen);
    for (const float puff : {-6.0F, -1.0F, 4.0F}) pen.disc({puff, -45.5F}, 3.6F, kLinen);
    pen.disc({-2, -21}, 1.8F, faded(kCard, 0.7F));
    pen.line({{-13, -17}, {-17, -8}}, kSoot, 1);
    pen.oval({-18, -12}, {7, 2}, rgb(0x8FB03E));
    pen.disc({-20, -16}, 1.2F, rgb(0x8FB03E));
    pen.disc({-17, -20}, 0.8F, rgb(0x8FB03E));
    pen.block({-26, -12}, {-10, 0}, rgb(0x4A4F5A), 2);
}

void paint_elder(const Sketch& pen) {
    paint_person(pen, 40, 9, rgb(0x4A2F55));
    pen.shape({{-7, -36}, {3, -36}, {2, -22}, {-5, -6}, {-14, -1}, {-8, -12}}, kLinen);
    pen.disc({4.5F, -41}, 2.6F, kLinen);
    pen.line({{-7, -42}, {-3.4F, -43.2F}}, kLinen, 1.3F);
    pen.line({{-2.4F, -43.2F}, {1, -42}}, kLinen, 1.3F);
    pen.line({{-15, 0}, {-13, -21}, {-10, -22}}, kCard, 1.2F);
    for (const float bead : {0.0F, 2.0F, 4.0F}) pen.disc({3.5F + bead, -25 - 2 * bead}, 1, kBrass);
}

void paint_machine(const Sketch& pen, const Palette& inks) {
    pen.line({{7, -40}, {7, -46}, {13, -46}}, kSoot, 2.4F);
    pen.disc({17, -47}, 2, faded(kLinen, 0.7F));
    pen.block({-14, -41}, {14, -2}, rgb(0x8C96A3), 4);
    pen.block({9, -38}, {14, -4}, faded(kSoot, 0.2F), 2);
    pen.block({-16, -4}, {16, 0}, kSoot);
    for (const float dial : {-7.0F, 3.0F}) {
        pen.disc({dial, -31}, 4.4F, kSoot);
        pen.disc({dial, -31}, 3.6F, kLinen);
        pen.line({{dial, -31}, {dial - 2.4F, -31 + dial * 0.3F}}, kScarlet, 0.8F);
    }
    pen.block({-9, -22}, {5, -19.5F}, kSoot, 1);
    pen.shape({{-6, -21}, {1, -21}, {0, -12}, {-3, -13.5F}, {-8, -12}}, kLinen);
    pen.disc({-8, -8}, 1.3F, kScarlet);
    pen.disc({-3, -8}, 1.3F, kBrass);
    pen.disc({2, -8}, 1.3F, inks.glow);
    pen.line({{-14, -20}, {-19, -27}}, kSoot, 1.2F);
    pen.disc({-19, -27}, 2, kScarlet);
}

void paint_pigeon(const Sketch& pen) {
    for (const float leg : {-2.0F, 3.0F})
        pen.line({{leg, -8}, {leg, -0.5F}, {leg - 3, -0.5F}}, rgb(0xE58A8A), 1.1F);
    pen.shape({{8, -18}, {22, -13}, {20, -9}, {6, -9}}, rgb(0x4B5266));
    pen.oval({0, -15}, {12, 9}, rgb(0x929BB0));
    pen.oval({-7, -23}, {5, 7}, rgb(0x4F9488));
    pen.oval({4, -15}, {8, 5}, rgb(0x6C758C));
    pen.line({{-3, -23}, {-7, -16}, {-8, -9}}, kScarlet, 2);
    pen.disc({-7.6F, -13}, 1.8F, kBrass);
    pen.disc({-8, -30}, 5, rgb(0x929BB0));
    pen.shape({{-12, -31}, {-17, -28.6F}, {-12, -28}}, kBrass);
    pen.disc({-9.4F, -31}, 1.7F, kOveralls);
    pen.disc({-9.6F, -31}, 0.8F, kSoot);
    pen.block({-13, -35}, {-3, -33.8F}, kSoot, 0.5F);
    pen.block({-11, -42}, {-5, -34}, kSoot, 0.5F);
}

void paint_ladder(const Sketch& pen, const Palette& inks) {
    pen.disc({0, -20}, 24, faded(inks.glow, 0.3F));
    pen.disc({0, -20}, 17, faded(inks.glow, 0.4F));
    pen.line({{4, -35}, {14, 0}}, blend(kCard, kSoot, 0.4F), 1.8F);
    for (const float rail : {-5.0F, 4.0F}) pen.line({{rail, -35}, {rail - 8, 0}}, kBrass, 1.8F);
    for (const float step : {1.0F, 2.0F, 3.0F})
        pen.line({{-5 - 2 * step, -35 + 9 * step}, {4 - 2 * step, -35 + 9 * step}}, kBrass, 1.8F);
    pen.block({-8, -37}, {10, -34.5F}, kScarlet, 0.6F);
}

void paint_queue(const Sketch& pen, const Palette& inks) {
    for (int place = 4; place >= 0; --place) {
        const float x = -14 + 10.5F * static_cast<float>(place);
        const float top = -30 - 8 * speckle(place, 7);
        const Colour coat = blend(inks.dark, inks.shade, 0.18F * static_cast<float>(place));
        pen.line({{x - 2, -9}, {x - 2, 0}}, kSoot, 2.2F);
        pen.line({{x + 2, -9}, {x + 2, 0}}, kSoot, 2.2F);
        pen.block({x - 6, top + 4}, {x + 6, -7}, coat, 5);
        paint_head(pen, {x - 2, top}, -1, place == 2 ? Mood::Beaten : Mood::Anxious);
        pen.block({x - 9, top - 5}, {x + 5, top - 3.6F}, coat, 0.6F);
        pen.block({x - 6.5F, top - 9}, {x + 2.5F, top - 4}, coat, 2);
    }
}

}  // namespace

Palette::Palette(Colour colour)
    : glow(blend(colour, rgb(0xFFF6DA), 0.78F)),
      light(blend(colour, rgb(0xFFF6DA), 0.35F)),
      base(colour),
      shade(blend(colour, kSoot, 0.38F)),
      dark(blend(colour, kSoot, 0.72F)) {}

void paint_citizen(const Sketch& pen, float stoop, float stride, Mood mood) {
    const ImVec2 hip{-3 * stoop, -21 + 3 * stoop};
    const ImVec2 back = ImLerp(ImVec2{0, -30}, ImVec2{-1, -28}, stoop);
    const ImVec2 neck = ImLerp(ImVec2{0, -38}, ImVec2{7, -32}, stoop);
    const ImVec2 head = neck + ImLerp(ImVec2{1, -9}, ImVec2{8, -2}, stoop);
    for (const float side : {-1.0F, 1.0F}) {
        const ImVec2 foot{side * (3 + 4 * stride), -1.4F};
        pen.line({hip, (hip + foot) / 2 + ImVec2{5 * stoop, 0}, foot},
                 blend(kOveralls, kSoot, side < 0 ? 0.35F : 0.12F), 4);
        pen.oval(foot + ImVec2{1.6F, 0.2F}, {3.8F, 1.6F}, kSoot);
    }
    pen.line({hip, back}, kOveralls, 10);
    pen.line({back, neck}, kOveralls, 10);
    for (const ImVec2 joint : {hip, back, neck}) pen.disc(joint, 5, kOveralls);
    paint_head(pen, head, 1, mood);
    pen.shape({head + ImVec2{-6.4F, 0}, head + ImVec2{-5, -5.4F}, head + ImVec2{0, -6.6F},
               head + ImVec2{5, -5.4F}, head + ImVec2{4, -3.8F}, head + ImVec2{-3, -3.4F}},
              rgb(0x5A3A26));
    const ImVec2 hand = neck + (mood == Mood::Glad ? ImVec2{-11, -14} : ImVec2{5, 14});
    if (mood == Mood::Laden) paint_parcel(pen, hand + ImVec2{4, -1}, 5.6F);
    pen.line({neck, (neck + hand) / 2 + ImVec2{-3, 2}, hand}, blend(kOveralls, kSoot, 0.25F), 3);
    pen.disc(hand, 1.9F, kSkin);
}

void paint_jar(const Sketch& pen, bool full) {
    pen.block({-9, -19}, {9, 0}, faded(rgb(0x8FE0BC), full ? 0.55F : 0.14F), 3);
    if (full) paint_head(pen, {-0.5F, -8.5F}, 1, Mood::Anxious);
    pen.line({{-7, -15}, {-7, -6}}, faded(kLinen, 0.5F), 0.8F);
    pen.block({-8, -21.5F}, {8, -18}, faded(rgb(0x8C96A3), full ? 1 : 0.4F), 1);
}

void paint_cast(const Sketch& pen, clearance::Cast cast, const Palette& inks) {
    using enum clearance::Cast;
    if (cast != Nobody) pen.oval({0, 0}, {18, 2}, faded(kSoot, 0.3F));
    switch (cast) {
        case Nobody: break;
        case Clerk: paint_clerk(pen, inks); break;
        case Guard: paint_guard(pen); break;
        case Rebel: paint_rebel(pen); break;
        case Cook: paint_cook(pen); break;
        case Elder: paint_elder(pen); break;
        case Machine: paint_machine(pen, inks); break;
        case Pigeon: paint_pigeon(pen); break;
        case Ladder: paint_ladder(pen, inks); break;
        case Queue: paint_queue(pen, inks); break;
        case Clone:
            paint_person(pen, 40, 6, kSkin);
            pen.block({-7, -18}, {7, -8}, kLinen, 1);
            pen.block({-7, -11}, {7, -10}, kOveralls);
            pen.oval({0, -45}, {5.4F, 2}, rgb(0x5A3A26));
            break;
        case Parcel:
            pen.disc({0, -22}, 22, faded(inks.glow, 0.35F));
            pen.block({-9, -13}, {9, 0}, inks.dark);
            paint_parcel(pen, {0, -23}, 14);
            break;
    }
}

}  // namespace borough::ui::clearance_board
