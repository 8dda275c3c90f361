#include "app/boards/stand_ins.h"

#include <fmt/format.h>

#include "app/ui/legible.h"
#include "engine/core/game_adapter.h"
#include "engine/core/unicode.h"
#include "engine/games/borough/game.h"

namespace borough::ui {

void use_stand_ins_of(const AnyGame& game) {
    StandIns stand_ins;
    if (game.kind().name == "borough") {
        const battle::Rules& rules = typed_game<battle::BoroughBattle>(game).rules();
        for (int borough = 0; borough < rules.count; ++borough) {
            if (can_draw(rules.boroughs[borough])) continue;
            const std::string rest = drawable_part(rules.boroughs[borough]);
            const std::string number = fmt::format("#{}", borough + 1);
            const std::string name =
                fmt::format("{} {}", plain_words(rest).empty() ? "Borough" : rest, number);
            stand_ins.insert(stand_ins.end(), {{rules.boroughs[borough], name},
                                               {rules.short_names[borough], name},
                                               {rules.keys[borough], number},
                                               {rules.short_keys[borough], number}});
        }
    }
    set_stand_ins(std::move(stand_ins));
}

}  // namespace borough::ui
