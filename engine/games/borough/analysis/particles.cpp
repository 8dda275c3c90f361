#include "engine/games/borough/analysis/particles.h"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "engine/core/game_adapter.h"

namespace borough::battle {
namespace {

/// Enough to list every opening and base of the classic game.
constexpr std::size_t kMostParticles = 4096;
constexpr std::size_t kFewestParticles = 128;
/// Particles times decisions times boroughs: under a second for a whole game.
constexpr std::size_t kFilterWork = 800'000;
/// The share of a player's moves that its stand-in is taken to say nothing about.
constexpr double kDoubt = 0.3;
/// The chance of a move that the bot would not make, such as one forced by hand.
constexpr double kSlip = 1e-3;
constexpr std::uint64_t kFilterSeed = 3;

void normalise(std::vector<Particle>& cases) {
    double total = 0;
    for (const Particle& particle : cases) total += particle.weight;
    for (Particle& particle : cases) particle.weight /= total;
}

/// Joins those that came to the same position by different moves.
std::vector<Particle> merged(const std::vector<Particle>& cases, Seat rival) {
    const auto key = [&](std::size_t at) {
        const Side& side = cases[at].state.sides[rival];
        return std::tie(side.opening, side.base, side.reinforced, side.last,
                        cases[at].state.pending);
    };
    std::vector<std::size_t> order(cases.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, key);
    std::vector<Particle> joined;
    for (const std::size_t at : order) {
        if (joined.empty() || joined.back().state != cases[at].state) {
            joined.push_back(cases[at]);
        } else {
            joined.back().weight += cases[at].weight;
            joined.back().drawn = joined.back().drawn || cases[at].drawn;
        }
    }
    return joined;
}

}  // namespace

State endless(State state) {
    if (state.phase == Phase::Roll || state.phase == Phase::Battle) {
        state.phase = Phase::Building;
        state.actor = kFirst;
    }
    state.rolled_turns = BoroughBattle::kMoveLimit;
    state.overridden_turns = kNoTurns;
    return state;
}

void apply_endlessly(const BoroughBattle& game, State& state, Move move) {
    game.apply(state, move);
    if (state.phase == Phase::Roll) state = endless(state);
}

double Particles::noise() const {
    double squares = 0;
    for (const Particle& particle : cases)
        squares += particle.drawn ? particle.weight * particle.weight : 0;
    return squares;
}

ParticleFilter::ParticleFilter(const AnyGame& game, Seat seat, const PlayerModel& rival,
                               bool trusted, std::stop_token stop)
    : game_(typed_game<BoroughBattle>(game)),
      seat_(seat),
      rival_(rival.make(game, rival_of(seat))),
      doubt_(trusted ? 0 : kDoubt),
      stop_(std::move(stop)) {
    const Rules& rules = game_.rules();
    const int decisions = rules.opening_size[rival_of(seat)] + rules.turn_count.highest() + 1;
    most_ = std::clamp(kFilterWork / decisions / rules.count, kFewestParticles, kMostParticles);
}

Particles ParticleFilter::start(const View& view) const {
    Rng rng = Luck(kFilterSeed, 0).stream(seat_, {});
    std::vector<Particle> cases;
    while (cases.size() < most_) cases.push_back({endless(game_.sample(view, rng)), 1, true});
    cases = merged(cases, rival_of(seat_));
    cases[0].drawn = cases.size() > 1;
    normalise(cases);
    return {std::move(cases)};
}

// Systematic resampling, which keeps every heavy particle as it is.
void ParticleFilter::thin(std::vector<Particle>& cases, Rng& rng) const {
    if (cases.size() <= most_) return;
    const double step = 1 / static_cast<double>(most_);
    double next = step * rng.fraction();
    for (Particle& particle : cases) {
        if (particle.weight >= step) continue;
        next -= particle.weight;
        particle.weight = next < 0 ? step : 0;
        particle.drawn = true;
        next += particle.weight;
    }
    std::erase_if(cases, [](const Particle& particle) { return particle.weight == 0; });
}

void ParticleFilter::branch(const Particle& from, const View& view, Decision& decision,
                            std::vector<Particle>& cases) {
    const Seat rival = rival_of(seat_);
    MoveList moves;
    game_.legal_moves(game_.view(from.state, rival), moves);
    find_odds(game_, *rival_, from.state, moves, decision, odds_);
    const std::size_t first = cases.size();
    double likelihood = 0;
    for (int at = 0; at < moves.size(); ++at) {
        Particle next = from;
        apply_endlessly(game_, next.state, moves[at]);
        if (game_.view(next.state, seat_) != view) continue;
        // The order of a secret opening matters to nobody.
        if (view.opening_hidden && verb_of(moves[at]) == Verb::Place)
            next.state.sides[rival].last = kNoMove;
        next.weight *= (1 - doubt_) * odds_[at] + doubt_ / moves.size();
        likelihood += next.weight;
        cases.push_back(next);
    }
    for (std::size_t at = first; likelihood == 0 && at < cases.size(); ++at)
        cases[at].weight = from.weight * kSlip;
}

Particles ParticleFilter::advance(Particles before, Move own, const View& view) {
    Decision decision{Luck(kFilterSeed, 1).stream(seat_, game_.slot(before.cases[0].state))};
    decision.stop = stop_;
    if (own == kNoMove) thin(before.cases, decision.rng);
    std::vector<Particle> cases;
    for (Particle& particle : before.cases) {
        decision.check_stop();
        if (own == kNoMove) {
            branch(particle, view, decision, cases);
        } else {
            apply_endlessly(game_, particle.state, own);
            if (game_.view(particle.state, seat_) == view) cases.push_back(particle);
        }
    }
    std::erase_if(cases, [](const Particle& particle) { return particle.weight == 0; });
    if (cases.empty()) return {start(view).cases, true};
    if (cases.size() > before.cases.size()) cases = merged(cases, rival_of(seat_));
    normalise(cases);
    return {std::move(cases), before.model_failed};
}

}  // namespace borough::battle
