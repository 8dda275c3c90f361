#include <fmt/format.h>

#include "app/boards/built_in.h"
#include "app/boards/celebration.h"
#include "app/boards/share_wars/city.h"
#include "app/boards/share_wars/parts.h"
#include "app/ui/widgets.h"

namespace borough::ui::share_wars_board {
namespace {

using namespace shares;

void read_keys(const Context& context) {
    if (!context.can_move()) return;
    const Phase phase = context.market.phase;
    const auto hand = context.view.hand(context.holder());
    for (int index = 0; index < hand.size() && phase == Phase::Placing; ++index) {
        if (number_key(index)) context.play({context.move_for(hand[index])});
    }
    if (phase != Phase::Founding && phase != Phase::Trading) return;
    for (int firm = 0; firm < context.rules.corporations; ++firm) {
        if (number_key(firm))
            context.play({make_move(phase == Phase::Founding ? Verb::Found : Verb::Buy, firm)});
        if (phase == Phase::Trading && number_key(firm, ImGuiMod_Shift))
            context.play({make_move(Verb::Sell, firm)});
    }
}

/// Returns the tile under the mouse, or kNoTile.
int draw_hand(const Context& context, Box row) {
    int hovered = kNoTile;
    const float width = std::min(row.GetWidth() / static_cast<float>(context.rules.hand), px(118));
    int key = 0;
    for (const int tile : context.view.hand(context.holder())) {
        Box box = inset(cut_left(row, width), px(2), 0);
        const Move move = context.move_for(tile);
        const std::string name = context.rules.tile_name(tile);
        if (hot_spot("Hand " + name, box) && context.may(move)) context.play({move});
        if (ImGui::IsItemHovered()) hovered = tile;
        tooltip(
            fmt::format("{}: {}.{} Key {}.", name, context.game.effect_words(context.market, tile),
                        verb_of(move) == Verb::Discard ? " It can only be discarded." : "", ++key));
        const bool live = context.may(move);
        fill(box, live && hovered == tile ? kHovered : kRaised);
        if (live)
            outline(inset(box, 1, 1), context.scene.hinted(move)
                                          ? kGood
                                          : faded(seat_colour(context.holder()), 0.7F));
        const Effect effect = effect_of(context.rules, context.market, tile);
        const Names deeds{"alone", "founds", "grows", "merges", "discard", "discard"};
        box = inset(box, px(5), px(3));
        if (box.GetWidth() >= px(84)) {
            paint_key(cut_left(box, px(16)), std::to_string(key));
            const Box logo = centred(cut_right(box, px(22)), {px(22), px(22)});
            if (effect.touched.firms > 0 && effect.playable())
                paint_firm_tile(effect.touched.buyer(), logo);
        }
        if (box.GetHeight() >= px(30)) {
            const Colour colour = !effect.playable()                  ? kDanger
                                  : effect.kind == Effect::Kind::Lone ? kDim
                                                                      : kForced;
            paint_text(cut_bottom(box, px(15)), deeds[static_cast<int>(effect.kind)],
                       {colour, {Face::Regular, 12.5F}, Align::Centre});
        }
        paint_text(box, name, {live ? kText : kDim, kStrong, Align::Centre});
    }
    return hovered;
}

void draw_prompt(const Context& context, Box row) {
    const auto offer = [&](const char* label, Verb verb, const char* help, bool by_key) {
        const Move move = make_move(verb);
        if (!context.may(move)) return;
        const float width = button_width(label) + px(8);
        ImGui::SetCursorScreenPos(
            centred(cut_right(row, width + px(4)), {width, ImGui::GetFrameHeight()}).Min);
        const bool stands_out =
            context.scene.hint.empty() ? verb == Verb::Done : context.scene.hinted(move);
        if (button(label, {help, "", width}, stands_out ? Look::Primary : Look::Plain) || by_key)
            context.play({move});
    };
    offer("End turn", Verb::Done, "Enter", enter_key());
    offer("Declare the end", Verb::End,
          "Every share is sold, the bonuses are paid, and the richest wins. Key E.",
          hotkey(ImGuiKey_E));
    const std::string prompt = prompt_words(context);
    const Font font{Face::Bold, row.GetHeight() >= px(40) ? 19.0F : 15.0F};
    if (row.GetWidth() >= measure(prompt, font).x * 0.85F)
        paint_text(row, prompt, {context.can_move() ? kText : kDim, font});
}

class ShareWarsBoard final : public TypedBoard<ShareWars> {
public:
    void draw_position(const BoardContext<ShareWars>& given) override {
        const Context context{given, given.game.rules(), given.view.market};
        read_keys(context);

        const Box whole = free_space();
        Box space = whole;
        const bool tall = space.GetHeight() >= px(420);
        paint_players(context, cut_top(space, px(tall ? 50 : 34), px(tall ? 10 : 4)));
        if (space.GetHeight() >= px(340))
            paint_lines(context, cut_bottom(space, px(tall && given.scene.playing ? 42 : 24)));
        Box foot = cut_bottom(space, px(tall ? 46 : 28), px(tall ? 8 : 4));
        const float shape =
            static_cast<float>(context.rules.columns) / static_cast<float>(context.rules.rows);
        const Box left =
            cut_left(space,
                     std::clamp(space.GetHeight() * shape, whole.GetWidth() * 0.46F,
                                whole.GetWidth() * (whole.GetWidth() > px(800) ? 0.56F : 0.46F)),
                     px(12));
        const int lit = given.view.market.phase == Phase::Over
                            ? kNoTile
                            : draw_hand(context, cut_left(foot, left.GetWidth()));
        draw_prompt(context, {{space.Min.x, foot.Min.y}, foot.Max});
        city_.draw(context, left, lit);
        draw_side(context, space);
        follow_phase(context);
        celebration_.paint(whole, given.scene);
    }

