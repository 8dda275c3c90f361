#pragma once

#include <memory>
#include <optional>

#include "app/play/click_guard.h"
#include "app/play/play_review.h"
#include "app/play/play_session.h"
#include "app/play/start_screen.h"
#include "app/sound/mixer.h"

namespace borough::ui {

/// The workspace for people who only want to play: a gallery, a game's start screen, then its
/// board.
class Play {
public:
    /// A match that the user wants to see in Sandbox.
    struct Export {
        Match match;
        /// The seat to review, or kAllSeeing for a game in progress.
        Seat reviewed;
    };

    /// The gallery opens with the last game lit, or else with `kind`.
    Play(Workers& workers, Mixer& mixer, VariantShelf& shelf, PlaySettings& settings,
         const GameKind& kind, std::optional<std::filesystem::path> folder);

    /// Call each frame, with whether Play is on show.
    void update(double now, bool shown);
    std::optional<double> next_update() const;
    /// Whether the board was in motion in the last frame.
    bool lively() const { return lively_; }
    /// Whether a click might be taken for one that was meant for the last screen.
    bool guards_clicks() const { return guard_.is_up(now_); }
    std::optional<Export> draw(Box space);

    /// A finished game of which the user wants a copy. It comes back once.
    std::optional<Match> take_copy() { return std::exchange(copy_, std::nullopt); }

    const GameKind& kind() const { return *kind_; }
    bool in_gallery() const { return in_gallery_; }
    /// Leaves the gallery, or any game of another kind, for that kind's start screen.
    void choose_game(const GameKind& kind);
    /// Puts it on the start screen, and into a running game that has the content it replaces.
    void offer_content(OwnContent content);
    /// Whether the game on show has the content that was offered.
    bool uses_own_content() const;
    void start(SavedGame game);
    /// Opens the latest game that is not finished, of that kind or of any, if there is one.
    void resume(const GameKind* kind);

    /// Throws an InputError if a game is still not saved.
    void save_unsaved() { store_.save_unsaved(); }

    /// Null in the gallery and on the start screen.
    PlaySession* play_session() { return play_session_.get(); }
    const Record& record() const { return store_.record(); }
    /// The rules and the board that the help page should describe.
    std::shared_ptr<const AnyGame> game() const;
    Board& board();
    /// What went wrong, such as a save that failed. It comes back once.
    std::string take_trouble();

    std::function<Day()> today = local_day;

private:
    void leave_game();
    void start_daily();
    void draw_start_screen(const Box& space);

    // table.cpp: a game's board, and the buttons below it.
    Scene scene_of_game() const;
    /// Returns the board's page.
    int draw_game(const Box& space);
    void draw_aids();
    void draw_ending(const Box& line, const std::string& advice);
    void draw_review_buttons();
    /// Cuts its room off the row.
    void draw_exits(Box& row, bool has_ended);
    void paint_status(const Box& box, const Scene& scene, bool has_ended) const;
    void listen_for_ninja();

    Workers& workers_;
    Mixer& mixer_;
    VariantShelf& shelf_;
    PlaySettings& settings_;
    const GameKind* kind_;
    PlayStore store_;
    StartScreen start_screen_{shelf_, settings_};
    std::unique_ptr<PlaySession> play_session_;
    std::unique_ptr<Board> board_;
    std::unique_ptr<PlayReview> review_;
    ClickGuard guard_;
    /// Changing the screen waits for `update`, so that no frame sees two.
    std::function<void()> pending_;
    /// How often the screen has been changed.
    int screens_ = 0;
    std::optional<Export> export_;
    std::optional<Match> copy_;
    std::string trouble_;
    std::string typed_;
    Names game_words_;
    /// The story's endings that had been found when the game began.
    Names found_;
    double now_ = 0;
    /// When the game was last drawn with no result.
    double going_at_ = 0;
    bool in_gallery_ = true;
    bool shown_ = false;
    bool lively_ = false;
    bool teaching_ = false;
    bool new_rules_ = false;
    bool settings_open_ = false;
    bool asking_ = false;
};

}  // namespace borough::ui
