#include "engine/lab/health.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "engine/core/text.h"
#include "engine/lab/fairness.h"
#include "engine/lab/statistics.h"
#include "engine/lab/summary.h"

namespace borough {
namespace {

constexpr int kStrategiesTried = 300;
constexpr std::size_t kFinalists = 6;
/// Games of a cheap bot cost next to nothing, so they get this many times more.
constexpr std::uint64_t kCheapFactor = 10;
/// The search plays far along the batch, so that the findings' games are new to it.
constexpr std::uint64_t kSearchIndex = 1'000'000'000;

// Where the verdicts turn. A lead is skill's over an even share, or in a solo game over random.
constexpr double kLeastLead = 0.2;
constexpr double kLeastSoloLead = 0.3;
constexpr double kTooHardBelow = 0.5;
constexpr double kTooEasyAbove = 0.98;
constexpr double kExploitedAbove = 0.65;
constexpr double kNearHalf = 0.4;

/// One bot against another in all the other seats, from each seat.
struct Duel {
    std::vector<Evidence> sides;

    std::uint64_t wins(Seat seat) const { return sides[seat].tally.wins[seat]; }
    std::uint64_t wins() const {
        std::uint64_t sum = 0;
        for (Seat seat = 0; seat < std::ssize(sides); ++seat) sum += wins(seat);
        return sum;
    }
    std::uint64_t games() const { return sides.size() * sides[0].tally.games; }
    double share() const { return rate(wins(), games()); }
    double share(Seat seat) const { return rate(wins(seat), sides[seat].tally.games); }
};

class HealthCheck {
public:
    HealthCheck(const Setup& setup, std::uint64_t games, std::uint64_t learning_games,
                const Execution& execution)
        : setup_(setup),
          game_(*setup.game),
          seats_(game_.seats()),
          kit_(game_.kind().balance),
          strong_(kit_.learning != nullptr ? learned_player(game_.kind(), learning_games)
                                           : PlayerSpec{kit_.strong_bot}),
          games_(games),
          learning_games_(learning_games),
          execution_(execution) {
        Rng rng(mix64(setup.seed));
        for (const std::string& name : kit_.simple_bots) strategies_.push_back({name});
        for (int made = 0; kit_.random_strategy != nullptr && made < kStrategiesTried; ++made) {
            const BotChoice bot = kit_.random_strategy(game_, rng);
            strategies_.push_back({bot.name, bot.options});
        }
    }

    Finding seats() const {
        if (kit_.learning != nullptr) return learned_seats();
        const Evidence evidence = play(strong_, 0, strong_, games_, 0);
        const auto& wins = evidence.tally.wins;
        const auto ahead = static_cast<Seat>(std::ranges::max_element(wins) - wins.begin());
        const std::uint64_t decided = std::reduce(wins.begin(), wins.end());
        const std::string count = seats_ == 2 ? "two" : std::to_string(seats_);
        if (decided == 0)
            return {"Seats",
                    fmt::format("No game between {} {} bots has a winner.", count, words(strong_)),
                    true,
                    {evidence}};
        const bool unfair = wilson_interval(wins[ahead], decided).low > even_share(seats_);
        return {"Seats",
                fmt::format(
                    "{}: between {} {} bots, {} wins {} of decided games.",
                    unfair ? game_.seat_name(ahead) + " has the advantage" : "No advantage shows",
                    count, words(strong_), game_.seat_name(ahead), rate_text(wins[ahead], decided)),
                unfair,
                {evidence}};
    }

    Finding skill() const {
        const Duel result =
            duel(strong_, {"random"}, std::max<std::uint64_t>(games_ / seats_, 1), 0);
        const bool weak = result.share() < even_share(seats_) + kLeastLead;
        return {"Skill",
                fmt::format("{}: over {} seats, {} beats random in {} of games.",
                            weak ? "Luck outweighs skill" : "Skill matters",
                            seats_ == 2 ? "both" : "all", words(strong_),
                            rate_text(result.wins(), result.games())),
                weak, result.sides};
    }

    std::vector<Finding> solo_findings() const {
        const Evidence skilled = play(strong_, 0, strong_, games_, 0);
        const Evidence aimless = play({"random"}, 0, strong_, games_, 0);
        const double share = rate(skilled.tally.wins[0], games_);
        const char* verdict = "It can be won and lost";
        if (share < kTooHardBelow) verdict = "It is too hard";
        if (share > kTooEasyAbove) verdict = "It is too easy";
        const double lead = share - rate(aimless.tally.wins[0], games_);
        const std::uint64_t unfinished = skilled.tally.unfinished + aimless.tally.unfinished;
        std::vector<Finding> findings{
            {"Difficulty",
             fmt::format("{}: {} wins {} of games.", verdict, words(strong_),
                         rate_text(skilled.tally.wins[0], games_)),
             share < kTooHardBelow || share > kTooEasyAbove,
             {skilled}},
            {"Skill",
             fmt::format("{}: random wins {}, and {} wins {:.0f}% more of its games.",
                         lead < kLeastSoloLead ? "Luck outweighs skill" : "Skill matters",
                         rate_text(aimless.tally.wins[0], games_), words(strong_), 100 * lead),
             lead < kLeastSoloLead,
             {aimless}},
            {"Endings",
             unfinished == 0 ? "Every game came to an end."
                             : counted(unfinished, "game") + " reached the cap on moves.",
             unfinished > 0}};
        if (game_.kind().content() == nullptr) return findings;
        Names flaws;
        for (const Flaw& flaw : flaws_of(game_))
            flaws.push_back(fmt::format("Line {}: {}", flaw.line, flaw.text));
        findings.push_back(
            {"Content",
             flaws.empty() ? "It has no flaw that the game looks for." : join(flaws, "\n"),
             !flaws.empty()});
        return findings;
    }

