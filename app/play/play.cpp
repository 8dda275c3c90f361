#include "app/play/play.h"

#include "app/play/dialogs.h"
#include "app/play/gallery.h"
#include "engine/core/registry.h"

namespace borough::ui {

Play::Play(Workers& workers, Mixer& mixer, VariantShelf& shelf, PlaySettings& settings,
           const GameKind& kind, std::optional<std::filesystem::path> folder)
    : workers_(workers),
      mixer_(mixer),
      shelf_(shelf),
      settings_(settings),
      kind_(&kind),
      store_(std::move(folder)) {
    for (const GameKind& other : catalog()) {
        if (other.name == settings.last_game) kind_ = &other;
    }
}

void Play::leave_game() {
    review_.reset();
    board_.reset();
    play_session_.reset();
    store_.release();
    start_screen_.refresh(store_);
}

void Play::choose_game(const GameKind& kind) {
    if (&kind == kind_ && !in_gallery_) return;
    pending_ = [this, &kind] {
        kind_ = &kind;
        settings_.last_game = kind.name;
        in_gallery_ = false;
        start_screen_.forget_seed();
        leave_game();
    };
}

bool Play::uses_own_content() const {
    const OwnContent& own = start_screen_.own_content;
    return play_session_ && own.kind == kind_ &&
           play_session_->match().game().content() == own.text;
}

void Play::offer_content(OwnContent content) {
    if (uses_own_content() && !play_session_->match().over() && content.kind == kind_ &&
        content.text != start_screen_.own_content.text)
        play_session_->session().set_content(*kind_, content.text, content.name);
    start_screen_.own_content = std::move(content);
}

void Play::start(SavedGame game) {
    review_.reset();
    board_.reset();
    play_session_.reset();
    ++screens_;
    in_gallery_ = false;
    kind_ = &game.match.game().kind();
    const Record& record = store_.read_record();
    const Progress& progress = record.progress_in(kind_->name);
    teaching_ = !record.tallies.contains(kind_->name);
    new_rules_ = std::ranges::count(progress.rules, rules_key(game.match.game())) == 0;
    found_ = progress.endings;
    game_words_ = game_words(game, shelf_);
    play_session_ = std::make_unique<PlaySession>(workers_, store_, std::move(game));
}

void Play::resume(const GameKind* kind) {
    for (const SavedGame& saved : store_.unfinished()) {
        if (kind != nullptr && &saved.match.game().kind() != kind) continue;
        if (std::optional<SavedGame> game = store_.claim(saved.id)) start(std::move(*game));
        break;
    }
    if (kind != nullptr) choose_game(*kind);
}

void Play::start_daily() {
    SavedGame fresh = daily_game(*kind_, today());
    if (store_.read_record().progress_in(kind_->name).days.contains(fresh.day)) return;
    std::optional<SavedGame> game =
        store_.holds(fresh.id) ? store_.claim(fresh.id) : std::move(fresh);
    if (game) start(std::move(*game));
}

void Play::update(double now, bool shown) {
    now_ = now;
    lively_ = false;
    const bool audible = shown && !settings_.muted;
    mixer_.set(audible ? static_cast<float>(settings_.volume) / 100 : 0, settings_.tune);
    try {
        if (pending_) {
            ++screens_;
            std::exchange(pending_, nullptr)();
        }
    } catch (const InputError& error) {
        trouble_ = error.what();
    }
    if (std::exchange(shown_, shown) != shown && shown) {
        if (play_session_) play_session_->cover();
        if (!play_session_) start_screen_.refresh(store_);
    }
    if (!play_session_) return;
    play_session_->update(now, settings_.reduced_motion);
    if (play_session_->handing_over()) board_.reset();
    if (review_) review_->update(now);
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
    const StartScreen::Choice choice = start_screen_.draw(*kind_, store_.record(), today(), space);
    if (choice.kind == Kind::Settings) settings_open_ = true;
    if (choice.kind == Kind::Gallery) pending_ = [this] { in_gallery_ = true; };
    if (choice.kind == Kind::Daily) pending_ = [this] { start_daily(); };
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

std::optional<Play::Export> Play::draw(Box space) {
    guard_.filter(space, now_);
    std::array<int, 3> screen{screens_, (settings_open_ ? 1 : 0) + (asking_ ? 2 : 0)};
    if (play_session_) {
        screen[2] = draw_game(space);
    } else if (!in_gallery_) {
        draw_start_screen(space);
    } else {
        const GameKind* const was = kind_;
        if (draw_gallery(kind_, store_.record(), start_screen_.begun(), space)) choose_game(*kind_);
        if (kind_ != was) board_.reset();
    }
    const int volume = settings_.volume;
    draw_play_settings(settings_open_, settings_);
    if (settings_.volume != volume) mixer_.play(Cue::Flag);
    if (confirm_sandbox(asking_) && play_session_) {
        play_session_->mark_assisted(kSandboxAid);
        export_ = {play_session_->match(), kAllSeeing};
    }
    guard_.follow(ImHashData(screen.data(), sizeof screen), now_);
    return std::exchange(export_, std::nullopt);
}

}  // namespace borough::ui
