#include <fmt/format.h>

#include "app/boards/built_in.h"
#include "app/boards/celebration.h"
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

void draw_field_tiles(const BoardHost& host) {
    constexpr Font kValue{Face::Bold, 24};
    const std::vector<Reading> readings = host.readings();
    bool first = true;
    for (std::size_t at = 0; at < readings.size(); ++at) {
        const Field& field = host.any_game()->fields()[at];
        const std::string value =
            readings[at].status == kUnset ? "–" : shown_reading(field, readings[at]);
        const float width =
            std::max({px(64), measure(field.shown_name(), kSmall).x, measure(value, kValue).x}) +
            px(2 * kPadding);
        if (!std::exchange(first, false)) flow(width);
        ImGui::Dummy({width, px(64)});
        Box tile = last_box();
        tooltip(tile, field.help);
        fill(tile, kRaised);
        paint_text(cut_top(tile, px(26)), field.shown_name(), {kDim, kSmall, Align::Centre});
        paint_text(tile, value, {readings[at].known() ? kText : kDim, kValue, Align::Centre});
    }
}

void paint_plain_poster(const Box& box) {
    constexpr int kMarks = 3;
    fill(box, blend(kRaised, kAccent, 0.12F));
    const float size = std::min(box.GetWidth(), box.GetHeight()) / 6;
    for (Seat seat = 0; seat < kMarks; ++seat)
        paint_seat_mark(seat,
                        box.GetCenter() + ImVec2{1.6F * size * static_cast<float>(seat - 1), 0},
                        size, seat_colour(seat));
}

void draw_latest_moves(const BoardHost& host, const Scene& scene) {
    constexpr int kMostShown = 30;
    heading("Moves, the latest first");
    for (int number = host.steps(); number > std::max(0, host.steps() - kMostShown); --number) {
        const SeenStep step = host.step(number);
        if (step.actor == kNobody) continue;
        const std::string name = step.actor == kChance ? "Chance" : scene.names[step.actor];
        paragraph(name == kYou ? "You: " + step.words.text : name + " " + step.words.deed,
                  number == host.steps() ? kText : kDim);
    }
}

class PlainBoard final : public Board {
public:
    void draw(const BoardHost& host, Scene& scene) override {
        const Box whole = free_space();
        Box space = scene.playing ? centred(whole, ImMin(whole.GetSize(), ImVec2{860, 460} * px(1)))
                                  : whole;
        {
            const Scroller position("position", cut_left(space, 0.62F * space.GetWidth()));
            paragraph(plain_headline(host, scene), kText, kTitle);
            draw_field_tiles(host);
            ImGui::Dummy({0, px(kGap)});
            draw_move_buttons(host, scene);
        }
        cut_left(space, px(kPadding));
        const Scroller log("log", space);
        draw_latest_moves(host, scene);
        const std::optional<Outcome> outcome = host.outcome();
        celebration_.follow(outcome.has_value(), outcome && host.is_person(outcome->winner), scene);
        celebration_.paint(whole, scene);
    }

    KeyHelp keys() const override {
        return {{"1 to 9, 0", "Make that move, counting the buttons"}};
    }

private:
    Celebration celebration_;
};

}  // namespace

BoardKind plain_boards(const GameKind& kind) {
    BoardKind boards{.game = kind.name,
                     .make = make_board<PlainBoard>,
                     .paint_poster = paint_plain_poster,
                     .tagline = kind.summary};
    for (const BotKind& bot : kind.bots) {
        if (!bot.cheats && kind.make()->seats() > 1)
            boards.difficulties.push_back({capitalised(bot.name), bot.name, bot.help});
    }
    // Play starts on the first.
    std::ranges::stable_partition(boards.difficulties, [&](const Difficulty& difficulty) {
        return difficulty.player == kind.default_bot;
    });
    return boards;
}

}  // namespace borough::ui
