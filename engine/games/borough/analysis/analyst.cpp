#include "engine/games/borough/analysis/analyst.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <mutex>

#include "engine/core/game_adapter.h"
#include "engine/games/borough/analysis/lead.h"
#include "engine/games/borough/analysis/playouts.h"
#include "engine/games/borough/analysis/recent.h"
#include "engine/games/borough/analysis/rollouts.h"
#include "engine/games/borough/analysis/shares.h"
#include "engine/games/borough/analysis/solver.h"
#include "engine/games/borough/bots/armies.h"

namespace borough::battle {
namespace {

/// A quick answer is exact if solving takes no longer than this.
constexpr double kQuickSeconds = 0.03;
constexpr double kMebibyteBytes = 1 << 20;

/// The parts of a view that the secrets follow from.
View evidence_in(const View& view) {
    View evidence{.own = {}, .other = {}, .seat = view.seat};
    evidence.own.base = view.own.base;
    evidence.other.base = view.other.base;
    evidence.other.placed = view.other.placed;
    evidence.other.reinforcements = view.hidden_reinforcements();
    evidence.opening_hidden = view.opening_hidden;
    evidence.reinforcements_hidden = view.reinforcements_hidden;
    if (view.hidden_soldiers() > 0 || view.base_hidden)
        evidence.other.exposure = view.other.exposure;
    return evidence;
}

/// Why the job is too large. Empty if it is not.
std::string over_budget(const JobSize& size, const Budget& budget) {
    const auto about = [](double amount) {
        return amount < 1e6 ? fmt::format("about {:.{}f}", amount, amount < 10 ? 1 : 0)
                            : "over a million";
    };
    if (size.seconds > budget.seconds) {
        return fmt::format("solving would take {} s, and the budget is {} s", about(size.seconds),
                           budget.seconds);
    }
    if (size.bytes <= static_cast<double>(budget.mebibytes) * kMebibyteBytes) return "";
    return fmt::format("solving would take {} MiB, and the budget is {} MiB",
                       about(size.bytes / kMebibyteBytes), budget.mebibytes);
}

class BoroughAnalyst final : public Analyst {
public:
    BoroughAnalyst(const AnyGame& game, const AnalysisOptions& options)
        : game_(typed_game<BoroughBattle>(game)),
          rules_(game_.rules()),
          options_(options),
          model_(game, rival_of(options.seat), options.assume, sampling_seconds(options) / 2) {
        const bool is_real = options.opposition == Opposition::Real;
        const auto script =
            traits_of(game, is_real ? options.rival : options.assume, rival_of(options.seat))
                .script;
        strong_rival_ = perfect() || (is_real && !(script && script->cycle.empty()));
        rival_uses_tactics_ = (!is_real && sees_all()) || (script && script->uses_tactics);
        if (perfect() && !sees_all()) {
            throw InputError(
                "a perfect opponent needs sight 'all': with secrets, perfect play would bluff");
        }
    }

    std::string model() const override {
        const char* rival = seat_title(rival_of(options_.seat));
        const std::string plays = perfect() ? "plays perfectly"
                                  : rival_uses_tactics_ && rules_.scouts + rules_.marches > 0
                                      ? "picks any legal move at random"
                                      : "reinforces at random";
        const std::string draws = counts_draws() ? std::string(" ") + kDrawIsHalf : "";
        if (rules_.turn_count.highest() == 0)
            return fmt::format("{} {}.{}", rival, model_.words(), draws);
        return fmt::format("{} {}{}. The turn count is {}.{}", rival,
                           sees_all() ? "" : model_.words() + ", then ", plays,
                           options_.count_known ? "known" : "hidden", draws);
    }

    std::string key(Move move) const override { return move_key(game_, move); }

private:
    Evaluation work_out(StateRef any, std::span<const PastMove> /*past*/, Effort effort,
                        const Execution& execution) override {
        const State& state = any.as<BoroughBattle>();
        const View view = view_of(state);
        if (view.phase == Phase::Roll) {
            View rolled = view;
            rolled.phase = Phase::Building;
            rolled.actor = kFirst;
            Evaluation result = evaluate_view(rolled, effort, execution);
            result.chance = result.before_ending;
            result.moves.clear();
            return result;
        }
        if (state.phase != Phase::Battle) return evaluate_view(view, effort, execution, false);
        Evaluation result = evaluate_view(view, effort, execution);
        result.chance = share_of(options_.seat, game_.outcome(state).winner, counts_draws());
        result.moves.clear();
        result.margin = 0;
        return result;
    }

