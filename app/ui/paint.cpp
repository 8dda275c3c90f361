#include "app/ui/paint.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "app/ui/legible.h"
#include "app/ui/probe.h"

namespace borough::ui {
namespace {

constexpr float kSmallestText = 11;
constexpr float kMostShrink = 0.8F;

/// Takes in the fading of a disabled widget.
Colour styled(Colour colour) {
    return ImGui::GetColorU32(colour);
}

float pixel_size(Font font) {
    return std::round(px(font.size));
}

std::string shortened(std::string_view text, Font font, float width) {
    if (Probe::active != nullptr) Probe::active->shortened.emplace_back(text);
    const char* end = nullptr;
    font_face(font.face)->CalcTextSizeA(pixel_size(font), width - measure("…", font).x, 0,
                                        text.data(), text.data() + text.size(), &end);
    return std::string(text.data(), end) + "…";
}

float line_height(Font font) {
    return std::round(pixel_size(font) * 1.3F);
}

std::vector<std::string_view> wrapped_lines(std::string_view text, float width, Font font) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view rest = text.substr(0, text.find('\n'));
        const char* const end =
            rest.empty() ? rest.data()
                         : font_face(font.face)->CalcWordWrapPosition(pixel_size(font), rest.data(),
                                                                      rest.data() + rest.size(),
                                                                      std::max(width, 1.0F));
        std::string_view line(rest.data(), end);
        // ImGui breaks after any full stop or comma, even in a number.
        const bool splits_word = line.size() < rest.size() && rest[line.size()] != ' ';
        if (const std::size_t space = line.rfind(' ');
            splits_word && space != std::string_view::npos && space > 0)
            line = line.substr(0, space);
        lines.push_back(line);
        text.remove_prefix(
            std::min(text.find_first_not_of(" \t", lines.back().size()), text.size()));
        if (text.starts_with('\n')) text.remove_prefix(1);
    }
    return lines;
}

void paint_line(const Box& box, std::string_view text, const Ink& ink) {
    const ImVec2 size = measure(text, ink.font);
    const float slack = box.GetWidth() - size.x;
    const ImVec2 corner{std::round(box.Min.x + slack * static_cast<float>(ink.align) / 2),
                        std::round(box.GetCenter().y - size.y / 2)};
    ImGui::GetWindowDrawList()->AddText(font_face(ink.font.face), pixel_size(ink.font), corner,
                                        styled(ink.colour), text.data(), text.data() + text.size());
}

}  // namespace

ImVec2 measure(std::string_view text, Font font) {
    const std::string drawn = legible(text);
    if (drawn.empty()) return {0, pixel_size(font)};
    return font_face(font.face)->CalcTextSizeA(pixel_size(font), FLT_MAX, 0, drawn.data(),
                                               drawn.data() + drawn.size());
}

float paint_text(const Box& box, std::string_view text, const Ink& ink) {
    const std::string drawn = legible(text);
    if (drawn.empty() || box.GetWidth() <= 0) return 0;
    Probe::note_text(drawn);
    const float room = box.GetWidth() + 0.5F;
    Font font = ink.font;
    const float smallest = std::max(kSmallestText, font.size * kMostShrink);
    while (measure(drawn, font).x > room && font.size - 1 >= smallest) font.size -= 1;
    const std::string shown = measure(drawn, font).x > room ? shortened(drawn, font, room) : drawn;
    paint_line(box, shown, {ink.colour, font, ink.align});
    return measure(shown, font).x;
}

float wrapped_height(std::string_view text, float width, Font font) {
    return static_cast<float>(wrapped_lines(legible(text), width, font).size()) * line_height(font);
}

std::string with_line_breaks(std::string_view text, float width, Font font) {
    std::string broken;
    for (const std::string_view line : wrapped_lines(text, width, font)) (broken += line) += '\n';
    if (!broken.empty()) broken.pop_back();
    return broken;
}

float paint_wrapped(const Box& box, std::string_view text, const Ink& ink) {
    const std::string drawn = legible(text);
    if (drawn.empty() || box.GetWidth() <= 0) return 0;
    Probe::note_text(drawn);
    Ink fitted = ink;
    Font& font = fitted.font;
    while (wrapped_height(drawn, box.GetWidth(), font) > box.GetHeight() + 1 &&
           font.size - 1 >= kSmallestText)
        font.size -= 1;
    const std::vector<std::string_view> lines = wrapped_lines(drawn, box.GetWidth(), font);
    Box rest = box;
    for (const std::string_view& line : lines) {
        const Box row{rest.Min, {rest.Max.x, rest.Min.y + line_height(font)}};
        rest.Min.y = row.Max.y;
        if (&line != &lines.back() && rest.GetHeight() + 1 < line_height(font)) {
            paint_line(row, shortened(line, font, box.GetWidth()), fitted);
            break;
        }
        if (!line.empty()) paint_line(row, line, fitted);
    }
    return rest.Min.y - box.Min.y;
}

void fill(const Box& box, Colour colour, float rounding) {
    if (box.GetWidth() <= 0 || box.GetHeight() <= 0) return;
    ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, styled(colour), rounding);
}

void outline(const Box& box, Colour colour, float rounding, float weight) {
    ImGui::GetWindowDrawList()->AddRect(box.Min, box.Max, styled(colour), rounding, 0, weight);
}

