#include "app/play/play_session.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/boards/board.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

/// Long enough to see one move land before the next, or before the screen is covered.
constexpr double kBotPause = 0.2;
constexpr double kHandOverPause = 0.55;
/// A move that may lose more win chance than this is never offered in place of the best.
constexpr double kAsGood = 0.01;

bool is_person(const Match& match, Seat seat) {
    return seat >= 0 && match.setup().players[seat].is_human();
}

/// People get no peek at each other.
bool has_peek(const Match& match, Seat seat) {
    const AnyGame& game = match.game();
    if (match.setup().people() > 1) return false;
    return game.seats() > 1 ||
           game.read_all(match.state(), seat) != game.read_all(match.state(), kAllSeeing);
}

/// The best moves on what the seat knows: those that the review would not flag.
PlaySession::Hint best_moves(const Match& match, Analysts& analysts, const std::stop_token& stop) {
    const AnyGame& game = match.game();
    Analyst& analyst = analysts.of(own_options(match, match.path(match.cursor()), match.actor()));
    const BestLine line = best_line(match, match.cursor(), analyst, Effort::Full, {0, stop});
    const bool stands_in = !analyst.stand_in((match.actor() + 1) % game.seats()).empty();
    PlaySession::Hint hint{line.moves, ""};
    hint.worth =
        fmt::format("With strong play{}, that wins about {}{}.", stands_in ? " on both sides" : "",
                    percent(line.last.chance, 0), line.counts_draws ? ", with a draw as half" : "");
    hint.words =
        (line.moves.size() > 1 ? game.summary(line.moves) : game.words(line.moves[0]).brief) +
        ". " + hint.worth;
    if (line.moves.size() > 1) return hint;
    const Evaluation values =
        analyst.evaluate(match.state(), Effort::Full, {0, stop}, past_of(match, match.cursor()));
    for (const MoveValue& value : values.moves) {
        if (values.loss_of(value) <= std::clamp(value.margin_to_best, kSameChance, kAsGood))
            hint.as_good.push_back(value.move);
    }
    return hint;
}

PlaySession::Hint bots_move(const Match& match, const std::stop_token& stop) {
    const PlayerSpec bot{match.game().kind().default_bot};
    const Step step =
        ask(match, match.cursor(), *make_player(match.game(), bot, match.actor()), bot.name, stop);
    return {{step.move}, "the best bot " + match.game().words(step.move).deed + "."};
}

}  // namespace

PlaySession::PlaySession(Workers& workers, PlayStore& store, SavedGame game)
    : store_(store),
      game_(std::move(game)),
      session_(workers, game_.match, kSetUp),
      analysts_(std::make_shared<Analysts>(game_.match.setup().game)) {
    session_.people_only = true;
    while (!is_person(match(), seat_)) ++seat_;
    if (is_person(match(), match().actor())) seat_ = match().actor();
    session_.see_as(seat_);
    session_.update(0);
    cover();
}

bool PlaySession::can_share() const {
    const AnyGame& game = match().game();
    const auto can_be_shared = board_for(game.kind()).can_be_shared;
    return match().setup().people() > 1 && can_be_shared != nullptr && can_be_shared(game) &&
           game.turn(match().state()) != kSetUp;
}

void PlaySession::toggle_look() {
    if (can_share() && my_move()) handing_over_ = looking_ = !looking_;
}

void PlaySession::cover() {
    looking_ = false;
    handing_over_ = match().setup().people() > 1 && !match().over() && !can_share();
    if (handing_over_) session_.see_as(seat_);
}

void PlaySession::save() {
    const bool begun = std::ranges::any_of(
        match().nodes(), [](const Node& node) { return node.step.player == PlayerSpec::kHuman; });
    game_.match = match();
    if (counted_ || !begun) return;
    counted_ = match().over();
    if (counted_) {
        store_.finish(game_, seat_);
    } else {
        store_.save(game_);
    }
}

