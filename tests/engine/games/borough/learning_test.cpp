#include <nlohmann/json.hpp>
#include <numeric>

#include "engine/core/game_adapter.h"
#include "engine/files/text_file.h"
#include "engine/games/borough/learning/curriculum.h"
#include "engine/games/borough/learning/library.h"
#include "engine/games/borough/learning/matrix.h"
#include "engine/lab/fairness.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::battle;
using namespace borough::test;

namespace {

/// Four soldiers against four in three boroughs, and one turn.
const Names kTinyRules{"boroughs=A,B,C", "opening_soldiers=4", "turns_min=1", "turns_max=1"};

LearnedPolicy untaught_policy() {
    Rng rng(5);
    return {Weights::random(rng), Weights::random(rng)};
}

const Rules& borough_rules(const Setup& setup) {
    return typed_game<BoroughBattle>(*setup.game).rules();
}

/// First's share between two policies, saved and seated as a user would.
double share_between(const Names& rules, const LearnedPolicy& first, const LearnedPolicy& second) {
    const Scratch scratch;
    const Setup setup =
        setup_of({"master:file=" + scratch.write("first.policy", policy_text(first)),
                  "master:file=" + scratch.write("second.policy", policy_text(second))},
                 1, rules);
    return seat_share(simulate({setup, 1500}), 0, 2);
}

}  // namespace

TEST_CASE("a matrix product has the very bits of the plain loop" * doctest::test_suite("simd")) {
    Rng rng(1);
    for (int rows = 1; rows < 14; ++rows) {
        const int depth = rng.between(1, 40);
        const int columns = kColumnStep * rng.between(1, 5);
        std::vector<float> left(static_cast<std::size_t>(rows) * depth);
        std::vector<float> right(static_cast<std::size_t>(depth) * columns);
        for (auto* numbers : {&left, &right})
            std::ranges::generate(*numbers,
                                  [&] { return static_cast<float>(rng.fraction() - 0.5); });
        std::vector<float> plain(static_cast<std::size_t>(rows) * columns);
        std::vector<float> vectored(plain.size());
        for (int at = 0; at < rows * columns; ++at) {
            for (int term = 0; term < depth; ++term)
                plain[at] +=
                    left[at / columns * depth + term] * right[term * columns + at % columns];
        }
        multiply({rows, depth, columns, left.data(), depth, 1, right.data(), vectored.data()});
        CHECK(vectored == plain);
    }
}

TEST_CASE("backpropagation agrees with finite differences") {
    constexpr int kPositions = 2;
    constexpr int kBoroughs = 3;
    Rng rng(2);
    Weights weights = Weights::random(rng);
    const auto noise = [&] { return static_cast<float>(rng.fraction() - 0.5); };
    std::generate_n(weights.at(Weights::kToOutputs), kHidden * kOutputs, noise);
    Activations net;
    net.resize(kPositions, kBoroughs);
    std::generate_n(net.game_inputs(0), kPositions * kGameInputs, noise);
    std::generate_n(net.borough_inputs(0), kPositions * kBoroughs * kBoroughInputs, noise);
    std::array<float, std::size_t{kPositions} * kBoroughs * kOutputs> slopes{};
    std::ranges::generate(slopes, noise);
    const auto objective = [&] {
        net.forward(weights, 0, kPositions);
        return std::inner_product(slopes.begin(), slopes.end(), net.outputs(0), 0.0);
    };
    objective();
    Weights transposed;
    Weights gradient;
    weights.transpose_into(transposed);
    std::ranges::copy(slopes, net.outputs(0));
    net.backward(transposed, 0, kPositions, gradient);
    constexpr float kStep = 1e-3F;
    int checked = 0;
    for (int at = 0; at < Weights::kCount; at += 11) {
        const float weight = weights.values[at];
        const auto moved = [&](float by) {
            weights.values[at] = weight + by;
            return objective();
        };
        const double above = moved(kStep);
        const double below = moved(-kStep);
        // A ReLU's corner lies within the step.
        if (std::abs(above + below - 2 * moved(0)) > 5e-6) continue;
        CHECK(std::abs((above - below) / (2 * kStep) - gradient.values[at]) < 5e-3);
        checked += gradient.values[at] != 0 ? 1 : 0;
    }
    CHECK(checked > 200);
}

