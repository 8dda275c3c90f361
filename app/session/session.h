#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/session/driver.h"
#include "app/session/jobs.h"
#include "app/session/work.h"
#include "engine/files/rules_file.h"
#include "engine/files/variants.h"
#include "engine/match/my_bots.h"

namespace borough::ui {

/// A message for the user, which stays until the next command.
struct Notice {
    enum class Kind : std::uint8_t { Info, Undoable, Reloadable, Error };
    Kind kind = Kind::Info;
    std::string text;
    /// It speaks of the Sandbox's match, and means nothing in Balance.
    bool of_match = false;

    bool operator==(const Notice&) const = default;
};

/// The match in the Sandbox and all that the user can do to it. It knows nothing of ImGui.
///
/// Commands wait for `update`, so the match never changes while a frame is being drawn. One that
/// fails changes nothing and leaves a notice.
class Session {
public:
    /// The match is played on until it has had that many turns. kSetUp leaves it as it is.
    Session(Workers& workers, Work work, int turns = 0);
    Session(Workers& workers, Match match, int turns = 0)
        : Session(workers, Work{std::move(match)}, turns) {}

    const Work& work() const { return work_; }
    const Match& match() const { return work_.match; }
    const AnyGame& game() const { return match().game(); }
    /// The rules, seed and bots of a batch: the match's, with the default bot in place of a person.
    Setup batch_setup() const;
    Workers& workers() const { return workers_; }

    /// Whose knowledge every panel shows: a seat or kAllSeeing.
    Seat viewer() const { return viewer_; }
    bool sees_all() const { return viewer_ == kAllSeeing; }
    /// The node that the panels draw: the one under the mouse in the timeline, or else the cursor.
    NodeId shown() const { return preview_ == kNoNode ? match().cursor() : preview_; }
    const AnyState& shown_state() const { return match().node(shown()).state; }
    bool previewing() const { return shown() != match().cursor(); }
    /// Whether the user chose this very step, and did not just come to it with a whole turn.
    bool step_is_chosen() const { return step_is_chosen_ || preview_ != kNoNode; }
    /// Whether the move on show was opened from a search, to be studied in place of the next one.
    bool shows_found_move() const { return shown_state() == opened_decision_; }
    /// The line as far as the viewer may know it: a seat is not shown what comes after the cursor.
    std::vector<NodeId> visible_line() const;
    /// The same, or the path to a previewed node that lies off it.
    std::vector<NodeId> shown_line() const;
    /// The fields at a node as far as the viewer may know them.
    std::vector<Reading> truth_at(NodeId id) const;
    /// Whether the user may make the next move on the board.
    bool can_move() const;
    bool running() const { return running_; }
    bool thinking() const { return driver_.busy() || opening_.running(); }
    double seconds_thinking() const { return thought_for_; }
    /// Changes whenever the match or its cursor does.
    std::uint64_t revision() const { return revision_; }
    /// Whether the user has done anything to the match yet.
    bool touched() const { return touched_; }
    void touch() { touched_ = true; }
    const std::optional<Notice>& notice() const { return notice_; }

    /// Runs the commands and takes in the bots' moves. `now` is in seconds.
    void update(double now);
    /// When `update` next has something to do of its own accord.
    std::optional<double> next_update() const;

    void step_move();
    void step_turn();
    void step_to_end();
    /// Lets the bots and the dice go that far.
    void play_on(Goal goal);
    void set_running(bool running);
    void back_move();
    void back_turn();
    void go_to(NodeId id);
    /// Lasts for one frame.
    void preview(NodeId id) { next_preview_ = id; }

