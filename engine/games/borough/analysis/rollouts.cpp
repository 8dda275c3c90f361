#include "engine/games/borough/analysis/rollouts.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/game_adapter.h"
#include "engine/core/text.h"
#include "engine/games/borough/analysis/analyst.h"
#include "engine/games/borough/analysis/lead.h"
#include "engine/games/borough/analysis/particles.h"
#include "engine/games/borough/analysis/recent.h"
#include "engine/games/borough/analysis/shares.h"
#include "engine/games/borough/hidden.h"

namespace borough::battle {
namespace {

/// What a full answer aims to take. A review asks for dozens.
constexpr double kRolloutSeconds = 0.4;
constexpr int kMostRollouts = 2048;
constexpr int kEnoughRollouts = 128;
/// A bot that thinks plays for itself if the budget covers this many whole games.
constexpr int kFewestSlowRollouts = 48;
constexpr int kQuickRolloutShare = 8;
constexpr std::uint64_t kRolloutSeed = 4;

/// What the seat saw before each move and after the last, with its own moves.
struct Sighting {
    View view;
    Move own = kNoMove;

    bool operator==(const Sighting&) const = default;
};
using Sightings = std::vector<Sighting>;

/// One thread's games from one position.
struct Rollout {
    const BoroughBattle& game;
    const AnalysisOptions& options;
    TurnsPossible turns;
    bool cheats;
    std::array<std::unique_ptr<Player>, 2> players;
    std::stop_token stop;

    Move ask(const State& state, Luck luck) const {
        Decision decision{.rng = luck.stream(state.actor, game.slot(state)), .stop = stop};
        return players[state.actor]->decide(StateRef(&state), decision);
    }

    /// A cheat reads the turn count, so it gets one. Otherwise one game serves for every count.
    TurnsPossible counts(Luck luck) const {
        if (!cheats) return turns;
        int count = turns.lowest;
        for (int ticket = luck.stream(kChance, {1}).below(turns.total());
             (ticket -= turns.weight(count)) >= 0;)
            ++count;
        return {count, count};
    }

    /// The seat's share of the battles at those counts, after that move.
    float play(State state, Move move, const TurnsPossible& possible, Luck luck) const {
        double won = 0;
        for (;; move = ask(state, luck)) {
            apply_endlessly(game, state, move);
            if (state.phase < Phase::Building || state.actor == kSecond) continue;
            if (const int weight = possible.weight(state.turn); weight > 0)
                won += weight *
                       share_of(options.seat, game.outcome(state).winner, options.counts_draws);
            if (state.turn >= possible.highest) return static_cast<float>(won / possible.total());
            if (cheats) state.rolled_turns = possible.highest;
        }
    }
};

class RolloutAnalyst final : public Analyst {
public:
    RolloutAnalyst(const AnyGame& game, const AnalysisOptions& options)
        : any_(game),
          game_(typed_game<BoroughBattle>(game)),
          rules_(game_.rules()),
          options_(options),
          rival_(rival_of(options.seat)) {
        const double slowest =
            !options.slow_players
                ? 0
                : sampling_seconds(options) / kFewestSlowRollouts / 2 /
                      (std::ranges::max(rules_.opening_size) + rules_.turn_count.highest() + 1);
        players_[options.seat] = PlayerModel::of(game, options.player, options.seat, slowest);
        players_[rival_] = PlayerModel::of(game, options.rival, rival_, slowest);
        read_by_ = PlayerModel::of(game, options.assume, rival_, 0);
        trusted_ = read_by_.stands_in_for.empty() && options.assume == options.rival;
    }

    std::string model() const override {
        const auto plays = [&](Seat seat) {
            return fmt::format("{} plays on as {}", seat_title(seat), players_[seat].words());
        };
        std::string text = fmt::format("{}, and {}.", plays(kFirst), plays(kSecond));
        if (rules_.turn_count.highest() > 0)
            text +=
                fmt::format(" The turn count is {}.", options_.count_known ? "known" : "hidden");
        return counts_draws() ? text + " " + kDrawIsHalf : text;
    }

    std::string stand_in(Seat seat) const override {
        return players_[seat].stands_in_for.empty() ? "" : kStandIn;
    }

    std::string key(Move move) const override { return move_key(game_, move); }

private:
    bool sees_all() const { return options_.sight == Sight::All; }
    bool counts_draws() const { return options_.counts_draws && tie_winner(rules_) == kNobody; }

    Evaluation work_out(StateRef any, std::span<const PastMove> past, Effort effort,
                        const Execution& execution) override {
        const State& state = any.as<BoroughBattle>();
        Sightings seen = sightings(state, past);
        seen.back().view.turns = options_.count_known ? state.turns() : kNoTurns;
        const auto same = [&](const auto& entry) { return entry.first == seen; };
        const bool goes_on = state.phase != Phase::Roll && state.phase != Phase::Battle;
        const double ends = ending_chance(rules_, seen.back().view);
        const bool has_future = goes_on || ends < 1;

        Evaluation result{.method = "No move is left."};
        const auto known = has_future ? answers_.find(same) : std::nullopt;
        if (known) {
            result = known->second;
        } else {
            const auto worlds =
                sees_all() ? std::make_shared<const Particles>(Particles{{{endless(state)}}})
                           : infer(sightings(state, past), execution.stop);
            if (has_future) result = roll_out(seen.back().view, *worlds, effort, execution);
            for (const Particle& world : worlds->cases)
                result.odds_now += world.weight * share(world.state);
            result.before_ending = ends * result.odds_now + (1 - ends) * result.chance;
            result.counts_draws = counts_draws();
            result.model_replaced = worlds->model_failed;
            result.best_play = false;
            if (has_future && !result.provisional) answers_.keep({seen, result}, same);
        }
        if (!goes_on) result.moves.clear();
        if (state.phase == Phase::Roll) result.chance = result.before_ending;
        if (state.phase == Phase::Battle) {
            result.chance = share(state);
            result.margin = 0;
        }
        return result;
    }

