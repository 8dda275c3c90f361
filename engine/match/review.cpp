#include "engine/match/review.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/text.h"
#include "engine/match/story.h"

namespace borough {
namespace {

constexpr double kGradeStep = 0.05;

class Reviewer {
public:
    Reviewer(const Match& match, const Lens& lens, Analyst& analyst, Effort effort,
             Execution execution)
        : match_(match),
          game_(match.game()),
          analyst_(analyst),
          effort_(effort),
          execution_(std::move(execution)),
          now_(evaluate(match.node(kRoot).state)) {
        review.seat = lens.seat;
        review.model = analyst.model();
        review.reckoning.start = review.reckoning.end = now_.chance;
    }

    void take(const std::string& title, const StoryEntry& entry) {
        if (match_.node(entry.nodes.back()).step.kind == Step::Kind::Edit) {
            edited_ = entry.nodes.back();
            return;
        }
        settle_edits();
        if (entry.actor == review.seat) {
            take_own(title, entry);
        } else {
            Reckoning& reckoning = review.reckoning;
            arrive(entry.nodes.back(), now_.chance,
                   entry.actor >= 0 ? reckoning.rival : reckoning.other);
        }
    }

    /// Edits in a row all go to one account, so only the last position needs a value.
    void settle_edits() {
        if (edited_ != kNoNode)
            arrive(std::exchange(edited_, kNoNode), now_.chance, review.reckoning.other);
    }

    SeatReview review;

private:
    Evaluation evaluate(const AnyState& state) const {
        return analyst_.evaluate(state, effort_, execution_);
    }

    /// Moves on to a node, and books the change from `expected` to the account that caused it.
    void arrive(NodeId id, double expected, double& cause) {
        const AnyState& state = match_.node(id).state;
        const Evaluation next = evaluate(state);
        Reckoning& reckoning = review.reckoning;
        const bool over = game_.actor(state) == kNobody;
        const bool played = match_.node(id).step.kind == Step::Kind::Play;
        const double before_ending = played ? next.before_ending : next.chance;
        // A change of method moves the figure by itself.
        (next.exact == now_.exact ? cause : reckoning.other) += before_ending - expected;
        if (played) reckoning.turn_count += (over ? next.odds_now : next.chance) - before_ending;
        if (played && over) reckoning.set_up += next.chance - next.odds_now;
        reckoning.end = next.chance;
        reckoning.finished = over;
        if (next.model_replaced && !std::exchange(model_replaced_, true))
            review.model += " What was seen ruled that set-up out, so the broad model took over.";
        now_ = next;
    }

    void take_own(const std::string& title, const StoryEntry& entry) {
        GradedMove graded;
        graded.from = match_.node(entry.nodes.front()).parent;
        graded.to = entry.nodes.back();
        graded.title = title;
        graded.played = entry.brief;
        const double expected = now_.chance;
        if (entry.nodes.size() == 1) {
            weigh_move(graded);
        } else {
            weigh_run(graded, entry.nodes.size());
        }
        graded.grade = grade_of(graded.loss, graded.margin);
        if (graded.loss <= kSameChance) graded.better_moves.clear();
        if (const std::vector<Move>& better = graded.better_moves; !better.empty())
            graded.better =
                better.size() == 1 ? game_.words(better[0]).brief : game_.summary(better);

        Reckoning& reckoning = review.reckoning;
        reckoning.skill -= graded.loss;
        reckoning.other += graded.chance - expected;
        const bool learns =
            !game_.finding(match_.node(graded.from).state, match_.node(graded.to).step.move)
                 .empty();
        arrive(graded.to, graded.chance - graded.loss, learns ? reckoning.set_up : reckoning.other);
        review.moves.push_back(std::move(graded));
    }

    void weigh_move(GradedMove& graded) const {
        const MoveValue& played = *now_.find(match_.node(graded.to).step.move);
        graded.chance = now_.chance;
        graded.loss = now_.chance - played.chance;
        graded.margin = graded.loss > 0 ? played.margin_to_best : 0;
        graded.exact = now_.exact;
        graded.better_moves = {now_.best()->move};
    }

    /// Sets the whole run against the one that the hints would have made.
    void weigh_run(GradedMove& graded, std::size_t moves) const {
        AnyState state = match_.node(graded.from).state;
        while (graded.better_moves.size() < moves) {
            graded.better_moves.push_back(evaluate(state).best()->move);
            state = game_.after(state, graded.better_moves.back());
        }
        const Evaluation hinted = evaluate(state);
        const Evaluation played = evaluate(match_.node(graded.to).state);
        graded.chance = std::max(hinted.chance, played.chance);
        graded.loss = graded.chance - played.chance;
        graded.margin = graded.loss > 0 ? std::hypot(hinted.margin, played.margin) : 0;
        graded.exact = false;
    }

