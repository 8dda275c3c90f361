#include "engine/catalog.h"

#include "engine/games/borough/kind.h"
#include "engine/games/clearance/game.h"
#include "engine/games/kings_flight/game.h"
#include "engine/games/liberatia/game.h"
#include "engine/games/morix/game.h"
#include "engine/games/purrs/game.h"
#include "engine/games/share_wars/game.h"

namespace borough {

std::vector<GameKind> built_in_games() {
    return {battle::make_kind(),    shares::make_kind(),    flight::make_kind(), purrs::make_kind(),
            liberatia::make_kind(), clearance::make_kind(), morix::make_kind()};
}

}  // namespace borough
