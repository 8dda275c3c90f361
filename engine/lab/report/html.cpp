#include "engine/lab/report/html.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/core/text.h"
#include "engine/core/unicode.h"

namespace borough {
namespace {

constexpr std::string_view kStyle = R"(
body { font: 15px/1.45 system-ui, sans-serif; color: #1b1f27; max-width: 62rem; margin: 2rem auto; padding: 0 1rem;
       overflow-wrap: anywhere; print-color-adjust: exact; -webkit-print-color-adjust: exact }
h1 { margin-bottom: .2rem } h2 { margin-top: 2.2rem; border-bottom: 2px solid #1b1f27 }
h3 { margin: 1.3rem 0 .3rem } h4 { margin: .8rem 0 .2rem } p { margin: .3rem 0; white-space: pre-line }
h2, h3, h4, .lead { break-after: avoid } tr, figure, li, .whole { break-inside: avoid }
.dim, figcaption, small { color: #596070 } small { display: block; font-weight: normal }
.side { border-collapse: collapse; width: 100%; table-layout: fixed; margin: .6rem 0 }
.side th, .side td { text-align: left; vertical-align: top; padding: .3rem .5rem; border-bottom: 1px solid #d5d9e2 }
.side tbody th { font-weight: normal; color: #596070 } .many { font-size: 12px }
.marked { background: #fff3c9; font-weight: bold }
.row { display: grid; grid-template-columns: repeat(auto-fill, minmax(13.5rem, 1fr)); gap: .6rem 1.4rem }
.row:has(> :nth-child(2n):last-child):not(:has(> :nth-child(5))) { grid-template-columns: 1fr 1fr }
.wide { grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr)) }
figure { margin: 0 } figcaption { font-size: 13px } svg { width: 100%; display: block }
svg text { font-size: 10px; fill: #596070 }
.sheet { border-collapse: collapse; font-size: 12px; overflow-wrap: normal }
.sheet td, .sheet th { text-align: right; padding: 1px 4px; min-width: 1.1rem } .sheet th { color: #596070 }
ul { padding-left: 0; list-style: none; margin: .3rem 0 } li { margin: .25rem 0 }
.ok { color: #176b3a } .problem { color: #b3261e } .doubt { color: #8a6100 }
pre { white-space: pre-wrap; background: #f2f4f8; padding: .5rem .7rem; font-size: 13px; margin: .3rem 0 }
@page { margin: 15mm } @media print { body { margin: 0; padding: 0; font-size: 12px } .many { font-size: 9px } }
)";

constexpr double kWidth = 260;
constexpr double kRowHeight = 14;
constexpr double kNameWidth = 84;
constexpr double kNumberWidth = 38;

const char* bar_colour(Seat seat) {
    constexpr std::array kSeats{"#3b82d6", "#e0813a", "#3d9d63", "#8d66cf", "#c9a227", "#cf5f8c"};
    return seat >= 0 ? kSeats[seat] : "#5d9c9c";
}

std::string svg(double height, const std::string& inner) {
    return fmt::format(R"(<svg viewBox="0 0 {} {}" role="img">{}</svg>)", kWidth, height, inner);
}

std::string svg_text(double x, double y, std::string_view anchor, std::string_view text) {
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor,
                       escaped(text));
}

std::string svg_box(double x, double y, double width, double height, std::string_view colour) {
    return fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}"/>)",
                       x, y, width, height, colour);
}

std::string cut_short(const std::string& text) {
    constexpr std::size_t kMostLetters = 15;
    const std::vector<Character> letters = characters(text);
    return letters.size() <= kMostLetters
               ? text
               : text.substr(0, letters[kMostLetters - 1].bytes.data() - text.data()) + "…";
}

std::string number_of(const Chart& chart, double value) {
    return chart.shape == FigureKind::Shape::Means
               ? fmt::format("{:.{}f}", value, std::abs(value) < 100 ? 2 : 0)
               : percent(value, 1);
}

double on_scale(double value, double highest) {
    return std::clamp(value / highest, 0.0, 1.0);
}

std::string bars_across(const Chart& chart, double highest) {
    // A rate may rest on very few games.
    const bool with_games = chart.shape == FigureKind::Shape::WinRates;
    const double track = kWidth - kNameWidth - kNumberWidth * (with_games ? 2 : 1);
    std::string inner;
    double top = 0;
    for (const ChartBar& bar : chart.bars) {
        const auto [value, interval] = bar.estimate;
        inner += svg_text(0, top + 10, "start", cut_short(bar.label));
        const std::string number = with_games ? percent(value, 0) + " of " + with_commas(bar.games)
                                              : number_of(chart, value);
        inner += svg_text(kWidth, top + 10, "end", bar.games > 0 ? number : "none");
        inner += svg_box(kNameWidth, top + 2, track, 10, "#eef0f5");
        const double low = track * on_scale(interval.low, highest);
        if (bar.games > 0) {
            inner += svg_box(kNameWidth, top + 2, track * on_scale(value, highest), 10,
                             bar_colour(bar.seat));
            inner += svg_box(kNameWidth + low, top + 6.5,
                             track * on_scale(interval.high, highest) - low, 1, "#1b1f27");
        }
        top += kRowHeight;
    }
    return svg(top, inner);
}

std::string bars_upright(const Chart& chart, double highest) {
    constexpr double kTop = 6;
    constexpr double kHeight = 70;
    constexpr double kLeft = 36;
    const double pitch = (kWidth - kLeft - 8) / static_cast<double>(chart.bars.size());
    std::size_t longest = 1;
    for (const ChartBar& bar : chart.bars) longest = std::max(longest, count_characters(bar.label));
    const auto every = static_cast<std::size_t>(static_cast<double>(6 * longest + 6) / pitch) + 1;
    std::string inner = svg_text(kLeft - 3, kTop + 4, "end", number_of(chart, highest)) +
                        svg_text(kLeft - 3, kTop + kHeight, "end", "0") +
                        svg_box(kLeft, kTop, kWidth - kLeft - 8, kHeight, "#f6f7fa");
    for (std::size_t at = 0; at < chart.bars.size(); ++at) {
        const ChartBar& bar = chart.bars[at];
        const double left = kLeft + pitch * static_cast<double>(at);
        const auto level = [&](double value) {
            return kTop + kHeight * (1 - on_scale(value, highest));
        };
        const auto [value, interval] = bar.estimate;
        if (at % every == every / 2)
            inner += svg_text(left + pitch / 2, kTop + kHeight + 12, "middle", bar.label);
        if (bar.games == 0) continue;
        inner += svg_box(left + pitch * 0.1, level(value), pitch * 0.8, level(0) - level(value),
                         bar_colour(bar.seat));
        inner += svg_box(left + pitch / 2 - 0.4, level(interval.high), 0.8,
                         level(interval.low) - level(interval.high), "#1b1f27");
    }
    return svg(kTop + kHeight + 16, inner);
}

}  // namespace

std::string escaped(std::string_view text) {
    std::string html;
    for (const char letter : printable(text)) {
        switch (letter) {
            case '&': html += "&amp;"; break;
            case '<': html += "&lt;"; break;
            case '>': html += "&gt;"; break;
            case '"': html += "&quot;"; break;
            default: html += letter;
        }
    }
    return html;
}

std::string element(std::string_view tag, std::string_view inner, std::string_view css_class) {
    return fmt::format("<{0}{1}>{2}</{0}>\n", tag,
                       css_class.empty() ? "" : fmt::format(R"( class="{}")", css_class), inner);
}

std::string html_page(std::string_view title, std::string_view body) {
    return R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
)" + element("title", escaped(title)) +
           element("style", kStyle) + element("body", body) + "</html>\n";
}

std::string chart_html(const Chart& chart, double highest) {
    return chart.named ? bars_across(chart, highest) : bars_upright(chart, highest);
}

std::string fairness_html(const Fairness& fairness) {
    constexpr double kLeft = 56;
    constexpr double kTrack = kWidth - kLeft - 30;
    std::string inner;
    double top = kRowHeight;
    const auto add = [&](const std::string& name, double share, Interval band, double thickness) {
        inner += svg_text(0, top + 10, "start", name) +
                 svg_text(kWidth, top + 10, "end", percent(share, 0)) +
                 svg_box(kLeft, top + 6.7, kTrack, 0.6, "#d5d9e2") +
                 svg_box(kLeft + kTrack * band.low, top + 7 - thickness / 2,
                         kTrack * (band.high - band.low), thickness, "#a9c9ef") +
                 fmt::format(R"(<circle cx="{:.1f}" cy="{}" r="3.2" fill="{}"/>)",
                             kLeft + kTrack * share, top + 7, bar_colour(0));
        top += kRowHeight;
    };
    for (const Sample& level : fairness.levels)
        add(level.setup.players[0].name, level.first(), level.interval(), 3);
    if (fairness.strong) add("learned", fairness.strongest()->first(), fairness.range(), 10);
    const int seats = fairness.strongest()->setup.game->seats();
    const double even = kLeft + kTrack * even_share(seats);
    return svg(top, inner + svg_box(even - 0.3, kRowHeight, 0.6, top - kRowHeight, "#596070") +
                        svg_text(even, 10, "middle",
                                 (seats > 1 ? "even: " : "") + percent(even_share(seats), 0)));
}

std::string score_sheet_html(const ScoreSheet& sheet) {
    int largest = 1;
    std::string head = element("th", "");
    for (std::size_t theirs = 0; theirs < sheet.points.size(); ++theirs) {
        head += element("th", std::to_string(theirs));
        for (const int points : sheet.points[theirs]) largest = std::max(largest, std::abs(points));
    }
    std::string rows = element("tr", head);
    for (std::size_t mine = 0; mine < sheet.points.size(); ++mine) {
        std::string cells = element("th", std::to_string(mine));
        for (const int points : sheet.points[mine]) {
            const double depth = 0.6 * std::sqrt(std::abs(points) / static_cast<double>(largest));
            cells += fmt::format(R"css(<td style="background: rgba({}, {:.2f})">{}</td>)css",
                                 points < 0 ? "224, 129, 58" : "59, 130, 214", depth, points);
        }
        rows += element("tr", cells);
    }
    return element("figure",
                   element("figcaption", escaped(sheet.title)) + element("table", rows, "sheet"));
}

}  // namespace borough
