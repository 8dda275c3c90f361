#pragma once

#include "engine/content/content.h"
#include "tests/engine/games/support.h"

namespace liberatia_tests {

using namespace borough;
using namespace borough::test;

/// Round numbers, so that the rules' tests do not move with the tuning of the built-in content.
inline const std::string kPlainContent = R"([counters]
cash = { start = 1, max = 5 }
[flags]
press = "has a press"
[[overlord]]
id = "ann"
guard = 10
dossier = ["one", "two", "three"]
effects = { cash = 2 }
[[overlord]]
id = "bob"
dossier = "one"
[[overlord]]
id = "cy"
dossier = "one"
[[action]]
id = "talk"
kind = "recruit"
chance = 60
magnitude = 10
success = ["{count} join", "more join"]
[[action]]
id = "mock"
kind = "divide"
[[action]]
id = "exile"
kind = "remove"
cost = { cash = 1 }
effects = { press = true }
[[action]]
id = "spy"
kind = "investigate"
magnitude = 2
[[action]]
id = "coup"
kind = "depose"
chance = 40
magnitude = 0
risk = 3
[[action]]
id = "print"
kind = "recruit"
magnitude = 20
requires = { press = true, followers = 20 }
[[answer]]
id = "parade"
kind = "recruit"
chance = 50
weight = 3
[[answer]]
id = "smear"
kind = "divide"
[[answer]]
id = "raid"
kind = "remove"
overlord = "ann"
)";

inline std::shared_ptr<const AnyGame> make(Settings settings = {},
                                           const std::string& content = kPlainContent) {
    settings["content"] = content;
    return find_game("liberatia").make(settings);
}

}  // namespace liberatia_tests
