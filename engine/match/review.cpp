#include "engine/match/review.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/text.h"

namespace borough {
namespace {

constexpr double kGradeStep = 0.05;

BotChoice choice_of(const AnyGame& game, const std::string& player, Seat seat) {
    try {
        const PlayerSpec spec = PlayerSpec::parse(game.kind(), player);
        if (spec.bot(game.kind()) != nullptr) make_player(game, spec, seat);
        return {spec.name, spec.options};
    } catch (const InputError&) {
        return {kBroadModel,
                {}};  // a bot that this program lacks, or that no longer fits the rules
    }
}

/// A game can be lost only once. What luck gave back and the seat lost again counts as neither.
void net_off(LuckBreakdown& breakdown) {
    const double excess = -1 - breakdown.skill;
    if (excess <= 0) return;
    const std::array accounts{&breakdown.rival, &breakdown.set_up, &breakdown.turn_count,
                              &breakdown.other};
    double gains = 0;
    for (const double* account : accounts) gains += std::max(*account, 0.0);
    for (double* account : accounts) *account -= excess * std::max(*account, 0.0) / gains;
    breakdown.skill = -1;
}

/// The same options, with the seat played on by the bot that made all its moves. There is none if
/// that bot would need a stand-in.
std::optional<AnalysisOptions> as_it_plays(const Match& match, std::span<const NodeId> path,
                                           AnalysisOptions options, Analysts& analysts) {
    if (options.opposition != Opposition::Real) return std::nullopt;
    std::optional<std::string> player;
    for (const NodeId id : path.subspan(1)) {
        const Step& step = match.node(id).step;
        if (step.actor != options.seat) continue;
        if (step.by_hand || step.player != player.value_or(step.player)) return std::nullopt;
        player = step.player;
    }
    if (!player) return std::nullopt;
    options.player = choice_of(match.game(), *player, options.seat);
    return analysts.of(options).stand_in(options.seat).empty() ? std::optional(options)
                                                               : std::nullopt;
}

/// `before` is the value of the position in which the entry begins. A run does not need it.
GradedMove grade_from(const Evaluation& before, const Match& match, const std::string& title,
                      const StoryEntry& entry, Analyst& analyst, Effort effort,
                      const Execution& execution) {
    GradedMove graded;
    graded.from = match.node(entry.nodes.front()).parent;
    graded.to = entry.nodes.back();
    graded.title = title;
    graded.played = entry.brief;
    std::vector<Move>& better = graded.better_moves;
    if (entry.nodes.size() == 1) {
        const MoveValue& played = *before.find(match.node(graded.to).step.move);
        graded.chance = before.best()->chance;
        graded.loss = before.loss_of(played);
        graded.margin_of_error = graded.loss > 0 ? played.margin_to_best : 0;
        graded.exact = before.exact;
        better = {before.best()->move};
    } else {
        // The whole run is set against the one that the hints would have made.
        const BestLine hinted = best_line(match, graded.from, analyst, effort, execution);
        const Evaluation played = analyst.evaluate(match.node(graded.to).state, effort, execution,
                                                   past_of(match, graded.to));
        graded.chance = std::max(hinted.last.chance, played.chance);
        graded.loss = graded.chance - played.chance;
        graded.margin_of_error =
            graded.loss > 0 ? std::hypot(hinted.last.margin, played.margin) : 0;
        graded.exact = false;
        better = hinted.moves;
    }
    graded.grade = grade_of(graded.loss, graded.margin_of_error);
    if (graded.loss <= kSameChance) better.clear();
    if (!better.empty())
        graded.better =
            better.size() == 1 ? match.game().words(better[0]).brief : match.game().summary(better);
    return graded;
}

/// If the options name the seat's player, it does the sums and grades nothing.
class Reviewer {
public:
    Reviewer(const Match& match, const AnalysisOptions& options, Analyst& analyst, Effort effort,
             Execution execution)
        : match_(match),
          game_(match.game()),
          grades_(options.player.name.empty()),
          analyst_(analyst),
          effort_(effort),
          execution_(std::move(execution)),
          now_(evaluate(kRoot)) {
        review.seat = options.seat;
        review.model = analyst.model();
        review.breakdown.start = review.breakdown.end = now_.chance;
    }

    void take(const std::string& title, const StoryEntry& entry) {
        if (match_.node(entry.nodes.back()).step.kind == Step::Kind::Edit) {
            edited_ = entry.nodes.back();
            return;
        }
        settle_edits();
        LuckBreakdown& breakdown = review.breakdown;
        const NodeId last = entry.nodes.back();
        if (entry.actor != review.seat) {
            arrive(last, now_.chance, entry.actor >= 0 ? breakdown.rival : breakdown.other);
        } else if (grades_) {
            take_own(title, entry);
        } else {
            arrive(last, now_.chance, learns(last) ? breakdown.set_up : breakdown.skill);
        }
    }