    double share(const State& state) const {
        return share_of(options_.seat, game_.outcome(state).winner, options_.counts_draws);
    }

    Sightings sightings(const State& state, std::span<const PastMove> past) const {
        if (sees_all()) return {{BoroughBattle::revealed_view(endless(state), options_.seat)}};
        Sightings seen;
        for (const auto& [any, move] : past) {
            const StateRef position = any;
            const State& before = position.as<BoroughBattle>();
            if (before.actor != kChance)
                seen.push_back({game_.view(endless(before), options_.seat),
                                before.actor == options_.seat ? move : kNoMove});
        }
        seen.push_back({game_.view(endless(state), options_.seat)});
        return seen;
    }

    /// It goes on from the longest beginning of those sightings that it remembers.
    std::shared_ptr<const Particles> infer(const Sightings& seen, const std::stop_token& stop) {
        const auto first = [&](std::size_t count) {
            return [&seen, count](const auto& entry) {
                return entry.first.size() == count &&
                       entry.first.back().view == seen[count - 1].view &&
                       std::equal(seen.begin(), seen.begin() + count - 1, entry.first.begin());
            };
        };
        std::size_t done = seen.size();
        auto known = inferred_.find(first(done));
        if (known) return known->second;
        while (!known && done > 1) known = inferred_.find(first(--done));
        ParticleFilter filter(any_, options_.seat, read_by_, trusted_, stop);
        Particles worlds = known ? *known->second : filter.start(seen[0].view);
        for (; done < seen.size(); ++done)
            worlds = filter.advance(std::move(worlds), seen[done - 1].own, seen[done].view);
        return inferred_
            .keep({seen, std::make_shared<const Particles>(std::move(worlds))}, first(done))
            .second;
    }

    int games_for(const View& view, const TurnsPossible& turns, int moves, Effort effort) const {
        double seconds = 0;
        for (const Seat seat : {kFirst, kSecond}) {
            const int unplaced = std::max(0, rules_.opening_size[seat] - view.side(seat).placed);
            seconds += moves * players_[seat].seconds * (unplaced + turns.highest - view.turn + 1);
        }
        const double wanted =
            std::clamp<double>(kRolloutSeconds / seconds, kEnoughRollouts, kMostRollouts);
        const double games = std::min(wanted, sampling_seconds(options_) / seconds);
        return std::max(
            2, static_cast<int>(games) / (effort == Effort::Full ? 1 : kQuickRolloutShare));
    }

    /// Given that the game goes on.
    Evaluation roll_out(const View& view, const Particles& worlds, Effort effort,
                        const Execution& execution) const {
        MoveList moves;
        if (view.actor == view.seat && !players_[kFirst].thinks && !players_[kSecond].thinks)
            game_.legal_moves(view, moves);
        const TurnsPossible turns = turns_possible(rules_, view);
        const int games = games_for(view, turns, std::max(moves.size(), 1), effort);
        std::vector<double> up_to;
        for (const Particle& world : worlds.cases)
            up_to.push_back(world.weight + (up_to.empty() ? 0 : up_to.back()));
        std::vector shares(moves.size(), Shares(games));
        Shares as_played(games);
        const bool cheats = players_[kFirst].cheats || players_[kSecond].cheats;
        for_each_chunk(0, games, execution, [&](const std::stop_token& stop) {
            const auto rollout = std::make_shared<Rollout>(Rollout{
                game_,
                options_,
                turns,
                cheats,
                {players_[kFirst].make(any_, kFirst), players_[kSecond].make(any_, kSecond)},
                stop});
            return [&, rollout](std::uint64_t first, int count) {
                for (auto game = static_cast<int>(first); count-- > 0; ++game) {
                    const Luck luck(kRolloutSeed, game);
                    State state = worlds
                                      .cases[stratified(up_to, game, games,
                                                        luck.stream(kChance, {}).fraction())]
                                      .state;
                    const TurnsPossible counts = rollout->counts(luck);
                    if (cheats)
                        state.rolled_turns =
                            state.phase == Phase::Building ? counts.highest : kNoTurns;
                    const Move own = rollout->ask(state, luck);
                    as_played[game] = rollout->play(state, own, counts, luck);
                    for (int at = 0; at < moves.size(); ++at)
                        shares[at][game] = moves[at] == own
                                               ? as_played[game]
                                               : rollout->play(state, moves[at], counts, luck);
                }
                return true;
            };
        });
        const double worth = 1 / (1.0 / games + worlds.noise());
        const MoveValue overall = value_of(kNoMove, as_played, worth);
        return {.chance = overall.chance,
                .margin = overall.margin,
                .provisional = effort == Effort::Quick,
                .method = fmt::format("Played out in {}.", counted(games, "game")),
                .moves = value_moves(moves, shares, worth)};
    }

    const AnyGame& any_;
    const BoroughBattle& game_;
    const Rules& rules_;
    AnalysisOptions options_;
    Seat rival_;
    std::array<PlayerModel, 2> players_;
    /// The model by which the other seat's past moves are read.
    PlayerModel read_by_;
    bool trusted_ = false;

    Recent<std::pair<Sightings, std::shared_ptr<const Particles>>> inferred_{6};
    Recent<std::pair<Sightings, Evaluation>> answers_{400};
};

}  // namespace

std::unique_ptr<Analyst> make_rollout_analyst(const AnyGame& game, const AnalysisOptions& options) {
    return std::make_unique<RolloutAnalyst>(game, options);
}

}  // namespace borough::battle
