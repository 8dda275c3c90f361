#include "engine/lab/playtests.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/files/variants.h"
#include "engine/lab/summary.h"
#include "engine/match/replay.h"

namespace borough {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostFiles = 20'000;

std::vector<fs::path> files_under(const fs::path& folder, const std::stop_token& stop) {
    std::error_code error;
    std::vector<fs::path> files;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                           error);
    for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        if (stop.stop_requested()) throw Cancelled();
        std::error_code unreadable;
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(unreadable)) {
            files.push_back(entry->path());
        }
        if (files.size() > kMostFiles)
            throw InputError(fmt::format("{}: it holds over the limit of {} files", folder.string(),
                                         with_commas(kMostFiles)));
    }
    if (error) throw InputError(folder.string() + ": " + lower_case(error.message()));
    std::ranges::sort(files);
    return files;
}

Playtest read_playtest(const fs::path& file) {
    std::error_code error;
    if (!fs::is_regular_file(file, error) || !is_replay_file(file))
        throw InputError("it is not a replay");
    const Match match = load_replay(file);
    const std::vector<NodeId> line = match.line();
    const AnyState& end = match.node(line.back()).state;
    if (match.game().actor(end) != kNobody) throw InputError("its game is not finished");
    Playtest game{file, match.setup(), {}, match.game().outcome(end)};
    for (const NodeId id : std::span(line).subspan(1)) {
        const Step& step = match.node(id).step;
        if (step.kind != Step::Kind::Play)
            throw InputError("its game was edited or rerolled in Sandbox");
        game.moves.push_back(step.move);
    }
    return game;
}

const GameKind* commonest_game(const std::vector<Playtest>& games) {
    std::map<const GameKind*, int> counts;
    const GameKind* commonest = nullptr;
    for (const Playtest& game : games) {
        const GameKind* kind = &game.setup.game->kind();
        if (++counts[kind] > counts[commonest]) commonest = kind;
    }
    return commonest;
}

Move move_under(const AnyGame& to, const AnyGame& from, Move move) {
    try {
        return to.parse_move(from.words(move).text);
    } catch (const InputError&) {
        // Something may only have been renamed.
        if (to.content() != from.content() || to.fields().size() != from.fields().size()) throw;
        return move;
    }
}

/// Throws an InputError if a move does not fit.
Playtest played_under(const Playtest& game, const std::shared_ptr<const AnyGame>& rules) {
    const AnyGame& from = *game.setup.game;
    Playtest again = game;
    again.setup.game = rules;
    again.moves.clear();
    AnyState state = rules->start(game.setup.turns);
    int last_phase = -1;
    for (const auto& [before, move] : retrace(from, game.setup.turns, game.moves)) {
        if (move == kNoMove) break;
        const int phase = from.slot(before).phase;
        const bool is_past = rules->actor(state) == kNobody || rules->slot(state).phase > phase;
        if (from.turn(before) == kSetUp && is_past && phase != last_phase) continue;
        last_phase = phase;
        if (rules->actor(state) != from.actor(before) || rules->slot(state).phase != phase)
            throw InputError(fmt::format("'{}' comes out of turn", from.words(move).text));
        state = rules->after(state, again.moves.emplace_back(move_under(*rules, from, move)));
    }
    if (rules->actor(state) != kNobody) throw InputError("the game would go on");
    again.outcome = rules->outcome(state);
    return again;
}

std::optional<double> value_in_game(const Figure& figure, const Playtest& game,
                                    const std::vector<PastMove>& past) {
    Reading reading = 0;
    if (figure.field >= 0)
        game.setup.game->read(past.back().before, kAllSeeing, {&figure.field, 1}, {&reading, 1});
    if (Trace trace = figure.trace) {
        PlayedMove played{kNobody, kNoMove};
        for (const auto& [state, next] : past) {
            reading = trace(state, played);
            played = {game.setup.game->actor(state), next};
        }
    }
    return figure.value && reading.known() ? figure.value(game.outcome, reading.value)
                                           : std::nullopt;
}

}  // namespace

