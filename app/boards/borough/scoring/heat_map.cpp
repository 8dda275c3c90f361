#include "app/boards/borough/scoring/heat_map.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <map>

#include "app/boards/board.h"
#include "app/ui/widgets.h"
#include "engine/core/game_adapter.h"
#include "engine/core/text.h"
#include "engine/games/borough/game.h"
#include "engine/games/borough/wording.h"

namespace borough::ui::borough_board {
namespace {

using namespace battle;

constexpr int kMostCellsAcross = 41;
constexpr std::uint64_t kGamesCounted = 20'000;
constexpr std::chrono::seconds kLongestCount{10};
constexpr Font kAxis{Face::Regular, 12.5F};

/// The armies in a borough, if the viewer knows them and what kind of borough it is.
std::optional<std::array<int, 2>> known_armies(const View& view, int borough) {
    if (view.least_hidden(borough) != view.most_hidden(borough) ||
        (view.base_hidden && view.may_be_base(borough)))
        return std::nullopt;
    std::array armies{view.side(kFirst).army(borough), view.side(kSecond).army(borough)};
    armies[rival_of(view.seat)] += view.least_hidden(borough);
    return armies;
}

/// An outline, with the borough's number in its corner, clear of the cell's own.
void paint_mark(const Box& cell, const std::vector<int>& boroughs) {
    outline(cell, kForced, px(2), px(2));
    const std::string text = fmt::format("{}{}", boroughs[0] + 1, boroughs.size() > 1 ? "+" : "");
    const Font font{Face::Bold, 10};
    const Box tag{cell.Min, cell.Min + ImVec2{measure(text, font).x + px(3), px(10)}};
    fill(tag, kForced, px(2));
    paint_text(tag, text, {kBackdrop, font, Align::Centre});
}

Names mark_names(const Rules& rules, std::vector<int> boroughs) {
    std::ranges::sort(boroughs);
    Names names;
    for (const int borough : boroughs)
        names.push_back(fmt::format("{} ({})", rules.short_name(borough), borough + 1));
    return names;
}

}  // namespace

/// Columns are my army and rows are theirs. In a large game a cell stands for `step` sizes of each.
struct HeatMap::Grid {
    int step = 1;
    int cells = 0;
    std::vector<double> values;
    std::map<std::pair<int, int>, std::vector<int>> marks;
    /// The share of the endings that lie past the map's edge.
    double beyond = 0;

