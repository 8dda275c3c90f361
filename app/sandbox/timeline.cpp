#include "app/sandbox/timeline.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

constexpr float kRowHeight = 25;
constexpr float kNumberWidth = 26;
constexpr float kTitleWidth = 74;
constexpr std::size_t kColumns = 3;

/// The steps from that node on, following the line that was last taken, held ones included.
int length_from(const Match& match, NodeId id) {
    int length = 0;
    for (; id != kNoNode; id = match.node(id).next) ++length;
    return length;
}

/// A turn of many moves takes several rows, and each seat's run of moves starts a new one.
std::vector<StoryRow> wrapped(const std::vector<StoryRow>& story, std::size_t columns) {
    std::vector<StoryRow> rows;
    for (const StoryRow& row : story) {
        if (row.entries.size() <= columns) {
            rows.push_back(row);
            continue;
        }
        rows.push_back({row.title, row.is_turn, {}});
        for (const StoryEntry& entry : row.entries) {
            const std::vector<StoryEntry>& line = rows.back().entries;
            const bool new_seat =
                !line.empty() && entry.actor >= 0 && entry.actor != line.back().actor;
            if (line.size() == columns || new_seat) rows.push_back({"", row.is_turn, {}});
            rows.back().entries.push_back(entry);
        }
    }
    return rows;
}

bool holds(const StoryRow& row, NodeId id) {
    return std::ranges::any_of(row.entries, [&](const StoryEntry& entry) {
        return std::ranges::find(entry.nodes, id) != entry.nodes.end();
    });
}

}  // namespace

void TimelinePanel::add_mark(std::string text, std::string help) {
    rows_.push_back(
        {Row::Kind::Mark, {"", false, {{{}, kNobody, std::move(text), std::move(help)}}}});
}

void TimelinePanel::add_branches(const Match& match, const StoryRow& story) {
    for (const StoryEntry& entry : story.entries) {
        for (const NodeId taken : entry.nodes) {
            for (const NodeId other : match.node(match.node(taken).parent).children) {
                if (other == taken || match.node(other).held()) continue;
                rows_.push_back({Row::Kind::Branch,
                                 {"", false, {tell_step(match, other, other, kAllSeeing)}},
                                 length_from(match, other)});
            }
        }
    }
}

void TimelinePanel::rebuild(const Session& session) {
    const Match& match = session.match();
    const std::vector<NodeId> line = session.visible_line();
    depths_.assign(match.nodes().size(), -1);
    for (int depth = 0; depth < std::ssize(line); ++depth) depths_[line[depth]] = depth;

    // A solo game's moves are named by its content, and need more room.
    std::vector<StoryRow> story =
        wrapped(tell_story(match, line, session.viewer()), match.game().seats() > 1 ? kColumns : 2);
    story.insert(story.begin(), {"", false, {tell_step(match, kRoot, kRoot, kAllSeeing)}});
    NodeId overridden_at =
        session.sees_all() && match.setup().turns ? match.turns_set_at() : kNoNode;
    while (overridden_at != kNoNode && depths_[overridden_at] < 0) {
        overridden_at = match.node(overridden_at).parent;
    }
    rows_.clear();
    columns_ = std::min<std::size_t>(match.game().seats(), kColumns);
    for (const StoryRow& row : story) {
        columns_ = std::max(columns_, row.entries.size());
        if (depths_[row.entries.front().nodes.front()] <= depths_[match.cursor()]) {
            cursor_row_ = static_cast<int>(rows_.size());
        }
        rows_.push_back({Row::Kind::Story, row});
        if (session.sees_all() && !holds(row, kRoot)) add_branches(match, row);
        if (holds(row, overridden_at)) {
            add_mark(fmt::format("Turn count overridden: {}", match.setup().turns.value_or(0)),
                     "The override was set here. It holds on every line of the match.");
        }
    }
    const int held = length_from(match, match.node(line.back()).next);
    if (session.sees_all() && held > 0) {
        add_mark(fmt::format("{} kept", counted(held, "later step")),
                 "They come after the end of the game. Raise the turn count to play them again.");
    }
}

