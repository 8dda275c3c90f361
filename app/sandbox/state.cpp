#include "app/sandbox/parts.h"

#include "app/ui/field_table.h"
#include "app/ui/panes.h"

namespace borough::ui {

void draw_state(Session& session) {
    const AnyGame& game = session.game();
    const Match& match = session.match();
    const NodeId parent = std::max(kRoot, match.node(session.shown()).parent);
    const std::vector<Reading> now = game.read_all(session.shown_state(), session.viewer());
    const std::vector<Reading> before = game.read_all(match.node(parent).state, session.viewer());
    const Scroller body("fields");
    if (const auto edit = draw_field_table({game.fields(), now, before, session.sees_all()})) {
        session.edit(edit->field, edit->text);
    }
}

}  // namespace borough::ui
