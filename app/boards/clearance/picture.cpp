#include "app/boards/clearance/parts.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace borough::ui::clearance_board {
namespace {

using clearance::Backdrop;

/// A backdrop has its origin at the middle of the floor, and reaches `side` either way and `top`
/// upwards.
struct Stage {
    Sketch pen;
    Palette inks;
    float side;
    float top;

    /// Calls `paint(x, number)` at even spaces right across.
    void repeat(float spacing, auto paint) const {
        const int count = static_cast<int>(side / spacing) + 1;
        for (int at = -count; at <= count; ++at) paint(static_cast<float>(at) * spacing, at + 100);
    }
    void rays(ImVec2 from, Colour colour) const {
        for (int ray = 0; ray < 14; ++ray) {
            const float angle = static_cast<float>(ray) * IM_PI / 7;
            const auto end = [&](float turn) {
                return from + ImVec2{std::cos(turn), std::sin(turn)} * (2 * (side + top));
            };
            pen.shape({from, end(angle), end(angle + IM_PI / 14)}, colour);
        }
    }
    void lamp(float x) const {
        pen.shape({{x - 3, -50}, {x + 3, -50}, {x + 22, 0}, {x - 22, 0}}, faded(inks.glow, 0.22F));
        pen.oval({x, -51}, {4, 2}, inks.glow);
    }
};

void paint_office(const Stage& stage) {
    const auto& [pen, inks, side, top] = stage;
    pen.block({-side, -17}, {side, 0}, inks.shade);
    stage.repeat(30, [&](float x, int number) {
        pen.block({x - 10, -44}, {x + 10, -21}, inks.shade, 2);
        pen.block({x - 8.5F, -42.5F}, {x + 8.5F, -22.5F}, inks.light, 1);
        const int slats = 2 + static_cast<int>(speckle(number, 1) * 7);
        for (int slat = 0; slat < slats; ++slat) {
            const float y = -41.5F + 2.2F * static_cast<float>(slat);
            pen.line({{x - 8.5F, y}, {x + 8.5F, y}}, inks.base, 1.4F);
        }
    });
    stage.lamp(0);
}

void paint_bunk(const Stage& stage) {
    const auto& [pen, inks, side, top] = stage;
    stage.repeat(8,
                 [&](float x, int) { pen.line({{x, -52}, {x, 0}}, faded(inks.light, 0.3F), 2); });
    for (const float y : {-9.0F, -23.0F, -37.0F}) {
        pen.block({-side, y}, {-24, y + 2}, inks.dark);
        pen.block({-side, y - 4}, {-33, y}, inks.shade, 2);
        pen.oval({-29, y - 2}, {3.6F, 2}, inks.glow);
    }
    pen.line({{-24, -52}, {-24, 0}}, inks.dark, 1.6F);
    pen.block({10, -47}, {44, 2}, inks.dark, 8);
    pen.block({12, -45}, {42, 2}, inks.light, 7);
    pen.block({-12, -47}, {2, -33}, inks.dark);
    pen.oval({-5, -40}, {5.4F, 3}, inks.glow);
    pen.disc({-5, -40}, 2, inks.dark);
}

void paint_street(const Stage& stage) {
    const auto& [pen, inks, side, top] = stage;
    stage.rays({0, -30}, faded(inks.glow, 0.2F));
    pen.shape({{-11, 0}, {-6, -top}, {6, -top}, {11, 0}}, inks.shade);
    for (int floor = 1; floor * (floor + 8) < 2 * static_cast<int>(top); ++floor) {
        const auto y = static_cast<float>(-floor * (floor + 8)) / 2;
        pen.block({-3, y - static_cast<float>(floor) * 0.6F}, {3, y}, inks.glow);
    }
    stage.repeat(15, [&](float x, int number) {
        if (x == 0) return;
        const int floors = 4 + static_cast<int>(speckle(number, 2) * 7);
        pen.block({x - 7, -4.0F * static_cast<float>(floors)}, {x + 7, 0},
                  blend(inks.shade, inks.base, 0.5F * speckle(number, 3)));
        for (int floor = 1; floor < floors; ++floor) {
            const float y = -4.0F * static_cast<float>(floor);
            pen.line({{x - 5, y}, {x + 5, y}}, faded(inks.glow, 0.35F), 0.8F);
        }
    });
}

void paint_canteen(const Stage& stage) {
    const auto& [pen, inks, side, top] = stage;
    stage.repeat(7, [&](float x, int number) {
        for (int row = number % 2; row < 4; row += 2) {
            const float y = -7.0F * static_cast<float>(row);
            pen.block({x, y - 7}, {x + 7, y}, faded(inks.glow, 0.35F));
        }
    });
    pen.line({{-side, -46}, {side, -46}}, inks.dark, 0.8F);
    stage.repeat(13, [&](float x, int number) {
        const float drop = -39 + 4 * speckle(number, 5);
        pen.line({{x, -46}, {x, drop}}, inks.shade, 1);
        pen.disc({x, drop}, 2 + 2 * speckle(number, 6), inks.shade);
    });
}

void paint_lab(const Stage& stage) {
    const auto& [pen, inks, side, top] = stage;
    stage.repeat(24, [&](float x, int number) {
        pen.line({{x, -52}, {x, -42}}, inks.dark, 2);
        pen.block({x - 8, -43}, {x + 8, -6}, inks.light, 4);
        pen.disc({x, -33}, 3.6F, inks.base);
        pen.block({x - 4, -29}, {x + 4, -11}, inks.base, 3);
        for (int bubble = 0; bubble < 4; ++bubble) {
            pen.disc({x - 6 + 12 * speckle(number, bubble), -12 - 28 * speckle(bubble, number)},
                     0.8F, inks.glow);
        }
        pen.block({x - 9, -45}, {x + 9, -41}, inks.shade, 1);
        pen.block({x - 9, -8}, {x + 9, 0}, inks.shade, 1);
    });
}

void paint_cellar(const Stage& stage) {
    const auto& [pen, inks, side, top] = stage;
    pen.block({-side, -52}, {side, 0}, inks.shade);
    stage.repeat(11, [&](float x, int number) {
        for (int row = 0; row < 10; ++row) {
            const ImVec2 corner{x + (row % 2 == 0 ? 0 : 5.5F), -5.0F * static_cast<float>(row + 1)};
            pen.block(corner, corner + ImVec2{10, 4},
                      faded(inks.base, 0.5F * speckle(number, row)));
        }
    });
    pen.line({{-side, -45}, {-38, -45}, {-38, -12}, {-side, -12}}, inks.dark, 3);
    pen.ring({-38, -28}, 3.4F, inks.light, 1);
    stage.lamp(2);
}

void paint_stairs(const Stage& stage) {
    const auto& [pen, inks, side, top] = stage;
    stage.repeat(34, [&](float x, int) {
        pen.block({x - 5, -74}, {x + 5, -40}, faded(inks.glow, 0.55F), 5);
    });
    stage.repeat(7, [&](float x, int) {
        const float y = std::min(0.0F, -26 - x * 0.7F);
        pen.block({x, y}, {x + 7.2F, 0}, inks.shade);
        pen.line({{x, y}, {x + 7, y}}, inks.light, 0.8F);
        if (y < 0) pen.line({{x + 3, y}, {x + 3, y - 11}, {x + 10, y - 15.9F}}, inks.dark, 0.7F);
    });
}

void paint_archive(const Stage& stage) {
    const auto& [pen, inks, side, top] = stage;
    pen.block({-side, -top}, {side, 0}, inks.dark);
    for (int shelf = 0; static_cast<float>(shelf) * 15 < top; ++shelf) {
        const float y = -15.0F * static_cast<float>(shelf);
        stage.repeat(4, [&](float x, int number) {
            pen.block({x, y - 9 - 4 * speckle(number, shelf)}, {x + 3.4F, y},
                      blend(inks.shade, inks.base, speckle(shelf, number)));
        });
        pen.line({{-side, y}, {side, y}}, inks.base, 1.4F);
    }
}

void paint_chamber(const Stage& stage) {
    const auto& [pen, inks, side, top] = stage;
    stage.rays({0, -52}, faded(inks.dark, 0.2F));
    pen.disc({0, -52}, 10, inks.dark);
    pen.disc({0, -52}, 8.6F, inks.glow);
    pen.line({{-1, -59}, {0, -52}, {0.6F, -57}}, inks.dark, 0.9F);
    stage.repeat(46, [&](float x, int) {
        if (x != 0) pen.block({x - 4, -top}, {x + 4, 0}, inks.light);
    });
    stage.repeat(11, [&](float x, int number) {
        const float nod = 3 * speckle(number, 8);
        pen.block({x - 4, -36}, {x + 4, -14}, inks.dark, 4);
        pen.disc({x, -27 + nod}, 2.8F, inks.light);
        pen.shape({{x - 2.6F, -26 + nod}, {x + 2.6F, -26 + nod}, {x, -16}}, inks.glow);
    });
    pen.block({-side, -17}, {side, 0}, inks.shade);
    pen.line({{-side, -17}, {side, -17}}, inks.light, 1.2F);
}

void paint_sky(const Stage& stage) {
    const auto& [pen, inks, side, top] = stage;
    stage.rays({4, -38}, faded(inks.glow, 0.25F));
    pen.disc({4, -38}, 13, inks.glow);
    stage.repeat(37, [&](float x, int number) {
        const ImVec2 at{x + 12, -30 - 34 * speckle(number, 9)};
        pen.oval(at, {11, 3}, inks.glow);
        pen.disc(at + ImVec2{-2, -3}, 4.4F, inks.glow);
    });
    stage.repeat(6, [&](float x, int number) {
        pen.block({x, -3 - 9 * speckle(number, 10)}, {x + 5.4F, 0}, inks.base);
    });
}

/// The underside of the floor above, with its warning stripes.
void paint_ceiling(const Stage& stage) {
    const auto& [pen, inks, side, top] = stage;
    pen.block({-side, -top}, {side, -51}, inks.dark);
    pen.block({-side, -54}, {side, -51}, kBrass);
    stage.repeat(8, [&](float x, int) {
        pen.shape({{x, -51}, {x + 3, -54}, {x + 7, -54}, {x + 4, -51}}, kSoot);
    });
}

bool has_low_ceiling(Backdrop backdrop) {
    return backdrop != Backdrop::Street && backdrop < Backdrop::Stairs;
}

void paint_backdrop(const Stage& stage, Backdrop backdrop) {
    constexpr std::array kPainters{paint_office,  paint_bunk,   paint_street, paint_canteen,
                                   paint_lab,     paint_cellar, paint_stairs, paint_archive,
                                   paint_chamber, paint_sky};
    kPainters[static_cast<std::size_t>(backdrop)](stage);
    if (has_low_ceiling(backdrop)) paint_ceiling(stage);
    stage.pen.block({-stage.side, 0}, {stage.side, 100}, stage.inks.dark);
    stage.pen.block({-stage.side, 0}, {stage.side, 4},
                    blend(stage.inks.dark, stage.inks.shade, 0.5F));
}

void paint_sign(const Box& box, std::string_view slogan, float middle, float unit) {
    if (slogan.empty()) return;
    const Font font{Face::Bold, std::clamp(4 * unit / px(1), 11.0F, 24.0F)};
    const ImVec2 size =
        measure(slogan, font) + ImVec2{px(16) + 3 * unit, std::max(px(9), 4 * unit)};
    const Box sign =
        around({box.GetCenter().x, middle}, {std::min(size.x, box.GetWidth() - px(12)), size.y});
    for (const float x : {sign.Min.x + 3 * unit, sign.Max.x - 3 * unit})
        fill({{x, box.Min.y}, {x + px(2), middle}}, kSoot, 0);
    fill(sign, rgb(0xB92F2B), px(2));
    outline(inset(sign, px(3), px(3)), faded(kLinen, 0.6F), 0, px(1));
    paint_text(inset(sign, px(7), 0), slogan, {kLinen, font, Align::Centre});
}

}  // namespace

