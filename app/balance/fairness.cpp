#include "engine/lab/fairness.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include <algorithm>
#include "app/balance/controls.h"
#include "app/balance/health.h"
#include "app/balance/view.h"
#include "app/ui/panes.h"
#include "engine/core/text.h"
#include "engine/lab/summary.h"

namespace borough::ui {
namespace {

constexpr std::size_t kSetUpsListed = 6;

/// One level of skill on the chart: a dot at the first seat's share, on a band.
struct SkillLevel {
    std::string label;
    double first = 0;
    Interval band;
    std::string story;
    /// Null while there are no games to open.
    const Sample* sample = nullptr;
    bool is_learned = false;
};

std::string sample_story(const Sample& sample) {
    return fmt::format("{}: {} ({} to {}), over {}.",
                       join(sample.setup.player_texts(), " against "), percent(sample.first()),
                       percent(sample.interval().low), percent(sample.interval().high),
                       counted(sample.bout.tally.games, "game"));
}

std::vector<SkillLevel> levels_of(const Fairness& fairness) {
    std::vector<SkillLevel> levels;
    for (const Sample& sample : fairness.levels)
        levels.push_back({sample.setup.players[0].name, sample.first(), sample.interval(),
                          sample_story(sample), &sample});
    if (!fairness.strong) return levels;
    const StrongPlay& strong = *fairness.strong;
    if (strong.equals) {
        levels.push_back({"learned", strong.equals->first(), strong.range(),
                          sample_story(*strong.equals), &*strong.equals, true});
    } else if (strong.so_far) {
        levels.push_back({"learning…",
                          *strong.so_far,
                          {*strong.so_far, *strong.so_far},
                          "The latest games of learning.",
                          nullptr,
                          true});
    }
    return levels;
}

class FairnessView final : public LabView {
public:
    void follow(const Setup& setup) override {
        if (rules_ && !same_rules_and_seed(*rules_, setup)) {
            rules_.reset();
            job_.reset();
            health_.forget();
        }
        job_.poll();
        health_.poll();
    }

    void leave() override {
        if (!job_.running() || earlier_) return;
        job_.reset();
        is_due_ = true;
    }

    void draw(Lab& lab) override {
        if (!rules_ || is_due_) start(lab, 1);
        const Verdict verdict = verdict_of(shown());
        paragraph(verdict.sentence, verdict_colour(verdict.kind), {Face::Bold, 19});
        draw_progress(
            lab, {job_.result().share, job_.running(), job_.stopped() && !earlier_, job_.error()});
        if (lab.posed == nullptr) draw_state(lab, verdict);
        const Body body(lab, "fairness");
        draw_chart(lab, levels_of(shown()));
        if (shown().strong) draw_strong_play(lab, *shown().strong);
        health_.draw(lab);
    }

    bool has_results() const override { return !job_.running() && !shown().levels.empty(); }

    std::string export_text(bool as_json) const override {
        const std::vector<Finding>& findings = health_.findings();
        if (as_json) {
            Json json = fairness_json(*rules_, shown());
            if (!findings.empty()) json["health"] = health_json(*rules_, findings)["findings"];
            return json_text(json, 2) + '\n';
        }
        Table table = fairness_table(shown());
        if (!findings.empty()) table.add_constant("Health", "");
        for (const Finding& finding : findings)
            table.rows.emplace_back(table.headings.size(), "").back() =
                finding.topic + ": " + finding.sentence;
        return csv_with_origin(table, {rules_->game, {}, rules_->seed});
    }

private:
    static constexpr std::uint64_t kLongest = 64;

    bool is_done() const { return !job_.running() && !job_.stopped() && job_.error().empty(); }
    /// A verdict stands until a harder look has one of its own.
    const Fairness& shown() const { return earlier_ && !is_done() ? *earlier_ : job_.result(); }

    void start(Lab& lab, std::uint64_t longer) {
        earlier_ = longer > 1 ? std::optional(shown()) : std::nullopt;
        longer_ = longer;
        rules_ = lab.setup;
        is_due_ = false;
        job_.start(lab.session.workers(),
                   [setup = lab.setup, games = longer_ * lab.session.workers().learning_games](
                       const Job<Fairness>::Port& port) {
                       judge_fairness(setup, games, {0, port.stop}, [&](const Fairness& fairness) {
                           port.update([&](Fairness& latest) { latest = fairness; });
                       });
                   });
    }

    void draw_state(Lab& lab, const Verdict& verdict) {
        const Fairness& now = job_.result();
        if (job_.running()) {
            if (button("Stop")) job_.cancel();
            ImGui::SameLine();
            caption(
                fmt::format("{}Step {} of {}: {}…", earlier_ ? "Looking harder. " : "",
                            std::max(now.stage, 1), std::max(now.stages, 1), lower_case(now.doing)),
                kDim, kSmall);
        } else if (!is_done()) {
            if (button(earlier_ ? "Look harder" : "Start again")) start(lab, longer_);
        } else if (verdict.kind != Verdict::Kind::Pending && longer_ < kLongest &&
                   button(
                       "Look harder",
                       {"Four times the games, which takes four times as long. The players get "
                        "stronger and so does the counter, so the range may narrow or widen."})) {
            start(lab, 4 * longer_);
        }
    }

