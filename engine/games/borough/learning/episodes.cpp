#include "engine/games/borough/learning/episodes.h"

#include <cassert>

#include "engine/core/game_adapter.h"

namespace borough::battle {
namespace {

/// How much the actor's own guess at the win chance counts beside its moves.
constexpr float kValueWeight = 0.05F;

/// The past of a training game, worked out only if the bot asks for it.
class TrainingLog final : public MoveLog {
public:
    TrainingLog(const AnyGame& game, std::span<const Move> moves, Seat viewer)
        : game_(game), moves_(moves), viewer_(viewer) {}

    std::vector<LogLine> lines() const override {
        const std::vector<PastMove> past = retrace(game_, std::nullopt, moves_);
        return seen_log(game_, std::span(past).first(moves_.size()), past.back().before, viewer_);
    }

private:
    const AnyGame& game_;
    std::span<const Move> moves_;
    Seat viewer_;
};

float share_for(Seat seat, float first_share) {
    return seat == kFirst ? first_share : 1 - first_share;
}

float first_share_of(const BoroughBattle& game, const State& state) {
    const Seat winner = game.outcome(state).winner;
    return winner == kNobody ? 0.5F : static_cast<float>(winner == kFirst);
}

/// Replaces a position's outputs by a slope on its value alone.
void start_slopes(float* outputs, int boroughs, float value_slope) {
    std::fill_n(outputs, boroughs * kOutputs, 0.0F);
    for (int borough = 0; borough < boroughs; ++borough)
        outputs[borough * kOutputs + kValueOutput] = value_slope;
}

/// Picks a borough by a power of its stack: below 0 that evens the army, and above 0 heaps it.
int tremble(std::span<const Choice> choices, const Army& placed, int power, Rng& rng) {
    std::vector<Choice> urn(choices.begin(), choices.end());
    for (Choice& choice : urn) {
        const float stack = 0.5F + static_cast<float>(placed[target_of(choice.move)]);
        choice.chance = 1;
        for (int times = 0; times < std::abs(power); ++times)
            choice.chance *= power < 0 ? 1 / stack : stack;
    }
    normalise(urn);
    return pick(urn, rng);
}

}  // namespace

Arena::Arena(const AnyGame& rules)
    : any(rules), game(typed_game<BoroughBattle>(rules)), features(game.rules()) {}

int Arena::decisions() const {
    const Rules& rules = game.rules();
    return rules.opening_size[kFirst] + rules.opening_size[kSecond] + (rules.has_bases ? 2 : 0) +
           2 * rules.turn_count.highest();
}

void Episodes::make(const Arena& arena, int game, Move move) {
    assert(arena.game.refusal(states_[game], move) == nullptr);
    arena.game.apply(states_[game], move);
    histories_[game].push_back(move);
}

Move Episodes::ask_bot(const Arena& arena, Player& bot, int game, Decision decision) const {
    const State& state = states_[game];
    const TrainingLog log(arena.any, histories_[game], state.actor);
    decision.log = &log;
    const Move move = bot.decide(StateRef(&state), decision);
    if (arena.game.refusal(state, move) != nullptr)
        throw_illegal_bot_move(arena.any, StateRef(&state), move);
    return move;
}

void Episodes::open_by_book(const Arena& arena, const OpeningBook& book, const GameRun& run) {
    const Seat seat = states_[0].actor;
    for (int game = 0; game < games_; ++game) {
        Rng rng = Luck(run.seed, run.first + game).stream(seat, {});
        auto left = static_cast<float>(rng.fraction());
        std::size_t entry = 0;
        while (entry + 1 < book.chances.size() && left >= book.chances[entry])
            left -= book.chances[entry++];
        const Army army = book.dealt(entry, boroughs_, rng);
        for (int borough = 0; borough < boroughs_; ++borough) {
            for (int soldier = 0; soldier < army[borough]; ++soldier)
                make(arena, game, make_move(Verb::Place, borough));
        }
    }
}

void Episodes::evaluate(const Arena& arena, const Contenders& seats, const Critic& critic,
                        int start) {
    const Seat seat = states_[0].actor;
    const Weights* const actor = seats[seat].actor;
    for (int game = 0; game < games_; ++game) {
        if (actor != nullptr)
            arena.features.describe(arena.game.view(states_[game], seat), acted_, start + game);
        arena.features.describe(BoroughBattle::revealed_view(states_[game], seat), judged_,
                                start + game,
                                static_cast<float>(seats[seat].counters) -
                                    static_cast<float>(seats[rival_of(seat)].counters));
    }
    if (actor != nullptr) acted_.forward(*actor, start, games_);
    judged_.forward(critic.weights, start, games_);
}

void Episodes::decide(const Arena& arena, const Contenders& seats, const Critic& critic,
                      const GameRun& run) {
    constexpr std::array kTremblingPowers{-8, -4, -1, 0, 1, 1, 2};
    const Seat seat = states_[0].actor;
    const Contender& mover = seats[seat];
    const int start = static_cast<int>(taken_.size());
    evaluate(arena, seats, critic, start);
    for (int game = 0; game < games_; ++game) {
        const State& state = states_[game];
        const Luck luck(run.seed, run.first + game);
        Rng rng = luck.stream(seat, BoroughBattle::slot(state));
        Taken& taken = taken_.emplace_back(Taken{choices_.size()});
        if (mover.actor == nullptr) {
            make(arena, game, ask_bot(arena, *mover.bot, game, {.rng = rng, .stop = run.stop}));
            continue;
        }
        const std::span choices = add_choices(arena.game, arena.game.view(state, seat),
                                              acted_.outputs(start + game), choices_);
        if (mover.student == nullptr) drop_unlikely(choices);
        // No decision is made in this slot, so its random numbers last for the whole opening.
        Rng whim = luck.stream(seat, {static_cast<int>(Phase::Battle)});
        taken.trembled = mover.student != nullptr && state.phase == Phase::Placement &&
                         whim.fraction() < mover.student->trembling;
        taken.count = static_cast<int>(choices.size());
        taken.picked = taken.trembled
                           ? tremble(choices, state.sides[seat].opening,
                                     kTremblingPowers[whim.below(kTremblingPowers.size())], rng)
                           : pick(choices, rng);
        make(arena, game, choices[taken.picked].move);
    }
}

float Episodes::chance_of_battle(const Arena& arena, bool turn_ended) {
    const TurnOdds& odds = arena.game.rules().turn_count;
    const bool rolls = states_[0].actor == kChance;
    for (int game = 0; rolls && game < games_; ++game)
        make(arena, game, make_move(Verb::Turns, odds.highest()));
    return rolls || turn_ended ? static_cast<float>(odds.chance_after(states_[0].turn)) : 0;
}

double Episodes::play(const Arena& arena, const Contenders& seats, const Critic& critic,
                      const GameRun& run) {
    games_ = run.count;
    boroughs_ = arena.game.rules().count;
    states_.assign(games_, arena.game.start());
    histories_.resize(games_);
    for (auto& history : histories_) history.clear();
    moments_.clear();
    taken_.clear();
    choices_.clear();
    acted_.resize(arena.decisions() * games_, boroughs_);
    judged_.resize(arena.decisions() * games_, boroughs_);
    double shares = 0;
    for (float reached = 1; states_[0].actor != kNobody;) {
        const Seat seat = states_[0].actor;
        const Phase phase = states_[0].phase;
        if (phase == Phase::Placement && seats[seat].book != nullptr) {
            open_by_book(arena, *seats[seat].book, run);
        } else if (seat != kChance) {
            decide(arena, seats, critic, run);
            moments_.push_back({seat, phase != Phase::Building, reached});
        }
        const float ends = chance_of_battle(arena, phase == Phase::Building && seat == kSecond);
        if (!moments_.empty()) moments_.back().ends = ends;
        for (int game = 0; ends > 0 && game < games_; ++game) {
            const float result = first_share_of(arena.game, states_[game]);
            if (!moments_.empty()) taken_[taken_.size() - games_ + game].result = result;
            shares += reached * ends * result;
        }
        reached *= 1 - ends;
    }
    first_openings_ = {states_[0].sides[kFirst].opening, states_[0].sides[kSecond].opening};
    learn(seats, critic);
    return shares;
}

float Episodes::value_choices(std::span<const Choice> choices, const float* judged) {
    const float logit = value_logit(judged, boroughs_);
    values_.clear();
    float expected = choices.empty() ? logistic(logit) : 0;
    for (const Choice& choice : choices)
        expected += choice.chance * values_.emplace_back(logistic(logit + choice.logit(judged)));
    return expected;
}

std::span<const float> Episodes::appraise(const Arena& arena, const Contenders& seats,
                                          const Critic& critic, Seat seat,
                                          std::span<const Army> openings) {
    games_ = static_cast<int>(openings.size());
    states_.assign(games_, arena.game.start());
    histories_.resize(games_);
    // In an open set-up, second's opening is an answer, which the critic foresees.
    const int placing = arena.game.rules().setup == SetUp::Open ? 1 : 2;
    for (int game = 0; game < games_; ++game) {
        for (int stack = 0; stack < placing * boroughs_; ++stack) {
            const Army& army =
                stack / boroughs_ == seat ? openings[game] : first_openings_[stack / boroughs_];
            for (int soldier = 0; soldier < army[stack % boroughs_]; ++soldier)
                arena.game.apply(states_[game], make_move(Verb::Place, stack % boroughs_));
        }
    }
    const float ends = chance_of_battle(arena, false);
    const Seat mover = states_[0].actor;
    acted_.resize(games_, boroughs_);
    judged_.resize(games_, boroughs_);
    if (mover != kNobody) evaluate(arena, seats, critic, 0);
    appraisals_.clear();
    for (int game = 0; game < games_; ++game) {
        float share = ends > 0 ? ends * first_share_of(arena.game, states_[game]) : 0;
        if (mover != kNobody) {
            choices_.clear();
            const std::span choices = add_choices(arena.game, arena.game.view(states_[game], mover),
                                                  acted_.outputs(game), choices_);
            share += (1 - ends) * share_for(mover, value_choices(choices, judged_.outputs(game)));
        }
        appraisals_.push_back(share_for(seat, share));
    }
    return appraisals_;
}

float Episodes::credit(const Student* student, float lambda, int step, int game, float after) {
    const Moment& moment = moments_[step];
    const int position = step * games_ + game;
    const Taken& taken = taken_[position];
    const std::span choices = std::span(choices_).subspan(taken.choices, taken.count);
    float* const judged = judged_.outputs(position);
    const float expected = value_choices(choices, judged);
    const float target =
        share_for(moment.seat, moment.ends * taken.result + (1 - moment.ends) * after);
    const float error = target - (choices.empty() ? expected : values_[taken.picked]);
    start_slopes(judged, boroughs_, moment.reached * error);
    if (!choices.empty()) choices[taken.picked].add_slope(moment.reached * error, judged);
    // What followed a tremble says nothing of the policy's own move.
    const float surprise = taken.trembled ? 0 : lambda * error;
    if (student == nullptr) return share_for(moment.seat, expected + surprise);

    float* const acted = acted_.outputs(position);
    const float entropy = moment.in_set_up ? student->set_up_entropy : student->entropy;
    float mean = 0;
    float aimless = 0;
    for (int at = 0; at < taken.count; ++at) {
        aimless += values_[at] / static_cast<float>(taken.count);
        values_[at] -= entropy * choices[at].logit(acted);
        mean += choices[at].chance * values_[at];
    }
    if (!moment.in_set_up) {
        moves += moment.reached;
        costly_moves += expected - aimless > kCostlyMove ? moment.reached : 0;
    }
    const float weight = student->weight * moment.reached;
    start_slopes(
        acted, boroughs_,
        kValueWeight * weight * (expected + surprise - logistic(value_logit(acted, boroughs_))));
    for (int at = 0; at < taken.count; ++at) {
        const float slope = choices[at].chance * (values_[at] - mean - surprise) +
                            (at == taken.picked ? surprise : 0);
        choices[at].add_slope(weight * slope, acted);
    }
    return share_for(moment.seat, expected + surprise);
}

void Episodes::learn(const Contenders& seats, const Critic& critic) {
    std::vector<float> returns(games_);
    for (auto step = static_cast<int>(moments_.size()); step-- > 0;) {
        const Student* const student = seats[moments_[step].seat].student;
        for (int game = 0; game < games_; ++game)
            returns[game] = credit(student, critic.lambda, step, game, returns[game]);
        if (student != nullptr)
            acted_.backward(student->transposed, step * games_, games_, student->gradient);
        judged_.backward(critic.transposed, step * games_, games_, critic.gradient);
    }
}

}  // namespace borough::battle
