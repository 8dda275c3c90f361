#include "engine/games/borough/learning/learner.h"

#include <cassert>

namespace borough::battle {
namespace {

/// The share of a run over which the actor's rate rises, while the critic learns the rules.
constexpr float kWarmUp = 0.03F;
constexpr float kLeastCriticRate = 0.1F;

}  // namespace

Learner::Learner(LearnedPolicy start, bool trusted, const Hyperparameters& settings, int shards)
    : policy_(std::move(start)), average_(policy_.actor), settings_(settings), feedback_(shards) {
    for (const Seat seat : {kFirst, kSecond}) {
        const OpeningBook& book = policy_.books[seat];
        average_chances_[seat] = book.chances;
        appraised_[seat].assign(book.openings.size(), trusted ? 1 / settings.book_rate : 0);
    }
    prepare();
}

void Learner::clear(int shard) {
    Feedback& feedback = feedback_[shard];
    feedback.actor = feedback.critic = {};
    for (auto& appraisals : feedback.appraisals) appraisals.clear();
}

Student Learner::student(int shard) {
    return {actor_transposed_, feedback_[shard].actor, settings_.entropy.with_left(left_),
            settings_.set_up_entropy.with_left(left_), settings_.exploring};
}

Critic Learner::critic(int shard) {
    return {policy_.critic, critic_transposed_, feedback_[shard].critic, settings_.lambda};
}

void Learner::note(int shard, Seat seat, std::size_t entry, float value) {
    feedback_[shard].appraisals[seat].emplace_back(entry, value);
}

void Learner::update(float left, bool by_borough) {
    update_networks(by_borough);
    for (const Seat seat : {kFirst, kSecond}) update_book(seat);
    ++updates_;
    left_ = left;
    prepare();
}

LearnedPolicy Learner::result() const {
    LearnedPolicy learned = policy_;
    learned.actor = average_;
    for (const Seat seat : {kFirst, kSecond}) learned.books[seat].chances = average_chances_[seat];
    learned.round_off();
    return learned;
}

void Learner::prepare() {
    policy_.actor.transpose_into(actor_transposed_);
    policy_.critic.transpose_into(critic_transposed_);
    for (OpeningBook& book : policy_.books) {
        book.weigh(settings_.book_temperature.with_left(left_), settings_.exploring);
        if (settings_.committed > 0) book.commit(settings_.committed, settings_.passed_over);
    }
}

void Learner::update_networks(bool by_borough) {
    Feedback& sum = feedback_[0];
    for (const Feedback& shard : std::span(feedback_).subspan(1)) {
        sum.actor += shard.actor;
        sum.critic += shard.critic;
    }
    if (!by_borough) {
        for (Weights* gradient : {&sum.actor, &sum.critic})
            std::fill_n(gradient->at(Weights::kByBorough), kMaxBoroughs * kHidden, 0.0F);
    }
    const float warmth = std::min(1.0F, (1 - left_) / kWarmUp);
    actor_adam_.ascend(policy_.actor, sum.actor,
                       settings_.actor_rate * warmth * (left_ + settings_.final_rate));
    critic_adam_.ascend(
        policy_.critic, sum.critic,
        settings_.critic_rate * (left_ + std::max(settings_.final_rate, kLeastCriticRate)));
    move_towards(average_.values, policy_.actor.values, settings_.averaging);
}

// A value is a moving average, so that the odds change slowly enough for the networks to follow:
// smooth fictitious play.
void Learner::update_book(Seat seat) {
    OpeningBook& book = policy_.books[seat];
    std::size_t samples = 0;
    for (const Feedback& shard : feedback_) samples += shard.appraisals[seat].size();
    const float rate = settings_.book_rate * static_cast<float>(book.openings.size()) /
                       static_cast<float>(std::max<std::size_t>(samples, 1));
    for (const Feedback& shard : feedback_) {
        for (const auto& [entry, value] : shard.appraisals[seat]) {
            float& seen = appraised_[seat][entry];
            seen = std::min(seen + 1, 1 / rate);
            book.values[entry] += (value - book.values[entry]) / std::max(seen, 1.0F);
        }
    }
    book.weigh(settings_.book_temperature.with_left(left_), 0);
    move_towards(average_chances_[seat], book.chances, settings_.book_averaging);
}

void Learner::move_towards(std::span<float> average, std::span<const float> latest,
                           float share) const {
    assert(average.size() == latest.size());
    const float renewed = 1 / std::max(1.0F, share * static_cast<float>(updates_));
    for (std::size_t at = 0; at < average.size(); ++at)
        average[at] += renewed * (latest[at] - average[at]);
}

}  // namespace borough::battle
