#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>

#include "engine/match/setup.h"

// What every run that can be cut into shards shares.

namespace borough {

/// One of `of` equal slices of a run's games, counting from 1.
struct Shard {
    std::int64_t number = 1;
    std::int64_t of = 1;
};
inline constexpr std::int64_t kMostShards = 100'000;

/// The first game of a slice, counted from 0, when the games are cut into that many.
std::uint64_t slice_start(std::uint64_t games, std::uint64_t slice, std::uint64_t slices);

/// Gives a shard's file name and its JSON.
using ShardReader = std::function<std::pair<std::string, Json>(std::size_t)>;

/// Calls `add` with each shard and the number of games in its slice. Throws an InputError unless
/// they are every shard of one run, once each.
void for_each_shard(std::size_t count, const ShardReader& read,
                    const std::function<void(const Json&, std::uint64_t)>& add);

/// What `origin_json` wrote. The players are not checked against the seats.
Setup read_origin(const Json& json);

}  // namespace borough
