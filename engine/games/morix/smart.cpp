#include "engine/games/morix/smart.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "engine/games/morix/appraiser.h"

namespace borough::morix {
namespace {

/// One decision. Each step returns kNoMove if it has nothing to do.
class Planner {
public:
    Planner(const Morix& game, const View& view, Explanation* why)
        : game_(game),
          content_(game.content()),
          view_(view),
          colony_(view.colony),
          appraiser_(game, view.colony),
          why_(why) {}

    Move decide() {
        if (view_.phase == Phase::Event) return answer();
        for (const auto step :
             {&Planner::claim, &Planner::build, &Planner::staff, &Planner::tune}) {
            if (const Move move = (this->*step)(); move != kNoMove) return move;
        }
        weigh(make_move(Verb::End), 0);
        return say(make_move(Verb::End), "The crews suit its plan." + saving_words());
    }

private:
    bool legal(Move move) const { return game_.refusal(view_, move) == nullptr; }
    void weigh(Move move, Worth value) const {
        if (why_ != nullptr) why_->candidates.push_back({move, static_cast<double>(value), 0});
    }
    Move say(Move move, const std::string& note) const {
        if (why_ == nullptr) return move;
        why_->note = note;
        why_->unit = Explanation::Unit::Points;
        return move;
    }
    std::string saving_words() const {
        return project_ == nullptr ? "" : " It is saving for the " + project_->name + ".";
    }

    /// The best choice that the colony can take, and its gain.
    std::pair<int, Worth> best_choice(int event, bool shown) const {
        std::pair<int, Worth> best{kNone, 0};
        const std::vector<Choice>& choices = content_.events[event].choices;
        for (int at = 0; at < std::ssize(choices); ++at) {
            if (!colony_.meets(choices[at].requirements) || !colony_.meets(choices[at].cost.held))
                continue;
            const Worth gain = appraiser_.gain(choices[at]);
            if (shown) weigh(make_move(Verb::Choose, event, at), gain);
            if (best.first == kNone || gain > best.second) best = {at, gain};
        }
        return best;
    }

    Move answer() const {
        return say(make_move(Verb::Choose, view_.event, best_choice(view_.event, true).first),
                   "Each answer's mean worth in credits, with future earnings, the nearest win and "
                   "the risk of defeat counted.");
    }

    Move claim() {
        for (int at = 0; at < std::ssize(content_.endings); ++at) {
            const Move move = make_move(Verb::Claim, at);
            if (!content_.endings[at].win || !legal(move)) continue;
            weigh(move, content_.endings[at].score);
            return say(move, "This wins the game.");
        }
        return kNoMove;
    }

    /// What each building would add, with a share of the profit of those that it leads to.
    std::array<Worth, kMostBuildings> building_gains(
        const std::array<Worth, kMostBuildings>& costs) const {
        const std::vector<Building>& buildings = content_.buildings;
        std::array<Worth, kMostBuildings> own{};
        for (std::size_t at = 0; at < buildings.size(); ++at) {
            if (!colony_.has(buildings[at].flag) && !buildings[at].offered)
                own[at] = appraiser_.gain(Effects{{buildings[at].flag, 1}});
        }
        std::array<Worth, kMostBuildings> gains = own;
        for (int depth = 0; depth < 4; ++depth) {
            for (std::size_t at = 0; at < buildings.size(); ++at) {
                for (const Requirement& need : buildings[at].requirements) {
                    const Building* before = content_.building_of(need.type);
                    if (before == nullptr || need.below) continue;
                    const auto place = before - buildings.data();
                    gains[place] =
                        std::max(gains[place], own[place] + (gains[at] - costs[at]) * 2 / 3);
                }
            }
        }
        return gains;
    }

    /// Whether work or trade can bring in all that the cost lacks.
    bool can_save_for(const Cost& cost) const {
        return std::ranges::all_of(cost.held, [&](const Requirement& part) {
            return part.met_by(colony_.holdings) || part.type < kCredits ||
                   (part.type == kCredits && colony_.has(kPortOpen));
        });
    }

    Move build() {
        const std::vector<Building>& buildings = content_.buildings;
        std::array<Worth, kMostBuildings> costs{};
        for (std::size_t at = 0; at < buildings.size(); ++at) {
            for (const Requirement& part : buildings[at].cost.held)
                costs[at] += Worth{part.magnitude} * (part.type == kCredits ? 1 : 3);
        }
        const std::array<Worth, kMostBuildings> gains = building_gains(costs);
        Worth best_return = 100;
        Worth ready_return = 100;
        Move ready = kNoMove;
        for (int at = 0; at < std::ssize(buildings); ++at) {
            const Building& building = buildings[at];
            if (colony_.has(building.flag) || building.offered ||
                !colony_.meets(building.requirements) || !can_save_for(building.cost))
                continue;
            const Worth percent = gains[at] * 100 / (costs[at] + 1);
            if (percent > best_return) {
                best_return = percent;
                project_ = &building;
            }
            if (percent > ready_return && legal(make_move(Verb::Build, at))) {
                ready_return = percent;
                ready = make_move(Verb::Build, at);
            }
        }
        if (ready == kNoMove || ready_return * 10 < best_return * 6) return kNoMove;
        for (int at = 0; at < std::ssize(buildings); ++at) {
            if (legal(make_move(Verb::Build, at)))
                weigh(make_move(Verb::Build, at), gains[at] - costs[at]);
        }
        return say(ready,
                   fmt::format("It expects {}% of the cost back, counting what this leads to. The "
                               "values are profits in credits.",
                               ready_return));
    }

