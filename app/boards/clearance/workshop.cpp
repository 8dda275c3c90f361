#include "app/boards/clearance/workshop.h"

#include <fmt/format.h>

#include "app/boards/clearance/parts.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"

namespace borough::ui::clearance_board {
namespace {

constexpr int kFlawsTab = 1;
constexpr int kReaderTab = 2;
constexpr Font kNote{Face::Regular, 13};

bool small_button(const char* label, const char* face, const Box& box, const char* help,
                  Colour ink = kText) {
    const bool clicked = hot_spot(label, box);
    tooltip(help);
    fill(box, ImGui::IsItemHovered() ? kHovered : kRaised);
    paint_text(box, face, {ink, kSmall, Align::Centre});
    return clicked;
}

/// A row of the window for a card of two paragraphs. Returns true if it is clicked.
bool draw_card(const std::string& head, const std::string& body, Colour head_ink, Colour body_ink,
               Colour edge, bool live) {
    const float width = ImGui::GetContentRegionAvail().x - px(16);
    const Font bold{Face::Bold, 14};
    const float top = wrapped_height(head, width, bold);
    const Box row = take_row(top + wrapped_height(body, width, kNote) + px(8));
    if (!ImGui::IsRectVisible(row.Min, row.Max) && !live) return false;
    const bool clicked = live && hot_spot(head, row);
    fill(row, live && ImGui::IsItemHovered() ? kHovered : kRaised, px(4));
    fill({row.Min, {row.Min.x + px(3), row.Max.y}}, edge, 0);
    Box inner = inset(row, px(8), px(4));
    paint_wrapped(cut_top(inner, top), head, {head_ink, bold});
    paint_wrapped(inner, body, {body_ink, kNote});
    return clicked;
}

void draw_choice_card(const Context& context, int number, int& key) {
    const Choice& choice = context.story.choices[number];
    const bool here = choice.page == context.view.page;
    const std::string why = context.story.why_hidden(choice, context.view.holdings);
    Names lines;
    if (!why.empty()) lines.push_back((here ? "Hidden: " : "Would be hidden: ") + why);
    for (const int link : choice.links()) lines.push_back(link_words(context.game.rules(), link));
    const std::string head =
        here && why.empty() ? fmt::format("{}. {}", ++key, choice.text) : choice.text;
    const Colour edge = !why.empty() ? kForced : context.view.pending == number ? kText : kAccent;
    const IdScope scope(number);
    if (draw_card(head, join(lines, "\n"), why.empty() ? kText : kDim, why.empty() ? kDim : kForced,
                  here ? edge : kMuted, context.may_choose(number)))
        context.choose(number);
}

void draw_node(const Context& context, int page) {
    const Page& about = context.story.pages[page];
    Box row = take_row(px(24));
    if (page != context.view.page) {
        if (small_button("Jump here", "Jump here", cut_right(row, px(78)),
                         "Moves the story to this node, as an edit.", kAccent))
            context.edit(find_field(context.any_game()->fields(), "node"), context.story.ids[page]);
        cut_right(row, px(6));
    }
    paint_text(cut_right(row, px(58)), fmt::format("line {}", about.line),
               {kDim, kNote, Align::Right});
    paint_text(row, about.title, {kText, kStrong});
    if (page == context.view.page && context.view.over()) {
        paragraph(fmt::format("{} Score {}.", Clearance::fate_words(context.view.fate),
                              context.game.score(context.view)),
                  context.view.fate == Fate::Won ? kGood : kDanger, kSmall);
    }
    int key = 0;
    for (const int number : about.choices()) draw_choice_card(context, number, key);
    paragraph(about.text, kDim, kSmall);
}

void paint_holdings(const Context& context, const Box& box) {
    Names held{counted(context.view.holdings.get(kCredits), "credit"),
               counted(context.view.holdings.get(kClones), "clone")};
    for (const Ledger::Account& flag : context.story.flags_in(context.view.holdings))
        held.push_back(flag.id);
    paint_text(box, join(held, " · "), {kText, kSmall});
    tooltip(box, join(held));
}

}  // namespace

void Workshop::draw_tools(Box row, int current) {
    const auto tool = [&](const char* label, const char* face, float width, const char* help) {
        return small_button(label, face, inset(cut_left(row, px(width)), px(2), px(2)), help);
    };
    if (tool("Zoom out", "−", 28, "Zoom out. The wheel zooms too, and dragging pans."))
        map_->zoom_by(1 / 1.4F);
    if (tool("Zoom in", "+", 28, "Zoom in. The wheel zooms too, and dragging pans."))
        map_->zoom_by(1.4F);
    if (tool("Fit", "Fit", 38, "Show the whole story.")) map_->fit();
    if (tool("Here", "Here", 48, "Go to the node being read.")) map_->show(current);
}

void Workshop::draw_flaws(const Context& context) {
    if (map_->flaws().empty()) {
        paragraph("No flaws", kGood, kStrong);
        paragraph(
            fmt::format("No link is broken. Some play reaches every node and ending, and none "
                        "comes to a dead end. The search covered {} of credits, clones and "
                        "flags.",
                        counted(context.game.survey().positions(), "position")),
            kDim, kSmall);
    }
    int place = 0;
    for (const StoryFlaw& flaw : map_->flaws()) {
        const IdScope scope(place++);
        if (draw_card(fmt::format("Line {}", flaw.line), capitalised(flaw.text), kForced, kText,
                      kForced, flaw.page != kNone))
            map_->show(flaw.page);
    }
}

void Workshop::draw(const Context& context, Box space) {
    if (game_ != context.any_game()) {
        game_ = context.any_game();
        StoryMap fresh(context.game);
        if (map_) fresh.take_zoom(*map_);
        map_ = std::move(fresh);
    }
    const float side = std::clamp(space.GetWidth() * 0.42F, px(240), px(420));
    Box bar = cut_top(space, px(28), px(4));
    ImGui::SetCursorScreenPos(cut_right(bar, side).Min);
    const std::size_t flaws = map_->flaws().size();
    tabs(Names{"Node", flaws == 0 ? "Flaws" : fmt::format("Flaws ({})", flaws), "Reader"}, tab_,
         px(28));
    if (tab_ == kReaderTab) {
        paint_holdings(context, bar);
        draw_reader(context, space);
        return;
    }
    cut_right(bar, px(8));
    draw_tools(cut_right(bar, px(142)), context.view.page);
    paint_holdings(context, bar);
    const Box panel = cut_right(space, side, px(8));
    map_->draw(context, space);

    const Scroller scroller(tab_ == kFlawsTab ? "flaws" : "node", panel);
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(4));
    if (tab_ == kFlawsTab) {
        draw_flaws(context);
    } else {
        draw_node(context, map_->selected());
    }
    ImGui::PopStyleVar();
}

}  // namespace borough::ui::clearance_board
