#include "app/boards/clearance/parts.h"

#include <fmt/format.h>

#include "app/ui/panes.h"
#include "app/ui/widgets.h"

namespace borough::ui::clearance_board {
namespace {

constexpr int kSmallestType = 13;

struct Tag {
    std::string text;
    Colour colour;
};

std::vector<Tag> tags_of(const Context& context, const Choice& choice) {
    std::vector<Tag> tags;
    if (choice.kind == Choice::Kind::Gamble) {
        const int chance = context.game.rules().chance_of(choice);
        tags.push_back({fmt::format("{}%", chance), chance >= 70   ? kGreenInk
                                                    : chance >= 50 ? rgb(0x96640F)
                                                                   : kRedInk});
    }
    if (const int price = price_of(context.story, choice); price > 0) {
        tags.push_back({"−" + counted(price, "credit"),
                        price >= context.view.holdings.get(kCredits) ? kRedInk : kFaintInk});
    }
    if (std::ranges::any_of(choice.requirements, [](const Requirement& need) {
            return is_flag(need.type) && !need.below;
        }))
        tags.push_back({"on file", rgb(0x35598F)});
    return tags;
}

std::string endings_words(const Context& context) {
    const Story& story = context.story;
    const auto is_known = [&](int page) {
        return std::ranges::count(context.scene.found, story.ids[page]) > 0;
    };
    int endings = 0;
    int found = 0;
    for (int page = 0; page < story.size(); ++page) {
        if (story.pages[page].ending == Ending::None) continue;
        ++endings;
        found += page == context.view.page || is_known(page) ? 1 : 0;
    }
    if (!context.scene.playing || found == 0)
        return fmt::format("The story has {}.", counted(endings, "ending"));
    const bool is_new = context.page().ending != Ending::None && !is_known(context.view.page);
    return fmt::format("{}You have found {} of {}.", is_new ? "A new ending! " : "", found,
                       counted(endings, "ending"));
}

/// Sets the form in one size of type. With `inked` false it only measures.
class Form {
public:
    Form(const Context& context, const Box& box, int size, bool inked)
        : context_(context),
          box_(box),
          size_(static_cast<float>(size)),
          inked_(inked),
          y_(box.Min.y) {}

    /// Returns its height. `slack` goes between the text and what is below it.
    float set(float slack) {
        if (context_.arrival() != nullptr) set_slip(*context_.arrival());
        const float shown = inked_ ? context_.since(0.1, 0.35) : 1;
        write(context_.page().title, {faded(kInk, shown), {Face::Bold, size_ * 1.4F}});
        y_ += em(0.3F);
        for (const std::string& part : split(context_.page().text, "\n")) {
            write(part, {faded(kInk, shown), {Face::Regular, size_}});
            y_ += em(0.55F);
        }
        y_ += slack;
        if (context_.view.over()) {
            set_verdict();
        } else {
            set_choices();
        }
        return y_ - box_.Min.y;
    }

private:
    float em(float count) const { return std::round(px(size_) * count); }
    Font small() const { return {Face::Bold, std::max(12.0F, size_ * 0.72F)}; }
    Box take(float height) {
        y_ += height;
        return {{box_.Min.x, y_ - height}, {box_.Max.x, y_}};
    }
    void write(std::string_view text, const Ink& ink) {
        const Box box = take(wrapped_height(text, box_.GetWidth(), ink.font));
        if (inked_) paint_wrapped(box, text, ink);
    }
    void paint_pill(const Box& place, const Tag& tag) const {
        const Box pill = centred(place, {place.GetWidth(), px(small().size + 7)});
        fill(pill, tag.colour, px(3));
        paint_text(pill, tag.text, {kPaper, small(), Align::Centre});
    }
    float pill_width(const Tag& tag) const { return measure(tag.text, small()).x + px(12); }

    /// The outcome of the last choice, clipped to the top of the page.
    void set_slip(const Link& link) {
        const Choice& choice = context_.story.choices[link.choice];
        const bool gamble = choice.kind == Choice::Kind::Gamble;
        if (link.result.empty() && link.effects.empty() && !gamble) return;
        const Font font{Face::Regular, size_ * 0.92F};
        const float edge = em(0.45F);
        const float words = wrapped_height(link.result, box_.GetWidth() - 4 * edge, font);
        Box slip = take(words + em(1.45F) + 2 * edge);
        y_ += em(0.6F);
        if (!inked_) return;
        fill(slip, rgb(0xE0D3B2), px(3));
        fill({slip.Min, {slip.Min.x + px(4), slip.Max.y}}, kFaintInk, 0);
        slip = inset(slip, 2 * edge, edge);
        paint_wrapped({slip.Min + ImVec2{0, em(1.45F)}, slip.Max}, link.result, {kInk, font});
        Box head = cut_top(slip, em(1.25F));
        if (gamble) {
            const bool won = context_.view.arrived_by == choice.first_link;
            paint_stamp(cut_right(head, px(small().size * 7)).GetCenter(),
                        won ? "APPROVED" : "DENIED", won ? kGreenInk : kRedInk, small().size,
                        context_.since(0, 0.25));
        }
        for (const Effect effect : link.effects) {
            const Tag tag{effect_words(context_.story.ledger, effect),
                          effect.magnitude > 0 ? kGreenInk : kRedInk};
            if (pill_width(tag) > head.GetWidth()) continue;
            paint_pill(cut_right(head, pill_width(tag), px(4)), tag);
        }
        if (head.GetWidth() > em(5)) paint_text(head, choice.text, {kFaintInk, small()});
    }

