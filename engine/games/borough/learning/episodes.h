#pragma once

#include "engine/core/any_game.h"
#include "engine/core/learning.h"
#include "engine/games/borough/learning/book.h"
#include "engine/games/borough/learning/features.h"

namespace borough::battle {

/// Rules to learn, with what learning needs of them. The game must outlive it.
struct Arena {
    explicit Arena(const AnyGame& rules);

    /// The decisions in a game of the most turns.
    int decisions() const;

    const AnyGame& any;
    const BoroughBattle& game;
    Features features;
};

/// A network that is learning, as one update sees it. Its slopes are added to `gradient`.
struct Student {
    const Weights& transposed;
    Weights& gradient;
    float entropy = 0;
    float set_up_entropy = 0;
    /// The share of its games in which it opens at random, unless it has a book.
    float trembling = 0;
    /// How much these games count for it.
    float weight = 1;
};

/// Who plays a seat in training: a network with or without a book, or else a bot.
struct Contender {
    const Weights* actor = nullptr;
    const OpeningBook* book = nullptr;
    Player* bot = nullptr;
    /// Null unless it learns.
    const Student* student = nullptr;
    /// It is out to beat the other seat's player alone, which the critic is told.
    bool counters = false;
};
using Contenders = std::array<Contender, 2>;

struct Critic {
    const Weights& weights;
    const Weights& transposed;
    Weights& gradient;
    float lambda = 0;
};

/// A few games played side by side, and the gradients that they give.
///
/// No player knows the turn count, so each game runs to the most turns and yields the battle at
/// every count. The critic sees the secrets and values every move. Its values make the returns of
/// Expected SARSA(λ), and an all-action policy gradient, both of which cancel most of the noise of
/// sampling moves.
class Episodes {
public:
    /// Plays the games and adds their gradients. Returns the sum of first's shares.
    double play(const Arena& arena, const Contenders& seats, const Critic& critic,
                const GameRun& run);
    /// The seat's win chance after each of those openings, as the critic judges them against the
    /// other seat's opening in the first of the games just played. Both seats must be networks.
    std::span<const float> appraise(const Arena& arena, const Contenders& seats,
                                    const Critic& critic, Seat seat,
                                    std::span<const Army> openings);

    /// Of the turns' moves in all games so far, weighted by the chance that a real game has them:
    /// how many there were, and in how many a random move would have cost over `kCostlyMove`.
    double moves = 0;
    double costly_moves = 0;

private:
    /// What all the games share at one decision that a network made or a critic judged.
    struct Moment {
        Seat seat = kFirst;
        bool in_set_up = true;
        /// The chance that a real game comes this far, and then that the battle follows this move.
        float reached = 1;
        float ends = 0;
    };
    /// One game's decision. A bot's has no choices.
    struct Taken {
        std::size_t choices = 0;
        int count = 0;
        int picked = 0;
        bool trembled = false;
        /// First's share of a battle after it.
        float result = 0;
    };

    void evaluate(const Arena& arena, const Contenders& seats, const Critic& critic, int start);
    void open_by_book(const Arena& arena, const OpeningBook& book, const GameRun& run);
    void decide(const Arena& arena, const Contenders& seats, const Critic& critic,
                const GameRun& run);
    Move ask_bot(const Arena& arena, Player& bot, int game, Decision decision) const;
    void make(const Arena& arena, int game, Move move);
    /// Rolls the most turns if the roll is next. Returns the chance that the battle comes now.
    float chance_of_battle(const Arena& arena, bool turn_ended);
    /// Fills `values_` with the critic's value of each choice, and returns their expectation.
    float value_choices(std::span<const Choice> choices, const float* judged);
    /// Turns one position's outputs into slopes. Takes the return after its move, and gives the one
    /// before it, both as first's share.
    float credit(const Student* student, float lambda, int step, int game, float after);
    void learn(const Contenders& seats, const Critic& critic);

    int games_ = 0;
    int boroughs_ = 0;
    std::vector<State> states_;
    std::vector<std::vector<Move>> histories_;
    std::array<Army, 2> first_openings_{};
    std::vector<Moment> moments_;
    std::vector<Taken> taken_;
    std::vector<Choice> choices_;
    std::vector<float> values_;
    std::vector<float> appraisals_;
    Activations acted_;
    Activations judged_;
};

}  // namespace borough::battle
