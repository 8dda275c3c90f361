#include "app/boards/clearance/chart.h"

#include <algorithm>

namespace borough::ui::clearance_board {
namespace {

/// A wider row is folded, or a heap of loose pages would be one endless line.
constexpr std::size_t kWidestRow = 16;

/// Every page, each before those that it leads to, except round a loop.
std::vector<int> reading_order(const std::vector<std::vector<int>>& exits, int start) {
    std::vector<int> order;
    std::vector<std::size_t> next(exits.size());
    std::vector<bool> met(exits.size());
    const auto walk = [&](int root) {
        if (met[root]) return;
        met[root] = true;
        const auto first = std::ssize(order);
        for (std::vector<int> path{root}; !path.empty();) {
            const int page = path.back();
            if (next[page] == exits[page].size()) {
                order.push_back(page);
                path.pop_back();
            } else if (const int to = exits[page][next[page]++]; !met[to]) {
                met[to] = true;
                path.push_back(to);
            }
        }
        // Pages that the start does not lead to come after it, and so push nothing down.
        std::reverse(order.begin() + first, order.end());
    };
    walk(start);
    for (int page = 0; page < std::ssize(exits); ++page) walk(page);
    return order;
}

std::vector<std::vector<int>> rows_of(const clearance::Story& story,
                                      const std::vector<std::vector<int>>& exits) {
    std::vector<int> depths(exits.size());
    std::vector<bool> settled(exits.size());
    for (const int page : reading_order(exits, story.start)) {
        settled[page] = true;
        for (const int to : exits[page]) {
            if (!settled[to]) depths[to] = std::max(depths[to], depths[page] + 1);
        }
    }
    const int deepest = std::ranges::max(depths);
    for (const int page : {story.out_of_credits.page, story.out_of_clones.page}) {
        if (page != clearance::kNone && depths[page] == 0) depths[page] = deepest;
    }
    std::vector<std::vector<int>> rows(deepest + 1);
    for (int page = 0; page < story.size(); ++page) rows[depths[page]].push_back(page);
    return rows;
}

}  // namespace

Chart::Chart(const clearance::Story& story) : places(story.size()), exits(story.size()) {
    for (int page = 0; page < story.size(); ++page) {
        for (const int to : story.exits(page)) {
            if (std::ranges::count(exits[page], to) == 0) exits[page].push_back(to);
        }
    }
    // Each row is sorted by where its pages' sources lie, which keeps links from crossing.
    std::vector<float> pull(story.size());
    std::vector<float> sources(story.size());
    float y = 0;
    for (std::vector<int>& row : rows_of(story, exits)) {
        std::ranges::stable_sort(
            row, {}, [&](int page) { return pull[page] / std::max(sources[page], 1.0F); });
        for (std::size_t at = 0; at < row.size(); ++at) {
            const std::size_t column = at % kWidestRow;
            const auto width = static_cast<float>(std::min(kWidestRow, row.size() - (at - column)));
            if (column == 0) y += kCell.y;
            places[row[at]] = {(static_cast<float>(column) - (width - 1) / 2) * kCell.x, y};
        }
        for (const int page : row) {
            for (const int to : exits[page]) {
                pull[to] += places[page].x;
                ++sources[to];
            }
        }
    }
    bounds = {places[0], places[0]};
    for (const ImVec2 place : places) bounds.Add(place);
    bounds.Expand(kCell * 0.6F);
}

}  // namespace borough::ui::clearance_board