    KeyHelp keys() const override {
        return {{"1 to 8", "Play that tile of the hand, or found or buy that row of the table"},
                {"Shift + number", "Sell a share"},
                {"Enter, E", "End the turn, or declare the end"},
                {"S, T", "In a merger: sell all, or trade"}};
    }

private:
    /// With room for one line, the guidance has it.
    static void paint_lines(const Context& context, Box box) {
        const Font font{Face::Regular, 15};
        const std::string guidance = guidance_words(context);
        if (!guidance.empty())
            paint_text(cut_bottom(box, px(21)), guidance, {kForced, font, Align::Centre});
        if (box.GetHeight() >= px(20) && context.market.phase != Phase::Over)
            paint_text(box, news_words(context, box.GetWidth(), font), {kDim, font, Align::Centre});
    }

    /// A merger and the result take the table's place, so that the grid stays in view.
    static void draw_side(const Context& context, Box space) {
        const Phase phase = context.market.phase;
        const float table = px(17 + 32 * static_cast<float>(context.rules.corporations));
        if (phase != Phase::Merging && space.GetHeight() >= table + px(110))
            draw_worth_graph(context, cut_bottom(space, space.GetHeight() - table - px(8)));
        if (phase == Phase::Merging) {
            draw_merger(context, space);
        } else if (phase == Phase::Over) {
            paint_result(context, space);
            context.scene.next_step = next_step_words(context);
        } else {
            draw_exchange(context, cut_top(space, table));
        }
    }

    void follow_phase(const Context& context) {
        const Phase phase = context.market.phase;
        if (std::exchange(phase_, phase).value_or(phase) != phase && phase == Phase::Merging)
            context.scene.cues.push_back(Cue::Horn);
        const bool over = phase == Phase::Over;
        celebration_.follow(over, over && context.is_person(richest(context.rules, context.market)),
                            context.scene);
    }

    City city_;
    std::optional<Phase> phase_;
    Celebration celebration_;
};

}  // namespace
}  // namespace borough::ui::share_wars_board

namespace borough::ui {

BoardKind share_wars_boards() {
    return {
        .game = "share-wars",
        .make = make_board<share_wars_board::ShareWarsBoard>,
        .first_players = {},
        .paint_poster = share_wars_board::paint_poster,
        .tagline = "Found corporations, buy in cheap, and be the largest holder when they merge.",
        .difficulties = {{"Easy", "smart:slips=40", "Rivals who often blunder."},
                         {"Normal", "smart:slips=15", "Rivals who slip now and then."},
                         {"Hard", "smart", "Rivals who fight for every bonus. They never peek."}}};
}

}  // namespace borough::ui
