#pragma once

#include <memory>

#include "engine/core/any_game.h"
#include "engine/core/game_defaults.h"
#include "engine/games/purrs/state.h"

namespace borough::purrs {

inline constexpr int kPointsForCat = 100;
inline constexpr int kPointsForHp = 5;
inline constexpr int kPointsForLife = 50;

/// Points and Purrs, after Table 6's game.
///
/// The player fights a ladder of cats. Each turn both play a card, and each takes the damage that
/// a table gives for the pair. A cat's cards follow a pattern. Every phase is a state that one move
/// or more leaves; where nobody has a choice, that move is a roll with one outcome.
///
/// The `Game` concept gives the contracts.
class Purrs : public GameDefaults<Purrs> {
public:
    using State = purrs::State;
    using View = purrs::View;
    /// The changes, the deal, three moves a turn, and the moves into and out of the fight.
    static constexpr int kMostSteps = kMostChanges + kLargestHand + 3 * kLongestFight + 3;
    static constexpr int kMoveLimit = (kMostCats + kMostLives) * kMostSteps;

    explicit Purrs(const Settings& settings = {});

    const Rules& rules() const { return rules_; }
    const Content& content() const { return *content_; }
    Settings settings() const { return parameter_table().write(rules_); }
    static int seats() { return 1; }

    /// The number of cats to beat.
    int ladder() const;
    int full_hp(int cat) const;
    bool unlocked(int deck, int cat) const { return content_->decks[deck].after < cat; }
    /// Whether that card may be put in a deck against that cat.
    bool has_won(int card, int cat) const { return content_->cards[card].after < cat; }
    /// How many cards the deck has beyond its prebuilt one, and how many of that one's it lacks.
    int put_in(const Run& run) const;
    int taken_out(const Run& run) const;
    /// Where Cleanup leads: Player, Win or Lose.
    static Phase verdict(const Fight& fight);
    /// Makes that cat the next foe, in Start.
    void meet(Run& run, int cat) const;
    bool won(const Run& run) const {
        return run.phase == Phase::Epilogue && run.cat + 1 == ladder();
    }
    /// The present cat's quip, closing remark or gloat. Empty if it has nothing to say.
    std::string_view speech(const Run& run) const;

    State start() const;
    Seat actor(const Run& run) const;
    Seat actor(const State& state) const { return actor(state.run); }
    static Slot slot(const State& state);
    static int turn(const State& state) { return state.run.turns; }
    void odds(const State& state, Odds& odds) const;
    const char* refusal(const State& state, Move move) const;
    /// The same for the player's own moves, which depend on no secret.
    const char* refusal(const Run& run, Move move) const;
    void apply(State& state, Move move) const;
    Outcome outcome(const State& state) const;

    static View view(const State& state, Seat viewer);
    void legal_moves(const View& view, MoveList& moves) const;
    State sample(const View& view, Rng& rng) const;
    static Standing standing(const View& view);
    FieldTable<State, View> fields() const;

    static std::string phase_name(int phase) { return kPhaseNames.at(phase); }
    MoveWords words(Move move) const;
    Move parse_move(std::string_view text) const;
    std::string describe(const View& view) const;
    std::string question(const View& view) const;
    void write_details(const State& state, std::span<const PlayedMove> played, Json& details) const;
    Rulebook rulebook() const;
    std::vector<Flaw> flaws() const;

private:
    /// The ids that a verb's target is one of, or null if it takes none.
    const Ids* targets(Verb verb) const;
    int moves_with(Verb verb) const;
    bool is_move(Move move) const;
    const char* change_refusal(const Run& run, Move move) const;
    bool draws_next(const Run& run) const;
    void exchange_blows(Run& run, int answer) const;
    void clean_up(Run& run) const;

    Rules rules_;
    std::shared_ptr<const Content> content_;
};

static_assert(Game<Purrs>);

GameKind make_kind();

/// "3 Lunge, 1 Parry"
std::string card_counts(const Content& content, const Counts& counts);
/// The cards that this one is strong against, or with a sign of -1 weak against. It leaves out
/// those that are still to be won when that cat is met.
std::string match_ups(const Content& content, int card, int sign, int cat = kMostCats);

/// Whether, against every answer, `better` deals no less and takes no more than `worse`, and the
/// two differ somewhere.
bool dominates(const Content& content, int better, int worse);

}  // namespace borough::purrs