    int project_cost(Quantity stock) const {
        if (project_ == nullptr) return 0;
        const auto found = std::ranges::find(project_->cost.held, stock, &Requirement::type);
        return found == project_->cost.held.end() ? 0 : found->magnitude;
    }

    /// One guard for a colony that can spare it, or as many as the win needs once it is near.
    int guards_wanted() const {
        int guards = colony_.has(kPortOpen) && colony_[kColonists] >= 12 ? 1 : 0;
        const Ending* goal = appraiser_.goal();
        if (goal == nullptr || !colony_.has(kFortune) || colony_[kGuardStrength] == 0)
            return guards;
        for (const Requirement& need : goal->requirements) {
            if (need.type != kDefence || need.below) continue;
            const int lack = need.magnitude - colony_[kWalls];
            guards =
                std::max(guards, (lack + colony_[kGuardStrength] - 1) / colony_[kGuardStrength]);
        }
        return guards;
    }

    /// It does not depend on the crews as they are, so each move comes nearer to it.
    Crews wanted_crews() const {
        Crews crews{};
        int spare = colony_[kColonists];
        const auto hire = [&](int job, int amount, int most = kMostColonists) {
            if (colony_[kFoodYield + job] == 0) return;
            for (;
                 spare > 0 && crews[job] < most && game_.output(colony_, job, crews[job]) < amount;
                 --spare)
                ++crews[job];
        };
        const int mouths = colony_[kColonists];
        const int upkeep = colony_[kUpkeep];
        hire(kFarm, mouths - colony_[kFood]);
        hire(kPlant, upkeep - colony_[kEnergy]);
        crews[kGuard] = std::min(spare, guards_wanted());
        spare -= crews[kGuard];
        const bool grows = mouths < colony_[kHousing] && appraiser_.horizon() > 4;
        const int larder = grows ? mouths + game_.rules().growth_food + 2 : mouths / 2;
        // Half the way to a reserve each turn, but always some way towards the project's cost.
        const auto top_up = [&](Quantity stock, int reserve) {
            const int lack = project_cost(stock) - colony_[stock];
            return lack > 0 ? (lack + reserve) / 2 + 1 : (lack + reserve) / 2 - 1;
        };
        hire(kFarm, mouths + top_up(kFood, larder));
        hire(kPlant, upkeep + top_up(kEnergy, upkeep / 2));
        const int ore_lack = project_cost(kOre) - colony_[kOre];
        const int to_sell = colony_.has(kPortOpen) ? colony_[kExports] : 0;
        hire(kCaves, to_sell + project_cost(kCrystal) - colony_[kCrystal],
             ore_lack > 0 ? spare / 2 : spare);
        const bool mines = project_ != nullptr && colony_[kOre] < 2 * project_cost(kOre);
        crews[mines ? kMine : kCaves] += spare;
        return crews;
    }

    Move staff() {
        const Crews wanted = wanted_crews();
        Move best = kNoMove;
        int best_need = 0;
        for (int to = 0; to < kJobs; ++to) {
            for (int from = 0; from < kJobs; ++from) {
                const int lack = wanted[to] - colony_.crews[to];
                const int excess = colony_.crews[from] - wanted[from];
                const Move move = make_move(Verb::Shift, from, to);
                if (lack <= 0 || excess <= 0 || !legal(move)) continue;
                const int need = lack + excess + (to == kFarm || to == kPlant ? 10 : 0);
                weigh(move, need);
                if (need <= best_need) continue;
                best_need = need;
                best = move;
            }
        }
        if (best == kNoMove || why_ == nullptr) return best;
        return say(best, fmt::format("It wants {} on the farm, {} in the mine, {} at the plant, {} "
                                     "in the caves and {} on guard.{} The values are urgency.",
                                     wanted[kFarm], wanted[kMine], wanted[kPlant], wanted[kCaves],
                                     wanted[kGuard], saving_words()));
    }

    Move tune() {
        const int bands = static_cast<int>(content_.bands.size());
        if (!colony_.has(kOnAir) || bands < 2) return kNoMove;
        std::array<Worth, kMostBands> sums{};
        std::array<Worth, kMostBands> weights{};
        for (int event = 0; event < std::ssize(content_.events); ++event) {
            std::optional<Worth> gain;
            for (int band = 0; band < bands; ++band) {
                const int weight = game_.event_weight(view_, event, band);
                if (weight == 0) continue;
                if (!gain) gain = best_choice(event, false).second;
                sums[band] += weight * *gain;
                weights[band] += weight;
            }
        }
        const auto mean = [&](int band) {
            return sums[band] * game_.event_chance(view_, band) / (100 * weights[band] + 1);
        };
        int best = view_.band;
        for (int band = 0; band < bands; ++band) {
            if (!legal(make_move(Verb::Tune, band))) continue;
            weigh(make_move(Verb::Tune, band), mean(band) - mean(view_.band));
            if (mean(band) > mean(best)) best = band;
        }
        if (best == view_.band) return kNoMove;
        return say(make_move(Verb::Tune, best),
                   "The next event is worth most on this band. The values are credits gained.");
    }

    const Morix& game_;
    const Content& content_;
    const View& view_;
    const Colony& colony_;
    Appraiser appraiser_;
    Explanation* why_;
    const Building* project_ = nullptr;
};

}  // namespace

Move SmartBot::choose(const Morix& game, const View& view, Decision& decision) {
    return Planner(game, view, decision.why).decide();
}

}  // namespace borough::morix
