#include "engine/lab/fairness.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "engine/core/text.h"
#include "engine/lab/summary.h"

namespace borough {
namespace {

/// A share this many points from even counts as even. Two runs of learning can differ by nearly as
/// much.
constexpr double kNearlyEven = 3;
/// Past this width of range, the learned players are too easily beaten to vouch for an even game.
constexpr double kWidestTrusted = 0.25;

class Judge {
public:
    Judge(const Setup& setup, std::uint64_t games, const Execution& execution,
          FairnessListener listener)
        : setup_{.game = setup.game, .seed = setup.seed},
          kind_(setup.game->kind()),
          games_(games),
          execution_(execution),
          listener_(std::move(listener)) {}

    void play_quick_levels() {
        Names played{kind_.balance.strong_bot};
        for (const std::string& bot :
             {std::string("random"), kind_.default_bot, kind_.balance.quick_bot}) {
            if (bot.empty() || std::ranges::count(played, bot) > 0) continue;
            played.push_back(bot);
            play_level(bot, kind_.balance.learning != nullptr ? part(6) : part(60));
        }
    }

    void play_strong_level() {
        if (!kind_.balance.strong_bot.empty()) play_level(kind_.balance.strong_bot, part(600));
    }

    void learn() {
        const Learning& learning = *kind_.balance.learning;
        StrongPlay& strong = fairness.strong.emplace();
        const PlayerSpec learned = learned_player(kind_, games_);
        strong.games = learning.prepare(*setup_.game, {learned.name, learned.options},
                                        begin("Learning the rules"),
                                        [&](double first) { strong.so_far = first; });
        strong.equals = sample({learned, learned}, part(6), "Playing the learned players");
    }

    void counter() {
        const Learning& learning = *kind_.balance.learning;
        StrongPlay& strong = *fairness.strong;
        const PlayerSpec learned = learned_player(kind_, games_);
        // A shipped player has learned for longer, and a short attack would flatter it.
        const std::uint64_t attack = (std::min(strong.games, 8 * games_) + 1) / 2;
        const PlayerSpec counter = learned_player(kind_, games_, attack);
        strong.attack = learning.prepare(*setup_.game, {counter.name, counter.options},
                                         begin("Training a counter"), nullptr);
        const std::uint64_t games = std::max<std::uint64_t>(attack / 12, part(12));
        strong.countered = {sample({counter, learned}, games, "Playing the counter"),
                            sample({learned, counter}, games, "Playing the counter")};
    }

    void weigh_skill() {
        const PlayerSpec learned = learned_player(kind_, games_);
        fairness.strong->against_random = {
            sample({learned, {"random"}}, part(60), "Weighing skill"),
            sample({{"random"}, learned}, part(60), "Weighing skill")};
        if (setup_.game->turn_range().value_or(TurnRange{}).max == 0) return;
        fairness.strong->costly_moves = kind_.balance.learning->costly_moves(
            *setup_.game, {learned.name, learned.options}, part(200), execution_);
    }

    /// Names the next stage, whose progress the result then carries.
    Execution begin(std::string doing) {
        fairness.doing = std::move(doing);
        fairness.share = 0;
        if (listener_) listener_(fairness);
        return {execution_.threads, execution_.stop,
                [this](std::uint64_t done, std::uint64_t total) {
                    if (execution_.progress) execution_.progress(done, total);
                    const double share = rate(done, total);
                    if (!listener_ || share < fairness.share + 0.02) return;
                    fairness.share = share;
                    listener_(fairness);
                }};
    }

    Fairness fairness;

private:
    std::uint64_t part(std::uint64_t divisor) const {
        return std::max<std::uint64_t>(games_ / divisor, 2);
    }

    Sample sample(std::vector<PlayerSpec> players, std::uint64_t games, std::string doing) {
        Setup setup = setup_;
        setup.players = std::move(players);
        return {setup, play_bout(setup, games, begin(std::move(doing)))};
    }

    void play_level(const std::string& bot, std::uint64_t games) {
        Sample level =
            sample(std::vector<PlayerSpec>(setup_.game->seats(), {bot}), games, "Playing " + bot);
        level.bout.set_ups.clear();
        fairness.levels.push_back(std::move(level));
    }

