#pragma once

#include <array>
#include <memory>
#include <mutex>

#include "engine/core/any_game.h"
#include "engine/core/game_defaults.h"
#include "engine/games/clearance/rules.h"
#include "engine/games/clearance/survey.h"

namespace borough::clearance {

/// `Choose` has a choice's number, and `Draw` a link's.
enum class Verb : std::uint8_t { Choose, Draw, Success, Failure };

inline constexpr int kVerbStride = 1 << 20;
constexpr Move make_move(Verb verb, int number = 0) {
    return static_cast<int>(verb) * kVerbStride + number;
}

/// Credits and clones are noted after every few choices, for the figures.
inline constexpr int kChoicesToMark = 3;
inline constexpr int kMarks = 8;

struct State {
    Holdings holdings;
    int page = 0;
    /// The choice whose roll comes next.
    int pending = kNone;
    /// The link that led here.
    int arrived_by = kNone;
    Fate fate = Fate::Open;
    int turns = 0;
    /// Arrivals at a page already seen.
    int returns = 0;
    /// By the mark, then kCredits or kClones.
    std::array<std::array<int, 2>, kMarks> marks{};
    Seen seen;

    bool over() const { return fate != Fate::Open; }
};

/// Nothing is secret: anyone may have read the story before.
struct View : State {};

/// Above Your Clearance, after Tangible Dreams.
///
/// The player reads a page and takes one of the choices that it offers. A roll may pick the
/// outcome, whose effects apply before the story moves on. An ending wins or loses, and running out
/// of credits, clones, choices or patience loses.
///
/// The `Game` concept gives the contracts.
class Clearance : public GameDefaults<Clearance> {
public:
    using State = clearance::State;
    using View = clearance::View;
    /// Each turn is at most two moves, and either finds a new page or uses up patience.
    static constexpr int kMoveLimit = 2 * (kMostPages + kMostPatience + 1);

    explicit Clearance(const Settings& settings) : rules_(settings) {}

    const Rules& rules() const { return rules_; }
    const Story& story() const { return rules_.story(); }
    /// From the start of the story. It is made on first use.
    const Survey& survey() const;
    Settings settings() const { return parameter_table().write(rules_); }
    static int seats() { return 1; }

    State start() const;
    static Seat actor(const State& state) {
        if (state.over()) return kNobody;
        return state.pending == kNone ? 0 : kChance;
    }
    static Slot slot(const State& state) { return {state.pending == kNone ? 0 : 1, state.turns}; }
    static int turn(const State& state) { return state.turns; }
    void odds(const State& state, Odds& odds) const;
    const char* refusal(const State& state, Move move) const;
    void apply(State& state, Move move) const;
    int score(const State& state) const;
    Outcome outcome(const State& state) const {
        return {state.fate == Fate::Won ? 0 : kNobody, {score(state)}};
    }

    static View view(const State& state, Seat /*viewer*/) { return {state}; }
    /// The choices that the player is shown, also while one of them awaits its roll.
    std::vector<int> offers(const View& view) const;
    void legal_moves(const View& view, MoveList& moves) const;
    static State sample(const View& view, Rng& /*rng*/) { return view; }
    Standing standing(const View& view) const { return {{static_cast<double>(score(view))}}; }
    FieldTable<State, View> fields() const;

    static std::string phase_name(int phase) { return phase == 0 ? "choice" : "roll"; }
    MoveWords words(Move move) const;
    Move parse_move(std::string_view text) const;
    std::string describe(const View& view) const;
    std::string question(const View& view) const;
    void write_details(const State& state, std::span<const PlayedMove> played, Json& details) const;
    Rulebook rulebook() const;
    std::vector<Flaw> flaws() const;
    /// One sentence on how a finished game ended.
    static std::string fate_words(Fate fate);

private:
    /// The link that a roll stands for, or kNone if it is no outcome of that choice.
    int link_for(const Choice& choice, Move roll) const;
    void take(State& state, int link) const;

    Rules rules_;
    mutable std::once_flag surveyed_;
    mutable std::unique_ptr<const Survey> survey_;
};

static_assert(Game<Clearance>);

GameKind make_kind();

}  // namespace borough::clearance
