#include "engine/lab/playtests.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/balance/controls.h"
#include "app/balance/figure_table.h"
#include "app/balance/view.h"
#include "app/ui/picker.h"
#include "engine/core/text.h"
#include "engine/lab/summary.h"
#include "engine/match/replay.h"

namespace borough::ui {
namespace {

namespace fs = std::filesystem;

constexpr float kGameHeight = 22;
constexpr std::size_t kSkippedListed = 30;

/// A folder's games by their rules, the commonest first.
struct FolderGames {
    std::vector<std::vector<Playtest>> sets;
    std::vector<Playtests::Skipped> skipped;
};

/// What is compared: one set of games, as played and perhaps under other rules, and bots' games.
struct Question {
    std::size_t set = 0;
    std::shared_ptr<const AnyGame> rescoring;
    std::vector<PlayerSpec> bots;
    std::uint64_t seed = 0;
    Names more;

    bool operator==(const Question&) const = default;
};

struct Answer {
    std::vector<FigureTitle> figures;
    /// People, bots, and then people rescored.
    std::vector<Column> columns;
    std::shared_ptr<const Playtests> rescored;
};

void work_out(const std::vector<Playtest>& games, const Question& question,
              const Job<Answer>::Port& port) {
    const std::shared_ptr<const AnyGame>& rules = games[0].setup.game;
    std::vector<Variant> variants{{"", "", rules}};
    if (question.rescoring) variants.push_back({"", "", question.rescoring});
    Answer answer{compared_figures(variants, question.more), {}, nullptr};
    answer.columns = {{measure(games, answer.figures)}, {}};
    if (question.rescoring) {
        answer.rescored = std::make_shared<const Playtests>(
            rescored(games, [&](const AnyGame&) { return question.rescoring; }));
        answer.columns.push_back({measure(answer.rescored->games, answer.figures)});
    }
    port.update([&](Answer& shown) { shown = answer; });
    const Setup bots =
        under_rules({.game = rules, .players = question.bots, .seed = question.seed}, rules);
    answer.columns[1].figures =
        measure({bots, usual_games(rules->kind())}, answer.figures, {0, port.stop});
    port.update([&](Answer& shown) { shown = answer; });
}

std::string outcome_words(const Playtest& game) {
    const AnyGame& rules = *game.setup.game;
    const Seat winner = game.outcome.winner;
    Names scores;
    for (Seat seat = 0; seat < rules.seats(); ++seat)
        scores.insert(seat == winner ? scores.begin() : scores.end(),
                      std::to_string(game.outcome.scores[seat]));
    return (winner < 0           ? no_winner_title(rules)
            : rules.seats() == 1 ? "Won"
                                 : rules.seat_name(winner) + " won") +
           (", " + join(scores, " to "));
}

class PlaytestsView final : public LabView {
public:
    PlaytestsView(BalanceChoices& choices, fs::path data)
        : choices_(choices), data_(std::move(data)) {}

    void follow(const Setup& /*setup*/) override {
        reading_.poll();
        job_.poll();
    }

    void leave() override { watch_.reset(); }

    void draw(Lab& lab) override {
        follow_folder(lab);
        if (lab.posed == nullptr) draw_controls(lab);
        draw_progress(
            lab, {0, reading_.running() || job_.running(), false, reading_error() + job_.error()});
        if (games() != nullptr) follow_question(lab);
        const Body body(lab, "playtests");
        if (has_results()) {
            draw_table(lab);
            if (lab.posed == nullptr) draw_games(lab);
        } else if (games() == nullptr && !reading_.running()) {
            paragraph(
                fmt::format("{} no finished game of {}. Play keeps each one that is finished, and "
                            "offers a copy to send. "
                            "Drop a folder of such copies on the window to see how people play.",
                            choices_.playtests.empty() ? "Play has" : "This folder has",
                            lab.setup.game->kind().title),
                kDim);
        }
        if (lab.posed == nullptr) draw_skipped();
    }

    bool has_results() const override {
        return games() != nullptr && !job_.result().columns.empty();
    }

    std::string export_text(bool as_json) const override {
        const Table table = figure_table(names_, rows());
        if (!as_json) return csv_with_origin(table, bots_);
        Json json = origin_json(bots_);
        json["figures"] = table_json(table);
        return json_text(json, 2) + '\n';
    }

