#include "app/sandbox/parts.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

constexpr float kBarHeight = 22;

struct Bar {
    std::string label;
    std::string value;
    double share = 0;
    Colour colour = kMuted;
    bool chosen = false;
};

void paint_bar(Box row, const Bar& bar, float label_end) {
    if (ImGui::IsItemHovered()) fill(row, kRaised, px(4));
    const Colour ink = bar.chosen ? kText : kDim;
    paint_text(inset(cut_left(row, label_end - row.Min.x), px(2), 0), bar.label,
               {ink, {Face::Regular, 15}});
    paint_text(inset(cut_right(row, px(54)), px(2), 0), bar.value, {ink, kSmall, Align::Right});
    row = inset(row, px(2), px(4));
    fill(cut_left(row, std::max(px(2), row.GetWidth() * static_cast<float>(bar.share))), bar.colour,
         px(3));
}

std::string candidate_text(double value, Explanation::Unit unit) {
    if (unit == Explanation::Unit::Chance) return percent(value, 1);
    return unit == Explanation::Unit::Points ? fmt::format("{:+.2f}", value)
                                             : fmt::format("{:.4g}", value);
}

class CandidateTree {
public:
    CandidateTree(const AnyGame& game, const Step& step) : game_(game), step_(step) {
        high_ = step.why->unit == Explanation::Unit::Chance ? 1 : 0;
        float label = px(52);
        for (const Candidate& candidate : step.why->candidates) {
            low_ = std::min(low_, candidate.value);
            high_ = std::max(high_, candidate.value);
            is_tree_ = is_tree_ || !candidate.replies.empty();
            label = std::max(
                label, measure(game.words(candidate.move).brief, {Face::Regular, 15}).x + px(8));
        }
        label_end_ = free_space().Min.x +
                     std::min(label + px(is_tree_ ? 44 : 0), free_space().GetWidth() * 0.56F);
    }

    void draw(std::vector<Candidate> siblings, int depth) {
        std::ranges::stable_sort(siblings, std::greater{}, [&](const Candidate& candidate) {
            return std::tuple(depth == 0 && candidate.move == step_.move, candidate.visits,
                              candidate.value);
        });
        for (int at = 0; at < std::ssize(siblings); ++at) {
            const IdScope scope(at);
            if (draw_row(siblings[at], depth)) draw(siblings[at].replies, depth + 1);
        }
    }

    std::optional<Move> clicked;

private:
    /// Returns whether its replies are shown.
    bool draw_row(const Candidate& candidate, int depth) {
        const MoveWords words = game_.words(candidate.move);
        const bool chosen = depth == 0 && candidate.move == step_.move;
        Box row = take_row(px(kBarHeight));
        cut_left(row, px(13) * static_cast<float>(depth));
        bool* open = ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("open"), false);
        const Box arrow = cut_left(row, px(is_tree_ ? 16 : 0));
        if (!candidate.replies.empty()) {
            if (hot_spot("Replies to " + words.text, arrow)) *open = !*open;
            paint_icon(*open ? Icon::Down : Icon::Right, arrow.GetCenter(),
                       ImGui::IsItemHovered() ? kText : kDim, px(8));
        }
        const bool shows_replies = *open && !candidate.replies.empty();
        if (hot_spot("Play " + words.text, row) && depth == 0) clicked = candidate.move;
        const std::string value = candidate_text(candidate.value, step_.why->unit);
        tooltip(
            fmt::format("{} {}: {}{}.{}", game_.actor_name(candidate.seat), words.deed, value,
                        candidate.visits > 0 ? " of " + counted(candidate.visits, "playout") : "",
                        depth == 0 ? "\nClick to play this move on a branch." : ""));
        const Colour other = depth == 0 ? kMuted : faded(seat_colour(candidate.seat), 0.45F);
        paint_bar(row,
                  {words.brief, value, high_ > low_ ? (candidate.value - low_) / (high_ - low_) : 0,
                   chosen ? seat_colour(step_.actor) : other, chosen},
                  label_end_);
        return shows_replies;
    }

    const AnyGame& game_;
    const Step& step_;
    double low_ = 0;
    double high_ = 0;
    bool is_tree_ = false;
    float label_end_ = 0;
};

