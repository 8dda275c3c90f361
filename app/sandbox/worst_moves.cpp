// A bot's costliest moves over a batch.

#include <fmt/format.h>

#include <algorithm>

#include "app/sandbox/search.h"
#include "app/ui/chance.h"
#include "app/ui/message.h"
#include "app/ui/panes.h"
#include "engine/core/text.h"
#include "engine/lab/mistakes.h"
#include "engine/lab/statistics.h"

namespace borough::ui {
namespace {

constexpr std::size_t kMistakesListed = 20;
constexpr const char* kOutOfCharacter =
    "\nOut of character: the bot scored another move higher, or seldom plays this one here when "
    "asked again with other luck. A rare fault shows this way.";

class MistakeSearch final : public Search {
public:
    explicit MistakeSearch(ReasoningPanel& reasoning) : reasoning_(reasoning) {}

    void update(const Session& session) override {
        if (batch_ && !batch_->setup.same_batch(session.match().setup())) forget();
        job_.poll();
    }

    void draw(Session& session) override {
        if (!LiveAnalysis::offered(session.game())) {
            caption("This game has no analysis that could grade its moves.", kDim, kSmall);
            return;
        }
        if (seat_.draw(session)) forget();
        draw_games_to_search(games_);
        if (search_button("Find", job_, why_no_batch(session)))
            session.attempt([this, &session] { start(session); });
        if (!job_.error().empty()) {
            message(capitalised(job_.error()), kDanger, kSmall);
            return;
        }
        paragraph(status(), kDim, kSmall);
        if (job_.result().mistakes.empty()) return;
        const std::vector<MistakeGroup> groups = group_mistakes(job_.result().mistakes);
        draw_groups(groups);
        ImGui::SameLine(0, px(12));
        const auto chosen = std::ranges::find(groups, group_, &MistakeGroup::title);
        draw_mistakes(session, chosen == groups.end() ? job_.result().mistakes : chosen->mistakes);
    }

private:
    struct Progress {
        std::vector<Mistake> mistakes;
        double share = 0;
    };

    void forget() {
        batch_.reset();
        job_.reset();
    }

    void start(const Session& session) {
        batch_ = batch_to_search(session, games_, kMostStudiedGames);
        group_.clear();
        job_.start(session.workers(), [batch = *batch_,
                                       seat = seat_.of(session)](const Job<Progress>::Port& port) {
            find_mistakes(batch, seat, kMistakesListed, tracked(port),
                          [&](const std::vector<Mistake>& found) {
                              port.update([&](Progress& progress) { progress.mistakes = found; });
                          });
        });
    }

    std::string status() const {
        if (!batch_)
            return "Lists the moves that lost the most win chance, on what the bot could know.";
        if (job_.running()) return fmt::format("Working: {}.", percent(job_.result().share, 0));
        const std::size_t count = job_.result().mistakes.size();
        if (job_.stopped())
            return count == 0 ? "Stopped." : "Stopped, so there may be worse moves than these.";
        if (count == 0)
            return "No costly move was found in " + counted(batch_->games, "game") + ".";
        return fmt::format("The costliest moves found in {}, and the win chance that each lost.",
                           counted(batch_->games, "game"));
    }

    void draw_groups(const std::vector<MistakeGroup>& groups) {
        const Scroller list("groups", {px(190), 0});
        ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
        for (const MistakeGroup& group : groups) {
            if (hot_spot(group.title, take_row(px(21))))
                group_ = group_ == group.title ? "" : group.title;
            Box row = last_box();
            if (group_ == group.title || ImGui::IsItemHovered()) fill(row, kRaised, px(4));
            const bool odd = group.mistakes[0].out_of_character;
            tooltip(fmt::format("{} of these moves. Click to list them alone.{}",
                                group.mistakes.size(), odd ? kOutOfCharacter : ""));
            row = inset(row, px(4), 0);
            paint_text(cut_left(row, px(112)), group.title, {odd ? kForced : kText, kSmall});
            paint_text(cut_right(row, px(20)), std::to_string(group.mistakes.size()),
                       {kDim, kSmall, Align::Right});
            row = inset(row, 0, px(5));
            fill(cut_left(row, row.GetWidth() * static_cast<float>(
                                                    rate(group.mistakes.size(), kMistakesListed))),
                 kPlotted, px(2));
        }
        ImGui::PopStyleVar();
    }

    void draw_mistakes(Session& session, const std::vector<Mistake>& mistakes) const {
        const Scroller list("mistakes");
        ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
        for (const Mistake& mistake : mistakes) {
            const GradedMove& graded = mistake.graded;
            const int step = mistake.step + static_cast<int>(mistake.played.size()) - 1;
            const IdScope scope(step);
            std::string text = fmt::format("{}, when {} was best", graded.played, graded.better);
            if (mistake.games > 1) text += ", in " + counted(mistake.games, "game");
            if (mistake.out_of_character) text += " · out of character";
            const bool is_open =
                mistake.index == session.match().setup().index && step == session.match().cursor();
            if (!position_row(place_words(mistake.index, mistake.turn), text,
                              chance_text(graded.loss, graded.exact), grade_colour(graded.grade),
                              is_open,
                              fmt::format("{}.\nOn what the bot knew, and with strong play from "
                                          "there on, its win chance fell from {} to {}.",
                                          text, chance_text(graded.chance, graded.exact),
                                          chance_text(graded.chance - graded.loss, graded.exact))))
                continue;
            reasoning_.ask_of(std::nullopt);
            session.open_batch_game(batch_->setup, mistake.index, step, true);
        }
        ImGui::PopStyleVar();
    }

    ReasoningPanel& reasoning_;
    SeatChoice seat_;
    std::string games_ = "1000";
    /// The title of the one group that is listed, or empty.
    std::string group_;
    /// What the results are of.
    std::optional<Batch> batch_;
    Job<Progress> job_;
};

}  // namespace

std::unique_ptr<Search> make_mistake_search(ReasoningPanel& reasoning) {
    return std::make_unique<MistakeSearch>(reasoning);
}

}  // namespace borough::ui