    double& at(int column, int row) { return values[column * cells + row]; }
    double at(int column, int row) const { return values[column * cells + row]; }
};

void HeatMap::pause() {
    counted_.reset();
    job_.reset();
}

void HeatMap::count_endings(const BoardHost& host) {
    const Setup setup = host.batch_setup();
    if (!counted_ || !counted_->same_batch(setup)) {
        counted_ = setup;
        job_.start(host.workers(), [setup](const Job<Endings>::Port& port) {
            const Lineup lineup = make_bots(setup);
            const auto deadline = std::chrono::steady_clock::now() + kLongestCount;
            Endings endings;
            while (endings.games < kGamesCounted && std::chrono::steady_clock::now() < deadline) {
                // Each run adds a quarter, so slow bots show something soon.
                const auto count = static_cast<int>(
                    std::min(endings.games / 4 + 4, kGamesCounted - endings.games));
                endings.add(*setup.game, lineup,
                            {.seed = setup.seed,
                             .first = endings.games,
                             .count = count,
                             .stop = port.stop});
                if (port.stop.stop_requested()) throw Cancelled();
                port.update([&](Endings& shown) { shown = endings; });
            }
        });
    }
    job_.poll();
}

void HeatMap::draw_choices(const Rules& rules) {
    const float half = std::floor((free_space().GetWidth() - ImGui::GetStyle().ItemSpacing.x) / 2);
    const Names kinds{"My points", "What one more gains", "Where games end"};
    if (const auto picked = choose("Heat map shows", kinds, static_cast<int>(shows_),
                                   {"What the colours and numbers stand for.", "", half}))
        shows_ = static_cast<Shows>(*picked);
    ImGui::SameLine();
    if (!rules.has_bases) place_ = Place::Plain;
    const Names places{"in a plain borough", "in my base", "in their base"};
    if (const auto picked = choose(
            "Heat map place", places, static_cast<int>(place_),
            {"Which kind of borough.", rules.has_bases ? "" : "These rules have no bases.", half}))
        place_ = static_cast<Place>(*picked);

    const bool seat_matters =
        rules.scores->formula().names(Formula::kSeat) || shows_ == Shows::Endings;
    if (!seat_matters) seat_ = kFirst;
    if (seat_matters) {
        seat_ = choose("Heat map seat", Names{"I am First", "I am Second"}, seat_,
                       {"Whose army runs across.", "", half})
                    .value_or(seat_);
    }
    Integers weights = rules.weights_in_force;
    std::ranges::sort(weights);
    weights.erase(std::unique(weights.begin(), weights.end()), weights.end());
    borough_ = std::min(borough_, rules.count - 1);
    if (weights.size() == 1) return;
    if (seat_matters) ImGui::SameLine();
    Names titles;
    for (const std::int64_t weight : weights) titles.push_back(fmt::format("of weight {}", weight));
    const auto current =
        std::ranges::find(weights, rules.weights_in_force[borough_]) - weights.begin();
    if (const auto picked = choose("Heat map weight", titles, static_cast<int>(current),
                                   {"Which boroughs.", "", half})) {
        borough_ = static_cast<int>(std::ranges::find(rules.weights_in_force, weights[*picked]) -
                                    rules.weights_in_force.begin());
    }
}

bool HeatMap::is_shown(const Rules& rules, int borough, Place place) const {
    return place == place_ && rules.weights_in_force[borough] == rules.weights_in_force[borough_];
}

/// It also sizes the grid, to hold the marks and the armies of most games.
void HeatMap::mark_boroughs(const BoardHost& host, Grid& grid) const {
    const BoroughBattle& game = typed_game<BoroughBattle>(*host.any_game());
    const Rules& rules = game.rules();
    const View view = host.view_as(game, host.viewer());
    const int reach = std::ranges::max(rules.scores->reach());
    int largest = std::min(reach, std::max(8, 7 * reach / (4 * rules.count)));
    std::vector<std::pair<int, std::array<int, 2>>> marked;
    for (int borough = 0; borough < rules.count; ++borough) {
        const auto armies = known_armies(view, borough);
        const Place place =
            place_of(borough, view.side(seat_).base, view.side(rival_of(seat_)).base);
        if (!armies || !is_shown(rules, borough, place)) continue;
        marked.emplace_back(borough, *armies);
        largest = std::max(largest, std::ranges::max(*armies));
    }
    grid.step = largest / kMostCellsAcross + 1;
    grid.cells = largest / grid.step + 1;
    for (const auto& [borough, armies] : marked)
        grid.marks[{armies[seat_] / grid.step, armies[rival_of(seat_)] / grid.step}].push_back(
            borough);
}

void HeatMap::fill_cells(const Rules& rules, Grid& grid) const {
    const ScoreTable& scores = *rules.scores;
    grid.values.assign(static_cast<std::size_t>(grid.cells) * grid.cells, 0);
    if (shows_ != Shows::Endings) {
        for (int cell = 0; cell < grid.cells * grid.cells; ++cell) {
            const int mine = cell / grid.cells * grid.step;
            const int theirs = cell % grid.cells * grid.step;
            const auto margin = [&](int army) {
                return scores.margin(seat_, borough_, place_, army, theirs);
            };
            grid.values[cell] = shows_ == Shows::Gain
                                    ? margin(mine + 1) - margin(mine)
                                    : scores.points(seat_, borough_, place_, mine, theirs);
        }
        return;
    }
    double all = 0;
    for (const auto& [cell, count] : job_.result().counts) {
        if (!is_shown(rules, cell.borough, seat_ == kFirst ? cell.place : opposite(cell.place)))
            continue;
        const int column = cell.armies[seat_] / grid.step;
        const int row = cell.armies[rival_of(seat_)] / grid.step;
        (std::max(column, row) < grid.cells ? grid.at(column, row) : grid.beyond) +=
            static_cast<double>(count);
        all += static_cast<double>(count);
    }
    for (double& value : grid.values) value /= std::max(all, 1.0);
    grid.beyond /= std::max(all, 1.0);
}

std::string HeatMap::caption_for(const BoardHost& host, const Grid& grid) const {
    const Rules& rules = typed_game<BoroughBattle>(*host.any_game()).rules();
    const auto [least, most] = std::ranges::minmax(grid.values);
    std::string text = shows_ == Shows::Gain ? "How my lead there changes with one more soldier"
                                             : "My points there";
    text +=
        fmt::format("{}: {} to {}.", rules.scores->has_total() ? ", before the total" : "",
                    signed_number(static_cast<int>(least)), signed_number(static_cast<int>(most)));
    if (shows_ == Shows::Endings) {
        text = fmt::format("Per cent of such boroughs that end so, over {} of {}.",
                           counted(job_.result().games, "game"),
                           join(counted_->player_texts(), " against "));
        if (grid.beyond >= 0.005)
            text += fmt::format(" {} end off the map.", percent(grid.beyond, 0));
    }
    if (grid.marks.empty()) return text;
    std::vector<int> marked;
    for (const auto& [cell, boroughs] : grid.marks)
        marked.insert(marked.end(), boroughs.begin(), boroughs.end());
    return fmt::format("{} Outlined: {}, as {} stands now.", text, join(mark_names(rules, marked)),
                       seat_title(seat_));
}

std::string HeatMap::cell_story(const Rules& rules, const Grid& grid, int column, int row) const {
    const auto scored = [&](int mine, int theirs) {
        return armies_words(
            mine, theirs, rules.scores->points(seat_, borough_, place_, mine, theirs),
            rules.scores->points(rival_of(seat_), borough_, opposite(place_), theirs, mine));
    };
    const int mine = column * grid.step;
    const int theirs = row * grid.step;
    std::string story = scored(mine, theirs) + ".";
    if (shows_ == Shows::Gain) story += "\nWith one more, " + scored(mine + 1, theirs) + ".";
    if (shows_ == Shows::Endings) {
        story += fmt::format(
            "\n{} of such boroughs end {}.", percent(grid.at(column, row), 2),
            grid.step == 1
                ? "so"
                : fmt::format("so, or with up to {} more on either side", grid.step - 1));
    }
    if (const auto mark = grid.marks.find({column, row}); mark != grid.marks.end())
        story += "\nIn the match: " + join(mark_names(rules, mark->second)) + ".";
    return story;
}

void HeatMap::paint(const Rules& rules, const Grid& grid, Box area) const {
    const Box whole = area;
    paint_text(cut_top(area, px(16)), "Their army", {kDim, kAxis});
    paint_text(cut_bottom(area, px(16)), "My army", {kDim, kAxis, Align::Right});
    const Box below = cut_bottom(area, px(16));
    const Box beside = cut_left(area, px(24));
    const ImVec2 size = area.GetSize() / static_cast<float>(grid.cells);
    const auto box_of = [&](int column, int row) {
        const ImVec2 corner{area.Min.x + size.x * static_cast<float>(column),
                            area.Max.y - size.y * static_cast<float>(row + 1)};
        return Box{ImFloor(corner), ImFloor(corner + size)};
    };
    double strongest = 1e-9;
    for (const double value : grid.values) strongest = std::max(strongest, std::abs(value));
    const bool roomy = size.x >= px(18) && size.y >= px(13);
    for (int cell = 0; cell < grid.cells * grid.cells; ++cell) {
        const double value = grid.values[cell];
        const auto heat = static_cast<float>(std::sqrt(std::abs(value) / strongest));
        Box box = box_of(cell / grid.cells, cell % grid.cells);
        box.Max -= ImVec2{1, 1};
        const Colour hot = shows_ == Shows::Endings ? kGood : seat_colour(seat_);
        fill(box, blend(kRaised, value < 0 ? kDanger : hot, heat * 0.9F), 0);
        const int number =
            static_cast<int>(std::lround(shows_ == Shows::Endings ? 100 * value : value));
        if (roomy && number != 0)
            paint_text(box, signed_number(number),
                       {heat > 0.65F ? kBackdrop : kText, {Face::Regular, 12}, Align::Centre});
    }
    const int every = static_cast<int>(px(13) / size.y) + 1;
    const int every_across = static_cast<int>(px(20) / size.x) + 1;
    for (int at = 0; at < grid.cells; ++at) {
        const ImVec2 centre = box_of(at, at).GetCenter();
        const std::string army = std::to_string(at * grid.step);
        if (at % every == 0)
            paint_text({{beside.Min.x, centre.y - px(7)}, {beside.Max.x - px(4), centre.y + px(7)}},
                       army, {kDim, kAxis, Align::Right});
        if (at % every_across == 0)
            paint_text({{centre.x - px(14), below.Min.y}, {centre.x + px(14), below.Max.y}}, army,
                       {kDim, kAxis, Align::Centre});
    }
    for (const auto& [cell, boroughs] : grid.marks)
        paint_mark(box_of(cell.first, cell.second), boroughs);
    hot_spot("Heat map", whole);
    const ImVec2 mouse = ImGui::GetMousePos();
    if (!ImGui::IsItemHovered() || !area.Contains(mouse)) return;
    const int column = std::min(grid.cells - 1, static_cast<int>((mouse.x - area.Min.x) / size.x));
    const int row = std::min(grid.cells - 1, static_cast<int>((area.Max.y - mouse.y) / size.y));
    outline(box_of(column, row), kText, 0);
    show_tooltip(cell_story(rules, grid, column, row));
}

void HeatMap::draw(const BoardHost& host, float height) {
    const Rules& rules = typed_game<BoroughBattle>(*host.any_game()).rules();
    const float bottom = ImGui::GetCursorScreenPos().y + height;
    draw_choices(rules);
    shows_ == Shows::Endings ? count_endings(host) : pause();
    Grid grid;
    mark_boroughs(host, grid);
    fill_cells(rules, grid);
    const float room = bottom - ImGui::GetCursorScreenPos().y - px(44);
    paint(rules, grid, take_row(std::clamp(room, px(236), px(330))));
    paragraph(caption_for(host, grid), kDim, kSmall);
    paragraph(capitalised(job_.error()), kDanger, kSmall);
}

}  // namespace borough::ui::borough_board
