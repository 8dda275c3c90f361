#include "engine/games/morix/content.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.h"

namespace borough::morix {
namespace {

const Names kLookNames{"merchant", "pirate", "noble",   "officer",
                       "robot",    "alien",  "settler", "scholar"};
const Names kShapeNames{"dome",   "greenhouse", "factory", "panels", "pad",   "rocket",
                        "mast",   "turret",     "house",   "tower",  "crane", "drill",
                        "palace", "reactor",    "trees",   "shield", "ship",  "gem"};
const Names kWhenNames{"met", "claimed", "time"};
const Names kPlaceholders{"rank", "address", "greeting"};
constexpr int kMostScore = 10'000;

/// Text that may use the first `allowed` placeholders.
std::string prose(const Entry& owner, std::string_view key, std::size_t allowed = 3) {
    std::string text = owner.text_or(key);
    const auto names = std::span(kPlaceholders).first(allowed);
    for (std::size_t open = text.find('{'); open != std::string::npos;
         open = text.find('{', open + 1)) {
        const std::size_t close = text.find('}', open);
        if (close == std::string::npos) owner[key].fail("a { has no } after it");
        const std::string name = text.substr(open + 1, close - open - 1);
        if (std::ranges::count(names, lower_case(name)) == 0)
            owner[key].fail(unknown_name("placeholder", name, names));
    }
    return text;
}

/// Fails if the entry's `text` is left out or blank.
void require_text(const Entry& entry) {
    entry["text"].text();
}

/// The id and the name. The rest waits until every flag is known.
void name_item(const Entry& entry, Ids& ids, Item& item) {
    item.id = ids[ids.add(entry["id"])];
    item.name = entry.text_or("name", name_from_id(item.id));
    item.line = entry.line();
}

class Reader {
public:
    Reader(const Entry& top, Content& content) : top_(top), content_(content) {}

    void read() {
        open_accounts(top_, content_);
        Ids rank_ids("rank");
        Ids stage_ids("stage");
        Ids repute_ids("repute");
        const auto buildings =
            name_all("building", 0, kMostBuildings, content_.building_ids, content_.buildings);
        const auto ranks = name_all("rank", 1, 12, rank_ids, content_.ranks);
        const auto stages = name_all("stage", 1, 5, stage_ids, content_.stages);
        add_flags(buildings, content_.buildings, "the ");
        add_flags(ranks, content_.ranks, "the rank of ");
        add_flags(stages, content_.stages, "the stage of ");

        read_start();
        read_all(buildings, content_.buildings);
        read_all(ranks, content_.ranks);
        read_all(stages, content_.stages);
        read_all(name_all("repute", 1, 12, repute_ids, content_.reputes), content_.reputes);
        read_all(name_all("band", 0, kMostBands, content_.band_ids, content_.bands),
                 content_.bands);
        read_all(name_all("event", 0, kMostEvents, content_.event_ids, content_.events),
                 content_.events);
        read_all(name_all("ending", 1, 16, content_.ending_ids, content_.endings),
                 content_.endings);
        if (content_.time_ending == kNone)
            top_["ending"].fail("one ending must have when = \"time\", so that every game ends");
        for (const Entry& entry : top_.list("advice", 0, 64)) {
            require_text(entry);
            content_.advice.push_back({content_.ledger.read_requirements(entry),
                                       prose(entry, "text"),
                                       entry.choice_or("mood", kMoodNames, Mood::Calm)});
        }
    }

private:
    template <class T>
    std::vector<Entry> name_all(std::string_view key, int least, int most, Ids& ids,
                                std::vector<T>& items) const {
        std::vector<Entry> entries = top_.list(key, least, most);
        for (const Entry& entry : entries) name_item(entry, ids, items.emplace_back());
        return entries;
    }

    template <class T>
    void add_flags(const std::vector<Entry>& entries, std::vector<T>& items, const char* prefix) {
        for (std::size_t at = 0; at < items.size(); ++at) {
            items[at].flag =
                content_.ledger.add_flag(entries[at]["id"], items[at].id, prefix + items[at].name);
        }
    }

    template <class T>
    void read_all(const std::vector<Entry>& entries, std::vector<T>& items) {
        for (std::size_t at = 0; at < items.size(); ++at) {
            items[at].text = prose(entries[at], "text");
            items[at].requirements = content_.ledger.read_requirements(entries[at]);
            read_rest(entries[at], items[at]);
        }
    }

    /// Only an event's effects may give or take a building, so that nothing cascades.
    Effects effects(const Entry& owner, std::string_view key, bool may_build) const {
        Effects list = content_.ledger.read_effects(owner, key);
        for (const Effect effect : list) {
            const std::string& id = content_.ledger[effect.type].id;
            if (content_.is_derived(effect.type))
                owner[key].fail(fmt::format("the rules work out '{}': no effect can set it", id));
            if (!may_build && content_.building_of(effect.type) != nullptr)
                owner[key].fail(
                    fmt::format("only an event can give or take the building '{}'", id));
        }
        return list;
    }

    Cost cost(const Entry& owner) const {
        Cost result;
        for (const Effect part : effects(owner, "cost", true)) {
            if (is_flag(part.type) || part.magnitude <= 0)
                owner["cost"].fail("a cost must be an amount above 0 of a counter");
            result.held.push_back({part.type, part.magnitude, false});
            result.spent.push_back({part.type, -part.magnitude});
        }
        return result;
    }

