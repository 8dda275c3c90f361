// The libFuzzer entry for every parser. BOROUGH_PARSER picks one. An input may be refused with an
// InputError; anything else that goes wrong is a fault.

#include <nlohmann/json.hpp>

#include <cstdlib>
#include <map>

#include "engine/bots/forward_model.h"
#include "engine/bots/protocol.h"
#include "engine/catalog.h"
#include "engine/core/error.h"
#include "engine/core/expression/tokens.h"
#include "engine/core/text.h"
#include "engine/files/rules_file.h"
#include "engine/files/rules_writer.h"
#include "engine/files/text_file.h"
#include "engine/games/borough/learning/policy.h"
#include "engine/lab/openings.h"
#include "engine/lab/sweep.h"
#include "engine/lab/tournament.h"
#include "engine/match/advance.h"
#include "engine/match/condition.h"
#include "engine/match/position_test.h"
#include "engine/match/replay.h"
#include "engine/match/result.h"
#include "engine/match/story.h"

namespace borough {
namespace {

const std::shared_ptr<const AnyGame>& classic() {
    static const auto game = find_game("borough").make();
    return game;
}

void require(bool holds) {
    if (!holds) std::abort();
}

/// What was accepted must also be fit to show, and to store and read back.
void use_match(const Match& match) {
    tell_story(match, match.line(), kAllSeeing);
    result_json(match);
    match.game().describe(match.state(), kAllSeeing);
    match.game().read_all(match.state(), kAllSeeing);
    try {
        require(parse_replay(replay_text(match)).nodes().size() == match.nodes().size());
    } catch (const InputError&) {
        require(false);
    }
}

void play_through(const std::shared_ptr<const AnyGame>& game, const std::string& bot) {
    Match match({game, std::vector<PlayerSpec>(game->seats(), {bot}), 1});
    require(advance(match, make_lineup(match.setup())) == Halt::Over);
    require(game->actor(match.state()) == kNobody);
    use_match(match);
}

void condition(std::string_view text) {
    Watcher watcher(*classic(), Condition(*classic(), text));
    watcher.begin(classic()->start({}));
}

/// The text is a formula, and then a total after any `#`.
void formula(std::string_view text) {
    const std::size_t mark = std::min(text.find('#'), text.size());
    try {
        play_through(classic()->kind().make(
                         {{"formula", std::string(text.substr(0, mark))},
                          {"total", std::string(text.substr(std::min(mark + 1, text.size())))},
                          {"knobs", Names{"bonus=1.5"}}}),
                     "greedy");
    } catch (const ExpressionError& error) {
        require(error.range.at + error.range.length <= text.size());
    }
}

void player(std::string_view text) {
    const PlayerSpec spec = PlayerSpec::parse(classic()->kind(), text);
    // Making an external player starts no program.
    make_player(*classic(), spec, 0);
}

void sheet(std::string_view bytes) {
    parse_openings(*classic(), decode_text(bytes));
}

void rules(std::string_view bytes) {
    const std::string text = decode_text(bytes);
    // That key would send the reader to whatever file the input names.
    if (lower_case(text).find(kContentKey) != std::string::npos) return;
    const RuleSet read = parse_rules(text, classic()->kind());
    const auto game = read.kind->make(read.settings);
    require(game->kind().make(parse_rules(rules_toml(*game), game->kind()).settings)->settings() ==
            game->settings());
    play_through(game, "random");
}

void content(std::string_view bytes) {
    const std::string text = decode_text(bytes);
    for (const GameKind& kind : catalog()) {
        if (kind.content() == nullptr || text.find('"' + kind.name + '"') == std::string::npos)
            continue;
        const auto game = kind.make({{kind.content()->key, text}});
        flaws_of(*game);
        play_through(game, "random");
        play_through(game, kind.default_bot);
    }
}

void position(std::string_view text) {
    const Json json = parse_json(text.substr(0, text.find('\n')));
    open_position(classic(), json);
    result_json(play_position(classic(), json));
}

void replay(std::string_view bytes) {
    use_match(parse_replay(decode_text(bytes)));
    parse_position_test(decode_text(bytes)).demand();
}

void shard(std::string_view text) {
    const auto read = [&](std::size_t) {
        return std::pair<std::string, Json>("shard", parse_json(text));
    };
    if (read(0).second.contains("standings")) {
        const auto [tournament, table] = merge_tournament(1, read);
        tournament_json(tournament, table);
    } else {
        sweep_table(merge_shards(1, read));
    }
}

void reply(std::string_view line) {
    ForwardModel model(classic(), nullptr, {});
    model.answer(R"({"op": "start"})");
    if (line.find("playout") == std::string_view::npos) model.answer(line);
    const Explanation why = parse_bot_reply(*classic(), classic()->start({}), line).why;
    for (const Candidate& candidate : why.candidates) classic()->words(candidate.move);
}

void policy(std::string_view text) {
    const battle::LearnedPolicy read = battle::parse_policy(text);
    require(battle::parse_policy(policy_text(read)).checksum() == read.checksum());
}

}  // namespace
}  // namespace borough

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace borough;
    // NOLINTNEXTLINE(concurrency-mt-unsafe): there is one thread
    static const char* const parser = std::getenv("BOROUGH_PARSER");
    static const auto parse =
        std::map<std::string, void (*)(std::string_view)>{
            {"condition", condition}, {"formula", formula}, {"player", player},
            {"sheet", sheet},         {"rules", rules},     {"content", content},
            {"position", position},   {"replay", replay},   {"shard", shard},
            {"reply", reply},         {"policy", policy},
        }
            .at(parser);
    try {
        parse({reinterpret_cast<const char*>(data), size});
    } catch (const InputError& error) {
        require(*error.what() != '\0');
    }
    return 0;
}
