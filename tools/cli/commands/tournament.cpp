#include "engine/lab/tournament.h"

#include <nlohmann/json.hpp>
#include <ostream>

#include "engine/core/text.h"
#include "engine/flags/setup_flags.h"
#include "engine/lab/summary.h"
#include "tools/cli/output.h"

namespace borough::cli {
namespace {

constexpr std::uint64_t kGamesAPair = 200;

Tournament read_tournament(const Arguments& arguments, Console& console) {
    Arguments unseated = arguments;
    unseated.values["--player"].clear();
    const Batch batch = read_batch(unseated, kGamesAPair);
    const AnyGame& game = *batch.setup.game;
    Tournament tournament{batch.setup, read_players(arguments, game.kind()), {}, batch.games};
    const auto path = arguments.text("--openings");
    if (!path) {
        if (tournament.players.size() < 2)
            throw InputError(
                "name at least two bots with --player, or a spreadsheet with --openings");
        return tournament;
    }
    if (tournament.players.size() > 1)
        throw InputError("with --openings, --player names the one bot that plays on");
    tournament.players.resize(1, {game.kind().default_bot});
    const std::string source = *path == "-" ? "standard input" : *path;
    tournament.openings =
        *path == "-" ? read_openings(game, console.in, source) : read_openings(game, *path);
    for (const std::string& row : tournament.openings.skipped)
        console.err << source << ": skipped " << row << '\n';
    for (const std::string& doubt : tournament.openings.doubts)
        console.err << source << ": " << doubt << '\n';
    if (tournament.openings.entries.size() < 2)
        throw InputError(source + ": it has fewer than two good openings");
    return tournament;
}

int run_tournament(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    const Tournament tournament = read_tournament(arguments, console);
    const Crosstable table = play_tournament(tournament, Progress(arguments, console).execution());
    if (format == Format::Json) {
        print_json(console, tournament_json(tournament, table));
        return kSuccess;
    }
    const std::vector<Placing> placings = standings(table);
    if (format == Format::Csv) {
        console.out << csv_with_origin(standings_table(tournament, placings), tournament.origin());
        return kSuccess;
    }
    console.out << heading(tournament.setup) << counted(tournament.games, "game") << " a pair.\n\n"
                << standings_table(tournament, placings).text();
    for (const std::string& note : standings_notes(tournament, placings))
        console.out << note << '\n';
    if (!table.matrix.empty())
        console.out << '\n' << matrix_table(tournament, table, placings).text();
    return kSuccess;
}

}  // namespace

Command tournament_command() {
    return {{"tournament", "Play all pairs of bots, or of the openings in a spreadsheet",
             "borough-cli tournament --player classic --player even --player greedy --games 10000",
             Flags{{"--openings", "FILE",
                    "A CSV file with a column for each borough; - is standard input"}} +
                 batch_flags(kGamesAPair) + table_flags()},
            run_tournament};
}

}  // namespace borough::cli
