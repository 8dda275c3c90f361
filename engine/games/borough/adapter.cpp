#include "engine/games/borough/adapter.h"

#include "engine/bots/random.h"
#include "engine/core/game_adapter.h"
#include "engine/games/borough/bots/greedy.h"
#include "engine/games/borough/bots/simple.h"

namespace borough::battle {
namespace {

/// Calls `use` with the player's bot if it is one of the cheap ones, which never ask for the log.
template <class Use>
bool with_cheap_bot(const Player& player, Use use) {
    const auto is = [&]<class Bot>(std::type_identity<Bot>) {
        const auto* seated = dynamic_cast<const Seated<BoroughBattle, Bot>*>(&player);
        return seated != nullptr && use(seated->bot());
    };
    return is(std::type_identity<ClassicBot>{}) ||
           is(std::type_identity<RandomBot<BoroughBattle>>{}) ||
           is(std::type_identity<GreedyBot>{});
}

/// Luck::salt by seat, phase and number.
constexpr auto kSalts = [] {
    constexpr int kMostDecisions = 256;
    std::array<
        std::array<std::array<std::uint64_t, kMostDecisions>, static_cast<int>(Phase::Battle)>, 2>
        salts{};
    for (const Seat seat : {kFirst, kSecond}) {
        for (int phase = 0; phase < std::ssize(salts[seat]); ++phase) {
            for (int number = 0; number < kMostDecisions; ++number)
                salts[seat][phase][number] = Luck::salt(seat, {phase, number});
        }
    }
    return salts;
}();

template <class First, class Second>
[[gnu::flatten]] void play_pair(const BoroughBattle& game, State& state, Luck luck,
                                const First& first, const Second& second) {
    game.play_out(state, luck, [&](auto seat, const View& view, Slot slot) {
        Decision decision{luck.stream(kSalts[seat][slot.phase][slot.number])};
        if constexpr (seat == kFirst) return first.choose(game, view, decision);
        return second.choose(game, view, decision);
    });
}

class Adapter final : public GameAdapter<BoroughBattle> {
public:
    using GameAdapter::GameAdapter;

    void play(const GameRun& run, const Lineup& lineup, RunResults& results) const override {
        const bool played =
            run.observer == nullptr && with_cheap_bot(*lineup[kFirst], [&](const auto& first) {
                return with_cheap_bot(*lineup[kSecond], [&](const auto& second) {
                    play_each(run, results, [&](std::uint64_t index, State& state) {
                        play_pair(typed(), state, Luck(run.seed, index), first, second);
                        return typed().outcome(state);
                    });
                    return true;
                });
            });
        if (!played) GameAdapter::play(run, lineup, results);
    }
};

}  // namespace

std::shared_ptr<const AnyGame> build_game(const GameKind& kind, const Settings& settings) {
    return std::make_shared<Adapter>(kind, settings);
}

}  // namespace borough::battle
