#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/play/new_game.h"
#include "app/play/store.h"
#include "app/settings/preferences.h"

namespace borough::ui {

/// The choice of a new game, beside the record and the games that are not finished.
class StartScreen {
public:
    struct Choice {
        enum class Kind : std::uint8_t {
            Nothing,
            Start,
            Daily,
            Continue,
            Discard,
            Settings,
            Gallery
        };
        Kind kind = Kind::Nothing;
        /// Of a saved game.
        std::string id = {};
    };

    /// The answers are kept in `settings`.
    StartScreen(VariantShelf& shelf, PlaySettings& settings) : shelf_(shelf), settings_(settings) {}

    /// Reads the record and the saved games again.
    void refresh(PlayStore& store);
    Choice draw(const GameKind& kind, const Record& record, Day today, const Box& space);
    NewGameOptions options_for(const GameKind& kind) const;
    void forget_seed() { seed_.clear(); }
    /// The game of each save that is not finished.
    std::vector<const GameKind*> begun() const;

    OwnContent own_content;

private:
    struct Unfinished {
        std::string id;
        const GameKind* kind;
        std::string words;
        std::string day;
    };
    struct Question {
        std::string label;
        Names answers;
        int chosen;
        std::function<void(int)> choose;
        std::string help = {};
        /// That many answers at the end share one list.
        int listed = 0;
        /// The answers are the rivals of the ladder, with these stars.
        std::vector<int> stars = {};
    };

    /// The user's own.
    std::span<const Variant> variants(const GameKind& kind) const;
    Question rules_question(const GameKind& kind, const NewGameOptions& options);
    std::vector<Question> questions(const AnyGame& game, const NewGameOptions& options,
                                    const Record& record);
    static void draw_listed(const Question& question, const Box& box);
    static void draw_question(const BoardKind& board, const Question& question, bool has_keys,
                              Box row);
    void draw_names(const AnyGame& game, Box row);
    /// Cuts its room off the foot of the box.
    void draw_options(const AnyGame& game, const Record& record, Box& box, Choice& choice);
    void draw_daily(const GameKind& kind, const Progress& progress, Day today, Box box,
                    Choice& choice) const;
    void draw_unfinished(const GameKind& kind, Day today, Choice& choice);

    VariantShelf& shelf_;
    PlaySettings& settings_;
    std::string seed_;
    bool uses_own_content_ = true;
    /// The question that the arrow keys answer.
    int row_ = 0;
    std::vector<Unfinished> unfinished_;
    /// The saved game whose deletion waits for a second click.
    std::string doomed_;
};

}  // namespace borough::ui