    bool sees_all() const { return options_.sight == Sight::All; }
    bool perfect() const { return options_.opposition == Opposition::Perfect; }
    bool counts_draws() const { return options_.counts_draws && tie_winner(rules_) == kNobody; }

    /// At the battle, it is the view of the moment before, when the game might have gone on.
    View view_of(State state) const {
        if (state.phase == Phase::Battle) {
            state.phase = Phase::Building;
            state.actor = kFirst;
        }
        View view = sees_all() ? BoroughBattle::revealed_view(state, options_.seat)
                               : game_.view(state, options_.seat);
        view.turns = options_.count_known ? state.turns() : kNoTurns;
        view.own.last = view.other.last = kNoMove;
        return view;
    }

    /// `chance` is given that the game goes on. With `may_be_over`, it is left out if the game
    /// cannot.
    Evaluation evaluate_view(const View& view, Effort effort, const Execution& execution,
                             bool may_be_over = true) {
        const double ends = ending_chance(rules_, view);
        const auto same = [&](const auto& entry) { return entry.first == view; };
        const bool no_future = ends == 1 && may_be_over;
        if (const auto known = no_future ? std::nullopt : answers_.find(same)) return known->second;

        const bool needs_model = view.hidden_opening() > 0 || view.phase == Phase::Placement;
        if (needs_model && (effort == Effort::Full || options_.screens)) model_.watch(execution);
        const bool settled = !needs_model || model_.ready();
        const auto secrets = secrets_of(view, settled);
        Evaluation result;
        if (no_future) {
            result.exact = secrets->samples == 0;
            result.method = "No move is left";
        } else {
            result = going_on(view, secrets, effort, execution);
        }
        result.odds_now = battle_odds(rules_, view.seat, army_of(view.own), army_of(view.other),
                                      view.own.base, *secrets, counts_draws());
        result.counts_draws = counts_draws();
        result.model_replaced = secrets->model_failed;
        result.before_ending = ends * result.odds_now + (1 - ends) * result.chance;
        result.method += secrets->model_failed
                             ? ". What was seen rules the model out, so the broad one stands in."
                             : ".";
        if (!settled) {
            result.method += fmt::format(" The broad model stands in until {} has been watched.",
                                         options_.assume.name);
            result.provisional = true;
            result.exact = false;
        }
        return result.provisional || no_future ? result
                                               : answers_.keep({view, result}, same).second;
    }

    std::shared_ptr<const Secrets> secrets_of(const View& view, bool settled) {
        const View evidence = evidence_in(view);
        if (!settled) return std::make_shared<Secrets>(model_.secrets(evidence));
        const auto same = [&](const auto& entry) { return entry.first == evidence; };
        if (const auto known = secrets_.find(same)) return known->second;
        return secrets_.keep({evidence, std::make_shared<Secrets>(model_.secrets(evidence))}, same)
            .second;
    }

    /// Why the solver cannot take the position, or null if it can.
    const char* unmodelled(const View& view) const {
        if (view.phase != Phase::Building) return "the solver starts after the set-up";
        const int rivals =
            rival_uses_tactics_ ? view.other.scouts_left + view.other.marches_left : 0;
        if (view.own.scouts_left + view.own.marches_left + rivals > 0 ||
            (view.pending != kNoMove && verb_of(view.pending) != Verb::Reinforce)) {
            return "the solver does not model scouts and marches";
        }
        if (rules_.scores->has_total()) return "the solver does not model a total";
        if (view.reinforcements_hidden) return "the solver does not model hidden reinforcements";
        if (perfect() && rules_.reinforcements == Reinforcements::Simultaneous)
            return "perfect play of simultaneous moves is mixed, which the solver does not model";
        return nullptr;
    }

    Subgame contest_of(const View& view, std::shared_ptr<const Secrets> secrets) const {
        // Second, if it cannot see first's move, stands just as first does.
        const bool blind = view.seat == kSecond && !sees_all() &&
                           rules_.reinforcements == Reinforcements::Simultaneous;
        Subgame subgame{.seat = view.seat,
                        .moves_last = view.seat == kSecond && !blind,
                        .waits = view.actor != view.seat && !blind,
                        .perfect = perfect(),
                        .mine = army_of(view.own),
                        .theirs = army_of(view.other),
                        .base = view.own.base,
                        .turn = view.turn,
                        .turns = turns_possible(rules_, view),
                        .secrets = std::move(secrets),
                        .counts_draws = counts_draws()};
        if (view.pending != kNoMove)
            ++(view.seat == kFirst ? subgame.mine : subgame.theirs)[target_of(view.pending)];
        return subgame;
    }

