#pragma once

#include "engine/core/game_adapter.h"
#include "engine/games/morix/words.h"
#include "tests/engine/games/support.h"

namespace morix_tests {

using namespace borough;
using namespace borough::test;

inline const GameKind& morix_kind() {
    return find_game("morix");
}

/// The built-in content with more at its end.
inline std::string content_with(const std::string& more) {
    return std::string(built_in_content("morix")) + more;
}

/// A game that is played and edited by words, rolls included.
class Trial {
public:
    explicit Trial(const Settings& settings = {})
        : any_(morix_kind().make(settings)), state_(any_->start({})) {}

    const morix::Morix& game() const { return typed_game<morix::Morix>(*any_); }
    const morix::State& state() const { return StateRef(state_).as<morix::Morix>(); }

    /// "end, quiet"
    Trial& play(std::string_view moves) {
        for (const std::string& move : split(moves, ","))
            state_ = any_->after(state_, any_->parse_move(move));
        return *this;
    }
    /// "ore 20, built.radio 1"
    Trial& set(std::string_view edits) {
        for (const std::string& edit : split(edits, ",")) {
            const Names parts = split(edit);
            state_ =
                any_->edited(state_, find_field(any_->fields(), parts[0]), std::stoi(parts[1]));
        }
        return *this;
    }
    /// The values of those fields, with spaces between.
    std::string operator[](std::string_view names) const {
        Names values;
        for (const std::string& name : split(names)) {
            const int field = find_field(any_->fields(), name);
            values.push_back(reading_text(any_->fields()[field], any_->read_all(state_, 0)[field]));
        }
        return join(values, " ");
    }
    double chance_of(std::string_view roll) const {
        double found = 0;
        any_->odds(state_).for_each([&](Move move, double chance) {
            if (move == any_->parse_move(roll)) found = chance;
        });
        return found;
    }
    std::string told() const { return any_->describe(state_, 0); }

private:
    std::shared_ptr<const AnyGame> any_;
    AnyState state_;
};

}  // namespace morix_tests
