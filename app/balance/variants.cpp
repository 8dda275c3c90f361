#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include <tuple>
#include "app/balance/controls.h"
#include "app/balance/figure_table.h"
#include "app/balance/report_job.h"
#include "app/balance/view.h"
#include "engine/core/text.h"
#include "engine/lab/summary.h"

namespace borough::ui {
namespace {

/// Columns of rule sets that have left the table are kept, in case they come back.
constexpr std::size_t kMostKnown = 32;

Names figure_names(const Comparison& comparison) {
    return names_of(comparison.figures, &FigureTitle::name);
}

void paint_fairness(const Column& column, const Column& baseline, Box cell) {
    const Sample* strongest = column.fairness ? column.fairness->strongest() : nullptr;
    if (strongest == nullptr) {
        paint_text(cut_top(cell, px(20)), "…", {kDim, kSmall});
        return;
    }
    const Verdict verdict = verdict_of(*column.fairness);
    const bool is_pending = verdict.kind == Verdict::Kind::Pending;
    const Interval range = column.fairness->range();
    const std::optional<Contrast> contrast =
        baseline.fairness ? share_contrast(*column.fairness, *baseline.fairness) : std::nullopt;
    if (contrast && contrast->is_beyond_chance()) mark_difference(cell);
    tooltip(cell, verdict.sentence);
    Box line = cut_top(cell, px(22));
    cut_left(line,
             px(6) + paint_text(line, percent(strongest->first(), 0), {kText, {Face::Bold, 18}}));
    if (!is_pending)
        paint_text(line, percent(range.low, 0) + " to " + percent(range.high, 0),
                   {kDim, {Face::Regular, 12.5F}});
    const Box track = cut_top(cell, px(12));
    const auto across = [&](double share) {
        return track.Min.x + track.GetWidth() * static_cast<float>(share);
    };
    fill(inset(track, 0, px(5)), kHovered, 0);
    if (!is_pending)
        fill({{across(range.low), track.Min.y + px(2)}, {across(range.high), track.Max.y - px(2)}},
             faded(seat_colour(0), 0.35F), px(2));
    const float even = across(even_share(strongest->setup.game->seats()));
    fill({{even, track.Min.y}, {even + px(1), track.Max.y}}, kDim, 0);
    paint_seat_mark(0, {across(strongest->first()), track.GetCenter().y}, px(8), seat_colour(0));
    cut_top(cell, px(2));
    paint_wrapped(cell, is_pending ? "No range yet" : verdict.brief,
                  {is_pending ? kDim : verdict_colour(verdict.kind), kSmall});
}

class VariantsView final : public LabView {
public:
    explicit VariantsView(BalanceChoices& choices) : choices_(choices) {}

    void follow(const Setup& /*setup*/) override {
        job_.poll();
        report_.poll();
    }

    void leave() override {
        if (job_.running()) forget();
    }

    void draw(Lab& lab) override {
        follow_choices(lab);
        if (lab.posed == nullptr) draw_controls(lab);
        follow_choices(lab);
        draw_progress(lab, job_, share_done());
        report_.draw_state(lab);
        draw_legend(lab);
        const std::vector<Column> columns = present_columns();
        const FigureTable table(columns.size());
        draw_names(lab, table);
        const Body body(lab, "table");
        draw_rows(lab, table, columns);
    }

    bool has_results() const override {
        return std::ranges::any_of(job_.result().columns,
                                   [](const Column& column) { return !column.figures.empty(); });
    }

