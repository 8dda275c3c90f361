#include "engine/games/borough/analysis/playouts.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

#include "engine/core/text.h"
#include "engine/games/borough/analysis/lead.h"
#include "engine/games/borough/analysis/playout_policy.h"
#include "engine/games/borough/analysis/shares.h"
#include "engine/games/borough/bots/armies.h"
#include "engine/games/borough/scoring.h"

namespace borough::battle {
namespace {

/// In moves times boroughs: about a twentieth of a second.
constexpr double kFullWork = 3e6;
constexpr int kMostGames = 8192;
constexpr int kFewestGames = 128;
constexpr int kQuickShare = 8;
constexpr int kScreeningGames = 48;
/// Only the budget brings the games below kFewestGames, and never below this.
constexpr int kFewestInHaste = 2;
// For one turn of one game: a borough, and a march that a player weighs.
constexpr double kBoroughSeconds = 2.5e-8;
constexpr double kMarchSeconds = 1e-9;
/// Every position is sampled on common random numbers, so that neighbours differ by less noise.
constexpr std::uint64_t kPlayoutSeed = 2;

class Playouts {
public:
    explicit Playouts(const Sampling& sampling)
        : sampling_(sampling),
          game_(sampling.game),
          rules_(game_.rules()),
          view_(sampling.view),
          rival_(rival_of(view_.seat)),
          turns_(turns_possible(rules_, view_)),
          unplaced_(view_.phase == Phase::Placement
                        ? rules_.opening_size[view_.seat] - view_.own.placed
                        : 0),
          policy_(rules_, outlook(sampling.secrets.cases)) {
        double so_far = 0;
        for (const Secret& secret : sampling.secrets.cases)
            shares_.push_back(so_far += secret.chance);
        for (int borough = 0; unplaced_ > 0 && borough <= rules_.count; ++borough) {
            const bool moved = borough < rules_.count;
            openings_.push_back(policy_.choose_opening(
                moved ? with_soldier(view_.own.opening, borough) : view_.own.opening,
                unplaced_ - (moved ? 1 : 0), army_of(view_.other)));
        }
        if (sampling.strong_rival) rival_policy_.emplace(rules_, rival_outlook());
        if (view_.actor == view_.seat && view_.phase == Phase::Building &&
            view_.own.scouts_left > 0 && sampling.secrets.cases.size() > 1) {
            plan_for_findings();
        }
    }

    int games(int moves) const {
        if (sampling_.screens) return kScreeningGames;
        const double length = turns_.highest - view_.turn + 1;
        // A large opening is asked about soldier by soldier.
        const double askings =
            unplaced_ > 0 ? std::max(1, rules_.opening_size[view_.seat] / 10) : 1;
        const int full = static_cast<int>(
            std::clamp<double>(kFullWork / (length * moves * rules_.count * askings),
                               4 * kFewestGames / askings, kMostGames));
        return std::max(kFewestGames, sampling_.effort == Effort::Full ? full : full / kQuickShare);
    }

    /// The most games that fit in the budget.
    int affordable_games(int moves) const {
        const int marchers = (view_.own.marches_left > 0 ? 1 : 0) +
                             (sampling_.strong_rival && view_.other.marches_left > 0 ? 1 : 0);
        const double turn = rules_.count * (kBoroughSeconds * (sampling_.strong_rival ? 1.5 : 1) +
                                            kMarchSeconds * marchers * kMaxMarch * rules_.count);
        const double game = moves * (turns_.highest - view_.turn + 1) * turn;
        const double seconds =
            sampling_.budget_seconds / (sampling_.effort == Effort::Full ? 1 : kQuickShare);
        return static_cast<int>(std::clamp<double>(seconds / game, kFewestInHaste, kMostGames));
    }

