#include "engine/games/borough/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "engine/core/knobs.h"
#include "engine/core/text.h"
#include "engine/games/borough/scoring.h"

namespace borough::battle {
namespace {

/// The armies of an example, made smaller if the rules have too few soldiers for them.
std::pair<int, int> within_reach(const Rules& rules, int mine, int theirs) {
    const int most = std::ranges::min(rules.scores->reach());
    if (std::max(mine, theirs) <= most) return {mine, theirs};
    const int larger = std::max(mine, theirs);
    return {mine * most / larger, theirs * most / larger};
}

/// In the first borough.
std::string example(const Rules& rules, Seat seat, Place place, std::pair<int, int> armies) {
    const auto [mine, theirs] = armies;
    return armies_words(mine, theirs, rules.scores->points(seat, 0, place, mine, theirs),
                        rules.scores->points(rival_of(seat), 0, opposite(place), theirs, mine));
}

bool weights_differ(const Rules& rules) {
    return std::ranges::count(rules.weights_in_force, rules.weights_in_force[0]) < rules.count;
}

std::string raw_words(const Rules& rules) {
    if (rules.scoring == Scoring::Majority) return "1";
    std::string words = "the difference between the armies";
    if (rules.scoring == Scoring::Ratio) {
        words = "its size ÷ the smaller";
        if (rules.ratio_offset > 0)
            words += fmt::format(" once {} is added to both", rules.ratio_offset);
        words += ", rounded down";
    }
    return rules.points_cap > 0 ? fmt::format("{}, up to {}", words, rules.points_cap) : words;
}

/// What each name in the formula stands for, a line each.
std::string glossary(const Rules& rules, const Formula& formula, Formula::Kind kind) {
    std::string text;
    for (const FormulaName& word : Formula::own_names(kind)) {
        if (formula.names(word.name)) text += fmt::format("\n{}: {}", word.name, word.help);
    }
    for (const Knob& knob : read_knobs("knobs", rules.knobs)) {
        if (formula.names(knob.name)) text += fmt::format("\n{} is {}.", knob.name, knob.value);
    }
    const Settings settings = parameter_table().write(rules);
    for (const std::string& key : rule_names_for_formulas()) {
        if (formula.names(key))
            text += fmt::format("\n{} is {}.", key, value_text(settings.at(key)));
    }
    return text;
}

}  // namespace

std::string signed_number(int number) {
    return fmt::format("{}{}", number < 0 ? "−" : "", std::abs(number));
}

std::string points_words(int points) {
    return (points < 0 ? "−" : "") + counted(std::abs(points), "point");
}

std::string armies_words(int mine, int theirs, int my_points, int their_points) {
    std::string words =
        fmt::format("{} against {} scores {}", mine, theirs, signed_number(my_points));
    if (their_points == 0) return words;
    return words + (their_points == my_points ? " each" : " to " + signed_number(their_points));
}

std::string scoring_words(const Rules& rules) {
    if (!rules.formula.empty()) {
        return "In each borough each side scores this, rounded down:\n" + rules.formula +
               glossary(rules, rules.scores->formula(), Formula::Kind::Borough);
    }
    std::string text = "In each borough the larger army scores " + raw_words(rules) + ".";
    if (rules.scoring == Scoring::Ratio && rules.ratio_offset == 0)
        text += " An empty borough counts as one soldier.";
    if (std::ranges::max(rules.weights) > 1) text += " The borough's weight multiplies that.";
    const int weight = worth(rules, 0, kNoBorough, kNoBorough);
    if (const int home = worth(rules, 0, 0, kNoBorough) / weight; home > 1)
        text += fmt::format(" Its own base counts × {}.", home);
    if (const int away = worth(rules, 0, kNoBorough, 0) / weight; away > 1)
        text += fmt::format(" The enemy's base counts × {}.", away);
    return text + " Equal armies score nothing.";
}

std::string scoring_in_brief(const Rules& rules, Seat seat) {
    const std::string shown = example(rules, seat, Place::Plain, within_reach(rules, 6, 2)) +
                              (weights_differ(rules) ? " in " + rules.short_name(0) : "");
    const char* const more = rules.is_written() ? " F1 has the whole rule." : "";
    if (!rules.formula.empty())
        return fmt::format("In the final battle both armies in a borough are scored: {}.{}", shown,
                           more);
    return fmt::format("In the final battle the larger army scores {}: {}.{}", raw_words(rules),
                       shown, more);
}

Names scoring_samples(const Rules& rules) {
    Names lines;
    const auto add = [&](int firsts, int seconds, bool in_base) {
        const auto [mine, theirs] = within_reach(rules, firsts, seconds);
        const Side first{.opening = {static_cast<std::int16_t>(mine)},
                         .exposure = {},
                         .base = in_base ? 0 : kNoBorough};
        const Side second{.opening = {static_cast<std::int16_t>(theirs)}, .exposure = {}};
        const std::string line = clash_story(rules, 0, first, second);
        if (std::ranges::count(lines, line) == 0) lines.push_back(line);
    };
    add(10, 4, false);
    add(7, 2, rules.has_bases);
    add(3, 0, false);
    if (!rules.formula.empty()) {
        add(4, 4, false);
        add(4, 10, false);
    }
    return lines;
}

std::string base_words(const Rules& rules, Seat seat) {
    for (const auto& [mine, theirs] : {std::pair{6, 2}, {2, 6}, {4, 4}}) {
        const std::pair armies = within_reach(rules, mine, theirs);
        const std::string at_home = example(rules, seat, Place::Home, armies);
        const std::string plain = example(rules, seat, Place::Plain, armies);
        if (at_home != plain)
            return fmt::format("In your base {}, where elsewhere it {}.", at_home,
                               plain.substr(plain.find("scores")));
    }
    return "F1 shows what a base changes.";
}

std::string winning_words(const Rules& rules) {
    std::string text;
    if (const auto& total = rules.scores->total_formula()) {
        text = "Each side's final score is this, rounded down:\n" + rules.total +
               glossary(rules, *total, Formula::Kind::Total) + "\n";
    }
    const Seat tie = tie_winner(rules);
    return text +
           fmt::format("The higher score wins. If the scores are level, {}{}.",
                       rules.borough_tiebreak
                           ? "the side with the larger army in more boroughs wins, and after that "
                           : "",
                       tie == kNobody ? "it is a draw" : fmt::format("{} wins", seat_title(tie)));
}

std::string rounding_words(const Rules& rules) {
    if (rules.formula.empty()) return "";
    const int most = std::min(8, std::ranges::min(rules.scores->reach()));
    const auto weight = static_cast<int>(rules.weights_in_force[0]);
    for (int at = 0; at < (most + 1) * (most + 1); ++at) {
        const int mine = at / (most + 1);
        const int theirs = at % (most + 1);
        const double exact = rules.scores->formula().exact({kFirst, mine, theirs, 0, 0, weight});
        const int points = rules.scores->points(kFirst, 0, Place::Plain, mine, theirs);
        if (exact - points > 0.005) {
            return fmt::format(
                "Points are rounded down: {} against {} gives {:g}, which scores {}.", mine, theirs,
                std::floor(100 * exact + 1e-6) / 100, points);
        }
    }
    return "";
}

std::string total_words(const Rules& rules, const Side& first, const Side& second,
                        const Names& whose) {
    const auto& total = rules.scores->total_formula();
    if (!total) return "";
    const Sums sums = sums_of(rules, first, second);
    const auto turned = [&](Seat seat) {
        Names causes;
        if (total->names(Formula::kHeld))
            causes.push_back(fmt::format("{} held", std::popcount(sums.holdings[seat])));
        if (total->names(Formula::kRow))
            causes.push_back(fmt::format("{} in a row", longest_row(sums.holdings[seat])));
        return fmt::format("{} {}{} into {}", whose[seat], signed_number(sums.points[seat]),
                           causes.empty() ? "" : " (" + join(causes) + ")",
                           signed_number(sums.total(*rules.scores, seat)));
    };
    return fmt::format("The total turns {}, and {}.", turned(kFirst), turned(kSecond));
}

std::string turn_count_words(const Rules& rules) {
    const TurnOdds& odds = rules.turn_count;
    if (odds.lowest() == odds.highest()) return counted(odds.lowest(), "turn");
    std::string range = fmt::format("{} to {} turns", odds.lowest(), odds.highest());
    if (odds.is_even()) return range + ", each as likely as the next";
    int heaviest = 0;
    for (int count = odds.lowest(); count <= odds.highest(); ++count)
        heaviest = std::max(heaviest, odds.weight(count));
    Names likeliest;
    Names never;
    for (int count = odds.lowest(); count <= odds.highest(); ++count) {
        if (odds.weight(count) == heaviest) likeliest.push_back(std::to_string(count));
        if (odds.weight(count) == 0) never.push_back(std::to_string(count));
    }
    if (!never.empty())
        range += never.size() > 4 ? " with gaps" : " but never " + join(never, " or ");
    return likeliest.size() > 3 ? range + ", some likelier than others"
                                : range + ", most likely " + join(likeliest, " or ");
}

}  // namespace borough::battle
