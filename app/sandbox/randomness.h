#pragma once

#include <optional>
#include <vector>

#include "app/session/session.h"
#include "engine/lab/randomness.h"

namespace borough::ui {

/// This match's draws, and how every kind of draw falls over many seeds.
class RandomnessPanel {
public:
    void draw(Session& session);
    /// Call while it is not shown: an unfinished study is dropped.
    void pause();

private:
    void follow(const Session& session);
    void draw_list(const Session& session);

    /// The bot that is studied in every seat, counting from 1. 0 is the bots as seated.
    int bot_ = 0;
    std::optional<Setup> studied_;
    Job<std::vector<RandomnessStudy>> job_;
    /// A study's title. Until the user picks, the most uneven is shown.
    std::optional<std::string> chosen_;
};

}  // namespace borough::ui
