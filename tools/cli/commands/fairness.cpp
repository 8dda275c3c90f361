// fairness and learn: the commands that train players.

#include "engine/lab/fairness.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ostream>

#include "engine/core/text.h"
#include "engine/files/text_file.h"
#include "engine/flags/setup_flags.h"
#include "tools/cli/output.h"

namespace borough::cli {
namespace {

constexpr std::size_t kSetUpsShown = 4;
constexpr std::uint64_t kCounterGames = 200'000;
/// A lesson is measured on a game for every so many that it took, up to a limit.
constexpr std::uint64_t kLearnedPerMeasured = 20;
constexpr std::uint64_t kMostMeasured = 10'000;

/// The commands pick their own players, and the players must not be told the turn count.
Flags learning_flags(const std::string& games_help) {
    Flags flags = setup_flags();
    std::erase_if(
        flags, [](const Flag& flag) { return flag.name == "--player" || flag.name == "--turns"; });
    return flags + Flags{{"--games", "N", games_help}, threads_flag()};
}

std::uint64_t read_games(const Arguments& arguments, std::uint64_t usual) {
    return static_cast<std::uint64_t>(
        arguments.integer("--games", 1, kMostLearningGames).value_or(usual));
}

int run_fairness(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    const Setup setup = read_setup(arguments);
    const Fairness fairness = judge_fairness(setup, read_games(arguments, kLearningGames),
                                             Progress(arguments, console).execution());
    if (format == Format::Json) print_json(console, fairness_json(setup, fairness));
    if (format == Format::Csv) console.out << fairness_table(fairness).csv();
    if (format != Format::Text) return kSuccess;
    console.out << heading(setup) << '\n'
                << verdict_of(fairness).sentence << "\n\n"
                << fairness_table(fairness).text();
    if (!fairness.strong) return kSuccess;
    const StrongPlay& strong = *fairness.strong;
    console.out << '\n' << join(strong_play_lines(strong), "\n") << "\n\n";
    for (Seat seat = 0; seat < setup.game->seats(); ++seat) {
        console.out << fmt::format("{} opens {}.\nIts counter opens {}.\n",
                                   setup.game->seat_name(seat),
                                   set_ups_text(strong.equals->bout, seat, kSetUpsShown),
                                   set_ups_text(strong.countered[1 - seat].bout, 1 - seat, 2));
    }
    console.out << fmt::format("\nThe learned player is {}, and the counter is {}.\n",
                               strong.equals->setup.players[0].text(),
                               strong.countered[0].setup.players[0].text());
    return kSuccess;
}

Lesson read_lesson(const Arguments& arguments, const Setup& setup) {
    const auto against = arguments.text("--against");
    Lesson lesson{.games = read_games(arguments, against ? kCounterGames : kLearningGames),
                  .seed = setup.seed,
                  .from = arguments.text("--from"),
                  .any_rules = arguments.has("--any-rules")};
    if (lesson.any_rules && (against || lesson.from))
        throw InputError(
            "--any-rules starts from nothing and plays itself, so it takes neither --from nor "
            "--against");
    if (!against) return lesson;
    with_context("--against", [&] {
        const PlayerSpec rival = read_player(setup.game->kind(), *against);
        if (rival.is_human()) throw InputError("it must be a bot");
        lesson.rival = [setup, rival](Seat seat) {
            return make_player(*setup.game, rival, seat, setup.bot_timeout);
        };
        for (Seat seat = 0; seat < setup.game->seats(); ++seat) lesson.rival(seat);
    });
    return lesson;
}

int run_learn(const Arguments& arguments, Console& console) {
    const Setup setup = read_setup(arguments);
    const AnyGame& game = *setup.game;
    const Learning& learning = learning_of(game.kind());
    const Lesson lesson = read_lesson(arguments, setup);
    const std::string path = *arguments.text("--save");
    with_context("--save", [&] {
        require_folder_of(path);
        refuse_to_replace_toml(path);
    });
    Progress progress(arguments, console);
    const Learned learned = learning.learn(game, lesson, progress.execution());
    progress.wipe();
    if (learned.games > 0) write_file_atomically(path, learned.file_text);
    if (console.interrupt.stop_requested()) {
        if (learned.games > 0)
            console.err << fmt::format("Stopped after {}. What it had learned is in {}.\n",
                                       counted(learned.games, "game"), path);
        throw Cancelled();
    }
    const std::uint64_t games =
        std::clamp<std::uint64_t>(lesson.games / kLearnedPerMeasured, 20, kMostMeasured);
    Json shares = Json::array();
    std::string text = heading(setup) + fmt::format("Learned for {}. Seat it as master:file={}\n",
                                                    counted(learned.games, "game"), path);
    for (Seat seat = 0; seat < game.seats(); ++seat) {
        const Bout bout =
            play_bout(game, learned.player, seat, lesson.rival ? lesson.rival : learned.player,
                      setup.seed, games, progress.execution());
        shares.push_back(seat_share(bout.tally, seat, game.seats()));
        const Interval interval = share_interval(bout.tally, seat, game.seats());
        text += fmt::format(
            "\nAs {} it takes {} ({} to {}) of {} against {}.\nIt opens {}.\n",
            game.seat_name(seat), percent(shares.back().get<double>(), 1), percent(interval.low, 1),
            percent(interval.high, 1), counted(games, "fresh game"),
            arguments.text("--against").value_or("itself"), set_ups_text(bout, seat, kSetUpsShown));
        if (const SetUpCount& commonest = bout.set_ups[seat][0]; commonest.example_won)
            text += fmt::format(
                "To watch it win, give `play` those players and --seed {} --index {}.\n",
                setup.seed, commonest.example);
    }
    progress.wipe();
    console.out << (arguments.has("--json") ? json_text({{"games", learned.games},
                                                         {"seed", setup.seed},
                                                         {"shares", shares},
                                                         {"fresh_games", games}}) +
                                                  '\n'
                                            : text);
    return kSuccess;
}

}  // namespace

Command fairness_command() {
    return {{"fairness", "Say whether the seats are even, up to players that learn the rules",
             "borough-cli fairness --set points_cap=3",
             learning_flags(fmt::format(
                 "Games of learning, which also size the rest; {} by default", kLearningGames)) +
                 table_flags()},
            run_fairness};
}

Command learn_command() {
    return {
        {"learn", "Train master on these rules, or to beat one bot",
         "borough-cli learn --against greedy --save counter.policy",
         Flags{
             {"--save", "FILE", "Where the policy goes; master:file=FILE plays it", false, true},
             {"--against", "BOT", "Learn to beat this bot from both seats, in place of self-play"},
             {"--from", "FILE", "Go on from this policy, in place of the shipped one"},
             {"--any-rules", "", "Learn many rule sets from nothing, as the shipped policy did"}} +
             learning_flags(fmt::format("Games of learning; {} by default, or {} against a bot",
                                        kLearningGames, kCounterGames)) +
             Flags{json_flag()}},
        run_learn};
}

}  // namespace borough::cli
