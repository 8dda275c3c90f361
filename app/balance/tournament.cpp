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
            seated_.clear();
            guests_.clear();
        }
        refusal_.follow(setup);
        job_.poll();
    }

    void draw(Lab& lab) override {
        enter_seated(lab);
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
        draw_troubles(*played_, now.table);
        const auto meeting = draw_standings(*played_, now.table, now.placings, details_);
        if (meeting && !played_->has_openings()) open_meeting(lab, *meeting);
    }

    bool has_results() const override { return !job_.result().placings.empty(); }

    std::string export_text(bool as_json) const override {
        const Crosstable& table = job_.result().table;
        return as_json ? json_text(tournament_json(*played_, table, true)) + '\n'
                       : tournament_csv(*played_, table, true);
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
               (!sheet_ || played_->players[0].text() == setup.players[0].text());
    }

    void forget() {
        played_.reset();
        refusal_.clear();
        job_.reset();
    }

    auto entered(const PlayerSpec& bot) {
        return std::ranges::find(entrants_, bot.title(*kind_),
                                 [&](const PlayerSpec& each) { return each.title(*kind_); });
    }

    /// A bot is entered when it takes a seat. One that only passed through, as its options were
    /// being set, leaves again.
    void enter_seated(const Lab& lab) {
        std::vector<PlayerSpec> seated;
        for (const PlayerSpec& player : lab.setup.players) {
            if (player.allowed) seated.push_back(lab.session.named(player));
        }
        if (seated == seated_ &&
            names_of(seated, &PlayerSpec::nickname) == names_of(seated_, &PlayerSpec::nickname))
            return;
        const std::vector<PlayerSpec> before = entrants_;
        for (const PlayerSpec& guest : std::exchange(guests_, {})) {
            if (const auto at = entered(guest); at != entrants_.end()) entrants_.erase(at);
        }
        for (const PlayerSpec& bot : seated_ = seated) {
            if (entered(bot) != entrants_.end()) continue;
            entrants_.push_back(bot);
            guests_.push_back(bot);
        }
        if (!sheet_ && (entrants_ != before || names_of(entrants_, &PlayerSpec::nickname) !=
                                                   names_of(before, &PlayerSpec::nickname)))
            forget();
    }

    /// Until the user types a number, a field with a bot that may be slow plays few games.
    std::uint64_t games_a_pair() const {
        const BalanceKit& kit = kind_->balance;
        Names quick = kit.simple_bots;
        quick.insert(quick.end(), {kind_->default_bot, kit.quick_bot, "random"});
        const bool all_quick = std::ranges::all_of(entrants_, [&](const PlayerSpec& bot) {
            return std::ranges::count(quick, bot.name) > 0;
        });
        return games_.value_or(all_quick ? 10'000 : 200);
    }

    void draw_entrants(const Lab& lab) {
        if (!begin_dropdown(
                "Entrants", counted(entrants_.size(), "bot"),
                {"To enter a bot with options, or a new external one, seat it.", "", px(110)}))
            return;
        std::vector<PlayerSpec> offered = lab.session.bots_on_offer();
        const auto title = [&](const PlayerSpec& bot) { return bot.title(*kind_); };
        for (const PlayerSpec& bot : entrants_) {
            if (std::ranges::count(offered, title(bot), title) == 0) offered.push_back(bot);
        }
        for (const PlayerSpec& bot : offered) {
            const auto at = entered(bot);
            if (!checkbox(title(bot), at != entrants_.end())) continue;
            if (at == entrants_.end()) {
                entrants_.push_back(bot);
            } else {
                entrants_.erase(at);
            }
            std::erase_if(guests_,
                          [&](const PlayerSpec& guest) { return title(guest) == title(bot); });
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
        flow(px(260), px(16));
        std::uint64_t games = games_a_pair();
        const bool changed =
            games_field(lab.session, "Games a pair", !sheet_ ? games : sheet_games_, 1,
                        lab.setup.game->seats() == 1
                            ? "Both play each seed. A win beats a loss, and then the higher score."
                            : "Each seed is played from both seats.");
        if (changed && !sheet_) games_ = games;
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
            played_ = !sheet_ ? Tournament{lab.setup, entrants_, {}, games_a_pair()}
                              : Tournament{lab.setup,
                                           {lab.setup.players[0]},
                                           sheet_->read(*lab.setup.game),
                                           sheet_games_};
        } catch (const InputError& error) {
            refusal_.set(lab.setup, error.what());
            return;
        }
        played_->forfeits = true;
        for (PlayerSpec& player : played_->players) player.restamp();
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
                now.table.is_partial = done < total;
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
        for (Seat seat = 0; seat < setup.game->seats(); ++seat)
            setup.players[seat] = played_->players[seat % 2 == 0 ? meeting.one : meeting.other];
        lab.open_game(setup, 0);
    }

    const GameKind* kind_ = nullptr;
    std::vector<PlayerSpec> entrants_;
    /// The seated bots as last seen, and those of them that were entered only for that.
    std::vector<PlayerSpec> seated_;
    std::vector<PlayerSpec> guests_;
    std::optional<Sheet> sheet_;
    std::optional<std::uint64_t> games_;
    int details_ = 0;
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
