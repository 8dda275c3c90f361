#include "engine/games/borough/bots/master.h"

#include <fmt/format.h>

#include "engine/core/game_adapter.h"
#include "engine/core/text.h"

namespace borough::battle {

ParameterTable<MasterBot::Options> MasterBot::options() {
    ParameterTable<Options> table;
    table
        .add(&Options::games, "games", "Games to learn", 0, kMostLearningGames,
             "Before its first move it learns these rules for so many games. The result is cached.")
        .add(&Options::counter, "counter", "Games to counter", 0, kMostLearningGames,
             "It then learns for so many games to beat that player, and plays the counter.")
        .add(&Options::afresh, {.key = "afresh",
                                .label = "Learn afresh",
                                .help = "Start from the general policy even under rules that ship "
                                        "with their own, so that all rules get like players."})
        .add(&Options::habit,
             {.key = "habit",
              .label = "Habit",
              .help = "A flaw to read and beat. Every third turn, `homing` reinforces its base, "
                      "and `echoing` copies the other seat's last reinforcement.",
              .choices = kHabitNames})
        .add(&Options::file, {.key = "file",
                              .label = "Policy file",
                              .help = "One that `learn` saved, in place of the shipped policy."});
    return table;
}

BotTraits MasterBot::traits(const BoroughBattle& game, Seat /*seat*/, const Settings& options) {
    const std::string file = MasterBot::options().read(options).file;
    std::error_code unreadable;
    if (!file.empty() && !std::filesystem::exists(file, unreadable))
        return {.missing = "a policy whose file is gone"};
    return {.seconds = seconds_for_move(game.rules(), 3.5e-7)};
}

SharedPolicy MasterBot::starting_policy(const Rules& rules, const Options& options) {
    if (!options.file.empty()) return load_policy(options.file);
    return options.afresh ? general_policy() : shipped_policy(rules);
}

MasterBot::MasterBot(const AnyGame& game, Options options)
    : game_(game), options_(std::move(options)) {
    std::error_code unreadable;
    if (std::filesystem::exists(options_.file, unreadable)) policy_ = load_policy(options_.file);
}

MasterBot::MasterBot(const AnyGame& game, SharedPolicy policy)
    : game_(game), policy_(std::move(policy)) {}

void MasterBot::get_ready(const Rules& rules, const std::stop_token& stop) const {
    if (!policy_) policy_ = starting_policy(rules, options_);
    policy_ = adapted_policy(game_, policy_, options_.games, options_.counter, {0, stop});
    knows_rules_ = policy_->rules == fingerprint(rules);
    activations_.resize(1, rules.count);
    features_.emplace(rules);
}

std::span<const Choice> MasterBot::weigh(const BoroughBattle& game, const View& view,
                                         const std::stop_token& stop) const {
    if (!features_) get_ready(game.rules(), stop);
    features_->describe(view, activations_, 0);
    activations_.forward(policy_->actor, 0, 1);
    choices_.clear();
    const std::span choices = add_choices(game, view, activations_.outputs(0), choices_);
    by_book_ = view.phase == Phase::Placement && knows_rules_ &&
               policy_->books[view.seat].next_soldier(view.own.opening, choices);
    if (!by_book_) drop_unlikely(choices);
    if (const Move forced = move_by_habit(options_.habit, view); forced != kNoMove) {
        for (Choice& choice : choices) choice.chance = choice.move == forced ? 1 : 0;
    }
    return choices;
}

Move MasterBot::choose(const BoroughBattle& game, const View& view, Decision& decision) const {
    const std::span choices = weigh(game, view, decision.stop);
    if (Explanation* why = decision.why) {
        why->unit = Explanation::Unit::Chance;
        why->note = "The bars are its odds of playing each move.";
        // The network is never asked in the book's positions, so it has not learned their value.
        why->note +=
            by_book_
                ? " They come from its odds on whole openings."
                : fmt::format(
                      " It puts its win chance at {}, against a player like itself.",
                      percent(logistic(value_logit(activations_.outputs(0), game.rules().count)),
                              0));
        if (!knows_rules_)
            why->note += " It has not practised these very rules, so it is only guessing.";
        for (const Choice& choice : choices)
            why->candidates.push_back({choice.move, choice.chance});
    }
    return choices[pick(choices, decision.rng)].move;
}

BotKind master_bot_kind() {
    return {"master",
            "The strongest fair player: it learned by self-play, and mixes its moves.",
            MasterBot::options().parameters(),
            false,
            [](const AnyGame& game, Seat /*seat*/, const Settings& settings) {
                return make_player(typed_game<BoroughBattle>(game),
                                   MasterBot(game, MasterBot::options().read(settings)));
            },
            &MasterBot::traits};
}

}  // namespace borough::battle