    /// The share of the possible turn counts, by weight, on which the seat wins game `index` of
    /// `games`.
    float play(int index, int games, Move move) const {
        const Luck luck(kPlayoutSeed, index);
        Rng rng = luck.stream(kChance, {});
        const Secret& secret =
            sampling_.secrets.cases[stratified(shares_, index, games, rng.fraction())];
        State state = dealt(secret, rng);
        if (view_.phase != Phase::Building) finish_set_up(state, std::exchange(move, kNoMove), rng);
        const PlayoutPolicy& policy = verb_of(move) == Verb::Scout && !informed_.empty()
                                          ? informed_.at(finding(target_of(move), secret))
                                          : policy_;
        double won = weighted_share(state, 0);
        while (state.phase == Phase::Building) {
            const bool ends_turn = state.actor == kSecond;
            if (state.actor == rival_) {
                Rng own = luck.stream(rival_, game_.slot(state));
                game_.apply(state, rival_move(state, own));
            } else {
                game_.apply(state, move != kNoMove ? std::exchange(move, kNoMove)
                                                   : own_move(policy, state, secret));
            }
            if (ends_turn) won += weighted_share(state, state.turn);
        }
        return static_cast<float>(won) / static_cast<float>(turns_.total());
    }

private:
    int marched() const {
        return kMaxMarch * std::max(view_.own.marches_left, view_.other.marches_left);
    }

    PlayoutPolicy::Knowledge outlook(std::span<const Secret> secrets) const {
        const int left = turns_.highest - view_.turn;
        return {army_of(view_.own), army_of(view_.other), unplaced_ + left, left,    marched(),
                view_.own.base,     view_.turn,           turns_,           secrets, view_.seat};
    }

    /// It sees everything, so its tables must reach any opening.
    PlayoutPolicy::Knowledge rival_outlook() {
        const int left = turns_.highest - view_.turn;
        nothing_hidden_ = {{}, view_.own.base, 1};
        return {army_of(view_.other),
                army_of(view_.own),
                soldiers_in(sampling_.secrets.cases[0].soldiers) + left,
                unplaced_ + left,
                marched(),
                view_.other.base,
                view_.turn,
                turns_,
                {&nothing_hidden_, 1},
                rival_};
    }

    static std::tuple<int, int, bool> finding(int borough, const Secret& secret) {
        return {borough, secret.soldiers[borough], secret.base == borough};
    }

    /// A scout is worth what the seat can do with its finding, so each finding gets a policy.
    void plan_for_findings() {
        constexpr std::size_t kMostFindings = 160;
        std::map<std::tuple<int, int, bool>, std::vector<Secret>> parts;
        for (const Secret& secret : sampling_.secrets.cases) {
            for (int borough = 0; borough < rules_.count; ++borough)
                parts[finding(borough, secret)].push_back(secret);
        }
        constexpr int kLongest = 40;
        if (parts.size() > kMostFindings || turns_.highest - view_.turn > kLongest) return;
        for (const auto& [found, secrets] : parts)
            informed_.try_emplace(found, rules_, outlook(secrets));
    }

    State dealt(const Secret& secret, Rng& rng) const {
        State state{.sides = {view_.side(kFirst), view_.side(kSecond)},
                    .phase = Phase::Building,
                    .actor = view_.phase == Phase::Building ? view_.actor : kFirst,
                    .turn = view_.turn,
                    .rolled_turns = turns_.highest,
                    .pending = view_.pending};
        state.sides[rival_].opening = view_.other.opening + secret.soldiers;
        state.sides[rival_].base = secret.base;
        if (rules_.reinforcements == Reinforcements::Simultaneous && state.actor == kSecond &&
            state.pending == kNoMove) {
            state.actor = kFirst;
            state.pending = rival_move(state, rng);
            state.actor = kSecond;
        }
        return state;
    }

    void finish_set_up(State& state, Move move, Rng& rng) const {
        Side& own = state.sides[view_.seat];
        Side& other = state.sides[rival_];
        const Army seen = army_of(view_.other);
        if (unplaced_ > 0)
            own.opening =
                openings_[move == kNoMove ? rules_.count : target_of(std::exchange(move, kNoMove))];
        if (rules_.has_bases && own.base == kNoBorough) {
            own.base = move != kNoMove
                           ? target_of(move)
                           : policy_.choose_base(own.opening, seen,
                                                 rival_ == kFirst ? other.base : kNoBorough);
            if (own.base == other.base)
                other.base = (own.base + 1 + rng.below(rules_.count - 1)) % rules_.count;
        }
        if (turns_.highest == 0) state.phase = Phase::Battle;
    }

