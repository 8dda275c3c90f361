#include "app/boards/plain_board.h"

#include <fmt/format.h>

#include "app/boards/celebration.h"
#include "app/ui/field_table.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

std::string plain_headline(const BoardHost& host, const Scene& scene) {
    const std::optional<Outcome> outcome = host.outcome();
    if (!outcome) {
        if (host.actor() == kChance) return "A roll comes next";
        return scene.is_you(host.actor()) ? "Your move" : scene.names[host.actor()] + " to move";
    }
    if (outcome->winner == kUnfinished) return "The game has reached its limit of moves";
    Names scores;
    for (Seat seat = 0; seat < std::ssize(scene.names); ++seat)
        scores.push_back(fmt::format("{} {}", scene.names[seat], outcome->scores[seat]));
    const char* no_winner = scene.names.size() == 1 ? "The game is lost" : "A draw";
    return fmt::format("{} ({})",
                       outcome->winner >= 0 ? scene.victory_words(outcome->winner) : no_winner,
                       join(scores));
}

void draw_move_buttons(const BoardHost& host, const Scene& scene) {
    const std::vector<Move> moves = host.legal_moves();
    for (int at = 0; at < std::ssize(moves); ++at) {
        const std::string label = capitalised(host.any_game()->words(moves[at]).text);
        const std::string key = number_key_name(at);
        if (at > 0) flow(button_width(label));
        const IdScope scope(at);
        if (button(label, {key.empty() ? "" : "Key " + key},
                   scene.hinted(moves[at]) ? Look::Primary : Look::Plain) ||
            number_key(at))
            host.play({moves[at]});
    }
}

void draw_latest_moves(const BoardHost& host) {
    constexpr int kMostShown = 30;
    heading("Moves, the latest first");
    for (int number = host.steps(); number > std::max(0, host.steps() - kMostShown); --number) {
        if (const SeenStep step = host.step(number); step.actor != kNobody)
            paragraph(host.any_game()->actor_name(step.actor) + " " + step.words.deed,
                      number == host.steps() ? kText : kDim);
    }
}

class PlainBoard final : public Board {
public:
    void draw(const BoardHost& host, Scene& scene) override {
        const Box whole = free_space();
        Box space = whole;
        {
            const Scroller position("position", cut_left(space, 0.62F * whole.GetWidth()));
            paragraph(plain_headline(host, scene), kText, kTitle);
            draw_move_buttons(host, scene);
            ImGui::Dummy({0, px(kGap)});
            const std::vector<Reading> readings = host.readings();
            draw_field_table({host.any_game()->fields(), readings});
        }
        cut_left(space, px(kPadding));
        const Scroller log("log", space);
        draw_latest_moves(host);
        const std::optional<Outcome> outcome = host.outcome();
        celebration_.follow(outcome.has_value(), outcome && host.is_person(outcome->winner), scene);
        celebration_.paint(whole, scene);
    }

    void draw_rules(const AnyGame& game) const override {
        paragraph(game.kind().summary);
        const Settings settings = game.settings();
        for (const Parameter& parameter : game.kind().parameters) {
            paragraph(
                parameter.label + ": " + value_title(parameter, value_in(settings, parameter)),
                kText, kStrong);
            paragraph(parameter.help, kDim);
        }
    }
    KeyHelp keys() const override {
        return {{"1 to 9, 0", "Make that move, counting the buttons"}};
    }

private:
    Celebration celebration_;
};

}  // namespace

BoardKind plain_boards(const GameKind& kind) {
    BoardKind boards{
        .game = kind.name,
        .make = make_board<PlainBoard>,
        .first_players = {"human"},
        .make_for_play = make_board<PlainBoard>,
        .paint_poster = [](const Box& box) { fill(box, blend(kRaised, kAccent, 0.2F)); },
        .tagline = kind.summary,
        .presets = names_of(kind.presets, &Preset::name),
        .difficulties = {}};
    for (const BotKind& bot : kind.bots) {
        if (!bot.cheats && kind.make()->seats() > 1)
            boards.difficulties.push_back({capitalised(bot.name), bot.name, bot.help});
    }
    return boards;
}

}  // namespace borough::ui
