#include "app/boards/morix/parts.h"

#include <fmt/format.h>

#include <bit>

#include "app/boards/morix/figures.h"
#include "app/ui/widgets.h"

namespace borough::ui::morix_board {
namespace {

/// Cuts a pill for that text off the left or the right of a row.
Box cut_pill(const Context& context, Box& row, std::string_view text, Align side = Align::Left) {
    const float width =
        std::min(measure(text, context.font(Face::Bold, 14, 11)).x + context.size(20, 10), px(270));
    const float gap = context.size(5, 2);
    return side == Align::Left ? cut_left(row, width, gap) : cut_right(row, width, gap);
}

void paint_pill(const Context& context, const Box& pill, std::string_view text, Colour ink,
                Colour face = faded(kNight, 0.7F)) {
    fill(pill, face, pill.GetHeight() / 2);
    paint_text(inset(pill, px(4), 0), text, {ink, context.font(Face::Bold, 14, 11), Align::Centre});
}

void draw_pill(const Context& context, Box& row, const std::string& text, Colour ink,
               const std::string& tip, Align side = Align::Left) {
    const Box pill = cut_pill(context, row, text, side);
    paint_pill(context, pill, text, ink);
    tooltip(pill, tip);
}

std::string next_step(const Context& context, const std::vector<Milestone>& ladder, int reached) {
    if (reached + 1 == std::ssize(ladder)) return "There is nothing higher.";
    const Milestone& next = ladder[reached + 1];
    return fmt::format("{} needs {}.", next.name,
                       requirements_words(context.game, next.requirements));
}

void draw_stages(const Context& context, Box& row) {
    const std::vector<Milestone>& stages = context.content.stages;
    const std::string tip =
        fmt::format("The colony's stage. {}\n{}", context.say(stages[context.colony.stage].text),
                    next_step(context, stages, context.colony.stage));
    const bool all = row.GetWidth() > px(95) * static_cast<float>(stages.size());
    for (int stage = 0; stage < std::ssize(stages); ++stage) {
        const bool now = stage == context.colony.stage;
        if (!now && !all) continue;
        const Box pill = cut_pill(context, row, stages[stage].name);
        const Colour ink = stage < context.colony.stage ? kGood : kDim;
        paint_pill(context, pill, stages[stage].name, now ? kNight : ink,
                   now ? kText : faded(kNight, 0.5F));
        tooltip(pill, tip);
    }
}

void draw_goals(const Context& context, Box& row) {
    for (int at = 0; at < std::ssize(context.content.endings); ++at) {
        const Ending& ending = context.content.endings[at];
        if (!ending.win && ending.when != Ending::When::Claimed) continue;
        std::string tip =
            ending.win ? "A way to win. It needs:" : "A way to end the game. It needs:";
        int met = 0;
        for (const Requirement& need : ending.requirements) {
            const bool holds = need.met_by(context.colony.holdings);
            met += holds ? 1 : 0;
            tip += fmt::format("\n· {}{}", requirement_words(context.game, need),
                               holds ? " (met)" : "");
        }
        const Move move = make_move(Verb::Claim, at);
        const bool ready = context.may(move);
        const std::string text =
            ready ? ending.name + "!"
                  : fmt::format("{}: {} of {} terms", ending.name, met, ending.requirements.size());
        const Box pill = cut_pill(context, row, text);
        const IdScope scope(at);
        if (ready && (hot_spot(ending.name, pill) || (ending.win && hotkey(ImGuiKey_C))))
            context.play_if_allowed(move);
        paint_pill(context, pill, text, ready ? kNight : kGold,
                   ready ? kGold : faded(kNight, 0.7F));
        if (context.scene.hinted(move)) outline(pill, kGood, pill.GetHeight() / 2, px(3));
        tooltip(pill, ready ? tip + "\nClick to end the game. Key C claims a win." : tip);
    }
}

}  // namespace

const Ending* nearest_win(const Context& context) {
    const auto lacking = [&](const Ending& ending) {
        return std::ranges::count_if(ending.requirements, [&](const Requirement& need) {
            return !need.met_by(context.colony.holdings);
        });
    };
    const Ending* nearest = nullptr;
    for (const Ending& ending : context.content.endings) {
        if (ending.win && (nearest == nullptr || lacking(ending) < lacking(*nearest)))
            nearest = &ending;
    }
    return nearest;
}

void paint_goal(const Context& context, const Box& row) {
    const Ending* const goal = nearest_win(context);
    if (goal == nullptr) return;
    paint_text(row,
               fmt::format("Goal: {} by turn {}. The terms: {}.", lower_case(goal->name),
                           context.game.rules().turns,
                           requirements_words(context.game, goal->requirements)),
               {kGold, context.font(Face::Bold, 15, 12), Align::Centre});
}

std::vector<std::pair<std::string, int>> score_parts(const Context& context) {
    const Score score = context.game.score(context.view);
    std::vector<std::pair<std::string, int>> parts{{"Wealth", score.wealth},
                                                   {"Colonists", score.people},
                                                   {"Upgrades", score.upgrades},
                                                   {"Titles", score.titles},
                                                   {"Ending", score.ending}};
    std::erase_if(parts, [](const auto& part) { return part.second == 0; });
    return parts;
}

void draw_banner(const Context& context, Box sky) {
    const Content& content = context.content;
    const Colony& colony = context.colony;
    const int turns = context.game.rules().turns;
    sky = inset(sky, context.size(8, 3), context.size(8, 3));
    Box row = cut_top(sky, context.size(24, 15));
    const bool late = turns - context.view.turn() <= 5;
    draw_pill(
        context, row,
        fmt::format(
            "Turn {} of {}",
            std::min(context.view.turn() + (context.view.phase == Phase::Over ? 0 : 1), turns),
            turns),
        late ? kDanger : kText,
        "Win before the turns run out. Each turn to spare adds to the score.");
    std::string sum = "The score if the game ended now.";
    for (const auto& [name, points] : score_parts(context))
        sum += fmt::format("\n{}: {}", name, points);
    for (const Building& building : content.buildings) {
        if (colony.has(building.flag))
            sum += fmt::format("{}{} ({})", sum.ends_with(')') ? ", " : "\n", building.name,
                               building.score);
    }
    draw_pill(
        context, row,
        fmt::format(
            "Score {}{}", context.game.score(context.view).total(),
            colony.standing == 0 ? "" : " · " + counted(std::popcount(colony.standing), "upgrade")),
        kGold, sum, Align::Right);
    draw_pill(context, row,
              content.ranks[colony.rank].name + " · " + repute_of(content, colony).name,
              colony.has(kCriminal) ? kDanger : kText,
              "Your rank and repute decide how you are addressed. " +
                  next_step(context, content.ranks, colony.rank),
              Align::Right);
    draw_stages(context, row);

    cut_top(sky, context.size(5, 2));
    row = cut_top(sky, context.size(24, 15));
    draw_goals(context, row);
    for (const Ledger::Account& account : content.ledger.accounts()) {
        if (account.type < kBuiltInCounters || is_flag(account.type) || colony[account.type] == 0)
            continue;
        draw_pill(context, row,
                  fmt::format("{} {}", capitalised(account.name), colony[account.type]), kDanger,
                  capitalised(account.name) + ". " + content.about[account.type], Align::Right);
    }
}

}  // namespace borough::ui::morix_board
