#pragma once

#include <utility>
#include <vector>

#include "engine/games/borough/learning/episodes.h"
#include "engine/games/borough/learning/policy.h"

namespace borough::battle {

/// A number that falls over a run: quickly at first, and then slowly.
struct Annealed {
    float start = 0;
    float end = 0;

    float with_left(float left) const { return end + (start - end) * left * left; }
};

/// How one policy learns. Entropies and temperatures are in win chance.
struct Hyperparameters {
    /// Adam's. They fall in a straight line.
    float actor_rate = 0.002F;
    float critic_rate = 0.003F;
    /// What is left of the actor's rate at the end, as a share of it.
    float final_rate = 0.03F;
    /// How far a return trusts what happened over what the critic expected.
    float lambda = 0.7F;
    Annealed entropy{};
    Annealed set_up_entropy{0.03F, 0.01F};
    Annealed book_temperature{0.04F, 0.012F};
    /// The least share of a book's value that an update renews.
    float book_rate = 0.004F;
    /// The share of openings that are played only to keep both sides ready for them.
    float exploring = 0.15F;
    /// The actor that comes out is a moving average over about this share of the run.
    float averaging = 0.1F;
    /// The same for a book's odds, which circle round an equilibrium that only their average
    /// reaches.
    float book_averaging = 0.3F;
    /// In this share of its games it plays one opening: the most even but `passed_over`. Such an
    /// opening is bad until the bluffs that it allows are learned, so a book alone never tries it.
    float committed = 0;
    std::size_t passed_over = 0;
};

/// A policy that is learning. An update's games come in shards, which threads may play at once.
/// They are summed in order, so threads cannot change a bit of the result.
class Learner {
public:
    /// Unless the values in its books are `trusted`, the first appraisals replace them.
    Learner(LearnedPolicy start, bool trusted, const Hyperparameters& settings, int shards);

    /// As it stands, with the books' exploring odds.
    const LearnedPolicy& policy() const { return policy_; }

    /// Forgets what that shard gave to the last update.
    void clear(int shard);
    Student student(int shard);
    Critic critic(int shard);
    /// Takes the value of an entry in the seat's book.
    void note(int shard, Seat seat, std::size_t entry, float value);

    /// `left` is the share of the run still to come after this update. Unless `by_borough`, all
    /// boroughs stay alike to it.
    void update(float left, bool by_borough);
    /// The averages, rounded as in a file.
    LearnedPolicy result() const;

private:
    struct Feedback {
        Weights actor;
        Weights critic;
        std::array<std::vector<std::pair<std::size_t, float>>, 2> appraisals = {};
    };

    void prepare();
    void update_networks(bool by_borough);
    void update_book(Seat seat);
    /// A moving average over about that share of the updates so far.
    void move_towards(std::span<float> average, std::span<const float> latest, float share) const;

    LearnedPolicy policy_;
    Weights average_;
    Weights actor_transposed_;
    Weights critic_transposed_;
    Adam actor_adam_;
    Adam critic_adam_;
    Hyperparameters settings_;
    float left_ = 1;
    std::uint64_t updates_ = 0;
    std::array<std::vector<float>, 2> average_chances_;
    /// How many appraisals each value of a book stands on.
    std::array<std::vector<float>, 2> appraised_;
    std::vector<Feedback> feedback_;
};

}  // namespace borough::battle
