#include "engine/lab/report/report.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/core/version.h"
#include "engine/files/rules_writer.h"
#include "engine/lab/health.h"
#include "engine/lab/report/html.h"

namespace borough {
namespace {

/// With more variants, tables need smaller type.
constexpr std::size_t kMostRoomy = 4;
constexpr std::size_t kChangesTold = 3;
/// A longer rules file holds content, and is folded away.
constexpr std::size_t kLongestShown = 3000;

std::string text_in(std::string_view tag, std::string_view text, std::string_view css_class = {}) {
    return text.empty() ? "" : element(tag, escaped(text), css_class);
}

std::string shell_word(const std::string& word) {
    const bool is_plain =
        word.find_first_not_of(
            "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-/:=,+") ==
        std::string::npos;
    if (is_plain) return word;
    std::string quoted = "'";
    for (const char letter : word) quoted += letter == '\'' ? R"('\'')" : std::string{letter};
    return quoted + "'";
}

bool is_preset(const Variant& variant) {
    return variant.file.empty() &&
           std::ranges::count(variant.game->kind().presets, variant.name, &Preset::name) > 0;
}

/// All that is known of one variant.
struct Dossier {
    const Variant* variant;
    Fairness fairness = {};
    std::vector<Chart> charts = {};
    std::vector<Finding> findings = {};
};

class ReportPage {
public:
    ReportPage(const Comparison& comparison, const Names& more, std::vector<Column> columns,
               std::vector<Dossier> dossiers)
        : comparison_(comparison),
          more_(more),
          kind_(comparison.setup.game->kind()),
          columns_(std::move(columns)),
          dossiers_(std::move(dossiers)) {}

    std::string html() const {
        const std::string title =
            kind_.title + ": " + join(names_of(comparison_.variants, &Variant::name));
        return html_page(title, text_in("h1", kind_.title + " balance report") +
                                    text_in("p",
                                            fmt::format("Seed {}. Made with Borough Sandbox {}.",
                                                        comparison_.setup.seed, version()),
                                            "dim") +
                                    verdicts() + differences() + figures() + health() + charts() +
                                    rules() + recipe());
    }

private:
    template <class Draw>
    std::string for_each_variant(Draw draw, std::string_view css_class = "row") const {
        std::string all;
        for (const Dossier& dossier : dossiers_)
            all += element("figure", text_in("figcaption", dossier.variant->name) + draw(dossier));
        return element("div", all, css_class);
    }

    std::string side_by_side(const std::string& rows) const {
        std::string head = element("th", "");
        for (const Variant& variant : comparison_.variants) head += text_in("th", variant.name);
        return element("table", element("thead", element("tr", head)) + element("tbody", rows),
                       dossiers_.size() > kMostRoomy ? "side many" : "side");
    }

    /// The figures that stand furthest beyond chance, beside the first variant's.
    std::string largest_changes(std::size_t column) const {
        std::vector<FigureRow> rows = comparison_rows(comparison_, columns_, more_);
        std::erase_if(rows, [&](const FigureRow& row) {
            const std::optional<Contrast>& contrast = row.entries[column].contrast;
            return !contrast || !contrast->is_beyond_chance() || !row.entries[0].estimate ||
                   !row.entries[column].estimate;
        });
        std::ranges::stable_sort(rows, {}, [&](const FigureRow& row) {
            return row.entries[column].contrast->margin /
                   std::abs(row.entries[column].contrast->value);
        });
        Names changes;
        for (const FigureRow& row : std::span(rows).first(std::min(rows.size(), kChangesTold)))
            changes.push_back(fmt::format("{} goes from {} to {}", row.figure.label,
                                          row.figure.text(row.entries[0].estimate->value),
                                          row.figure.text(row.entries[column].estimate->value)));
        if (column == 0) return "";
        return "Beside " + comparison_.variants[0].name +
               (changes.empty() ? ", no figure differs by more than chance."
                                : ", the clearest changes are these. " + join(changes, ". ") + ".");
    }

