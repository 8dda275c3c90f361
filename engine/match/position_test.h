#pragma once

#include <chrono>
#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/match/match.h"

namespace borough {

/// A position, and what a bot must or must not play there. Its file is a replay with one more key.
struct PositionTest {
    /// The position is at its cursor.
    Match match;
    /// The bot passes with a move that is among `must`, if that has any, and not among `must_not`.
    std::vector<Move> must = {};
    std::vector<Move> must_not = {};
    std::string note = {};

    bool accepts(Move move) const;
    /// "must not play reinforce sand"
    std::string demand() const;
};

/// The steps up to that node and their luck, with nobody's reasons.
Match position_alone(const Match& match, NodeId at);

std::string position_test_text(const PositionTest& test);
/// Throws an InputError if it is no test, or one that nothing could pass or fail.
PositionTest parse_position_test(std::string_view text);
PositionTest load_position_test(const std::filesystem::path& path);

/// The file itself, or the JSON files in that folder and those below it, in order of name.
std::vector<std::filesystem::path> position_test_files(const std::filesystem::path& path);

struct TestResult {
    bool passed = false;
    /// kNoMove if the bot failed.
    Move move = kNoMove;
    /// What it played or why it failed, and what it should have done.
    std::string words;
};

/// An external bot starts afresh, so that no test depends on another.
TestResult run_position_test(const PositionTest& test, const PlayerSpec& player,
                             std::chrono::milliseconds bot_timeout,
                             const std::stop_token& stop = {});

}  // namespace borough