    /// Edits in a row all go to one account, so only the last position needs a value.
    void settle_edits() {
        if (edited_ != kNoNode)
            arrive(std::exchange(edited_, kNoNode), now_.chance, review.breakdown.other);
    }

    SeatReview review;

private:
    Evaluation evaluate(NodeId id) const {
        return analyst_.evaluate(match_.node(id).state, effort_, execution_, past_of(match_, id));
    }

    bool learns(NodeId id) const {
        const Node& node = match_.node(id);
        return !game_.finding(match_.node(node.parent).state, node.step.move).empty();
    }

    /// Moves on to a node, and books the change from `expected` to the account that caused it.
    void arrive(NodeId id, double expected, double& cause) {
        const AnyState& state = match_.node(id).state;
        const Evaluation next = evaluate(id);
        LuckBreakdown& breakdown = review.breakdown;
        const bool over = game_.actor(state) == kNobody;
        const bool played = match_.node(id).step.kind == Step::Kind::Play;
        const double before_ending = played ? next.before_ending : next.chance;
        // A change of method moves the figure by itself.
        (next.exact == now_.exact ? cause : breakdown.other) += before_ending - expected;
        if (played) breakdown.turn_count += (over ? next.odds_now : next.chance) - before_ending;
        if (played && over) breakdown.set_up += next.chance - next.odds_now;
        breakdown.end = next.chance;
        breakdown.finished = over;
        if (next.model_replaced && !std::exchange(model_replaced_, true))
            review.model += " What was seen ruled that set-up out, so the broad model took over.";
        now_ = next;
    }

    void take_own(const std::string& title, const StoryEntry& entry) {
        GradedMove graded = grade_from(now_, match_, title, entry, analyst_, effort_, execution_);
        const double expected = now_.chance;
        LuckBreakdown& breakdown = review.breakdown;
        const double par = now_.best_play ? graded.chance : expected;
        breakdown.skill += graded.chance - graded.loss - par;
        breakdown.other += par - expected;
        arrive(graded.to, graded.chance - graded.loss,
               learns(graded.to) ? breakdown.set_up : breakdown.other);
        review.moves.push_back(std::move(graded));
    }