void dashed_line(ImVec2 from, ImVec2 to, Colour colour) {
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    const float dash = px(4);
    for (int step = 0; static_cast<float>(step) * dash < length; step += 2) {
        const float start = static_cast<float>(step) * dash;
        ImGui::GetWindowDrawList()->AddLine(
            ImLerp(from, to, start / length),
            ImLerp(from, to, std::min(1.0F, (start + dash) / length)), styled(colour), px(1));
    }
}

void paint_seat_mark(Seat seat, ImVec2 centre, float size, Colour colour, bool solid) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float weight = std::max(1.0F, size / 9);
    const float radius = (size - (solid ? 0 : weight)) / 2;
    if (seat == 1) {
        const ImVec2 half{radius * 0.94F, radius * 0.94F};
        list.PathRect(centre - half, centre + half, size / 5);
    } else {
        const int corners = seat <= 0 ? 24 : seat + 1;
        const float last =
            2 * IM_PI * static_cast<float>(corners - 1) / static_cast<float>(corners);
        list.PathArcTo(centre, radius, -IM_PI / 2, last - IM_PI / 2, corners - 1);
    }
    if (solid) {
        list.PathFillConvex(styled(colour));
    } else {
        list.PathStroke(styled(colour), ImDrawFlags_Closed, weight);
    }
}

void paint_icon(Icon icon, ImVec2 centre, Colour colour, float size) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    // Points run from -1 to 1.
    const auto stroke = [&](std::initializer_list<ImVec2> points) {
        for (const ImVec2 point : points) list.PathLineTo(centre + point * (size / 2));
        list.PathStroke(styled(colour), 0, px(1.6F));
    };
    switch (icon) {
        case Icon::Left: stroke({{0.45F, -1}, {-0.55F, 0}, {0.45F, 1}}); break;
        case Icon::Right: stroke({{-0.45F, -1}, {0.55F, 0}, {-0.45F, 1}}); break;
        case Icon::Up: stroke({{-0.8F, 0.35F}, {0, -0.45F}, {0.8F, 0.35F}}); break;
        case Icon::Down: stroke({{-0.8F, -0.35F}, {0, 0.45F}, {0.8F, -0.35F}}); break;
        case Icon::Plus: stroke({{0, -0.9F}, {0, 0.9F}}); [[fallthrough]];
        case Icon::Minus: stroke({{-0.9F, 0}, {0.9F, 0}}); break;
        case Icon::Tick: stroke({{-0.9F, 0}, {-0.3F, 0.65F}, {0.9F, -0.7F}}); break;
        case Icon::Cross:
            stroke({{-0.8F, -0.8F}, {0.8F, 0.8F}});
            stroke({{-0.8F, 0.8F}, {0.8F, -0.8F}});
            break;
        case Icon::Copy:
            stroke({{-0.4F, -0.4F}, {1.2F, -0.4F}, {1.2F, 1.2F}, {-0.4F, 1.2F}, {-0.4F, -0.55F}});
            stroke({{-1.1F, 0.5F}, {-1.1F, -1.1F}, {0.5F, -1.1F}});
            break;
        case Icon::Branch:
            stroke({{-0.8F, -1}, {-0.8F, 0.3F}, {0.9F, 0.3F}});
            stroke({{0.3F, -0.3F}, {0.9F, 0.3F}, {0.3F, 0.9F}});
            break;
        case Icon::Folder:
            stroke({{-1.3F, 1},
                    {-1.3F, -1},
                    {-0.3F, -1},
                    {0.1F, -0.5F},
                    {1.3F, -0.5F},
                    {1.3F, 1},
                    {-1.45F, 1}});
            break;
    }
}

Box cut_top(Box& box, float height, float gap) {
    const Box strip{box.Min, {box.Max.x, std::min(box.Max.y, box.Min.y + height)}};
    box.Min.y = std::min(box.Max.y, strip.Max.y + gap);
    return strip;
}

Box cut_bottom(Box& box, float height, float gap) {
    const Box strip{{box.Min.x, std::max(box.Min.y, box.Max.y - height)}, box.Max};
    box.Max.y = std::max(box.Min.y, strip.Min.y - gap);
    return strip;
}

Box cut_left(Box& box, float width, float gap) {
    const Box strip{box.Min, {std::min(box.Max.x, box.Min.x + width), box.Max.y}};
    box.Min.x = std::min(box.Max.x, strip.Max.x + gap);
    return strip;
}

Box cut_right(Box& box, float width, float gap) {
    const Box strip{{std::max(box.Min.x, box.Max.x - width), box.Min.y}, box.Max};
    box.Max.x = std::max(box.Min.x, strip.Min.x - gap);
    return strip;
}

Box inset(const Box& box, float across, float down) {
    return {box.Min + ImVec2{across, down}, box.Max - ImVec2{across, down}};
}

Box centred(const Box& in, ImVec2 size) {
    return around(in.GetCenter(), size);
}

Box around(ImVec2 centre, ImVec2 size) {
    const ImVec2 corner = ImFloor(centre - size / 2);
    return {corner, corner + size};
}

Box grid_cell(const Box& area, int index, int count, int rows, ImVec2 gap) {
    const int columns = (count + rows - 1) / rows;
    const int row = index / columns;
    const ImVec2 pitch =
        (area.GetSize() + gap) / ImVec2{static_cast<float>(columns), static_cast<float>(rows)};
    const ImVec2 corner =
        area.Min + pitch * ImVec2{static_cast<float>(index % columns), static_cast<float>(row)};
    return {ImFloor(corner), ImFloor(corner + pitch - gap)};
}

Box free_space() {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    return {corner, corner + ImMax(ImGui::GetContentRegionAvail(), {1, 1})};
}

}  // namespace borough::ui
