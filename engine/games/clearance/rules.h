#pragma once

#include <bitset>
#include <cstdint>
#include <memory>
#include <string>

#include "engine/content/content.h"
#include "engine/games/clearance/story.h"

namespace borough::clearance {

inline constexpr int kMostPatience = 1000;
inline constexpr int kPointsForClone = 25;

/// The pages that a game has been to.
using Seen = std::bitset<kMostPages>;

struct Parameters {
    int credits = 60;
    int clones = 3;
    int luck = 0;
    int patience = 20;
    std::string content{built_in_content("clearance")};
};

const ParameterTable<Parameters>& parameter_table();

/// How a game has ended. From `BadEnding` on, these are the causes of defeat.
enum class Fate : std::uint8_t { Open, Won, BadEnding, NoCredits, NoClones, DeadEnd, Circles };

/// The story under its parameters: all that the game and a search over it have in common.
struct Rules : Parameters {
    explicit Rules(const Settings& settings);

    const Story& story() const { return *story_; }
    Holdings first_holdings() const;
    /// Of a gamble, in per cent, with luck.
    int chance_of(const Choice& choice) const;
    /// Among its choice's links. It is 0 for a broken one.
    int weight_of(int link) const;
    int total_weight(const Choice& choice) const;

    /// Applies a link's effects. Then either something has run out, which is returned, or `page`
    /// moves on and the result is `Open`.
    Fate follow(const Link& link, int& page, Holdings& holdings) const;
    /// Whether the story ends on that page, for one who holds that.
    Fate fate_at(int page, const Holdings& holdings) const;
    /// The ending that tells of running out, or kNone.
    int page_for(Fate fate) const;

private:
    std::shared_ptr<const Story> story_;
};

}  // namespace borough::clearance
