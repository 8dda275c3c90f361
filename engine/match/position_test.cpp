#include "engine/match/position_test.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/bots/protocol.h"
#include "engine/core/text.h"
#include "engine/files/text_file.h"
#include "engine/match/advance.h"
#include "engine/match/replay.h"

namespace borough {
namespace {

constexpr int kTestVersion = 1;
constexpr std::size_t kLargestTest = 64 * kMebibyte;

std::vector<Move> read_test_moves(const Match& match, const Json& test, const char* key) {
    const Json* given = optional_member(test, key);
    std::vector<Move> moves;
    if (given == nullptr) return moves;
    for (const Json& move : given->is_string() ? Json::array({*given}) : as_array(*given, key))
        moves.push_back(with_context(
            key, [&] { return legal_move(match.game(), match.state(), as_text(move, "a move")); }));
    return moves;
}

}  // namespace

bool PositionTest::accepts(Move move) const {
    return (must.empty() || std::ranges::count(must, move) > 0) &&
           std::ranges::count(must_not, move) == 0;
}

std::string PositionTest::demand() const {
    const auto listed = [&](const std::vector<Move>& moves) {
        return join(move_texts(match.game(), moves), " or ");
    };
    Names parts;
    if (!must.empty()) parts.push_back("must play " + listed(must));
    if (!must_not.empty()) parts.push_back("must not play " + listed(must_not));
    return join(parts, " and ");
}

Match position_alone(const Match& match, NodeId at) {
    Match alone(match.setup());
    for (const NodeId id : match.path(at)) {
        if (id == kRoot) continue;
        const Step& step = match.node(id).step;
        alone.go_to(alone.attach(alone.cursor(), {.kind = step.kind,
                                                  .actor = step.actor,
                                                  .move = step.move,
                                                  .field = step.field,
                                                  .value = step.value,
                                                  .seed = step.seed}));
    }
    return alone;
}

std::string position_test_text(const PositionTest& test) {
    const AnyGame& game = test.match.game();
    return fmt::format(
        "{{\n  \"test\": {{\n    \"version\": {},\n    \"note\": {},\n    \"must\": {},\n    "
        "\"must_not\": {}\n  }},{}",
        kTestVersion, json_text(test.note), json_text(move_texts(game, test.must)),
        json_text(move_texts(game, test.must_not)), replay_text(test.match).substr(1));
}

PositionTest parse_position_test(std::string_view text) {
    const Json json = parse_json(text);
    const Json* stated = json.is_object() ? optional_member(json, "test") : nullptr;
    if (stated == nullptr) throw InputError(R"(not a position test: it lacks "test")");
    if (as_integer(member(*stated, "version"), "the test's version", 1) > kTestVersion)
        throw InputError("a newer program made this test");
    const Names keys{"version", "note", "must", "must_not"};
    for (const auto& item : stated->items()) {
        if (std::ranges::count(keys, item.key()) == 0)
            throw InputError(unknown_name("key", item.key(), keys));
    }
    PositionTest test{parse_replay(text)};
    if (test.match.actor() < 0) throw InputError("no seat is to move at its cursor");
    test.must = read_test_moves(test.match, *stated, "must");
    test.must_not = read_test_moves(test.match, *stated, "must_not");
    if (const Json* note = optional_member(*stated, "note")) test.note = as_text(*note, "note");
    if (test.must.empty() && test.must_not.empty())
        throw InputError("it names no move under must or must_not");
    if (std::ranges::none_of(test.match.game().legal_moves(test.match.state()),
                             [&](Move move) { return test.accepts(move); }))
        throw InputError("no move could pass it");
    return test;
}

PositionTest load_position_test(const std::filesystem::path& path) {
    const std::string text = read_text_file(path, kLargestTest);
    return with_context(path.string(), [&] { return parse_position_test(text); });
}

std::vector<std::filesystem::path> position_test_files(const std::filesystem::path& path) {
    std::error_code error;
    if (!std::filesystem::is_directory(path, error)) return {path};
    std::vector<std::filesystem::path> files;
    for (std::filesystem::recursive_directory_iterator entry(path, error), end;
         !error && entry != end; entry.increment(error)) {
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (lower_case(entry->path().extension().string()) == ".json") {
            files.push_back(entry->path());
        }
    }
    if (error) throw InputError(path.string() + ": " + lower_case(error.message()));
    std::ranges::sort(files);
    return files;
}

TestResult run_position_test(const PositionTest& test, const PlayerSpec& player,
                             std::chrono::milliseconds bot_timeout, const std::stop_token& stop) {
    const Match& match = test.match;
    if (player.is_human()) throw InputError("a test needs a bot, not a human");
    try {
        const auto bot = make_player(match.game(), player, match.actor(), bot_timeout);
        const Move move = ask(match, match.cursor(), *bot, player.text(), stop).move;
        const std::string played = "played " + match.game().words(move).text;
        return {test.accepts(move), move,
                test.accepts(move) ? played : played + ", but " + test.demand()};
    } catch (const BotError& error) {
        return {false, kNoMove, error.what()};
    }
}

}  // namespace borough
