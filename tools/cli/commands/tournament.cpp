#include "engine/lab/tournament.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "engine/core/text.h"
#include "engine/flags/setup_flags.h"
#include "tools/cli/tournament_output.h"

namespace borough::cli {
namespace {

constexpr std::uint64_t kGamesAPair = 200;

Tournament read_tournament(const Arguments& arguments, Console& console) {
    Arguments unseated = arguments;
    unseated.values["--player"].clear();
    const Batch batch =
        read_batch(unseated, arguments.has("--sprt") ? kMostSprtGames : kGamesAPair);
    const AnyGame& game = *batch.setup.game;
    Tournament tournament{batch.setup, read_players(arguments, game.kind()), {}, batch.games};
    tournament.shard = read_shard(arguments);
    tournament.forfeits = find_name("--on-error", arguments.text("--on-error").value_or("stop"),
                                    Names{"stop", "forfeit"}) == 1;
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

void report_forfeits(const Tournament& tournament, const Crosstable& table, std::ostream& err) {
    for (const std::string& fault : table.faults) err << "Forfeit: " << fault << '\n';
    for (std::size_t entrant = 0; entrant < table.performances.size(); ++entrant) {
        if (const std::uint64_t count = table.performances[entrant].forfeits; count > 0)
            err << tournament.name(entrant) << " forfeited " << counted(count, "game") << ".\n";
    }
}

int run_tournament(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    const Tournament tournament = read_tournament(arguments, console);
    std::optional<Sprt> test;
    if (const auto bounds = arguments.text("--sprt"))
        test.emplace(with_context("--sprt", [&] { return SprtBounds::parse(*bounds); }));
    if (test && tournament.shard)
        throw InputError("--sprt stops by itself, so it cannot go with --shard");
    Crosstable table;
    const auto output = [&] {
        report_forfeits(tournament, table, console.err);
        return tournament_output(tournament, table, format, arguments.has("--times"),
                                 test ? &*test : nullptr);
    };
    try {
        Progress progress(arguments, console);
        if (test) {
            play_sprt(tournament, {progress.execution().threads, console.interrupt}, *test, table,
                      [&] {
                          progress.say(fmt::format("{}, log-likelihood ratio {:.2f} of ±{:.2f}",
                                                   counted(table.totals[0].games(), "game"),
                                                   test->path().back().ratio, kSprtBound));
                      });
        } else {
            play_tournament(tournament, progress.execution(), table);
        }
    } catch (const std::exception&) {
        // Not to --out, where a script would take it for a finished run.
        if (std::ranges::any_of(table.totals, &Record::games))
            console.out << output() << std::flush;
        throw;
    }
    write_results(output(), arguments, console);
    return kSuccess;
}

}  // namespace

Command tournament_command() {
    return {
        {"tournament", "Play all pairs of bots, or of the openings in a spreadsheet",
         "borough-cli tournament --player classic --player even --player greedy --games 10000",
         Flags{{"--openings", "FILE",
                "A CSV file with a column for each borough; - is standard input"},
               {"--sprt", "LOW,HIGH",
                "Is the first of two bots better? Plays until that is known, or up to --games; "
                "in normalised Elo, such as 0,10"},
               {"--on-error", "stop|forfeit", "What a bot's failure costs: the run, or that game"},
               {"--times", "",
                "Add the time for a move to JSON and CSV, which then differ between runs"},
               shard_flag(),
               out_flag()} +
             batch_flags(kGamesAPair) + table_flags()},
        run_tournament};
}

}  // namespace borough::cli
