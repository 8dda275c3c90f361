// The session's commands that change the match, and their undoing.

#include <fmt/format.h>

#include <algorithm>

#include "app/session/session.h"
#include "engine/core/range_weights.h"
#include "engine/core/text.h"
#include "engine/match/carry_over.h"
#include "engine/match/compare.h"
#include "engine/match/rolls.h"

namespace borough::ui {
namespace {

constexpr std::size_t kUndoDepth = 200;

void restamp_players(Match& match) {
    for (Seat seat = 0; seat < match.game().seats(); ++seat) {
        PlayerSpec player = match.setup().players[seat];
        player.restamp();
        match.set_player(seat, std::move(player));
    }
}

}  // namespace

void Session::remember(std::string what) {
    touched_ = true;
    before_reloads_.reset();
    undone_.clear();
    if (!what.empty() && what == last_change_) return;
    last_change_ = std::move(what);
    if (history_.size() == kUndoDepth) history_.erase(history_.begin());
    history_.push_back(work_);
}

void Session::install(Work work) {
    halt();
    if (work.id != work_.id && on_leave) on_leave(work_);
    work_ = std::move(work);
    if (viewer_ >= game().seats()) viewer_ = kAllSeeing;
    ++revision_;
}

void Session::commit(std::string what, Work changed) {
    const bool other_game = &changed.match.game().kind() != &game().kind();
    if (changed.id == work_.id && (other_game || loses_handwork(match(), changed.match)))
        changed.id = fresh_seed();
    remember(std::move(what));
    install(std::move(changed));
}

void Session::change_work(std::string what, std::function<void(Work&)> alter) {
    attempt([this, what = std::move(what), alter = std::move(alter)] {
        Work changed = work_;
        step_is_chosen_ = false;
        alter(changed);
        commit(what, std::move(changed));
    });
}

void Session::change(std::string what, std::function<void(Match&)> alter) {
    change_work(std::move(what), [alter = std::move(alter)](Work& work) { alter(work.match); });
}

void Session::replace_work(std::function<void(Work&)> alter) {
    change_work("", [this, alter = std::move(alter)](Work& work) {
        if (has_own_rules(game()) || !is_untouched(match())) work.id = fresh_seed();
        alter(work);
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

void Session::start_again(Match& match, Setup setup) {
    for (PlayerSpec& player : setup.players) player.restamp();
    match = Match(std::move(setup));
    // A bot may have been edited in a file that its command does not name.
    driver_.dismiss_players();
    then_ = kFinishSetUp;
}

void Session::restart() {
    change("", [this](Match& match) { start_again(match, match.setup()); });
}

void Session::reseed(std::optional<std::string> seed, bool keep_position) {
    change("", [this, seed = std::move(seed), keep_position](Match& match) {
        const std::uint64_t number = seed ? parse_unsigned("the seed", *seed) : short_seed();
        if (keep_position) {
            match.reroll(number);
            restamp_players(match);
            driver_.dismiss_players();
            return;
        }
        Setup setup = match.setup();
        setup.seed = number;
        setup.index = 0;
        start_again(match, setup);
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
        match.set_player(seat, my_bots.parse(game().kind(), spec));
        if (only_allows) return;
        if (is_untouched(match)) {
            start_again(match, match.setup());
        } else {
            const PlayerSpec player = named(match.setup().players[seat]);
            tell_of_match(
                Notice::Kind::Info,
                fmt::format("{} plays {} from here on. Restart gives it the whole match.",
                            player.is_external() ? "Your bot" : short_title(game().kind(), player),
                            game().seat_name(seat)));
        }
    });
}

void Session::reload_bots() {
    change("", [this](Match& match) {
        if (is_untouched(match)) {
            start_again(match, match.setup());
            return;
        }
        restamp_players(match);
        tell_of_match(Notice::Kind::Info,
                      "The new code plays from here on. Restart gives it the whole match.");
    });
}

std::optional<Notice> Session::take_rules(Match& match,
                                          const std::shared_ptr<const AnyGame>& game) {
    const bool same_game = &game->kind() == &match.game().kind();
    if (same_game && game->content() != match.game().content())
        return take_content(match, game, "other content");
    const bool had_play = !is_untouched(match);
    if (match.set_game(game)) return std::nullopt;
    then_ = kFinishSetUp;
    if (!had_play || !same_game) return std::nullopt;
    return Notice{Notice::Kind::Undoable,
                  "That changes what is legal, so the match restarted on the same seed.", true};
}

void Session::stop_following(Origin& origin) {
    const Origin was = std::exchange(origin, {});
    if (was.content_file.empty()) return;
    tell(Notice::Kind::Undoable, "The content now differs from " +
                                     was.content_file.filename().string() +
                                     ", so that file is no longer followed.");
}

void Session::set_rules(const GameKind& kind, Settings settings, std::string what) {
    auto alter = [this, &kind, what, settings = std::move(settings)](Work& work) mutable {
        if (&kind == &game().kind()) {
            refit_weights(kind.parameters, game().settings(), settings);
        } else {
            work.origin = {};
        }
        const auto made = kind.make(settings);
        // A value that was only passed through, in typing or dragging, costs no moves.
        if (!what.empty() && what == last_change_) {
            Work before = history_.back();
            if (before.match.game().content() == made->content() && before.match.set_game(made)) {
                work = std::move(before);
                notice_.reset();
                return;
            }
        }
        if (&kind != &game().kind() || made->content() == game().content()) {
            notice_ = take_rules(work.match, made);
            return;
        }
        notice_ = take_content(work.match, made, "");
        stop_following(work.origin);
    };
    change_work(std::move(what), std::move(alter));
}

void Session::replace_rules(Settings settings) {
    change_work("", [this, settings = std::move(settings)](Work& work) {
        const auto is_written = [&](const Parameter& parameter) {
            return parameter.kind == Parameter::Kind::Formula &&
                   value_in(game().settings(), parameter) != parameter.fallback;
        };
        if (std::ranges::any_of(game().kind().parameters, is_written)) work.id = fresh_seed();
        notice_ = take_rules(work.match, game().kind().make(settings));
    });
}

void Session::set_preset(const Preset& preset) {
    change_work("", [this, &preset](Work& work) {
        Settings settings = preset.settings;
        if (const Parameter* content = game().kind().content())
            settings[content->key] = game().content();
        if (matching_preset(game()) == nullptr) work.id = fresh_seed();
        notice_ = take_rules(work.match, game().kind().make(settings));
        work.origin = {.content_file = work.origin.content_file};
    });
}

void Session::set_content(const GameKind& kind, std::string text, std::string name) {
    replace_work([this, &kind, text = std::move(text), name = std::move(name)](Work& work) {
        const bool same_game = &kind == &game().kind();
        Settings settings = same_game ? game().settings() : Settings{};
        settings[kind.content()->key] = text;
        notice_ = take_content(work.match, kind.make(settings), name);
        work.origin.content_file.clear();
        if (!same_game) work.origin = {};
    });
}

std::optional<Notice> Session::take_content(Match& match,
                                            const std::shared_ptr<const AnyGame>& game,
                                            const std::string& name) {
    std::string news = name.empty() ? "" : "Loaded " + name + ".";
    bool lost_steps = false;
    if (&game->kind() == &match.game().kind()) {
        CarriedMatch carried = carry_over(match, game);
        lost_steps = !carried.kept_place && !is_untouched(match);
        if (!lost_steps && carried.match.nodes().size() < match.nodes().size())
            news += " Later steps that no longer fit were dropped.";
        match = std::move(carried.match);
    } else {
        match.set_game(game);
    }
    if (lost_steps)
        news += fmt::format(" The match went back to {}, since the next step no longer fits.",
                            step_title(match, match.cursor()));
    const std::vector<Flaw> flaws = flaws_of(match.game());
    if (!flaws.empty()) {
        news += fmt::format("\n{} has {}. Line {}: {}", name.empty() ? "The content" : "It",
                            counted(flaws.size(), "flaw"), flaws[0].line, flaws[0].text);
    }
    if (!people_only) then_ = kFinishSetUp;
    if (news.empty()) return std::nullopt;
    return Notice{lost_steps && !people_only ? Notice::Kind::Undoable : Notice::Kind::Info,
                  std::string(trimmed(news)), name.empty() && flaws.empty()};
}

void Session::open(Match match) {
    replace_work([this, opened = std::move(match)](Work& work) {
        const bool same_game = &opened.game().kind() == &game().kind();
        if (!same_game || opened.game().content() != game().content()) {
            work.origin = {};
        } else if (opened.game().settings() != game().settings()) {
            work.origin = {.content_file = work.origin.content_file};
        }
        work.match = opened;
        step_is_chosen_ = !opened.over();
    });
}

void Session::open(Work work) {
    change_work("", [opened = std::move(work)](Work& current) { current = opened; });
}

void Session::swap_with_history(std::vector<Work>& from, std::vector<Work>& to) {
    if (from.empty()) return;
    to.push_back(work_);
    install(std::move(from.back()));
    from.pop_back();
    last_change_.clear();
    before_reloads_.reset();
}

void Session::undo() {
    attempt([this] { swap_with_history(history_, undone_); });
}

void Session::redo() {
    attempt([this] { swap_with_history(undone_, history_); });
}

}  // namespace borough::ui
