#include "engine/flags/setup_flags.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/knobs.h"
#include "engine/core/registry.h"
#include "engine/core/text.h"
#include "engine/match/my_bots.h"

namespace borough::cli {
namespace {

std::shared_ptr<const AnyGame> make_game(const Arguments& arguments, const RuleSet& rules) {
    const auto source = arguments.text("--rules");
    const std::string origin = !source                  ? "--set"
                               : arguments.has("--set") ? *source + " with --set"
                                                        : *source;
    return with_context(origin, [&] { return rules.make(); });
}

}  // namespace

Flags rules_flags() {
    return {{"--game", "NAME", "The game; " + default_game().name + " by default"},
            {"--rules", "PRESET|FILE", "A preset, a variant, or a TOML rules file"},
            {"--content", "FILE", "A TOML file in place of a solo game's built-in content"},
            {"--set", "KEY=VALUE",
             "Change one rule or a number in the content, after --rules; repeatable", true}};
}

Flags setup_flags() {
    return rules_flags() +
           Flags{{"--player", "SPEC",
                  "Once a seat, in order: NAME, NAME:key=value,..., human or exec:COMMAND", true},
                 {"--seed", "N", "Any 64-bit number; one is drawn if it is left out"},
                 {"--turns", "N", "Override the hidden turn count; no player is told"},
                 bot_timeout_flag()};
}

Flag bot_timeout_flag() {
    return {"--bot-timeout-ms", "N",
            fmt::format("How long an external bot may take over an answer; {} by default",
                        kDefaultBotTimeout.count())};
}

std::chrono::milliseconds read_bot_timeout(const Arguments& arguments) {
    constexpr std::int64_t kDay = 86'400'000;
    return std::chrono::milliseconds(
        arguments.integer("--bot-timeout-ms", 1, kDay).value_or(kDefaultBotTimeout.count()));
}

Flag index_flag() {
    return {"--index", "K", "Game K, from 0, of that seed's batch"};
}

namespace {

/// A formula may name a knob that only a sweep gives values. It starts at the first of them.
void define_varied_knobs(const Names& axes, RuleSet& rules) {
    for (const std::string& axis : axes) {
        const auto [knobs, name] =
            find_knob(rules.kind->parameters, axis.substr(0, axis.find('=')));
        if (knobs == nullptr) continue;
        const auto known =
            read_knobs(knobs->key, std::get<Names>(value_in(rules.settings, *knobs)));
        if (std::ranges::count(known, name, &Knob::name) == 0)
            apply_setting(axis.substr(0, std::min(axis.find(".."), axis.find(','))), rules);
    }
}

}  // namespace

RuleSet read_rules(const Arguments& arguments) {
    const auto named = arguments.text("--game");
    std::optional<ContentFile> content;
    if (const auto path = arguments.text("--content"))
        with_context("--content", [&] { content.emplace(*path); });
    const GameKind* asked = &default_game();
    if (named) {
        asked = with_context("--game", [&] { return &find_game(*named); });
    } else if (content) {
        asked = with_context("--content", [&] { return &content->game(*asked); });
    }
    RuleSet rules{asked, {}};
    const auto source = arguments.text("--rules");
    if (source) {
        // The dashboard's FILE stands in for the flag, which must not get the blame for it.
        const auto find = [&] { return find_rules(*source, *asked); };
        rules = source == arguments.text("FILE") ? find() : with_context("--rules", find);
    }
    if (named && rules.kind != asked) {
        throw InputError(fmt::format("--rules holds rules for {}, but --game is {}",
                                     rules.kind->name, asked->name));
    }
    if (content) with_context("--content", [&] { content->load_into(rules); });
    for (const std::string& assignment : arguments.all("--set"))
        with_context("--set", [&] { apply_setting(assignment, rules); });
    with_context("--vary", [&] { define_varied_knobs(arguments.all("--vary"), rules); });
    return rules;
}

std::shared_ptr<const AnyGame> read_game(const Arguments& arguments) {
    return make_game(arguments, read_rules(arguments));
}

PlayerSpec read_player(const GameKind& kind, std::string_view text) {
    try {
        return PlayerSpec::parse(kind, text);
    } catch (const InputError&) {
        // The file is read only now, so that damage to it stops no other command.
        if (text.find(':') != std::string_view::npos) throw;
        MyBots bots(MyBots::usual_file());
        bots.load();
        return bots.parse(kind, text);
    }
}

std::vector<PlayerSpec> read_players(const Arguments& arguments, const GameKind& kind) {
    std::vector<PlayerSpec> players;
    for (const std::string& text : arguments.all("--player")) {
        players.push_back(with_context("--player", [&] { return read_player(kind, text); }));
    }
    return players;
}

void reseat(const Arguments& arguments, const std::string& flag, Setup& setup) {
    const Names& texts = arguments.all(flag);
    setup.players.resize(std::max(texts.size(), setup.players.size()));
    with_context(flag, [&] {
        for (std::size_t seat = 0; seat < texts.size(); ++seat)
            setup.players[seat] = read_player(setup.game->kind(), texts[seat]);
        setup.complete();
    });
}

Setup read_setup(const Arguments& arguments) {
    return read_setup(arguments, read_rules(arguments));
}

Setup read_setup(const Arguments& arguments, const RuleSet& rules) {
    Setup setup{.game = make_game(arguments, rules), .bot_timeout = read_bot_timeout(arguments)};
    setup.players = read_players(arguments, setup.game->kind());
    with_context("--player", [&] { setup.complete(); });
    const auto seed = arguments.text("--seed");
    setup.seed = seed ? parse_unsigned("--seed", *seed) : fresh_seed();
    setup.index = parse_unsigned("--index", arguments.text("--index").value_or("0"));
    if (arguments.has("--turns")) {
        const std::optional<TurnRange> range = setup.game->turn_range();
        if (!range) throw InputError("--turns: " + setup.game->kind().title + " has no turn count");
        setup.turns = arguments.integer("--turns", 0, range->override_max);
    }
    return setup;
}

}  // namespace borough::cli
