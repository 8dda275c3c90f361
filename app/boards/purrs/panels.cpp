#include "app/boards/purrs/panels.h"

#include <fmt/format.h>

#include <array>

#include "app/boards/purrs/cards.h"
#include "app/boards/purrs/cat_art.h"
#include "app/ui/widgets.h"

namespace borough::ui::purrs_board {
namespace {

constexpr Colour kWell = rgb(0x242831);
/// A cell of the damage table that is this wide also shows the damage taken.
constexpr float kWideCell = 30;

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

void paint_cell(const Bout& bout, const Box& cell, int card, int against) {
    const Content& content = bout.content;
    const int edge = content.edge(card, against);
    const float strength = std::min(0.6F, 0.12F + 0.13F * static_cast<float>(std::abs(edge)));
    fill(cell,
         edge == 0 ? kHovered : blend(kWell, edge > 0 ? rgb(0x3FB873) : rgb(0xE0504C), strength),
         px(3));
    const int dealt = content.damage(card, against);
    const int taken = content.damage(against, card);
    Box rest = cell;
    if (cell.GetWidth() >= px(kWideCell)) {
        rest = centred(cell, {px(28), cell.GetHeight()});
        paint_text(cut_right(rest, px(14)), fmt::format("/{}", taken),
                   {faded(kText, 0.65F), {Face::Regular, 12}});
    }
    paint_text(rest, std::to_string(dealt), {kText, bout.bold(16), Align::Centre});
    tooltip(cell, fmt::format("Your {} against its {}: you deal {} and take {}.",
                              content.cards[card].name, content.cards[against].name, dealt, taken));
}

void paint_rung(const Bout& bout, int number, Box box, bool named) {
    const Cat& cat = bout.content.cats[number];
    const bool beaten = bout.run.rivalries[number].wins > 0;
    const bool present = number == bout.run.cat;
    if (present) fill(box, named ? kHovered : faded(kForced, 0.45F));
    tooltip(box, fmt::format("{}, {} HP. {}", cat.name, bout.game.full_hp(number),
                             beaten ? "Beaten." : cat.title));
    const Box face =
        named ? cut_left(box, std::min(box.GetHeight() * 1.3F, box.GetWidth() * 0.22F)) : box;
    const float radius = std::min(face.GetWidth() * 0.32F, face.GetHeight() * 0.33F);
    paint_face(cat.looks, face.GetCenter() + ImVec2{0, radius * 0.1F}, radius,
               {.facing = -1, .mood = beaten ? Mood::Beaten : Mood::Ready});
    if (!named) return;
    const Box end = cut_right(box, bout.size(52));
    if (beaten) {
        paint_icon(Icon::Tick, end.GetCenter(), kGood, bout.size(13));
    } else {
        paint_text(end, fmt::format("{} HP", bout.game.full_hp(number)),
                   {kDim, bout.font(13), Align::Centre});
    }
    paint_text(box, cat.name, {present ? kText : kDim, present ? bout.bold(16) : bout.font(16)});
}

/// A turn on which the cat has not been seen yet.
void paint_blank(const Bout& bout, const Box& chip, int turn, bool is_next) {
    fill(chip, kHovered, chip.GetWidth() * 0.22F);
    if (is_next) {
        paint_text(chip, "?", {kText, bout.bold(17), Align::Centre});
    } else if (chip.GetWidth() >= px(16)) {
        paint_text(chip, std::to_string(turn + 1),
                   {blend(kMuted, kDim, 0.5F), bout.bold(12), Align::Centre});
    }
}

}  // namespace

void paint_machine(const Bout& bout, const Box& box) {
    using enum Phase;
    const float column = box.GetWidth() / 7;
    const auto node = [&](Phase phase) {
        constexpr std::array kColumns{0.5F, 1.5F, 2.5F, 3.5F, 4.5F, 5.5F, 5.5F, 6.5F};
        const float row = phase == Lose ? 0.71F : (phase > Cleanup ? 0.29F : 0.5F);
        const ImVec2 centre =
            box.Min + ImVec2{column * kColumns[static_cast<int>(phase)], box.GetHeight() * row};
        return around(centre, {column - px(20), box.GetHeight() * 0.37F});
    };
    const Phase now = bout.run.phase;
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
    const bool over = bout.game.actor(bout.run) == kNobody;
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
        paint_text(place, name, {lit ? kBackdrop : kDim, bout.bold(14), Align::Centre});
        tooltip(place, name + (lit ? ", the present state. " : ". ") + kPhaseHelp[number]);
    }
}