void paint_picture(const Box& box, const clearance::Page& page, Mood mood, float entry) {
    if (box.GetWidth() < px(40) || box.GetHeight() < px(30)) return;
    const Clip clip(box);
    const float unit = std::min(box.GetHeight() / 82, box.GetWidth() / 104);
    const float spare = box.GetHeight() - 82 * unit;
    const ImVec2 origin{box.GetCenter().x, box.Max.y - 9 * unit - spare * 0.35F};
    const Stage stage{Sketch(origin, unit), Palette(rgb(page.colour)), box.GetWidth() / unit / 2,
                      (origin.y - box.Min.y) / unit};
    fill_gradient(box, stage.inks.base, blend(stage.inks.base, stage.inks.light, 0.6F));
    paint_backdrop(stage, page.backdrop);
    paint_sign(box, page.sign, (box.Min.y + stage.pen.at({0, -54}).y) / 2, unit);

    paint_cast(Sketch(stage.pen.at({26, 2}), unit), page.cast, stage.inks);
    const float place = page.cast == clearance::Cast::Nobody ? -6 : -28;
    const float walked = ease_out(entry);
    const Sketch hero(stage.pen.at({place - 22 * (1 - walked), 3}), unit * 1.18F);
    const bool stands = mood == Mood::Glad && !has_low_ceiling(page.backdrop);
    hero.oval({2, 0}, {12, 1.6F}, faded(kSoot, 0.3F));
    paint_citizen(hero, stands ? 1 - walked : 1, std::sin(walked * 3 * IM_PI), mood);
}