TEST_CASE("a book's odds, followed a soldier at a time, give each opening its chance") {
    for (const char* weights : {"weights=1,1,1", "weights=1,2,3"}) {
        const Setup setup = setup_of({}, 1, {"boroughs=A,B,C", weights, "opening_soldiers=5"});
        OpeningBook book = OpeningBook::list(borough_rules(setup), kFirst);
        CHECK(book.openings.size() == (book.by_shape ? 5 : 21));
        Rng rng(3);
        std::ranges::generate(book.values, [&] { return static_cast<float>(rng.fraction()); });
        book.weigh(0.3F, 0);
        std::map<Army, double> reached{{Army{}, 1}};
        for (int soldier = 0; soldier < 5; ++soldier) {
            for (const auto& [army, chance] : std::exchange(reached, {})) {
                std::array<Choice, 3> choices;
                REQUIRE(book.next_soldier(army, choices));
                for (int borough = 0; borough < 3; ++borough) {
                    Army next = army;
                    ++next[borough];
                    if (choices[borough].chance > 0)
                        reached[next] += chance * choices[borough].chance;
                }
            }
        }
        std::map<Army, double> by_entry;
        for (const auto& [army, chance] : reached) {
            Army entry = army;
            if (book.by_shape) std::ranges::sort(entry, std::greater{});
            by_entry[entry] += chance;
        }
        for (std::size_t entry = 0; entry < book.openings.size(); ++entry)
            CHECK(by_entry[book.openings[entry]] ==
                  doctest::Approx(book.chances[entry]).epsilon(1e-4));
    }
}

