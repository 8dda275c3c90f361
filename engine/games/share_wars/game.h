#pragma once

#include "engine/core/any_game.h"
#include "engine/core/game_defaults.h"
#include "engine/games/share_wars/market.h"

namespace borough::shares {

/// `Cash` and `Trade` answer a merger. The last two have no target; the others have a tile or a
/// corporation.
enum class Verb : std::uint8_t { Draw, Place, Discard, Found, Cash, Trade, Buy, Sell, Done, End };

constexpr Move make_move(Verb verb, int target = 0) {
    return static_cast<int>(verb) << 8 | target;
}
constexpr Verb verb_of(Move move) {
    return static_cast<Verb>(move >> 8);
}
constexpr int target_of(Move move) {
    return move & 0xFF;
}

/// By the tile: the seat that holds it, or kNobody.
using Hands = std::array<std::int16_t, kMaxTiles>;

struct State {
    Market market;
    Hands hands{};
};

/// Hands that the viewer cannot see look like the bag.
struct View {
    Market market;
    Hands hands{};
    /// A seat, or kAllSeeing.
    Seat viewer = kAllSeeing;

    FixedList<int, kMaxHand> hand(Seat seat) const;
};

/// Share Wars, after Rubarb's game.
///
/// In a turn a player places one secret tile, which may found, grow or merge corporations, then
/// buys or sells a few shares, and draws. Prices follow size, and shares pay a dividend after every
/// round. In a merger every holder chooses, out of turn, before anything is acted on. The richest
/// wins when the end is declared or the tiles run out.
///
/// The `Game` concept gives the contracts.
class ShareWars : public GameDefaults<ShareWars> {
public:
    using State = shares::State;
    using View = shares::View;
    /// A tile leads to at most a draw, a founding, 18 answers, the deals and their end.
    static constexpr int kMoveLimit = kMaxTiles * 28;

    explicit ShareWars(const Settings& settings = {}) : rules_(settings) {}

    const Rules& rules() const { return rules_; }
    Settings settings() const { return parameter_table().write(rules_); }
    int seats() const { return rules_.players; }

    State start() const;
    Seat actor(const Market& market) const;
    Seat actor(const State& state) const { return actor(state.market); }
    Slot slot(const State& state) const;
    int turn(const State& state) const;
    void odds(const State& state, Odds& odds) const;
    const char* refusal(const State& state, Move move) const {
        return refusal(state.market, state.hands, move);
    }
    const char* refusal(const Market& market, const Hands& hands, Move move) const;
    void apply(State& state, Move move) const;
    /// The part of any move but a draw that everyone sees.
    void apply(Market& market, Move move) const;
    Outcome outcome(const State& state) const;

    View view(const State& state, Seat viewer) const;
    void legal_moves(const View& view, MoveList& moves) const;
    State sample(const View& view, Rng& rng) const;
    static bool told(Seat viewer, const State& before, Move move, const State& now);
    Standing standing(const View& view) const;
    FieldTable<State, View> fields() const;

    static std::string seat_name(Seat seat) { return kSeatNames[seat]; }
    static std::string phase_name(int phase) { return kPhaseNames.at(phase); }
    MoveWords words(Move move) const;
    static MoveWords veiled_words(const State& before);
    std::string summary(std::span<const Move> run) const;
    Move parse_move(std::string_view text) const;
    std::string describe(const View& view) const;
    std::string question(const View& view) const;
    std::vector<Move> parse_answer(const View& view, std::string_view text) const;
    void write_details(const State& state, std::span<const PlayedMove> played, Json& details) const;
    Rulebook rulebook() const;

    /// Places the tile, or discards it if it cannot be placed.
    Move move_for_tile(const Market& market, int tile) const;
    /// "grows Comet"
    std::string effect_words(const Market& market, int tile) const;
    /// "2 Anchor shares and $300"
    std::string yield_words(const Market& market, Question question, Choice choice) const;

private:
    const char* tile_refusal(const Market& market, const Hands& hands, Move move) const;
    const char* trading_refusal(const Market& market, Move move) const;

    Rules rules_;
};

static_assert(Game<ShareWars>);

GameKind make_kind();

}  // namespace borough::shares
