#include "app/sandbox/search.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.h"

namespace borough::ui {

SearchPanel::SearchPanel(ReasoningPanel& reasoning, TestFolder& tests) {
    searches_.push_back(make_condition_search());
    searches_.push_back(make_mistake_search(reasoning));
    searches_.push_back(make_disagreement_search(reasoning));
    searches_.push_back(make_test_search(reasoning, tests));
}

void SearchPanel::update(const Session& session) {
    for (const auto& search : searches_) search->update(session);
}

void SearchPanel::draw(Session& session) {
    if (!session.sees_all()) {
        paragraph(
            "A search of this seed's games would give secrets away. See as Everything to use it.",
            kDim);
        return;
    }
    const bool is_wide = free_space().GetWidth() > px(620);
    // A bot's author is most likely here for its worst moves.
    if (chosen_ < 0)
        chosen_ =
            LiveAnalysis::offered(session.game()) &&
                    std::ranges::any_of(session.match().setup().players, &PlayerSpec::is_external)
                ? 1
                : 0;
    chosen_ =
        choose("Search for", Names{"Games where", "Worst moves", "What changed", "Tests"}, chosen_,
               {"Games that meet a condition, a bot's costliest moves, where two bots differ, or "
                "your position tests.",
                "", px(132)})
            .value_or(chosen_);
    if (is_wide) ImGui::SameLine();
    const IdScope scope(chosen_);
    searches_[chosen_]->draw(session);
}

Seat SeatChoice::of(const Session& session) const {
    const std::vector<PlayerSpec>& players = session.match().setup().players;
    if (chosen_ >= 0 && chosen_ < std::ssize(players)) return chosen_;
    const auto own = std::ranges::find_if(players, &PlayerSpec::is_external);
    return own == players.end() ? 0 : static_cast<Seat>(own - players.begin());
}

bool SeatChoice::draw(const Session& session) {
    const AnyGame& game = session.game();
    Names seats;
    for (Seat seat = 0; seat < game.seats(); ++seat)
        seats.push_back(
            game.seat_name(seat) + ": " +
            short_title(game.kind(), session.named(session.match().setup().players[seat])));
    const std::optional<int> picked =
        choose("Whose moves", seats, of(session), {"Whose moves are looked at.", "", px(150)});
    chosen_ = picked.value_or(chosen_);
    return picked.has_value();
}

void draw_games_to_search(std::string& games) {
    flow(px(136));
    caption("in", kDim, kSmall);
    ImGui::SameLine();
    live_text_field("Games to search", games, px(70));
    tooltip("How many games of this seed's batch to play, with these rules and bots.");
    ImGui::SameLine();
    caption("games", kDim, kSmall);
}

Batch batch_to_search(const Session& session, std::string games, std::uint64_t most) {
    std::erase(games, ',');
    Batch batch{session.match().setup(),
                static_cast<std::uint64_t>(parse_integer("the number of games", games, 1,
                                                         static_cast<std::int64_t>(most)))};
    batch.setup.index = 0;
    return batch;
}

std::string why_no_batch(const Session& session) {
    const Setup& setup = session.match().setup();
    if (setup.has_human()) return "A search needs a bot in every seat.";
    return std::ranges::any_of(setup.players, &PlayerSpec::is_outdated)
               ? "A bot's code has changed. Click Reload under Players."
               : "";
}

bool position_row(const std::string& place, const std::string& text, const std::string& figure,
                  Colour colour, bool is_open, const std::string& help) {
    const bool clicked = hot_spot(place, take_row(px(21)));
    Box row = last_box();
    if (is_open || ImGui::IsItemHovered()) fill(row, is_open ? kHovered : kRaised, px(4));
    tooltip(help);
    row = inset(row, px(4), 0);
    paint_text(cut_right(row, measure(figure, kSmall).x + px(10)), figure,
               {colour, kSmall, Align::Right});
    const float wanted = std::max(px(124), measure(place, kSmall).x + px(12));
    paint_text(cut_left(row, std::min(wanted, row.GetWidth() * 0.55F)), place, {kDim, kSmall});
    paint_text(row, text, {kText, kSmall});
    return clicked;
}

std::string place_words(std::uint64_t index, int turn) {
    return fmt::format("Game {}, {}", index,
                       turn == kSetUp ? "set-up" : fmt::format("turn {}", turn + 1));
}

}  // namespace borough::ui
