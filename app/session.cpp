#include "app/session.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/lab/find.h"
#include "engine/match/carry_over.h"
#include "engine/match/compare.h"
#include "engine/match/rolls.h"

namespace borough::ui {
namespace {

constexpr std::size_t kUndoDepth = 200;
/// A bot that answers within this lands in the same frame, with no flicker of "thinking".
constexpr std::chrono::milliseconds kQuickAnswer{6};
constexpr Goal kFinishSetUp{.turn = 0};

/// Whether the match holds nothing but what the bots set up by themselves.
bool is_untouched(const Match& match) {
    return std::ranges::all_of(std::span(match.nodes()).subspan(1), [&](const Node& node) {
        const Step& step = node.step;
        return step.kind == Step::Kind::Play && !step.by_hand &&
               step.player != PlayerSpec::kHuman && !node.held() &&
               match.game().turn(match.node(node.parent).state) == kSetUp;
    });
}

}  // namespace

std::uint64_t short_seed() {
    return fresh_seed() % 1'000'000;
}

Session::Session(Workers& workers, Match match, int turns)
    : workers_(workers), match_(std::move(match)), driver_(workers), then_(Goal{.turn = turns}) {}

std::vector<NodeId> Session::visible_line() const {
    return sees_all() ? match_.line() : match_.path(match_.cursor());
}

std::vector<NodeId> Session::shown_line() const {
    std::vector<NodeId> line = visible_line();
    return std::ranges::count(line, shown()) > 0 ? line : match_.path(shown());
}

std::vector<Reading> Session::truth_at(NodeId id) const {
    const bool revealed = game().standing(match_.state(), viewer_).exact && match_.over();
    return game().read_all(match_.node(id).state, revealed ? kAllSeeing : viewer_);
}

bool Session::can_move() const {
    const Seat actor = match_.actor();
    if (people_only && actor >= 0 && !match_.setup().players[actor].is_human()) return false;
    return actor >= 0 && (sees_all() || viewer_ == actor) && !previewing() && !thinking() &&
           !running_;
}

void Session::update(double now) {
    collect();
    if (!thinking()) idle_at_ = now;
    thought_for_ = now - idle_at_;
    preview_ = std::exchange(next_preview_, kNoNode);
    for (const auto& command : std::exchange(commands_, {})) {
        preview_ = kNoNode;
        notice_.reset();
        try {
            command();
        } catch (const InputError& error) {
            then_.reset();
            tell(Notice::Kind::Error, error.what());
        }
        if (then_) drive(*std::exchange(then_, std::nullopt));
    }
    if (then_) drive(*std::exchange(then_, std::nullopt));
    if (running_ && !thinking() && now >= next_step_at_) run_on(now);
}

void Session::run_on(double now) {
    Driver::Watch watch;
    try {
        if (!trimmed(breakpoint).empty()) {
            auto watcher =
                std::make_shared<Watcher>(game(), Condition(game(), breakpoint), viewer_);
            watcher->begin(match_.state());
            watch = [watcher](const Match& match) { return !watcher->comes_true(match.state()); };
        }
    } catch (const InputError& error) {
        running_ = false;
        tell(Notice::Kind::Error, std::string("the breakpoint: ") + error.what());
        return;
    }
    if (turns_per_second == 0) {
        drive({}, watch);
        return;
    }
    next_step_at_ = now + 1 / (turns_per_second * game().seats());
    // Placing soldiers one at a time is too slow to watch.
    drive(game().turn(match_.state()) == kSetUp ? kFinishSetUp : Goal{.steps = 1}, watch);
}

std::optional<double> Session::next_update() const {
    if (!commands_.empty() || then_) return 0;
    if (running_ && !thinking()) return next_step_at_;
    return std::nullopt;
}

void Session::drive(Goal goal, Driver::Watch watch) {
    driver_.start(match_, goal, std::move(watch));
    workers_.wait(kQuickAnswer);
    collect();
}

void Session::collect() {
    if (opening_.running() && (opening_.poll() || !opening_.error().empty())) {
        if (opening_.result()) {
            open(*opening_.result());
        } else {
            tell(Notice::Kind::Error, opening_.error());
        }
        opening_.reset();
    }
    const NodeId before = match_.cursor();
    const std::optional<Driver::Ending> ending = driver_.collect(match_);
    if (match_.cursor() != before) ++revision_;
    if (!ending) return;
    if (ending->halt != Halt::Goal || !ending->error.empty()) running_ = false;
    if (ending->halt == Halt::Asked) {
        step_is_chosen_ = true;
        tell(Notice::Kind::Info,
             fmt::format("Stopped at {}: {}", step_title(match_, match_.cursor()), breakpoint));
    }
    if (!ending->error.empty()) tell(Notice::Kind::Error, ending->error);
}

void Session::halt() {
    driver_.cancel();
    opening_.reset();
    running_ = false;
}

void Session::attempt(std::function<void()> action) {
    commands_.push_back(std::move(action));
}

void Session::remember(std::string what) {
    undone_.clear();
    if (!what.empty() && what == last_change_) return;
    last_change_ = std::move(what);
    if (history_.size() == kUndoDepth) history_.erase(history_.begin());
    history_.push_back(match_);
}

void Session::change(std::string what, std::function<void(Match&)> alter) {
    attempt([this, what = std::move(what), alter = std::move(alter)] {
        Match changed = match_;
        step_is_chosen_ = false;
        alter(changed);
        halt();
        remember(what);
        match_ = std::move(changed);
        if (viewer_ >= game().seats()) viewer_ = kAllSeeing;
        ++revision_;
    });
}

void Session::step(std::function<Goal()> goal) {
    attempt([this, goal = std::move(goal)] {
        if (match_.over() || match_.waits_for_person() || thinking()) return;
        running_ = false;
        remember("");
        then_ = goal();
        step_is_chosen_ = then_->steps == 1;
    });
}

void Session::step_move() {
    step([] { return Goal{.steps = 1}; });
}

void Session::step_turn() {
    step([this] { return Goal{.turn = game().turn(match_.state()) + 1}; });
}

void Session::step_to_end() {
    attempt([this] { halt(); });
    step([] { return Goal{}; });
}

void Session::play_on(Goal goal) {
    if (!thinking()) then_ = goal;
}

void Session::set_running(bool running) {
    attempt([this, running] {
        halt();
        running_ = running && !match_.over() && !match_.waits_for_person();
        if (running_) remember("");
        step_is_chosen_ = false;
    });
}

void Session::navigate(std::function<NodeId()> target, bool chosen) {
    attempt([this, target = std::move(target), chosen] {
        halt();
        const NodeId id = target();
        if (id >= std::ssize(match_.nodes()) || match_.node(id).held()) return;
        match_.go_to(id);
        step_is_chosen_ = chosen;
        last_change_.clear();
        ++revision_;
    });
}

void Session::go_to(NodeId id) {
    navigate([id] { return id; }, true);
}

void Session::back_move() {
    navigate([this] { return std::max(kRoot, match_.node(match_.cursor()).parent); }, true);
}

void Session::back_turn() {
    navigate([this] { return previous_turn(match_); }, false);
}

void Session::play(std::vector<Move> moves) {
    change("", [this, moves = std::move(moves)](Match& match) {
        const Seat actor = match.actor();
        match.play_by_hand(moves);
        // The bots answer a person at once. A move made for a bot is an experiment, so nothing
        // follows.
        const bool person = actor >= 0 && match.setup().players[actor].is_human();
        if (person && !people_only) then_ = Goal{.repeat_people = false};
    });
}

void Session::branch(NodeId instead_of, Move move) {
    change("", [this, instead_of, move](Match& match) {
        match.branch(instead_of, move);
        step_is_chosen_ = true;
    });
}

void Session::override_roll(NodeId roll, Move outcome) {
    change("", [roll, outcome](Match& match) { borough::override_roll(match, roll, outcome); });
}

void Session::edit(int field, std::string value) {
    change(fmt::format("field {}", field), [field, value = std::move(value)](Match& match) {
        match.edit(field, match.game().fields()[field].parse(value));
    });
}

void Session::open_batch_game(Setup setup, std::uint64_t index, int step) {
    attempt([this, setup = std::move(setup), index, step] {
        halt();
        opening_.start(workers_, [=](const Job<std::optional<Match>>::Port& port) {
            const Match opened = open_game(setup, index, step, port.stop);
            port.update([&](std::optional<Match>& match) { match = opened; });
        });
    });
}

void Session::restart() {
    change("", [this](Match& match) {
        match = Match(match.setup());
        then_ = kFinishSetUp;
    });
}

void Session::reseed(std::optional<std::string> seed, bool keep_position) {
    change("", [this, seed = std::move(seed), keep_position](Match& match) {
        const std::uint64_t number = seed ? parse_unsigned("the seed", *seed) : short_seed();
        if (keep_position) {
            match.reroll(number);
            return;
        }
        Setup setup = match.setup();
        setup.seed = number;
        setup.index = 0;
        match = Match(setup);
        then_ = kFinishSetUp;
    });
}

void Session::override_turns(std::optional<std::string> turns) {
    change("turn count", [turns = std::move(turns)](Match& match) {
        const int most = match.game().turn_range().value_or(TurnRange{}).override_max;
        match.set_turns(turns ? std::optional<int>(parse_integer("the turn count", *turns, 0, most))
                              : std::nullopt);
    });
}

void Session::set_player(Seat seat, std::string spec) {
    change(fmt::format("seat {}", seat), [this, seat, spec = std::move(spec)](Match& match) {
        const bool only_allows = match.setup().players[seat].text() == spec;
        match.set_player(seat, PlayerSpec::parse(game().kind(), spec));
        if (only_allows) return;
        if (is_untouched(match)) {
            match = Match(match.setup());
            then_ = kFinishSetUp;
        } else {
            tell(Notice::Kind::Info,
                 fmt::format("{} plays {} from here on. Restart gives it the whole match.",
                             match.setup().players[seat].name, game().seat_name(seat)));
        }
    });
}

void Session::set_rules(const GameKind& kind, Settings settings, std::string what) {
    change(std::move(what), [this, &kind, settings = std::move(settings)](Match& match) {
        const bool had_play = !is_untouched(match);
        if (match.set_game(kind.make(settings))) return;
        then_ = kFinishSetUp;
        if (had_play) {
            tell(Notice::Kind::Undoable,
                 "That changes what is legal, so the match restarted on the same seed.");
        }
    });
}

void Session::set_content(const GameKind& kind, std::string text, std::string name) {
    change("", [this, &kind, text = std::move(text), name = std::move(name)](Match& match) {
        const bool same_game = &kind == &match.game().kind();
        Settings settings = same_game ? match.game().settings() : Settings{};
        settings[kind.content()->key] = text;
        std::string news = "Loaded " + name + ".";
        bool lost_steps = false;
        if (same_game) {
            CarriedMatch carried = carry_over(match, kind.make(settings));
            lost_steps = !carried.kept_place && !is_untouched(match);
            match = std::move(carried.match);
        } else {
            match.set_game(kind.make(settings));
        }
        if (lost_steps)
            news += fmt::format(" The match went back to {}, since the next step no longer fits.",
                                step_title(match, match.cursor()));
        if (const std::vector<Flaw> flaws = flaws_of(match.game()); !flaws.empty()) {
            news += fmt::format("\nIt has {}. Line {}: {}", counted(flaws.size(), "flaw"),
                                flaws[0].line, flaws[0].text);
        }
        if (!people_only) then_ = kFinishSetUp;
        tell(lost_steps && !people_only ? Notice::Kind::Undoable : Notice::Kind::Info, news);
    });
}

void Session::see_as(Seat viewer) {
    attempt([this, viewer] {
        viewer_ = viewer;
        ++revision_;
    });
}

void Session::open(Match match) {
    change("", [this, opened = std::move(match)](Match& current) {
        current = opened;
        step_is_chosen_ = !opened.over();
    });
}

void Session::swap_with_history(std::vector<Match>& from, std::vector<Match>& to) {
    if (from.empty()) return;
    halt();
    to.push_back(std::exchange(match_, std::move(from.back())));
    from.pop_back();
    if (viewer_ >= game().seats()) viewer_ = kAllSeeing;
    last_change_.clear();
    ++revision_;
}

void Session::undo() {
    attempt([this] { swap_with_history(history_, undone_); });
}

void Session::redo() {
    attempt([this] { swap_with_history(undone_, history_); });
}

}  // namespace borough::ui
