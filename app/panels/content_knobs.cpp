#include "app/panels/content_knobs.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/ui/picker.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

void set_number(Session& session, const ContentNumber& number, const std::string& text) {
    try {
        Settings settings = session.game().settings();
        settings[std::string(kContentKey)] =
            with_content_number(session.game().content(), number.path,
                                parse_integer(number.label, text, INT32_MIN, INT32_MAX));
        session.set_rules(session.game().kind(), std::move(settings), number.path);
    } catch (const InputError& error) {
        session.tell(Notice::Kind::Error, error.what());
    }
}

}  // namespace

void ContentKnobs::add(const std::string& path, std::string_view content) {
    if (std::ranges::any_of(rows_, [&](const Row& row) { return row.number.path == path; })) return;
    const ContentNumber number = find_content_number(content, path);
    rows_.push_back({number, number.value});
}

void ContentKnobs::follow(const std::shared_ptr<const AnyGame>& game) {
    if (game_ == game) return;
    const std::string content = game->content();
    if (game_ && !differs_only_in_numbers(game_->content(), content)) rows_.clear();
    game_ = game;
    const std::string built_in = value_text(game->kind().content()->fallback);
    if (differs_only_in_numbers(built_in, content)) {
        for (const ContentNumber& number : changed_numbers(built_in, content))
            add(number.path, built_in);
    }
    for (const ContentNumber& number : content_numbers(content)) {
        for (Row& row : rows_) {
            if (row.number.path == number.path) row.number = number;
        }
    }
}

bool ContentKnobs::draw_row(Session& session, const Row& row) {
    const ContentNumber& number = row.number;
    const IdScope scope(number.path);
    const bool is_changed = number.value != row.usual;
    paragraph(number.label, is_changed ? kText : kDim, kSmall);
    const float side = ImGui::GetFrameHeight();
    const auto value =
        static_cast<int>(std::clamp<std::int64_t>(number.value, INT32_MIN / 4, INT32_MAX / 4));
    const int reach = 2 * std::max(std::abs(value), 5);
    const Control control{fmt::format("It was {}. Its key is {}.", row.usual, number.path), "",
                          free_space().GetWidth() - side - px(4)};
    if (const auto typed = stepper(number.label, {value, value > 0 ? 0 : -reach, reach},
                                   std::to_string(number.value), control))
        set_number(session, number, *typed);
    ImGui::SameLine(0, px(4));
    if (!is_changed) return !icon_button("Put away " + number.label, Icon::Cross, {"Put it away."});
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    if (reset_button("Reset " + number.label, {corner, corner + ImVec2{side, side}},
                     fmt::format("Back to {}.", row.usual)))
        set_number(session, number, std::to_string(row.usual));
    return true;
}

void ContentKnobs::draw(Session& session) {
    follow(session.match().setup().game);
    std::erase_if(rows_, [&](const Row& row) { return !draw_row(session, row); });
    const auto numbers = [&](const std::string& /*search*/) {
        std::vector<Option> options;
        for (const ContentNumber& number : content_numbers(game_->content()))
            options.push_back({number.path, fmt::format("{}: {}", number.label, number.value)});
        return options;
    };
    const Control control{"Any number in the content. Sweep and Tuner can vary them too.", "",
                          free_space().GetWidth()};
    if (const auto path = pick("Change a number", "Change a number…", control, numbers, {kDim}))
        add(*path, game_->content());
}

}  // namespace borough::ui
