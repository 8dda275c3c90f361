#include "tools/cli/tournament_output.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/core/text.h"
#include "engine/lab/summary.h"

namespace borough::cli {
namespace {

std::string sprt_text(const Tournament& tournament, const Crosstable& table, const Sprt& test) {
    return fmt::format(
        "{}.\n{}\n{}\nThe log-likelihood ratio is {:.2f}, and the test ends at ±{:.2f}.\n",
        sprt_headline(test, tournament.name(0), tournament.name(1)),
        sprt_meaning(test, tournament.name(0)), sprt_score_words(tournament, test, table),
        test.path().back().ratio, kSprtBound);
}

}  // namespace

std::string tournament_output(const Tournament& tournament, const Crosstable& table, Format format,
                              bool with_times, const Sprt* test) {
    if (format == Format::Csv)
        return test != nullptr ? sprt_csv(tournament, *test, table)
                               : tournament_csv(tournament, table, with_times);
    if (format == Format::Json) {
        Json json = tournament_json(tournament, table, with_times);
        if (test != nullptr) json["sprt"] = sprt_json(*test, table);
        return json_text(json) + '\n';
    }
    const std::vector<Placing> placings = standings(table);
    std::string text = heading(tournament.setup);
    if (table.is_partial)
        text += "Partial: the run stopped early, and these are the games that it had finished.\n";
    if (tournament.shard)
        text += fmt::format("Shard {} of {}.\n", tournament.shard->number, tournament.shard->of);
    if (test != nullptr) {
        text += '\n' + sprt_text(tournament, table, *test);
    } else {
        const bool is_whole = !table.is_partial && !tournament.shard;
        text += counted(tournament.games, "game") +
                (is_whole ? " a pair.\n\n" : " a pair in the whole run.\n\n") +
                standings_table(tournament, placings).text();
        for (const std::string& note : standings_notes(tournament, placings)) text += note + '\n';
    }
    if (table.matrix.empty()) return text;
    const bool was_timed = std::ranges::any_of(table.performances, &Performance::timed_moves);
    text += '\n' + performance_table(tournament, table, placings, was_timed).text();
    return test != nullptr ? text : text + '\n' + matrix_table(tournament, table, placings).text();
}

}  // namespace borough::cli
