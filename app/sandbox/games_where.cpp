// The games of a batch in which a condition comes true.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/sandbox/parts.h"
#include "app/sandbox/search.h"
#include "app/ui/message.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"
#include "engine/lab/find.h"

namespace borough::ui {
namespace {

constexpr std::size_t kMostHits = 500;

class ConditionSearch final : public Search {
public:
    void update(const Session& session) override;
    void draw(Session& session) override;

private:
    struct Progress {
        std::vector<Hit> hits;
        std::uint64_t searched = 0;
    };

    void start(Session& session);
    void draw_controls(Session& session);
    void draw_hits(Session& session) const;

    std::string condition_;
    std::string games_ = "100000";
    /// What the results are of.
    std::optional<Setup> setup_;
    std::uint64_t wanted_ = 0;
    Job<Progress> job_;
};

void ConditionSearch::update(const Session& session) {
    if (setup_ && !setup_->same_batch(session.match().setup())) {
        setup_.reset();
        job_.reset();
    }
    job_.poll();
}

void ConditionSearch::start(Session& session) {
    const Batch batch = batch_to_search(session, games_, kMostGames);
    const Condition condition(session.game(), condition_);
    setup_ = batch.setup;
    wanted_ = batch.games;
    job_.start(session.workers(), [batch, condition](const Job<Progress>::Port& port) {
        const Execution execution{
            0, port.stop, [&](std::uint64_t done, std::uint64_t) {
                port.update([&](Progress& progress) { progress.searched = done; });
            }};
        const Found found =
            find_games(batch, condition, kMostHits, execution, [&](std::span<const Hit> hits) {
                port.update([&](Progress& progress) {
                    progress.hits.insert(progress.hits.end(), hits.begin(), hits.end());
                    std::ranges::sort(progress.hits);
                    progress.hits.resize(std::min(progress.hits.size(), kMostHits));
                });
            });
        port.update([&](Progress& progress) { progress = {found.hits, found.searched}; });
    });
}

void ConditionSearch::draw_controls(Session& session) {
    const bool entered =
        edit_condition("Find where", session.game(), condition_, free_space().GetWidth() - px(312));
    ImGui::SameLine();
    caption("in", kDim, kSmall);
    ImGui::SameLine();
    live_text_field("Games to search", games_, px(80));
    tooltip("How many games of this seed's batch to search, with these rules and bots.");
    const std::string why_not = trimmed(condition_).empty()
                                    ? "Write a condition, or pick one from the list."
                                    : why_no_batch(session);
    if (search_button("Find", job_, why_not) || (entered && why_not.empty())) {
        session.attempt([this, &session] { start(session); });
    }
    ImGui::SameLine(0, px(16));
    caption("Game", kDim, kSmall);
    ImGui::SameLine();
    const Control control{"Type a game's number, from 0, to open it.", "", free_space().GetWidth()};
    if (const auto typed =
            text_field("Open game", std::to_string(session.match().setup().index), control)) {
        session.attempt([&session, typed] {
            session.open_batch_game(session.match().setup(),
                                    parse_unsigned("the game's number", *typed), kWholeGame);
        });
    }
}

void ConditionSearch::draw_hits(Session& session) const {
    const Scroller list("hits");
    const float room = free_space().GetWidth() + ImGui::GetStyle().ItemSpacing.x;
    const float width = std::floor(room / std::max(1.0F, std::floor(room / px(150)))) -
                        ImGui::GetStyle().ItemSpacing.x;
    const auto& hits = job_.result().hits;
    for (const Hit& hit : hits) {
        if (&hit != hits.data()) flow(width);
        const std::string when = hit.turn == kSetUp ? "set-up" : fmt::format("turn {}", hit.turn);
        const bool is_open = hit.index == session.match().setup().index;
        if (button(fmt::format("Game {}, {}", hit.index, when),
                   {"Open it at that move.", "", width}, is_open ? Look::Primary : Look::Plain)) {
            session.open_batch_game(*setup_, hit.index, hit.step);
        }
    }
}

void ConditionSearch::draw(Session& session) {
    draw_controls(session);
    const std::string fault = job_.error().empty() ? condition_fault(session.game(), condition_)
                                                   : capitalised(job_.error());
    if (!fault.empty()) {
        message(fault, kDanger, kSmall);
    } else if (!setup_) {
        paragraph(
            "Finds the games of this seed's batch in which a condition comes true, such as winner "
            "== second and turns >= 23.",
            kDim, kSmall);
    } else {
        const Progress& progress = job_.result();
        const std::string of = job_.running() ? " of " + with_commas(wanted_) : "";
        paragraph(
            fmt::format(
                "{} found in {}{} games{}", progress.hits.size(), with_commas(progress.searched),
                of, progress.hits.size() == kMostHits ? ", which is the most that it lists." : "."),
            kDim, kSmall);
    }
    draw_hits(session);
}

}  // namespace

std::unique_ptr<Search> make_condition_search() {
    return std::make_unique<ConditionSearch>();
}

}  // namespace borough::ui
