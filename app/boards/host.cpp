#include "app/boards/host.h"

#include "app/session/session.h"

namespace borough::ui {

const std::shared_ptr<const AnyGame>& BoardHost::any_game() const {
    return session_.match().setup().game;
}
bool BoardHost::is_person(Seat seat) const {
    return seat >= 0 && session_.match().setup().players[seat].is_human();
}
Seat BoardHost::viewer() const {
    return session_.viewer();
}
bool BoardHost::previewing() const {
    return session_.previewing();
}
bool BoardHost::running() const {
    return session_.running();
}
bool BoardHost::thinking() const {
    return session_.thinking();
}
double BoardHost::seconds_thinking() const {
    return session_.seconds_thinking();
}

const AnyState& BoardHost::state() const {
    return session_.shown_state();
}
Seat BoardHost::actor() const {
    return session_.match().actor(session_.shown());
}
std::vector<Reading> BoardHost::readings() const {
    return any_game()->read_all(state(), viewer());
}
std::optional<Outcome> BoardHost::outcome() const {
    if (actor() != kNobody) return std::nullopt;
    return any_game()->actor(state()) == kNobody ? any_game()->outcome(state())
                                                 : Outcome{kUnfinished};
}

const std::vector<NodeId>& BoardHost::path() const {
    if (path_.empty()) path_ = session_.match().path(session_.shown());
    return path_;
}
int BoardHost::steps() const {
    return static_cast<int>(path().size()) - 1;
}
const AnyState& BoardHost::state_after(int number) const {
    assert(number >= 0 && number <= steps());
    return session_.match().node(path()[number]).state;
}
SeenStep BoardHost::step(int number) const {
    const AnyState& before = state_after(number - 1);
    const Step& made = session_.match().node(path()[number]).step;
    const AnyGame& game = *any_game();
    if (made.kind != Step::Kind::Play) return {};
    return game.told(viewer(), before, made.move, state())
               ? SeenStep{made.actor, made.move, game.words(made.move)}
               : SeenStep{made.actor, kNoMove, game.veiled_words(before)};
}

bool BoardHost::can_move() const {
    return session_.can_move();
}
std::vector<Move> BoardHost::legal_moves() const {
    return can_move() ? any_game()->legal_moves(state()) : std::vector<Move>{};
}
bool BoardHost::may(Move move) const {
    return can_move() && any_game()->refusal(state(), move) == nullptr;
}
std::string BoardHost::why_not(Move move) const {
    if (!can_move()) return "It is not your move.";
    const char* refusal = any_game()->refusal(state(), move);
    return refusal == nullptr ? "" : std::string("Not now: ") + refusal + ".";
}
void BoardHost::play(std::vector<Move> moves) const {
    session_.play(std::move(moves));
}
void BoardHost::play_if_allowed(Move move) const {
    if (may(move)) play({move});
}

void BoardHost::inform(std::string text) const {
    session_.tell(Notice::Kind::Info, std::move(text));
}
void BoardHost::report_error(std::string text) const {
    session_.tell(Notice::Kind::Error, std::move(text));
}
void BoardHost::dismiss_notice() const {
    session_.dismiss_notice();
}
void BoardHost::attempt(std::function<void()> action) const {
    session_.attempt(std::move(action));
}

void BoardHost::edit(int field, std::string value) const {
    session_.edit(field, std::move(value));
}
void BoardHost::set_rules(Settings settings, std::string what) const {
    session_.set_rules(any_game()->kind(), std::move(settings), std::move(what));
}
void BoardHost::replace_rules(Settings settings) const {
    session_.replace_rules(std::move(settings));
}
Setup BoardHost::batch_setup() const {
    return session_.batch_setup();
}
Workers& BoardHost::workers() const {
    return session_.workers();
}

}  // namespace borough::ui
