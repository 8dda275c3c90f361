#include "engine/games/borough/analysis/playout_policy.h"

#include <algorithm>
#include <cmath>

#include "engine/games/borough/analysis/lead.h"

namespace borough::battle {
namespace {

/// In long games the tables stop short, and the far future looks like the farthest that they hold.
constexpr int kMostCells = 400'000;
/// Rarer numbers of hidden soldiers are rounded to this many, in large games.
constexpr int kMostCounts = 16;
/// Keeps a battle that is nearly settled from looking certain, in squared points.
constexpr float kLeastVariance = 0.25F;
/// A run of soldiers to one borough is weighed at a discount, since the battle may cut it short.
constexpr int kLongestRun = 3;
constexpr float kLaterWorth = 0.8F;
/// A march can wait, so it must gain this many times what a soldier does.
constexpr float kCostOfHaste = 2;

}  // namespace

/// What a change in one borough does to the total mean over the total spread, to first order.
class PlayoutPolicy::Scale {
public:
    void count(const Moments& moments) {
        mean_ += moments.mean;
        variance_ += moments.variance();
    }
    float ratio() const { return mean_ / std::sqrt(variance_); }
    float gain(const Moments& from, const Moments& to) const {
        return 2 * variance_ * (to.mean - from.mean) - mean_ * (to.variance() - from.variance());
    }

private:
    float mean_ = 0;
    float variance_ = kLeastVariance;
};

PlayoutPolicy::PlayoutPolicy(const Rules& rules, const Knowledge& knowledge)
    : rules_(rules),
      seat_(knowledge.seat),
      own_lowest_(knowledge.mine),
      their_lowest_(knowledge.theirs),
      turns_(knowledge.turns),
      width_(knowledge.own_room + 2 * knowledge.marched + 2),
      height_(knowledge.their_room + 2 * knowledge.marched + 2),
      depths_(std::clamp(kMostCells / (rules.count * width_ * height_), 1,
                         std::max(1, turns_.highest - knowledge.turn))),
      sheets_(2 * rules.count) {
    for (int borough = 0; borough < rules.count; ++borough) {
        for (Army* lowest : {&own_lowest_, &their_lowest_})
            (*lowest)[borough] = static_cast<std::int16_t>((*lowest)[borough] - knowledge.marched);
        const bool may_be_base =
            knowledge.base == borough || (rules.has_bases && knowledge.base < 0);
        for (const bool is_base : {false, true}) {
            if (is_base ? !may_be_base : knowledge.base == borough) continue;
            Sheet& sheet = sheets_[2 * borough + (is_base ? 1 : 0)];
            sheet = battle_now(borough, is_base ? borough : kNoBorough, knowledge.secrets);
            look_ahead(sheet);
        }
    }
}

float PlayoutPolicy::lead_in(int borough, int mine, int theirs, int base, int their_base) const {
    const ScoreTable& scores = *rules_.scores;
    const float points =
        1.0F / static_cast<float>(scores.point_lead()) *
        static_cast<float>(lead(rules_, seat_, borough, mine, theirs, base, their_base));
    const int held = static_cast<int>(mine > theirs) - static_cast<int>(mine < theirs);
    return scores.slope().point * points + scores.slope().borough * static_cast<float>(held);
}

PlayoutPolicy::Sheet PlayoutPolicy::battle_now(int borough, int base,
                                               std::span<const Secret> secrets) const {
    int most = 0;
    double total = 0;
    for (const Secret& secret : secrets) {
        most = std::max<int>(most, secret.soldiers[borough]);
        total += secret.chance;
    }
    const int step = secrets.size() == 1 ? 1 : 1 + most / kMostCounts;
    std::vector<double> chances(2 * (most + step));
    for (const Secret& secret : secrets) {
        const int hidden = (secret.soldiers[borough] + step / 2) / step * step;
        chances[2 * hidden + (secret.base == borough && base != borough ? 1 : 0)] +=
            secret.chance / total;
    }
    Sheet sheet(static_cast<std::size_t>(width_) * height_);
    for (int kind = 0; kind < std::ssize(chances); ++kind) {
        const auto chance = static_cast<float>(chances[kind]);
        for (int cell = 0; chance > 0 && cell < width_ * height_; ++cell) {
            const int mine = std::max(0, own_lowest_[borough] + cell / height_);
            const int theirs = std::max(0, their_lowest_[borough] + cell % height_ + kind / 2);
            const float value =
                lead_in(borough, mine, theirs, base, kind % 2 == 1 ? borough : kNoBorough);
            sheet[cell].mean += chance * value;
            sheet[cell].square += chance * value * value;
        }
    }
    return sheet;
}

void PlayoutPolicy::look_ahead(Sheet& sheet) const {
    const int cells = width_ * height_;
    sheet.resize(static_cast<std::size_t>(cells) * depths_);
    const float here = 1.0F / static_cast<float>(rules_.count);
    const auto mix = [](const Moments& usual, const Moments& other, float share) {
        return Moments{usual.mean + share * (other.mean - usual.mean),
                       usual.square + share * (other.square - usual.square)};
    };
    for (int depth = 1; depth < depths_; ++depth) {
        const int turn = turns_.highest - depth;
        const float ends = static_cast<float>(turns_.weight(turn)) /
                           static_cast<float>(turns_.weight(turn, turns_.highest));
        const Moments* later = &sheet[static_cast<std::size_t>(depth - 1) * cells];
        for (int mine = 0; mine < width_; ++mine) {
            const Moments* same = later + mine * height_;
            const Moments* more = later + std::min(mine + 1, width_ - 1) * height_;
            for (int theirs = 0; theirs < height_; ++theirs) {
                const int next = std::min(theirs + 1, height_ - 1);
                const Moments goes_on = mix(mix(same[theirs], same[next], here),
                                            mix(more[theirs], more[next], here), here);
                sheet[depth * cells + mine * height_ + theirs] =
                    mix(goes_on, sheet[mine * height_ + theirs], ends);
            }
        }
    }
}

const PlayoutPolicy::Moments& PlayoutPolicy::at(int borough, bool is_base, int depth, int mine,
                                                int theirs) const {
    const int across = std::clamp(mine - own_lowest_[borough], 0, width_ - 1);
    const int down = std::clamp(theirs - their_lowest_[borough], 0, height_ - 1);
    return sheets_[2 * borough + (is_base ? 1 : 0)][(depth * width_ + across) * height_ + down];
}

Move PlayoutPolicy::choose(const Army& mine, const Army& theirs, int base, int turn,
                           int marches_left) const {
    const int depth = std::clamp(turns_.highest - turn - 1, 0, depths_ - 1);
    const auto with = [&](int borough, int more) -> const Moments& {
        return at(borough, borough == base, depth, mine[borough] + more, theirs[borough]);
    };
    Scale scale;
    for (int borough = 0; borough < rules_.count; ++borough) scale.count(with(borough, 0));
    const auto gain = [&](int borough, int more) {
        return scale.gain(with(borough, 0), with(borough, more));
    };
    // A soldier that gains nothing alone may be the first of a few that do.
    const int reach = std::min(kLongestRun, turns_.highest - turn);
    const auto soldier_gain = [&](int borough) {
        float most = gain(borough, 1);
        for (int run = 2; run <= reach; ++run)
            most = std::max(most, kLaterWorth * gain(borough, run) / static_cast<float>(run));
        return most;
    };
    int chosen = 0;
    float best = soldier_gain(0);
    for (int borough = 1; borough < rules_.count; ++borough) {
        const float here = soldier_gain(borough);
        chosen = here > best ? borough : chosen;
        best = std::max(best, here);
    }
    Move move = make_move(Verb::Reinforce, chosen);
    if (depth >= marches_left) best *= kCostOfHaste;
    for (int soldiers = 1; marches_left > 0 && soldiers <= kMaxMarch; ++soldiers) {
        std::array<float, kMaxBoroughs> arrival{};
        for (int to = 0; to < rules_.count; ++to) arrival[to] = gain(to, soldiers);
        for (int from = 0; from < rules_.count; ++from) {
            if (mine[from] < soldiers) continue;
            const float departure = gain(from, -soldiers);
            for (int to = 0; to < rules_.count; ++to) {
                if (to == from || departure + arrival[to] <= best) continue;
                best = departure + arrival[to];
                move = make_move(Verb::March, from, to, soldiers);
            }
        }
    }
    return move;
}

float PlayoutPolicy::prospects(const Army& mine, const Army& theirs, int base) const {
    Scale scale;
    for (int borough = 0; borough < rules_.count; ++borough)
        scale.count(at(borough, borough == base, depths_ - 1, mine[borough], theirs[borough]));
    return scale.ratio();
}

// One soldier at a time would never climb a step, so this moves any number between two boroughs.
Army PlayoutPolicy::choose_opening(const Army& placed, int more, const Army& theirs) const {
    Army opening = placed;
    for (; more > 0; --more) {
        int thinnest = 0;
        for (int borough = 1; borough < rules_.count; ++borough) {
            if ((opening[borough] + 1) * rules_.weights_in_force[thinnest] <
                (opening[thinnest] + 1) * rules_.weights_in_force[borough])
                thinnest = borough;
        }
        ++opening[thinnest];
    }
    const int base = rules_.has_bases ? choose_base(opening, theirs, kNoBorough) : kNoBorough;
    float best = prospects(opening, theirs, base);
    for (Army before{}; before != opening;) {
        before = opening;
        for (int pair = 0; pair < rules_.count * rules_.count; ++pair) {
            const int from = pair / rules_.count;
            const int to = pair % rules_.count;
            for (Army tried = opening; from != to && tried[from] > placed[from];) {
                --tried[from];
                ++tried[to];
                const float value = prospects(tried, theirs, base);
                if (value > best) opening = tried;
                best = std::max(best, value);
            }
        }
    }
    return opening;
}

int PlayoutPolicy::choose_base(const Army& mine, const Army& theirs, int taken) const {
    int chosen = taken == 0 ? 1 : 0;
    for (int base = chosen + 1; base < rules_.count; ++base) {
        if (base != taken && prospects(mine, theirs, base) > prospects(mine, theirs, chosen))
            chosen = base;
    }
    return chosen;
}

}  // namespace borough::battle
