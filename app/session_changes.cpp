// The session's commands that change the match, and their undoing.

#include <fmt/format.h>

#include <algorithm>

#include "app/session.h"
#include "engine/core/text.h"
#include "engine/match/carry_over.h"
#include "engine/match/compare.h"
#include "engine/match/rolls.h"

namespace borough::ui {
namespace {

constexpr std::size_t kUndoDepth = 200;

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
        const auto game = kind.make(settings);
        if (&kind == &match.game().kind() && game->content() != match.game().content()) {
            take_content(match, game, "other content");
            return;
        }
        const bool had_play = !is_untouched(match);
        if (match.set_game(game)) return;
        then_ = kFinishSetUp;
        if (had_play) {
            tell(Notice::Kind::Undoable,
                 "That changes what is legal, so the match restarted on the same seed.");
        }
    });
}

void Session::set_content(const GameKind& kind, std::string text, std::string name) {
    change("", [this, &kind, text = std::move(text), name = std::move(name)](Match& match) {
        Settings settings = &kind == &match.game().kind() ? match.game().settings() : Settings{};
        settings[kind.content()->key] = text;
        take_content(match, kind.make(settings), name);
    });
}

void Session::take_content(Match& match, const std::shared_ptr<const AnyGame>& game,
                           const std::string& name) {
    std::string news = "Loaded " + name + ".";
    bool lost_steps = false;
    if (&game->kind() == &match.game().kind()) {
        CarriedMatch carried = carry_over(match, game);
        lost_steps = !carried.kept_place && !is_untouched(match);
        match = std::move(carried.match);
    } else {
        match.set_game(game);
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
