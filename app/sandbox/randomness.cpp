#include "app/sandbox/randomness.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/sandbox/parts.h"
#include "app/ui/message.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"
#include "engine/match/advance.h"

namespace borough::ui {
namespace {

/// A game of many moves gets fewer seeds.
constexpr std::uint64_t kMostSeeds = 20'000;
constexpr std::uint64_t kMostMoves = 1'500'000;
const std::string kThisMatch = "This match's draws";

void draw_stream(const Session& session, Seat actor) {
    const Match& match = session.match();
    const AnyGame& game = match.game();
    paragraph(game.actor_name(actor), seat_colour(actor), {Face::Bold, 14});
    if (!session.sees_all() && actor != session.viewer()) {
        paragraph("Hidden from this seat.", kDim, kSmall);
        return;
    }
    for (NodeId id = session.shown(); id != kRoot; id = match.node(id).parent) {
        const Node& node = match.node(id);
        const Step& step = node.step;
        if ((step.kind == Step::Kind::Reroll ? kChance : step.actor) != actor ||
            step.move == kNoMove)
            continue;
        Box row = take_row(px(17));
        if (!ImGui::IsItemVisible()) continue;
        const Slot slot = game.slot(match.node(node.parent).state);
        Rng rng = match.luck(id).stream(actor, slot);
        Names draws;
        while (draws.size() < std::min(step.draws, 8U))
            draws.push_back(fmt::format("{:.4f}", rng.fraction()));
        tooltip(fmt::format("{}, decision {}: {}{}{}", capitalised(game.phase_name(slot.phase)),
                            slot.number + 1, counted(step.draws, "draw"),
                            draws.empty() ? "." : ".\n" + join(draws),
                            step.draws > draws.size() ? ", …" : ""));
        const std::string drawn = step.draws == 1 ? draws.front() : counted(step.draws, "draw");
        paint_text(cut_left(row, row.GetWidth() * 0.46F), drawn, {kDim, {Face::Regular, 13}});
        paint_text(row, game.words(step.move).text, {kText, {Face::Regular, 13}});
    }
}

void draw_streams(const Session& session) {
    const int seats = session.game().seats();
    const float width = free_space().GetWidth() / static_cast<float>(seats + 1) - px(6);
    for (int column = 0; column <= seats; ++column) {
        if (column > 0) ImGui::SameLine();
        const IdScope scope(column);
        const Scroller stream("stream", {width, 0});
        draw_stream(session, column < seats ? column : kChance);
    }
}

const RandomnessStudy* study_to_show(const GameKind& kind,
                                     const std::vector<RandomnessStudy>& studies,
                                     const std::optional<std::string>& chosen) {
    if (chosen == kThisMatch || studies.empty()) return nullptr;
    const auto named = std::ranges::find(studies, chosen.value_or(""), &RandomnessStudy::title);
    if (named != studies.end()) return &*named;
    // A bot that thinks is meant to be uneven, so a game that seats one by default opens on its
    // rolls.
    if (kind.default_bot == kind.balance.strong_bot) {
        const auto rolls =
            std::ranges::find(studies.rbegin(), studies.rend(), kChance, &RandomnessStudy::actor);
        return rolls != studies.rend() ? &*rolls : studies.data();
    }
    return &*std::ranges::max_element(studies, {}, [](const RandomnessStudy& study) {
        return is_uneven(study) ? study.fit.chi_squared : 0;
    });
}

using StudyPort = Job<std::vector<RandomnessStudy>>::Port;

void run_studies(const Setup& setup, const StudyPort& port) {
    // The generator and the rolls need no thought, so a slow bot must not hold them up.
    Setup aimless = setup;
    aimless.players.assign(setup.players.size(), {"random"});
    const auto by_a_seat = [](const RandomnessStudy& study) { return study.actor >= 0; };
    Match sample(aimless);
    advance(sample, make_lineup(aimless), {}, nullptr, port.stop);
    const std::uint64_t seeds = std::min(kMostSeeds, kMostMoves / sample.nodes().size());
    std::vector<RandomnessStudy> dice;
    study_randomness(aimless, seeds, port.stop, [&](std::vector<RandomnessStudy> studies) {
        std::erase_if(studies, by_a_seat);
        dice = std::move(studies);
        port.update([&](std::vector<RandomnessStudy>& shown) { shown = dice; });
    });
    const auto show = [&](const std::vector<RandomnessStudy>& studies) {
        port.update([&](std::vector<RandomnessStudy>& shown) {
            shown = dice;
            std::ranges::copy_if(studies, std::back_inserter(shown), by_a_seat);
        });
    };
    study_randomness(setup, seeds, port.stop, show);
}

}  // namespace

void RandomnessPanel::follow(const Session& session) {
    const GameKind& kind = session.game().kind();
    bot_ = std::min(bot_, static_cast<int>(kind.bots.size()));
    // It takes neither the match's seed nor its override, so it shows no secret.
    Setup setup = session.match().setup();
    setup = {.game = setup.game, .players = setup.players, .bot_timeout = setup.bot_timeout};
    for (PlayerSpec& player : setup.players) {
        if (bot_ > 0 || player.is_human())
            player = {bot_ > 0 ? kind.bots[bot_ - 1].name : kind.default_bot};
    }
    if (!studied_ || !studied_->same_batch(setup)) {
        studied_ = setup;
        job_.start(session.workers(), [setup](const StudyPort& port) { run_studies(setup, port); });
    }
    job_.poll();
}

void RandomnessPanel::pause() {
    if (!job_.running()) return;
    job_.reset();
    studied_.reset();
}

void RandomnessPanel::draw_list(const Session& session) {
    const Scroller list("studies", {std::min(px(224), free_space().GetWidth() * 0.33F), 0});
    Names bots = names_of(session.game().kind().bots, &BotKind::name);
    bots.insert(bots.begin(), "The bots as seated");
    bot_ =
        choose("Bot studied", bots, bot_, {"Whose choices to study.", "", free_space().GetWidth()})
            .value_or(bot_);
    const RandomnessStudy* shown = study_to_show(session.game().kind(), job_.result(), chosen_);
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
    const auto row = [&](const std::string& title, bool selected, Colour mark) {
        if (hot_spot(title, take_row(px(20)))) chosen_ = title;
        Box box = last_box();
        if (selected || ImGui::IsItemHovered()) fill(box, selected ? kHovered : kRaised, px(4));
        paint_seat_mark(0, cut_left(box, px(16)).GetCenter(), px(6), mark);
        paint_text(box, title, {selected ? kText : kDim, kSmall});
    };
    row(kThisMatch, chosen_ == kThisMatch, kMuted);
    for (const RandomnessStudy& study : job_.result())
        row(study.title, &study == shown, is_uneven(study) ? kForced : kGood);
    if (job_.running()) paragraph("More seeds are being played…", kDim, {Face::Regular, 13});
    ImGui::PopStyleVar();
}

void RandomnessPanel::draw(Session& session) {
    follow(session);
    draw_list(session);
    ImGui::SameLine(0, px(10));
    const Scroller body("study");
    if (chosen_ == kThisMatch) {
        draw_streams(session);
    } else if (!job_.error().empty()) {
        message(capitalised(job_.error()), kDanger, kSmall);
    } else if (const RandomnessStudy* study =
                   study_to_show(session.game().kind(), job_.result(), chosen_)) {
        draw_study(*study);
    } else {
        paragraph("Playing the first games…", kDim, kSmall);
    }
}

}  // namespace borough::ui
