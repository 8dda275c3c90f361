#include "engine/lab/game_check.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/core/text.h"

namespace borough {
namespace {

constexpr int kCheckedGames = 20;
/// No further game is begun after so many moves, since every start of the program waits for this.
constexpr int kCheckedMoves = 2000;

std::vector<Move> checked_moves(const AnyGame& game, const AnyState& state) {
    std::vector<Move> moves = game.legal_moves(state);
    game.odds(state).for_each([&](Move roll, double /*chance*/) { moves.push_back(roll); });
    if (moves.empty()) {
        throw InputError(game.actor(state) == kChance ? "`odds` gives no outcome for a roll"
                                                      : "`legal_moves` gives a seat no move");
    }
    return moves;
}

/// A seat that has been told every move could work out whatever the last one changed.
void check_told(const AnyGame& game, std::span<const PastMove> past, const AnyState& now) {
    const std::vector<Reading> before = game.read_all(past.back().before, kAllSeeing);
    const std::vector<Reading> after = game.read_all(now, kAllSeeing);
    for (Seat seat = 0; seat < game.seats(); ++seat) {
        const std::vector<Reading> seen = game.read_all(now, seat);
        const auto told = [&](const PastMove& made) {
            return game.told(seat, made.before, made.move, now);
        };
        for (std::size_t field = 0; field < seen.size(); ++field) {
            if (seen[field].status == kSecret && before[field] != after[field] &&
                std::ranges::all_of(past, told)) {
                throw InputError(fmt::format(
                    "{} is secret from {}, but `told` lets it see every move, including {}",
                    game.fields()[field].name(), game.seat_name(seat),
                    in_quotes(game.words(past.back().move).text)));
            }
        }
    }
}

/// Returns the number of moves.
int check_playthrough(const AnyGame& game, Rng& rng) {
    std::set<std::array<int, 3>> slots;
    std::vector<PastMove> past;
    for (AnyState state = game.start({});
         game.actor(state) != kNobody && std::ssize(past) < game.move_limit();) {
        const Seat actor = game.actor(state);
        const Slot slot = game.slot(state);
        if (!slots.insert({actor, slot.phase, slot.number}).second) {
            throw InputError(
                fmt::format("`slot` gives {} the slot {{{}, {}}} twice in one game, so it would "
                            "get the same random numbers again",
                            game.actor_name(actor), slot.phase, slot.number));
        }
        const std::vector<Move> moves = checked_moves(game, state);
        const Move move = moves[rng.below(static_cast<int>(moves.size()))];
        const std::string text = game.words(move).text;
        if (with_context("`parse_move`", [&] { return game.parse_move(text); }) != move)
            throw InputError("`words` gives two moves the text " + in_quotes(text) +
                             ", so a replay could not tell them apart");
        past.push_back({state, move});
        state = game.after(state, move);
        check_told(game, past, state);
        if (const Seat viewer = game.actor(state);
            viewer >= 0 &&
            game.read_all(game.sample(state, viewer, rng), viewer) != game.read_all(state, viewer))
            throw InputError("after " + in_quotes(text) +
                             ", `sample` gives a state that does not fit the view");
    }
    return static_cast<int>(past.size());
}

}  // namespace

void check_game(const GameKind& kind) {
    for (const Preset& preset : kind.presets) {
        with_context(fmt::format("{} has a bug under its {} rules", kind.title, preset.name), [&] {
            const std::shared_ptr<const AnyGame> game = kind.make(preset.settings);
            Rng rng(1);
            for (int games = 0, moves = 0; games < kCheckedGames && moves < kCheckedMoves; ++games)
                moves += check_playthrough(*game, rng);
        });
    }
}

}  // namespace borough