    Move own_move(const PlayoutPolicy& policy, const State& state, const Secret& secret) const {
        const Side& own = state.sides[view_.seat];
        const Side& other = state.sides[rival_];
        Army theirs = army_of(other) - secret.soldiers;
        if (sampling_.sees_all && verb_of(state.pending) == Verb::Reinforce)
            ++theirs[target_of(state.pending)];
        if (!sampling_.sees_all && rules_.reinforcements == Reinforcements::Hidden) {
            const int unseen = other.reinforcements - view_.other.reinforcements;
            Army even;
            even.fill(static_cast<std::int16_t>((unseen + rules_.count / 2) / rules_.count));
            theirs = theirs - other.reinforced + even;
        }
        return policy.choose(army_of(own), theirs, own.base, state.turn, own.marches_left);
    }

    Move rival_move(const State& state, Rng& rng) const {
        const Side& other = state.sides[rival_];
        if (rival_policy_) {
            return rival_policy_->choose(army_of(other), army_of(state.sides[view_.seat]),
                                         other.base, state.turn, other.marches_left);
        }
        if (!sampling_.rival_uses_tactics || other.scouts_left + other.marches_left == 0)
            return make_move(Verb::Reinforce, rng.below(rules_.count));
        MoveList moves;
        game_.legal_moves(BoroughBattle::revealed_view(state, rival_), moves);
        return moves[rng.below(moves.size())];
    }

    /// The seat's share of a battle held now, times the weight of that turn count.
    double weighted_share(const State& state, int turns) const {
        const int weight = turns_.weight(turns);
        if (weight == 0) return 0;
        return weight * share_of(view_.seat,
                                 fight(rules_, state.sides[kFirst], state.sides[kSecond]).winner,
                                 sampling_.counts_draws);
    }

    const Sampling& sampling_;
    const BoroughBattle& game_;
    const Rules& rules_;
    const View& view_;
    Seat rival_;
    TurnsPossible turns_;
    int unplaced_;
    /// The secrets' chances, summed up to each.
    std::vector<double> shares_;
    PlayoutPolicy policy_;
    /// The seat's whole opening after a soldier in each borough, and last after none.
    std::vector<Army> openings_;
    Secret nothing_hidden_;
    std::optional<PlayoutPolicy> rival_policy_;
    std::map<std::tuple<int, int, bool>, PlayoutPolicy> informed_;
};

}  // namespace

Evaluation sample_games(const Sampling& sampling, const Execution& execution) {
    const Playouts playouts(sampling);
    const bool to_move = sampling.view.actor == sampling.view.seat;
    MoveList moves;
    if (to_move) {
        sampling.game.legal_moves(sampling.view, moves);
    } else {
        moves.push_back(kNoMove);
    }
    const int wanted = playouts.games(moves.size());
    const int games = std::min(wanted, playouts.affordable_games(moves.size()));
    std::vector shares(moves.size(), Shares(games));
    for_each_chunk(0, games, execution, [&](const std::stop_token&) {
        return [&](std::uint64_t first, int count) {
            for (auto game = static_cast<int>(first); count-- > 0; ++game) {
                for (int at = 0; at < moves.size(); ++at)
                    shares[at][game] = playouts.play(game, games, moves[at]);
            }
            return true;
        };
    });

    const int samples = sampling.secrets.samples;
    const double worth = samples > 0 ? 1 / (1.0 / games + 1.0 / samples) : games;
    Evaluation result;
    result.method = "Sampled from " + counted(games, "game") + " of good but imperfect play";
    if (games < wanted) result.method += ", all that the budget allows";
    if (games < kFewestGames) result.method += " and too few to rank close moves";
    result.moves = value_moves(moves, shares, worth);
    const MoveValue best = *result.best();
    result.chance = best.chance;
    result.margin = best.margin;
    if (!to_move) result.moves.clear();
    return result;
}

}  // namespace borough::battle