void PlaySession::note_position(double now) {
    noted_ = match().cursor();
    noted_game_ = match().setup().game;
    has_peek_ = has_peek(match(), seat_);
    moved_at_ = now;
    hint_.reset();
    looking_ = false;
    // A move that is taken back can lead from the shared board to a secret.
    if (std::exchange(could_share_, can_share()) && !could_share_) {
        if (is_person(match(), match().actor())) seat_ = match().actor();
        cover();
    }
    if (peeking()) session_.see_as(seat_);
    save();
}

bool PlaySession::has_secrets_from(Seat other) const {
    const AnyGame& game = match().game();
    // In the set-up, a secret may be about to be made.
    return game.turn(match().state()) == kSetUp ||
           game.read_all(match().state(), seat_) != game.read_all(match().state(), other);
}

void PlaySession::move_on(double now, bool still) {
    const Seat actor = match().actor();
    // After a bot's failure, the next try waits until its message has been dismissed.
    const bool stalled = session_.notice() && session_.notice()->kind == Notice::Kind::Error;
    if (actor == kNobody || actor == seat_ || session_.thinking() || handing_over_) return;
    if (stalled && !is_person(match(), actor)) return;
    const bool sets_up = match().game().turn(match().state()) == kSetUp;
    double pause = sets_up || actor == kChance ? 0 : kBotPause;
    if (is_person(match(), actor)) pause = can_share() ? 0 : kHandOverPause;
    if (!still && now < moved_at_ + pause) {
        due_ = moved_at_ + pause;
    } else if (is_person(match(), actor)) {
        handing_over_ = !can_share() && has_secrets_from(actor);
        session_.see_as(seat_ = actor);
    } else if (match().game().seats() == 1) {
        session_.play_on({.repeat_people = false});
    } else {
        session_.play_on(sets_up ? Goal{.turn = 0, .repeat_people = false}
                                 : Goal{.steps = 1, .repeat_people = false});
    }
}

void PlaySession::update(double now, bool still) {
    due_.reset();
    session_.update(now);
    if (std::exchange(taking_over_, false)) handing_over_ = false;
    if (match().cursor() != noted_ || match().setup().game != noted_game_) note_position(now);
    move_on(now, still);
    hint_.poll();
    if (!hint_.error().empty()) {
        session_.tell(Notice::Kind::Error, hint_.error());
        hint_.reset();
    }
}

std::optional<double> PlaySession::next_update() const {
    if (taking_over_ || session_.next_update()) return 0;
    return due_;
}

void PlaySession::mark_assisted(const std::string& aid) {
    if (match().over() || std::ranges::count(game_.aids, aid) > 0) return;
    game_.aids.push_back(aid);
    save();
}

void PlaySession::ask_for_hint() {
    if (!my_move() || shared() || hint_.running()) return;
    mark_assisted(kHintAid);
    hint_.start(session_.workers(),
                [match = match(), analysts = analysts_](const Job<Hint>::Port& port) {
                    const Hint found = match.game().kind().make_analyst != nullptr
                                           ? best_moves(match, *analysts, port.stop)
                                           : bots_move(match, port.stop);
                    port.update([&](Hint& hint) { hint = found; });
                });
}

NodeId PlaySession::before_last_decision() const {
    const Match& now = match();
    NodeId id = now.cursor();
    while (id != kRoot && now.node(id).step.player != PlayerSpec::kHuman) id = now.node(id).parent;
    if (id == kRoot || now.over()) return kNoNode;
    id = now.node(id).parent;
    while (id != kRoot &&
           in_one_run(now.game(), now.node(id).state, now.node(now.node(id).parent).state))
        id = now.node(id).parent;
    return id;
}

void PlaySession::take_back() {
    const NodeId target = before_last_decision();
    if (target == kNoNode) return;
    mark_assisted(kTakeBackAid);
    session_.go_to(target);
}

void PlaySession::toggle_peek() {
    if (!peeking() && (!my_move() || !has_anything_to_peek_at())) return;
    mark_assisted(kPeekAid);
    session_.see_as(peeking() ? seat_ : kAllSeeing);
}

}  // namespace borough::ui
