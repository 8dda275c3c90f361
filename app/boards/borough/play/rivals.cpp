#include "app/boards/borough/play/parts.h"

namespace borough::ui::borough_board {
namespace {

constexpr Colour kCream = rgb(0xF6EBDA);
constexpr Colour kSoot = rgb(0x211D22);
constexpr Colour kPink = rgb(0xEFA3AE);
constexpr Colour kBeak = rgb(0xF2B84B);

/// Paints the disc behind a face. The face reaches from -1 to 1.
Sketch medallion(const Box& box, std::uint32_t colour) {
    const Sketch pen(box.GetCenter(), std::min(box.GetWidth(), box.GetHeight()) / 2);
    pen.disc({0, 0}, 1, blend(kPanel, rgb(colour), 0.45F));
    return pen;
}

void disc_pair(const Sketch& pen, ImVec2 right, float radius, Colour colour) {
    for (const float side : {-1.0F, 1.0F}) pen.disc({side * right.x, right.y}, radius, colour);
}

void corner_pair(const Sketch& pen, const std::array<ImVec2, 3>& right, Colour colour) {
    for (const ImVec2 side : {ImVec2{-1, 1}, {1, 1}})
        pen.shape({right[0] * side, right[1] * side, right[2] * side}, colour);
}

void paint_eyes(const Sketch& pen, ImVec2 right, float radius = 0.085F) {
    disc_pair(pen, right, radius, kSoot);
    disc_pair(pen, right - ImVec2{0.3F, 0.35F} * radius, radius * 0.32F, kCream);
}

void paint_mouse(const Box& box) {
    const Sketch pen = medallion(box, 0x62CF8E);
    constexpr Colour kFur = rgb(0xB4AFB8);
    disc_pair(pen, {0.47F, -0.4F}, 0.34F, kFur);
    disc_pair(pen, {0.47F, -0.4F}, 0.21F, kPink);
    pen.oval({0, 0.17F}, {0.54F, 0.52F}, kFur);
    pen.block({-0.08F, 0.46F}, {0.08F, 0.62F}, kCream, 0.02F);
    pen.disc({0, 0.36F}, 0.1F, kPink);
    for (const float x : {-0.72F, 0.72F}) pen.line({{x * 0.3F, 0.38F}, {x, 0.3F}}, kCream, 0.03F);
    paint_eyes(pen, {0.21F, 0.08F});
}

void paint_tortoise(const Box& box) {
    const Sketch pen = medallion(box, 0xE8C65C);
    pen.oval({0, -0.08F}, {0.8F, 0.62F}, rgb(0x7A5A36));
    disc_pair(pen, {0.5F, -0.2F}, 0.18F, rgb(0xA07C4A));
    pen.disc({0, -0.46F}, 0.18F, rgb(0xA07C4A));
    pen.oval({0, 0.26F}, {0.47F, 0.48F}, rgb(0x8FC07A));
    paint_eyes(pen, {0.2F, 0.16F});
    disc_pair(pen, {0.2F, 0.06F}, 0.1F, rgb(0x6FA05C));
    pen.line({{-0.2F, 0.44F}, {0, 0.51F}, {0.2F, 0.44F}}, kSoot, 0.04F);
}

void paint_parrot(const Box& box) {
    const Sketch pen = medallion(box, 0x4FA0FF);
    constexpr Colour kPlume = rgb(0xE2574F);
    corner_pair(pen, {{{0, -0.4F}, {0.36F, -0.8F}, {0.28F, -0.3F}}}, kBeak);
    pen.shape({{-0.14F, -0.4F}, {0, -0.92F}, {0.14F, -0.4F}}, kPlume);
    pen.oval({0, 0.12F}, {0.58F, 0.64F}, kPlume);
    disc_pair(pen, {0.28F, -0.02F}, 0.2F, kCream);
    paint_eyes(pen, {0.28F, -0.02F});
    pen.mirrored({{0, 0.04F}, {0.19F, 0.2F}, {0.13F, 0.45F}, {0, 0.68F}}, kBeak);
}

void paint_boar(const Box& box) {
    const Sketch pen = medallion(box, 0xEE9CC4);
    corner_pair(pen, {{{0.2F, -0.45F}, {0.68F, -0.68F}, {0.6F, -0.1F}}}, rgb(0x6B4634));
    pen.oval({0, 0.1F}, {0.68F, 0.62F}, rgb(0x99674C));
    corner_pair(pen, {{{0.24F, 0.54F}, {0.52F, 0.1F}, {0.42F, 0.52F}}}, kCream);
    pen.oval({0, 0.33F}, {0.29F, 0.22F}, kPink);
    disc_pair(pen, {0.11F, 0.33F}, 0.055F, kSoot);
    paint_eyes(pen, {0.27F, -0.08F}, 0.075F);
}

void paint_badger(const Box& box) {
    const Sketch pen = medallion(box, 0x79C9C4);
    disc_pair(pen, {0.5F, -0.45F}, 0.19F, kCream);
    disc_pair(pen, {0.5F, -0.45F}, 0.12F, kSoot);
    pen.mirrored({{0, -0.6F}, {0.45F, -0.5F}, {0.7F, 0.05F}, {0.2F, 0.7F}, {0, 0.75F}}, kCream);
    corner_pair(pen, {{{0.14F, -0.57F}, {0.56F, -0.28F}, {0.15F, 0.52F}}}, rgb(0x45424D));
    disc_pair(pen, {0.26F, -0.06F}, 0.11F, kCream);
    paint_eyes(pen, {0.26F, -0.06F}, 0.075F);
    pen.oval({0, 0.58F}, {0.15F, 0.11F}, kSoot);
}

void paint_owl(const Box& box) {
    const Sketch pen = medallion(box, 0x3B3F9A);
    constexpr Colour kPlume = rgb(0x8A7766);
    corner_pair(pen, {{{0.15F, -0.45F}, {0.62F, -0.76F}, {0.62F, -0.1F}}}, kPlume);
    pen.oval({0, 0.12F}, {0.7F, 0.66F}, kPlume);
    disc_pair(pen, {0.3F, 0.02F}, 0.33F, kCream);
    disc_pair(pen, {0.3F, 0.02F}, 0.2F, kBeak);
    paint_eyes(pen, {0.3F, 0.02F}, 0.12F);
    pen.mirrored({{0, 0.16F}, {0.11F, 0.28F}, {0, 0.56F}}, rgb(0xD98B2B));
}

}  // namespace

std::vector<Difficulty> ladder() {
    return {{"Nibbles", "classic",
             "Piles its opening into the first boroughs, then adds at random.", "Easy", paint_mouse,
             "Nibbles hides most of its opening on the left, so the right is yours to take."},
            {"Burrow", "master:habit=homing", "Runs home to reinforce its base every third turn.",
             "", paint_badger,
             "Burrow's third move shows its base. Keep a few soldiers there, and win the rest."},
            {"Plod", "even", "Keeps all its armies level, from left to right.", "", paint_tortoise,
             "Plod's armies are level, so you know them all. One soldier more wins a borough."},
            {"Gobble", "greedy", "Grabs whatever scores most right now.", "Normal", paint_boar,
             "Gobble takes your opening to be level, so a lopsided one fools it."},
            {"Echo", "master:habit=echoing",
             "Plays well, but copies your last move every third turn.", "", paint_parrot,
             "Echo follows you every third turn, so lead it to where its soldier is wasted."},
            {"Sage", "master", "Taught itself, and mixes its moves so that it is hard to read.",
             "Master", paint_owl,
             "Review shows where the game turned. Even strong play loses often to Sage."}};
}

}  // namespace borough::ui::borough_board
