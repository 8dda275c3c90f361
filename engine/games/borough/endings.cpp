#include "engine/games/borough/endings.h"

#include "engine/core/game_adapter.h"
#include "engine/games/borough/game.h"

namespace borough::battle {

void Endings::add(const AnyGame& game, const Lineup& lineup, GameRun run) {
    const Rules& rules = typed_game<BoroughBattle>(game).rules();
    // Each borough's armies, then the bases.
    std::vector<int> facts;
    const auto both = [&](const std::string& name) {
        for (const char* seat : {"first.", "second."})
            facts.push_back(find_field(game.fields(), seat + name));
    };
    for (const std::string& key : rules.keys) both("army." + key);
    if (rules.has_bases) both("base");
    run.facts = facts;
    RunResults results;
    game.play(run, lineup, results);
    for (int at = 0; at < run.count; ++at) {
        const auto fact = [&](int pair, Seat seat) { return results.facts[2 * pair + seat][at]; };
        const auto base = [&](Seat seat) {
            return rules.has_bases ? fact(rules.count, seat) : kNoBorough;
        };
        for (int borough = 0; borough < rules.count; ++borough) {
            ++counts[{borough,
                      place_of(borough, base(kFirst), base(kSecond)),
                      {fact(borough, kFirst), fact(borough, kSecond)}}];
        }
    }
    games += run.count;
}

}  // namespace borough::battle
