#include <algorithm>
#include <cassert>

#include "app/boards/board.h"
#include "app/boards/borough/board.h"
#include "app/boards/clearance/board.h"
#include "app/boards/kings_flight/board.h"
#include "app/boards/liberatia/board.h"
#include "app/boards/morix/board.h"
#include "app/boards/purrs/board.h"
#include "app/boards/share_wars/board.h"

namespace borough::ui {

std::string why_not_now(const Session& session, const char* refusal) {
    if (!session.can_move()) return "It is not your move.";
    return refusal == nullptr ? "" : std::string("Not now: ") + refusal + ".";
}

const BoardKind& board_for(const GameKind& kind) {
    static const std::vector<BoardKind> boards{
        borough_boards(),   share_wars_boards(), kings_flight_boards(), purrs_boards(),
        liberatia_boards(), clearance_boards(),  morix_boards(),
    };
    const auto found = std::ranges::find(boards, kind.name, &BoardKind::game);
    assert(found != boards.end());
    return *found;
}

}  // namespace borough::ui
