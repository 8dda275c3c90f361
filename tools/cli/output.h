#pragma once

#include <chrono>
#include <string>

#include "engine/lab/batch.h"
#include "engine/lab/shards.h"
#include "engine/lab/table.h"
#include "engine/match/match.h"
#include "tools/cli/command.h"
#include "tools/cli/pace.h"

// Flags and output that several commands share.

namespace borough::cli {

enum class Format : std::uint8_t { Text, Json, Csv };

Flag json_flag();
/// --json and --csv.
Flags table_flags();
Format read_format(const Arguments& arguments);

Flag threads_flag();
/// The set-up's flags, --games and --threads.
Flags batch_flags(std::uint64_t default_games);
Batch read_batch(const Arguments& arguments, std::uint64_t default_games, int fewest_games = 0);
Flag vary_flag();
Flag figure_flag(bool repeats);
Flag learning_games_flag();
std::uint64_t read_learning_games(const Arguments& arguments);
/// Throws an InputError if rules, content or a replay are there, or if the folder is not.
void check_place_for_results(const std::string& path);

Flag out_flag();
/// To the file of --out, or else to standard output.
void write_results(const std::string& text, const Arguments& arguments, Console& console);
Flag shard_flag();
std::optional<Shard> read_shard(const Arguments& arguments);
/// --seat, which is 0 if it is left out.
Seat read_seat(const Arguments& arguments, const AnyGame& game);
/// A game's number, written so that it can be pasted after --index.
Cell index_cell(std::uint64_t index);

/// Shows on a terminal how far long work has come, and wipes the line when it ends.
class Progress {
public:
    Progress(const Arguments& arguments, Console& console);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    const Execution& execution() const { return execution_; }
    /// For one of several like parts of the work, counted from 0.
    Execution part(std::size_t index, std::size_t parts) const;
    /// In place of a count, for work whose length is not known.
    void say(const std::string& line);
    /// Makes way for output. The line comes back if the work goes on.
    void wipe() const;

private:
    bool is_due() const;
    void show(std::uint64_t done, std::uint64_t total);

    Console& console_;
    Execution execution_;
    Pace pace_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point shown_ = began_;
};

void print_json(Console& console, const Json& json);
/// "Borough Battle, classic rules. Seed 7."
std::string heading(const Setup& setup);
/// The players, the moves turn by turn and the position at the cursor.
std::string match_report(const Match& match);

}  // namespace borough::cli
