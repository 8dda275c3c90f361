#include "app/balance/controls.h"

#include <algorithm>

#include "app/ui/message.h"
#include "engine/core/text.h"
#include "engine/lab/batch.h"

namespace borough::ui {

bool games_field(Session& session, const std::string& label, std::uint64_t& games,
                 std::uint64_t fewest, const std::string& help) {
    const float width = std::max(px(70), measure(with_commas(games)).x + px(26));
    caption(label, kDim, kSmall);
    ImGui::SameLine();
    std::optional<std::string> typed = text_field(label, with_commas(games), {help, "", width});
    if (!typed) return false;
    std::erase(*typed, ',');
    try {
        games = parse_integer("the number of games", *typed, static_cast<std::int64_t>(fewest),
                              kMostGames);
        session.dismiss_notice();
        return true;
    } catch (const InputError& error) {
        session.tell(Notice::Kind::Error, error.what());
        return false;
    }
}

void draw_progress(double share, bool running, const std::string& error) {
    Box bar = take_row(px(3));
    fill(bar, kRaised, 0);
    if (running)
        fill(cut_left(bar, std::max(px(6), bar.GetWidth() * static_cast<float>(share))), kAccent,
             0);
    message(capitalised(error), kDanger, kSmall);
}

}  // namespace borough::ui