    std::string export_text(bool as_json) const override {
        const std::vector<Column> columns = present_columns();
        Table table =
            figure_table(names(), comparison_rows(*comparison_, columns, choices_.more_figures));
        Json json = origin_json(judges());
        json.erase("rules");
        table.headings.emplace_back("Rules");
        table.headings.emplace_back("Fairness");
        for (std::size_t at = 0; at < columns.size(); ++at) {
            const Variant& variant = comparison_->variants[at];
            const std::string verdict =
                columns[at].fairness ? verdict_of(*columns[at].fairness).sentence : "";
            json["variants"].push_back({{"name", variant.name},
                                        {"note", variant.note},
                                        {"rules", origin_json({.game = variant.game})["rules"]},
                                        {"verdict", verdict}});
            for (std::size_t row = at; row < table.rows.size(); row += columns.size())
                table.rows[row].insert(table.rows[row].end(),
                                       {rules_in_brief(*variant.game), verdict});
        }
        json["figures"] = table_json(table);
        for (const char* key : {"seed", "version"})
            table.add_constant(capitalised(key), json[key].is_string()
                                                     ? json[key].get<std::string>()
                                                     : json[key].dump());
        table.add_constant("Players", players_words(judges()));
        return as_json ? json_text(json, 2) + '\n' : table.csv();
    }

    std::string rules_caption(const Lab& /*lab*/) const override {
        return "The first column is " + rules_in_brief(*comparison_->variants[0].game);
    }

private:
    struct Progress {
        std::vector<Column> columns;
        std::string doing;
        std::size_t at = 0;
    };
    /// A column, and what it was worked out for.
    struct Known {
        std::shared_ptr<const AnyGame> game;
        std::uint64_t seed = 0;
        /// What its figures depend on besides.
        std::tuple<std::vector<PlayerSpec>, std::uint64_t, Names> measure;
        Column column;
    };

    Names names() const { return names_of(comparison_->variants, &Variant::name); }
    Setup judges() const { return judges_of(*comparison_); }
    static Setup judges_of(const Comparison& comparison) {
        return with_like_learners(comparison.setup,
                                  comparison.by_learned ? comparison.learning_games : 0);
    }
    static decltype(Known::measure) measure_of(const Comparison& comparison) {
        return {judges_of(comparison).players, comparison.games, figure_names(comparison)};
    }

    std::vector<Column> present_columns() const {
        return job_.result().columns.empty() ? start_columns_ : job_.result().columns;
    }

    double share_done() const {
        const std::vector<Column>& columns = job_.result().columns;
        std::uint64_t done = 0;
        for (const Column& column : columns) {
            done += column.figures.empty() ? 0 : 1;
            done += column.fairness && verdict_of(*column.fairness).kind != Verdict::Kind::Pending
                        ? 1
                        : 0;
        }
        return rate(done, 2 * columns.size());
    }

    /// Those chosen that the folder still has, and the present rules unless they are among them.
    std::vector<Variant> wanted_variants(const Lab& lab) const {
        std::vector<Variant> variants;
        for (const std::string& name : choices_.compared) {
            if (const Variant* variant = lab.shelf.named(lab.setup.game->kind(), name);
                variant != nullptr && variants.size() < kMostCompared)
                variants.push_back(*variant);
        }
        const auto is_present = [&](const Variant& variant) {
            return same_rules(*variant.game, *lab.setup.game);
        };
        if (variants.size() < kMostCompared && std::ranges::none_of(variants, is_present))
            variants.push_back({kPresentRules, "", lab.setup.game});
        return variants;
    }

    void follow_choices(Lab& lab) {
        const std::vector<Variant> variants = wanted_variants(lab);
        const bool by_learned = lab.learning_games(choices_.compare_by_learned) > 0;
        const auto same_column = [](const Variant& one, const Variant& other) {
            return same_rules(*one.game, *other.game);
        };
        if (comparison_ && std::ranges::equal(variants, comparison_->variants, same_column) &&
            comparison_->setup.seed == lab.setup.seed && comparison_->by_learned == by_learned &&
            (by_learned || comparison_->setup.players == lab.setup.players) &&
            comparison_->games == choices_.compare_games && more_ == choices_.more_figures) {
            comparison_->variants = variants;
            return;
        }
        forget();
        more_ = choices_.more_figures;
        comparison_ = {lab.setup,
                       variants,
                       compared_figures(variants, more_),
                       choices_.compare_games,
                       lab.session.workers().learning_games,
                       by_learned};
        rule_rows_ = differing_rule_rows(variants);
        start(lab);
    }

