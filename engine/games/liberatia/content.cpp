#include "engine/games/liberatia/content.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.h"

namespace borough::liberatia {
namespace {

constexpr int kMostDeclaredCounters = 6;
constexpr int kLargestCounter = 9999;
constexpr int kMostHeadlines = 12;

using BaseChances = std::array<int, kKinds>;

Story read_story(const Entry& top) {
    const Story plain;
    const std::optional<Entry> table = top.find("story");
    if (!table) return {};
    return {table->text_or("paper", plain.paper), table->text_or("opening", plain.opening),
            table->text_or("victory", plain.victory), table->text_or("overrun", plain.overrun),
            table->text_or("too_late", plain.too_late)};
}

BaseChances read_base_chances(const Entry& top) {
    BaseChances chances{65, 70, 50, 75, 20};
    if (const std::optional<Entry> table = top.find("chances")) {
        for (int kind = 0; kind < kKinds; ++kind)
            chances[kind] = table->number_or(kKindNames[kind], 0, 100, chances[kind]);
    }
    return chances;
}

void read_counters(const Entry& top, Content& content) {
    Ledger& ledger = content.ledger;
    for (const char* group : {"followers", "undecided", "loyalists", "gone"})
        ledger.add_counter(top, group, group, 0, kMostPeople);
    ledger.add_counter(top, "round", "rounds begun", 1, kMostRounds);
    ledger.add_counter(top, "deposed", "deposed", 0, kMostOverlords);
    ledger.add_counter(top, "pressure", "pressure", 0, kMostPressure);
    const std::optional<Entry> table = top.find("counters");
    if (!table) return;
    int declared = 0;
    for (const Entry& entry : table->members()) {
        if (++declared > kMostDeclaredCounters) {
            entry.fail(
                fmt::format("there are more than the limit of {} counters", kMostDeclaredCounters));
        }
        const int most = entry.number_or("max", 1, kLargestCounter, 99);
        const Quantity type =
            ledger.add_counter(entry, entry.key(), entry.text_or("name", entry.key()), 0, most);
        content.start.set(type, entry.number_or("start", 0, most, 0));
    }
}

/// The game's own counters are out of reach, or people could be made from nothing.
Effects read_declared_effects(const Entry& owner, std::string_view key, const Content& content) {
    Effects effects = content.ledger.read_effects(owner, key);
    for (const Effect& effect : effects) {
        if (content.is_declared(effect.type)) continue;
        owner[key].fail(fmt::format("the game keeps '{}' itself, so {} cannot change it",
                                    content.ledger[effect.type].id, key));
    }
    return effects;
}

Names read_headlines(const Entry& owner, std::string_view key, const std::string& fallback) {
    Names headlines;
    for (const Entry& entry : owner.list(key, 0, kMostHeadlines)) {
        std::string& text = headlines.emplace_back(entry.text());
        for (std::size_t at = text.find('{'); at != std::string::npos;
             at = text.find('{', at + 1)) {
            const std::string_view word =
                std::string_view(text).substr(at, text.find(' ', at) - at);
            const std::string name = lower_case(word.substr(0, word.find('}') + 1));
            if (name != "{count}" && name != "{overlord}")
                entry.fail(fmt::format("a headline can fill in {{count}} and {{overlord}}, not {}",
                                       in_quotes(word)));
            text.replace(at, name.size(), name);
        }
    }
    if (headlines.empty()) headlines.push_back(fallback);
    return headlines;
}

Looks read_looks(const Entry& entry) {
    Looks looks;
    looks.coat = entry.colour_or("colour", looks.coat);
    looks.skin = entry.colour_or("skin", looks.skin);
    looks.hat = entry.choice_or("hat", {"none", "cap", "top_hat", "crown", "quiff"}, Hat::None);
    looks.whiskers =
        entry.choice_or("whiskers", {"none", "moustache", "beard", "goatee"}, Whiskers::None);
    looks.eyes = entry.choice_or("eyes", {"plain", "monocle", "glasses", "shades"}, Eyes::Plain);
    return looks;
}

void read_overlords(const Entry& top, Content& content) {
    const std::vector<Entry> entries = top.list("overlord", 1, kMostOverlords);
    // Their flags come before any other, as `fallen_flag` expects.
    for (const Entry& entry : entries) {
        const std::string id = content.overlord_ids[content.overlord_ids.add(entry["id"])];
        Overlord& overlord = content.overlords.emplace_back();
        overlord.name = entry.text_or("name", name_from_id(id));
        content.ledger.add_flag(entry["id"], id, overlord.name + " has fallen");
    }
    content.ledger.read_flags(top);
    auto overlord = content.overlords.begin();
    for (const Entry& entry : entries) {
        overlord->title = entry.text_or("title", "Overlord");
        overlord->guard = entry.number_or("guard", 0, 100, 10);
        overlord->looks = read_looks(entry);
        for (const Entry& clue : entry.list("dossier", 1, kMostClues))
            overlord->dossier.push_back(clue.text());
        overlord->downfall = entry.text_or("downfall", overlord->name + " is deposed");
        overlord->effects = read_declared_effects(entry, "effects", content);
        ++overlord;
    }
}

void read_cost(const Entry& entry, const Content& content, Action& action) {
    for (const Effect price : read_declared_effects(entry, "cost", content)) {
        if (is_flag(price.type) || price.magnitude < 1)
            entry["cost"].fail("a cost is 1 or more of a counter, as in { cash = 2 }");
        action.requirements.push_back({price.type, price.magnitude});
        action.cost.push_back({price.type, -price.magnitude});
    }
}

Action read_action(const Entry& entry, Side side, const BaseChances& chances, Content& content) {
    Ids& ids = side == Side::Rebels ? content.action_ids : content.answer_ids;
    Action action;
    action.line = entry.line();
    action.side = side;
    action.name = entry.text_or("name", name_from_id(ids[ids.add(entry["id"])]));
    const int kind = entry["kind"].choice(kKindNames);
    action.kind = static_cast<Kind>(kind);
    action.chance = entry.number_or("chance", 0, 100, chances[kind]);
    action.magnitude = action.kind == Kind::Investigate
                           ? entry.number_or("magnitude", 1, kMostClues, 1)
                           : entry.number_or("magnitude", 0, kMostPeople, 5);
    action.risk = entry.number_or("risk", 0, kMostPeople, 0);
    action.requirements = content.ledger.read_requirements(entry);
    action.effects = read_declared_effects(entry, "effects", content);
    action.success = read_headlines(entry, "success", action.name + ": a success");
    action.failure = read_headlines(entry, "failure", action.name + ": a failure");
    if (side == Side::Rebels) {
        read_cost(entry, content, action);
        // The first emblems are in the order of the kinds.
        action.emblem = entry.choice_or("icon",
                                        {"megaphone", "mask", "ship", "lens", "flag", "leaflet",
                                         "cake", "radio", "key", "quill"},
                                        static_cast<Emblem>(kind));
        return action;
    }
    if (action.has_target()) entry["kind"].fail("the regime can only recruit, divide or remove");
    action.weight = entry.number_or("weight", 1, 1000, 1);
    if (const auto owner = entry.find("overlord")) {
        action.overlord = content.overlord_ids.at(*owner);
        action.requirements.push_back({fallen_flag(action.overlord), 1, true});
    }
    return action;
}

}  // namespace

Content::Content(const Entry& top) : story(read_story(top)) {
    const BaseChances chances = read_base_chances(top);
    read_counters(top, *this);
    read_overlords(top, *this);
    for (const Entry& entry : top.list("action", 1, kMostActions))
        actions.push_back(read_action(entry, Side::Rebels, chances, *this));
    for (const Entry& entry : top.list("answer", 1, kMostAnswers))
        answers.push_back(read_action(entry, Side::Regime, chances, *this));
    const auto always_open = [](const Action& action) {
        return action.requirements.empty() && action.kind != Kind::Investigate;
    };
    if (std::ranges::none_of(actions, always_open)) {
        top["action"].fail(
            "the player could be left with no move: one action that is not 'investigate' must "
            "have no cost and no requirement");
    }
}

}  // namespace borough::liberatia
