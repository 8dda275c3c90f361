#include "engine/lab/playtests.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ostream>

#include "engine/core/registry.h"
#include "engine/core/text.h"
#include "engine/flags/setup_flags.h"
#include "engine/lab/comparison.h"
#include "engine/lab/summary.h"
#include "tools/cli/output.h"

namespace borough::cli {
namespace {

/// `--rules` takes the place of a game's own rules, and `--set` changes either.
Playtests rescored_by_flags(const Arguments& arguments, const Playtests& played) {
    const GameKind& kind = played.games[0].setup.game->kind();
    std::optional<RuleSet> named;
    if (const auto source = arguments.text("--rules"))
        named = with_context("--rules", [&] { return find_rules(*source, kind); });
    if (named && named->kind != &kind)
        throw InputError(fmt::format("--rules holds rules for {}, but these are games of {}",
                                     named->kind->title, kind.title));
    const auto rules_for = [&](const AnyGame& own) {
        RuleSet rules{&kind, without_defaults(kind.parameters, own.settings())};
        if (named && !named->is_content_alone)
            std::erase_if(rules.settings,
                          [](const auto& rule) { return rule.first != kContentKey; });
        for (const auto& [key, value] : named ? named->settings : Settings{})
            rules.settings[key] = value;
        for (const std::string& assignment : arguments.all("--set"))
            with_context("--set", [&] { apply_setting(assignment, rules); });
        return rules.make();
    };
    // A mistake in the flags is told once, and not for each game.
    rules_for(*by_rule_set(played.games)[0][0].setup.game);
    Playtests again = rescored(played.games, rules_for);
    again.skipped.insert(again.skipped.begin(), played.skipped.begin(), played.skipped.end());
    return again;
}

Json games_json(const std::vector<Playtest>& games, const std::vector<FigureTitle>& figures) {
    Tally tally;
    int seats = 0;
    for (const Playtest& game : games) {
        tally.add(game.outcome);
        seats = std::max(seats, game.setup.game->seats());
    }
    Json json = summary_json(tally, seats);
    const std::vector<GroupedMoments> measured = measure(games, figures);
    for (std::size_t at = 0; at < figures.size(); ++at)
        add_figure_json(json, figures[at].name, estimate_of(figures[at], pooled(measured[at])));
    return json;
}

void print_playtests(const Playtests& playtests, const Names& more, Format format,
                     Console& console) {
    const auto sets = by_rule_set(playtests.games);
    std::vector<Variant> rules;
    for (const auto& games : sets)
        rules.push_back({rules_in_brief(*games[0].setup.game), "", games[0].setup.game});
    const std::vector<FigureTitle> figures = compared_figures(rules, more);
    if (format == Format::Json) {
        Json json{{"game", rules[0].game->kind().name}};
        json.update(games_json(playtests.games, figures));
        for (const auto& games : sets) {
            json["rule_sets"].push_back(games_json(games, figures));
            json["rule_sets"].back()["rules"] = origin_json(games[0].setup)["rules"];
        }
        json["skipped"] = Json::array();
        for (const auto& [file, reason] : playtests.skipped)
            json["skipped"].push_back({{"file", file.string()}, {"reason", reason}});
        print_json(console, json);
        return;
    }
    std::vector<Column> columns;
    Names names;
    for (const auto& games : sets) {
        columns.push_back({measure(games, figures)});
        names.push_back(format == Format::Csv ? rules[names.size()].name
                                              : fmt::format("set {}", names.size() + 1));
        if (format == Format::Text)
            console.out << fmt::format("Set {}: {} of {}, {}. {}\n", names.size(),
                                       counted(games.size(), "game"), rules[0].game->kind().title,
                                       rules[names.size() - 1].name, people_words(games));
    }
    const Table table = figure_table(names, figure_rows(figures, columns, 0, more));
    console.out << (format == Format::Csv ? table.csv() : "\n" + table.text());
}

int run_playtests(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    const std::string folder = *arguments.text("FOLDER");
    const auto named = arguments.text("--game");
    Playtests playtests = read_playtests(
        folder, named ? with_context("--game", [&] { return &find_game(*named); }) : nullptr,
        console.interrupt);
    if (!playtests.games.empty() && (arguments.has("--rules") || arguments.has("--set")))
        playtests = rescored_by_flags(arguments, playtests);
    if (format != Format::Json || playtests.games.empty()) {
        for (const auto& [file, reason] : playtests.skipped)
            console.err << "Skipped " << file.string() << ": " << reason << '\n';
    }
    if (playtests.games.empty())
        throw InputError(folder + ": it holds no finished game that can be used");
    Names more;
    for (const std::string& text : arguments.all("--figure"))
        more.push_back(with_context(
            "--figure", [&] { return find_figure(*playtests.games[0].setup.game, text).name; }));
    print_playtests(playtests, more, format, console);
    return kSuccess;
}

}  // namespace

Command playtests_command() {
    return {
        {"playtests", "Give the figures of a folder of replays, as played or under other scoring",
         "borough-cli playtests 'June tests' --set scoring=majority",
         Flags{{"FOLDER", "", "It is searched with the folders in it, and nothing there is run",
                false, true},
               {"--game", "NAME", "The game; the folder's commonest by default"},
               {"--rules", "PRESET|FILE", "Score the same moves under these rules"},
               {"--set", "KEY=VALUE", "Score them with one rule changed; repeatable", true},
               figure_flag(true)} +
             table_flags()},
        run_playtests};
}

}  // namespace borough::cli
