#include "app/play/new_game.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/session/session.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

const Preset& preset_named(const GameKind& kind, const std::string& name) {
    return *std::ranges::find(kind.presets, name, &Preset::name);
}

/// Empty if the start screen does not offer those rules.
std::string preset_of(const AnyGame& game) {
    const GameKind& kind = game.kind();
    for (const std::string& name : board_for(kind).presets) {
        if (kind.make(preset_named(kind, name).settings)->settings() == game.settings())
            return name;
    }
    return "";
}

/// The record's line for one person under rules that Play offers.
std::string difficulty_of(const Setup& setup) {
    if (setup.people() != 1 || setup.turns || preset_of(*setup.game).empty()) return "";
    if (setup.players.size() == 1) return kSoloDifficulty;
    for (const Difficulty& difficulty : board_for(setup.game->kind()).difficulties) {
        if (std::ranges::count(setup.player_texts(), difficulty.player) + 1 ==
            std::ssize(setup.players))
            return difficulty.name;
    }
    return "";
}

}  // namespace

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
    return adopt(Match(setup), seeded);
}

SavedGame rematch(const Match& match, bool same_seed) {
    Setup setup = match.setup();
    if (!same_seed) setup.seed = short_seed();
    return adopt(Match(setup), same_seed);
}

SavedGame adopt(Match match, bool seed_is_known) {
    if (!match.setup().has_human()) match.set_player(0, {std::string(PlayerSpec::kHuman)});
    std::string difficulty = match.over() ? "" : difficulty_of(match.setup());
    return {std::move(match), std::move(difficulty), seed_is_known ? Names{kSeedAid} : Names{}};
}

Names seat_names(const Match& match, const std::string& difficulty) {
    const Setup& setup = match.setup();
    const GameKind& kind = match.game().kind();
    Names names;
    for (const PlayerSpec& player : setup.players) {
        const std::string seat = match.game().seat_name(static_cast<Seat>(names.size()));
        // A bot's options can be its secrets, so only its name is shown.
        if (player.is_human()) {
            names.push_back(setup.people() == 1 ? kYou : seat);
        } else if (setup.players.size() > 2) {
            names.push_back(seat);
        } else {
            names.push_back(difficulty.empty() ? capitalised(PlayerSpec{player.name}.title(kind))
                                               : "Computer");
        }
    }
    return names;
}

std::string game_words(const Match& match, const std::string& difficulty, VariantShelf& shelf) {
    const std::string preset = preset_of(match.game());
    Names parts{preset.empty() ? "Custom rules" : capitalised(preset) + " rules"};
    if (const Variant* variant = preset.empty() ? shelf.with_rules(match.game()) : nullptr)
        parts[0] = variant->name;
    if (!difficulty.empty() && difficulty != kSoloDifficulty) parts.push_back(difficulty);
    if (const int people = match.setup().people(); people > 1)
        parts.push_back(fmt::format("{} players", people));
    return join(parts, " · ");
}

}  // namespace borough::ui