void TimelinePanel::draw_entry(Session& session, const StoryEntry& entry, const Box& box,
                               Colour colour) const {
    const NodeId id = entry.nodes.back();
    if (hot_spot(entry.sentence, box)) session.go_to(id);
    const bool focused = ImGui::IsItemFocused() && ImGui::GetIO().NavVisible;
    // A mouse that merely rests here must not hide the game from someone using the keys.
    if ((ImGui::IsItemHovered() && mouse_is_live()) || focused) {
        fill(box, kRaised);
        session.preview(id);
        const Step& step = session.match().node(id).step;
        const char* forced =
            step.actor == kChance ? " The roll was overridden." : " Played by hand.";
        tooltip(entry.sentence + (entry.tampered && step.kind == Step::Kind::Play ? forced : ""));
    }
    const bool ahead = depths_[entry.nodes.front()] > depths_[session.match().cursor()];
    Box inside = inset(box, px(6), 0);
    const float width =
        paint_text(inside, entry.brief, {faded(colour, ahead ? 0.5F : 1), {Face::Regular, 15}});
    if (entry.tampered && entry.actor != kNobody) {
        cut_left(inside, std::min(width + px(3), inside.GetWidth()));
        paint_seat_mark(0, {inside.Min.x + px(3), inside.GetCenter().y}, px(5), kForced);
    }
}

void TimelinePanel::draw_row(Session& session, const Row& row) const {
    const Box whole = take_row(std::round(px(kRowHeight)));
    Box box = whole;
    const StoryEntry& first = row.story.entries.front();
    if (row.kind == Row::Kind::Mark) {
        cut_left(box, px(kNumberWidth + 12));
        paint_text(box, first.brief, {kForced, {Face::Regular, 15}});
        tooltip(first.sentence);
        return;
    }
    if (row.kind == Row::Kind::Branch) {
        paint_icon(Icon::Branch, cut_left(box, px(kNumberWidth + 6)).GetCenter() + ImVec2{px(4), 0},
                   kDim);
        StoryEntry branch = first;
        branch.brief += fmt::format("  (other line, {})", counted(row.length, "step"));
        draw_entry(session, branch, box, blend(seat_colour(first.actor), kDim, 0.5F));
    } else {
        const bool wide = !row.story.is_turn && !row.story.title.empty();
        const float indent = row.story.is_turn ? kNumberWidth : 0;
        const Box title = cut_left(box, px(wide ? kTitleWidth : indent));
        paint_text(inset(title, wide ? px(6) : 0, 0), row.story.title,
                   {kDim, kSmall, wide ? Align::Left : Align::Right});
        if (row.story.is_turn) cut_left(box, px(6));
        const std::size_t columns = row.story.is_turn ? columns_ : 1;
        const float width = box.GetWidth() / static_cast<float>(columns);
        float cursor_edge = whole.Max.x;
        for (const StoryEntry& entry : row.story.entries) {
            const IdScope scope(entry.nodes.front());
            const bool forced = entry.tampered && entry.actor == kNobody;
            draw_entry(session, entry, cut_left(box, width),
                       forced ? kForced : seat_colour(entry.actor));
            if (depths_[entry.nodes.front()] <= depths_[session.match().cursor()]) {
                cursor_edge = box.Min.x;
            }
        }
        if (&row == &rows_[cursor_row_]) {
            outline(inset({whole.Min, {cursor_edge, whole.Max.y}}, 1, 1), kAccent);
        }
    }
}

void TimelinePanel::draw(Session& session) {
    const bool changed = std::exchange(revision_, session.revision()) != session.revision();
    if (changed) rebuild(session);
    const Scroller list("moves");
    const float height = std::round(px(kRowHeight));
    if (changed) {
        const float top = height * static_cast<float>(cursor_row_);
        const float least = top + 2 * height - ImGui::GetWindowHeight();
        ImGui::SetScrollY(
            std::max(0.0F, std::max(least, std::min(ImGui::GetScrollY(), top - height))));
    }
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows_.size()), height);
    while (clipper.Step()) {
        for (int at = clipper.DisplayStart; at < clipper.DisplayEnd; ++at) {
            const IdScope scope(at);
            draw_row(session, rows_[at]);
        }
    }
    ImGui::PopStyleVar();
}

}  // namespace borough::ui
