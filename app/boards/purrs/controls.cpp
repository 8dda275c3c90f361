#include "app/boards/purrs/parts.h"

#include "app/ui/widgets.h"

namespace borough::ui::purrs_board {

void draw_onward(const Context& context, const Box& box, const std::string& label, Verb verb) {
    const Move move = make_move(verb);
    const bool live = context.may(move);
    const bool pressed = hot_spot(label, box);
    if (live && (pressed || enter_key())) context.play_if_allowed(move);
    tooltip("Key Enter.");
    const Colour face = ImGui::IsItemHovered() ? blend(kForced, kPaper, 0.4F) : kForced;
    fill(box, live ? face : kHovered, box.GetHeight() / 2);
    paint_text(box, label, {live ? kPencil : kDim, context.bold(19), Align::Centre});
    paint_hint(context, box, move);
}

void paint_hint(const Context& context, const Box& box, Move move) {
    if (context.scene.hinted(move)) outline(inset(box, -px(2), -px(2)), kGood, px(10), px(4));
}

}  // namespace borough::ui::purrs_board