    std::string rules_caption(const Lab& lab) const override {
        return games() != nullptr ? capitalised(rules_in_brief(*bots_.game))
                                  : LabView::rules_caption(lab);
    }

private:
    /// Null if there are none.
    const std::vector<Playtest>* games() const {
        const auto& folder = reading_.result();
        return folder && !folder->sets.empty()
                   ? &folder->sets[std::min(set_, folder->sets.size() - 1)]
                   : nullptr;
    }

    std::vector<FigureRow> rows() const {
        return figure_rows(job_.result().figures, job_.result().columns, 0, choices_.more_figures);
    }

    /// Play makes its own folder only with the first game.
    std::string reading_error() const { return choices_.playtests.empty() ? "" : reading_.error(); }

    void follow_folder(Lab& lab) {
        const GameKind& kind = lab.setup.game->kind();
        fs::path folder = choices_.playtests;
        if (folder.empty() && !data_.empty()) folder = playtests_folder(data_, kind);
        if (watch_ && watch_->path() == folder && !watch_->take_change()) return;
        if (watch_ && watch_->path() != folder) set_ = 0;
        watch_.emplace(folder, [&workers = lab.session.workers()] { workers.wake(); });
        asked_.reset();
        job_.reset();
        reading_.start(
            lab.session.workers(),
            [folder, &kind](const Job<std::shared_ptr<const FolderGames>>::Port& port) {
                const Playtests read = read_playtests(folder, &kind, port.stop);
                const auto found = std::make_shared<const FolderGames>(
                    FolderGames{by_rule_set(read.games), read.skipped});
                port.update([&](std::shared_ptr<const FolderGames>& shown) { shown = found; });
            });
    }

    void follow_question(Lab& lab) {
        const Variant* variant = lab.shelf.named(lab.setup.game->kind(), rescoring_);
        Question question{static_cast<std::size_t>(games() - reading_.result()->sets.data()),
                          rescoring_ == kPresentRules ? lab.setup.game
                          : variant != nullptr        ? variant->game
                                                      : nullptr,
                          lab.setup.players, lab.setup.seed, choices_.more_figures};
        if (asked_ == question) return;
        asked_ = question;
        bots_ = {
            .game = games()->front().setup.game, .players = question.bots, .seed = question.seed};
        names_ = {"People", "Bots"};
        if (question.rescoring) names_.push_back("People, scored as " + rescoring_);
        job_.start(lab.session.workers(),
                   [folder = reading_.result(), question](const Job<Answer>::Port& port) {
                       work_out(folder->sets[question.set], question, port);
                   });
    }

    static std::string set_words(const Lab& lab, const std::vector<Playtest>& set) {
        const AnyGame& rules = *set[0].setup.game;
        const Variant* variant = lab.shelf.with_rules(rules);
        return counted(set.size(), "game") + " of " +
               (variant != nullptr ? variant->name : rules_in_brief(rules));
    }

    void draw_folder_menu(Lab& lab) {
        const std::string& folder = choices_.playtests;
        if (!begin_dropdown("Playtests folder",
                            folder.empty() ? "Played here" : fs::path(folder).filename().string(),
                            {watch_->path().string(), "", px(150)}))
            return;
        if (menu_item("Played here", folder.empty(), "The games that were finished in Play."))
            choices_.playtests.clear();
        if (menu_item("Another folder…", false,
                      "Or drop one on the window. Nothing in it is ever run."))
            lab.files.ask_for_folder(
                "Choose a folder of playtests", folder,
                [this](const fs::path& path) { choices_.playtests = path.string(); });
        ImGui::EndCombo();
    }

    void draw_controls(Lab& lab) {
        draw_folder_menu(lab);
        if (games() == nullptr) return;
        if (const auto& sets = reading_.result()->sets; sets.size() > 1) {
            flow(px(220), px(14));
            if (begin_dropdown("Rule set", set_words(lab, *games()),
                               {"Games under different rules are not mixed.", "", px(220)})) {
                for (std::size_t at = 0; at < sets.size(); ++at) {
                    const IdScope scope(static_cast<int>(at));
                    if (menu_item(set_words(lab, sets[at]), &sets[at] == games())) set_ = at;
                }
                ImGui::EndCombo();
            }
        }
        const auto options = [&](const std::string& /*search*/) {
            std::vector<Option> all{{"", "Do not rescore"},
                                    {kPresentRules, kPresentRules, "The rules on the left."}};
            for (const Variant& variant : lab.shelf.of(lab.setup.game->kind()).sound)
                all.push_back({variant.name, variant.name, variant.note});
            return all;
        };
        flow(px(170), px(14));
        if (const auto name =
                pick("Rescore", rescoring_.empty() ? "Rescore as…" : rescoring_,
                     {"Score the same moves under other rules.", "", px(170)}, options))
            rescoring_ = *name;
    }

