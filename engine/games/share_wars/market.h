#pragma once

#include <array>
#include <cstdint>

#include "engine/games/share_wars/rules.h"

// All that every player can see, and the rules that need nothing else.

namespace borough::shares {

enum class Phase : std::uint8_t { Dealing, Placing, Founding, Merging, Trading, Drawing, Over };
inline const Names kPhaseNames{"dealing", "placing", "founding", "merging",
                               "trading", "drawing", "over"};

/// A cell holds a corporation's number, or one of these.
using Cell = std::int16_t;
inline constexpr Cell kEmpty = -1;
inline constexpr Cell kLoose = -2;
/// Its tile was discarded, so it stays empty.
inline constexpr Cell kClosed = -3;
inline constexpr int kNoTile = -1;

struct Firm {
    int size = 0;
    /// The turn on which it was last founded.
    int founded = 0;
};

struct Purse {
    int cash = 0;
    std::array<int, kMaxFirms> shares{};
    int tiles = 0;
    int last_tile = kNoTile;
    // All that it has received, for the figures.
    int dividends = 0;
    int bonuses = 0;
};

/// `Open` is a holder's choice that is still to be made.
enum class Choice : std::uint8_t { None, Open, Sell, Trade };

/// The merger in progress, or else the last one.
struct Merger {
    int firms = 0;
    /// The buyer, then those that it buys.
    std::array<int, 4> ranking{};
    /// By the seat, then the place in the ranking.
    std::array<std::array<Choice, 4>, kMaxSeats> choices{};

    int buyer() const { return ranking[0]; }
};

struct Market {
    std::array<Cell, kMaxTiles> cells{};
    std::array<Firm, kMaxFirms> firms{};
    std::array<Purse, kMaxSeats> purses{};
    Phase phase = Phase::Dealing;
    /// Whose turn it is, or who is being dealt to.
    Seat mover = 0;
    /// Single players' turns so far.
    int turns = 0;
    int deals_made = 0;
    int bag = 0;
    Merger merger;
    bool declared = false;
    // Counts for the figures.
    int mergers = 0;
    int sales = 0;
    int trades = 0;

    int last_tile() const { return purses[mover].last_tile; }
};

int price_of(const Rules& rules, const Market& market, int firm);
/// Tiles times share price, by which a merger ranks.
int firm_worth(const Rules& rules, const Market& market, int firm);
int shares_left(const Rules& rules, const Market& market, int firm);
/// For each seat, if the corporation were wound up now. Equal holders share, rounded down.
std::array<int, kMaxSeats> bonuses_of(const Rules& rules, const Market& market, int firm);
/// Each seat's cash, shares and bonuses, if the game ended now.
std::array<int, kMaxSeats> worths(const Rules& rules, const Market& market);
/// kNobody if the richest are level.
Seat richest(const Rules& rules, const Market& market);
bool may_declare_end(const Rules& rules, const Market& market);

/// What a tile would do.
struct Effect {
    enum class Kind : std::uint8_t { Lone, Found, Grow, Merge, JoinsSafe, NoFirmLeft };
    Kind kind = Kind::Lone;
    /// The corporations that it touches, the most valuable first. Between two of equal worth the
    /// larger goes first, and then the older.
    Merger touched;

    bool playable() const { return kind < Kind::JoinsSafe; }
};
Effect effect_of(const Rules& rules, const Market& market, int tile);

/// What a holder's choice gives. Shares that cannot be traded, being odd or because the buyer has
/// none left, are sold.
struct Yield {
    int cash = 0;
    int shares = 0;
};
Yield yield_of(const Rules& rules, const Market& market, int firm, int held, Choice choice,
               int buyers_left);

/// The holder who is asked next and the place in the ranking that it is asked about: seats from
/// the mover on, and for each the dearest corporation first. The seat is kNobody once all have
/// answered.
struct Question {
    Seat seat = kNobody;
    int place = 0;
};
Question next_question(const Rules& rules, const Market& market);
/// The corporation that the next question is about.
int firm_in_question(const Rules& rules, const Market& market);
/// The buyer's shares that are left for a question, once those before it have had theirs.
int buyers_shares_for(const Rules& rules, const Market& market, Question question);

// The moves. Each takes for granted that it is legal, and sets the next phase.
void place(const Rules& rules, Market& market, int tile);
void discard(Market& market, int tile);
void found(const Rules& rules, Market& market, int firm);
/// Nothing is acted on until the last holder has answered.
void answer(const Rules& rules, Market& market, Choice choice);
/// Buys one share, or with -1 sells one.
void deal(const Rules& rules, Market& market, int firm, int shares);
/// Pays the dividends after a round, and passes the turn on.
void next_turn(const Rules& rules, Market& market);

}  // namespace borough::shares