    const Match& match_;
    const AnyGame& game_;
    Analyst& analyst_;
    Effort effort_;
    Execution execution_;
    Evaluation now_;
    NodeId edited_ = kNoNode;
    bool model_replaced_ = false;
};

}  // namespace

Analyst& Analysts::of(const Lens& lens) {
    const GameKind& kind = game_->kind();
    if (kind.make_analyst == nullptr) throw InputError(kind.title + " has no analysis");
    const std::scoped_lock lock(mutex_);
    for (const auto& [known, analyst] : analysts_) {
        if (known == lens) return *analyst;
    }
    return *analysts_.emplace_back(lens, kind.make_analyst(*game_, lens)).second;
}

Lens own_lens(const Match& match, std::span<const NodeId> path, Seat seat) {
    const AnyGame& game = match.game();
    Lens lens{.seat = seat};
    std::optional<std::string> player;
    for (const NodeId id : path.subspan(1)) {
        const Step& step = match.node(id).step;
        const bool sets_up = game.turn(match.node(match.node(id).parent).state) == kSetUp;
        if (!sets_up || step.actor < 0 || step.actor == seat) continue;
        if (step.by_hand || step.player != player.value_or(step.player)) return lens;
        player = step.player;
    }
    try {
        const PlayerSpec rival = player ? PlayerSpec::parse(game.kind(), *player)
                                        : match.setup().players[(seat + 1) % game.seats()];
        if (rival.bot(game.kind()) == nullptr) return lens;
        make_player(game, rival, (seat + 1) % game.seats());
        lens.assume = {rival.name, rival.options};
    } catch (const InputError&) {
        return lens;  // a bot that this program lacks, or whose options no longer fit the rules
    }
    return lens;
}

Grade grade_of(double loss, double margin) {
    if (loss <= margin) return Grade::Fine;
    // A loss of exactly five points must not slip under by a rounding.
    return static_cast<Grade>(std::min(3, static_cast<int>((loss + 1e-5) / kGradeStep)));
}

int SeatReview::count(Grade grade) const {
    return static_cast<int>(std::ranges::count(moves, grade, &GradedMove::grade));
}

std::vector<ReckoningLine> reckoning_lines(const Reckoning& reckoning) {
    return {
        {"At the start", reckoning.start, "The win chance with best play, before any move."},
        {"Skill: own moves", reckoning.skill, "What its moves lost beside the best ones."},
        {"Luck: other side's moves", reckoning.rival,
         "How much kinder the other side's moves were than random ones are on average. Against a "
         "player who thinks, its skill shows here too."},
        {"Luck: hidden set-up", reckoning.set_up,
         "How much kinder the secrets were than the model expected."},
        {"Luck: turn count", reckoning.turn_count,
         "What it gained by the game ending when it did."},
        {"Sampling and edits", reckoning.other,
         "Steps between sampled estimates, from them to exact values, and any edits."},
        {reckoning.finished ? "At the end" : "Now, unfinished", reckoning.end,
         "The result, or the win chance if the game goes on."}};
}

std::string flagged_words(const SeatReview& review) {
    Names parts;
    for (const Grade grade : {Grade::Blunder, Grade::Mistake, Grade::Inaccuracy}) {
        const int count = review.count(grade);
        if (count == 0) continue;
        parts.push_back(grade == Grade::Inaccuracy && count > 1
                            ? std::to_string(count) + " inaccuracies"
                            : counted(count, kGradeNames[static_cast<int>(grade)]));
    }
    return parts.empty() ? "no move is flagged" : join(parts);
}

SeatReview review_seat(const Match& match, std::span<const NodeId> path, const Lens& lens,
                       Analysts& analysts, Effort effort, const Execution& execution,
                       const std::function<void(const SeatReview&)>& on_row) {
    const std::vector<StoryRow> rows = tell_story(match, path, kAllSeeing);
    std::size_t done = 0;
    // One position may take seconds, so progress is also told from within it.
    const auto tell = [&](auto...) {
        if (execution.progress) execution.progress(done + 1, rows.size() + 1);
    };
    Reviewer reviewer(match, lens, analysts.of(lens), effort,
                      {execution.threads, execution.stop, tell});
    for (const StoryRow& row : rows) {
        for (const StoryEntry& entry : row.entries) reviewer.take(row.title, entry);
        ++done;
        tell();
        if (on_row) on_row(reviewer.review);
    }
    reviewer.settle_edits();
    return std::move(reviewer.review);
}

}  // namespace borough
