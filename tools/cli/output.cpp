#include "tools/cli/output.h"

#include <fmt/format.h>

#include <fstream>
#include <ostream>

#include "engine/core/error.h"
#include "engine/core/learning.h"
#include "engine/core/text.h"
#include "engine/files/text_file.h"
#include "engine/flags/printable_stream.h"
#include "engine/flags/setup_flags.h"
#include "engine/lab/summary.h"
#include "engine/match/story.h"

namespace borough::cli {
namespace {

constexpr int kMostThreads = 1024;
constexpr std::string_view kWipeLine = "\r\033[K";

}  // namespace

Flag json_flag() {
    return {"--json", "", "Print JSON"};
}

Flags table_flags() {
    return {json_flag(), {"--csv", "", "Print CSV"}};
}

Format read_format(const Arguments& arguments) {
    if (arguments.has("--json") && arguments.has("--csv")) {
        throw InputError("choose one of --json and --csv");
    }
    if (arguments.has("--json")) return Format::Json;
    if (arguments.has("--csv")) return Format::Csv;
    const std::string file = lower_case(arguments.text("--out").value_or(""));
    if (file.ends_with(".json")) return Format::Json;
    return file.ends_with(".csv") ? Format::Csv : Format::Text;
}

Flags batch_flags(std::uint64_t default_games) {
    return setup_flags() +
           Flags{{"--games", "N", fmt::format("How many games; {} by default", default_games)},
                 threads_flag()};
}

Flag threads_flag() {
    return {"--threads", "N", "Every core by default; never changes a result"};
}

Flag vary_flag() {
    return {"--vary", "KEY=VALUES",
            "A..B, A..B:STEP or X,Y for a rule, an item like weights[2], a path in the content, or "
            "a bot's option like "
            "first.samples; repeatable",
            true, true};
}

Flag figure_flag(bool repeats) {
    return {"--figure", "NAME",
            std::string("A figure that `games` lists, such as blow_outs") +
                (repeats ? "; repeatable" : ""),
            repeats};
}

Flag learning_games_flag() {
    return {"--learning-games", "N",
            fmt::format("Games in which players learn the rules; {} by default", kLearningGames)};
}

std::uint64_t read_learning_games(const Arguments& arguments) {
    return static_cast<std::uint64_t>(
        arguments.integer("--learning-games", 1, kMostLearningGames).value_or(kLearningGames));
}

void check_place_for_results(const std::string& path) {
    require_folder_of(path);
    refuse_to_replace_toml(path);
    if (!would_replace_a_file(path)) return;
    std::string start(kMebibyte, ' ');
    std::ifstream(path).read(start.data(), std::ssize(start));
    if (start.find(R"("borough-replay")") != std::string::npos)
        throw InputError(path + ": it holds a replay, so choose another name");
}

Flag out_flag() {
    return {"--out", "FILE", "Write there, whole or not at all; .json and .csv set the format"};
}

void write_results(const std::string& text, const Arguments& arguments, Console& console) {
    const auto path = arguments.text("--out");
    if (!path) {
        console.out << text;
        return;
    }
    try {
        check_place_for_results(*path);
        write_file_atomically(*path, text);
    } catch (const InputError& error) {
        // The batch may have taken hours.
        console.out << text;
        throw InputError(std::string(error.what()) + "; the results went to standard output");
    }
}

Flag shard_flag() {
    return {"--shard", "I/N", "Play slice I, from 1, of N; join the slices with merge"};
}

std::optional<Shard> read_shard(const Arguments& arguments) {
    const auto text = arguments.text("--shard");
    if (!text) return std::nullopt;
    const Names parts = split(*text, "/");
    if (parts.size() != 2) throw InputError("--shard must be written I/N, not " + in_quotes(*text));
    if (!arguments.has("--seed"))
        throw InputError("--shard needs --seed, so that every shard plays one batch");
    const std::int64_t shards = parse_integer("--shard: N", parts[1], 1, kMostShards);
    return Shard{parse_integer("--shard: I", parts[0], 1, shards), shards};
}

Seat read_seat(const Arguments& arguments, const AnyGame& game) {
    return static_cast<Seat>(arguments.integer("--seat", 0, game.seats() - 1).value_or(0));
}

Cell index_cell(std::uint64_t index) {
    Cell cell = Cell::count(index);
    cell.shown = cell.stored;
    return cell;
}

Batch read_batch(const Arguments& arguments, std::uint64_t default_games, int fewest_games) {
    const auto games = arguments.integer("--games", fewest_games, kMostGames);
    return {read_setup(arguments), static_cast<std::uint64_t>(games.value_or(default_games))};
}

Progress::Progress(const Arguments& arguments, Console& console)
    : console_(console),
      execution_{static_cast<int>(arguments.integer("--threads", 1, kMostThreads).value_or(0)),
                 console.interrupt} {
    if (!console.is_terminal) return;
    execution_.progress = [this](std::uint64_t done, std::uint64_t total) { show(done, total); };
}

Progress::~Progress() {
    wipe();
}

Execution Progress::part(std::size_t index, std::size_t parts) const {
    if (!execution_.progress) return execution_;
    return {execution_.threads, execution_.stop,
            [this, index, parts](std::uint64_t done, std::uint64_t total) {
                execution_.progress(1 + 99 * (index * total + done) / (parts * total), 100);
            }};
}

void Progress::wipe() const {
    if (shown_ == began_) return;
    PrintableStream::write_verbatim(console_.err, kWipeLine);
    console_.err.flush();
}

bool Progress::is_due() const {
    return console_.is_terminal &&
           std::chrono::steady_clock::now() - shown_ >= std::chrono::milliseconds(250);
}

void Progress::say(const std::string& line) {
    if (!is_due()) return;
    shown_ = std::chrono::steady_clock::now();
    PrintableStream::write_verbatim(console_.err, kWipeLine);
    console_.err << line << std::flush;
}

void Progress::show(std::uint64_t done, std::uint64_t total) {
    pace_.note(done, total,
               std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count());
    if (is_due()) say(pace_.words());
}

void print_json(Console& console, const Json& json) {
    console.out << json_text(json) << '\n';
}

std::string heading(const Setup& setup) {
    std::string text = fmt::format("{}. Seed {}", rules_title(*setup.game), setup.seed);
    if (setup.index > 0) text += fmt::format(", game {}", setup.index);
    if (setup.turns) text += fmt::format(", turn count overridden with {}", *setup.turns);
    return text + ".\n";
}

std::string match_report(const Match& match) {
    const AnyGame& game = match.game();
    Names seats;
    for (Seat seat = 0; seat < game.seats(); ++seat) {
        seats.push_back(game.seat_name(seat) + ": " +
                        match.setup().players[seat].title(game.kind()));
    }
    std::string text = heading(match.setup()) + join(seats, ". ") + ".\n\n";
    for (const StoryRow& row : tell_story(match, match.path(match.cursor()), kAllSeeing)) {
        std::string line = fmt::format("{:>10} ", row.title);
        for (const StoryEntry& entry : row.entries) {
            const std::string who = entry.actor >= 0 ? game.seat_name(entry.actor) + " " : "";
            line += fmt::format(" {:<22}", who + entry.brief);
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text + "\n" + game.describe(match.state(), kAllSeeing) +
           (match.over() ? "" : "The game is not finished.\n");
}

}  // namespace borough::cli
