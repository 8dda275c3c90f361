#include "engine/lab/tournament.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <mutex>
#include <nlohmann/json.hpp>

#include "app/balance/controls.h"
#include "app/balance/standings.h"
#include "app/balance/view.h"
#include "app/ui/clipboard.h"
#include "app/ui/panes.h"
#include "engine/core/text.h"
#include "engine/files/encoding.h"
#include "engine/lab/statistics.h"
#include "engine/lab/summary.h"

namespace borough::ui {
namespace {

class TournamentView final : public LabView {
public:
    void follow(const Setup& setup) override {
        if (played_ && !fits(setup)) forget();
        if (std::exchange(kind_, &setup.game->kind()) != &setup.game->kind()) {
            entrants_ = {{kind_->default_bot}, {"random"}};
            for (const std::string& name : kind_->balance.simple_bots) entrants_.push_back({name});
            const PlayerSpec quick{kind_->balance.quick_bot};
            if (!quick.name.empty() && std::ranges::count(entrants_, quick) == 0)
                entrants_.push_back(quick);
            sheet_.reset();
        }
        refusal_.follow(setup);
        job_.poll();
    }

    void draw(Lab& lab) override {
        if (lab.posed == nullptr) draw_controls(lab);
        if (!played_ && refusal_.reason().empty()) start(lab);
        draw_progress(lab, job_, job_.result().share, refusal_.reason());
        if (!played_) return;
        const auto& [entries, skipped, doubts] = played_->openings;
        if (const std::size_t notes = skipped.size() + doubts.size(); notes > 0) {
            const Scroller list(
                "skipped", {0, px(20) * static_cast<float>(std::min<std::size_t>(notes, 3) + 1)});
            for (const std::string& doubt : doubts) paragraph(capitalised(doubt), kForced, kSmall);
            for (const std::string& row : skipped) paragraph("Skipped " + row, kForced, kSmall);
        }
        const Progress& now = job_.result();
        const auto meeting = draw_standings(*played_, now.table, now.placings);
        if (meeting && !played_->has_openings()) open_meeting(lab, *meeting);
    }

    bool has_results() const override { return !job_.result().placings.empty(); }

    std::string export_text(bool as_json) const override {
        const bool is_partial = job_.result().share < 1;
        if (as_json) {
            Json json = tournament_json(*played_, job_.result().table);
            if (is_partial) json["partial"] = true;
            return json_text(json) + '\n';
        }
        Table table = standings_table(*played_, job_.result().placings);
        if (is_partial) table.add_constant("Partial", "yes");
        return csv_with_origin(std::move(table), played_->origin());
    }

private:
    /// A file, or else what was pasted.
    struct Sheet {
        std::filesystem::path path;
        std::string pasted = {};

        std::string title() const {
            return path.empty() ? "the clipboard" : path.filename().string();
        }

        Openings read(const AnyGame& game) const {
            if (path.empty())
                return with_context(title(), [&] { return parse_openings(game, pasted); });
            std::string note;
            const EncodingListener listener([&](const std::string& heard) { note = heard; });
            Openings openings = read_openings(game, path);
            if (!note.empty())
                openings.doubts.insert(openings.doubts.begin(),
                                       note.substr(path.string().size() + 2));
            return openings;
        }
    };

    struct Progress {
        Crosstable table;
        std::vector<Placing> placings;
        double share = 0;
    };

    /// Of the seated bots, only the one that plays on after a spreadsheet's openings matters.
    bool fits(const Setup& setup) const {
        return same_rules_and_seed(played_->setup, setup) &&
               (!sheet_ || played_->players[0] == setup.players[0]);
    }

    void forget() {
        played_.reset();
        refusal_.clear();
        job_.reset();
    }

    void draw_entrants(const Lab& lab) {
        std::vector<PlayerSpec> offered = entrants_;
        for (const BotKind& bot : kind_->bots) offered.push_back({bot.name});
        offered.insert(offered.end(), lab.setup.players.begin(), lab.setup.players.end());
        std::ranges::stable_sort(offered, {}, &PlayerSpec::text);
        offered.erase(std::unique(offered.begin(), offered.end()), offered.end());
        if (!begin_dropdown(
                "Entrants", counted(entrants_.size(), "bot"),
                {"To enter a bot with options, or an external one, seat it first.", "", px(110)}))
            return;
        for (const PlayerSpec& bot : offered) {
            const bool entered = std::ranges::count(entrants_, bot) > 0;
            if (!checkbox(bot.title(*kind_), entered)) continue;
            if (std::erase(entrants_, bot) == 0) entrants_.push_back(bot);
            forget();
        }
        ImGui::EndCombo();
    }