    void draw_table(const Lab& lab) {
        const Answer& answer = job_.result();
        paragraph(capitalised(set_words(lab, *games())) + ". " + people_words(*games()), kText,
                  {Face::Bold, 15});
        paragraph(
            fmt::format(
                "A marked figure differs from people's by more than chance. The bots are {}. Few "
                "games give wide intervals, and then only a large difference can be marked.{}",
                players_words(bots_),
                answer.rescored ? " People might have moved otherwise under the other rules." : ""),
            kDim, kSmall);
        if (answer.rescored && !answer.rescored->skipped.empty())
            paragraph(fmt::format("{} could not be rescored: {}",
                                  counted(answer.rescored->skipped.size(), "game"),
                                  answer.rescored->skipped[0].reason),
                      kForced, kSmall);
        const FigureTable table(answer.columns.size());
        table.text_row("", names_, {kText, kStrong});
        draw_figures(lab, table, rows(), names_, {false, job_.running(), false},
                     choices_.more_figures);
    }

    void draw_game(Lab& lab, const Playtest& game) const {
        const IdScope scope(static_cast<int>(game.number));
        Box row = take_row(px(kGameHeight));
        const float quarter = row.GetWidth() / 4;
        const Box other = cut_right(row, job_.result().rescored ? quarter : 0);
        const std::string name = game.file.filename().string();
        if (hot_spot(name, row)) {
            lab.session.attempt(
                [&session = lab.session, file = game.file] { session.open(load_replay(file)); });
            lab.wants_sandbox = true;
        }
        tooltip(game.file.string() + "\nClick to open it in Sandbox.");
        if (ImGui::IsItemHovered()) fill(row, kRaised);
        paint_text(cut_left(row, quarter * 1.2F), name, {kAccent, kSmall});
        paint_text(cut_left(row, quarter), players_words(game.setup), {kDim, kSmall});
        paint_text(row, outcome_words(game), {kText, kSmall});
        if (!job_.result().rescored) return;
        const std::vector<Playtest>& others = job_.result().rescored->games;
        const auto again = std::ranges::find(others, game.number, &Playtest::number);
        if (again == others.end()) return;
        if (hot_spot(name + " rescored", other)) {
            lab.session.open(match_of(*again));
            lab.wants_sandbox = true;
        }
        tooltip("Click to open it under " + rescoring_ + ".");
        if (ImGui::IsItemHovered()) fill(other, kRaised);
        paint_text(other, "Rescored: " + outcome_words(*again),
                   {again->outcome.winner == game.outcome.winner ? kDim : kForced, kSmall});
    }

    void draw_games(Lab& lab) const {
        ImGui::Spacing();
        heading("The games");
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(games()->size()),
                      px(kGameHeight) + ImGui::GetStyle().ItemSpacing.y);
        while (clipper.Step()) {
            for (int at = clipper.DisplayStart; at < clipper.DisplayEnd; ++at)
                draw_game(lab, (*games())[at]);
        }
    }

    void draw_skipped() const {
        if (!reading_.result() || reading_.result()->skipped.empty()) return;
        const std::span skipped = reading_.result()->skipped;
        ImGui::Spacing();
        heading(counted(skipped.size(), "file") + " passed over");
        for (const auto& [file, reason] : skipped.first(std::min(skipped.size(), kSkippedListed)))
            paragraph(file.filename().string() + ": " + reason, kDim, kSmall);
        if (skipped.size() > kSkippedListed)
            paragraph("and " + counted(skipped.size() - kSkippedListed, "other"), kDim, kSmall);
    }

    BalanceChoices& choices_;
    fs::path data_;
    std::optional<FileWatch> watch_;
    Job<std::shared_ptr<const FolderGames>> reading_;
    std::size_t set_ = 0;
    /// The name of the rules, or empty for none.
    std::string rescoring_;
    std::optional<Question> asked_;
    Setup bots_;
    Names names_;
    Job<Answer> job_;
};

}  // namespace

std::unique_ptr<LabView> make_playtests_view(BalanceChoices& choices, fs::path data) {
    return std::make_unique<PlaytestsView>(choices, std::move(data));
}

}  // namespace borough::ui
