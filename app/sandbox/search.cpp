#include "app/sandbox/search.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/sandbox/conditions.h"
#include "app/ui/message.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

constexpr std::size_t kMostHits = 500;

}  // namespace

void SearchPanel::update(const Session& session) {
    if (setup_ && !setup_->same_batch(session.match().setup())) {
        setup_.reset();
        job_.reset();
    }
    job_.poll();
}

void SearchPanel::start(Session& session) {
    Batch batch{session.match().setup(), static_cast<std::uint64_t>(parse_integer(
                                             "the number of games", games_, 1, kMostGames))};
    batch.setup.index = 0;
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

void SearchPanel::draw_controls(Session& session) {
    const bool entered =
        edit_condition("Find where", session.game(), condition_, free_space().GetWidth() - px(336));
    ImGui::SameLine();
    caption("in", kDim, kSmall);
    ImGui::SameLine();
    live_text_field("Games to search", games_, px(96));
    tooltip("How many games of this seed's batch to search, with these rules and bots.");
    ImGui::SameLine();
    std::string why_not =
        trimmed(condition_).empty() ? "Write a condition, or pick one from the list." : "";
    if (session.match().setup().has_human()) why_not = "A search needs a bot in every seat.";
    if (job_.running() && button("Stop", {.width = px(60)})) {
        job_.cancel();
    } else if ((!job_.running() && button("Find", {"", why_not, px(60)}, Look::Primary)) ||
               (entered && why_not.empty())) {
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

void SearchPanel::draw_hits(Session& session) const {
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

void SearchPanel::draw(Session& session) {
    if (!session.sees_all()) {
        paragraph(
            "A search of this seed's games would give secrets away. See as Everything to use it.",
            kDim);
        return;
    }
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

}  // namespace borough::ui