    void draw_controls(Lab& lab) {
        if (!sheet_) {
            draw_entrants(lab);
        } else if (button("Back to bots")) {
            sheet_.reset();
            forget();
        }
        ImGui::SameLine();
        const std::string why_not =
            kind_->balance.opening_moves == nullptr ? "This game has no openings." : "";
        if (button(
                "Openings…",
                {"Enter the openings in a spreadsheet. The first seat's bot plays on after each.",
                 why_not})) {
            lab.files.ask_to_open("Open a spreadsheet of openings", {".csv", ".tsv", ".txt"},
                                  [this](const std::filesystem::path& path) {
                                      sheet_ = {path};
                                      forget();
                                  });
        }
        ImGui::SameLine();
        if (button("Paste",
                   {"Enter openings that you copied from a spreadsheet. Ctrl+V", why_not}) ||
            (why_not.empty() && hotkey(ImGuiMod_Ctrl | ImGuiKey_V))) {
            sheet_ = {{}, clipboard_text()};
            forget();
        }
        ImGui::SameLine(0, px(16));
        const bool changed =
            games_field(lab.session, "Games a pair", !sheet_ ? games_ : sheet_games_, 1,
                        lab.setup.game->seats() == 1
                            ? "Both play each seed. A win beats a loss, and then the higher score."
                            : "Each seed is played from both seats.");
        ImGui::SameLine();
        if (run_button("Run", job_) || changed) forget();
        if (!played_ || !sheet_) return;
        const std::string source =
            fmt::format("{} from {}, then {}", counted(played_->openings.entries.size(), "opening"),
                        sheet_->title(), played_->players[0].name);
        flow(measure(source, kSmall).x);
        caption(source, kDim, kSmall);
    }

    void start(Lab& lab) {
        try {
            played_ = !sheet_ ? Tournament{lab.setup, entrants_, {}, games_}
                              : Tournament{lab.setup,
                                           {lab.setup.players[0]},
                                           sheet_->read(*lab.setup.game),
                                           sheet_games_};
        } catch (const InputError& error) {
            refusal_.set(lab.setup, error.what());
            return;
        }
        job_.start(lab.session.workers(), [tournament = *played_](const Job<Progress>::Port& port) {
            Crosstable table;
            std::mutex mutex;
            auto shown_at = std::chrono::steady_clock::now();
            const auto show = [&](std::uint64_t done, std::uint64_t total) {
                if (done < total &&
                    std::chrono::steady_clock::now() < shown_at + std::chrono::milliseconds(200))
                    return;
                std::unique_lock lock(mutex);
                Progress now{table, {}, rate(done, total)};
                lock.unlock();
                now.placings = standings(now.table);
                port.update([&](Progress& progress) { progress = std::move(now); });
                shown_at = std::chrono::steady_clock::now();
            };
            play_tournament(tournament, {0, port.stop, show}, [&](const PairGames& games) {
                const std::scoped_lock lock(mutex);
                table.add(tournament.size(), games);
            });
        });
    }

    void open_meeting(Lab& lab, const Meeting& meeting) const {
        Setup setup = played_->setup;
        setup.players = {played_->players[meeting.one], played_->players[meeting.other]};
        setup.players.resize(setup.game->seats());
        lab.open_game(setup, 0);
    }

    const GameKind* kind_ = nullptr;
    std::vector<PlayerSpec> entrants_;
    std::optional<Sheet> sheet_;
    std::uint64_t games_ = 10'000;
    std::uint64_t sheet_games_ = 2;
    std::optional<Tournament> played_;
    Refusal refusal_;
    Job<Progress> job_;
};

}  // namespace

std::unique_ptr<LabView> make_tournament_view() {
    return std::make_unique<TournamentView>();
}

}  // namespace borough::ui
