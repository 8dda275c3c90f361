#include "app/play/record_panel.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/play/new_game.h"
#include "app/ui/art.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

constexpr int kStarsForRival = 2;

/// The game's own, and then any others that an earlier release left in the record.
Names lines_of(const GameKind& kind, const Record& record) {
    Names lines = names_of(board_for(kind).difficulties, &Difficulty::name);
    if (lines.empty()) lines.emplace_back(kSoloDifficulty);
    if (!record.tallies.contains(kind.name)) return lines;
    for (const auto& [name, tally] : record.tallies.at(kind.name)) {
        if (!name.empty() && std::ranges::count(lines, name) == 0) lines.push_back(name);
    }
    return lines;
}

void paint_line(Box row, const std::string& name, const Names& cells, const Ink& ink) {
    const float width = row.GetWidth() * 0.185F;
    paint_text(cut_left(row, row.GetWidth() - width * static_cast<float>(cells.size())), name, ink);
    for (const std::string& cell : cells)
        paint_text(cut_left(row, width), cell, {ink.colour, ink.font, Align::Right});
}

void draw_tallies(const GameKind& kind, bool can_draw, const Record& record, Box& box) {
    const auto cells = [&](Names all) {
        if (!can_draw) all.erase(all.begin() + static_cast<int>(Result::Drawn));
        return all;
    };
    const Box titles = cut_top(box, px(19));
    paint_line(titles, "", cells({"Won", "Lost", "Drawn", "Assisted"}),
               {kDim, {Face::Regular, 13}});
    tooltip(titles,
            "A game with a hint, a move taken back, a peek or a known seed counts as assisted, "
            "however it ends.");
    for (const std::string& line : lines_of(kind, record)) {
        const ResultCounts tally = record.tally(kind.name, line);
        Names counts;
        for (const int count : tally) counts.push_back(count == 0 ? "–" : std::to_string(count));
        paint_line(cut_top(box, px(20)), line == kSoloDifficulty ? "Games" : line, cells(counts),
                   {tally == ResultCounts{} ? kDim : kText, kBody});
    }
}

void draw_endings(const std::vector<StoryEndings::Ending>& endings, const Names& found, Box& box) {
    const auto is_found = [&](const StoryEndings::Ending& ending) {
        return std::ranges::count(found, ending.id) > 0;
    };
    paint_text(cut_top(box, px(24)),
               fmt::format("{} of {} found", std::ranges::count_if(endings, is_found),
                           counted(endings.size(), "ending")),
               {kText, kStrong});
    for (const StoryEndings::Ending& ending : endings) {
        if (is_found(ending) && box.GetHeight() >= px(80))
            paint_text(cut_top(box, px(18)), ending.title, {ending.wins ? kGood : kDim, kSmall});
    }
}

}  // namespace

void paint_stars(int stars, const Box& box) {
    const float side = box.GetHeight();
    Box row = centred(box, {side * kStarsForRival, side});
    for (int star = 0; star < kStarsForRival; ++star)
        paint_star({cut_left(row, side).GetCenter(), side * 0.45F},
                   star < stars ? kForced : kMuted);
}

std::string record_words(const GameKind& kind, const Record& record) {
    const BoardKind& board = board_for(kind);
    if (const Names& endings = record.progress_in(kind.name).endings; board.is_story())
        return endings.empty() ? "" : counted(endings.size(), "ending") + " found";
    ResultCounts counts{};
    int stars = 0;
    for (const std::string& line : lines_of(kind, record))
        std::ranges::transform(counts, record.tally(kind.name, line), counts.begin(), std::plus());
    for (const Difficulty& rival : board.difficulties) stars += record.stars(kind.name, rival.name);
    Names parts;
    for (std::size_t result = 0; result < counts.size(); ++result) {
        if (counts[result] > 0)
            parts.push_back(fmt::format("{} {}", counts[result], kResultNames[result]));
    }
    if (!board.has_ladder() || stars == 0) return join(parts);
    return fmt::format("{} · {} of {} stars", join(parts), stars,
                       kStarsForRival * board.difficulties.size());
}

void draw_record(const AnyGame& game, const Record& record, Box& box) {
    const GameKind& kind = game.kind();
    const Progress& progress = record.progress_in(kind.name);
    const Box title = cut_top(box, px(22));
    paint_text(title, "YOUR RECORD", {kDim, kCaption});
    if (const BoardKind& board = board_for(kind); board.is_story()) {
        draw_endings(board.endings.all(game), progress.endings, box);
        return;
    }
    if (progress.best_streak > 1) {
        paint_text(title,
                   progress.streak > 1 ? fmt::format("{} wins in a row, best {}", progress.streak,
                                                     progress.best_streak)
                                       : fmt::format("Best run: {} wins", progress.best_streak),
                   {kForced, kSmall, Align::Right});
    }
    draw_tallies(kind, game.seats() > 1, record, box);
}

}  // namespace borough::ui
