#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "engine/core/beliefs.h"
#include "engine/core/game.h"

namespace borough {

/// Information-set Monte Carlo tree search (ISMCTS), for any game. Each iteration samples a state
/// that fits the view (a determinization), walks one shared tree of moves, and plays on at random
/// (a rollout). Rolls are sampled, not branched on.
template <Game G>
class MctsBot {
public:
    struct Options {
        int iterations = 1000;
        int exploration = 60;
    };

    static ParameterTable<Options> options() {
        ParameterTable<Options> table;
        table.add(&Options::iterations, {.key = "iterations",
                                         .label = "Iterations",
                                         .help = "Games played out for each decision.",
                                         .min = 1,
                                         .max = 100'000'000});
        table.add(&Options::exploration,
                  {.key = "exploration",
                   .label = "Exploration",
                   .help = "How keenly it tries moves that look worse, in hundredths.",
                   .max = 500});
        return table;
    }

    MctsBot(const G& /*game*/, Seat /*seat*/, Options options) : options_(options) {}

    Move choose(const G& game, const G::View& view, Decision& decision) const {
        Search search(game, decision.rng, options_.exploration / 100.0);
        Secrets secrets(game, view, decision.why != nullptr);
        for (int iteration = 0; iteration < options_.iterations; ++iteration) {
            decision.check_stop();
            const State state = game.sample(view, decision.rng);
            if (iteration < kMostTallied) secrets.count(game, state);
            search.iterate(state);
        }
        const std::vector<Candidate> candidates =
            search.candidates(0, decision.why ? kLevelsShown : 1);
        if (decision.why != nullptr) {
            *decision.why = {"Share of " + std::to_string(options_.iterations) +
                                 " random playouts won. It takes the move that it tried most.",
                             Explanation::Unit::Chance, candidates, secrets.beliefs(), ""};
        }
        return candidates.front().move;
    }

private:
    using State = G::State;
    static constexpr int kLevelsShown = 3;
    static constexpr std::size_t kRepliesShown = 5;
    static constexpr int kMostTallied = 2000;
    /// Past this the tree stops growing, which bounds the memory of a long search.
    static constexpr std::size_t kMostNodes = 2'000'000;

    class Search {
    public:
        Search(const G& game, Rng& rng, double exploration)
            : game_(game), rng_(rng), exploration_(exploration) {}

        void iterate(State state) {
            path_.clear();
            int node = 0;
            int moves_made = 0;
            for (; game_.actor(state) != kNobody && moves_made < G::kMoveLimit; ++moves_made) {
                const Seat actor = game_.actor(state);
                if (actor == kChance) {
                    Odds odds;
                    game_.odds(state, odds);
                    game_.apply(state, odds.roll(rng_));
                    continue;
                }
                MoveList moves;
                game_.legal_moves(game_.view(state, actor), moves);
                if (node != kOutside) node = descend(node, actor, moves);
                if (node == kOutside) {
                    game_.apply(state, moves[rng_.below(moves.size())]);
                    continue;
                }
                game_.apply(state, nodes_[node].move);
                path_.push_back(node);
                if (nodes_[node].visits == 0) node = kOutside;
            }
            credit(moves_made < G::kMoveLimit ? game_.outcome(state).winner : kUnfinished);
        }

        /// The children of a node, most visited first.
        std::vector<Candidate> candidates(int parent, int depth) const {
            std::vector<int> children;
            for (int child = nodes_[parent].child; child != 0; child = nodes_[child].sibling) {
                children.push_back(child);
            }
            std::ranges::stable_sort(children, std::greater{}, [&](int child) {
                return std::pair(nodes_[child].visits, nodes_[child].reward);
            });
            if (parent != 0) children.resize(std::min(children.size(), kRepliesShown));
            std::vector<Candidate> list;
            for (const int child : children) {
                const Node& node = nodes_[child];
                list.push_back({node.move, node.reward / node.visits, node.seat, node.visits});
                if (depth > 1) list.back().replies = candidates(child, depth - 1);
            }
            return list;
        }

    private:
        static constexpr int kOutside = -1;

        struct Node {
            Move move = kNoMove;
            Seat seat = kNobody;
            int child = 0;
            int sibling = 0;
            int visits = 0;
            /// How often it was legal when its parent was visited.
            int chances = 0;
            double reward = 0;
        };

        /// A legal child not tried yet, or else the most promising.
        int descend(int parent, Seat actor, const MoveList& moves) {
            untried_.assign(moves.begin(), moves.end());
            int best = kOutside;
            double best_promise = -1;
            for (int child = nodes_[parent].child; child != 0; child = nodes_[child].sibling) {
                Node& node = nodes_[child];
                const auto legal = std::ranges::find(untried_, node.move);
                if (legal == untried_.end() || node.seat != actor) continue;
                *legal = untried_.back();
                untried_.pop_back();
                // Square roots in place of UCB's logarithm: they round alike in every maths
                // library.
                const double promise =
                    node.reward / node.visits +
                    exploration_ * std::sqrt(std::sqrt(++node.chances) / (2.0 * node.visits));
                if (promise > best_promise) {
                    best_promise = promise;
                    best = child;
                }
            }
            if (untried_.empty() || nodes_.size() >= kMostNodes) return best;
            const Move move = untried_[rng_.below(static_cast<int>(untried_.size()))];
            nodes_.push_back(
                {.move = move, .seat = actor, .sibling = nodes_[parent].child, .chances = 1});
            return nodes_[parent].child = static_cast<int>(nodes_.size()) - 1;
        }

        void credit(Seat winner) {
            const double draw = winner == kNobody && game_.seats() > 1 ? 1.0 / game_.seats() : 0;
            for (const int visited : path_) {
                Node& node = nodes_[visited];
                ++node.visits;
                node.reward += node.seat == winner ? 1 : draw;
            }
        }

        const G& game_;
        Rng& rng_;
        double exploration_;
        std::vector<Node> nodes_ = std::vector<Node>(1);
        std::vector<int> path_;
        std::vector<Move> untried_;
    };

    /// Tallies the secrets of the states that the search drew.
    class Secrets {
    public:
        Secrets(const G& game, const G::View& view, bool wanted) {
            if (!wanted) return;
            auto table = game.fields();
            for (std::size_t at = 0; at < table.fields.size(); ++at) {
                if (!table.fields[at].guessed || table.readers[at](view).status != kSecret)
                    continue;
                tallies_.push_back(
                    {std::move(table.readers[at]), {table.fields[at].name(), 0, {}}});
            }
        }

        void count(const G& game, const State& state) {
            for (auto& [read, belief] : tallies_) {
                const Reading reading = read(game.view(state, kAllSeeing));
                if (reading.known()) count_case(belief, reading.value);
            }
        }

        std::vector<Belief> beliefs() const {
            std::vector<Belief> list;
            for (const auto& [read, belief] : tallies_) {
                if (!belief.chances.empty()) list.push_back(normalised(belief));
            }
            return list;
        }

    private:
        std::vector<std::pair<typename FieldTable<State, typename G::View>::Read, Belief>> tallies_;
    };

    Options options_;
};

}  // namespace borough