    /// Stops, and keeps what has been worked out.
    void forget() {
        const std::vector<Column>& columns = job_.result().columns;
        for (std::size_t at = 0; comparison_ && at < columns.size(); ++at) {
            if (columns[at].figures.empty()) continue;
            Known known{comparison_->variants[at].game, comparison_->setup.seed,
                        measure_of(*comparison_), columns[at]};
            std::erase_if(known_, [&](const Known& old) {
                return old.measure == known.measure && same_rules(*old.game, *known.game);
            });
            known_.push_back(std::move(known));
        }
        while (known_.size() > kMostKnown) known_.erase(known_.begin());
        comparison_.reset();
        job_.reset();
    }

    void start(Lab& lab) {
        const auto measure = measure_of(*comparison_);
        start_columns_.clear();
        for (const Variant& variant : comparison_->variants) {
            Column& column = start_columns_.emplace_back();
            for (const Known& known : known_) {
                if (known.seed != comparison_->setup.seed ||
                    !same_rules(*known.game, *variant.game))
                    continue;
                if (known.column.fairness) column.fairness = known.column.fairness;
                if (known.measure == measure) column.figures = known.column.figures;
            }
        }
        job_.start(lab.session.workers(), [comparison = *comparison_, begun = start_columns_](
                                              const Job<Progress>::Port& port) {
            compare_variants(
                comparison, begun, {0, port.stop},
                [&](const std::vector<Column>& columns, const std::string& doing, std::size_t at) {
                    port.update([&](Progress& progress) { progress = {columns, doing, at}; });
                });
        });
    }

    void draw_ticks(Lab& lab) {
        if (!begin_dropdown("Choose variants", "Choose…", {"The presets and variants to compare."}))
            return;
        const GameKind& kind = lab.setup.game->kind();
        Names ticked = names();
        std::erase(ticked, kPresentRules);
        for (const Variant& variant : lab.shelf.of(kind).sound) {
            const bool is_ticked = std::ranges::count(ticked, variant.name) > 0;
            const IdScope scope(variant.name);
            if (!checkbox(variant.name, is_ticked,
                          {variant.note,
                           is_ticked || ticked.size() < kMostCompared ? "" : "Eight is the most."}))
                continue;
            if (std::erase(ticked, variant.name) == 0) ticked.push_back(variant.name);
            choices_.compared = ticked;
        }
        ImGui::EndCombo();
    }

    void draw_controls(Lab& lab) {
        draw_ticks(lab);
        judges_field(lab, choices_.compare_by_learned);
        flow(px(130), px(14));
        games_field(lab.session, "Games", choices_.compare_games, kFewestForInterval,
                    "Every variant plays the same games.");
        flow(px(90), px(14));
        report_.draw_button(lab, *comparison_, choices_.more_figures);
        if (job_.running()) {
            flow(px(60));
            if (button("Stop")) job_.cancel();
        } else if (job_.stopped()) {
            flow(px(60));
            if (button("Go on")) forget();
        }
    }

    void draw_legend(const Lab& lab) const {
        const GameKind& kind = lab.setup.game->kind();
        for (const std::string& name : choices_.compared) {
            for (const auto& [broken, reason] : lab.shelf.of(kind).broken) {
                if (broken == name) paragraph(name + " is left out. " + reason, kDanger, kSmall);
            }
        }
        const Names all = names();
        paragraph(all.size() > 1
                      ? fmt::format("A shaded figure differs from that of {} by more than chance, "
                                    "and has the difference beside it. {}{}",
                                    all[0], judges_words(judges()),
                                    comparison_->by_learned
                                        ? " The 95% intervals allow for luck in that learning."
                                        : "")
                      : "Change a rule, or choose another variant, to see the two side by side. " +
                            judges_words(judges()),
                  kDim, kSmall);
        if (lab.posed == nullptr)
            paint_text(take_row(px(16)),
                       job_.running() ? job_.result().doing + all[job_.result().at] + "…" : "",
                       {kAccent, kSmall});
    }

