#pragma once

#include <string>
#include <vector>

#include "app/balance/choices.h"
#include "app/session/session.h"
#include "engine/lab/space.h"

namespace borough::ui {

/// The things to vary, a row for each: a list of keys, and its values as `--vary` takes them.
class AxesEditor {
public:
    AxesEditor(std::vector<AxisChoice>& rows, std::size_t most) : rows_(rows), most_(most) {}

    /// All that can be varied, each with values around its present one.
    static std::vector<AxisChoice> offers(const Setup& setup);
    /// Returns true if anything changed. It ends on the line of its last row.
    bool draw(const Setup& setup);
    Names texts() const;

private:
    /// `at` may be one past the last row, to add one.
    bool pick_key(const Setup& setup, std::size_t at);

    std::vector<AxisChoice>& rows_;
    std::size_t most_;
};

/// Whether the set-up differs from the space's only in what the space varies.
bool lies_in(const Space& space, const Setup& setup);
/// Makes that combination the Sandbox's rules and bots.
void adopt(Session& session, const Space& space, std::size_t cell);

}  // namespace borough::ui
