#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/lab/batch.h"
#include "engine/lab/statistics.h"
#include "engine/lab/traces.h"

// A figure is one number about many games, such as the share of blow-outs.

namespace borough {

inline constexpr const char* kWinRate = "win_rate";
inline constexpr const char* kDecidedWinRate = "decided_win_rate";
/// Seat 0's wins, with a draw shared among the seats.
inline constexpr const char* kShare = "share";

/// The figure that is meant when none is named.
inline const char* usual_figure(const AnyGame& game) {
    return game.seats() > 1 ? kShare : kWinRate;
}

/// What holds for a figure under any rules.
struct FigureTitle {
    /// A spread is a standard deviation.
    enum class Form : std::uint8_t { Share, Mean, Spread };

    std::string name;
    std::string label;
    std::string help;
    Form form = Form::Share;
    /// For a seat's wins: where it stands if the seats are even.
    std::optional<double> even = {};
    /// Whether a game's value may be below 0.
    bool is_signed = false;

    double value_of(const Moments& moments) const;
    /// With a 95% interval. There must be values.
    Estimate estimate(const Moments& moments) const;

    /// "12.5%" or "3.42"
    std::string text(double value) const;
    /// "+1.2%"
    std::string change_text(double change) const;
    /// "10.1% to 15.0%"
    std::string text(const Interval& interval) const;
    /// Reads "5%" or "3.4". Throws an InputError that begins with `what`.
    double parse(std::string_view what, std::string_view text) const;
};

/// How each game counts towards a figure. The game must outlive it.
struct Figure : FigureTitle {
    /// Gets the field as it stands at the end, or the trace's number. Gives nothing for a game that
    /// is left out. It is null under rules that lack the figure.
    std::function<std::optional<double>(const Outcome&, int reading)> value = nullptr;
    /// A game in which this field has no value is left out.
    int field = -1;
    Trace trace = nullptr;
    /// A comparison shows it unasked.
    bool is_headline = false;
};

/// Every figure that the game's charts show. A histogram gives its mean and spread, and its bar at
/// `bar`.
std::vector<Figure> figures_of(const AnyGame& game, std::optional<int> bar = {});
/// By its name or label. Throws an InputError with the nearest name.
Figure find_figure(const AnyGame& game, std::string_view text);
/// By their names. Those that these rules lack count no game.
std::vector<Figure> figures_named(const AnyGame& game, const std::vector<FigureTitle>& titles);
/// The share of games in which it comes true. Throws an InputError for a bad condition.
Figure condition_figure(const AnyGame& game, const std::string& condition);

/// "0.5" or "50%". Throws an InputError that begins with `what`.
double parse_share(std::string_view what, std::string_view text);

}  // namespace borough
