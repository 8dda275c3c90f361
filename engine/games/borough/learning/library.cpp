#include "engine/games/borough/learning/library.h"

#include <fmt/format.h>

#include <condition_variable>
#include <deque>
#include <mutex>

#include "engine/core/game_adapter.h"
#include "engine/files/text_file.h"
#include "engine/games/borough/learning/curriculum.h"
#include "engine/system/user_folders.h"

namespace borough {
/// Made by the build from the `.policy` files of this folder.
std::string_view built_in_policy(std::string_view name);
}  // namespace borough

namespace borough::battle {
namespace {

/// Raise it whenever learning would come out otherwise, so that the cache is not believed.
constexpr std::uint64_t kLearnerVersion = 2;
constexpr std::size_t kMostInMemory = 64;
constexpr std::size_t kMostOnDisk = 300;

/// Policies by a hash of all that they were learned from.
class PolicyCache {
public:
    /// One thread learns at a time, since learning uses every core.
    SharedPolicy find_or_learn(std::uint64_t key, const std::stop_token& stop,
                               const std::function<LearnedPolicy()>& learn) {
        std::unique_lock lock(mutex_);
        const auto known = [&] { return std::ranges::find(recent_, key, &Entry::first); };
        if (!idle_.wait(lock, stop, [&] { return !is_learning_ || known() != recent_.end(); }))
            throw Cancelled();
        if (known() != recent_.end()) return known()->second;
        is_learning_ = true;
        lock.unlock();
        SharedPolicy policy;
        std::exception_ptr failure;
        try {
            policy = from_disk_or_learned(key, learn);
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        is_learning_ = false;
        idle_.notify_all();
        if (failure) std::rethrow_exception(failure);
        if (recent_.size() == kMostInMemory) recent_.pop_back();
        return recent_.emplace_front(key, policy).second;
    }

private:
    using Entry = std::pair<std::uint64_t, SharedPolicy>;

    static SharedPolicy from_disk_or_learned(std::uint64_t key,
                                             const std::function<LearnedPolicy()>& learn) {
        const std::filesystem::path path =
            cache_folder() / "policies" / fmt::format("{:016x}.policy", key);
        try {
            return load_policy(path);
        } catch (const InputError&) {
            auto policy = std::make_shared<const LearnedPolicy>(learn());
            store(path, *policy);
            return policy;
        }
    }

    static void store(const std::filesystem::path& path, const LearnedPolicy& policy) {
        try {
            std::filesystem::create_directories(path.parent_path());
            write_file_atomically(path, policy_text(policy));
            std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> files;
            for (const auto& file : std::filesystem::directory_iterator(path.parent_path()))
                files.emplace_back(file.last_write_time(), file.path());
            if (files.size() > kMostOnDisk) std::filesystem::remove(std::ranges::min(files).second);
        } catch (const std::runtime_error&) {
            return;  // it is only learned again next time
        }
    }

    std::mutex mutex_;
    std::condition_variable_any idle_;
    bool is_learning_ = false;
    std::deque<Entry> recent_;
};

/// By self-play, or else as a counter to `start`. What a stop cuts short is not cached.
SharedPolicy learned_once(const AnyGame& game, const LearnedPolicy& start, bool counters,
                          std::uint64_t games, std::uint64_t seed, const Execution& execution,
                          const LearningListener& listener) {
    static PolicyCache cache;
    std::uint64_t key = kLearnerVersion;
    for (const std::uint64_t part :
         {fingerprint(typed_game<BoroughBattle>(game).rules()), start.checksum(), games, seed,
          static_cast<std::uint64_t>(counters)})
        key = mix64(key + part);
    SharedPolicy unfinished;
    try {
        return cache.find_or_learn(key, execution.stop, [&] {
            const Arena arena(game);
            LearnedPolicy policy =
                counters ? learn_counter(arena, start, {&start}, games, seed, execution, listener)
                         : learn_rules(arena, start, games, seed, execution, listener);
            if (!execution.stop.stop_requested()) return policy;
            unfinished = std::make_shared<const LearnedPolicy>(std::move(policy));
            throw Cancelled();
        });
    } catch (const Cancelled&) {
        if (!unfinished) throw;
        return unfinished;
    }
}

SharedPolicy built_in(std::string_view name) {
    return std::make_shared<const LearnedPolicy>(parse_policy(built_in_policy(name)));
}

}  // namespace

SharedPolicy general_policy() {
    static const SharedPolicy general = built_in("general");
    return general;
}

SharedPolicy shipped_policy(const Rules& rules) {
    static const std::array presets{built_in("classic"), built_in("fair"), built_in("tactics")};
    const auto found = std::ranges::find(presets, fingerprint(rules), &LearnedPolicy::rules);
    return found == presets.end() ? general_policy() : *found;
}

SharedPolicy load_policy(const std::filesystem::path& path) {
    const std::string text = read_text_file(path, 4 * kMebibyte);
    return with_context(path.string(),
                        [&] { return std::make_shared<const LearnedPolicy>(parse_policy(text)); });
}

SharedPolicy practised_policy(const AnyGame& game, const LearnedPolicy& start, std::uint64_t games,
                              std::uint64_t seed, const Execution& execution) {
    return learned_once(game, start, false, games, seed, execution, nullptr);
}

SharedPolicy adapted_policy(const AnyGame& game, SharedPolicy start, std::uint64_t games,
                            std::uint64_t counter, const Execution& execution,
                            const LearningListener& listener) {
    const auto learn = [&](bool counters, std::uint64_t more) {
        start = learned_once(game, *start, counters, more, 0, execution, listener);
        if (execution.stop.stop_requested()) throw Cancelled();
    };
    if (const auto had = games_behind(*start, typed_game<BoroughBattle>(game).rules()); had < games)
        learn(false, games - had);
    if (counter > 0) learn(true, counter);
    return start;
}

}  // namespace borough::battle
