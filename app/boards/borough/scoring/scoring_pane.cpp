#include "app/boards/borough/scoring/scoring_pane.h"

#include <algorithm>

#include "app/boards/borough/scoring/formula_field.h"
#include "app/boards/borough/scoring/heat_map.h"
#include "app/ui/parameter_editor.h"
#include "app/ui/widgets.h"
#include "engine/core/game_adapter.h"
#include "engine/games/borough/game.h"
#include "engine/games/borough/wording.h"

namespace borough::ui::borough_board {
namespace {

using namespace battle;

const Rules& rules_in(const BoardHost& host) {
    return typed_game<BoroughBattle>(*host.any_game()).rules();
}

class ScoringPane final : public RulesPane {
public:
    std::string title() const override { return "Scoring"; }

    std::string invitation(const AnyGame& game) const override {
        return typed_game<BoroughBattle>(game).rules().is_written() ? "Edit your scoring…"
                                                                    : "Write your own scoring…";
    }

    void draw_beside_title(const BoardHost& host) override {
        const Control control{"Start from a common idea. Undo brings your rule back.", "",
                              free_space().GetWidth()};
        if (!begin_dropdown("Examples", "Examples", control)) return;
        for (const ScoringExample& example : scoring_examples(rules_in(host))) {
            if (!menu_item(example.title, false, example.help)) continue;
            Settings settings = host.any_game()->settings();
            for (const auto& [key, value] : example.settings) settings[key] = value;
            host.replace_rules(settings);
        }
        ImGui::EndCombo();
    }

    void draw(const BoardHost& host) override {
        const float bottom =
            ImGui::GetWindowPos().y - ImGui::GetScrollY() + ImGui::GetWindowHeight();
        formula_.draw(host);
        total_.draw(host);
        draw_numbers(host, true);
        ImGui::Spacing();
        map_.draw(host, bottom - ImGui::GetCursorScreenPos().y - px(kPadding));
        draw_numbers(host, false);
    }

    void pause() override { map_.pause(); }

private:
    /// What the designer has added stands above the map, and the built-in rules in force below it.
    static void draw_numbers(const BoardHost& host, bool own) {
        const Rules& rules = rules_in(host);
        const auto is_wanted = [&](const Parameter& parameter) {
            const std::string& key = parameter.key;
            if (own) return key == "knobs" || (key == "turn_odds" && !rules.turn_odds.empty());
            const Names scoring{"scoring", "ratio_offset", "points_cap", "base_multiplier",
                                "capture_multiplier"};
            return std::ranges::count(scoring, key) > 0 && why_no_effect(rules, key).empty();
        };
        const AnyGame& game = *host.any_game();
        const auto why = [&](const std::string& key) { return why_no_effect(rules, key); };
        if (const auto edit =
                edit_parameters(game.kind().parameters, game.settings(), why, is_wanted))
            host.set_rules(edit->settings, edit->key);
    }

    FormulaField formula_{Formula::Kind::Borough};
    FormulaField total_{Formula::Kind::Total};
    HeatMap map_;
};

}  // namespace

std::unique_ptr<RulesPane> make_scoring_pane() {
    return std::make_unique<ScoringPane>();
}

}  // namespace borough::ui::borough_board
