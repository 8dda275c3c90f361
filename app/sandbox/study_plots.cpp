#include "app/sandbox/parts.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/ui/plots.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

/// Strict, since the panel makes many tests at once.
constexpr double kSignificant = 0.001;
constexpr double kSignificantZ = 3.29;

void draw_histogram(const RandomnessStudy& study, Box box) {
    const auto games = static_cast<double>(study.games);
    double highest = 0;
    for (const RandomnessStudy::Bin& bin : study.bins)
        highest = std::max({highest, static_cast<double>(bin.observed), bin.expected});
    const Box labels = cut_bottom(box, px(17));
    cut_top(box, px(16));
    const float width = box.GetWidth() / static_cast<float>(study.bins.size());
    const auto top = [&](double count) {
        return box.Max.y - box.GetHeight() * static_cast<float>(count / highest);
    };
    const Font font{Face::Regular, 12.5F};
    float labelled_to = labels.Min.x - px(8);
    for (const RandomnessStudy::Bin& bin : study.bins) {
        const Box column = cut_left(box, width);
        const auto observed = static_cast<double>(bin.observed);
        const Box bar{{column.Min.x + width * 0.12F, top(observed)},
                      {column.Max.x - width * 0.12F, column.Max.y}};
        fill(bar, study.actor >= 0 ? seat_colour(study.actor) : kMuted, std::min(px(2), width / 4));
        fill({{column.Min.x, top(bin.expected) - px(0.75F)},
              {column.Max.x, top(bin.expected) + px(0.75F)}},
             kText, 0);
        if (width > px(34)) {
            const float above = std::min(bar.Min.y, top(bin.expected));
            paint_text({{column.Min.x, above - px(17)}, {column.Max.x, above}},
                       fmt::format("{:.2f}", observed / games), {kText, font, Align::Centre});
        }
        const float half = measure(bin.label, font).x / 2 + 1;
        const float centre = std::clamp(column.GetCenter().x, labels.Min.x + half,
                                        std::max(labels.Min.x + half, labels.Max.x - half));
        if (centre - half > labelled_to + px(4)) {
            labelled_to = centre + half;
            paint_text({{centre - half, labels.Min.y}, {labelled_to, labels.Max.y}}, bin.label,
                       {kDim, font, Align::Centre});
        }
        tooltip(column, fmt::format("{}: {} times, {:.3f} a game.\nThe line is {}: {:.0f} times.",
                                    bin.label, with_commas(bin.observed), observed / games,
                                    study.actor >= 0 ? "a uniform choice" : "the stated odds",
                                    bin.expected));
    }
}

void draw_correlation(const RandomnessStudy& study, Box box) {
    const auto noise = [&](int lag) {
        return kSignificantZ / std::sqrt(static_cast<double>(study.correlation.pairs(lag)));
    };
    int lags = 0;
    double reach = 0.01;
    for (; lags < kLags && study.correlation.pairs(lags + 1) > 1; ++lags) {
        reach = std::max({reach, std::abs(study.correlation.at(lags + 1)), noise(lags + 1)});
    }
    const Box title = cut_top(box, px(16));
    paint_text(title, "Serial correlation", {kDim, {Face::Regular, 12.5F}, Align::Centre});
    tooltip(title, fmt::format("How each draw goes with the one 1, 2, 3… {} before it. Independent "
                               "draws stay in the band 999 times in 1,000.",
                               study.once_a_game ? "seeds" : "decisions"));
    ImGui::SetCursorScreenPos(box.Min);
    const Plot plot(ImMax(box.GetSize(), {1, 1}), {0.5, lags + 0.5, true},
                    {-1.15 * reach, 1.15 * reach});
    for (int lag = 1; lag <= lags; ++lag) {
        const double correlation = study.correlation.at(lag);
        fill(plot.box(lag - 0.5, -noise(lag), lag + 0.5, noise(lag)), faded(kText, 0.07F), 0);
        fill(plot.box(lag - 0.25, std::min(0.0, correlation), lag + 0.25,
                      std::max(0.0, correlation)),
             std::abs(correlation) > noise(lag) ? kForced : kGood, 0);
        tooltip(plot.box(lag - 0.5, -2 * reach, lag + 0.5, 2 * reach),
                fmt::format("{} apart: {:+.4f}, over {}.", lag, correlation,
                            counted(study.correlation.pairs(lag), "pair")));
    }
}

}  // namespace

bool is_uneven(const RandomnessStudy& study) {
    return study.fit.p_value < kSignificant;
}

void draw_study(const RandomnessStudy& study) {
    Box space = free_space();
    Box verdict = cut_top(space, px(18));
    const bool uneven = is_uneven(study);
    const Names words{"Sound", "Not sound", "Uniform", "Lopsided"};
    cut_left(verdict,
             px(8) + paint_text(verdict, words[(study.actor >= 0 ? 2 : 0) + (uneven ? 1 : 0)],
                                {uneven ? kForced : kGood, {Face::Bold, 14}}));
    const std::string chance = uneven ? "p < 0.001" : fmt::format("p = {:.3f}", study.fit.p_value);
    paint_text(verdict,
               fmt::format("χ² = {:.1f} on {} d.f., {}, over {}", study.fit.chi_squared,
                           study.fit.freedom, chance, counted(study.games, "seed")),
               {kDim, kSmall});
    tooltip(verdict, study.actor >= 0 ? "Pearson's test against a uniform choice among the legal "
                                        "moves. A bot that thinks is meant to fail it."
                                      : "Pearson's test against the stated odds. p is the chance "
                                        "that a sound generator fits this badly.");
    draw_correlation(study, cut_right(space, space.GetWidth() * 0.38F));
    cut_right(space, px(12));
    draw_histogram(study, space);
}

}  // namespace borough::ui