void paint_damage_table(const Bout& bout, Box box, int lit) {
    const Content& content = bout.content;
    fill(box, kWell);
    box = inset(box, bout.size(8), bout.size(6));
    const bool named = box.GetWidth() >= px(110 + 29 * static_cast<float>(content.kinds()));
    const Box title = cut_top(box, std::max(px(16), bout.size(22)));
    tooltip(title,
            "Each row is your card, and each column the cat's answer. Green is in your favour.");
    const auto kinds = static_cast<float>(content.kinds());
    const float height = box.GetHeight() / (kinds + 1);
    const float head =
        named ? box.GetWidth() * 0.34F : std::min(height, box.GetWidth() / (kinds + 1));
    const float width = (box.GetWidth() - head) / kinds;
    const bool both = width >= px(kWideCell + 3);
    paint_text(title, both ? "DAMAGE: DEAL / TAKE" : "DAMAGE DEALT", {kDim, bout.bold(12.5F)});
    Box top = cut_top(box, height);
    const Box corner = cut_left(top, head);
    if (named)
        paint_text(inset(corner, px(4), 0), "Cat plays", {kDim, bout.font(13), Align::Right});
    for (int card = 0; card < content.kinds(); ++card) {
        const Box column = cut_left(top, width);
        paint_chip(content.cards[card], inset(column, px(2), px(2)));
        tooltip(column, "The cat plays " + content.cards[card].name + ".");
        Box row = cut_top(box, height);
        if (card == lit) outline(row, kText, px(4));
        Box label = cut_left(row, head);
        tooltip(label, card_help(content, card));
        paint_chip(content.cards[card],
                   inset(cut_left(label, std::min(height, head)), px(2), px(2)));
        if (named)
            paint_text(inset(label, px(2), 0), content.cards[card].name, {kText, bout.font(15)});
        for (int against = 0; against < content.kinds(); ++against)
            paint_cell(bout, inset(cut_left(row, width), px(1.5F), px(1.5F)), card, against);
    }
}

void paint_ladder(const Bout& bout, Box box) {
    fill(box, kWell);
    box = inset(box, bout.size(8), bout.size(6));
    Box title = cut_top(box, std::max(px(16), bout.size(22)));
    tooltip(title, fmt::format("Each cat beaten scores {}, and {} for each HP that you have left. "
                               "Each life left at the top scores {}.",
                               kPointsForCat, kPointsForHp, kPointsForLife));
    cut_right(title, paint_text(title, fmt::format("Score {}", bout.run.score),
                                {kForced, bout.bold(14), Align::Right}));
    paint_text(title, fmt::format("CAT {} OF {}", bout.run.cat + 1, bout.game.ladder()),
               {kDim, bout.bold(12.5F)});
    const int cats = bout.game.ladder();
    const int rows = std::min(cats, static_cast<int>(box.GetHeight() / px(24)));
    if (rows >= std::min(cats, 3)) {
        // A ladder that is too long shows the part round the present cat.
        const int first = std::clamp(bout.run.cat - 1, 0, cats - rows);
        const float step = std::min(box.GetHeight() / static_cast<float>(rows), bout.size(76));
        for (int number = first; number < first + rows; ++number)
            paint_rung(bout, number, cut_bottom(box, step), true);
        return;
    }
    const float step = box.GetWidth() / static_cast<float>(cats);
    for (int number = 0; number < cats && box.GetHeight() >= px(14); ++number)
        paint_rung(bout, number, cut_left(box, step), false);
}

void paint_notebook(const Bout& bout, Box box) {
    const Run& run = bout.run;
    const Pattern& pattern = bout.view.pattern;
    const bool whole = pattern.length > 0;
    fill(box, kWell);
    box = inset(box, px(6), box.GetHeight() * 0.08F);
    const Box label = cut_left(box, std::max(px(56), bout.size(66)));
    paint_text(label, whole ? "PATTERN" : "SEEN",
               {whole ? kForced : kDim, bout.bold(12.5F), Align::Centre});
    tooltip(label,
            whole ? "The cat's whole pattern, which the player is not shown. The ring is on "
                    "the card that it plays next."
                  : "What this cat has played on each turn. It follows a pattern, which starts "
                    "afresh in every fight. You have one turn for each card of your deck.");
    const int slots = whole ? pattern.length : std::max(run.seen.size, total(run.deck));
    const int next = whole ? run.fight.turn % pattern.length : run.fight.turn;
    const float step = std::min(box.GetWidth() / static_cast<float>(slots), bout.size(64));
    const bool named = box.GetHeight() >= px(38) && step >= px(44);
    for (int turn = 0; turn < slots; ++turn) {
        Box slot = cut_left(box, step);
        const bool known = whole || turn < run.seen.size;
        const Card& card = bout.content.cards[whole ? pattern.cards[turn] : run.seen.cards[turn]];
        tooltip(slot, fmt::format("Turn {}: {}", turn + 1, known ? card.name : "not seen yet"));
        const Box name = cut_bottom(slot, named ? px(15) : 0);
        const float side = std::min(slot.GetWidth() - px(3), slot.GetHeight());
        const Box chip = centred(slot, {side, side});
        const bool is_next = turn == next && run.phase < Phase::Win;
        if (known) {
            paint_chip(card, chip);
            if (named) paint_text(name, card.name, {kDim, {Face::Regular, 12}, Align::Centre});
        } else {
            paint_blank(bout, chip, turn, is_next);
        }
        if (is_next) outline(inset(chip, -px(1), -px(1)), kText, side * 0.25F, px(2));
    }
}

}  // namespace borough::ui::purrs_board
