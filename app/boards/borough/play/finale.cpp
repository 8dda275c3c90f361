#include "app/boards/borough/play/finale.h"

#include "app/ui/art.h"
#include "app/ui/widgets.h"

namespace borough::ui::borough_board {
namespace {

constexpr double kLongestStep = 1.1;
constexpr double kAllSteps = 7;
/// A key that was meant for one more turn must not skip the battle.
constexpr double kDeafSeconds = 0.6;

bool asks_to_skip() {
    return hotkey(ImGuiKey_Space) || hotkey(ImGuiKey_Enter) || hotkey(ImGuiKey_KeypadEnter) ||
           hotkey(ImGuiKey_Escape);
}

}  // namespace

void Finale::follow(bool over, int boroughs, Scene& scene) {
    just_revealed_.reset();
    if (!over) {
        *this = {};
        seen_going_ = true;
        return;
    }
    if (done()) return;
    step_ = std::min(kLongestStep, kAllSteps / boroughs);
    if (!began_) {
        began_ = scene.now;
        if (seen_going_) scene.cues.push_back(Cue::Horn);
    }
    const bool skips =
        !seen_going_ || skipping_ || (asks_to_skip() && scene.now > *began_ + kDeafSeconds);
    if (skips) {
        began_ = kLongAgo;
        revealed_ = boroughs;
    }
    while (revealed_ < boroughs && scene.now >= time_of(revealed_)) just_revealed_ = revealed_++;
    done_ = scene.now >= time_of(boroughs);
    // The frame that ends it still counts as telling, so the key that skips does nothing more.
    scene.lively = scene.telling = true;
}

void Finale::paint_call(const Box& board, Scene& scene) const {
    if (!began_ || revealed_ > 0) return;
    const float open = ease_out(scene.progress(*began_, 0.4));
    const float gone = scene.progress(*began_ + kCall - 0.25, 0.25);
    const Box band = centred(board, {board.GetWidth(), px(112) * open});
    const Clip clip(band);
    fill(band, faded(kBackdrop, 1 - gone), 0);
    outline(inset(band, -px(4), px(1)), faded(kForced, 1 - gone), 0, px(2));
    paint_text(band, "To battle!", {faded(kForced, 1 - gone), {Face::Bold, 56}, Align::Centre});
}

}  // namespace borough::ui::borough_board