    static void draw_level(Lab& lab, const SkillLevel& level, const Box& row, const Box& scale) {
        const auto across = [&](double share) {
            return scale.Min.x + scale.GetWidth() * static_cast<float>(share);
        };
        if (hot_spot("Level " + level.label, row) && level.sample != nullptr)
            lab.open_game(level.sample->setup, 0);
        tooltip(level.story +
                (level.sample != nullptr ? "\nClick to open one of these games." : ""));
        if (ImGui::IsItemHovered()) fill(row, faded(kText, 0.05F));
        const Font font = level.is_learned ? kStrong : kBody;
        const Colour ink = level.is_learned ? kText : kDim;
        paint_text({row.Min, {scale.Min.x - px(64), row.Max.y}}, level.label, {ink, font});
        paint_text({row.Min, {scale.Min.x - px(16), row.Max.y}}, percent(level.first, 0),
                   {ink, font, Align::Right});
        const float middle = row.GetCenter().y;
        const float half = px(level.is_learned ? 8 : 2);
        fill({{scale.Min.x, middle - px(0.5F)}, {scale.Max.x, middle + px(0.5F)}}, kRaised, 0);
        fill({{across(level.band.low), middle - half}, {across(level.band.high), middle + half}},
             faded(seat_colour(0), 0.35F), px(2));
        paint_seat_mark(0, {across(level.first), middle}, px(level.is_learned ? 14 : 10),
                        seat_colour(0));
    }

    static void draw_chart(Lab& lab, const std::vector<SkillLevel>& levels) {
        const AnyGame& game = *lab.setup.game;
        const bool solo = game.seats() == 1;
        heading(solo ? "Games won, by skill"
                     : game.seat_name(0) + "'s share between equal players");
        const Box top = take_row(px(18));
        const Box scale{{top.Min.x + px(156), top.Min.y}, {top.Max.x - px(24), top.Max.y}};
        const auto tick = [&](double share, const std::string& text) {
            const float at = scale.Min.x + scale.GetWidth() * static_cast<float>(share);
            paint_text({{at - px(44), top.Min.y}, {at + px(44), top.Max.y}}, text,
                       {kDim, kSmall, Align::Centre});
            return at;
        };
        tick(0, "0%");
        tick(1, "100%");
        const double even = even_share(game.seats());
        const float middle = tick(even, (solo ? "" : "even: ") + percent(even, 0));
        for (const SkillLevel& level : levels)
            draw_level(lab, level, take_row(px(level.is_learned ? 32 : 24)), scale);
        dashed_line({middle, top.Max.y}, {middle, ImGui::GetCursorScreenPos().y - px(4)},
                    faded(kText, 0.4F));
    }

    /// A column of one seat's commonest set-ups.
    static void draw_set_ups(Lab& lab, const std::string& title, const Sample& sample, Seat seat,
                             Box column) {
        const IdScope scope(title);
        paint_text(cut_top(column, px(24)), title, {seat_colour(seat), {Face::Bold, 15}});
        const std::vector<SetUpCount>& counts = sample.bout.set_ups[seat];
        for (const SetUpCount& count :
             std::span(counts).first(std::min(kSetUpsListed, counts.size()))) {
            Box row = cut_top(column, px(20));
            if (hot_spot(count.words, row)) lab.open_game(sample.setup, count.example);
            tooltip(count.words + (count.example_won ? "\nClick to open a game that it won."
                                                     : "\nClick to open such a game."));
            if (ImGui::IsItemHovered()) fill(row, kRaised);
            const double share = rate(count.games, sample.bout.tally.games);
            paint_text(cut_left(row, px(38)), share < 0.005 ? "<1%" : percent(share, 0),
                       {kDim, kSmall, Align::Right});
            cut_left(row, px(8));
            paint_text(row, count.words, {kText, kSmall});
        }
        if (counts.size() > kSetUpsListed)
            paint_text(cut_top(column, px(20)),
                       "and " + counted(counts.size() - kSetUpsListed, "other"), {kDim, kSmall});
    }

    static void draw_strong_play(Lab& lab, const StrongPlay& strong) {
        if (!strong.countered.empty())
            paragraph("The thick band is the range that the counter leaves.", kDim, kSmall);
        for (const std::string& line : strong_play_lines(strong)) paragraph(line, kDim, kSmall);
        if (!strong.equals) return;
        ImGui::Spacing();
        heading("How they open");
        Box area = take_row(px(24 + 20 * (kSetUpsListed + 1)));
        const ImVec2 below = ImGui::GetCursorScreenPos();
        const float width = area.GetWidth() / 4;
        for (const Seat seat : {0, 1})
            draw_set_ups(lab, "Learned, as " + lab.setup.game->seat_name(seat), *strong.equals,
                         seat, cut_left(area, width));
        for (Seat seat = 0; seat < std::ssize(strong.countered); ++seat)
            draw_set_ups(lab, "Counter, as " + lab.setup.game->seat_name(seat),
                         strong.countered[seat], seat, cut_left(area, width));
        ImGui::SetCursorScreenPos(below);
        ImGui::Spacing();
    }

    /// What the results are of.
    std::optional<Setup> rules_;
    bool is_due_ = false;
    std::uint64_t longer_ = 1;
    std::optional<Fairness> earlier_;
    HealthSection health_;
    Job<Fairness> job_;
};

}  // namespace

std::unique_ptr<LabView> make_fairness_view() {
    return std::make_unique<FairnessView>();
}

}  // namespace borough::ui