    std::string verdicts() const {
        std::string html = element("h2", "The verdict");
        for (const Dossier& dossier : dossiers_) {
            html += element("div",
                            text_in("h3", dossier.variant->name) +
                                text_in("p", dossier.variant->note, "dim") +
                                text_in("p", verdict_of(dossier.fairness).sentence) +
                                text_in("p", largest_changes(&dossier - dossiers_.data())),
                            "whole");
        }
        const AnyGame& game = *dossiers_[0].variant->game;
        html +=
            text_in("h3", game.seats() > 1 ? game.seat_name(0) + "'s share between equal players"
                                           : "Games won, by skill");
        html += for_each_variant(
            [](const Dossier& dossier) { return fairness_html(dossier.fairness); });
        if (!dossiers_[0].fairness.strong) return html;
        return html +
               text_in("p",
                       "Learned players taught themselves each variant. A counter then trained "
                       "only to beat them, and the thick band is how far it moved the "
                       "share. A wide band means that less is known, not that the rules are "
                       "fairer. The other bots play fixed strategies, so trust the learned players "
                       "first. This is evidence and not proof: a longer attack may widen the band. "
                       "A draw counts as half.",
                       "dim");
    }

    std::string differences() const {
        if (dossiers_.size() < 2) return "";
        std::string rows;
        for (const RuleRow& row : differing_rule_rows(comparison_.variants)) {
            std::string cells = text_in("th", row.label);
            for (const std::string& value : row.values) cells += element("td", escaped(value));
            rows += element("tr", cells);
        }
        return element("h2", "What differs") +
               (rows.empty() ? element("p", "Their rules are the same.") : side_by_side(rows));
    }

    static std::string figure_cell(const FigureTitle& figure, const FigureRow::Entry& entry) {
        if (!entry.estimate) return element("td", "none", "dim");
        const bool stands_out = entry.contrast && entry.contrast->is_beyond_chance();
        return element(
            "td",
            figure.text(entry.estimate->value) +
                (stands_out ? " (" + figure.change_text(entry.contrast->value) + ")" : "") +
                text_in("small", figure.text(entry.estimate->interval)),
            stands_out ? "marked" : "");
    }

    std::string fairness_row() const {
        const AnyGame& game = *dossiers_[0].variant->game;
        if (game.seats() == 1) return "";
        std::string cells = text_in("th", "Fairness: " + game.seat_name(0) + "'s share");
        for (const Dossier& dossier : dossiers_) {
            const Fairness& fairness = dossier.fairness;
            cells += figure_cell({kShare, "", ""},
                                 {Estimate{fairness.strongest()->first(), fairness.range()}, 0,
                                  share_contrast(fairness, dossiers_[0].fairness)});
        }
        return element("tr", cells);
    }

    std::string figures() const {
        const Setup judges = comparison_.setup_of(comparison_.variants[0]);
        std::string rows = fairness_row();
        for (const FigureRow& row : comparison_rows(comparison_, columns_, more_)) {
            std::string cells = text_in("th", row.figure.label);
            for (const FigureRow::Entry& entry : row.entries)
                cells += figure_cell(row.figure, entry);
            rows += element("tr", cells);
        }
        std::string lead = fmt::format(
            "{} Each variant played the same {}. Under each figure is its 95% interval.",
            judges_words(judges), counted(comparison_.games, "game"));
        if (dossiers_[0].fairness.strong)
            lead +=
                " Under fairness is the range that the counter leaves. The intervals allow for "
                "luck in learning.";
        if (dossiers_.size() > 1)
            lead += " A marked figure differs from " + comparison_.variants[0].name +
                    " by more than chance would explain.";
        return element("h2", "Figures") + text_in("p", lead, "lead dim") + side_by_side(rows);
    }

