#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/match/setup.h"

namespace borough {

inline constexpr std::size_t kMostCells = 250'000;

/// One thing that is varied: a rule, a bot's option, or one item of either.
struct Axis {
    /// Reads `KEY=A..B`, `KEY=A..B:STEP`, `KEY=A to B by STEP` or `KEY=X,Y,...`. KEY is a rule,
    /// `weights[2]` (from 0), `knobs.bonus`, a path in the content, or a bot's option:
    /// `first.samples`, `0.samples`, `expert.samples`, or just `samples` for every seat that has
    /// it. Throws an InputError.
    Axis(const Setup& setup, std::string_view text);

    /// Its value there, as text.
    std::string present(const Setup& setup) const;
    /// One of its values as its widget shows it.
    std::string value_words(const Value& value) const;
    bool is_numeric() const;
    bool is_in_content() const { return parameter->kind == Parameter::Kind::Content; }

    std::string key;
    std::string label;
    const Parameter* parameter = nullptr;
    /// Whose option it is; empty for a rule.
    std::vector<Seat> seats;
    /// Of a list, or -1.
    int item = -1;
    /// The name of a knob, whose values are decimals written as text.
    std::string knob;
    std::vector<Value> values;
};

/// Every combination of some axes' values. The first axis changes slowest, and no axes make one
/// cell.
class Space {
public:
    Space(Setup base, const Names& axes);

    const Setup& base() const { return base_; }
    const std::vector<Axis>& axes() const { return axes_; }
    const Names& texts() const { return texts_; }
    std::size_t size() const { return size_; }

    const Value& value(std::size_t cell, std::size_t axis) const;
    /// Throws an InputError if that combination makes no game.
    Setup setup(std::size_t cell) const;
    /// A parameter may set it. A cell that makes no game has the base's.
    int seats(std::size_t cell) const;
    /// "handicap=2, scoring=ratio"
    std::string title(std::size_t cell) const;
    /// "Handicap 2, Scoring ratio"
    std::string words(std::size_t cell) const;
    Json set_json(std::size_t cell) const;

private:
    void refuse_idle_knobs() const;

    Setup base_;
    Settings settings_;
    Names texts_;
    std::vector<Axis> axes_;
    std::size_t size_ = 1;
};

}  // namespace borough
