#include "engine/catalog.h"

#include "engine/core/text.h"
#include "engine/games/borough/kind.h"
#include "engine/games/clearance/kind.h"
#include "engine/games/kings_flight/kind.h"
#include "engine/games/liberatia/kind.h"
#include "engine/games/morix/kind.h"
#include "engine/games/purrs/kind.h"
#include "engine/games/share_wars/kind.h"

namespace borough {

std::span<const GameKind> catalog() {
    static const std::vector<GameKind> games{
        battle::make_kind(),    shares::make_kind(),    flight::make_kind(), purrs::make_kind(),
        liberatia::make_kind(), clearance::make_kind(), morix::make_kind()};
    return games;
}

const GameKind& find_game(std::string_view name) {
    return catalog()[find_name("game", name, names_of(catalog(), &GameKind::name))];
}

}  // namespace borough