    std::string health() const {
        std::string html;
        for (const Dossier& dossier : dossiers_) {
            std::string items;
            for (const Finding& finding : dossier.findings) {
                const std::string mark = finding.in_doubt     ? element("b", "In doubt.", "doubt")
                                         : finding.is_problem ? element("b", "Problem.", "problem")
                                                              : element("b", "Fine.", "ok");
                items += element("li", mark + escaped(capitalised(finding.sentence)));
            }
            if (!items.empty()) html += text_in("h3", dossier.variant->name) + element("ul", items);
        }
        std::string bots;
        for (const BotKind& bot : kind_.bots) {
            if (html.find(" " + bot.name + " ") != std::string::npos ||
                html.find(">" + capitalised(bot.name) + " ") != std::string::npos)
                bots += element("li", text_in("b", bot.name + ": ") + escaped(bot.help), "dim");
        }
        if (!bots.empty()) html += element("h3", "The bots named here") + element("ul", bots);
        return html.empty() ? "" : element("h2", "Health") + html;
    }

    /// One chart of every variant that has it, on one scale.
    std::string chart_row(const Chart& like) const {
        const auto chart_of = [&](const Dossier& dossier) {
            return std::ranges::find(dossier.charts, like.title, &Chart::title);
        };
        double highest = 1e-9;
        for (const Dossier& dossier : dossiers_) {
            if (chart_of(dossier) == dossier.charts.end()) continue;
            for (const ChartBar& bar : chart_of(dossier)->bars)
                highest = std::max(highest, bar.estimate.value);
        }
        if (like.shape == FigureKind::Shape::WinRates) highest = 1;
        return text_in("h3", fmt::format("{} ({})", like.title, unit_words(like))) +
               text_in("p", like.help, "lead dim") + for_each_variant([&](const Dossier& dossier) {
                   return chart_of(dossier) == dossier.charts.end()
                              ? element("p", "These rules have none.", "dim")
                              : chart_html(*chart_of(dossier), highest);
               });
    }

    std::string charts() const {
        std::string html =
            element("h2", "Charts") + element("p",
                                              "They come from the games behind the figures. A dark "
                                              "line is the 95% interval of sampling those games.",
                                              "lead dim");
        Names drawn;
        for (const Dossier& dossier : dossiers_) {
            // The first is the win rate, which has been told.
            for (const Chart& chart : std::span(dossier.charts).subspan(1)) {
                if (std::ranges::count(drawn, chart.title) > 0) continue;
                drawn.push_back(chart.title);
                html += chart_row(chart);
            }
        }
        return html;
    }

    std::string score_tables(const AnyGame& game) const {
        if (kind_.balance.score_sheets == nullptr) return "";
        std::string sheets;
        for (const ScoreSheet& sheet : kind_.balance.score_sheets(game))
            sheets += score_sheet_html(sheet);
        return element("h4", "Score table") +
               element("p",
                       "A side's points, with its own army down the side and the other's along the "
                       "top.",
                       "lead dim") +
               element("div", sheets, "row wide");
    }

    /// What all share is told once.
    std::string rules() const {
        std::vector<Rulebook> books;
        for (const Variant& variant : comparison_.variants)
            books.push_back(rulebook_of(*variant.game));
        const auto is_shared = [&](const RuleSection& section) {
            return books.size() > 1 && std::ranges::all_of(books, [&](const Rulebook& book) {
                       return std::ranges::count(book, section.text, &RuleSection::text) > 0;
                   });
        };
        const auto sections = [&](const Rulebook& book, bool shared) {
            std::string html;
            for (const RuleSection& section : book) {
                if (is_shared(section) == shared)
                    html += text_in("h4", section.title) + text_in("p", section.text);
            }
            return html;
        };
        std::string html = element("h2", "The rules");
        if (const std::string shared = sections(books[0], true); !shared.empty())
            html += element("h3", "In every variant") + shared;
        for (std::size_t at = 0; at < books.size(); ++at) {
            const std::string own =
                sections(books[at], false) + score_tables(*comparison_.variants[at].game);
            if (!own.empty()) html += text_in("h3", comparison_.variants[at].name) + own;
        }
        return html;
    }

