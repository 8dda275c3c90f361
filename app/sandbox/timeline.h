#pragma once

#include <cstdint>
#include <vector>

#include "app/session/session.h"
#include "app/ui/paint.h"
#include "engine/match/story.h"

namespace borough::ui {

/// The log of moves, which is also the way to any moment and any other line of the match.
class TimelinePanel {
public:
    void draw(Session& session);

private:
    struct Row {
        enum class Kind : std::uint8_t { Story, Branch, Mark };
        Kind kind = Kind::Story;
        StoryRow story;
        /// Of a branch: how many steps it has.
        int length = 0;
    };

    void rebuild(const Session& session);
    void add_branches(const Match& match, const StoryRow& story);
    void add_mark(std::string text, std::string help);
    void draw_row(Session& session, const Row& row) const;
    void draw_entry(Session& session, const StoryEntry& entry, const Box& box, Colour colour) const;

    std::vector<Row> rows_;
    /// The place of each node on the line, or -1.
    std::vector<int> depths_;
    int cursor_row_ = 0;
    /// Of every turn's row.
    std::size_t columns_ = 1;
    std::uint64_t revision_ = ~std::uint64_t{0};
};

}  // namespace borough::ui