Playtests read_playtests(const fs::path& folder, const GameKind* kind,
                         const std::stop_token& stop) {
    Playtests found;
    std::vector<Playtest> games;
    std::vector<std::shared_ptr<const AnyGame>> rule_sets;
    for (const fs::path& file : files_under(folder, stop)) {
        if (stop.stop_requested()) throw Cancelled();
        try {
            std::shared_ptr<const AnyGame>& rules =
                games.emplace_back(read_playtest(file)).setup.game;
            const auto known = std::ranges::find_if(
                rule_sets, [&](const auto& other) { return same_rules(*other, *rules); });
            rules = known != rule_sets.end() ? *known : rule_sets.emplace_back(rules);
        } catch (const InputError& error) {
            const std::string_view reason = error.what();
            const std::string named = file.string() + ": ";
            found.skipped.push_back(
                {file, std::string(reason.substr(reason.starts_with(named) ? named.size() : 0))});
        }
    }
    if (kind == nullptr) kind = commonest_game(games);
    std::map<std::tuple<const AnyGame*, std::uint64_t, std::uint64_t, std::vector<Move>>, fs::path>
        seen;
    for (Playtest& game : games) {
        const Setup& setup = game.setup;
        const auto [first, is_new] =
            seen.try_emplace({setup.game.get(), setup.seed, setup.index, game.moves}, game.file);
        if (&setup.game->kind() != kind) {
            found.skipped.push_back({game.file, "it is a game of " + setup.game->kind().title});
        } else if (!is_new) {
            found.skipped.push_back(
                {game.file, "it is the same game as " + first->second.filename().string()});
        } else {
            game.number = found.games.size();
            found.games.push_back(std::move(game));
        }
    }
    return found;
}

std::vector<std::vector<Playtest>> by_rule_set(const std::vector<Playtest>& games) {
    std::vector<std::vector<Playtest>> sets;
    for (const Playtest& game : games) {
        const auto set = std::ranges::find_if(sets, [&](const auto& other) {
            return same_rules(*other[0].setup.game, *game.setup.game);
        });
        (set != sets.end() ? *set : sets.emplace_back()).push_back(game);
    }
    std::ranges::stable_sort(sets, std::greater{}, [](const auto& set) { return set.size(); });
    return sets;
}

Playtests rescored(const std::vector<Playtest>& games,
                   const std::function<std::shared_ptr<const AnyGame>(const AnyGame&)>& rules_for) {
    Playtests again;
    std::map<const AnyGame*, std::shared_ptr<const AnyGame>> made;
    for (const Playtest& game : games) {
        try {
            auto& rules = made[game.setup.game.get()];
            if (!rules) rules = rules_for(*game.setup.game);
            again.games.push_back(with_context("its moves do not fit those rules",
                                               [&] { return played_under(game, rules); }));
        } catch (const InputError& error) {
            again.skipped.push_back({game.file, error.what()});
        }
    }
    return again;
}

std::vector<GroupedMoments> measure(std::span<const Playtest> games,
                                    const std::vector<FigureTitle>& figures) {
    std::vector<GroupedMoments> grouped(figures.size());
    std::map<const AnyGame*, std::vector<Figure>> by_rules;
    for (const Playtest& game : games) {
        const AnyGame& rules = *game.setup.game;
        if (!by_rules.contains(&rules)) by_rules[&rules] = figures_named(rules, figures);
        const std::vector<PastMove> past = retrace(rules, game.setup.turns, game.moves);
        for (std::size_t at = 0; at < figures.size(); ++at) {
            if (const auto value = value_in_game(by_rules[&rules][at], game, past))
                grouped[at][game.number % kGroups].add(*value);
        }
    }
    return grouped;
}

Match match_of(const Playtest& game) {
    Match match(game.setup);
    for (const Move move : game.moves) {
        const Seat actor = match.actor();
        match.play({.actor = actor,
                    .move = move,
                    .player = actor >= 0 ? game.setup.players[actor].text() : ""});
    }
    return match;
}

std::string people_words(std::span<const Playtest> games) {
    std::uint64_t against_bots = 0;
    std::uint64_t won = 0;
    std::uint64_t among_people = 0;
    for (const Playtest& game : games) {
        const auto& players = game.setup.players;
        if (players.size() == 1 || !game.setup.has_human()) continue;
        const bool has_bots = game.setup.people() < std::ssize(players);
        ++(has_bots ? against_bots : among_people);
        won +=
            has_bots && game.outcome.winner >= 0 && players[game.outcome.winner].is_human() ? 1 : 0;
    }
    const auto no_people =
        std::ranges::count_if(games, [](const Playtest& game) { return !game.setup.has_human(); });
    Names sentences;
    if (against_bots > 0)
        sentences.push_back(fmt::format("People won {} of {} against bots: {}.", won,
                                        counted(against_bots, "game"),
                                        rate_text(won, against_bots, 0)));
    if (among_people > 0)
        sentences.push_back("People played each other in " + counted(among_people, "game") + ".");
    const auto assisted = std::ranges::count_if(games, [](const Playtest& game) {
        return game.file.stem().string().ends_with(kAssistedEnding);
    });
    if (assisted > 0)
        sentences.push_back("Hints, peeks or the like were used in " + counted(assisted, "game") +
                            ".");
    if (no_people > 0)
        sentences.push_back("No person played in " + counted(no_people, "game") + ".");
    return join(sentences, " ");
}

}  // namespace borough
