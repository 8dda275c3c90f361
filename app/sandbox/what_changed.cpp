// Where another bot would have decided differently.

#include <fmt/format.h>

#include "app/panels/players.h"
#include "app/sandbox/search.h"
#include "app/ui/message.h"
#include "app/ui/panes.h"
#include "engine/core/text.h"
#include "engine/lab/disagreement.h"
#include "engine/lab/mistakes.h"

namespace borough::ui {
namespace {

constexpr std::size_t kDisagreementsListed = 200;

class DisagreementSearch final : public Search {
public:
    explicit DisagreementSearch(ReasoningPanel& reasoning) : reasoning_(reasoning) {}

    void update(const Session& session) override {
        if (std::exchange(kind_, &session.game().kind()) != &session.game().kind()) other_.reset();
        if (batch_ && !batch_->setup.same_batch(session.match().setup())) forget();
        job_.poll();
    }

    void draw(Session& session) override {
        if (seat_.draw(session)) forget();
        ImGui::SameLine();
        if (const auto picked =
                pick_bot("Other bot", session, other_ ? other_->title(*kind_) : "Other bot",
                         {"The bot that each of those decisions is put to.", "", px(120)})) {
            other_ = picked;
            forget();
        }
        draw_games_to_search(games_);
        if (search_button("Find", job_, other_ ? why_no_batch(session) : "Pick the other bot."))
            session.attempt([this, &session] { start(session); });
        if (!job_.error().empty()) {
            message(capitalised(job_.error()), kDanger, kSmall);
        } else if (!batch_ || job_.stopped()) {
            paragraph(
                "Puts each of a seat's decisions to another bot, such as another version, and "
                "lists where they differ.",
                kDim, kSmall);
        } else if (job_.running()) {
            paragraph(fmt::format("Working: {}.", percent(job_.result().share, 0)), kDim, kSmall);
        } else {
            draw_list(session);
        }
    }

private:
    struct Progress {
        std::vector<Disagreement> listed;
        std::string summary;
        double share = 0;
    };

    void forget() {
        batch_.reset();
        job_.reset();
    }

    void start(const Session& session) {
        batch_ = batch_to_search(session, games_, kMostStudiedGames);
        other_->restamp();
        const Seat seat = seat_.of(session);
        names_ = {short_title(*kind_, session.named(batch_->setup.players[seat])),
                  short_title(*kind_, *other_)};
        if (names_[0] == names_[1]) names_ = {"the seated bot", "the other bot"};
        job_.start(session.workers(), [batch = *batch_, seat, other = *other_,
                                       names = names_](const Job<Progress>::Port& port) {
            const Disagreements found = find_disagreements(batch, seat, other, tracked(port));
            Progress whole{found.weightiest(kDisagreementsListed), found.words(names[0], names[1])};
            if (whole.listed.size() < found.list.size())
                whole.summary +=
                    fmt::format(" These {} changed the game most.", whole.listed.size());
            port.update([&](Progress& progress) { progress = std::move(whole); });
        });
    }

    void draw_list(Session& session) const {
        const AnyGame& game = session.game();
        const Scroller list("differences");
        draw_bot_warnings(*kind_, *other_);
        paragraph(job_.result().summary, kDim, kSmall);
        ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
        for (const Disagreement& each : job_.result().listed) {
            const IdScope scope(each.step);
            std::string text =
                fmt::format("{}: {}, then {} · {}: {}", names_[0], game.words(each.before).brief,
                            each.as_played.words(game), names_[1], game.words(each.after).brief);
            if (each.as_changed) text += ", then " + each.as_changed->words(game);
            std::string verdict = each.as_changed ? "no change" : "not played out";
            if (each.gain() != 0) verdict = names_[each.gain() > 0 ? 1 : 0] + " did better";
            const bool is_open = each.index == session.match().setup().index &&
                                 each.step == session.match().cursor();
            if (!position_row(
                    place_words(each.index, each.turn), text, verdict,
                    each.gain() == 0 ? kDim : kText, is_open,
                    fmt::format("{} played {}, and {} would play {}. The game was played on from "
                                "each with the same players and luck, so one result may be chance.",
                                capitalised(names_[0]), game.words(each.before).brief, names_[1],
                                game.words(each.after).brief)))
                continue;
            reasoning_.ask_of(other_);
            session.open_batch_game(batch_->setup, each.index, each.step, true);
        }
        ImGui::PopStyleVar();
    }

    ReasoningPanel& reasoning_;
    const GameKind* kind_ = nullptr;
    SeatChoice seat_;
    std::optional<PlayerSpec> other_;
    std::string games_ = "200";
    /// What the results are of, and what they call the two bots.
    std::optional<Batch> batch_;
    Names names_;
    Job<Progress> job_;
};

}  // namespace

std::unique_ptr<Search> make_disagreement_search(ReasoningPanel& reasoning) {
    return std::make_unique<DisagreementSearch>(reasoning);
}

}  // namespace borough::ui
