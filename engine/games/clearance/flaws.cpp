#include "engine/games/clearance/flaws.h"

#include <fmt/format.h>

#include <algorithm>

namespace borough::clearance {
namespace {

/// Each suggestion reads every id, so a story full of broken links gets only so many.
constexpr int kMostSuggestions = 20;

class Inspector {
public:
    explicit Inspector(const Clearance& game)
        : story_(game.story()), survey_(game.survey()), linked_(story_.size()) {}

    std::vector<StoryFlaw> flaws() {
        follow_links();
        check_target(story_.out_of_credits, kNone, "out_of_credits");
        check_target(story_.out_of_clones, kNone, "out_of_clones");
        for (int page = 0; page < story_.size(); ++page) {
            check_links(page);
            check_reach(page);
            check_way_on(page);
        }
        const int first_line = story_.pages[story_.start].line;
        if (std::ranges::count(story_.pages, Ending::Win, &Page::ending) == 0)
            flaws_.push_back({first_line, kNone, "no way to win: no node has ending = \"win\""});
        if (in_doubt_ > 0) {
            flaws_.push_back(
                {first_line, kNone,
                 fmt::format("not fully checked: the search gave up after {}, so {} may yet be "
                             "unreachable or a dead end",
                             counted(survey_.positions(), "position"),
                             counted(in_doubt_, "node"))});
        }
        std::ranges::stable_sort(flaws_, {}, &StoryFlaw::line);
        return flaws_;
    }

private:
    void add(int page, std::string text) {
        flaws_.push_back({story_.pages[page].line, page, std::move(text)});
    }

    /// Marks what could be reached if nothing were required.
    void follow_links() {
        std::vector<int> waiting{story_.start, story_.out_of_credits.page,
                                 story_.out_of_clones.page};
        while (!waiting.empty()) {
            const int page = waiting.back();
            waiting.pop_back();
            if (page == kNone || linked_[page]) continue;
            linked_[page] = true;
            for (const int exit : story_.exits(page)) waiting.push_back(exit);
        }
    }

    void check_target(const Target& target, int page, const std::string& source) {
        if (!target.broken()) return;
        std::string text = fmt::format("broken link: {} leads to {}, which is no node", source,
                                       in_quotes(target.name));
        if (++broken_ <= kMostSuggestions) {
            if (const auto near = nearest_name(target.name, story_.ids.names()))
                text += fmt::format(": did you mean '{}'?", *near);
        }
        flaws_.push_back({target.line, page, text});
    }

    void check_links(int page) {
        for (const int number : story_.pages[page].choices()) {
            const Choice& choice = story_.choices[number];
            const Target* previous = nullptr;
            for (const int link : choice.links()) {
                // A gamble with no `fail_to` has one target twice.
                const Target& to = story_.links[link].to;
                if (previous == nullptr || previous->line != to.line || previous->name != to.name)
                    check_target(to, page, in_quotes(story_.ids[page]));
                previous = &to;
            }
            if (survey_.complete() && survey_.reached(page) && !choice.broken &&
                !survey_.ever_offered(number)) {
                flaws_.push_back({choice.line, page,
                                  fmt::format("unused choice: no play meets what '{}' of '{}' "
                                              "requires",
                                              choice.id, story_.ids[page])});
            }
        }
    }

    void check_reach(int page) {
        if (survey_.reached(page)) return;
        const std::string& id = story_.ids[page];
        const char* const what = story_.pages[page].ending == Ending::None ? "node" : "ending";
        if (!linked_[page]) {
            add(page,
                fmt::format("unreachable {}: no links lead from the start to '{}'", what, id));
        } else if (survey_.complete()) {
            add(page, fmt::format("unreachable {}: no play has the credits, clones and flags that "
                                  "lead to '{}'",
                                  what, id));
        } else {
            ++in_doubt_;
            if (story_.pages[page].ending != Ending::None)
                add(page, fmt::format("doubtful ending: the search gave up before it found a play "
                                      "that reaches '{}'",
                                      id));
        }
    }

    void check_way_on(int page) {
        const Page& about = story_.pages[page];
        if (about.ending != Ending::None) return;
        bool usable = false;
        bool always = false;
        for (const int number : about.choices()) {
            const Choice& choice = story_.choices[number];
            usable = usable || !choice.broken;
            always = always || (!choice.broken && choice.requirements.empty());
        }
        if (!usable) {
            add(page, fmt::format("dead end: '{}' is no ending, and has no choice that leads on",
                                  story_.ids[page]));
        } else if (const std::optional<Holdings> held = survey_.stuck_at(page)) {
            Names reasons;
            for (const int number : about.choices()) {
                const Choice& choice = story_.choices[number];
                reasons.push_back(
                    fmt::format("'{}' ({})", choice.id, story_.why_hidden(choice, *held)));
            }
            add(page, fmt::format("dead end: a play can reach '{}' with every choice hidden: {}",
                                  story_.ids[page], join(reasons)));
        } else if (!always && !survey_.complete() && survey_.reached(page)) {
            ++in_doubt_;
        }
    }

    const Story& story_;
    const Survey& survey_;
    std::vector<bool> linked_;
    std::vector<StoryFlaw> flaws_;
    int broken_ = 0;
    int in_doubt_ = 0;
};

}  // namespace

std::vector<StoryFlaw> story_flaws(const Clearance& game) {
    return Inspector(game).flaws();
}

std::vector<Flaw> Clearance::flaws() const {
    std::vector<Flaw> found;
    for (const StoryFlaw& flaw : story_flaws(*this)) found.push_back({flaw.line, flaw.text});
    return found;
}

}  // namespace borough::clearance
