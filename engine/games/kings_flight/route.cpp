#include "engine/games/kings_flight/route.h"

#include <algorithm>
#include <functional>

namespace borough::flight {

Routes::Routes(const Rules& rules, const Tolls& tolls) {
    constexpr int kUnreached = -1;
    costs_.fill(kUnreached);
    // Dijkstra's search. A toll belongs to a tile and not to an edge, so each tile is queued once.
    // The place is part of the key, so that every library breaks ties alike.
    std::array<int, kPlaces> heap;
    int queued = 0;
    const auto reach = [&](Place place, int cost, Place next) {
        costs_[place] = cost;
        next_[place] = next;
        heap[queued++] = (cost + tolls[place]) * kPlaces + place;
        std::push_heap(heap.begin(), heap.begin() + queued, std::greater{});
    };
    reach(rules.haven(), 0, kNowhere);
    while (queued > 0) {
        std::pop_heap(heap.begin(), heap.begin() + queued, std::greater{});
        const int key = heap[--queued];
        rules.for_neighbours(key % kPlaces, [&](Place place) {
            if (costs_[place] == kUnreached) reach(place, key / kPlaces, key % kPlaces);
        });
    }
}

std::vector<Place> Routes::way_from(Place place) const {
    std::vector<Place> way;
    for (place = next_[place]; place != kNowhere; place = next_[place]) way.push_back(place);
    return way;
}

}  // namespace borough::flight
