#pragma once

#include <fmt/format.h>

#include <string>

#include "tests/engine/games/support.h"

namespace clearance_tests {

/// The tests of mistakes and flaws count on its lines.
inline const std::string kErrand = R"(game = "clearance"
out_of_credits = "broke"
flags = { key = "A key" }
[[node]]
id = "hall"
text = "A hall."
choice = [
  { text = "Buy a key", to = "door", effects = { credits = -20, key = true }, result = "Sold." },
  { id = "walk", text = "Walk on", to = "door" },
  { text = "Splurge", to = "home", effects = { credits = -500 } },
  { text = "Wander", to = "maze" }]
[[node]]
id = "door"
text = "A door."
choice = [
  { text = "Unlock it", to = "home", requires = { key = true, credits = 30 } },
  { id = "kick", text = "Kick it", to = "home", unless = { key = true }, chance = 30, fail_to = "door", fail_effects = { clones = -1 } },
  { text = "Give up", to = "cell" }]
[[node]]
id = "maze"
text = "A maze."
draw = [{ to = "maze", weight = 3 }, { to = "cell", effects = { credits = 5 } }]
[[node]]
id = "home"
text = "Home."
ending = "win"
[[node]]
id = "cell"
text = "A cell."
ending = "loss"
[[node]]
id = "broke"
text = "Broke."
ending = "loss"
)";

inline borough::Match match_of(const std::string& story, borough::Settings settings = {}) {
    settings["content"] = story;
    return borough::Match({.game = borough::find_game("clearance").make(settings), .seed = 1});
}

inline std::string errand_with(std::string_view from, std::string_view to) {
    return borough::test::replaced(kErrand, from, to);
}

/// A row of rooms, each leading to the next.
inline std::string plain_story(int rooms) {
    std::string text;
    for (int room = 0; room < rooms; ++room) {
        text += fmt::format("[[node]]\nid = 'n{0}'\ntext = 'Room {0}.'\n", room);
        text += room + 1 < rooms ? fmt::format("choice = {{ text = 'On', to = 'n{}' }}\n", room + 1)
                                 : "ending = 'win'\n";
    }
    return text;
}

/// A row of rooms with money, forty flags, traps and ways back: far too many positions to list.
inline std::string long_story(int rooms) {
    std::string text = "game = \"clearance\"\n[flags]\n";
    for (int flag = 0; flag < 40; ++flag) text += fmt::format("f{0} = \"Flag {0}\"\n", flag);
    for (int room = 0; room < rooms; ++room) {
        text += fmt::format(R"([[node]]
id = "n{0}"
text = "Room {0}."
choice = [
  {{ id = "pay", text = "Pay", to = "n{1}", effects = {{ credits = -7, f{4} = true }} }},
  {{ id = "work", text = "Work", to = "n{1}", effects = {{ credits = 3 }} }},
  {{ id = "leap", text = "Leap", to = "n{2}", requires = {{ f{5} = true }}, chance = 60, fail_to = "pit" }},
  {{ id = "back", text = "Back", to = "n{3}" }}]
)",
                            room, room + 1, std::min(room + 3, rooms), std::max(room - 5, 0),
                            room % 40, (room + 37) % 40);
    }
    return text + fmt::format(
                      "[[node]]\nid = \"n{}\"\ntext = \"Out.\"\nending = \"win\"\n"
                      "[[node]]\nid = \"pit\"\ntext = \"Down.\"\nending = \"loss\"\n",
                      rooms);
}

}  // namespace clearance_tests
