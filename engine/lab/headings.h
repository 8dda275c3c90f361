#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/parameters.h"

namespace borough {

/// Finds which of several names a heading speaks of, as "How many in Leaf Village?" does.
class Mentions {
public:
    explicit Mentions(const Names& names);

    struct Found {
        /// -1 if it speaks of none, or of several alike.
        int name = -1;
        /// The name stands whole, and not just a word that only it has.
        bool whole = false;
    };
    Found find(std::string_view heading) const;
    /// How many of the names have a word of their own in the text, or stand in it whole.
    int count(std::string_view text) const;
    /// A quick test that every name, key or mention passes, and most other text fails.
    bool may_be_in(std::string_view text) const;

private:
    /// For each name, how often it stands there, outside any longer name.
    std::vector<int> tally(Names words, bool whole) const;

    /// Without a leading "the".
    std::vector<Names> words_;
    /// Each name's first word, or nothing if that would not tell it from the others.
    std::vector<Names> own_words_;
    Names all_words_;
};

/// How surely a heading stands over the entrants' names. 0 is not at all.
int name_rank(std::string_view heading);

}  // namespace borough