void draw_belief(const Belief& belief, const Field& field, Reading truth, Seat believer) {
    const int highest = belief.lowest + static_cast<int>(belief.chances.size()) - 1;
    const auto chance_of = [&](int value) {
        return value >= belief.lowest && value <= highest ? belief.chances[value - belief.lowest]
                                                          : 0.0;
    };
    double mean = 0;
    for (int value = belief.lowest; value <= highest; ++value) mean += value * chance_of(value);
    const double peak = std::max(std::ranges::max(belief.chances), 1e-9);

    Box row = take_row(px(24));
    const std::string label =
        (field.path.size() > 1 ? field.path.end()[-2] + " " : "") + field.shown_key();
    tooltip(truth.known()
                ? fmt::format("{} is {}. The bot gave that {}.", field.shown_name(),
                              field.shown_text(truth.value), percent(chance_of(truth.value), 1))
                : field.shown_name() + ", as the bot believed it.");
    paint_text(cut_left(row, row.GetWidth() * 0.37F), label, {kDim, kSmall});
    paint_text(cut_right(row, px(40)), shown_reading(field, truth),
               {kForced, kSmall, Align::Right});
    const std::string guess = !field.labels.empty() && truth.known()
                                  ? percent(chance_of(truth.value), 0)
                                  : fmt::format("{:.1f}", mean);
    const Box guess_box = cut_right(row, px(38));
    if (field.labels.empty() || truth.known())
        paint_text(guess_box, guess, {kText, kSmall, Align::Right});

    // The axis takes in the truth, even where the bot thought it impossible.
    const int from = std::min(belief.lowest, truth.known() ? truth.value : belief.lowest);
    const int to = std::max(highest, truth.known() ? truth.value : highest);
    row = inset(row, px(2), px(2));
    const float width = std::min(px(12), row.GetWidth() / static_cast<float>(to - from + 1));
    const float gap = width > px(3) ? px(1) : 0;
    for (int value = from; value <= to && to - from < 2000; ++value) {
        Box column = cut_left(row, width);
        column.Max.x -= gap;
        const bool is_true = truth.known() && value == truth.value;
        if (is_true) fill(column, faded(kForced, 0.18F), 0);
        fill(cut_bottom(column, std::max(px(1), column.GetHeight() *
                                                    static_cast<float>(chance_of(value) / peak))),
             is_true ? kForced : faded(seat_colour(believer), 0.8F), 0);
    }
}

}  // namespace

std::optional<Move> draw_candidates(const AnyGame& game, const Step& step) {
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(1));
    CandidateTree tree(game, step);
    tree.draw(step.why->candidates, 0);
    ImGui::PopStyleVar();
    return tree.clicked;
}

void draw_beliefs(const AnyGame& game, const Step& step, const std::vector<Reading>& truth) {
    if (!step.why || step.why->beliefs.empty()) {
        paragraph("This player stated no belief about what it could not see.", kDim, kSmall);
        return;
    }
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(1));
    Box titles = take_row(px(16));
    const Ink title{kDim, {Face::Regular, 12.5F}, Align::Right};
    paint_text(cut_right(titles, px(40)), "truth", title);
    paint_text(titles, "believed", title);
    const std::vector<Field>& fields = game.fields();
    for (const Belief& belief : step.why->beliefs) {
        const auto field = std::ranges::find(fields, belief.field, &Field::name);
        if (field == fields.end() || belief.chances.empty())
            continue;  // a borough has been renamed since
        draw_belief(belief, *field, truth[field - fields.begin()], step.actor);
    }
    ImGui::PopStyleVar();
}

std::optional<Move> draw_odds(const AnyGame& game, const Odds& odds, Move rolled) {
    double likeliest = 0;
    odds.for_each([&](Move, double chance) { likeliest = std::max(likeliest, chance); });
    const float label_end = free_space().Min.x + free_space().GetWidth() * 0.4F;
    std::optional<Move> clicked;
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(1));
    odds.for_each([&](Move move, double chance) {
        const MoveWords words = game.words(move);
        if (hot_spot("Roll " + words.text, take_row(px(kBarHeight)))) clicked = move;
        paint_bar(last_box(),
                  {words.brief, percent(chance), chance / likeliest,
                   move == rolled ? kAccent : kMuted, move == rolled},
                  label_end);
    });
    ImGui::PopStyleVar();
    return clicked;
}

}  // namespace borough::ui
