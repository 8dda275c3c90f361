#include "app/sandbox/reasoning.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/sandbox/parts.h"
#include "app/ui/chance.h"
#include "app/ui/field_table.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"
#include "engine/match/compare.h"

namespace borough::ui {
namespace {

bool is_decision(const Session& session, NodeId id) {
    const Step& step = session.match().node(id).step;
    return step.kind == Step::Kind::Play && step.actor >= 0 &&
           (session.sees_all() || step.actor == session.viewer());
}

/// The latest decision that the viewer may see into. After a whole turn, that turn's last real
/// choice is preferred to a later one with no alternative.
NodeId decision_to_show(const Session& session) {
    const Match& match = session.match();
    NodeId latest = kNoNode;
    const auto turn_of = [&](NodeId id) {
        return match.game().turn(match.node(match.node(id).parent).state);
    };
    for (NodeId id = session.shown(); id != kRoot; id = match.node(id).parent) {
        if (!is_decision(session, id)) continue;
        if (latest != kNoNode && turn_of(id) != turn_of(latest)) break;
        const auto& why = match.node(id).step.why;
        if (session.step_is_chosen() || (why && why->candidates.size() > 1)) return id;
        if (latest == kNoNode) latest = id;
    }
    return latest;
}

bool is_roll(const Step& step) {
    return step.move != kNoMove && step.actor < 0;
}

void draw_roll(Session& session, NodeId id) {
    const AnyGame& game = session.game();
    const Node& node = session.match().node(id);
    const AnyState& before = session.match().node(node.parent).state;
    heading(fmt::format("{}: {}", node.step.by_hand ? "Roll overridden" : "The roll",
                        game.words(node.step.move).brief));
    paragraph("Click another outcome to start a branch with it.", kDim, kSmall);
    const Scroller body("odds");
    const Odds odds =
        node.step.kind == Step::Kind::Reroll ? game.redraw_odds(before) : game.odds(before);
    if (const auto roll = draw_odds(game, odds, node.step.move)) session.branch(id, *roll);
}

/// What the move from that position lost beside the best one, if the analysis has got there.
void draw_move_cost(const AnyGame& game, const Evaluation* before, Move move, bool sees_all) {
    const MoveValue* played = before != nullptr ? before->find(move) : nullptr;
    if (played == nullptr) return;
    // A first answer could contradict the review, which lists only final ones.
    if (before->provisional) {
        paragraph("Working out what it cost…", kDim, kSmall);
        return;
    }
    const double loss = before->loss_of(*played);
    const Grade grade = grade_of(loss, played->margin_to_best);
    std::string text =
        before->exact ? "It cost nothing: no move was better" : "No move was clearly better";
    if (loss > std::max(played->margin_to_best, kSameChance)) {
        text =
            fmt::format("It cost {} of win chance; {} was best", chance_text(loss, before->exact),
                        game.words(before->best()->move).brief);
    }
    // The review goes by what the seat knew, and so may differ.
    if (sees_all) text += ", with everything revealed";
    paragraph(text, grade == Grade::Fine ? kDim : grade_colour(grade), kSmall);
    tooltip(
        fmt::format("With strong play from here, the win chance after this move is {}.\nAfter the "
                    "best it is {}.\n{} {}",
                    chance_story(played->chance, played->margin),
                    chance_story(before->best()->chance, before->best()->margin), before->method,
                    before->counts_draws ? kDrawIsHalf : ""));
}

/// The player's name without its options or command.
std::string short_name(const std::string& player) {
    return player.substr(0, player.find(':'));
}

std::string display_name(const Session& session, const std::string& player) {
    const GameKind& kind = session.game().kind();
    try {
        return short_title(kind, session.named(PlayerSpec::parse(kind, player)));
    } catch (const InputError&) {
        return short_name(player);  // a replay outlives its bots
    }
}

bool cheats(const GameKind& kind, const std::string& player) {
    const BotKind* bot = PlayerSpec{short_name(player)}.bot(kind);
    return bot != nullptr && bot->cheats;
}

}  // namespace

void ReasoningPanel::draw_second_opinion_picker(const Session& session, float width) {
    const GameKind& kind = session.game().kind();
    const std::string text =
        asking_ ? "Asking " + short_title(kind, session.named(*asking_)) : "Ask another bot";
    const Control control{"See what any other bot would have played here, on the same luck.", "",
                          width};
    if (!begin_dropdown("Ask another bot", text, control, Look::Plain, {kText, kSmall})) return;
    if (menu_item("Nobody", !asking_)) asking_.reset();
    for (const PlayerSpec& bot : session.bots_on_offer()) {
        if (menu_item(bot.title(kind), bot == asking_)) asking_ = bot;
    }
    ImGui::EndCombo();
}

void ReasoningPanel::draw_test_menu(Session& session, NodeId id,
                                    const std::vector<std::pair<Move, std::string>>& others) {
    const Node& node = session.match().node(id);
    const bool is_forced =
        session.game().legal_moves(session.match().node(node.parent).state).size() < 2;
    const Control control{"Keep this position, with what a bot must or must not play in it.",
                          is_forced ? "There was no other move." : "", free_space().GetWidth()};
    if (!begin_dropdown("Save as test", "Save as test", control, Look::Plain, {kText, kSmall}))
        return;
    const auto offer = [&](const char* demand, Move move, std::vector<Move> PositionTest::* list,
                           const std::string& why) {
        if (!menu_item(fmt::format("{} {} ({})", demand, session.game().words(move).brief, why)))
            return;
        PositionTest test{position_alone(session.match(), node.parent)};
        (test.*list).push_back(move);
        tests_.ask_to_save(session, std::move(test));
    };
    offer("It must not play", node.step.move, &PositionTest::must_not, "as played");
    offer("It must play", node.step.move, &PositionTest::must, "as played");
    for (const auto& [move, why] : others) {
        if (move != node.step.move) offer("It must play", move, &PositionTest::must, why);
    }
    ImGui::EndCombo();
}

const Step* ReasoningPanel::second_opinion(const Session& session, NodeId id) {
    const Match& match = session.match();
    const NodeId at = match.node(id).parent;
    asking_->restamp();
    if (asked_at_ != match.node(at).state || asked_seed_ != match.node(at).seed ||
        asked_ != asking_) {
        asked_at_ = match.node(at).state;
        asked_seed_ = match.node(at).seed;
        asked_ = asking_;
        answer_.start(session.workers(),
                      [match, at, spec = *asking_](const Job<std::optional<Step>>::Port& port) {
                          const auto player = make_player(match.game(), spec, match.actor(at),
                                                          match.setup().bot_timeout);
                          const Step step = ask(match, at, *player, spec.text(), port.stop);
                          port.update([&](std::optional<Step>& answer) { answer = step; });
                      });
    }
    return answer_.poll() ? &*answer_.result() : nullptr;
}

void ReasoningPanel::draw_moves(Session& session, NodeId id, const Step& step) const {
    if (!step.why) {
        paragraph(
            step.by_hand ? "You made this move in the bot's place." : "A person made this move.",
            kDim, kSmall);
        return;
    }
    if (const auto move = draw_candidates(session.game(), step)) session.branch(id, *move);
    ImGui::Spacing();
    paragraph(step.why->note, kDim, kSmall);
    paragraph(step.why->output, kDim, {Face::Code, 13});
    const bool differs = step.move != session.match().node(id).step.move;
    if (differs && link("Play its move on a branch")) session.branch(id, step.move);
}

/// Says so if the step's reasons are not those that its bot would give now.
void ReasoningPanel::draw_staleness(const Session& session, const Step& step) {
    const std::string rules = earlier_rules_text(session.game().kind(), step);
    if (!rules.empty()) paragraph("These reasons date from when " + rules + ".", kForced, kSmall);
    const PlayerSpec& seated = session.match().setup().players[step.actor];
    const bool is_seated = seated.text() == step.player;
    if (step.earlier_code || (step.why && is_seated && seated.is_outdated())) {
        paragraph("These reasons come from the bot's old code.", kForced, kSmall);
    } else if (rules.empty()) {
        return;
    }
    if (is_seated && seated.allowed && link("Ask it again")) asking_ = seated;
}

void ReasoningPanel::draw_decision(Session& session, LiveAnalysis& analysis, NodeId id) {
    const AnyGame& game = session.game();
    const Step& played = session.match().node(id).step;
    const AnyState& before = session.match().node(session.match().node(id).parent).state;
    // A cheat's reasons are made of secrets.
    const bool off_limits =
        !session.sees_all() && cheats(game.kind(), asking_ ? asking_->name : played.player);
    const Step* step = &played;
    if (asking_) step = off_limits ? nullptr : second_opinion(session, id);
    const std::string who = step != nullptr ? display_name(session, step->player) : "";
    if (step == nullptr) {
        heading("Asking " + short_title(game.kind(), session.named(*asking_)));
    } else if (asking_) {
        heading(fmt::format("{} would play {}", who, game.words(step->move).brief));
    } else if (step->why) {
        heading(fmt::format("Why {} chose {}", who, game.words(step->move).brief));
    } else {
        heading(
            fmt::format("{} played {}", game.seat_name(step->actor), game.words(step->move).brief));
    }
    tooltip(fmt::format("{}, {}.", game.seat_name(played.actor), step_title(session.match(), id)));
    tabs(Names{"Moves", "Belief", "What it saw"}, tab_, px(24), px(14));
    const int turn = game.turn(before);
    paint_text({{last_box().Max.x, last_box().Min.y}, {free_space().Max.x, last_box().Max.y}},
               turn == kSetUp ? "set-up" : fmt::format("turn {}", turn + 1),
               {seat_colour(played.actor), kSmall, Align::Right});
    {
        const Scroller body(
            "reasons",
            {0, std::max(px(10), free_space().GetHeight() - ImGui::GetFrameHeightWithSpacing())});
        if (!asking_ && !off_limits && tab_ < 2) draw_staleness(session, played);
        if (off_limits) {
            paragraph("A cheat's reasons would give secrets away.", kDim, kSmall);
        } else if (step == nullptr) {
            paragraph(answer_.error().empty() ? "Thinking…" : capitalised(answer_.error()),
                      answer_.error().empty() ? kDim : kDanger, kSmall);
        } else if (tab_ == 0) {
            draw_move_cost(game, analysis.grading(session, id), step->move,
                           session.sees_all() && !analysis.is_forecast());
            draw_moves(session, id, *step);
        } else if (tab_ == 1) {
            draw_beliefs(game, *step, session.truth_at(session.match().node(id).parent));
        } else {
            if (link("Copy request",
                     "The exact line that an external bot is sent here, to feed it under a "
                     "debugger.")) {
                ImGui::SetClipboardText(
                    (request_line(session.match(), session.match().node(id).parent) + '\n')
                        .c_str());
                session.tell_of_match(Notice::Kind::Info, "Copied the request.");
            }
            const Seat sight = cheats(game.kind(), step->player) ? kAllSeeing : played.actor;
            draw_field_table({game.fields(), game.read_all(before, sight)});
        }
    }
    draw_second_opinion_picker(session, std::floor(free_space().GetWidth() * 0.54F));
    ImGui::SameLine(0, px(4));
    std::vector<std::pair<Move, std::string>> others;
    if (const Evaluation* graded = analysis.grading(session, id);
        graded != nullptr && !graded->provisional && graded->best() != nullptr)
        others.emplace_back(graded->best()->move, "the best");
    if (asking_ && step != nullptr) others.emplace_back(step->move, "as " + who + " would");
    draw_test_menu(session, id, others);
}

void ReasoningPanel::draw(Session& session, LiveAnalysis& analysis) {
    const NodeId id = decision_to_show(session);
    const bool inspects_roll = session.sees_all() && session.step_is_chosen() &&
                               is_roll(session.match().node(session.shown()).step);
    if (!asking_ || inspects_roll || id == kNoNode) {
        answer_.reset();
        asked_.reset();
    }
    if (inspects_roll) {
        draw_roll(session, session.shown());
    } else if (id != kNoNode) {
        draw_decision(session, analysis, id);
    } else {
        heading("Reasoning");
        paragraph("Pick a move in the timeline to see why it was made, or a roll to see its odds.",
                  kDim, kSmall);
    }
}

}  // namespace borough::ui
