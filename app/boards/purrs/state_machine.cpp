#include "app/boards/purrs/parts.h"

#include <array>

#include "app/ui/art.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui::purrs_board {
namespace {

constexpr std::array kPhaseHelp{
    "The player may change the deck, and then starts the fight.",
    "The cat says its quip, and the hand is dealt.",
    "Waits for the player's card.",
    "The cat answers by its pattern, and both take damage.",
    "Decides whether the fight is over. If it is not, a card is drawn.",
    "The cat's HP is gone. Its closing remark follows.",
    "The player's HP or deck is gone. With a life left, the fight starts again.",
    "The beaten cat's closing remark. The next cat follows, if there is one."};

/// A line through those points, with a head at the last.
void paint_arrow(std::initializer_list<ImVec2> points, bool lit) {
    const Colour colour = lit ? kAccent : blend(kMuted, kDim, 0.3F);
    Sketch({0, 0}, 1).line(points, colour, px(1.3F));
    const ImVec2 tip = *(points.end() - 1);
    const ImVec2 way = tip - *(points.end() - 2);
    const ImVec2 along = way * ImInvLength(way, 0);
    const ImVec2 across{-along.y * 0.65F, along.x * 0.65F};
    Sketch(tip, px(5)).shape({{0, 0}, across - along, across * -1 - along}, colour);
}

}  // namespace

void paint_state_machine(const Context& context, const Box& box) {
    using enum Phase;
    const float column = box.GetWidth() / 7;
    const auto node = [&](Phase phase) {
        constexpr std::array kColumns{0.5F, 1.5F, 2.5F, 3.5F, 4.5F, 5.5F, 5.5F, 6.5F};
        const float row = phase == Lose ? 0.71F : (phase > Cleanup ? 0.29F : 0.5F);
        const ImVec2 centre =
            box.Min + ImVec2{column * kColumns[static_cast<int>(phase)], box.GetHeight() * row};
        return around(centre, {column - px(20), box.GetHeight() * 0.37F});
    };
    const Phase now = context.run.phase;
    for (const auto& [from, to] : {std::pair{Start, Prebattle},
                                   {Prebattle, Player},
                                   {Player, Battle},
                                   {Battle, Cleanup},
                                   {Cleanup, Win},
                                   {Cleanup, Lose},
                                   {Win, Epilogue}}) {
        paint_arrow({{node(from).Max.x, node(from).GetCenter().y},
                     {node(to).Min.x, node(to).GetCenter().y}},
                    from == now);
    }
    const bool over = context.game.actor(context.run) == kNobody;
    const auto loop = [&](Phase from, Phase to, float y) {
        const auto port = [&](Phase phase) {
            return ImVec2{node(phase).GetCenter().x,
                          std::clamp(y, node(phase).Min.y, node(phase).Max.y)};
        };
        paint_arrow({port(from), {port(from).x, y}, {port(to).x, y}, port(to)},
                    from == now && !over);
    };
    loop(Cleanup, Player, box.Min.y + box.GetHeight() * 0.14F);
    loop(Epilogue, Start, box.Min.y + px(1));
    loop(Lose, Start, box.Max.y - px(1));
    for (int number = 0; number < std::ssize(kPhaseNames); ++number) {
        const Box place = node(static_cast<Phase>(number));
        const bool lit = number == static_cast<int>(now);
        const std::string name = capitalised(kPhaseNames[number]);
        fill(place, lit ? kAccent : kHovered, place.GetHeight() / 2);
        paint_text(place, name, {lit ? kBackdrop : kDim, context.bold(14), Align::Centre});
        tooltip(place, name + (lit ? ", the present state. " : ". ") + kPhaseHelp[number]);
    }
}

}  // namespace borough::ui::purrs_board
