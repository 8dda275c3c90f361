#include <utility>

#include "app/boards/built_in.h"
#include "app/boards/celebration.h"
#include "app/boards/liberatia/parts.h"
#include "app/ui/widgets.h"
#include "engine/games/liberatia/words.h"

namespace borough::ui::liberatia_board {
namespace {

constexpr double kTellingSeconds = 1.1;

Cue cue_for(const Liberatia& game, const Report& report) {
    if (report.side == Side::Regime) return report.success ? Cue::Loss : Cue::Answer;
    if (!report.success) return Cue::Neutral;
    const Kind kind = action_of(game, report).kind;
    if (kind == Kind::Depose) return Cue::Horn;
    return kind == Kind::Investigate ? Cue::Flag : Cue::Gain;
}

void lay_out(const Context& context, Box space) {
    // Any taller, and the square would be mostly pavement.
    space =
        centred(space, {space.GetWidth(),
                        std::min(space.GetHeight(), std::max(px(600), space.GetWidth() * 0.5F))});
    const float height = space.GetHeight();
    const bool tall = height >= px(400);
    const float gap = px(tall ? 8 : 3);
    draw_briefing(context, cut_top(space, px(height >= px(520) ? 48 : tall ? 40 : 20), gap));
    const auto rows = static_cast<float>(card_rows(context.content()));
    const float card = px(height >= px(540) ? 122 : tall ? 90 : height >= px(290) ? 58 : 38);
    const Box hand = cut_bottom(space, std::min(std::max(rows, 2.0F) * card, height * 0.52F));
    if (context.scene.teaching && tall && !context.has_ended()) {
        paint_text(cut_bottom(space, px(24)), guidance(context),
                   {kBonusColour, {Face::Regular, 15}, Align::Centre});
    } else {
        cut_bottom(space, gap);
    }

    const float width = space.GetWidth();
    draw_newspaper(context, cut_left(space, width * (tall ? 0.24F : 0.29F), gap));
    const auto overlords = static_cast<float>(context.game.overlords());
    draw_gallery(
        context,
        cut_right(space, width * std::min(0.4F, overlords * (tall ? 0.115F : 0.09F)), gap));
    draw_square(context, space);
    if (context.has_ended()) {
        paint_ending(context, hand);
    } else {
        draw_cards(context, hand);
    }
}

class LiberatiaBoard final : public TypedBoard<Liberatia> {
public:
    void draw_position(const BoardContext<Liberatia>& given) override {
        if (given.is_new_game) {
            target_ = 0;
            skip_to(given.view.annals.reports);
        }
        Context context{given, given.view.country, target_};
        aim(context);
        tell(context);
        const Box whole = free_space();
        lay_out(context, whole);
        celebration_.follow(context.has_ended(), context.country.won(), given.scene);
        celebration_.paint(whole, given.scene);
    }

    KeyHelp keys() const override {
        return {{"1 to 9, 0", "Try that card's action"},
                {"T", "Aim at the next overlord, or click his portrait"}};
    }

private:
    void skip_to(int reports) {
        told_ = reports;
        told_at_ = kLongAgo;
    }

    void aim(const Context& context) {
        const Move hint = context.scene.hint.empty() ? kNoMove : context.scene.hint.front();
        if (std::exchange(hint_, hint) != hint && hint != kNoMove && target_of(hint) != kNone)
            target_ = target_of(hint);
        if (context.country.target != kNone) target_ = context.country.target;
        const int count = context.game.overlords();
        if (hotkey(ImGuiKey_T)) target_ = (target_ + 1) % count;
        for (int tried = 0; tried < count && !context.country.stands(target_); ++tried)
            target_ = (target_ + 1) % count;
    }

    /// A round's two rolls come at once, and are shown one after the other.
    void tell(Context& context) {
        const Annals& annals = context.view.annals;
        if (annals.reports < told_ || annals.reports > told_ + 2) skip_to(annals.reports);
        // Neither Sandbox nor a player who is quicker than the telling waits for it.
        if (annals.reports > told_ &&
            (!context.scene.playing || annals.report(annals.reports - 1).side == Side::Rebels))
            skip_to(annals.reports - 1);
        while (told_ < annals.reports && context.scene.progress(told_at_, kTellingSeconds) >= 1) {
            context.scene.cues.push_back(cue_for(context.game, annals.report(told_++)));
            told_at_ = context.scene.now;
        }
        context.told = told_;
        context.telling = context.scene.progress(told_at_, kTellingSeconds);
        context.scene.telling = context.country.phase == Phase::Over && !context.has_ended();
    }

    /// The game that the numbers below belong to.
    int target_ = 0;
    Move hint_ = kNoMove;
    int told_ = 0;
    double told_at_ = kLongAgo;
    Celebration celebration_;
};

}  // namespace
}  // namespace borough::ui::liberatia_board

namespace borough::ui {

BoardKind liberatia_boards() {
    return {
        .game = "liberatia",
        .make = make_board<liberatia_board::LiberatiaBoard>,
        .paint_poster = liberatia_board::paint_poster,
        .tagline = "Win the crowd, dig the dirt, and topple three overlords before the Lid shuts."};
}

}  // namespace borough::ui
