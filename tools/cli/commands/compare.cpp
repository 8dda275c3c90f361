#include <nlohmann/json.hpp>
#include <ostream>

#include "engine/core/text.h"
#include "engine/files/rules_file.h"
#include "engine/flags/setup_flags.h"
#include "engine/lab/charts.h"
#include "engine/lab/summary.h"
#include "tools/cli/output.h"

namespace borough::cli {
namespace {

constexpr std::uint64_t kComparedGames = 100'000;

Setup changed_setup(const Arguments& arguments, Setup setup) {
    const GameKind& kind = setup.game->kind();
    if (!arguments.has("--against") && !arguments.has("--against-set") &&
        !arguments.has("--against-player")) {
        throw InputError("name the change with --against-set, --against or --against-player");
    }
    RuleSet rules{&kind, without_defaults(kind.parameters, setup.game->settings())};
    if (const auto source = arguments.text("--against")) {
        RuleSet other = with_context("--against", [&] { return find_rules(*source, kind); });
        if (other.kind != &kind) throw InputError("--against holds the rules of another game");
        // A content file changes the content alone, and rules that name no content keep it.
        if (!other.is_content_alone)
            std::erase_if(rules.settings,
                          [](const auto& rule) { return rule.first != kContentKey; });
        for (auto& [key, value] : other.settings) rules.settings[key] = std::move(value);
    }
    with_context(arguments.has("--against-set") ? "--against-set" : "--against", [&] {
        for (const std::string& assignment : arguments.all("--against-set"))
            apply_setting(assignment, rules);
        setup.game = kind.make(rules.settings);
    });
    reseat(arguments, "--against-player", setup);
    return setup;
}

int run_compare(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    Batch batch = read_batch(arguments, kComparedGames);
    const Setup before = std::exchange(batch.setup, changed_setup(arguments, batch.setup));
    const Setup& after = batch.setup;
    const Study study = study_batch(batch, before, true, Progress(arguments, console).execution());
    std::vector<Chart> charts = make_charts(*after.game, before.game.get(), study);
    if (!arguments.has("--figures") && !charts.empty()) charts.resize(1);
    const Table table = charts_table(charts);
    if (format == Format::Json) {
        Json json{{"before", origin_json(before)},
                  {"after", origin_json(after)},
                  {"figures", table_json(table)}};
        json["before"].update(summary_json(study.before->tally, before.game->seats()));
        json["after"].update(summary_json(study.now.tally, after.game->seats()));
        for (Seat seat = 0; seat < after.game->seats(); ++seat) {
            json["difference"].push_back(study.change(seat));
            json["interval"].push_back(
                {study.change_interval(seat).low, study.change_interval(seat).high});
        }
        print_json(console, json);
    } else if (format == Format::Csv) {
        console.out << csv_with_origin(table, after, &before);
    } else {
        console.out << "Before: " << join(before.player_texts(), " against ") << ". "
                    << heading(before) << "After:  " << join(after.player_texts(), " against ")
                    << ". " << heading(after) << '\n'
                    << table.text();
    }
    return kSuccess;
}

}  // namespace

Command compare_command() {
    return {
        {"compare", "Show what a change does, on the same luck",
         "borough-cli compare --against-set tie_winner=first",
         Flags{{"--against-set", "KEY=VALUE", "A rule to change; repeatable", true},
               {"--against", "PRESET|FILE", "Other rules"},
               {"--against-player", "SPEC", "Other players, once a seat, in order", true},
               {"--figures", "", "Every figure of the Balance workspace, not just the win rates"}} +
             batch_flags(kComparedGames) + table_flags()},
        run_compare};
}

}  // namespace borough::cli
