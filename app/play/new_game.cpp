#include "app/play/new_game.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/session/session.h"
#include "engine/core/text.h"
#include "engine/files/variants.h"
#include "engine/match/result.h"

namespace borough::ui {
namespace {

const Preset& preset_named(const GameKind& kind, const std::string& name) {
    return *std::ranges::find(kind.presets, name, &Preset::name);
}

/// Empty if the start screen does not offer those rules.
std::string preset_of(const AnyGame& game) {
    const Preset* const preset = exact_preset(game);
    const Names& offered = board_for(game.kind()).presets;
    return preset != nullptr && std::ranges::count(offered, preset->name) > 0 ? preset->name : "";
}

/// The record's line for one person under rules that Play offers.
std::string difficulty_of(const Setup& setup) {
    if (setup.people() != 1 || setup.turns || preset_of(*setup.game).empty()) return "";
    if (setup.players.size() == 1) return kSoloDifficulty;
    const Difficulty* const opponent = opponent_in(setup);
    return opponent != nullptr ? opponent->name : "";
}

Names people_names(const NewGameOptions& options) {
    Names names;
    for (const std::string& typed : options.names) {
        const std::string name(trimmed(typed));
        const bool usable = !name.empty() && name != kYou && std::ranges::count(names, name) == 0;
        names.push_back(usable ? name : fmt::format("Player {}", names.size() + 1));
    }
    return names;
}

/// Two people with no names are known by their seats, and so keep them.
bool keeps_series(const SavedGame& game) {
    const Setup& setup = game.match.setup();
    return setup.players.size() == 2 && (setup.people() == 1 || !game.names.empty());
}

}  // namespace

const Difficulty* opponent_in(const Setup& setup) {
    const Names players = setup.player_texts();
    for (const Difficulty& difficulty : board_for(setup.game->kind()).difficulties) {
        if (std::ranges::count(players, difficulty.player) + 1 == std::ssize(players))
            return &difficulty;
    }
    return nullptr;
}

std::string rules_key(const AnyGame& game) {
    const std::string preset = preset_of(game);
    return preset.empty() ? "custom" : preset;
}

std::shared_ptr<const AnyGame> game_for(const GameKind& kind, const NewGameOptions& options) {
    if (options.variant) return options.variant;
    Settings settings = preset_named(kind, board_for(kind).presets[options.preset]).settings;
    if (!options.content.empty()) settings[kind.content()->key] = options.content;
    return kind.make(settings);
}

SavedGame new_game(const GameKind& kind, const NewGameOptions& options) {
    const bool seeded = !trimmed(options.seed).empty();
    Setup setup{.game = game_for(kind, options),
                .seed = seeded ? parse_unsigned("the seed", options.seed) : short_seed()};
    const int seats = setup.game->seats();
    for (Seat seat = 0; seat < seats; ++seat) {
        const bool person = (seat - options.seat + seats) % seats < options.people;
        setup.players.push_back(PlayerSpec::parse(
            kind, person ? std::string(PlayerSpec::kHuman)
                         : board_for(kind).difficulties[options.difficulty].player));
    }
    SavedGame game = adopt(Match(setup), seeded);
    if (seats == 2 && options.people == 2) game.names = people_names(options);
    return game;
}

Series series_so_far(const SavedGame& game) {
    Series series = game.series;
    if (!game.match.over() || !keeps_series(game) ||
        std::ranges::count(game.aids, kSecondTryAid) > 0)
        return series;
    const Seat winner = outcome_at(game.match, game.match.cursor()).winner;
    ++(winner >= 0 ? series.wins[winner] : series.drawn);
    return series;
}

bool rematch_swaps_seats(const SavedGame& game) {
    const Setup& setup = game.match.setup();
    // A bot's options may fit only the seat that it has.
    return keeps_series(game) && (setup.people() == 2 || opponent_in(setup) != nullptr);
}

SavedGame rematch(const SavedGame& last, bool same_seed) {
    Setup setup = last.match.setup();
    Series series = series_so_far(last);
    Names names = last.names;
    if (!same_seed) setup.seed = short_seed();
    if (!same_seed && rematch_swaps_seats(last)) {
        std::ranges::reverse(setup.players);
        std::ranges::reverse(series.wins);
        std::ranges::reverse(names);
    }
    SavedGame game = adopt(Match(setup), same_seed);
    game.names = std::move(names);
    game.series = series;
    return game;
}

SavedGame challenge(const SavedGame& last, const Difficulty& difficulty) {
    Setup setup = last.match.setup();
    setup.seed = short_seed();
    for (PlayerSpec& player : setup.players) {
        if (!player.is_human()) player = PlayerSpec::parse(setup.game->kind(), difficulty.player);
    }
    return adopt(Match(setup), false);
}

SavedGame second_try(const SavedGame& game, NodeId from) {
    SavedGame again{.match = Match(game.match.setup()),
                    .aids = {kSecondTryAid},
                    .names = game.names,
                    .series = series_so_far(game)};
    for (const NodeId id : game.match.path(from)) {
        if (id != kRoot) again.match.play(game.match.node(id).step);
    }
    return again;
}

SavedGame adopt(Match match, bool seed_is_known) {
    if (!match.setup().has_human()) match.set_player(0, {std::string(PlayerSpec::kHuman)});
    std::string difficulty = match.over() ? "" : difficulty_of(match.setup());
    return {std::move(match), std::move(difficulty), seed_is_known ? Names{kSeedAid} : Names{}};
}

Names seat_names(const SavedGame& game) {
    if (!game.names.empty()) return game.names;
    const Setup& setup = game.match.setup();
    const GameKind& kind = setup.game->kind();
    const Difficulty* const opponent = opponent_in(setup);
    Names names;
    for (const PlayerSpec& player : setup.players) {
        const std::string seat = setup.game->seat_name(static_cast<Seat>(names.size()));
        if (player.is_human()) {
            names.push_back(setup.people() == 1 ? kYou : seat);
        } else if (setup.players.size() > 2) {
            names.push_back(seat);
        } else if (opponent != nullptr) {
            names.push_back(opponent->paint_face != nullptr ? opponent->name : "Computer");
        } else {
            // A bot's options can be its secrets, so only its name is shown.
            names.push_back(capitalised(PlayerSpec{player.name}.title(kind)));
        }
    }
    return names;
}

Names game_words(const SavedGame& game, VariantShelf& shelf) {
    const Match& match = game.match;
    const std::string preset = preset_of(match.game());
    Names parts{preset.empty() ? "Custom rules" : capitalised(preset) + " rules"};
    if (const Variant* variant = preset.empty() ? shelf.with_rules(match.game()) : nullptr)
        parts[0] = variant->name;
    if (!game.day.empty()) parts[0] = "Daily game " + game.day;
    if (!game.difficulty.empty() && game.difficulty != kSoloDifficulty)
        parts.push_back(game.difficulty);
    if (const int people = match.setup().people(); people > 1)
        parts.push_back(game.names.empty() ? fmt::format("{} players", people)
                                           : join(game.names, " and "));
    return parts;
}

std::string series_words(const SavedGame& game) {
    const Series series = series_so_far(game);
    if (series.games() == 0 || !keeps_series(game)) return "";
    const Seat lead = series.wins[1] > series.wins[0] ? 1 : 0;
    const std::string score = fmt::format("{}–{}", series.wins[lead], series.wins[1 - lead]);
    if (series.wins[0] == series.wins[1]) return "The series is level at " + score;
    const std::string name = seat_names(game)[lead];
    return fmt::format("{} lead{} the series {}", name, name == kYou ? "" : "s", score);
}

}  // namespace borough::ui
