#pragma once

#include <memory>
#include <optional>

#include "app/boards/clearance/map.h"

namespace borough::ui::clearance_board {

/// The story as its writer sees it in Sandbox: the map, one node with its hidden choices, and the
/// flaws.
class Workshop {
public:
    void draw(const Context& context, Box space);

private:
    void draw_tools(Box row, int current);
    void draw_flaws(const Context& context);

    /// What `map_` was made for.
    std::shared_ptr<const AnyGame> game_;
    std::optional<StoryMap> map_;
    int tab_ = 0;
};

}  // namespace borough::ui::clearance_board
