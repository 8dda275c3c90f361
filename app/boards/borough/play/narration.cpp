#include <fmt/format.h>

#include <algorithm>

#include "app/boards/borough/parts.h"
#include "app/boards/borough/play/parts.h"
#include "engine/core/text.h"
#include "engine/games/borough/hidden.h"
#include "engine/games/borough/wording.h"

namespace borough::ui::borough_board {

using namespace battle;

namespace {

/// A lesson stays for this many turns, so that a quick player still reads it.
constexpr int kTurnsForLesson = 2;

std::string rounding_lesson(const Rules& rules, Seat seat) {
    if (!rules.formula.empty()) return rounding_words(rules);
    if (rules.scoring != Scoring::Ratio || std::ranges::min(rules.scores->reach()) < 6) return "";
    const int five = raw_points(rules, 5, 3);
    const int six = raw_points(rules, 6, 3);
    if (five != raw_points(rules, 4, 3) || five == six) return scoring_in_brief(rules, seat);
    return fmt::format(
        "Scores round down: 5 against 3 scores {}, just as 4 against 3 does. 6 against 3 scores "
        "{}.",
        five, six);
}

std::string tie_lesson(const Rules& rules, const Scene& scene) {
    const Seat winner = tie_winner(rules);
    std::string last = "it is a draw";
    if (winner != kNobody)
        last = fmt::format("the {} seat wins: {}", lower_case(seat_title(winner)),
                           scene.is_you(winner) ? "you" : scene.names[winner]);
    return rules.borough_tiebreak ? "If the points are level, whoever holds more boroughs wins. If "
                                    "those are level too, " +
                                        last + "."
                                  : "If the points are level, " + last + ".";
}

/// What these rules add to the classic ones comes first.
Names lessons(const Rules& rules, const View& view, Seat seat, const Scene& scene) {
    Names all;
    if (rules.scouts > 0) all.push_back(tactic_lesson(Verb::Scout));
    if (rules.marches > 0) all.push_back(tactic_lesson(Verb::March));
    if (rules.reinforcements == Reinforcements::Simultaneous)
        all.emplace_back(
            "Each turn both sides add one soldier at the same moment, and then see each other's.");
    if (!scene.teaching) return all;
    if (scene.shared && view.base_hidden)
        all.emplace_back(
            "You now share the board. The first seat's base is shown, since the second may not "
            "pick it too.");
    if (!scene.shared)
        all.emplace_back(
            "Add one soldier a turn. Under each borough is how you probably stand, and what one "
            "more would gain.");
    all.push_back(rounding_lesson(rules, seat));
    if (const int secret = unlocated_soldiers(rules, view); secret > 0)
        all.push_back(fmt::format("Each ? stands for part of a side's {}: it may be none, or many.",
                                  counted(secret, "secret soldier")));
    all.push_back(tie_lesson(rules, scene));
    all.push_back(
        fmt::format("The battle comes after {}. The gauge shows its chance, so stay ready.",
                    turn_count_words(rules)));
    std::erase(all, "");
    return all;
}

std::string reinforcement_reason(const Rules& rules, const View& view, const Stakes& stakes,
                                 int borough) {
    constexpr double kOften = 0.2;
    constexpr double kNotable = 0.25;
    const Stake& stake = stakes.boroughs[borough];
    const auto all = std::span(stakes.boroughs).first(rules.count);
    const auto richest =
        std::ranges::max_element(all, {}, [](const Stake& each) { return each.gains[0]; });
    if (richest->gains[0] > stake.gains[0] + kNotable) {
        const bool may_end = rules.turn_count.chance_after(view.turn + 1) > 0.5;
        return fmt::format("{} gains more points at once, but this {}",
                           borough_title(rules, static_cast<int>(richest - all.begin())),
                           may_end ? "wins more often" : "does better over the turns to come");
    }
    if (stake.gains[0] >= kNotable) {
        if (stake.takes >= kOften) return "one more may take it";
        if (stake.levels >= kOften) return "one more may draw level there";
        return stake.ahead > stake.behind ? "one more may raise your score there"
                                          : "one more may cut the enemy's score there";
    }
    for (int added = 2; added <= Stake::kMostAdded; ++added) {
        if (stake.gains[added - 1] >= 2 * kNotable)
            return fmt::format("one soldier changes little, but {} more gain ≈{:.1f} points", added,
                               stake.gains[added - 1]);
    }
    return "no soldier gains much at once, and this does best over the turns to come";
}

std::string opening_reason(const Rules& rules, const Stakes& stakes) {
    Names led;
    for (int borough = 0; borough < rules.count; ++borough) {
        if (stakes.boroughs[borough].ahead >= 0.5) led.push_back(borough_title(rules, borough));
    }
    if (led.empty()) return "It did best of the openings tried.";
    return led.size() > 4 ? fmt::format("It probably leads in {} boroughs.", led.size())
                          : "It probably leads in " + join(led) + ".";
}

/// Where the winner gained most on the loser. Empty if two boroughs share that.
std::string decisive_words(const Rules& rules, const View& battle, Seat winner) {
    std::vector<int> gains;
    for (int borough = 0; borough < rules.count; ++borough) {
        const std::array points =
            points_in(rules, borough, battle.side(kFirst), battle.side(kSecond));
        gains.push_back(points[winner] - points[rival_of(winner)]);
    }
    const auto most = std::ranges::max_element(gains);
    if (*most <= 0 || std::ranges::count(gains, *most) > 1 || rules.scores->has_total()) return "";
    const auto borough = static_cast<int>(most - gains.begin());
    return fmt::format(" The biggest gain was in {}{}.", borough_title(rules, borough),
                       battle.side(winner).base == borough ? ", the winner's base" : "");
}

}  // namespace

std::string tactic_lesson(Verb verb) {
    if (verb == Verb::Scout)
        return "In place of a soldier you may Scout: it counts the enemy in one borough, and shows "
               "if its base is there.";
    return verb == Verb::March ? "In place of a soldier you may March: up to three of yours go to "
                                 "another borough, in plain sight."
                               : "";
}

std::string guidance(const Rules& rules, const View& view, Seat seat, const Scene& scene) {
    if (view.phase == Phase::Building && (scene.teaching || scene.new_rules)) {
        const Names all = lessons(rules, view, seat, scene);
        const std::size_t due = view.turn / kTurnsForLesson;
        if (due < all.size()) return all[due];
        return scene.teaching ? all.back() : "";
    }
    if (!scene.teaching) return "";
    if (view.phase == Phase::Placement) {
        return fmt::format("Click to place them{}. Most points wins. {}",
                           rules.setup == SetUp::Secret ? " in secret" : "",
                           scoring_in_brief(rules, seat));
    }
    if (view.phase == Phase::Bases)
        return base_words(rules, seat) + (seat == kFirst && rules.setup == SetUp::Secret
                                              ? " The other side is told where yours is."
                                              : "");
    if (view.phase != Phase::Battle) return "";
    return std::string("The secret soldiers come out, and each borough is scored. ") +
           (rules.scores->has_total() ? "The total then gives the final scores."
                                      : "Most points wins.");
}

std::string hint_reason(const Rules& rules, const View& view, const Stakes& stakes, Move move) {
    const std::string where = borough_title(rules, target_of(move));
    const Stake& stake = stakes.boroughs[target_of(move)];
    switch (verb_of(move)) {
        case Verb::Place: return opening_reason(rules, stakes);
        case Verb::Base:
            return fmt::format("Make {} your base: {}.", where,
                               stake.ahead >= 0.5 ? "you probably lead there"
                                                  : "it did best in the games played out");
        case Verb::Scout:
            return fmt::format("Scout {}: knowing its count is worth more than a soldier.", where);
        case Verb::March:
            return fmt::format("March {} from {} to {}: they count for more there.",
                               soldiers_of(move), where,
                               borough_title(rules, destination_of(move)));
        default:
            return fmt::format("Reinforce {}: {}.", where,
                               reinforcement_reason(rules, view, stakes, target_of(move)));
    }
}

std::string reason(const Rules& rules, const View& battle) {
    const Battle result = fight(rules, battle.side(kFirst), battle.side(kSecond));
    const Seat winner = std::max(result.winner, kFirst);
    const Seat loser = rival_of(winner);
    const std::string after = battle.turn > 0 ? ", after " + counted(battle.turn, "turn") : "";
    const std::string points = points_words(result.points[winner]);
    if (result.decided_by == DecidedBy::Points)
        return fmt::format("{} to {}{}.{}", points, signed_number(result.points[loser]), after,
                           decisive_words(rules, battle, winner));
    if (result.decided_by == DecidedBy::Boroughs) {
        return fmt::format("Level on {}{}, so boroughs decide: {} to {}.", points, after,
                           result.boroughs[winner], result.boroughs[loser]);
    }
    return fmt::format(
        "Level on {}{}{}.{}", points, rules.borough_tiebreak ? " and on boroughs" : "", after,
        result.winner == kNobody
            ? ""
            : fmt::format(" A tie goes to the {} seat.", lower_case(seat_title(winner))));
}

}  // namespace borough::ui::borough_board
