#include "app/balance/controls.h"

#include <algorithm>

#include <utility>
#include "app/ui/message.h"
#include "app/ui/picker.h"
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

bool judges_field(const Lab& lab, bool& by_learned) {
    if (lab.setup.game->kind().balance.learning == nullptr) return false;
    flow(px(150), px(14));
    const auto picked = choose(
        "Judges", Names{"Learned players", "The seated bots"}, by_learned ? 0 : 1,
        {"Who plays the games. Players take a while to learn each rule set, but only they can "
         "say what is fair.",
         "", px(150)});
    if (picked) by_learned = *picked == 0;
    return picked.has_value();
}

std::optional<FigureTitle> pick_figure(const std::string& label, const std::string& text,
                                       const AnyGame& game, const Control& control,
                                       const Ink& ink) {
    const auto figures = [&](const std::string& search) {
        // A number asks for that bar of each histogram.
        std::optional<int> bar;
        for (const std::string& word : split(search, " ")) {
            if (const auto number = to_integer(word); number && std::in_range<int>(*number))
                bar = static_cast<int>(*number);
        }
        std::vector<Option> options;
        for (const Figure& figure : figures_of(game, bar))
            options.push_back({figure.name, figure.label, figure.help});
        return options;
    };
    const std::optional<std::string> name = pick(label, text, control, figures, ink);
    return name ? std::optional(chosen_figure(game, *name)) : std::nullopt;
}

FigureTitle chosen_figure(const AnyGame& game, const std::string& name) {
    const std::vector<Figure> both =
        figures_named(game, {{name, "", ""}, {usual_figure(game), "", ""}});
    const FigureTitle& title = both[0].value ? both[0] : both[1];
    return title;
}

Colour verdict_colour(Verdict::Kind kind) {
    if (kind == Verdict::Kind::Even) return kGood;
    return kind >= Verdict::Kind::Doubtful ? kForced : kText;
}

void draw_progress(const Lab& lab, const WorkState& work) {
    if (lab.posed == nullptr) {
        Box bar = take_row(px(3));
        fill(bar, kRaised, 0);
        if (work.running)
            fill(cut_left(bar, std::max(px(6), bar.GetWidth() * static_cast<float>(work.share))),
                 kAccent, 0);
    } else if (work.running) {
        paragraph("Taken before the end, so the results are partial.", kForced, kSmall);
    }
    message(capitalised(work.error), kDanger, kSmall);
    if (work.stopped) paragraph("Stopped early, so the results are partial.", kForced, kSmall);
}

}  // namespace borough::ui
