#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/boards/host.h"
#include "engine/games/borough/formulas.h"

namespace borough::ui::borough_board {

/// The editor of `formula` or of `total`. The text goes into force whenever it is valid, and until
/// then the last good rule stays.
class FormulaField {
public:
    explicit FormulaField(battle::Formula::Kind kind) : kind_(kind) {}

    void draw(const BoardHost& host);

private:
    struct Mistake {
        std::string text;
        TextRange range = {};
        /// An unknown name that could be a knob.
        std::string new_knob = {};
    };

    const char* key() const {
        return kind_ == battle::Formula::Kind::Borough ? "formula" : "total";
    }
    /// What is in force when the key is not set, written out.
    std::string built_in(const battle::Rules& rules) const;
    /// Throws an InputError if the rules cannot have it.
    void put_in_force(const BoardHost& host, const std::string& text) const;
    void apply(const BoardHost& host);
    void go_back(const BoardHost& host) const;
    void draw_title(const BoardHost& host, bool is_written);
    void draw_remarks(const BoardHost& host);
    void draw_names() const;

    battle::Formula::Kind kind_;
    std::string draft_;
    /// The text in force, and the rules, as of the last frame.
    std::string in_force_;
    std::shared_ptr<const AnyGame> game_;
    std::string before_typing_;
    std::string remarks_;
    std::optional<Mistake> mistake_;
    bool typing_ = false;
};

}  // namespace borough::ui::borough_board
