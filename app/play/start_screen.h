#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/play/new_game.h"

namespace borough::ui {

/// The choice of a new game, beside the record and the games that are not finished.
class StartScreen {
public:
    struct Choice {
        enum class Kind : std::uint8_t { Nothing, Start, Continue, Discard, Settings };
        Kind kind = Kind::Nothing;
        /// Of a saved game.
        std::string id = {};
    };

    explicit StartScreen(VariantShelf& shelf) : shelf_(shelf) {}

    /// Reads the record and the saved games again.
    void refresh(PlayStore& store);
    Choice draw(const GameKind& kind, const Record& record, const Box& space);
    NewGameOptions options_for(const GameKind& kind) const;
    void forget_seed() { options_.seed.clear(); }

    OwnContent own_content;

private:
    struct Unfinished {
        std::string id;
        const GameKind* kind;
        std::string words;
    };
    struct Question {
        std::string label;
        Names answers;
        int* chosen;
        std::string help = {};
        /// That many answers at the end share one list.
        int listed = 0;
    };

    /// The user's own.
    std::span<const Variant> variants(const GameKind& kind) const;
    Question rules_question(const GameKind& kind);
    static void draw_listed(const Question& question, const Box& box);
    std::vector<Question> questions(const GameKind& kind, int& company);
    void draw_question(const Question& question, bool has_keys, Box row);
    void draw_options(const GameKind& kind, Box box, Choice& choice);
    void draw_unfinished(const GameKind& kind, Choice& choice);

    VariantShelf& shelf_;
    const GameKind* kind_ = nullptr;
    NewGameOptions options_;
    /// The chosen variant's name, which holds while the folder changes. Empty for a preset.
    std::string variant_;
    /// Among the presets and then the variants.
    int rules_ = 0;
    int uses_own_content_ = 1;
    /// The question that the arrow keys answer.
    int row_ = 0;
    std::vector<Unfinished> unfinished_;
    /// The saved game whose deletion waits for a second click.
    std::string doomed_;
};

}  // namespace borough::ui
