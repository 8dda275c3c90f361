#include "engine/bots/random.h"
#include "engine/core/game_adapter.h"
#include "engine/games/borough/bots/greedy.h"
#include "engine/games/borough/bots/simple.h"
#include "engine/games/borough/kind.h"
#include "engine/games/borough/lanes.h"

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

/// What the bot would choose with that random number, or kNoMove if it takes more work to tell.
Move from_random(const auto& bot, const Rules& rules, const View& view, RandomNumber random) {
    return bot.from_random(rules, view, random);
}

Move from_random(const RandomBot<BoroughBattle>& /*bot*/, const Rules& rules, const View& view,
                 RandomNumber random) {
    if (view.phase == Phase::Bases) return uniform_base(rules, view, random);
    if (view.phase == Phase::Building && view.own.scouts_left + view.own.marches_left > 0)
        return kNoMove;
    return borough_move(plain_verb(view.phase), random.below(rules.count));
}

/// The first random number of every decision that a game can have. Working them out together,
/// before the game, takes the hash's latency out of each move.
class FirstRandoms {
public:
    FirstRandoms(const Rules& rules, int turns) {
        const auto add = [&](Phase phase, int decisions) {
            starts_[static_cast<int>(phase)] = static_cast<int>(salts_.low.size());
            for (int number = 0; number < decisions; ++number) {
                for (const Seat seat : {kFirst, kSecond})
                    salts_.add(Luck::salt(seat, {static_cast<int>(phase), number}));
            }
        };
        add(Phase::Placement, std::ranges::max(rules.opening_size));
        add(Phase::Bases, 1);
        add(Phase::Building, turns);
        count_ = static_cast<int>(salts_.low.size());
        for (int lane = 0; lane < kLanePadding; ++lane) salts_.add(0);
        randoms_.resize(salts_.low.size());
    }

    void roll(Luck luck) { randoms_in_lanes(luck, salts_, count_, randoms_.data()); }
    RandomNumber at(Seat seat, Slot slot) const {
        return {randoms_[starts_[slot.phase] + 2 * slot.number + seat]};
    }

private:
    Salts salts_;
    int count_ = 0;
    std::array<int, static_cast<int>(Phase::Battle)> starts_{};
    std::vector<std::uint32_t> randoms_;
};

template <class First, class Second>
[[gnu::flatten]] void play_pair(const BoroughBattle& game, State& state, Luck luck,
                                const FirstRandoms& randoms, const First& first,
                                const Second& second) {
    game.play_out(state, luck, [&](auto seat, const View& view, Slot slot) {
        const auto& bot = std::get<seat>(std::tie(first, second));
        const Move move = from_random(bot, game.rules(), view, randoms.at(seat, slot));
        if (move != kNoMove) return move;
        // The call gets a view of its own, so that the compiler need not build the one above.
        Decision decision{luck.stream(seat, slot)};
        return bot.choose(game, game.view(state, seat), decision);
    });
}

class Adapter final : public GameAdapter<BoroughBattle> {
public:
    using GameAdapter::GameAdapter;

    void play(const GameRun& run, const Lineup& lineup, RunResults& results) const override {
        const bool played =
            run.observer == nullptr && with_cheap_bot(*lineup[kFirst], [&](const auto& first) {
                return with_cheap_bot(*lineup[kSecond], [&](const auto& second) {
                    FirstRandoms randoms(typed().rules(),
                                         run.turns.value_or(typed().rules().turns_max));
                    play_each(run, results, [&](std::uint64_t index, State& state) {
                        const Luck luck(run.seed, index);
                        randoms.roll(luck);
                        play_pair(typed(), state, luck, randoms, first, second);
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