    Setup setup_;
    const GameKind& kind_;
    std::uint64_t games_;
    const Execution& execution_;
    FairnessListener listener_;
};

/// For a game with no learning, by its best bot.
Verdict scripted_verdict(const Sample& best) {
    const AnyGame& game = *best.setup.game;
    const std::string& bot = best.setup.players[0].name;
    const auto [low, high] = best.interval();
    const std::string share =
        fmt::format("{} ({} to {})", percent(best.first(), 0), percent(low, 0), percent(high, 0));
    if (game.seats() == 1)
        return {Verdict::Kind::Pending,
                fmt::format("There is one seat. The best bot, {}, wins {}.", bot, share)};
    const double even = even_share(game.seats());
    const char* start = low > even    ? "{} seems ahead"
                        : high < even ? "{} seems behind"
                                      : "No lead shows for {}";
    const std::string brief = fmt::format(fmt::runtime(start), game.seat_name(0));
    return {Verdict::Kind::Doubtful,
            fmt::format("{}: between {} bots it takes {}, where {} is even. This game has no "
                        "learned player, so stronger play may differ.",
                        brief, bot, share, percent(even, 0)),
            brief};
}

Json set_ups_json(const Sample& sample, Seat seat) {
    constexpr std::size_t kMostListed = 20;
    Json json = Json::array();
    for (const SetUpCount& count : sample.bout.set_ups[seat]) {
        if (json.size() < kMostListed)
            json.push_back({{"set_up", count.words},
                            {"share", rate(count.games, sample.bout.tally.games)},
                            {"index", count.example}});
    }
    return json;
}

}  // namespace

Interval StrongPlay::range() const {
    Interval range = equals->interval();
    for (const Sample& sample : countered)
        range = {std::min(range.low, sample.interval().low),
                 std::max(range.high, sample.interval().high)};
    return range;
}

const Sample* Fairness::strongest() const {
    if (strong) return strong->equals ? &*strong->equals : nullptr;
    return levels.empty() ? nullptr : &levels.back();
}

Interval Fairness::range() const {
    return strong ? strong->range() : strongest()->interval();
}

Fairness judge_fairness(const Setup& setup, std::uint64_t games, const Execution& execution,
                        const FairnessListener& listener) {
    Judge judge(setup, games, execution, listener);
    std::vector stages{&Judge::play_quick_levels, &Judge::play_strong_level};
    if (setup.game->kind().balance.learning != nullptr)
        stages.insert(stages.begin() + 1, {&Judge::learn, &Judge::counter, &Judge::weigh_skill});
    judge.fairness.stages = static_cast<int>(stages.size());
    for (const auto stage : stages) {
        ++judge.fairness.stage;
        (judge.*stage)();
    }
    judge.begin("");
    return judge.fairness;
}

Fairness judge_seats(const Setup& setup, std::uint64_t games, const Execution& execution,
                     bool attack) {
    if (setup.game->kind().balance.learning == nullptr)
        return judge_fairness(setup, games, execution);
    Judge judge(setup, games, execution, nullptr);
    judge.learn();
    if (attack) judge.counter();
    return judge.fairness;
}

Verdict verdict_of(const StrongPlay& strong) {
    if (!strong.equals) {
        return {Verdict::Kind::Pending,
                strong.so_far
                    ? fmt::format("The players are still learning. First takes about {} so far.",
                                  percent(*strong.so_far, 0))
                    : "The players have yet to learn these rules."};
    }
    const AnyGame& game = *strong.equals->setup.game;
    const double first = strong.equals->first();
    const std::string share =
        fmt::format("between learned players {} takes {}", game.seat_name(0), percent(first, 0));
    if (strong.countered.empty())
        return {Verdict::Kind::Pending, capitalised(share) + ". A counter has yet to test that."};
    const auto [low, high] = strong.range();
    const std::string figures = fmt::format("{}, and a counter moves that to between {} and {}.",
                                            share, percent(low, 0), percent(high, 0));
    const std::string ahead = game.seat_name(first > 0.5 ? 0 : 1);
    // As it is printed, so that one number never has two verdicts.
    if (std::abs(std::round(100 * first) - 50) <= kNearlyEven) {
        return high - low <= kWidestTrusted
                   ? Verdict{Verdict::Kind::Even, "It looks even: " + figures, "Looks even"}
                   : Verdict{Verdict::Kind::EvenInDoubt,
                             "It looks even, but the range is wide: " + figures,
                             "Looks even, wide range"};
    }
    if (low > 0.5 || high < 0.5)
        return {Verdict::Kind::Uneven, ahead + " has the advantage: " + figures,
                ahead + " has the advantage"};
    return {Verdict::Kind::Doubtful,
            ahead + " seems ahead, but an even game is within the range: " + figures,
            ahead + " seems ahead"};
}

Verdict verdict_of(const Fairness& fairness) {
    if (fairness.strong) return verdict_of(*fairness.strong);
    if (!fairness.doing.empty() || fairness.levels.empty())
        return {Verdict::Kind::Pending, "There is no verdict yet."};
    return scripted_verdict(fairness.levels.back());
}

Names strong_play_lines(const StrongPlay& strong) {
    Names lines;
    if (!strong.countered.empty()) {
        lines.push_back(
            fmt::format("The players learned for {}. A counter then trained for {} only to beat "
                        "them, and the range is how far it moved the share. "
                        "The share is the best estimate, and the range is what has not been ruled "
                        "out. This is evidence, not "
                        "proof: a longer attack may widen the range. A draw counts as half.",
                        counted(strong.games, "game"), with_commas(strong.attack)));
    }
    if (const auto& sides = strong.against_random; !sides.empty()) {
        const AnyGame& game = *sides[0].setup.game;
        lines.push_back(
            fmt::format("Skill: against random, a learned player takes {} as {} and {} as {}.",
                        percent(sides[0].first(), 0), game.seat_name(0),
                        percent(1 - sides[1].first(), 0), game.seat_name(1)));
    }
    if (strong.costly_moves) {
        lines.push_back(
            fmt::format("Moves: on about {} of its turns, it reckons that a random move would take "
                        "over {:.0f}% off its win chance.",
                        percent(*strong.costly_moves, 0), 100 * kCostlyMove));
    }
    return lines;
}

Table fairness_table(const Fairness& fairness) {
    Table table{{"Players", "First seat's share", "95% low", "95% high", "Games"}};
    const auto add = [&](const std::string& name, const Sample& sample) {
        table.rows.push_back({name, Cell::share(sample.first()), Cell::share(sample.interval().low),
                              Cell::share(sample.interval().high),
                              Cell::count(sample.bout.tally.games)});
    };
    for (const Sample& level : fairness.levels) add(level.setup.players[0].name, level);
    if (!fairness.strong || !fairness.strong->equals) return table;
    add("learned", *fairness.strong->equals);
    if (fairness.strong->countered.empty()) return table;
    add("counter against learned", fairness.strong->countered[0]);
    add("learned against counter", fairness.strong->countered[1]);
    return table;
}

Json fairness_json(const Setup& setup, const Fairness& fairness) {
    Json json = origin_json({.game = setup.game, .seed = setup.seed});
    json.erase("players");
    json["verdict"] = verdict_of(fairness).sentence;
    const auto level_json = [](const Sample& level) -> Json {
        return {{"player", level.setup.players[0].text()},
                {"first", level.first()},
                {"interval", {level.interval().low, level.interval().high}},
                {"games", level.bout.tally.games}};
    };
    json["levels"] = Json::array();
    for (const Sample& level : fairness.levels) json["levels"].push_back(level_json(level));
    json["strong"] = nullptr;
    if (!fairness.strong || fairness.strong->countered.empty()) return json;
    const StrongPlay& strong = *fairness.strong;
    json["strong"] = level_json(*strong.equals);
    json["strong"].update(
        {{"low", strong.range().low},
         {"high", strong.range().high},
         {"learning_games", strong.games},
         {"counter", strong.countered[0].setup.players[0].text()},
         {"counter_games", strong.attack},
         {"set_ups",
          Json::array({set_ups_json(*strong.equals, 0), set_ups_json(*strong.equals, 1)})},
         {"counter_set_ups", Json::array({set_ups_json(strong.countered[0], 0),
                                          set_ups_json(strong.countered[1], 1)})}});
    if (const auto& sides = strong.against_random; !sides.empty())
        json["strong"]["against_random"] = {sides[0].first(), 1 - sides[1].first()};
    if (strong.costly_moves) json["strong"]["costly_moves"] = *strong.costly_moves;
    return json;
}

}  // namespace borough
