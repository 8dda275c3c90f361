#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "app/sandbox/reasoning.h"
#include "app/sandbox/test_folder.h"
#include "app/session/session.h"
#include "app/ui/widgets.h"
#include "engine/lab/batch.h"

namespace borough::ui {

/// One way to look for positions beyond the open match. A click on one opens it.
class Search {
public:
    virtual ~Search() = default;
    /// Called each frame, shown or not: drops results that no longer fit the match.
    virtual void update(const Session& session) = 0;
    /// Its controls go on the current line.
    virtual void draw(Session& session) = 0;
};

std::unique_ptr<Search> make_condition_search();
std::unique_ptr<Search> make_mistake_search(ReasoningPanel& reasoning);
std::unique_ptr<Search> make_disagreement_search(ReasoningPanel& reasoning);
std::unique_ptr<Search> make_test_search(ReasoningPanel& reasoning, TestFolder& folder);

class SearchPanel {
public:
    SearchPanel(ReasoningPanel& reasoning, TestFolder& tests);

    /// Call each frame, also while it is not shown.
    void update(const Session& session);
    void draw(Session& session);

private:
    std::vector<std::unique_ptr<Search>> searches_;
    /// Negative until the panel is first shown.
    int chosen_ = -1;
};

// What the searches share.

/// The seat that the user has chosen, or until then that of their own bot.
class SeatChoice {
public:
    Seat of(const Session& session) const;
    /// Returns true when it has changed.
    bool draw(const Session& session);

private:
    Seat chosen_ = kNobody;
};

/// "in [1000] games", on the current line.
void draw_games_to_search(std::string& games);
/// The match's batch. Throws an InputError unless `games` is a number up to `most`.
Batch batch_to_search(const Session& session, std::string games, std::uint64_t most);
/// Why that batch cannot be played. Empty if it can.
std::string why_no_batch(const Session& session);

/// Starts or stops a job. Returns true to start.
template <class Result>
bool search_button(const std::string& label, Job<Result>& job, const std::string& why_not) {
    const float width = std::max(px(60), button_width(label));
    flow(width);
    if (!job.running()) return button(label, {"", why_not, width}, Look::Primary);
    if (button("Stop", {.width = width})) job.cancel();
    return false;
}

/// A row of a list of positions. Returns true when it is clicked.
bool position_row(const std::string& place, const std::string& text, const std::string& figure,
                  Colour colour, bool is_open, const std::string& help);
/// "Game 12, turn 23"
std::string place_words(std::uint64_t index, int turn);

}  // namespace borough::ui
