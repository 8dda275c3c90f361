#include "engine/games/clearance/story.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/core/text.h"

namespace borough::clearance {
namespace {

const Names kSceneNames{"office", "bunk",   "street",  "canteen", "lab",
                        "cellar", "stairs", "archive", "chamber", "sky"};
constexpr std::array<std::uint32_t, 10> kSceneColours{0x5E9C8F, 0x7C8DB0, 0xD0694E, 0xC9A23F,
                                                      0x4FB286, 0x8A6FB0, 0x5F8FBF, 0xB58455,
                                                      0xB8474F, 0x62B0E8};
const Names kFigureNames{"nobody", "clerk",   "guard",  "rebel",  "cook",   "elder",
                         "clone",  "machine", "pigeon", "parcel", "ladder", "queue"};

/// A writer may break lines anywhere. Only a blank line starts a paragraph.
std::string folded(std::string_view text) {
    std::string prose;
    int breaks = 0;
    for (const auto piece : std::views::split(text, '\n')) {
        const std::string_view line = trimmed(std::string_view(piece.begin(), piece.end()));
        ++breaks;
        if (line.empty()) continue;
        if (!prose.empty()) prose += breaks > 1 ? '\n' : ' ';
        prose += line;
        breaks = 0;
    }
    return prose;
}

std::string one_line(std::string_view text) {
    return join(split(text, "\r\n"), " ");
}

Target read_target(const Story& story, const Entry& entry) {
    const std::string name = normal_id(entry.text());
    return {name, entry.line(), story.ids.find(name).value_or(kNone)};
}

/// Each entry's own id, or else its target's, numbered if that is taken.
Names read_ids(const std::vector<Entry>& entries, const std::string& what) {
    Ids given(what);
    Names ids;
    ids.reserve(entries.size());
    for (const Entry& entry : entries) {
        const std::optional<Entry> id = entry.find("id");
        ids.push_back(id ? given[given.add(*id)] : "");
    }
    for (std::size_t at = 0; at < entries.size(); ++at) {
        if (!ids[at].empty()) continue;
        const std::string stem = normal_id(entries[at]["to"].text());
        std::string id = stem;
        for (int number = 2; std::ranges::count(ids, id) > 0; ++number)
            id = fmt::format("{}_{}", stem, number);
        ids[at] = id;
    }
    return ids;
}

Link read_link(const Story& story, const Entry& entry) {
    return {.choice = static_cast<int>(story.choices.size()),
            .to = read_target(story, entry["to"]),
            .effects = story.ledger.read_effects(entry),
            .result = folded(entry.text_or("result"))};
}

void add_choice(Story& story, Choice choice, const std::vector<Link>& links) {
    const auto broken =
        std::ranges::count(links, true, [](const Link& link) { return link.to.broken(); });
    choice.broken = choice.kind == Choice::Kind::Draw ? broken == std::ssize(links) : broken > 0;
    choice.page = static_cast<int>(story.pages.size());
    choice.first_link = static_cast<int>(story.links.size());
    story.links.insert(story.links.end(), links.begin(), links.end());
    choice.end_link = static_cast<int>(story.links.size());
    story.choices.push_back(std::move(choice));
}

void read_choice(Story& story, const Entry& entry, const std::string& id) {
    Choice choice{.line = entry.line(),
                  .id = id,
                  .text = one_line(entry["text"].text()),
                  .requirements = story.ledger.read_requirements(entry),
                  .chance = entry.number_or("chance", 1, 99, 0)};
    std::vector<Link> links{read_link(story, entry)};
    for (const char* key : {"fail_to", "fail_effects", "fail_result"}) {
        if (const auto member = entry.find(key); member && choice.chance == 0)
            member->fail(fmt::format("{} needs a chance, since only a gamble can fail", key));
    }
    if (choice.chance > 0) {
        choice.kind = Choice::Kind::Gamble;
        const std::optional<Entry> other = entry.find("fail_to");
        links.push_back({.choice = links[0].choice,
                         .to = other ? read_target(story, *other) : links[0].to,
                         .effects = story.ledger.read_effects(entry, "fail_effects"),
                         .result = folded(entry.text_or("fail_result"))});
    }
    add_choice(story, std::move(choice), links);
}

void read_draws(Story& story, const std::vector<Entry>& draws, const std::string& prompt) {
    const Names ids = read_ids(draws, "draw");
    std::vector<Link> links;
    for (std::size_t at = 0; at < draws.size(); ++at) {
        Link& link = links.emplace_back(read_link(story, draws[at]));
        link.id = ids[at];
        link.weight = draws[at].number_or("weight", 1, 1000, 1);
    }
    add_choice(story,
               {.kind = Choice::Kind::Draw, .line = draws[0].line(), .id = "on", .text = prompt},
               links);
}

void read_page(Story& story, const Entry& entry) {
    const std::string title = name_from_id(story.ids[static_cast<int>(story.pages.size())]);
    const int scene = entry.choice_or("scene", kSceneNames, 0);
    Page page{.line = entry.line(),
              .title = one_line(entry.text_or("title", title)),
              .text = folded(entry["text"].text()),
              .sign = one_line(entry.text_or("sign")),
              .backdrop = static_cast<Backdrop>(scene),
              .cast = entry.choice_or("figure", kFigureNames, Cast{}),
              .colour = entry.colour_or("colour", kSceneColours[scene]),
              .first_choice = static_cast<int>(story.choices.size())};
    if (const std::optional<Entry> ending = entry.find("ending"))
        page.ending = ending->choice(Names{"win", "loss"}) == 0 ? Ending::Win : Ending::Loss;
    page.points = entry.number_or("points", 0, kMostPoints, page.ending == Ending::Win ? 100 : 0);
    if (page.ending == Ending::None && page.points > 0)
        entry["points"].fail("only an ending has points");

    const std::vector<Entry> choices = entry.list("choice", 0, kMostChoices);
    const std::vector<Entry> draws = entry.list("draw", 0, kMostDraws);
    const std::string prompt = one_line(entry.text_or("prompt", "See what happens"));
    if (!choices.empty() && !draws.empty()) draws[0].fail("a node has choices or draws, not both");
    if (page.ending != Ending::None && choices.size() + draws.size() > 0)
        (draws.empty() ? choices : draws)[0].fail("an ending can have no choices or draws");
    const Names ids = read_ids(choices, "choice");
    for (std::size_t at = 0; at < choices.size(); ++at) read_choice(story, choices[at], ids[at]);
    if (!draws.empty()) read_draws(story, draws, prompt);
    page.end_choice = static_cast<int>(story.choices.size());
    story.pages.push_back(std::move(page));
}

Target read_losing_target(const Story& story, const Entry& top, std::string_view key) {
    const std::optional<Entry> entry = top.find(key);
    if (!entry) return {};
    Target target = read_target(story, *entry);
    if (!target.broken() && story.pages[target.page].ending != Ending::Loss)
        entry->fail(fmt::format("{} must name a node with ending = \"loss\"", key));
    return target;
}

}  // namespace

Story::Story(const Entry& top) : title(one_line(top.text_or("title", "Untitled"))) {
    ledger.add_counter(top, "credits", "credits", 0, kMostCredits);
    ledger.add_counter(top, "clones", "clones", 0, kMostClones);
    ledger.read_flags(top);
    const std::vector<Entry> nodes = top.list("node", 1, kMostPages);
    for (const Entry& node : nodes) ids.add(node["id"]);
    for (const Entry& node : nodes) read_page(*this, node);
    const std::optional<Entry> first = top.find("start");
    if (first) start = ids.at(*first);
    if (pages[start].ending != Ending::None)
        first.value_or(nodes[0]).fail("the story cannot start at an ending");
    out_of_credits = read_losing_target(*this, top, "out_of_credits");
    out_of_clones = read_losing_target(*this, top, "out_of_clones");
}

std::vector<Ledger::Account> Story::flags_in(const Holdings& holdings) const {
    std::vector<Ledger::Account> held;
    for (const Ledger::Account& account : ledger.accounts()) {
        if (is_flag(account.type) && holdings.get(account.type) != 0) held.push_back(account);
    }
    return held;
}

std::vector<int> Story::exits(int page) const {
    std::vector<int> found;
    for (const int choice : pages[page].choices()) {
        if (choices[choice].broken) continue;
        for (const int link : choices[choice].links()) {
            if (!links[link].to.broken()) found.push_back(links[link].to.page);
        }
    }
    return found;
}

std::string Story::why_hidden(const Choice& choice, const Holdings& holdings) const {
    for (const int link : choice.links()) {
        if (choice.broken && links[link].to.broken())
            return "there is no node " + in_quotes(links[link].to.name);
    }
    Names reasons;
    for (const Requirement& need : choice.requirements) {
        if (need.met_by(holdings)) continue;
        reasons.push_back(
            is_flag(need.type)
                ? fmt::format("needs the flag {} {}", ledger[need.type].id,
                              need.below ? "clear" : "set")
                : fmt::format("needs {}, and has {}", ledger.words(need), holdings.get(need.type)));
    }
    return join(reasons, "; ");
}

}  // namespace borough::clearance
