#include "engine/lab/find.h"

#include <algorithm>
#include <mutex>

#include "engine/match/advance.h"

namespace borough {
namespace {

class Finder final : public Observer {
public:
    Finder(const Batch& batch, const Condition& condition, const std::stop_token& stop)
        : game_(*batch.setup.game), runner_(batch, stop), watcher_(game_, condition) {}

    std::vector<Hit> search(std::uint64_t first, int count) {
        runner_.play(first, count, this);
        return std::exchange(hits_, {});
    }

private:
    void begin_game(std::uint64_t index, StateRef state) override {
        at_ = {index, 0, game_.turn(state)};
        found_ = watcher_.begin(state);
        if (found_) hits_.push_back(at_);
    }

    bool after_move(PlayedMove played, Slot /*slot*/, StateRef state) override {
        ++at_.step;
        if (found_ || !watcher_.comes_true(state, played)) return !found_;
        at_.turn = game_.turn(state);
        hits_.push_back(at_);
        return false;
    }

    const AnyGame& game_;
    Runner runner_;
    Watcher watcher_;
    std::vector<Hit> hits_;
    Hit at_;
    bool found_ = false;
};

}  // namespace

Found find_games(const Batch& batch, const Condition& condition, std::uint64_t limit,
                 const Execution& execution,
                 const std::function<void(std::span<const Hit>)>& on_hits) {
    Found found{.hits = {}, .searched = batch.games};
    std::mutex mutex;
    for_each_chunk(batch.setup.index, batch.games, execution, [&](const std::stop_token& stop) {
        return [&, finder = std::make_shared<Finder>(batch, condition, stop)](std::uint64_t first,
                                                                              int count) {
            const std::vector<Hit> hits = finder->search(first, count);
            const std::scoped_lock lock(mutex);
            found.hits.insert(found.hits.end(), hits.begin(), hits.end());
            if (on_hits && !hits.empty()) on_hits(hits);
            // Chunks go out in order, so every earlier one is already being searched.
            return found.hits.size() < limit;
        };
    });
    std::ranges::sort(found.hits);
    if (found.hits.size() >= limit && limit > 0) {
        found.hits.resize(limit);
        found.searched = found.hits.back().index - batch.setup.index + 1;
    }
    return found;
}

Match open_game(Setup setup, std::uint64_t index, int step, const std::stop_token& stop) {
    setup.index = index;
    Match match(setup);
    advance(match, make_lineup(setup), {}, nullptr, stop);
    const std::vector<NodeId> line = match.line();
    match.go_to(line[std::min<std::size_t>(step, line.size() - 1)]);
    return match;
}

}  // namespace borough
