#include "engine/bots/smart_kind.h"
#include "engine/games/liberatia/smart.h"

namespace borough::liberatia {

GameKind make_kind() {
    GameKind kind = smart_game_kind<Liberatia, SmartBot>(
        "liberatia", "The Liberation of Liberatia", parameter_table().parameters(),
        "Weighs every action against the regime's answer and the time left.");
    kind.presets = {{"standard", "One in five is with you, and the regime has twice as many.", {}},
                    {"thaw",
                     "A tired regime and more friends: a gentle first game.",
                     {{"followers", 25}, {"loyalists", 35}, {"regime_edge", -5}}},
                    {"crackdown",
                     "A sharper regime, and less time.",
                     {{"rounds", 26}, {"pressure", 15}, {"regime_edge", 5}}}};
    kind.conditions = {{"an overlord falls", "changed(deposed)"},
                       {"the player leads", "followers > loyalists"},
                       {"high pressure", "pressure >= 30"},
                       {"no followers", "followers == 0"}};

    using enum FigureKind::Shape;
    const std::string census =
        "The mean after each round. A game that has ended counts as it ended.";
    kind.balance.figures = {
        {"Use of each action", "Mean tries in a game.", Means, {"tries."}},
        {"Success of each action",
         "Per cent of its tries, as a mean over the games that use it.",
         Means,
         {"success."}},
        {"Gain a try",
         "Score gained: 1 a person, 5 a clue, 50 an overlord. Counters such as cash are left out.",
         Means,
         {"gain."}},
        {"Win rate by action",
         "Of the games that try it at least once.",
         WinRates,
         {"tries."},
         true},
        {"Harm by each answer",
         "The mean score that it costs the player in a game.",
         Means,
         {"harm."}},
        {"Followers over time", census, Means, {"census.followers."}},
        {"Undecided over time", census, Means, {"census.undecided."}},
        {"Loyalists over time", census, Means, {"census.loyalists."}},
        {"Gone over time", census, Means, {"census.gone."}},
        {"Causes of defeat",
         "Of the games lost: the regime held everyone, or the Lid shut.",
         Shares,
         {"defeat"}},
        {"Overlords deposed", "How many had fallen at the end.", Shares, {"deposed"}},
        {"Win rate by first to fall",
         "Which overlord it pays to depose first.",
         WinRates,
         {"first_fallen"}},
        {"Rounds played", "The length of the game.", Shares, {"turn"}}};
    return kind;
}

}  // namespace borough::liberatia
