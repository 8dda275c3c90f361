// How the session runs: its commands, the bots and the cursor.

#include "app/session/session.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/lab/find.h"
#include "engine/match/compare.h"

namespace borough::ui {

std::uint64_t short_seed() {
    return fresh_seed() % 1'000'000;
}

Session::Session(Workers& workers, Work work, int turns)
    : workers_(workers), work_(std::move(work)), driver_(workers), then_(Goal{.turn = turns}) {}

Setup Session::batch_setup() const {
    Setup setup = match().setup();
    setup.index = 0;
    setup.turns.reset();
    for (PlayerSpec& player : setup.players) {
        player = player.is_human() ? PlayerSpec{game().kind().default_bot} : named(player);
    }
    return setup;
}

std::vector<PlayerSpec> Session::bots_on_offer() const {
    const GameKind& kind = game().kind();
    std::vector<PlayerSpec> bots = my_bots.of(kind);
    const auto offer = [&](const PlayerSpec& bot) {
        const auto title = [&](const PlayerSpec& each) { return each.title(kind); };
        if (std::ranges::count(bots, title(bot), title) == 0) bots.push_back(bot);
    };
    for (const PlayerSpec& seated : match().setup().players) {
        if (seated.allowed && (seated.is_external() || !seated.options.empty()))
            offer(named(seated));
    }
    for (const BotKind& bot : kind.bots) offer({bot.name});
    return bots;
}

std::vector<NodeId> Session::visible_line() const {
    return sees_all() ? match().line() : match().path(match().cursor());
}

std::vector<NodeId> Session::shown_line() const {
    std::vector<NodeId> line = visible_line();
    return std::ranges::count(line, shown()) > 0 ? line : match().path(shown());
}

std::vector<Reading> Session::truth_at(NodeId id) const {
    const bool revealed = game().standing(match().state(), viewer_).exact && match().over();
    return game().read_all(match().node(id).state, revealed ? kAllSeeing : viewer_);
}

bool Session::can_move() const {
    const Seat actor = match().actor();
    if (people_only && actor >= 0 && !match().setup().players[actor].is_human()) return false;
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
            watcher->begin(match().state());
            watch = [watcher, viewer = viewer_](const Match& match) {
                const Node& node = match.node(match.cursor());
                const bool told = match.game().told(viewer, match.node(node.parent).state,
                                                    node.step.move, node.state);
                return !watcher->comes_true(node.state,
                                            {node.step.actor, told ? node.step.move : kNoMove});
            };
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
    drive(game().turn(match().state()) == kSetUp ? kFinishSetUp : Goal{.steps = 1}, watch);
}

std::optional<double> Session::next_update() const {
    if (!commands_.empty() || then_) return 0;
    if (running_ && !thinking()) return next_step_at_;
    return std::nullopt;
}

void Session::drive(Goal goal, Driver::Watch watch) {
    driver_.start(match(), goal, std::move(watch));
    workers_.wait(workers_.quick_answer);
    collect();
}

void Session::collect() {
    if (opening_.running() && (opening_.poll() || !opening_.error().empty())) {
        if (opening_.result()) {
            change("", [this, opened = *opening_.result()](Match& current) {
                current = opened;
                step_is_chosen_ = opens_decision_ || !opened.over();
                opened_decision_ = opens_decision_ ? opened.state() : AnyState();
            });
        } else {
            tell(Notice::Kind::Error, opening_.error());
        }
        opening_.reset();
    }
    const NodeId before = match().cursor();
    const std::optional<Driver::Ending> ending = driver_.collect(work_.match);
    if (match().cursor() != before) ++revision_;
    if (!ending) return;
    if (ending->halt != Halt::Goal || !ending->error.empty()) running_ = false;
    if (ending->halt == Halt::Asked) {
        step_is_chosen_ = true;
        tell_of_match(
            Notice::Kind::Info,
            fmt::format("Stopped at {}: {}", step_title(match(), match().cursor()), breakpoint));
    }
    if (!ending->error.empty()) tell_of_match(Notice::Kind::Error, ending->error);
}

void Session::halt() {
    driver_.cancel();
    opening_.reset();
    running_ = false;
}

void Session::attempt(std::function<void()> action) {
    commands_.push_back(std::move(action));
}

void Session::step(std::function<Goal()> goal) {
    attempt([this, goal = std::move(goal)] {
        if (match().over() || match().waits_for_person() || thinking()) return;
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
    step([this] { return Goal{.turn = game().turn(match().state()) + 1}; });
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
        running_ = running && !match().over() && !match().waits_for_person();
        if (running_) remember("");
        step_is_chosen_ = false;
    });
}

void Session::navigate(std::function<NodeId()> target, bool chosen) {
    attempt([this, target = std::move(target), chosen] {
        halt();
        const NodeId id = target();
        if (id >= std::ssize(match().nodes()) || match().node(id).held()) return;
        work_.match.go_to(id);
        touched_ = true;
        step_is_chosen_ = chosen;
        last_change_.clear();
        ++revision_;
    });
}

void Session::go_to(NodeId id) {
    navigate([id] { return id; }, true);
}

void Session::back_move() {
    navigate([this] { return std::max(kRoot, match().node(match().cursor()).parent); }, true);
}

void Session::back_turn() {
    navigate([this] { return previous_turn(match()); }, false);
}

void Session::open_batch_game(Setup setup, std::uint64_t index, int step, bool is_decision) {
    attempt([this, setup = std::move(setup), index, step, is_decision] {
        halt();
        opens_decision_ = is_decision;
        opening_.start(workers_, [=](const Job<std::optional<Match>>::Port& port) {
            const Match opened = open_game(setup, index, step, port.stop);
            port.update([&](std::optional<Match>& match) { match = opened; });
        });
    });
}

void Session::see_as(Seat viewer) {
    attempt([this, viewer] {
        viewer_ = viewer;
        ++revision_;
    });
}

}  // namespace borough::ui
