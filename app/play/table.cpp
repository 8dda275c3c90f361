// Play's screen during a game: the board, and the buttons below it.

#include <fmt/format.h>

#include "app/play/dialogs.h"
#include "app/play/next_step.h"
#include "app/play/play.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

/// Past this, a board only stretches.
constexpr ImVec2 kLargestTable{1560, 940};
/// An Enter that was meant for one more turn must not start a rematch.
constexpr double kResultSeconds = 2;

/// A button with a key that does the same.
bool action(const std::string& label, ImGuiKey key, Control control, Look look = Look::Plain) {
    control.help += fmt::format(" Key {}.", ImGui::GetKeyName(key));
    const bool pressed = button(label, control, look);
    ImGui::SameLine();
    return pressed || (control.why_not.empty() && hotkey(key));
}

}  // namespace

void Play::listen_for_ninja() {
    constexpr std::string_view kWord = "ninja";
    for (const ImWchar letter : ImGui::GetIO().InputQueueCharacters) {
        typed_ += static_cast<char>(letter);
        if (typed_.size() > kWord.size()) typed_.erase(0, 1);
        if (lower_case(typed_) == kWord) play_session_->toggle_peek();
    }
}

void Play::draw_aids() {
    PlaySession& game = *play_session_;
    const std::string not_now = game.my_move() ? "" : "It is not your move.";
    const std::string cost = " It marks the game as assisted.";
    if (game.can_share() &&
        action(
            game.shared() ? "My secrets" : "Hide them", ImGuiKey_L,
            {"Shows the player to move their own secret soldiers, once the other has looked away.",
             not_now}))
        game.toggle_look();
    if (!game.shared() && action("Hint", ImGuiKey_H, {"Points out a good move." + cost, not_now}))
        game.ask_for_hint();
    const bool can_go_back = game.before_last_decision() != kNoNode;
    if (action("Undo move", ImGuiKey_U,
               {"Takes the last move back." + cost,
                can_go_back ? "" : "There is no move to take back."}) ||
        hotkey(ImGuiMod_Ctrl | ImGuiKey_Z)) {
        game.take_back();
    }
    if (game.has_anything_to_peek_at() &&
        action("Ninja peek", ImGuiKey_P,
               {"Shows every secret until your next move." + cost, not_now},
               game.peeking() ? Look::Primary : Look::Plain)) {
        game.toggle_peek();
    }
    listen_for_ninja();
}

void Play::draw_ending(const Box& line, const std::string& advice) {
    const SavedGame& game = play_session_->game();
    const NextStep step = next_step(game, play_session_->seat(), store_.record(), today(), advice);
    paint_text(line, step.words, {kForced, kBody, Align::Centre});
    const bool is_story = board_for(*kind_).is_story();
    const bool entered = enter_key() && now_ > going_at_ + kResultSeconds;
    const bool is_alone = game.match.game().seats() == 1;
    const char* const label = is_story ? "Read again" : is_alone ? "Play again" : "Rematch";
    const char* const help = rematch_swaps_seats(game)
                                 ? "Again with new luck, and with the seats swapped."
                                 : "Again, with new luck.";
    if (action(label, ImGuiKey_R, {help}, step.moves_up ? Look::Plain : Look::Primary) ||
        (entered && !step.moves_up))
        pending_ = [this] { start(rematch(play_session_->game(), false)); };
    if (step.harder != nullptr &&
        (action("Next: " + step.harder->name, ImGuiKey_N, {step.harder->help},
                step.moves_up ? Look::Primary : Look::Plain) ||
         (entered && step.moves_up))) {
        pending_ = [this, &harder = *step.harder] {
            settings_.choices[kind_->name].difficulty = harder.name;
            start(challenge(play_session_->game(), harder));
        };
    }
    if (kind_->make_analyst != nullptr) {
        if (action("Review", ImGuiKey_V,
                   {"The three moments that mattered most, to see and to try again."}))
            pending_ = [this] {
                review_ = std::make_unique<PlayReview>(workers_, play_session_->match());
            };
    } else if (action("Open in Sandbox", ImGuiKey_V, {"To go through the game move by move."},
                      Look::Quiet)) {
        export_ = {game.match, play_session_->seat()};
    }
    if (!is_story && action("Same seed again", ImGuiKey_A,
                            {"The same luck again. It counts as assisted."}, Look::Quiet))
        pending_ = [this] { start(rematch(play_session_->game(), true)); };
}

void Play::draw_review_buttons() {
    if (action("Back", ImGuiKey_V, {"To the result."})) pending_ = [this] { review_.reset(); };
    const NodeId from = review_->position();
    if (action("Try from here", ImGuiKey_T,
               {"Plays on from just before this move. It does not go on your record.",
                from == kNoNode ? "There is no moment to try." : ""},
               Look::Primary))
        pending_ = [this, from] { start(second_try(play_session_->game(), from)); };
    if (action("Open in Sandbox", ImGuiKey_X, {"Every move with its grade, and how much was luck."},
               Look::Quiet))
        export_ = {play_session_->match(), play_session_->seat()};
}

