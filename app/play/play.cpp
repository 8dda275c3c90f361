#include "app/play/play.h"

#include <fmt/format.h>

#include "app/play/dialogs.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

/// Past this, a board only stretches.
constexpr ImVec2 kLargestTable{1560, 940};

constexpr float kWidestButtons = 340;
/// An Enter that was meant for one more turn must not start a rematch.
constexpr double kResultSeconds = 2;

/// A button with a key that does the same.
bool action(const char* label, ImGuiKey key, Control control, Look look = Look::Plain) {
    control.help += fmt::format(" Key {}.", ImGui::GetKeyName(key));
    const bool pressed = button(label, control, look);
    ImGui::SameLine();
    return pressed || (control.why_not.empty() && hotkey(key));
}

}  // namespace

Play::Play(Workers& workers, Mixer& mixer, VariantShelf& shelf, const GameKind& kind,
           std::optional<std::filesystem::path> folder)
    : workers_(workers), mixer_(mixer), shelf_(shelf), kind_(&kind), store_(std::move(folder)) {}

void Play::leave_game() {
    board_.reset();
    play_session_.reset();
    store_.release();
    start_screen_.refresh(store_);
}

void Play::choose_game(const GameKind& kind) {
    if (&kind == kind_) return;
    pending_ = [this, &kind] {
        kind_ = &kind;
        leave_game();
    };
}

void Play::offer_content(OwnContent content) {
    const OwnContent& last = start_screen_.own_content;
    if (play_session_ && !play_session_->match().over() && content.kind == kind_ &&
        content.text != last.text && last.kind == kind_ &&
        play_session_->match().game().content() == last.text)
        play_session_->session().set_content(*kind_, content.text, content.name);
    start_screen_.own_content = std::move(content);
}

void Play::start(SavedGame game) {
    board_.reset();
    play_session_.reset();
    kind_ = &game.match.game().kind();
    teaching_ = !store_.read_record().tallies.contains(kind_->name);
    game_words_ = game_words(game.match, game.difficulty, shelf_);
    play_session_ = std::make_unique<PlaySession>(workers_, store_, std::move(game));
}

void Play::resume(bool only_this_kind) {
    for (const SavedGame& saved : store_.unfinished()) {
        if (only_this_kind && &saved.match.game().kind() != kind_) continue;
        if (std::optional<SavedGame> game = store_.claim(saved.id)) start(std::move(*game));
        return;
    }
}

void Play::update(double now, const PlaySettings& settings, bool shown) {
    now_ = now;
    lively_ = false;
    const bool audible = shown && !settings.muted;
    mixer_.set(audible ? static_cast<float>(settings.volume) / 100 : 0, settings.tune);
    try {
        if (pending_) std::exchange(pending_, nullptr)();
    } catch (const InputError& error) {
        trouble_ = error.what();
    }
    if (std::exchange(shown_, shown) != shown && shown) {
        if (play_session_) play_session_->cover();
        if (!play_session_) start_screen_.refresh(store_);
    }
    if (!play_session_) return;
    play_session_->update(now, settings.reduced_motion);
    if (play_session_->handing_over()) board_.reset();
}

std::optional<double> Play::next_update() const {
    if (pending_) return 0;
    return play_session_ ? play_session_->next_update() : std::nullopt;
}

std::shared_ptr<const AnyGame> Play::game() const {
    return play_session_ ? play_session_->match().setup().game
                         : game_for(*kind_, start_screen_.options_for(*kind_));
}

Board& Play::board() {
    if (!board_) board_ = board_for(*kind_).make_for_play();
    return *board_;
}

std::string Play::take_trouble() {
    return trouble_.empty() ? store_.take_trouble() : std::exchange(trouble_, "");
}

void Play::draw_start_screen(const Box& space) {
    using Kind = StartScreen::Choice::Kind;
    const StartScreen::Choice choice = start_screen_.draw(*kind_, store_.record(), space);
    if (choice.kind == Kind::Settings) settings_open_ = true;
    if (choice.kind == Kind::Start) {
        pending_ = [this] {
            start(new_game(*kind_, start_screen_.options_for(*kind_)));
            start_screen_.forget_seed();
        };
    }
    if (choice.kind != Kind::Continue && choice.kind != Kind::Discard) return;
    pending_ = [this, choice] {
        std::optional<SavedGame> game = store_.claim(choice.id);
        if (game && choice.kind == Kind::Continue) {
            start(std::move(*game));
            return;
        }
        store_.discard();
        start_screen_.refresh(store_);
    };
}

void Play::listen_for_ninja() {
    constexpr std::string_view kWord = "ninja";
    for (const ImWchar letter : ImGui::GetIO().InputQueueCharacters) {
        typed_ += static_cast<char>(letter);
        if (typed_.size() > kWord.size()) typed_.erase(0, 1);
        if (lower_case(typed_) == kWord) play_session_->toggle_peek();
    }
}

void Play::draw_aids() {
    const std::string not_now = play_session_->my_move() ? "" : "It is not your move.";
    const std::string cost = " It marks the game as assisted.";
    if (action("Hint", ImGuiKey_H, {"Points out a good move." + cost, not_now}))
        play_session_->ask_for_hint();
    const bool can_go_back = play_session_->before_last_decision() != kNoNode;
    if (action("Undo move", ImGuiKey_U,
               {"Takes your last move back." + cost,
                can_go_back ? "" : "There is no move to take back."}) ||
        hotkey(ImGuiMod_Ctrl | ImGuiKey_Z)) {
        play_session_->take_back();
    }
    if (play_session_->has_anything_to_peek_at() &&
        action("Ninja peek", ImGuiKey_P,
               {"Shows every secret until your next move." + cost, not_now},
               play_session_->peeking() ? Look::Primary : Look::Plain)) {
        play_session_->toggle_peek();
    }
    listen_for_ninja();
}