    void set_choices() {
        const std::vector<int> offers = context_.game.offers(context_.view);
        Box head = take(px(small().size + 8));
        if (inked_) {
            const char* const lesson =
                context_.view.turns == 0
                    ? "Find a winning ending before your credits or clones run out."
                    : "Click a box or press its number. A percentage is a gamble's chance.";
            const char* const words = context_.scene.teaching ? lesson : "TICK ONE BOX ONLY";
            cut_left(head,
                     px(8) + paint_text(head, words,
                                        {context_.scene.teaching ? kRedInk : kFaintInk, small()}));
            dashed_line({head.Min.x, head.GetCenter().y}, {head.Max.x, head.GetCenter().y},
                        kFaintInk);
        }
        for (std::size_t at = 0; at < offers.size(); ++at)
            set_choice(offers[at], static_cast<int>(at) + 1);
    }

    void set_choice(int number, int key) {
        const Choice& choice = context_.story.choices[number];
        const std::vector<Tag> tags = tags_of(context_, choice);
        const Font font{Face::Bold, size_ * 0.92F};
        float width = box_.GetWidth() - em(2.8F);
        for (const Tag& tag : tags) width -= pill_width(tag) + px(4);
        width = std::max(width, em(4));
        const float words = wrapped_height(choice.text, width, font);
        y_ += em(0.22F);
        const Box row = take(words + em(0.75F));
        if (!inked_) return;

        const IdScope scope(number);
        if (hot_spot(choice.text, row)) context_.choose(number);
        const bool lit = context_.may_choose(number) && ImGui::IsItemHovered();
        const std::string help = choice_help(context_.game.rules(), choice, context_.view.holdings);
        if (!help.empty()) tooltip(help);
        fill(row, lit ? rgb(0xFFFBEE) : rgb(0xF7F0DE), px(3));
        outline(row, context_.hinted(number) ? kGreenInk : faded(kFaintInk, lit ? 1 : 0.35F), px(3),
                px(context_.hinted(number) ? 3 : 1));
        Box rest = inset(row, em(0.3F), 0);
        const Box square = centred(cut_left(rest, em(1.6F)), {em(1.2F), em(1.2F)});
        outline(square, kInk, px(2));
        if (lit || context_.view.pending == number) {
            Sketch(square.GetCenter(), square.GetWidth())
                .line({{-0.3F, 0}, {-0.05F, 0.3F}, {0.55F, -0.55F}}, kRedInk, 0.15F);
        } else if (key <= 9) {
            paint_text(square, std::to_string(key), {kFaintInk, small(), Align::Centre});
        }
        const ImVec2 corner{rest.Min.x + em(0.35F), row.GetCenter().y - words / 2};
        paint_wrapped({corner, corner + ImVec2{width, words}}, choice.text, {kInk, font});
        for (const Tag& tag : tags) {
            paint_pill(cut_right(rest, pill_width(tag), px(4)), tag);
        }
    }

    void set_verdict() {
        Box box = take(em(4.6F));
        if (!inked_) return;
        const View& view = context_.view;
        const bool won = view.fate == Fate::Won;
        fill(box, won ? kGreenInk : kRedInk, px(3));
        box = inset(box, em(0.9F), em(0.5F));
        Box score = cut_right(box, em(4));
        tooltip(score,
                fmt::format("{} for credits, {} for clones and {} for the ending.",
                            view.holdings.get(kCredits),
                            kPointsForClone * view.holdings.get(kClones), context_.page().points));
        paint_text(cut_bottom(score, em(1.4F)), "SCORE", {kPaper, small(), Align::Right});
        paint_text(score, std::to_string(context_.game.score(view)),
                   {kPaper, {Face::Bold, size_ * 1.7F}, Align::Right});
        paint_text(cut_bottom(box, em(1.4F)), endings_words(context_),
                   {kPaper, {Face::Regular, small().size + 1}});
        context_.scene.next_step =
            won ? "Read it again, and take a door that you passed."
                : "Read it again. What you pick up early can open new choices later.";
        paint_text(box, won ? "You win!" : Clearance::fate_words(view.fate),
                   {kPaper, {Face::Bold, size_ * (won ? 1.6F : 1.15F)}});
    }

    const Context& context_;
    Box box_;
    float size_;
    bool inked_;
    float y_;
};

}  // namespace

void draw_sheet(const Context& context, const Box& box) {
    fill(box, kPaper, px(4));
    const bool roomy = box.GetHeight() >= px(480);
    Box inner = inset(box, px(roomy ? 26 : 14), px(roomy ? 16 : 10));
    if (roomy) {
        Box head = cut_top(inner, px(18));
        paint_text(cut_right(head, px(90)), fmt::format("Sheet {}", context.view.turns + 1),
                   {kFaintInk, kCaption, Align::Right});
        paint_text(head, context.story.title, {kFaintInk, kCaption});
        fill(cut_top(inner, px(2), px(12)), kRedInk, 0);
    }
    int size = std::clamp(static_cast<int>(inner.GetHeight() / px(23)), 18, 30);
    float height = Form(context, inner, size, false).set(0);
    while (height > inner.GetHeight() && size > kSmallestType)
        height = Form(context, inner, --size, false).set(0);

    // Each turn has a window of its own, which starts at the top.
    const IdScope scope(context.view.turns % 2);
    const Scroller scroller("sheet", inner);
    if (ImGui::IsWindowAppearing()) ImGui::SetScrollY(0);
    const Box room = free_space();
    const float used =
        Form(context, room, size, true).set(std::max(0.0F, inner.GetHeight() - height - 1));
    ImGui::SetCursorScreenPos(room.Min);
    ImGui::Dummy({1, used});
}

}  // namespace borough::ui::clearance_board
