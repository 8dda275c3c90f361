#pragma once

#include <memory>
#include <vector>

#include "app/session/session.h"
#include "engine/files/content_numbers.h"

namespace borough::ui {

/// A stepper for each number of the content that the user has picked or changed.
class ContentKnobs {
public:
    void draw(Session& session);

private:
    struct Row {
        ContentNumber number;
        /// What a reset gives it.
        std::int64_t usual = 0;
    };

    void follow(const std::shared_ptr<const AnyGame>& game);
    void add(const std::string& path, std::string_view content);
    /// Returns false if the user has put it away.
    static bool draw_row(Session& session, const Row& row);

    std::shared_ptr<const AnyGame> game_;
    std::vector<Row> rows_;
};

}  // namespace borough::ui