    std::string command() const {
        Names words{"borough-cli", "report"};
        for (const Variant& variant : comparison_.variants)
            words.push_back(is_preset(variant) ? variant.name
                                               : (variant.name.starts_with('-') ? "./" : "") +
                                                     variant.name + ".toml");
        words.insert(words.end(),
                     {"--game", kind_.name, "--seed", std::to_string(comparison_.setup.seed),
                      "--games", std::to_string(comparison_.games)});
        if (comparison_.learning_games != kLearningGames)
            words.insert(words.end(),
                         {"--learning-games", std::to_string(comparison_.learning_games)});
        for (const std::string& player :
             comparison_.by_learned ? Names{} : comparison_.setup.player_texts())
            words.insert(words.end(), {"--player", player});
        for (const std::string& figure : more_) words.insert(words.end(), {"--figure", figure});
        words.insert(words.end(), {"--out", "report.html"});
        std::ranges::transform(words, words.begin(), shell_word);
        return join(words, " ");
    }

    std::string recipe() const {
        std::string files;
        for (const Variant& variant : comparison_.variants) {
            if (is_preset(variant)) continue;
            const std::string text = (variant.note.empty() ? "" : "# " + variant.note + "\n") +
                                     rules_toml(*variant.game);
            files +=
                text.size() > kLongestShown
                    ? element("details",
                              text_in("summary", variant.name + ".toml") + text_in("pre", text))
                    : element("div", text_in("h4", variant.name + ".toml") + text_in("pre", text),
                              "whole");
        }
        return element("h2", "To make this again") +
               element("p",
                       files.empty() ? "Run this:"
                                     : "Save the files below in one folder, and run this there:",
                       "lead") +
               text_in("pre", command()) + files;
    }

    const Comparison& comparison_;
    const Names& more_;
    const GameKind& kind_;
    std::vector<Column> columns_;
    std::vector<Dossier> dossiers_;
};

}  // namespace

std::string make_report(const Comparison& comparison, const Names& more, const Execution& execution,
                        const std::function<void(const std::string&, double)>& on_stage) {
    constexpr std::uint64_t kStages = 3;
    const Execution quiet{execution.threads, execution.stop};
    std::vector<Column> columns;
    std::vector<Dossier> dossiers;
    for (const Variant& variant : comparison.variants)
        with_context(variant.name, [&] { return comparison.setup_of(variant); });
    for (const Variant& variant : comparison.variants) {
        const auto begin = [&](std::uint64_t stage, const char* doing) {
            const std::uint64_t done = kStages * columns.size() + stage;
            if (on_stage)
                on_stage(doing + variant.name, rate(done, kStages * comparison.variants.size()));
            if (execution.progress && done > 0)
                execution.progress(done, kStages * comparison.variants.size());
        };
        const Batch batch{comparison.setup_of(variant), comparison.games};
        Dossier& dossier = dossiers.emplace_back(Dossier{&variant});
        begin(0, "the fairness of ");
        dossier.fairness = judge_fairness(batch.setup, comparison.learning_games, quiet);
        begin(1, "the health of ");
        if (!variant.game->kind().balance.strong_bot.empty())
            dossier.findings = health_report(
                batch.setup, std::clamp(comparison.games, kFewestHealthGames, kHealthGames), quiet,
                nullptr, comparison.learning_games);
        begin(2, "the figures of ");
        dossier.charts =
            make_charts(*variant.game, nullptr, study_batch(batch, std::nullopt, true, quiet));
        columns.push_back({measure(batch, comparison.figures, quiet)});
    }
    return ReportPage(comparison, more, std::move(columns), std::move(dossiers)).html();
}

}  // namespace borough
