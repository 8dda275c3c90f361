#include "app/boards/celebration.h"

#include <utility>

#include "app/ui/art.h"

namespace borough::ui {

void Celebration::follow(bool ended, bool won, Scene& scene) {
    if (!ended) won_at_.reset();
    if (!std::exchange(going_, !ended) || !ended || !scene.playing) return;
    scene.cues.push_back(won ? Cue::Victory : Cue::Defeat);
    if (won) won_at_ = scene.now;
}

void Celebration::paint(const Box& box, Scene& scene) const {
    if (won_at_) paint_confetti(box, scene.progress(*won_at_, kConfettiSeconds));
}

}  // namespace borough::ui