void paint_stamp(ImVec2 centre, std::string_view word, Colour colour, float size, float progress) {
    if (progress <= 0) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const int first = list.VtxBuffer.Size;
    const Font font{Face::Bold, size};
    const Box box = around(centre, measure(word, font) + ImVec2{px(size), px(size / 2)});
    const Colour ink = faded(colour, progress);
    fill(box, faded(kLinen, 0.9F * progress), px(3));
    outline(inset(box, px(size / 10), px(size / 10)), ink, px(3), px(size / 10));
    paint_text(box, word, {ink, font, Align::Centre});
    const float scale = 1 + 1.2F * (1 - progress * progress);
    ImGui::ShadeVertsTransformPos(&list, first, list.VtxBuffer.Size, centre, scale * 0.992F,
                                  scale * -0.125F, centre);
}

void paint_poster(const Box& box) {
    clearance::Page page;
    page.sign = "DUCK, AND BE THANKFUL";
    page.cast = clearance::Cast::Clerk;
    page.colour = 0x5E9C8F;
    paint_picture(box, page, Mood::Laden, 1);

    // The rest of the company fills a wide poster, from the middle outwards.
    using enum clearance::Cast;
    constexpr std::array kCompany{Pigeon, Guard, Rebel, Machine, Elder, Cook, Queue, Ladder};
    const Clip clip(box);
    const float unit = box.GetHeight() / 82;
    for (int at = 0; at < std::ssize(kCompany); ++at) {
        const float side = at % 2 == 0 ? -1 : 1;
        const int rank = at / 2;
        const float across = (78 + 62 * static_cast<float>(rank)) * unit;
        if (across + 20 * unit > box.GetWidth() / 2) break;
        paint_cast(Sketch({box.GetCenter().x + side * across, box.Max.y - 7 * unit},
                          ImVec2{side, 1} * unit),
                   kCompany[at], Palette(rgb(page.colour)));
    }
}

}  // namespace borough::ui::clearance_board
