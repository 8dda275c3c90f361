#include "engine/games/borough/learning/features.h"

#include <cmath>
#include <map>
#include <numeric>

#include "engine/games/borough/bots/armies.h"
#include "engine/games/borough/hidden.h"

namespace borough::battle {
namespace {

/// A lead of more usual boroughs than this counts as this many, and a little more.
constexpr float kLargestLead = 8;

float flag(bool holds) {
    return holds ? 1.0F : 0.0F;
}

float real(int number) {
    return static_cast<float>(number);
}

/// Keeps huge leads apart without letting them swamp the other inputs.
float squashed(float lead) {
    const float size = std::abs(lead);
    const float kept =
        size <= kLargestLead ? size : 2 * kLargestLead - kLargestLead * kLargestLead / size;
    return lead < 0 ? -kept : kept;
}

bool moved_in(Move last, int borough) {
    return last != kNoMove && verb_of(last) != Verb::Place &&
           (verb_of(last) == Verb::March ? destination_of(last) : target_of(last)) == borough;
}

}  // namespace

struct Features::Armies {
    Army mine{};
    /// As far as the view shows, and a guess at the rest.
    Army theirs{};
    Army guess{};
    /// Each side's soldiers that the other has not been told of. Only a critic knows theirs.
    Army my_secret{};
    Army their_secret{};
    bool unsure = false;
};

Features::Features(const Rules& rules)
    : rules_(rules),
      side_(rules.scores->side()),
      per_army_(1 /
                std::max(2.0F, real(std::ranges::max(rules.scores->reach())) / real(rules.count))) {
    const ScoreTable& scores = *rules.scores;
    const float unit = real(rules.count) / scores.stakes();
    // Under a total, a borough counts for what it adds to the final score on average.
    const float for_point = scores.slope().point * unit;
    const float for_holding = scores.slope().borough * unit + 0.1F * real(scores.borough_lead());
    std::map<ScoreTable::Pairing, int> made;
    for (int at = 0; at < 2 * rules.count * std::ssize(kPlaces); ++at) {
        const Seat seat = at % 2;
        const int borough = at / 2 % rules.count;
        const Place place = kPlaces[at / 2 / rules.count];
        const auto [start, is_new] =
            made.try_emplace(scores.pairing(seat, borough, place), static_cast<int>(leads_.size()));
        starts_[seat][borough][static_cast<int>(place)] = start->second;
        for (int cell = 0; is_new && cell < side_ * side_; ++cell) {
            const int mine = cell / side_;
            const int theirs = cell % side_;
            const float lead = for_point * real(scores.margin(seat, borough, place, mine, theirs)) +
                               for_holding * (flag(mine > theirs) - flag(mine < theirs));
            leads_.push_back(squashed(lead) / 2);
        }
    }
    const Integers& weights = rules.weights_in_force;
    const auto total = static_cast<float>(std::reduce(weights.begin(), weights.end()));
    for (int borough = 0; borough < rules.count; ++borough)
        weights_[borough] =
            std::min(3.0F, static_cast<float>(weights[borough]) * real(rules.count) / total - 1);
}

Features::Armies Features::armies_in(const View& view) const {
    Armies armies{army_of(view.own), army_of(view.other)};
    armies.unsure =
        view.hidden_soldiers() > 0 || view.other.placed < rules_.opening_size[rival_of(view.seat)];
    if (armies.unsure) armies.guess = even_guess(rules_, view);
    const auto secret = [&](const Side& side) {
        Army army = rules_.setup == SetUp::Secret ? side.opening : Army{};
        return rules_.reinforcements == Reinforcements::Hidden ? army + side.reinforced : army;
    };
    armies.my_secret = secret(view.own);
    armies.their_secret = secret(view.other);
    if (view.pending != kNoMove && verb_of(view.pending) != Verb::Scout) {
        const bool marches = verb_of(view.pending) == Verb::March;
        const auto soldiers = static_cast<std::int16_t>(marches ? soldiers_of(view.pending) : 1);
        Army change{};
        change[marches ? destination_of(view.pending) : target_of(view.pending)] = soldiers;
        if (marches) change[target_of(view.pending)] = static_cast<std::int16_t>(-soldiers);
        Army& moved = view.seat == kFirst ? armies.mine : armies.theirs;
        moved = moved + change;
        if (view.seat == kSecond) armies.their_secret = armies.their_secret + change;
    }
    return armies;
}

float Features::describe_borough(const View& view, const Armies& armies, int borough, float away,
                                 float* out) const {
    const int known = armies.theirs[borough];
    const int guess = armies.guess[borough];
    const int mine = std::clamp<int>(armies.mine[borough], 0, side_ - 3);
    const int theirs = std::clamp(known + guess, 0, side_ - 1);
    const Place place = place_of(borough, view.own.base, view.other.base);
    const float* const now = sheet(view.seat, borough, place) + mine * side_;
    const float* const next = now + side_;

    // The lead, and what a soldier gains, against five sizes of their army around the guess.
    const bool unsure = armies.unsure && (view.phase == Phase::Placement ||
                                          view.most_hidden(borough) > view.least_hidden(borough));
    const int step = unsure ? std::max(1, (guess + 1) / 3) : 1;
    const int least = unsure ? std::clamp(known + view.least_hidden(borough), 0, theirs) : 0;
    constexpr std::array kOffsets{-2, -1, 0, 1, 2};
    for (std::size_t at = 0; at < kOffsets.size(); ++at) {
        const int enemy = std::clamp(theirs + kOffsets[at] * step + (unsure && at == 4 ? step : 0),
                                     least, side_ - 1);
        out[at] = now[enemy];
        out[kOffsets.size() + at] = 2 * (next[enemy] - now[enemy]);
    }
    const int cell = mine * side_ + theirs;
    const float plain = sheet(view.seat, borough, Place::Plain)[cell];
    const int my_shown = armies.mine[borough] - armies.my_secret[borough];
    const int their_shown = known - armies.their_secret[borough];
    const std::array rest{next[side_ + theirs] - now[theirs],
                          sheet(view.seat, borough, Place::Home)[cell] - plain,
                          away * (sheet(view.seat, borough, Place::Away)[cell] - plain),
                          real(mine) * per_army_ - 0.5F,
                          real(theirs) * per_army_ - 0.5F,
                          std::clamp(real(mine - theirs), -6.0F, 6.0F) / 2,
                          std::min(6.0F, 2.5F * per_army_ * real(armies.my_secret[borough])),
                          std::min(6.0F, 2.5F * per_army_ * real(armies.their_secret[borough])),
                          std::clamp(real(my_shown - their_shown) * 2.5F * per_army_, -3.0F, 3.0F),
                          flag(place == Place::Home),
                          away,
                          flag(moved_in(view.other.last, borough)),
                          flag(moved_in(view.own.last, borough)),
                          flag(mine == 0),
                          flag(mine > theirs) - flag(mine < theirs),
                          flag(unsure),
                          flag(view.own.exposure.was_scouted(borough)),
                          weights_[borough]};
    static_assert(2 * kOffsets.size() + rest.size() == kBoroughInputs);
    std::ranges::copy(rest, out + 2 * kOffsets.size());
    return unsure ? (out[1] + out[2] + out[3]) / 3 : out[2];
}

void Features::describe_game(const View& view, float lead, float* out) const {
    const TurnOdds& odds = rules_.turn_count;
    const bool building = view.phase == Phase::Building;
    const int unplaced = rules_.opening_size[view.seat] - view.own.placed;
    const float per_side = per_army_ / real(rules_.count);
    const Seat tie = rules_.scores->tie_winner();
    const float ends =
        building ? static_cast<float>(odds.chance_after(view.turn + 1)) : flag(odds.highest() == 0);
    const std::array inputs{
        1.0F,
        flag(view.phase == Phase::Placement),
        flag(view.phase == Phase::Bases),
        real(view.seat) - 0.5F,
        std::min(2.0F, 2 * per_side * real(view.turn)),
        std::sqrt(ends),
        std::min(2.0F, 4 * per_side * real(std::max(0, odds.lowest() - view.turn))),
        std::min(2.0F, 2 * per_side * real(std::max(0, odds.highest() - view.turn))),
        std::min(3.0F, 4 * per_side * real(unplaced)),
        tie == kNobody ? 0 : flag(tie == view.seat) - 0.5F,
        std::clamp(lead, -4.0F, 4.0F) / 2,
        std::clamp(8 * lead + (tie == kNobody ? 0 : 0.5F * flag(tie == view.seat) - 0.25F), -1.0F,
                   1.0F),
        std::sqrt(real(view.own.scouts_left)) / 2,
        std::sqrt(real(view.own.marches_left)) / 2,
        std::sqrt(real(view.other.marches_left)) / 2,
        flag(rules_.reinforcements == Reinforcements::Simultaneous),
        flag(rules_.reinforcements == Reinforcements::Hidden),
        flag(rules_.setup == SetUp::Open),
        5 / real(rules_.count) - 1};
    static_assert(inputs.size() + 1 == kGameInputs);
    std::ranges::copy(inputs, out);
}

void Features::describe(const View& view, Activations& into, int position, float counter) const {
    const Armies armies = armies_in(view);
    const bool base_unknown = rules_.has_bases && view.other.base == kNoBorough;
    int possible = 0;
    for (int borough = 0; base_unknown && borough < rules_.count; ++borough)
        possible += view.may_be_base(borough) ? 1 : 0;
    const float each = 1 / real(std::max(possible, 1));
    float lead = 0;
    for (int borough = 0; borough < rules_.count; ++borough) {
        const float away = base_unknown ? each * flag(view.may_be_base(borough))
                                        : flag(view.other.base == borough);
        lead += describe_borough(view, armies, borough, away,
                                 into.borough_inputs(position) + borough * kBoroughInputs);
    }
    describe_game(view, lead, into.game_inputs(position));
    into.game_inputs(position)[kGameInputs - 1] = counter;
}

}  // namespace borough::battle
