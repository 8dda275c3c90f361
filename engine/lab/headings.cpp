#include "engine/lab/headings.h"

#include <algorithm>
#include <functional>
#include <numeric>

#include "engine/core/text.h"
#include "engine/core/unicode.h"

namespace borough {

Mentions::Mentions(const Names& names) {
    for (const std::string& name : names) {
        Names words = plain_words(name);
        all_words_.insert(all_words_.end(), words.begin(), words.end());
        if (words.size() > 1 && words[0] == "the") words.erase(words.begin());
        words_.push_back(std::move(words));
    }
    for (const Names& words : words_) {
        // Short words are too common in questions, and numbers count the questions.
        const auto word = std::ranges::find_if(words, [](const std::string& each) {
            return count_characters(each) > 2 && !to_integer(each);
        });
        const auto has_it = [&](const Names& other) {
            return std::ranges::count(other, *word) > 0;
        };
        const bool own = word != words.end() && std::ranges::count_if(words_, has_it) == 1;
        own_words_.push_back(own ? Names{*word} : Names{});
    }
}

std::vector<int> Mentions::tally(Names words, bool whole) const {
    const std::vector<Names>& sought = whole ? words_ : own_words_;
    std::vector<std::size_t> order(sought.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{},
                             [&](std::size_t name) { return sought[name].size(); });
    std::vector<int> times(sought.size());
    for (const std::size_t name : order) {
        auto found = std::ranges::search(words, sought[name]);
        while (!found.empty()) {
            std::ranges::fill(found, "");
            ++times[name];
            found =
                std::ranges::search(std::ranges::subrange(found.end(), words.end()), sought[name]);
        }
    }
    return times;
}

Mentions::Found Mentions::find(std::string_view heading) const {
    const Names words = plain_words(heading);
    for (const bool whole : {true, false}) {
        // A question may list every name, and then repeat the one that its column is for.
        const std::vector<int> times = tally(words, whole);
        const auto most = std::ranges::max_element(times);
        if (*most > 0 && std::ranges::count(times, *most) == 1)
            return {static_cast<int>(most - times.begin()), whole};
    }
    return {};
}

int Mentions::count(std::string_view text) const {
    const Names words = plain_words(text);
    const auto named = [&](bool whole) {
        return std::ranges::count_if(tally(words, whole), [](int times) { return times > 0; });
    };
    return static_cast<int>(std::max(named(true), named(false)));
}

bool Mentions::may_be_in(std::string_view text) const {
    const Names words = plain_words(text);
    // A name may be all signs, and then has no words.
    return words.empty() || std::ranges::count(words_, Names{}) > 0 ||
           std::ranges::find_first_of(words, all_words_) != words.end();
}

int name_rank(std::string_view heading) {
    const Names words = plain_words(heading);
    const auto has = [&](const char* word) { return std::ranges::count(words, word) > 0; };
    if (words.size() == 1 && has("name")) return 5;
    if (words.size() == 1 && (has("player") || has("entrant"))) return 4;
    if (words.size() == 1 && has("author")) return 3;
    if (has("name")) return 2;
    return has("nickname") || has("username") || (words.size() == 1 && has("team")) ? 1 : 0;
}

}  // namespace borough
