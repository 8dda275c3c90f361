#pragma once

#include <memory>
#include <optional>

#include "app/boards/board.h"
#include "app/play/saved_game.h"
#include "app/session/session.h"
#include "engine/match/moments.h"

namespace borough::ui {

/// A finished game's key moments, each on the board as its player saw it.
class PlayReview {
public:
    /// The game must have an analysis.
    PlayReview(Workers& workers, Match match);

    void update(double now);
    /// `scene` is the game's, with its names.
    void draw(Scene& scene, Box space);
    /// The position of the moment on show, or kNoNode.
    NodeId position() const;
    bool busy() const { return job_.running(); }

private:
    const std::vector<Moment>& moments() const { return job_.result(); }
    void draw_card(int index, const Scene& scene, Box box);
    void show(const Moment& moment);

    Workers& workers_;
    Match match_;
    Job<std::vector<Moment>> job_;
    int chosen_ = 0;
    /// The moment that the session and the board are for.
    std::optional<int> shown_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<Board> board_;
};

}  // namespace borough::ui