TEST_CASE("self-play finds the value of a game that can be solved by hand") {
    // One soldier each, and first wins only by meeting second's: matching pennies in three places.
    const Names rules{"boroughs=A,B,C", "opening_soldiers=1",
                      "turns_min=0",    "turns_max=0",
                      "weights=1,2,2",  "formula=if(seat = 0, 9 * mine * theirs * weight, mine)"};
    const Setup setup = setup_of({}, 1, rules);
    const Arena arena(*setup.game);
    const LearnedPolicy policy = learn_rules(arena, untaught_policy(), 20'000, 1, {});
    CHECK(std::abs(share_between(rules, policy, policy) - 1.0 / 3) < 0.04);
}

TEST_CASE(
    "a counter finds the holes in a player that is half trained, and fewer in a trained one") {
    const Setup setup = setup_of({}, 1, kTinyRules);
    const Arena arena(*setup.game);
    const auto width_after = [&](std::uint64_t games) {
        const LearnedPolicy player = learn_rules(arena, untaught_policy(), games, 1, {});
        const LearnedPolicy counter = learn_counter(arena, player, {&player}, 8000, 1, {});
        return share_between(kTinyRules, counter, player) -
               share_between(kTinyRules, player, counter);
    };
    const double half_trained = width_after(1000);
    CHECK(half_trained > 0.3);
    CHECK(width_after(60'000) < half_trained / 2);
}

TEST_CASE("learning gives the same bits on any number of threads, and keeps them when stopped") {
    const Setup setup = setup_of({}, 1, {"scouts=1", "marches=1", "turns_min=2", "turns_max=4"});
    const Arena arena(*setup.game);
    const auto learned = [&](const Execution& execution, std::uint64_t games) {
        return learn_rules(arena, untaught_policy(), games, 7, execution);
    };
    CHECK(policy_text(learned({1}, 256)) == policy_text(learned({3}, 256)));
    std::stop_source stop;
    const LearnedPolicy part = learned({2, stop.get_token(),
                                        [&](std::uint64_t done, std::uint64_t) {
                                            if (done >= 128) stop.request_stop();
                                        }},
                                       1'000'000);
    CHECK(part.games == 128);
    CHECK(parse_policy(policy_text(part)).checksum() == part.checksum());
}

TEST_CASE("long learning goes on against counters, with the same bits on any number of threads") {
    const Setup setup = setup_of({}, 1, kTinyRules);
    const Arena arena(*setup.game);
    LearnedPolicy start = learn_rules(arena, untaught_policy(), 64, 1, {});
    const LearnedPolicy plain = learn_rules(arena, start, 544, 1, {});
    start.games = kSelfPlayGames - 64;
    std::vector<std::uint64_t> told;
    const LearnedPolicy hardened =
        learn_rules(arena, start, 544, 1, {1, {}, [&](std::uint64_t done, std::uint64_t total) {
                                               CHECK(total == 544);
                                               told.push_back(done);
                                           }});
    CHECK(told == std::vector<std::uint64_t>{64, 224, 384, 544});
    CHECK(hardened.games == kSelfPlayGames + 480);
    CHECK_FALSE(hardened.actor == plain.actor);
    CHECK(hardened.checksum() == learn_rules(arena, start, 544, 1, {3}).checksum());
}

TEST_CASE("a lesson is learned once for each seed, unless it was stopped") {
    const Setup setup = setup_of({}, 1, kTinyRules);
    const auto updates = [&](std::uint64_t seed, bool stops) {
        std::stop_source stop;
        int count = 0;
        const SharedPolicy policy = practised_policy(*setup.game, untaught_policy(), 128, seed,
                                                     {1, stop.get_token(), [&](auto...) {
                                                          ++count;
                                                          if (stops) stop.request_stop();
                                                      }});
        CHECK(policy->games == (stops ? 64 : 128));
        return count;
    };
    // Seeds of its own, in case the cache on disk holds an earlier run's.
    const std::uint64_t seed = fresh_seed();
    CHECK(updates(seed, true) == 1);
    CHECK(updates(seed, false) == 2);
    CHECK(updates(seed, false) == 0);
    CHECK(updates(seed + 1, false) == 2);
}

TEST_CASE("a stored policy opens, and a damaged one says so") {
    const std::string text = read_text_file(stored("policy-1.policy"), kMebibyte);
    CHECK(parse_policy(text).books[kFirst].openings.size() == 30);
    const auto refusal_of = [&](const std::function<void(Json&)>& damage) {
        Json json = parse_json(text);
        damage(json);
        return error_of([&] { parse_policy(json_text(json)); });
    };
    CHECK_SAYS(refusal_of([](Json& json) { json["actor"][9] = 123456; }),
               "do not match its checksum");
    CHECK_SAYS(refusal_of([](Json& json) { json["actor"].erase(0); }), "it is damaged: actor has");
    CHECK_SAYS(refusal_of([](Json& json) { json["version"] = 2; }), "from a newer program");
    CHECK_SAYS(refusal_of([](Json& json) { json.erase("format"); }), "not a policy file");
    CHECK_SAYS(error_of([&] { parse_policy(text.substr(0, 999)); }), "it is damaged");
}

TEST_CASE("master knows the classic game however it is written, and beats the scripts") {
    const auto knows = [](const Names& rules) {
        return shipped_policy(borough_rules(setup_of({}, 1, rules)))->rules != 0;
    };
    CHECK(knows({"boroughs=A,B,C,D,E",
                 "formula=(mine > theirs) * floor(mine / max(1, theirs)) * (1 + home)"}));
    CHECK_FALSE(knows({"points_cap=9"}));
    for (const char* rival : {"greedy", "even", "classic"}) {
        const double both = seat_share(simulate({setup_of({"master", rival}, 1), 300}), 0, 2) +
                            seat_share(simulate({setup_of({rival, "master"}, 1), 300}), 1, 2);
        CHECK(both / 2 > 0.45);
    }
}

TEST_CASE("a verdict says no more than its range allows") {
    const auto verdict = [](std::uint64_t first, std::uint64_t low, std::uint64_t high) {
        const auto sample = [](std::uint64_t wins) {
            return Sample{setup_of({}, 1),
                          {{.games = 10'000, .wins = {100 * wins, 100 * (100 - wins)}}}};
        };
        return verdict_of(
                   StrongPlay{.equals = sample(first), .countered = {sample(high), sample(low)}})
            .sentence;
    };
    CHECK(verdict(27, 22, 33) ==
          "Second has the advantage: between learned players First takes 27%, and a counter moves "
          "that to between 21% and 34%.");
    CHECK_SAYS(verdict(58, 49, 66), "First seems ahead, but an even game is within the range");
    CHECK_SAYS(verdict(51, 45, 56), "It looks even");
    CHECK_SAYS(verdict(51, 20, 80), "but the range is wide");
}
