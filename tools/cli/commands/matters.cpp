#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ostream>

#include "engine/flags/setup_flags.h"
#include "engine/lab/comparison.h"
#include "engine/lab/sensitivity.h"
#include "engine/lab/summary.h"
#include "tools/cli/output.h"

namespace borough::cli {
namespace {

int run_matters(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    Batch batch = read_batch(arguments, 0, kFewestForInterval);
    const AnyGame& game = *batch.setup.game;
    if (!arguments.has("--games")) batch.games = usual_games(game.kind());
    if (!arguments.has("--player"))
        batch = with_quick_learners(batch, read_learning_games(arguments));
    const FigureTitle figure = with_context("--figure", [&] {
        return find_figure(game, arguments.text("--figure").value_or(usual_figure(game)));
    });
    const Sensitivity found =
        find_what_matters(batch, figure, Progress(arguments, console).execution());
    const Table table = sensitivity_table(figure, found);
    if (format == Format::Json) {
        Json json = origin_json(batch.setup);
        add_figure_json(json, figure.name, found.present);
        json["steps"] = table_json(table);
        print_json(console, json);
    } else if (format == Format::Csv) {
        console.out << csv_with_origin(table, batch.setup);
    } else {
        console.out << heading(batch.setup) << judges_words(batch.setup)
                    << fmt::format(
                           "\n{}: {} at present.\n\n", figure.label,
                           found.present ? figure.text(found.present->value) : "no game counts")
                    << table.text();
    }
    return kSuccess;
}

}  // namespace

Command matters_command() {
    return {{"matters", "Rank the rules and knobs by how far a step of each moves a figure",
             "borough-cli matters --figure blow_outs",
             Flags{figure_flag(false),
                   {"--games", "N",
                    "Games for each step, played by learned players unless --player names others"},
                   learning_games_flag(),
                   threads_flag()} +
                 setup_flags() + table_flags()},
            run_matters};
}

}  // namespace borough::cli
