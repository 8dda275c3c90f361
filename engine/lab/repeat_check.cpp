#include "engine/lab/repeat_check.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/match/advance.h"

namespace borough {
namespace {

constexpr int kRepeatedGames = 2;
constexpr int kMostCheckedSteps = 200;

}  // namespace

void check_repeatability(Setup setup, const std::stop_token& stop) {
    if (std::ranges::none_of(setup.players, &PlayerSpec::is_external)) return;
    try {
        const Lineup used = make_bots(setup);
        std::vector<Match> games;
        for (; games.size() < kRepeatedGames; ++setup.index)
            advance(games.emplace_back(setup), used, {.steps = kMostCheckedSteps}, nullptr, stop);
        const Lineup fresh = make_bots(setup);
        for (; !games.empty(); games.pop_back()) {
            const Match& match = games.back();
            for (NodeId at = match.cursor() - 1; at >= kRoot; --at) {
                const Seat seat = match.actor(at);
                if (seat >= 0 && setup.players[seat].is_external())
                    ask(match, at, *fresh[seat], "", stop);
            }
        }
    } catch (const BotError&) {
        return;
    }
}

}  // namespace borough
