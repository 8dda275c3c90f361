#include <algorithm>
#include <list>

#include "app/boards/board.h"
#include "app/boards/built_in.h"
#include "engine/core/text.h"

namespace borough::ui {

const BoardKind& board_for(const GameKind& kind) {
    static std::list<BoardKind> boards{
        borough_boards(),   share_wars_boards(), kings_flight_boards(), purrs_boards(),
        liberatia_boards(), clearance_boards(),  morix_boards(),
    };
    const auto found = std::ranges::find(boards, kind.name, &BoardKind::game);
    BoardKind& board = found != boards.end() ? *found : boards.emplace_back(plain_boards(kind));
    if (board.make_for_play == nullptr) board.make_for_play = board.make;
    if (board.presets.empty()) board.presets = names_of(kind.presets, &Preset::name);
    return board;
}

}  // namespace borough::ui
