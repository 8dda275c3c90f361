#pragma once

#include <string>
#include <vector>

#include "app/balance/choices.h"
#include "app/session/session.h"
#include "engine/lab/space.h"

namespace borough::ui {

/// The things to vary, a row for each: a list to pick from, and the values.
class AxesEditor {
public:
    AxesEditor(std::vector<AxisChoice>& rows, std::size_t most) : rows_(rows), most_(most) {}

    /// Call before the others. Returns true if the row that it proposes has become another.
    bool follow(const Setup& setup);
    /// Returns true if anything changed. It ends on the line of its last row.
    bool draw();
    /// As `--vary` takes them.
    Names texts() const;

private:
    /// Something that can be varied, with values around its present one.
    struct Offer {
        AxisChoice row;
        std::string label;
        /// Why it has no effect at present, if it has none.
        std::string idle = {};
    };

    void list_offers(const Setup& setup);
    const std::vector<AxisChoice>& shown() const { return rows_.empty() ? proposed_ : rows_; }
    /// `at` may be one past the last row, to add one.
    bool pick_key(std::vector<AxisChoice>& rows, std::size_t at) const;

    std::vector<AxisChoice>& rows_;
    std::size_t most_;
    Setup seen_;
    std::vector<Offer> offers_;
    /// In place of no rows. It is not the user's work, and so is not saved.
    std::vector<AxisChoice> proposed_;
};

/// Whether the set-up differs from the space's only in what the space varies.
bool lies_in(const Space& space, const Setup& setup);
/// Makes that combination the Sandbox's rules and bots.
void adopt(Session& session, const Space& space, std::size_t cell);

}  // namespace borough::ui
