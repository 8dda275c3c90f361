#pragma once

#include <memory>
#include <optional>

#include "app/play/play_session.h"
#include "app/play/start_screen.h"
#include "app/settings/preferences.h"
#include "app/sound/mixer.h"

namespace borough::ui {

/// The workspace for people who only want to play: a start screen, then one board.
class Play {
public:
    /// A match that the user wants to see in Sandbox.
    struct Export {
        Match match;
        /// The seat to review, or kAllSeeing for a game in progress.
        Seat reviewed;
    };

    Play(Workers& workers, Mixer& mixer, VariantShelf& shelf, const GameKind& kind,
         std::optional<std::filesystem::path> folder);

    /// Call each frame, with whether Play is on show.
    void update(double now, const PlaySettings& settings, bool shown);
    std::optional<double> next_update() const;
    /// Whether the board was in motion in the last frame.
    bool lively() const { return lively_; }
    std::optional<Export> draw(PlaySettings& settings, Box space);

    /// A finished game of which the user wants a copy. It comes back once.
    std::optional<Match> take_copy() { return std::exchange(copy_, std::nullopt); }

    const GameKind& kind() const { return *kind_; }
    /// Leaves any game of another kind for that kind's start screen.
    void choose_game(const GameKind& kind);
    /// Puts it on the start screen, and into a running game that has the content it replaces.
    void offer_content(OwnContent content);
    void start(SavedGame game);
    /// Opens the latest game that is not finished, if there is one.
    void resume(bool only_this_kind);

    /// Throws an InputError if a game is still not saved.
    void save_unsaved() { store_.save_unsaved(); }

    /// Null on the start screen.
    PlaySession* play_session() { return play_session_.get(); }
    const Record& record() const { return store_.record(); }
    /// The rules and the board that the help page should describe.
    std::shared_ptr<const AnyGame> game() const;
    Board& board();
    /// What went wrong, such as a save that failed. It comes back once.
    std::string take_trouble();

private:
    void leave_game();
    void draw_start_screen(const Box& space);
    void draw_game(const PlaySettings& settings, const Box& space);
    void draw_aids();
    void draw_ending();
    void draw_exits(Box row, bool has_ended);
    void paint_status(const Box& box, bool has_ended) const;
    void listen_for_ninja();

    Workers& workers_;
    Mixer& mixer_;
    VariantShelf& shelf_;
    const GameKind* kind_;
    PlayStore store_;
    StartScreen start_screen_{shelf_};
    std::unique_ptr<PlaySession> play_session_;
    std::unique_ptr<Board> board_;
    /// Changing the game waits for `update`, so that no frame sees two.
    std::function<void()> pending_;
    std::optional<Export> export_;
    std::optional<Match> copy_;
    std::string trouble_;
    std::string typed_;
    std::string game_words_;
    double now_ = 0;
    /// When the game was last drawn with no result.
    double going_at_ = 0;
    bool shown_ = false;
    bool lively_ = false;
    bool teaching_ = false;
    bool settings_open_ = false;
    bool asking_ = false;
};

}  // namespace borough::ui