    /// Simple strategies are tried head to head.
    bool has_strategies() const { return seats_ == 2 && !strategies_.empty(); }

    Finding default_bot() const {
        const PlayerSpec usual{game_.kind().default_bot};
        const PlayerSpec best = race(strategies_, usual, 1000, 1).front();
        const Duel result = duel(best, usual, games_ * kCheapFactor, 0);
        const bool easy = result.share() > kExploitedAbove;
        return {
            "The " + usual.name + " bot",
            fmt::format("The {} bot is {} to exploit: the best simple strategy found, {}, "
                        "beats it in {} of games. This tells of that bot more than of the rules.",
                        usual.name, easy ? "easy" : "not easy", words(best),
                        rate_text(result.wins(), result.games())),
            easy, result.sides};
    }

    /// The named strategies, and the best of the generated ones.
    std::vector<PlayerSpec> challengers() const {
        const auto generated = strategies_.begin() + std::ssize(kit_.simple_bots);
        std::vector<PlayerSpec> list(strategies_.begin(), generated);
        if (generated == strategies_.end()) return list;
        const auto finalists =
            race({generated, strategies_.end()}, {kit_.quick_bot}, 300, kFinalists);
        list.push_back(
            race(finalists, strong_, std::max<std::uint64_t>(games_ / 12, 4), 1).front());
        return list;
    }

    Finding challenge(const PlayerSpec& strategy) const {
        const Duel result = duel(strategy, strong_, games_ / 2, 0);
        const std::string topic = strategy.options.empty() ? "The " + strategy.name + " strategy"
                                                           : "The best " + strategy.name;
        const bool beats_judge = wilson_interval(result.wins(), result.games()).low > 0.5;
        const bool is_suspect = beats_judge || result.share(0) == 1 || result.share(1) == 1;
        const std::array countered =
            is_suspect ? counter_shares(strategy) : std::array<double, 2>{};
        for (const Seat seat : {0, 1}) {
            if (result.share(seat) < 1 || countered[1 - seat] > 0) continue;
            std::vector<Evidence> evidence{result.sides[seat]};
            for (const std::string& rival : {kit_.quick_bot, std::string("random")}) {
                evidence.push_back(duel(strategy, {rival}, games_ * kCheapFactor, 0).sides[seat]);
            }
            if (std::ranges::any_of(evidence, [&](const Evidence& batch) {
                    return batch.tally.wins[seat] < batch.tally.games;
                }))
                continue;
            return {
                topic,
                fmt::format("{} always wins as {}: it won every game against {}, {} and random.",
                            words(strategy), game_.seat_name(seat), words(strong_), kit_.quick_bot),
                true, evidence};
        }
        const double counter = (countered[0] + countered[1]) / 2;
        const bool dominates = beats_judge && counter <= 0.5;
        std::string answer;
        if (kit_.learning != nullptr && beats_judge) {
            answer = fmt::format(
                " A learned player does not punish habits, but a counter trained on this one takes "
                "{}{}.",
                percent(counter, 0), dominates ? " at best" : ", so it can be answered");
        } else if (kit_.learning != nullptr && result.share() > kNearHalf) {
            answer = " About half is usual, since a learned player does not punish habits.";
        }
        return {topic,
                fmt::format("{} {}: it takes {} from {}, {} as {} and {} as {}.{}", words(strategy),
                            dominates ? "dominates" : "does not dominate",
                            rate_text(result.wins(), result.games()), words(strong_),
                            percent(result.share(0), 0), game_.seat_name(0),
                            percent(result.share(1), 0), game_.seat_name(1), answer),
                dominates, result.sides};
    }

private:
    std::string words(const PlayerSpec& player) const { return player_words(game_.kind(), player); }

    Finding learned_seats() const {
        const StrongPlay strong = *judge_seats(setup_, learning_games_, execution_).strong;
        const Verdict verdict = verdict_of(strong);
        Finding finding{"Seats", verdict.sentence, verdict.kind >= Verdict::Kind::Doubtful};
        finding.in_doubt =
            verdict.kind == Verdict::Kind::EvenInDoubt || verdict.kind == Verdict::Kind::Doubtful;
        for (const Sample& sample : {*strong.equals, strong.countered[0], strong.countered[1]})
            finding.evidence.push_back({sample.setup, sample.bout.tally});
        return finding;
    }

