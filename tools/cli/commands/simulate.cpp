#include <nlohmann/json.hpp>

#include <ostream>

#include "engine/core/text.h"
#include "engine/lab/report.h"
#include "tools/cli/output.h"

namespace borough::cli {
namespace {

constexpr std::uint64_t kDefaultGames = 100'000;

int run(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    const Batch batch = read_batch(arguments, kDefaultGames);
    const Setup& setup = batch.setup;
    const Tally tally = simulate(batch, Progress(arguments, console).execution());
    if (format == Format::Json) {
        Json json = origin_json(setup);
        json.update(summary_json(tally, setup.game->seats()));
        print_json(console, json);
    } else if (format == Format::Csv) {
        console.out << csv_with_origin(summary_table(setup, tally), setup);
    } else {
        console.out << heading(setup) << counted(tally.games, "game") << ".\n\n"
                    << summary_table(setup, tally).text();
    }
    return kSuccess;
}

}  // namespace

Command simulate_command() {
    return {{"simulate", "Play a batch of games on every core",
             "borough-cli simulate --player greedy --player classic --games 1000000",
             batch_flags(kDefaultGames) + table_flags()},
            run};
}

}  // namespace borough::cli
