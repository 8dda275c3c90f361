#include "engine/match/moments.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace borough {
namespace {

/// A smaller change of win chance is not worth a player's attention.
constexpr double kLeastTold = 0.02;

struct Contender {
    std::string title;
    StoryEntry entry;
    Moment moment = {};
};

/// A mistake teaches more than a good move of the same weight.
double weight_of(const Moment& moment) {
    return moment.costly ? moment.graded.loss : moment.spared / 4;
}

void judge(Contender& contender, const Match& match, Analysts& analysts, Effort effort,
           const Execution& execution) {
    const StoryEntry& entry = contender.entry;
    Analyst& analyst = analysts.of(own_options(match, match.path(match.cursor()), entry.actor));
    Moment moment{entry.actor,
                  grade_move(match, contender.title, entry, analyst, effort, execution)};
    const GradedMove& graded = moment.graded;
    moment.costly = graded.loss > std::max(graded.margin_of_error, kLeastTold);
    if (!moment.costly && entry.nodes.size() == 1) {
        const Evaluation values = analyst.evaluate(match.node(graded.from).state, effort, execution,
                                                   past_of(match, graded.from));
        for (const MoveValue& value : values.moves) {
            moment.spared += (values.loss_of(value) - graded.loss) /
                             static_cast<double>(std::max<std::size_t>(values.moves.size() - 1, 1));
        }
    }
    contender.moment = std::move(moment);
}

void keep_weightiest(std::vector<Contender>& contenders, std::size_t count) {
    std::ranges::stable_sort(contenders, std::greater{},
                             [](const Contender& each) { return weight_of(each.moment); });
    // One mistake that was made again and again is told once.
    std::set<std::tuple<Seat, std::string, std::string>> told;
    std::vector<Contender> kept;
    for (Contender& each : contenders) {
        const GradedMove& graded = each.moment.graded;
        if (kept.size() < count &&
            told.emplace(each.moment.seat, graded.played, graded.better).second)
            kept.push_back(std::move(each));
    }
    contenders = std::move(kept);
}

}  // namespace

std::vector<Moment> key_moments(const Match& match, Analysts& analysts, int count,
                                const Execution& execution) {
    std::vector<Contender> contenders;
    for (const StoryRow& row : tell_story(match, match.path(match.cursor()), kAllSeeing)) {
        for (const StoryEntry& entry : row.entries) {
            if (entry.actor >= 0 && match.node(entry.nodes[0]).step.player == PlayerSpec::kHuman)
                contenders.push_back({row.is_turn ? "Turn " + row.title : row.title, entry});
        }
    }
    const std::size_t wanted = count;
    for (const auto& [effort, kept] :
         {std::pair{Effort::Quick, wanted + 2}, {Effort::Full, wanted}}) {
        for (Contender& contender : contenders)
            judge(contender, match, analysts, effort, execution);
        keep_weightiest(contenders, kept);
    }
    std::vector<Moment> moments;
    for (const Contender& contender : contenders) {
        if (contender.moment.costly || contender.moment.spared >= kLeastTold)
            moments.push_back(contender.moment);
    }
    std::ranges::sort(moments, {}, [](const Moment& moment) { return moment.graded.from; });
    return moments;
}

}  // namespace borough
