#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "engine/catalog.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/files/rules_file.h"
#include "engine/files/rules_writer.h"
#include "engine/match/advance.h"

namespace borough::test {

/// Borough Battle with settings written as for --set.
inline std::shared_ptr<const AnyGame> game_with(const Names& assignments = {}) {
    RuleSet rules{&find_game("borough"), {}};
    for (const std::string& assignment : assignments) apply_setting(assignment, rules);
    return rules.kind->make(rules.settings);
}

inline Setup setup_of(const Names& players, std::uint64_t seed, const Names& assignments = {}) {
    Setup setup{.game = game_with(assignments), .seed = seed};
    for (const std::string& text : players) {
        setup.players.push_back(PlayerSpec::parse(setup.game->kind(), text));
    }
    setup.complete();
    return setup;
}

inline Halt play_on(Match& match, Goal goal = {}) {
    return advance(match, make_lineup(match.setup()), goal);
}

inline Match played(const Setup& setup, Goal goal = {}) {
    Match match(setup);
    play_on(match, goal);
    return match;
}

/// Plays moves by hand: "place leaf, place sand".
inline void play_moves(Match& match, std::string_view moves) {
    for (const std::string& text : split(moves, ",")) {
        match.play_by_hand(std::array{match.game().parse_move(text)});
    }
}

/// The moves and rolls up to the cursor.
inline Names moves_of(const Match& match, Seat viewer = kAllSeeing) {
    return names_of(match.log(match.cursor(), viewer), &LogLine::move);
}

inline std::string field_of(const Match& match, std::string_view name, Seat viewer = kAllSeeing) {
    const int field = find_field(match.game().fields(), name);
    return reading_text(match.game().fields()[field],
                        match.game().read_all(match.state(), viewer)[field]);
}

/// The message of the error that the action throws.
template <class Error = InputError, class Action>
std::string error_of(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "(nothing was thrown)";
}

inline doctest::Contains has(const std::string& text) {
    return doctest::Contains(text.c_str());
}

/// doctest compares `has` with its own string type.
inline doctest::String text(const std::string& words) {
    return words.c_str();
}

#define CHECK_SAYS(words, part) CHECK(borough::test::text(words) == borough::test::has(part))
#define CHECK_REFUSED(expression, part) \
    CHECK_SAYS(borough::test::error_of([&] { static_cast<void>(expression); }), part)

/// A folder of the test's own, removed afterwards.
class Scratch {
public:
    Scratch() { std::filesystem::create_directory(folder_); }
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    std::string path(const std::string& name = "") const { return (folder_ / name).string(); }
    std::string write(const std::string& name, std::string_view bytes) const {
        std::ofstream(path(name), std::ios::binary) << bytes;
        return path(name);
    }

private:
    std::filesystem::path folder_ =
        std::filesystem::temp_directory_path() / ("borough test " + std::to_string(fresh_seed()));
};

inline std::vector<const GameKind*> games_with_content() {
    std::vector<const GameKind*> kinds;
    for (const GameKind& kind : catalog()) {
        if (kind.content() != nullptr) kinds.push_back(&kind);
    }
    REQUIRE(kinds.size() == 4);
    return kinds;
}

/// A file that a release wrote. Every later release must open it, so it is never changed.
inline std::string stored(const std::string& name) {
    return BOROUGH_SOURCE_DIR "/tests/stored/" + name;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    const std::size_t at = text.find(from);
    REQUIRE_MESSAGE(at != std::string::npos, std::string(from));
    return text.replace(at, from.size(), to);
}

}  // namespace borough::test
