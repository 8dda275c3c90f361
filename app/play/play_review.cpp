#include "app/play/play_review.h"

#include <fmt/format.h>

#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

constexpr int kMoments = 3;

bool is_run(const GradedMove& graded, const Match& match) {
    return match.node(graded.to).parent != graded.from;
}

std::string moment_words(const Moment& moment, const Match& match, const Scene& scene) {
    const GradedMove& graded = moment.graded;
    const std::string& who = scene.names[moment.seat];
    const double kept = graded.chance - graded.loss;
    if (!moment.costly) {
        return fmt::format(
            "{} chose {}, which kept the chance to win at about {}. The other moves averaged {}.",
            who, graded.played, percent(kept, 0), percent(kept - moment.spared, 0));
    }
    const std::string worth = fmt::format("the chance to win fell from about {} to {}.",
                                          percent(graded.chance, 0), percent(kept, 0));
    if (is_run(graded, match))
        return fmt::format("The opening marked below was better than {}: {}",
                           scene.is_you(moment.seat) ? "yours" : who + "'s", worth);
    return fmt::format("{} chose {} when {} was better: {}", who, graded.played, graded.better,
                       worth);
}

}  // namespace

PlayReview::PlayReview(Workers& workers, Match match)
    : workers_(workers), match_(std::move(match)) {
    job_.start(workers_, [match = match_](const Job<std::vector<Moment>>::Port& port) {
        Analysts analysts(match.setup().game);
        const std::vector<Moment> found = key_moments(match, analysts, kMoments, {0, port.stop});
        port.update([&](std::vector<Moment>& moments) { moments = found; });
    });
}

void PlayReview::show(const Moment& moment) {
    Match then = match_;
    then.go_to(is_run(moment.graded, match_) ? moment.graded.to : moment.graded.from);
    board_ = board_for(match_.game().kind()).make_for_play();
    session_ = std::make_unique<Session>(workers_, std::move(then), kSetUp);
    session_->see_as(moment.seat);
}

void PlayReview::update(double now) {
    job_.poll();
    if (moments().empty()) return;
    if (std::exchange(shown_, chosen_) != chosen_) show(moments()[chosen_]);
    session_->update(now);
}

NodeId PlayReview::position() const {
    return shown_ ? moments()[*shown_].graded.from : kNoNode;
}

void PlayReview::draw_card(int index, const Scene& scene, Box box) {
    const Moment& moment = moments()[index];
    const Colour colour = moment.costly ? kDanger : kGood;
    const IdScope scope(index);
    if (hot_spot(fmt::format("Moment {}", index + 1), box) || number_key(index)) chosen_ = index;
    tooltip("The chances go by what the player knew then, and by strong play from there on.");
    fill(box, index == chosen_ || ImGui::IsItemHovered() ? kHovered : kRaised);
    if (index == chosen_) outline(inset(box, 1, 1), colour, px(kRounding), px(2));
    box = inset(box, px(10), px(5));
    const Box title = cut_top(box, px(22));
    paint_text(title, moment.graded.title, {kText, kStrong});
    paint_text(title, moment.costly ? "A chance missed" : "Well played",
               {colour, kSmall, Align::Right});
    paint_wrapped(box, moment_words(moment, match_, scene), {kText, {Face::Regular, 15}});
}

void PlayReview::draw(Scene& scene, Box space) {
    if (!shown_) {
        std::string words = job_.error().empty() ? "No single move changed the chances by much."
                                                 : capitalised(job_.error());
        if (busy()) words = "Looking back over the game for the moments that mattered…";
        paint_text(space, words, {kDim, {Face::Regular, 20}, Align::Centre});
        return;
    }
    const auto count = static_cast<int>(moments().size());
    const Box cards = cut_top(space, px(space.GetWidth() < px(1100) ? 88 : 74), px(8));
    for (int index = 0; index < count; ++index)
        draw_card(index, scene, grid_cell(cards, index, kMoments, 1, {px(10), 0}));
    const int step = board_key_step(ImGuiKey_LeftArrow, ImGuiKey_RightArrow);
    chosen_ = std::clamp(chosen_ + step, 0, count - 1);

    const Moment& moment = moments()[*shown_];
    const Move& made = match_.node(moment.graded.to).step.move;
    scene.looking_back = true;
    scene.teaching = scene.new_rules = scene.shared = false;
    scene.made = made;
    scene.hint = moment.costly ? std::span(moment.graded.better_moves) : std::span(&made, 1);
    const Layer layer("moment", space);
    board_->draw(BoardHost(*session_), scene);
}

}  // namespace borough::ui
