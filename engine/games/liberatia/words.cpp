#include "engine/games/liberatia/words.h"

#include <fmt/format.h>

#include <cstdlib>

namespace borough::liberatia {
namespace {

std::string filled_in(std::string text, std::string_view blank, const std::string& with) {
    for (std::size_t at = text.find(blank); at != std::string::npos;
         at = text.find(blank, at + with.size()))
        text.replace(at, blank.size(), with);
    return text;
}

std::string deed_words(const Action& action, int people) {
    const bool regime = action.side == Side::Regime;
    const std::string others = counted(people, regime ? "follower" : "loyalist");
    if (people == 0) return action.kind == Kind::Recruit ? "Nobody to win" : "Nobody to reach";
    if (action.kind == Kind::Recruit)
        return "Gains " + counted(people, regime ? "loyalist" : "follower");
    return (action.kind == Kind::Remove ? "Removes " : "Unsettles ") + others;
}

void add_effects(const Liberatia& game, const Effects& effects, Names& parts) {
    for (const Effect& effect : effects) parts.push_back(game.content().ledger.words(effect));
}

}  // namespace

std::string sum_words(const Chance& chance, Side side) {
    const bool regime = side == Side::Regime;
    std::string words = fmt::format("{} base", chance.base);
    for (const auto& [part, name] : {std::pair{chance.own_people, regime ? "theirs" : "ours"},
                                     {chance.other_people, regime ? "ours" : "theirs"},
                                     {chance.bonus, "bonus"},
                                     {chance.pressure, "pressure"},
                                     {chance.clues, "clues"},
                                     {chance.guard, "guard"},
                                     {chance.edge, "edge"}}) {
        if (part == 0) continue;
        const std::string number = fmt::format("{}{}", part < 0 ? "−" : "+", std::abs(part));
        // A no-break space keeps each number with its word.
        words += fmt::format(" {}\u00A0{}", number, name);
    }
    return words;
}

std::string promise_words(const Liberatia& game, const Country& country, const Action& action,
                          int target) {
    Names parts;
    const int people = reach_of(country, action);
    if (action.has_target()) {
        const Overlord& overlord = game.content().overlords[target];
        const int hidden = static_cast<int>(overlord.dossier.size()) - country.clues[target];
        parts.push_back(
            action.kind == Kind::Depose
                ? "Deposes " + overlord.name
                : counted(hidden == 0 ? action.magnitude : std::min(action.magnitude, hidden),
                          "clue") +
                      " on " + overlord.name);
    } else if (action.magnitude > 0) {
        parts.push_back(deed_words(action, people));
    }
    add_effects(game, action.effects, parts);
    return parts.empty() ? "Moves nobody" : join(parts);
}

std::string price_words(const Liberatia& game, const Action& action) {
    Names parts;
    for (const Effect& price : action.cost) {
        parts.push_back(
            fmt::format("costs {} {}", -price.magnitude, game.content().ledger[price.type].name));
    }
    if (action.risk > 0) {
        parts.push_back(
            "risks " + counted(action.risk, action.side == Side::Rebels ? "follower" : "loyalist"));
    }
    return capitalised(join(parts));
}

std::string obstacle_words(const Liberatia& game, const Country& country, int action, int target) {
    const char* const reason = game.obstacle(country, action, target);
    if (reason == nullptr) return "";
    const Requirement* const unmet =
        first_unmet(game.content().actions[action].requirements, country.holdings);
    if (unmet == nullptr) return capitalised(reason);
    return (is_flag(unmet->type) ? "Needs: " : "Needs ") + game.content().ledger.words(*unmet);
}

const Action& action_of(const Liberatia& game, const Report& report) {
    const Content& content = game.content();
    return (report.side == Side::Rebels ? content.actions : content.answers)[report.action];
}

std::string headline(const Liberatia& game, const Report& report) {
    const Action& action = action_of(game, report);
    const Names& lines = report.success ? action.success : action.failure;
    const int overlord = report.target != kNone ? report.target : action.overlord;
    const int count =
        action.kind == Kind::Investigate && report.success ? report.found : report.people;
    std::string words = lines[report.repeats % lines.size()];
    if (count == 0 && words.find("{count}") != std::string::npos)
        words = action.name + (report.success ? ": nobody is moved" : ": nothing comes of it");
    words = filled_in(words, "{count}", std::to_string(count));
    if (overlord == kNone) return filled_in(words, "{overlord}", "the regime");
    const Overlord& named = game.content().overlords[overlord];
    words = filled_in(words, "{overlord}", named.name);
    return action.kind == Kind::Depose && report.success ? words + "\n" + named.downfall : words;
}

std::string result_words(const Liberatia& game, const Report& report) {
    const Action& action = action_of(game, report);
    const bool regime = report.side == Side::Regime;
    if (!report.success) {
        if (report.people == 0) return "Failed";
        return fmt::format("Failed, {} lost",
                           counted(report.people, regime ? "loyalist" : "follower"));
    }
    const Overlord* const fallen =
        action.kind == Kind::Depose ? &game.content().overlords[report.target] : nullptr;
    Names parts;
    if (fallen != nullptr) {
        parts.push_back(fallen->name + " falls");
    } else if (action.kind == Kind::Investigate) {
        parts.push_back(counted(report.found, "clue") + " found");
    } else if (report.people > 0) {
        const std::string others = counted(report.people, regime ? "follower" : "loyalist");
        parts.push_back(action.kind == Kind::Recruit
                            ? fmt::format("{} won over", report.people)
                            : others + (action.kind == Kind::Remove ? " removed" : " unsettled"));
    }
    add_effects(game, action.effects, parts);
    if (fallen != nullptr) add_effects(game, fallen->effects, parts);
    return parts.empty() ? "Succeeded, but moved nobody" : join(parts);
}

const std::string& ending_words(const Liberatia& game, Ending ending) {
    const Story& story = game.content().story;
    if (ending == Ending::Liberated) return story.victory;
    return ending == Ending::Overrun ? story.overrun : story.too_late;
}

}  // namespace borough::liberatia