    void read_start() {
        content_.adviser = top_.text_or("adviser", "Your adviser");
        const std::vector<Entry> members = top_["start"].members();
        const Effects start = effects(top_, "start", true);
        for (std::size_t at = 0; at < start.size(); ++at) {
            // As an effect it would be brought into range without a word.
            const Ledger::Account& account = content_.ledger[start[at].type];
            if (!is_flag(account.type)) members[at].number(account.min, account.max);
        }
        content_.ledger.apply(start, content_.start);
        const std::optional<Entry> crews = top_.find("crews");
        if (!crews) return;
        int placed = 0;
        for (int job = 0; job < kJobs; ++job) {
            content_.crews[job] = crews->number_or(kJobIds[job], 0, kMostColonists, 0);
            placed += content_.crews[job];
        }
        if (placed > content_.start.get(kColonists)) {
            crews->fail(fmt::format("the crews have {}, but the start has only {}",
                                    counted(placed, "colonist"), content_.start.get(kColonists)));
        }
    }

    void read_rest(const Entry& entry, Building& building) const {
        building.cost = cost(entry);
        building.effects = effects(entry, "effects", false);
        building.offered = entry.flag_or("offered");
        building.score = entry.number_or("score", 0, kMostScore, 10);
        building.shape = entry.choice_or("shape", kShapeNames, Shape::Dome);
        building.colour = entry.colour_or("colour", 0x8FB8DE);
    }

    void read_rest(const Entry& entry, Milestone& milestone) const {
        milestone.effects = effects(entry, "effects", false);
        milestone.score = entry.number_or("score", 0, kMostScore, 0);
    }

    static void read_rest(const Entry& entry, Repute& repute) {
        // Each may hold only the placeholders before its own, so that none holds itself.
        repute.text = prose(entry, "text", 2);
        repute.address = prose(entry, "address", 1);
        if (repute.address.empty()) repute.address = "{rank}";
    }

    static void read_rest(const Entry& entry, Band& band) {
        band.chance = entry.number_or("chance", -100, 100, 0);
        band.boost = entry.number_or("boost", 0, 10, 3);
    }

    void read_rest(const Entry& entry, Choice& choice) const {
        choice.cost = cost(entry);
        choice.effects = effects(entry, "effects", true);
        choice.chance = entry.number_or("chance", 1, 99, 0);
        choice.helped_by = content_.ledger.read_effects(entry, "helped_by");
        choice.success = effects(entry, "success", true);
        choice.failure = effects(entry, "failure", true);
        choice.failure_text = prose(entry, "failure_text");
        for (const char* key : {"helped_by", "success", "failure", "failure_text"}) {
            if (choice.chance == 0 && entry.find(key))
                entry[key].fail(fmt::format("{} needs a chance in the same choice", key));
        }
        if (std::ranges::any_of(choice.helped_by, is_flag, &Effect::type))
            entry["helped_by"].fail("helped_by takes counters, not flags");
        const bool gains =
            std::ranges::any_of(choice.effects, [](Effect effect) { return effect.magnitude > 0; });
        Mood usual = choice.effects.empty() ? Mood::Calm : Mood::Worried;
        if (gains) usual = Mood::Pleased;
        if (choice.chance > 0) usual = Mood::Delighted;
        choice.mood = entry.choice_or("mood", kMoodNames, usual);
    }

    void read_rest(const Entry& entry, Event& event) {
        require_text(entry);
        const bool home = entry.flag_or("home");
        if (!home) event.requirements.push_back({kPortOpen, 1, false});
        event.speaker = entry.text_or("speaker", home ? "A colonist" : "A visitor");
        event.advice = prose(entry, "advice");
        event.look =
            entry.choice_or("look", kLookNames, home ? Costume::Settler : Costume::Merchant);
        event.colour = entry.colour_or("colour", 0x5B8FB9);
        event.mood = entry.choice_or("mood", kMoodNames, Mood::Calm);
        event.weight = entry.number_or("weight", 1, 100, 10);
        event.once = entry.flag_or("once");
        if (const auto band = entry.find("band")) event.band = content_.band_ids.at(*band);
        const std::vector<Entry> choices = entry.list("choice", 1, kMostChoices);
        for (const Entry& choice : choices)
            name_item(choice, event.choice_ids, event.choices.emplace_back());
        read_all(choices, event.choices);
        if (std::ranges::none_of(event.choices, [](const Choice& choice) {
                return choice.requirements.empty() && choice.cost.held.empty();
            })) {
            entry.fail(fmt::format(
                "the event '{}' needs one choice with no cost and no requirement", event.id));
        }
    }

    void read_rest(const Entry& entry, Ending& ending) {
        ending.win = entry.flag_or("win");
        ending.when = entry.choice_or("when", kWhenNames,
                                      ending.win ? Ending::When::Claimed : Ending::When::Met);
        ending.score = entry.number_or("score", 0, kMostScore, 0);
        if (ending.when != Ending::When::Time) return;
        if (content_.time_ending != kNone) entry.fail("only one ending can have when = \"time\"");
        if (!ending.requirements.empty())
            entry.fail("the ending with when = \"time\" can have no requirement");
        content_.time_ending = content_.ending_ids.parse(ending.id);
    }

    const Entry& top_;
    Content& content_;
};

}  // namespace

Content::Content(const Entry& top) {
    Reader(top, *this).read();
}

const Building* Content::building_of(Quantity flag) const {
    if (buildings.empty() || flag < buildings.front().flag || flag > buildings.back().flag)
        return nullptr;
    return &buildings[flag - buildings.front().flag];
}

bool Content::is_derived(Quantity type) const {
    // The flags of the ranks, and then of the stages, are the ledger's last.
    return type == kDefence || type == kTurn || type == kFortune || type >= ranks.front().flag;
}

}  // namespace borough::morix