void Play::draw_exits(Box& row, bool has_ended) {
    const Match& match = play_session_->match();
    // Sandbox would show people each other's secrets.
    const bool has_sandbox = !match.over() && match.setup().people() == 1;
    float width = button_width("Settings") + button_width("Menu") + px(6);
    if (has_sandbox || has_ended)
        width += button_width(has_ended ? "Save a copy" : "Open in Sandbox") + px(6);
    ImGui::SetCursorScreenPos(cut_right(row, width).Min);
    if (has_sandbox && action("Open in Sandbox", ImGuiKey_X,
                              {"Shows this game with every secret. It asks first."}, Look::Quiet))
        asking_ = true;
    if (has_ended &&
        action("Save a copy", ImGuiKey_C,
               {"A replay of this game, to keep or to send to its designer."}, Look::Quiet))
        copy_ = match;
    if (action("Settings", ImGuiKey_O, {"Sound and motion."}, Look::Quiet)) settings_open_ = true;
    if (action("Menu", ImGuiKey_Q,
               {has_ended ? "Back to the start screen."
                          : "Back to the start screen. The game is kept."},
               Look::Quiet))
        pending_ = [this] { leave_game(); };
    ImGui::NewLine();
}

void Play::paint_status(const Box& box, const Scene& scene, bool has_ended) const {
    const PlaySession& game = *play_session_;
    if (game.seeking_hint() || (!game.hint().words.empty() && !scene.tells_hint)) {
        const std::string words =
            game.seeking_hint() ? "Looking for the best move…" : "Hint: " + game.hint().words;
        paint_text(box, words, {kGood, {Face::Regular, 15}, Align::Centre});
        tooltip(box, words);
        return;
    }
    Names parts = game_words_;
    // The score would give away a result that the board is still telling.
    if (const std::string series = series_words(game.game()); !series.empty() && !scene.telling) {
        parts.resize(1);
        parts.push_back(series);
    }
    // The seed gives every secret away.
    if (has_ended) parts.push_back(fmt::format("seed {}", game.match().setup().seed));
    if (!game.aids().empty()) parts.emplace_back("Assisted");
    const std::string whole = join(parts, " · ");
    while (!parts.empty() && measure(join(parts, " · "), kSmall).x > box.GetWidth())
        parts.erase(parts.begin());
    paint_text(box, join(parts, " · "),
               {game.aids().empty() ? kDim : kForced, kSmall, Align::Centre});
    if (!game.aids().empty() || whole != join(parts, " · "))
        tooltip(box, game.aids().empty() ? whole : whole + " by " + join(game.aids()) + ".");
}

Scene Play::scene_of_game() const {
    const PlaySession& game = *play_session_;
    const Difficulty* const opponent = opponent_in(game.match().setup());
    return {.now = now_,
            .still = settings_.reduced_motion,
            .playing = true,
            .teaching = teaching_ || settings_.always_teach,
            .new_rules = new_rules_,
            .shared = game.shared(),
            .names = seat_names(game.game()),
            .hint = game.hint().moves,
            .as_good = game.hint().as_good,
            .hint_worth = game.hint().worth,
            .rival = board_for(*kind_).has_ladder() ? opponent : nullptr,
            .found = found_,
            .page = game.match().game().turn(game.match().state())};
}

int Play::draw_game(const Box& space) {
    PlaySession& game = *play_session_;
    const Pane pane("table", space, kNoScrolling);
    Box table = free_space();
    table = centred(table, ImMin(table.GetSize(), kLargestTable * px(1)));
    Box row = cut_bottom(table, ImGui::GetFrameHeight(), px(4));
    const bool over = game.match().over();
    const Box line = cut_bottom(table, over && !review_ ? px(24) : 0);
    Scene scene = scene_of_game();
    if (review_) {
        review_->draw(scene, table);
    } else if (game.handing_over()) {
        if (draw_hand_over(game.seat(), scene.names[game.seat()], table)) game.take_over();
    } else {
        const Layer layer("board", table);
        board().draw(BoardHost(game.session()), scene);
    }
    lively_ = scene.lively;
    for (const Cue cue : scene.cues) mixer_.play(cue);

    // Arrows that the board has no use for must not move ImGui's own focus, which would take Enter.
    for (const ImGuiKey arrow :
         {ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow, ImGuiKey_DownArrow})
        board_key(arrow, true);

    const bool has_ended = over && !scene.telling;
    if (!has_ended) going_at_ = now_;
    ImGui::SetCursorScreenPos(row.Min);
    if (review_) {
        draw_review_buttons();
    } else if (has_ended) {
        draw_ending(line, scene.next_step);
    } else if (!over && !game.handing_over()) {
        draw_aids();
    }
    row.Min.x = ImGui::GetCursorScreenPos().x;
    draw_exits(row, has_ended);
    paint_status(inset(row, px(6), 0), scene, has_ended);

    const Match& match = game.match();
    const std::array page{
        scene.page, game.seat(), over ? -1 : match.game().slot(match.state()).phase,
        (has_ended ? 1 : 0) + (game.handing_over() ? 2 : 0) + (game.shared() ? 4 : 0)};
    return static_cast<int>(ImHashData(page.data(), sizeof page));
}

}  // namespace borough::ui
