// simulate, sweep and merge: a plain batch is a sweep with nothing varied.

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ostream>

#include "engine/core/text.h"
#include "engine/files/text_file.h"
#include "engine/lab/charts.h"
#include "engine/lab/game_log.h"
#include "engine/lab/summary.h"
#include "engine/lab/sweep.h"
#include "tools/cli/output.h"
#include "tools/cli/tournament_output.h"

namespace borough::cli {
namespace {

constexpr std::uint64_t kSimulatedGames = 100'000;
constexpr std::size_t kLargestShard = 128 * kMebibyte;

void print(const Sweep& sweep, Format format, const Arguments& arguments, Console& console,
           const std::optional<Table>& figures = {}) {
    const Setup& setup = sweep.space.base();
    std::string text;
    if (format == Format::Json) {
        Json json = sweep_json(sweep);
        if (figures) json["figures"] = table_json(*figures);
        text = json_text(json) + '\n';
    } else if (format == Format::Csv) {
        text = csv_with_origin(figures ? *figures : sweep_table(sweep), setup);
    } else {
        const bool plain = sweep.space.axes().empty();
        text = heading(setup) +
               (plain ? counted(sweep.cells[0].tally.games, "game")
                      : join(setup.player_texts(), " against ")) +
               ".\n\n" + (figures ? *figures : sweep_table(sweep)).text();
    }
    write_results(text, arguments, console);
}

Tally write_log(const std::string& path, Batch batch, Shard shard, const Execution& execution) {
    const std::uint64_t end = slice_start(batch.games, shard.number, shard.of);
    batch.setup.index = slice_start(batch.games, shard.number - 1, shard.of);
    batch.games = end - batch.setup.index;
    // Nothing is replaced for a batch that cannot start.
    make_bots(batch.setup);
    const bool is_json =
        lower_case(std::filesystem::path(path).extension().string()).find("json") !=
        std::string::npos;
    with_context("--log", [&] { check_place_for_results(path); });
    StreamedFile file(path);
    return log_games(batch, is_json ? LogFormat::JsonLines : LogFormat::Csv, execution,
                     [&](std::string_view rows) { file.write(rows); });
}

int run_batch(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    Batch batch = read_batch(arguments, kSimulatedGames);
    batch.use_kernel = !arguments.has("--no-kernel");
    Sweep sweep{with_context("--vary", [&] { return Space(batch.setup, arguments.all("--vary")); }),
                batch.games, read_shard(arguments)};
    for (const std::string& name : arguments.all("--figure")) {
        const FigureTitle figure =
            with_context("--figure", [&] { return find_figure(sweep.space, name); });
        if (std::ranges::count(sweep.figures, figure.name, &FigureTitle::name) == 0)
            sweep.figures.push_back(figure);
    }
    if (sweep.shard && arguments.has("--figures"))
        throw InputError("--figures cannot go with --shard");
    if (const auto path = arguments.text("--log")) {
        if (path == arguments.text("--out")) throw InputError("--log and --out need a file each");
        sweep.cells = {{{write_log(*path, batch, sweep.shard.value_or(Shard{}),
                                   Progress(arguments, console).execution())}}};
    } else if (!arguments.has("--figures")) {
        play_sweep(sweep, batch.use_kernel, Progress(arguments, console).execution());
    }
    if (!arguments.has("--figures")) {
        print(sweep, format, arguments, console);
        return kSuccess;
    }
    const Study study = study_batch(batch, {}, true, Progress(arguments, console).execution());
    sweep.cells = {{{study.now.tally}}};
    print(sweep, format, arguments, console,
          charts_table(make_charts(*batch.setup.game, nullptr, study)));
    return kSuccess;
}

int run_merge(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    const Names& paths = arguments.all("FILE");
    // The first is read once, since it may be a pipe.
    const auto read_file = [&](std::size_t at) {
        const std::string text = read_text_file(paths[at], kLargestShard);
        return std::pair(paths[at], with_context(paths[at], [&] { return parse_json(text); }));
    };
    const auto first = read_file(0);
    const auto read = [&](std::size_t at) { return at == 0 ? first : read_file(at); };
    if (first.second.contains("standings")) {
        const auto [tournament, table] = merge_tournament(paths.size(), read);
        write_results(tournament_output(tournament, table, format, first.second.contains("times")),
                      arguments, console);
    } else {
        print(merge_shards(paths.size(), read), format, arguments, console);
    }
    return kSuccess;
}

Flags run_flags() {
    return batch_flags(kSimulatedGames) +
           Flags{shard_flag(),
                 {"--no-kernel", "", "Force the general path, which gives the same games"}} +
           table_flags() + Flags{out_flag()};
}

}  // namespace

Command simulate_command() {
    return {{"simulate", "Play a batch of games on every core",
             "borough-cli simulate --player greedy --player classic --games 1000000",
             run_flags() + Flags{{"--figures", "", "Add every chart of the Balance workspace"},
                                 {"--log", "FILE",
                                  "Write a row for each game: CSV, or JSON Lines with the moves if "
                                  "it ends in .jsonl"}}},
            run_batch};
}

Command sweep_command() {
    return {{"sweep", "Play the same games under every combination of some values",
             "borough-cli sweep --vary handicap=-2..2 --vary scoring=ratio,majority",
             Flags{vary_flag(), figure_flag(true)} + run_flags()},
            run_batch};
}

Command merge_command() {
    return {{"merge", "Join the --json output of shards", "borough-cli merge shard-*.json --csv",
             Flags{{"FILE", "", "Every shard of one run", true, true}} + table_flags() +
                 Flags{out_flag()}},
            run_merge};
}

}  // namespace borough::cli