    void draw_name_menu(Lab& lab, const Variant& variant, bool in_use) {
        const bool is_named = variant.name != kPresentRules;
        Names& compared = choices_.compared;
        if (!in_use && menu_item("Use these rules", false, "In Sandbox and the other tabs."))
            lab.session.set_variant(variant);
        if (in_use && (!is_named || !variant.file.empty()) &&
            menu_item(is_named ? "Change its note, or delete it…" : "Save as variant…")) {
            if (is_named) lab.session.set_variant(variant);
            lab.session.attempt([this] { wants_name_ = true; });
        }
        if (is_named && &variant != comparison_->variants.data() &&
            menu_item("Set the others against it")) {
            std::erase(compared, variant.name);
            compared.insert(compared.begin(), variant.name);
        }
        if (is_named && menu_item("Take it out of the table")) std::erase(compared, variant.name);
    }

    void draw_names(Lab& lab, const FigureTable& table) {
        lab.wants_name = std::exchange(wants_name_, false);
        const std::vector<Box> cells = table.row("", "", ImGui::GetFrameHeight());
        const ImVec2 below = ImGui::GetCursorScreenPos();
        for (std::size_t at = 0; at < cells.size(); ++at) {
            const Variant& variant = comparison_->variants[at];
            const bool in_use = same_rules(*variant.game, *lab.setup.game);
            if (lab.posed != nullptr) {
                paint_text(cells[at], variant.name, {kText, kStrong});
                continue;
            }
            const IdScope scope(static_cast<int>(at));
            ImGui::SetCursorScreenPos(cells[at].Min - ImVec2{px(4), 0});
            const Control control{
                variant.name + (in_use ? "\nThese are the rules on the left." : ""), "",
                cells[at].GetWidth() + px(8)};
            if (!begin_dropdown("Column " + variant.name, variant.name, control, Look::Plain,
                                {in_use ? kAccent : kText, kStrong}))
                continue;
            draw_name_menu(lab, variant, in_use);
            ImGui::EndCombo();
        }
        ImGui::SetCursorScreenPos(below);
    }

    void draw_rows(const Lab& lab, const FigureTable& table, const std::vector<Column>& columns) {
        ImGui::Spacing();
        const std::vector<Variant>& variants = comparison_->variants;
        const auto text_row = [&](const char* label, const Names& texts, Colour colour) {
            if (std::ranges::count(texts, "") < std::ssize(texts))
                table.text_row(label, texts, {colour, {Face::Regular, 13}});
        };
        text_row("Note", names_of(variants, &Variant::note), kDim);
        for (const RuleRow& rule : rule_rows_)
            table.text_row(rule.label, rule.values, {kText, kSmall}, true);
        text_row("Cannot be played", names_of(columns, &Column::error), kDanger);
        if (const AnyGame& game = *variants[0].game; game.seats() > 1) {
            const std::vector<Box> cells =
                table.row("Fairness: " + game.seat_name(0) + "'s share",
                          "Between the strongest equal players. The range is how far a counter, "
                          "which trains only to beat them, moved it. A wide range means that less "
                          "is known, not that the rules are fairer. The Fairness tab says more.",
                          px(70));
            for (std::size_t at = 0; at < cells.size(); ++at)
                paint_fairness(columns[at], columns[0], cells[at]);
        }
        std::vector<bool> pending;
        pending.reserve(columns.size());
        for (const Column& column : columns)
            pending.push_back(column.figures.empty() && column.error.empty());
        draw_figures(lab, table, comparison_rows(*comparison_, columns, more_), names(), pending,
                     choices_.more_figures);
    }

    BalanceChoices& choices_;
    std::optional<Comparison> comparison_;
    /// The figures that were added when it began.
    Names more_;
    std::vector<RuleRow> rule_rows_;
    std::vector<Column> start_columns_;
    std::vector<Known> known_;
    /// The dialog waits until the session has the variant's rules.
    bool wants_name_ = false;
    Job<Progress> job_;
    ReportJob report_;
};

}  // namespace

std::unique_ptr<LabView> make_variants_view(BalanceChoices& choices) {
    return std::make_unique<VariantsView>(choices);
}

}  // namespace borough::ui