void Play::draw_ending() {
    const auto again = [this](bool same_seed) {
        pending_ = [this, same_seed] { start(rematch(play_session_->match(), same_seed)); };
    };
    const bool result_seen = now_ > going_at_ + kResultSeconds;
    if (action("Rematch", ImGuiKey_R, {"The same again, with new luck."}, Look::Primary) ||
        (enter_key() && result_seen))
        again(false);
    if (action("Same seed again", ImGuiKey_A, {"The same luck again. It counts as assisted."}))
        again(true);
    if (action(kind_->make_analyst != nullptr ? "Review" : "Go through it", ImGuiKey_V,
               {"Opens the game in Sandbox, to go through it move by move."}))
        export_ = {play_session_->match(), play_session_->seat()};
}

void Play::draw_exits(Box row, bool has_ended) {
    ImGui::SetCursorScreenPos(row.Min);
    if (!play_session_->match().over() &&
        action("Open in Sandbox", ImGuiKey_X, {"Shows this game with every secret. It asks first."},
               Look::Quiet)) {
        asking_ = true;
    }
    if (has_ended &&
        action("Save a copy", ImGuiKey_S,
               {"A replay of this game, to keep or to send to its designer."}, Look::Quiet))
        copy_ = play_session_->match();
    if (action("Settings", ImGuiKey_O, {"Sound and motion."}, Look::Quiet)) settings_open_ = true;
    if (action("Menu", ImGuiKey_Q,
               {has_ended ? "Back to the start screen."
                          : "Back to the start screen. The game is kept."},
               Look::Quiet))
        pending_ = [this] { leave_game(); };
    ImGui::NewLine();
}

void Play::paint_status(const Box& box, bool has_ended) const {
    if (play_session_->seeking_hint() || !play_session_->hint().words.empty()) {
        const std::string words = play_session_->seeking_hint()
                                      ? "Looking for the best move…"
                                      : "Hint: " + play_session_->hint().words;
        paint_text(box, words, {kGood, {Face::Regular, 15}, Align::Centre});
        tooltip(box, words);
        return;
    }
    const Names& aids = play_session_->aids();
    std::string words = game_words_;
    // The seed gives every secret away.
    if (has_ended) words += fmt::format(" · seed {}", play_session_->match().setup().seed);
    if (!aids.empty()) words += " · Assisted";
    paint_text(box, words, {aids.empty() ? kDim : kForced, kSmall, Align::Centre});
    if (!aids.empty()) tooltip(box, "Assisted by " + join(aids) + ".");
}

void Play::draw_game(const PlaySettings& settings, const Box& space) {
    const Pane pane("table", space, kNoScrolling);
    Box table = free_space();
    table = centred(table, ImMin(table.GetSize(), kLargestTable * px(1)));
    Box row = cut_bottom(table, ImGui::GetFrameHeight(), px(4));
    Scene scene{.now = now_,
                .still = settings.reduced_motion,
                .playing = true,
                .teaching = teaching_ || settings.always_teach,
                .names = seat_names(play_session_->match(), play_session_->difficulty()),
                .hint = play_session_->hint().moves};
    if (play_session_->handing_over()) {
        if (draw_hand_over(play_session_->seat(), scene.names[play_session_->seat()], table))
            play_session_->take_over();
    } else {
        const Layer layer("board", table);
        board().draw(BoardHost(play_session_->session()), scene);
    }
    lively_ = scene.lively;
    for (const Cue cue : scene.cues) mixer_.play(cue);

    // Arrows that the board has no use for must not move ImGui's own focus, which would take Enter.
    for (const ImGuiKey arrow :
         {ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow, ImGuiKey_DownArrow})
        board_key(arrow, true);

    const bool over = play_session_->match().over();
    const bool has_ended = over && !scene.telling;
    if (!has_ended) going_at_ = now_;
    ImGui::SetCursorScreenPos(row.Min);
    if (has_ended) draw_ending();
    if (!over && !play_session_->handing_over()) draw_aids();
    const float exits =
        button_width("Settings") + button_width("Menu") + px(6) +
        (over && !has_ended ? 0 : button_width(over ? "Save a copy" : "Open in Sandbox") + px(6));
    paint_status(inset(row, px(kWidestButtons), 0), has_ended);
    draw_exits(cut_right(row, exits), has_ended);
}

std::optional<Play::Export> Play::draw(PlaySettings& settings, Box space) {
    if (play_session_) {
        draw_game(settings, space);
    } else {
        draw_start_screen(space);
    }
    const int volume = settings.volume;
    draw_play_settings(settings_open_, settings);
    if (settings.volume != volume) mixer_.play(Cue::Flag);
    if (confirm_sandbox(asking_) && play_session_) {
        play_session_->mark_assisted(kSandboxAid);
        export_ = {play_session_->match(), kAllSeeing};
    }
    return std::exchange(export_, std::nullopt);
}

}  // namespace borough::ui