    void play(std::vector<Move> moves);
    /// Forces another move or roll in place of that node's.
    void branch(NodeId instead_of, Move move);
    void override_roll(NodeId roll, Move outcome);
    void edit(int field, std::string value);
    void restart();
    /// Starts a new match, or keeps the position and rerolls what is to come. No text draws a seed.
    void reseed(std::optional<std::string> seed, bool keep_position);
    /// No text clears the override.
    void override_turns(std::optional<std::string> turns);
    void set_player(Seat seat, std::string spec);
    /// Seats anew the external bots whose files have changed.
    void reload_bots();
    /// `what` names the change, so that a run of changes to one thing is undone as one.
    void set_rules(const GameKind& kind, Settings settings, std::string what);
    /// Other rules for the same game. If the user had written a formula, it is kept as earlier
    /// work.
    void replace_rules(Settings settings);
    void set_preset(const Preset& preset);
    /// Takes its rules and its content, and follows its file if it has one.
    void set_variant(Variant variant);
    /// Keeps the match as far as it still fits. `name` says where the content is from.
    void set_content(const GameKind& kind, std::string text, std::string name);
    /// Takes the rules or content that were read from that file, and follows the file.
    void open_rules(std::filesystem::path path, RuleSet rules);
    /// The same for a file that is followed already. Rules that were changed in the window stay,
    /// and what a half-written file took from the match comes back with the whole one.
    void reload_rules(std::filesystem::path path, RuleSet rules);
    /// Notes that the rules or content have been saved to a file. Undo does not take that back.
    void change_origin(const std::function<void(Origin&)>& alter);
    void see_as(Seat viewer);
    /// The files are still followed if the match has the same rules.
    void open(Match match);
    void open(Work work);
    /// Plays game `index` of that batch on a worker, and opens it that many steps in. With
    /// `is_decision`, that very step is shown even if it ends the game.
    void open_batch_game(Setup setup, std::uint64_t index, int step, bool is_decision = false);
    void undo();
    void redo();

    /// Runs any action as a command, with its InputError shown as a notice.
    void attempt(std::function<void()> action);
    void tell(Notice::Kind kind, std::string text) { notice_ = {kind, std::move(text)}; }
    void tell_of_match(Notice::Kind kind, std::string text) {
        notice_ = {kind, std::move(text), true};
    }
    void dismiss_notice() { notice_.reset(); }

    /// With its nickname, if it has one.
    PlayerSpec named(const PlayerSpec& player) const {
        return my_bots.named(game().kind(), player);
    }
    /// The user's own bots, any others that are seated, and then the game's. All may run.
    std::vector<PlayerSpec> bots_on_offer() const;

    MyBots my_bots;
    /// As in Play: the user moves only for people, and the bots wait for `play_on`.
    bool people_only = false;
    /// 0 runs flat out.
    double turns_per_second = 2;
    /// The condition on which a run stops. Blank for none.
    std::string breakpoint;
    /// Called with work that is about to give way to work of another ID.
    std::function<void(const Work&)> on_leave;

private:
    static constexpr Goal kFinishSetUp{.turn = 0};

    /// A command that alters a copy of the match and can be undone.
    void change(std::string what, std::function<void(Match&)> alter);
    void change_work(std::string what, std::function<void(Work&)> alter);
    /// The same for a change that puts other rules or another match in place of the user's.
    void replace_work(std::function<void(Work&)> alter);
    void commit(std::string what, Work changed);
    void install(Work work);
    /// A command that moves forward by asking the players.
    void step(std::function<Goal()> goal);
    void navigate(std::function<NodeId()> target, bool chosen);
    /// These two return what the user should hear of it, if anything. Content that the user has
    /// just changed in the window has no `name`.
    std::optional<Notice> take_rules(Match& match, const std::shared_ptr<const AnyGame>& game);
    std::optional<Notice> take_content(Match& match, const std::shared_ptr<const AnyGame>& game,
                                       const std::string& name);
    /// The files would put their own numbers back.
    void stop_following(Origin& origin);
    void take_file(Work& work, const std::filesystem::path& path, RuleSet rules, bool merge);
    void start_again(Match& match, Setup setup);
    void remember(std::string what);
    void swap_with_history(std::vector<Work>& from, std::vector<Work>& to);
    void halt();
    void drive(Goal goal, Driver::Watch watch = nullptr);
    void run_on(double now);
    void collect();

    Workers& workers_;
    Work work_;
    Driver driver_;
    Job<std::optional<Match>> opening_;
    std::vector<std::function<void()>> commands_;
    /// Set by a command: how far the players go once it has been carried out.
    std::optional<Goal> then_;
    std::vector<Work> undone_;
    std::vector<Work> history_;
    /// The work as it was before a run of reloads of one file, until the user changes it.
    std::optional<Work> before_reloads_;
    std::filesystem::path reloaded_;
    std::string last_change_;
    std::optional<Notice> notice_;
    Seat viewer_ = kAllSeeing;
    NodeId preview_ = kNoNode;
    NodeId next_preview_ = kNoNode;
    bool step_is_chosen_ = false;
    bool opens_decision_ = false;
    AnyState opened_decision_;
    bool running_ = false;
    bool touched_ = false;
    double next_step_at_ = 0;
    double idle_at_ = 0;
    double thought_for_ = 0;
    std::uint64_t revision_ = 0;
};

/// A seed short enough to read out and type.
std::uint64_t short_seed();

}  // namespace borough::ui