    /// What a counter that is trained on the strategy takes from it in each seat. It is 0 in a game
    /// with no learning.
    std::array<double, 2> counter_shares(const PlayerSpec& strategy) const {
        std::array<double, 2> shares{};
        if (kit_.learning == nullptr) return shares;
        const PlayerMaker rival = [&](Seat seat) { return make_player(game_, strategy, seat); };
        const Learned counter = kit_.learning->learn(
            game_, {.games = learning_games_ / 4, .seed = setup_.seed, .rival = rival}, execution_);
        for (const Seat seat : {0, 1})
            shares[seat] = seat_share(
                play_bout(game_, counter.player, seat, rival, setup_.seed, games_, execution_)
                    .tally,
                seat, 2);
        return shares;
    }

    Evidence play(const PlayerSpec& one, Seat seat, const PlayerSpec& others, std::uint64_t games,
                  std::uint64_t index) const {
        Setup setup = setup_;
        setup.players.assign(seats_, others);
        setup.players[seat] = one;
        setup.index = index;
        return {setup, simulate({setup, games}, execution_)};
    }

    Duel duel(const PlayerSpec& one, const PlayerSpec& others, std::uint64_t games,
              std::uint64_t index) const {
        Duel result;
        for (Seat seat = 0; seat < seats_; ++seat)
            result.sides.push_back(play(one, seat, others, games, index));
        return result;
    }

    /// The `keep` strategies that do best against a rival.
    std::vector<PlayerSpec> race(const std::vector<PlayerSpec>& field, const PlayerSpec& rival,
                                 std::uint64_t games, std::size_t keep) const {
        std::vector<std::pair<std::uint64_t, std::size_t>> scores;
        for (std::size_t at = 0; at < field.size(); ++at)
            scores.emplace_back(duel(field[at], rival, games, kSearchIndex).wins(), at);
        std::ranges::sort(scores, std::greater{});
        std::vector<PlayerSpec> best;
        for (std::size_t at = 0; at < std::min(keep, scores.size()); ++at)
            best.push_back(field[scores[at].second]);
        return best;
    }

    const Setup& setup_;
    const AnyGame& game_;
    int seats_;
    const BalanceKit& kit_;
    PlayerSpec strong_;
    std::uint64_t games_;
    std::uint64_t learning_games_;
    const Execution& execution_;
    std::vector<PlayerSpec> strategies_;
};

}  // namespace

std::vector<Finding> health_report(const Setup& setup, std::uint64_t games,
                                   const Execution& execution,
                                   const std::function<void(const Finding&)>& on_finding,
                                   std::uint64_t learning_games) {
    if (setup.game->kind().balance.strong_bot.empty())
        throw InputError("a health report needs a game with a strong bot");
    const HealthCheck examiner(setup, games, learning_games, execution);
    std::vector<Finding> findings;
    const auto report = [&](Finding finding) {
        if (on_finding) on_finding(finding);
        findings.push_back(std::move(finding));
    };
    if (setup.game->seats() == 1) {
        std::ranges::for_each(examiner.solo_findings(), report);
        return findings;
    }
    report(examiner.seats());
    report(examiner.skill());
    if (!examiner.has_strategies()) return findings;
    for (const PlayerSpec& strategy : examiner.challengers()) report(examiner.challenge(strategy));
    report(examiner.default_bot());
    return findings;
}

std::string evidence_text(const Evidence& evidence, bool as_typed) {
    if (evidence.setup.players.size() == 1) {
        return fmt::format("{}: {} of {} won", evidence.setup.players[0].name,
                           with_commas(evidence.tally.wins[0]), with_commas(evidence.tally.games));
    }
    Names wins;
    for (std::size_t seat = 0; seat < evidence.setup.players.size(); ++seat)
        wins.push_back(with_commas(evidence.tally.wins[seat]));
    Names names;
    for (const PlayerSpec& player : evidence.setup.players)
        names.push_back(split(player_words(evidence.setup.game->kind(), player), "(")[0]);
    return join(as_typed ? evidence.setup.player_texts() : names, " against ") + ": " +
           join(wins, " to ");
}

Json health_json(const Setup& setup, const std::vector<Finding>& findings) {
    Json json = origin_json(setup);
    json.erase("players");
    for (const Finding& finding : findings) {
        Json item{{"topic", finding.topic},
                  {"sentence", finding.sentence},
                  {"problem", finding.is_problem},
                  {"in_doubt", finding.in_doubt}};
        for (const Evidence& evidence : finding.evidence) {
            item["evidence"].push_back(summary_json(evidence.tally, setup.game->seats()));
            item["evidence"].back()["players"] = evidence.setup.player_texts();
        }
        json["findings"].push_back(std::move(item));
    }
    return json;
}

}  // namespace borough
