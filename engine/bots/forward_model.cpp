#include "engine/bots/forward_model.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/bots/protocol.h"
#include "engine/core/registry.h"
#include "engine/core/text.h"

namespace borough {
namespace {

using ModelState = ForwardModel::State;

constexpr std::size_t kMostStates = 100'000;
constexpr std::int64_t kMostPlayouts = 100'000;

/// The keys that each call takes.
const std::map<std::string, Names> kCalls{
    {"start", {"game", "rules", "seed", "index", "turns", "roll"}},
    {"open", {"file", "roll"}},
    {"clone", {"state", "seed", "roll"}},
    {"sample", {"state", "seat", "seed", "roll"}},
    {"step", {"state", "move", "roll"}},
    {"read", {"state", "seat"}},
    {"request", {"state"}},
    {"playout", {"state", "move", "players", "games"}},
    {"drop", {"states"}}};

std::string checked_op(const Json& call) {
    Names ops;
    for (const auto& [op, keys] : kCalls) ops.push_back(op);
    if (!call.is_object()) throw InputError(R"(a call is an object, such as {"op": "start"})");
    std::string op = ops[find_name("op", as_text(member(call, "op"), "op"), ops)];
    const Names& keys = kCalls.at(op);
    for (const auto& item : call.items()) {
        if (item.key() != "op" && std::ranges::count(keys, item.key()) == 0)
            throw InputError(op + ": " + unknown_name("key", item.key(), keys));
    }
    return op;
}

class ModelLog final : public MoveLog {
public:
    explicit ModelLog(const ModelState& state) : state_(state) {}
    std::vector<LogLine> lines() const override {
        return seen_log(*state_.game, state_.past, state_.now, state_.game->actor(state_.now));
    }
    std::uint64_t match_id() const override { return sip_hash(state_.luck.key(), state_.tag); }

private:
    const ModelState& state_;
};

Seat next_actor(const ModelState& state) {
    return std::ssize(state.past) >= state.game->move_limit() ? kNobody
                                                              : state.game->actor(state.now);
}

Rng next_stream(const ModelState& state) {
    return state.luck.stream(next_actor(state), state.game->slot(state.now));
}

Outcome final_outcome(const ModelState& state) {
    return state.game->actor(state.now) == kNobody ? state.game->outcome(state.now)
                                                   : Outcome{kUnfinished};
}

void make(ModelState& state, Move move) {
    state.past.push_back({state.now, move});
    state.now = state.game->after(state.now, move);
}

void make(ModelState& state, const Json& move) {
    if (next_actor(state) == kNobody) throw InputError("the game is over");
    make(state, legal_move(*state.game, state.now, as_text(move, "move")));
}

void roll_dice(ModelState& state) {
    while (next_actor(state) == kChance) {
        Rng rng = next_stream(state);
        make(state, state.game->odds(state.now).roll(rng));
    }
}

Json status_json(std::int64_t id, const ModelState& state) {
    const AnyGame& game = *state.game;
    const Seat actor = next_actor(state);
    Json json{{"state", id},
              {"seat", actor >= 0 ? Json(actor) : Json()},
              {"moves", Json::array()},
              {"result", actor == kNobody ? outcome_json(game, final_outcome(state)) : Json()}};
    if (actor == kNobody) return json;
    json["moves"] = move_texts(game, game.legal_moves(state.now));
    game.odds(state.now).for_each([&](Move roll, double chance) {
        json["moves"].push_back(game.words(roll).text);
        json["odds"].push_back(chance);
    });
    return json;
}

/// The call's seat, or else the one to move.
Seat viewer_in(const Json& call, const ModelState& state) {
    if (const Json* seat = optional_member(call, "seat")) {
        return *seat == "all"
                   ? kAllSeeing
                   : static_cast<Seat>(as_integer(*seat, "seat", 0, state.game->seats() - 1));
    }
    const Seat actor = next_actor(state);
    if (actor == kChance) throw InputError("a roll comes next, so name a seat");
    return actor == kNobody ? kAllSeeing : actor;
}

Lineup playout_bots(const AnyGame& game, const Json* names) {
    const std::vector<BotKind>& bots = game.kind().bots;
    if (names != nullptr && names->is_array() && std::ssize(*names) != game.seats())
        throw InputError("players must be one bot's name, or list " +
                         counted(game.seats(), "seat"));
    Lineup lineup;
    for (Seat seat = 0; seat < game.seats(); ++seat) {
        const std::string name =
            names == nullptr ? "random"
                             : as_text(names->is_array() ? (*names)[seat] : *names, "a player");
        lineup.push_back(
            bots[find_name("player", name, names_of(bots, &BotKind::name))].make(game, seat, {}));
    }
    return lineup;
}

}  // namespace

ForwardModel::ForwardModel(std::shared_ptr<const AnyGame> game, Opener open, std::stop_token stop)
    : game_(std::move(game)), open_(std::move(open)), stop_(std::move(stop)) {}

ForwardModel::ForwardModel(const AnyGame& game, StateRef truth, const Decision& decision)
    : game_(std::shared_ptr<void>(), &game),
      truth_(truth),
      stop_(decision.stop),
      seed_(decision.rng.sealed_seed()) {}

std::string ForwardModel::answer(std::string_view line) {
    try {
        return json_text(carry_out(parse_json(line)));
    } catch (const InputError& error) {
        return json_text({{"error", error.what()}});
    }
}

Json ForwardModel::carry_out(const Json& call) {
    const std::string op = checked_op(call);
    if (op == "start") return keep(start(call), call);
    if (op == "sample") return keep(sample(call), call);
    if (op == "playout") return play_out(call);
    if (op == "open") {
        if (!open_) throw InputError("only `borough-cli serve` opens files");
        return keep(open_(as_text(member(call, "file"), "file")), call);
    }
    if (op == "drop") {
        std::vector<std::int64_t> ids;
        for (const Json& id : as_array(member(call, "states"), "states")) ids.push_back(id_in(id));
        for (const std::int64_t id : ids) states_.erase(id);
        return {{"states", states_.size()}};
    }
    const std::int64_t id = id_in(member(call, "state"));
    State state = states_.at(id);
    if (op == "clone") {
        if (call.contains("seed")) state.luck = luck_for(call);
        return keep(std::move(state), call);
    }
    if (op == "step") {
        make(state, member(call, "move"));
        return keep(std::move(state), call, id);
    }
    if (op == "read") {
        Json json = status_json(id, state);
        json["view"] = view_json(*state.game, state.now, viewer_in(call, state));
        return json;
    }
    if (next_actor(state) < 0) throw InputError("no seat is to move");
    const ModelLog log(state);
    return bot_request(*state.game, state.now, {.rng = next_stream(state), .log = &log});
}

std::int64_t ForwardModel::id_in(const Json& number) const {
    const std::int64_t id = as_integer(number, "state");
    if (!states_.contains(id)) throw InputError(fmt::format("there is no state {}", id));
    return id;
}

Luck ForwardModel::luck_for(const Json& call) {
    const Json* seed = optional_member(call, "seed");
    const Json* index = optional_member(call, "index");
    if (seed == nullptr && index == nullptr) return {seed_, lucks_++};
    return {seed != nullptr ? as_unsigned(*seed, "seed") : seed_,
            index != nullptr ? as_unsigned(*index, "index") : 0};
}

ForwardModel::State ForwardModel::start(const Json& call) {
    const Json* name = optional_member(call, "game");
    const Json* rules = optional_member(call, "rules");
    const GameKind& kind = name != nullptr ? find_game(as_text(*name, "game")) : game_->kind();
    const bool is_same = &kind == &game_->kind();
    std::shared_ptr<const AnyGame> game = game_;
    if (!is_same || rules != nullptr) {
        game = with_context("rules", [&] {
            return kind.make(rules != nullptr ? read_settings(kind.parameters, *rules)
                                              : Settings{});
        });
    }
    std::optional<int> turns;
    if (const Json* count = optional_member(call, "turns"))
        turns = static_cast<int>(as_integer(*count, "turns", 0, INT32_MAX));
    return {game, game->start(turns), luck_for(call)};
}

ForwardModel::State ForwardModel::sample(const Json& call) {
    const bool from_request = truth_ && !call.contains("state");
    if (from_request && call.contains("seat"))
        throw InputError("a bot samples from its own view, so leave out the seat");
    const State* from = from_request ? nullptr : &state_in(call);
    const std::shared_ptr<const AnyGame> game = from_request ? game_ : from->game;
    const Seat viewer = from_request ? game->actor(*truth_) : viewer_in(call, *from);
    if (viewer == kAllSeeing) throw InputError("name the seat whose view is sampled from");
    const Luck luck = luck_for(call);
    Rng rng(mix64(luck.key()));
    return {game, game->sample(from_request ? *truth_ : StateRef(from->now), viewer, rng), luck};
}

Json ForwardModel::play_out(const Json& call) {
    State from = state_in(call);
    const AnyGame& game = *from.game;
    if (const Json* move = optional_member(call, "move")) make(from, *move);
    const Json* players = optional_member(call, "players");
    const std::string wanted = players != nullptr ? json_text(*players) : "";
    if (playout_.game != from.game || playout_.players != wanted)
        playout_ = {from.game, wanted, playout_bots(game, players)};
    const Lineup& lineup = playout_.lineup;
    const Json* count = optional_member(call, "games");
    const std::int64_t games = count != nullptr ? as_integer(*count, "games", 1, kMostPlayouts) : 1;
    std::vector<std::int64_t> wins(game.seats());
    std::vector<std::int64_t> scores(game.seats());
    for (std::int64_t played = 0; played < games; ++played) {
        State state = from;
        if (played > 0) state.luck = Luck(from.luck.key(), played);
        const ModelLog log(state);
        for (roll_dice(state); next_actor(state) != kNobody; roll_dice(state)) {
            Decision decision{.rng = next_stream(state), .log = &log, .stop = stop_};
            decision.check_stop();
            make(state, lineup[next_actor(state)]->decide(state.now, decision));
        }
        const Outcome outcome = final_outcome(state);
        if (outcome.winner >= 0) ++wins[outcome.winner];
        for (Seat seat = 0; seat < game.seats(); ++seat) scores[seat] += outcome.scores[seat];
    }
    return {{"games", games}, {"wins", wins}, {"score_sum", scores}};
}

Json ForwardModel::keep(State state, const Json& call, std::optional<std::int64_t> id) {
    const Json* roll = optional_member(call, "roll");
    if (roll == nullptr || as_flag(*roll, "roll")) roll_dice(state);
    if (!id && states_.size() == kMostStates)
        throw InputError(
            fmt::format("there are {} already: drop some", counted(kMostStates, "state")));
    const auto kept = states_.insert_or_assign(id ? *id : ++last_id_, std::move(state)).first;
    return status_json(kept->first, kept->second);
}

}  // namespace borough