    const Match& match_;
    const AnyGame& game_;
    bool grades_;
    Analyst& analyst_;
    Effort effort_;
    Execution execution_;
    Evaluation now_;
    NodeId edited_ = kNoNode;
    bool model_replaced_ = false;
};

}  // namespace

Analyst& Analysts::of(const AnalysisOptions& options) {
    const GameKind& kind = game_->kind();
    if (kind.make_analyst == nullptr) throw InputError(kind.title + " has no analysis");
    const std::scoped_lock lock(mutex_);
    for (const auto& [known, analyst] : analysts_) {
        if (known == options) return *analyst;
    }
    return *analysts_.emplace_back(options, kind.make_analyst(*game_, options)).second;
}

AnalysisOptions own_options(const Match& match, std::span<const NodeId> path, Seat seat) {
    const AnyGame& game = match.game();
    const Seat other = (seat + 1) % game.seats();
    std::string latest = match.setup().players[other].text();
    std::optional<std::string> set_up_by;
    bool set_up_is_known = true;
    for (const NodeId id : path.subspan(1)) {
        const Step& step = match.node(id).step;
        if (step.actor != other) continue;
        if (!step.by_hand) latest = step.player;
        if (game.turn(match.node(match.node(id).parent).state) != kSetUp) continue;
        if (step.by_hand || step.player != set_up_by.value_or(step.player)) set_up_is_known = false;
        set_up_by = step.player;
    }
    AnalysisOptions options{
        .seat = seat, .opposition = Opposition::Real, .rival = choice_of(game, latest, other)};
    const BotChoice assumed = choice_of(game, set_up_by.value_or(latest), other);
    if (set_up_is_known && PlayerSpec{assumed.name}.bot(game.kind()) != nullptr)
        options.assume = assumed;
    return options;
}

AnalysisOptions seated_options(const Match& match, std::span<const NodeId> path, Seat seat,
                               Sight sight) {
    const auto seated = [&](Seat at) {
        return choice_of(match.game(), match.setup().players[at].text(), at);
    };
    AnalysisOptions options{.seat = seat,
                            .sight = sight,
                            .opposition = Opposition::Real,
                            .rival = seated((seat + 1) % match.game().seats()),
                            .player = seated(seat),
                            .slow_players = true};
    if (sight == Sight::Own) options.assume = own_options(match, path, seat).assume;
    return options;
}

std::vector<PastMove> past_of(const Match& match, NodeId id) {
    std::vector<PastMove> past;
    for (const NodeId step : match.path(id)) {
        const Node& node = match.node(step);
        if (node.step.kind == Step::Kind::Edit) past.clear();
        if (node.step.kind == Step::Kind::Play)
            past.push_back({match.node(node.parent).state, node.step.move});
    }
    return past;
}

bool in_one_run(const AnyGame& game, const AnyState& one, const AnyState& other) {
    return game.turn(one) == kSetUp && game.turn(other) == kSetUp &&
           game.actor(one) == game.actor(other) && game.slot(one).phase == game.slot(other).phase;
}

BestLine best_line(const Match& match, NodeId from, Analyst& analyst, Effort effort,
                   const Execution& execution) {
    const AnyState& start = match.node(from).state;
    std::vector<PastMove> past = past_of(match, from);
    BestLine line;
    for (AnyState state = start; line.moves.empty() || in_one_run(match.game(), start, state);) {
        const Evaluation values = analyst.evaluate(state, effort, execution, past);
        line.last = *values.best();
        line.counts_draws = values.counts_draws;
        line.moves.push_back(line.last.move);
        past.push_back({state, line.last.move});
        state = match.game().after(state, line.last.move);
    }
    return line;
}

Grade grade_of(double loss, double margin_of_error) {
    if (loss <= margin_of_error) return Grade::Fine;
    // A loss of exactly five points must not slip under by a rounding.
    return static_cast<Grade>(std::min(3, static_cast<int>((loss + 1e-5) / kGradeStep)));
}

GradedMove grade_move(const Match& match, const std::string& title, const StoryEntry& entry,
                      Analyst& analyst, Effort effort, const Execution& execution) {
    const NodeId from = match.node(entry.nodes.front()).parent;
    const Evaluation before =
        entry.nodes.size() > 1
            ? Evaluation{}
            : analyst.evaluate(match.node(from).state, effort, execution, past_of(match, from));
    return grade_from(before, match, title, entry, analyst, effort, execution);
}

int SeatReview::count(Grade grade) const {
    return static_cast<int>(std::ranges::count(moves, grade, &GradedMove::grade));
}

std::vector<BreakdownLine> breakdown_lines(const LuckBreakdown& breakdown) {
    return {
        {"Strong play would have", breakdown.start,
         "A strong player's win chance in this seat against this opponent, before any move."},
        {"Skill: own moves", breakdown.skill,
         "What its moves lost beside a strong player's, or gained. It stops at 100 points: what "
         "luck gave back and it lost again counts as neither."},
        {"Luck: other side's moves", breakdown.rival,
         "How much kinder the other side's moves were than the model expected. Where the model is "
         "a stand-in, the player's own skill shows here too."},
        {"Luck: hidden set-up", breakdown.set_up,
         "How much kinder the secrets were than the model expected."},
        {"Luck: turn count", breakdown.turn_count,
         "What it gained by the game ending when it did."},
        {"Sampling and edits", breakdown.other,
         "Steps between sampled estimates, from them to exact values, and any edits."},
        {breakdown.finished ? "At the end" : "Now, unfinished", breakdown.end,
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

SeatReview review_seat(const Match& match, std::span<const NodeId> path,
                       const AnalysisOptions& options, Analysts& analysts, Effort effort,
                       const Execution& execution,
                       const std::function<void(const SeatReview&)>& on_row) {
    const std::vector<StoryRow> rows = tell_story(match, path, kAllSeeing);
    std::size_t done = 0;
    // One position may take seconds, so progress is also told from within it.
    const auto tell = [&](auto...) {
        if (execution.progress) execution.progress(done + 1, rows.size() + 1);
    };
    const Execution telling{execution.threads, execution.stop, tell};
    Reviewer reviewer(match, options, analysts.of(options), effort, telling);
    // A chance that the bot would have thrown away is no luck of its, so luck goes by its own play.
    std::optional<Reviewer> own;
    if (const auto own_play = as_it_plays(match, path, options, analysts))
        own.emplace(match, *own_play, analysts.of(*own_play), effort, telling);
    for (const StoryRow& row : rows) {
        for (const StoryEntry& entry : row.entries) {
            reviewer.take(row.title, entry);
            if (own) own->take(row.title, entry);
        }
        ++done;
        tell();
        if (on_row) on_row(reviewer.review);
    }
    reviewer.settle_edits();
    if (own) {
        own->settle_edits();
        LuckBreakdown& sums = own->review.breakdown;
        sums.skill += sums.start - reviewer.review.breakdown.start;
        sums.start = reviewer.review.breakdown.start;
        reviewer.review.breakdown = sums;
    }
    net_off(reviewer.review.breakdown);
    return std::move(reviewer.review);
}

}  // namespace borough