    Evaluation going_on(const View& view, const std::shared_ptr<const Secrets>& secrets,
                        Effort effort, const Execution& execution) {
        const char* const cause = unmodelled(view);
        std::string reason = cause != nullptr ? cause : "";
        if (cause == nullptr && !options_.screens) {
            const Subgame subgame = contest_of(view, secrets);
            if (const auto solution = solution_of(subgame, effort, execution, reason))
                return read_off(*solution, subgame, view.actor == view.seat);
        }
        Evaluation result =
            sample_games({game_, view, *secrets, sees_all(), strong_rival_, rival_uses_tactics_,
                          effort, counts_draws(),
                          sampling_seconds(options_) - model_.watching_seconds(), options_.screens},
                         execution);
        result.provisional = effort == Effort::Quick;
        if (perfect()) result.method += ", with a strong player in place of a perfect one";
        if (!reason.empty()) result.method += ": " + reason;
        return result;
    }

    /// Null, with the reason, if the job is too large for the effort.
    std::shared_ptr<const Solution> solution_of(const Subgame& subgame, Effort effort,
                                                const Execution& execution, std::string& reason) {
        const auto covers = [&](const auto& solution) { return solution->covers(subgame); };
        if (const auto known = solutions_.find(covers)) return *known;
        const SolverPlan plan = plan_solution(rules_, subgame);
        reason = over_budget(plan.size, options_.budget);
        const bool is_quick = plan.size.seconds <= kQuickSeconds;
        if (!reason.empty() || (effort == Effort::Quick && !is_quick)) return nullptr;
        // Large jobs take turns, so that the budget of memory holds for the whole program.
        static std::mutex large_jobs;
        std::unique_lock lock(large_jobs, std::defer_lock);
        if (!is_quick) lock.lock();
        if (const auto known = solutions_.find(covers)) return *known;
        return solutions_.keep(solve(rules_, subgame, plan, execution), covers);
    }

    Evaluation read_off(const Solution& solution, const Subgame& subgame, bool to_move) const {
        const int samples = subgame.secrets->samples;
        const auto error = [&](double chance) {
            return samples == 0 ? 0 : margin_of_error(chance * (1 - chance), samples);
        };
        Evaluation result;
        result.exact = samples == 0;
        result.method = samples == 0 ? "Solved exactly"
                                     : fmt::format("Solved over {} sampled set-ups", samples);
        for (int borough = 0; !subgame.waits && borough < rules_.count; ++borough) {
            const double chance = solution.chance(subgame, borough);
            result.moves.push_back({make_move(Verb::Reinforce, borough), chance, error(chance)});
        }
        result.chance =
            subgame.waits ? solution.chance(subgame, kNoBorough) : result.best()->chance;
        result.margin = error(result.chance);
        // Two moves meet the same set-ups, so their difference is far surer than either.
        for (MoveValue& value : result.moves)
            value.margin_to_best = error(result.chance - value.chance);
        if (!to_move) result.moves.clear();
        return result;
    }

    const BoroughBattle& game_;
    const Rules& rules_;
    AnalysisOptions options_;
    SetUpModel model_;
    bool strong_rival_ = false;
    bool rival_uses_tactics_ = false;

    Recent<std::pair<View, std::shared_ptr<const Secrets>>> secrets_{64};
    Recent<std::shared_ptr<const Solution>> solutions_{4};
    Recent<std::pair<View, Evaluation>> answers_{4000};
};

}  // namespace

std::unique_ptr<Analyst> make_analyst(const AnyGame& game, const AnalysisOptions& options) {
    // Against a bot that really reinforces at random, best play can be solved.
    const auto script = traits_of(game, options.rival, rival_of(options.seat)).script;
    const bool solvable = options.player.name.empty() && script && script->cycle.empty();
    if (options.opposition == Opposition::Real && !solvable && !options.screens)
        return make_rollout_analyst(game, options);
    return std::make_unique<BoroughAnalyst>(game, options);
}

std::string move_key(const BoroughBattle& game, Move move) {
    return verb_of(move) == Verb::Reinforce ? game.rules().keys[target_of(move)]
                                            : game.words(move).text;
}

}  // namespace borough::battle
