#include "app/boards/liberatia/parts.h"

#include <fmt/format.h>

#include "app/ui/art.h"
#include "app/ui/widgets.h"

namespace borough::ui::liberatia_board {
namespace {

std::string dossier_help(const Context& context, int index) {
    const Overlord& overlord = context.content().overlords[index];
    const int clues = context.country.clues[index];
    std::string help = fmt::format("{}, {}\n", overlord.name, overlord.title);
    if (!context.country.stands(index)) return help + overlord.downfall + ".";
    if (const int guard = context.game.guard(context.country, index); guard != 0)
        help += fmt::format("His guard takes {} off the chance to depose him.\n", guard);
    if (const int clue = context.game.rules().clue; clue != 0)
        help += fmt::format("Each clue adds {} to the chance to depose him.\n", clue);
    Names spoils;
    for (const Action& answer : context.content().answers) {
        if (answer.overlord == index) spoils.push_back("no more “" + answer.name + "”");
    }
    for (const Effect& effect : overlord.effects)
        spoils.push_back(context.content().ledger.words(effect));
    if (!spoils.empty()) help += "When he falls: " + join(spoils) + ".\n";
    help += fmt::format("\nDossier, {} of {}:\n", clues, overlord.dossier.size());
    for (int clue = 0; clue < clues; ++clue) help += "· " + overlord.dossier[clue] + "\n";
    return help + "\nClick, or press T, to aim at him.";
}

/// How far his cell door has come down, from 0 to 1.
float jailing(const Context& context, int index) {
    if (context.country.stands(index)) return 0;
    const Report* const fresh = context.fresh();
    return fresh != nullptr && fresh->target == index ? ease_out(context.telling) : 1;
}

void paint_frame(const Context& context, int index, const Box& frame) {
    const Overlord& overlord = context.content().overlords[index];
    const Colour coat = rgb(overlord.looks.coat);
    const float jailed = jailing(context, index);
    const float exposed = static_cast<float>(context.country.clues[index]) /
                          static_cast<float>(overlord.dossier.size());
    fill_gradient(frame, blend(coat, kText, 0.45F), blend(coat, kBackdrop, 0.55F), px(4));
    paint_overlord(overlord.looks, frame, std::max(jailed, exposed));
    if (jailed <= 0) return;
    fill(frame, faded(kBackdrop, 0.5F * jailed), px(4));
    const Sketch pen(frame.Min, frame.GetSize());
    for (const float bar : {0.1F, 0.3F, 0.5F, 0.7F, 0.9F})
        pen.block({bar - 0.018F, 0}, {bar + 0.018F, jailed}, rgb(0x8A91A0));
    if (frame.GetWidth() < px(80)) return;
    paint_tag(pen.at({0.5F, 0.82F}), "DEPOSED", kRebelColour, kInkColour, {Face::Bold, 12});
}

void paint_clues(const Context& context, int index, Box row) {
    const auto slots = static_cast<int>(context.content().overlords[index].dossier.size());
    const float step = std::min(px(13), row.GetWidth() / static_cast<float>(slots));
    const std::string guard = fmt::format("guard {}", context.game.guard(context.country, index));
    const Font font{Face::Regular, 12};
    const float width = step * static_cast<float>(slots);
    if (context.country.stands(index) && row.GetWidth() >= width + measure(guard, font).x) {
        paint_text(row, guard, {kDim, font, Align::Right});
    } else {
        row = centred(row, {width, row.GetHeight()});
    }
    for (int slot = 0; slot < slots; ++slot) {
        const Sketch pen(cut_left(row, step).GetCenter(), step);
        pen.disc({0, 0}, 0.33F, slot < context.country.clues[index] ? kClueColour : kMuted);
    }
}

/// The clues found, latest first and as many as fit, and a black bar for each that is not.
void paint_dossier(const Context& context, int index, Box note) {
    const Overlord& overlord = context.content().overlords[index];
    const Font font{Face::Regular, note.GetWidth() >= px(150) ? 15.0F : 13.0F};
    if (!context.country.stands(index)) {
        paint_wrapped(note, overlord.downfall + ".", {kDim, font});
        return;
    }
    const int found = context.country.clues[index];
    const auto own = std::ranges::find(context.content().answers, index, &Action::overlord);
    if (found == 0 && own != context.content().answers.end())
        cut_top(note,
                paint_wrapped(note, "He is behind “" + own->name + "”.", {kDim, font}) + px(4));
    for (int clue = found - 1; clue >= 0; --clue) {
        const std::string& line = overlord.dossier[clue];
        if (clue < found - 1 && wrapped_height(line, note.GetWidth(), font) > note.GetHeight())
            return;
        cut_top(note, paint_wrapped(note, line, {kClueColour, font}) + px(6));
    }
    for (int clue = found; clue < std::ssize(overlord.dossier) && note.GetHeight() >= px(8);
         ++clue) {
        Box bar = cut_top(note, px(8), px(5));
        fill(cut_left(bar, bar.GetWidth() * (0.6F + 0.4F * speckle(clue, index))), kBackdrop, 0);
    }
}

/// These two write about an overlord on his card, and leave the room for his portrait in `box`.
void paint_label_below(const Context& context, int index, Box& box) {
    const Overlord& overlord = context.content().overlords[index];
    const bool stands = context.country.stands(index);
    const bool wide = box.GetWidth() >= px(84);
    const bool tall = wide && box.GetHeight() >= px(230);
    if (tall) {
        const Box note =
            cut_bottom(box, std::max(px(76), box.GetHeight() - box.GetWidth() * 1.25F - px(54)));
        paint_dossier(context, index, inset(note, px(1), px(2)));
    }
    paint_clues(context, index, cut_bottom(box, px(wide ? 18 : 11)));
    if (tall && box.GetWidth() >= px(110))
        paint_text(cut_bottom(box, px(15)), overlord.title,
                   {kDim, {Face::Regular, 12}, Align::Centre});
    // A narrow card has room for the surname alone.
    const std::string name =
        wide ? overlord.name : overlord.name.substr(overlord.name.rfind(' ') + 1);
    paint_text(cut_bottom(box, px(wide ? 21 : 14)), name,
               {stands ? kText : kDim, {Face::Bold, wide ? 15.0F : 12.0F}, Align::Centre});
}

void paint_label_beside(const Context& context, int index, Box& box) {
    Box label = cut_right(
        box, box.GetWidth() - std::min(box.GetHeight(), box.GetWidth() * 0.4F) - px(5), px(5));
    cut_right(label, px(3));
    label = centred(label, {label.GetWidth(), std::min(label.GetHeight(), px(38))});
    paint_text(cut_top(label, label.GetHeight() / 2), context.content().overlords[index].name,
               {context.country.stands(index) ? kText : kDim, {Face::Bold, 14}});
    paint_clues(context, index, label);
}

void draw_overlord(const Context& context, int index, const Box& card, bool stacked) {
    const bool stands = context.country.stands(index);
    const IdScope scope(index);
    if (hot_spot(context.content().overlords[index].name, card) && stands) context.target = index;
    fill(card, stands && ImGui::IsItemHovered() ? kHovered : kRaised);
    tooltip(dossier_help(context, index));

    const float margin = px(!stacked && card.GetWidth() >= px(96) ? 6 : 3);
    Box box = inset(card, margin, margin);
    (stacked ? paint_label_beside : paint_label_below)(context, index, box);
    paint_frame(context, index, box);
    if (!stands || index != context.target || context.country.phase == Phase::Over) return;
    const Colour aim = colour_of(Kind::Depose);
    outline(inset(card, 1, 1), aim, px(kRounding), px(2));
    if (box.GetWidth() >= px(84))
        paint_tag({box.GetCenter().x, box.Max.y - px(11)}, "TARGET", aim, kInkColour,
                  {Face::Bold, 11});
}

}  // namespace

void draw_gallery(const Context& context, Box box) {
    const float gap = px(box.GetWidth() >= px(280) ? 6 : 3);
    const ImVec2 share =
        (box.GetSize() + ImVec2{gap, gap}) / static_cast<float>(context.game.overlords());
    const bool stacked = share.x < px(96) && share.y >= px(40);
    const auto cut = stacked ? cut_top : cut_left;
    for (int index = 0; index < context.game.overlords(); ++index) {
        draw_overlord(context, index, cut(box, (stacked ? share.y : share.x) - gap, gap), stacked);
    }
}

}  // namespace borough::ui::liberatia_board
