#include "engine/games/morix/words.h"

#include <fmt/format.h>

#include <cstdlib>

#include "engine/core/text.h"

namespace borough::morix {
namespace {

/// Unlike `capitalised`, it takes no first word for a key, so "dr. Exile" gets its capital too.
std::string with_capital(const std::string& prose) {
    return prose.empty() ? prose : capitalised(prose.substr(0, 1)) + prose.substr(1);
}

Remark news_remark(const Content& content, const State& state) {
    switch (state.news) {
        case News::Built: {
            const Building& building = content.buildings[state.built];
            return {building.text.empty() ? "It is built, {address}." : building.text,
                    Mood::Pleased};
        }
        case News::Answered: {
            const Choice& choice = content.events[state.event].choices[state.choice];
            return {choice.text.empty() ? "It is done, {address}." : choice.text, choice.mood};
        }
        case News::Failed: {
            const Choice& choice = content.events[state.event].choices[state.choice];
            return {choice.failure_text.empty() ? "It went badly, {address}." : choice.failure_text,
                    Mood::Alarmed};
        }
        case News::Hunger: return {"The colony went to bed hungry, {address}.", Mood::Alarmed};
        case News::Blackout:
            return {"The lights are out, {address}, and so is the heating.", Mood::Alarmed};
        default: break;
    }
    Remark remark{"All is quiet, {address}."};
    for (const Advice& advice : content.advice) {
        if (!state.colony.meets(advice.requirements)) continue;
        remark = {advice.text, advice.mood};
        break;
    }
    if (state.news == News::Growth) {
        remark.text = "A new colonist has woken, and joined the farm. " + remark.text;
        if (remark.mood == Mood::Calm) remark.mood = Mood::Pleased;
    }
    return remark;
}

}  // namespace

const Repute& repute_of(const Content& content, const Colony& colony) {
    const Repute* found = &content.reputes.front();
    for (const Repute& repute : content.reputes) {
        if (colony.meets(repute.requirements)) found = &repute;
    }
    return *found;
}

std::string spoken(const Content& content, const Colony& colony, std::string_view text) {
    // Content can nest placeholders two deep, which would otherwise let a text grow without bound.
    constexpr std::size_t kLongest = 8000;
    const Repute& repute = repute_of(content, colony);
    std::string result;
    while (result.size() < kLongest) {
        const std::size_t open = text.find('{');
        const std::size_t close = text.find('}', open);
        if (close == std::string_view::npos) return result.append(text);
        const std::string_view written = text.substr(open + 1, close - open - 1);
        const std::string name = lower_case(written);
        const std::string filled =
            name == "rank"
                ? content.ranks[colony.rank].name
                : spoken(content, colony, name == "address" ? repute.address : repute.text);
        result.append(text.substr(0, open)).append(written == name ? filled : with_capital(filled));
        text.remove_prefix(close + 1);
    }
    return result;
}

std::string requirement_words(const Morix& game, const Requirement& requirement) {
    const Ledger& ledger = game.content().ledger;
    if (requirement.type == kFortune)
        return ledger.words(Requirement{kCredits, game.rules().fortune, requirement.below});
    if (is_flag(requirement.type))
        return (requirement.below ? "not " : "") + ledger[requirement.type].name;
    return ledger.words(requirement);
}

std::string requirements_words(const Morix& game, const Requirements& requirements,
                               const Colony* colony) {
    Names parts;
    for (const Requirement& requirement : requirements) {
        if (colony == nullptr || !requirement.met_by(colony->holdings))
            parts.push_back(requirement_words(game, requirement));
    }
    return join(parts);
}

std::string effects_words(const Content& content, const Effects& effects) {
    Names parts;
    for (const Effect effect : effects) {
        const std::string& name = content.ledger[effect.type].name;
        const Building* building = content.building_of(effect.type);
        if (building != nullptr && effect.magnitude == 0) {
            parts.push_back("lose " + name);
        } else if (effect.type == kUpkeep) {
            parts.push_back(fmt::format("{} {} energy a turn",
                                        effect.magnitude > 0 ? "uses" : "saves",
                                        std::abs(effect.magnitude)));
        } else if (building != nullptr) {
            const std::string gives = effects_words(content, building->effects);
            parts.push_back(building->name + (gives.empty() ? "" : " (" + gives + ")"));
        } else if (is_flag(effect.type)) {
            parts.push_back((effect.magnitude != 0 ? "now " : "no longer ") + name);
        } else {
            std::string part = content.ledger.words(effect);
            if (effect.type == kColonists && std::abs(effect.magnitude) == 1) part.pop_back();
            parts.push_back(part);
        }
    }
    return join(parts);
}

std::string cost_words(const Content& content, const Cost& cost) {
    Names parts;
    for (const Requirement& part : cost.held)
        parts.push_back(fmt::format("{} {}", part.magnitude, content.ledger[part.type].name));
    return parts.empty() ? "free" : join(parts);
}

std::string choice_words(const Morix& game, const Colony& colony, const Choice& choice) {
    const auto or_nothing = [&](const Effects& effects) {
        return effects.empty() ? "nothing" : effects_words(game.content(), effects);
    };
    Effects sure = choice.cost.spent;
    sure.insert(sure.end(), choice.effects.begin(), choice.effects.end());
    if (choice.chance == 0) return sure.empty() ? "No change" : or_nothing(sure);
    return fmt::format("{}{}%: {}. Or else: {}", sure.empty() ? "" : or_nothing(sure) + ". ",
                       game.success_chance(game.after_choosing(colony, choice), choice),
                       or_nothing(choice.success), or_nothing(choice.failure));
}

Remark adviser_remark(const Morix& game, const State& state) {
    const Content& content = game.content();
    const Colony& colony = state.colony;
    Remark remark;
    if (state.phase == Phase::Over) {
        remark = game.won(state) ? Remark{"I never doubted you, {address}.", Mood::Delighted}
                                 : Remark{"I am so sorry, {address}.", Mood::Worried};
    } else if (state.phase == Phase::Event || state.phase == Phase::Gamble) {
        const Event& event = content.events[state.event];
        remark = {event.advice.empty() ? "The choice is yours, {address}." : event.advice,
                  event.mood};
    } else {
        remark = news_remark(content, state);
        const bool idle = state.news == News::None || state.news == News::Growth;
        if (idle && (state.new_rank || state.new_stage)) remark.text.clear();
        if (state.new_rank) remark.text += " " + content.ranks[colony.rank].text;
        if (state.new_stage) remark.text += " " + content.stages[colony.stage].text;
        if ((state.new_rank || state.new_stage) && remark.mood != Mood::Alarmed)
            remark.mood = Mood::Delighted;
    }
    remark.text = spoken(content, colony, trimmed(remark.text));
    return remark;
}

std::string shortage_warning(const Harvest& harvest) {
    if (harvest.hungry && harvest.dark) return "Food and energy will both run out this turn.";
    if (harvest.hungry) return "Food will run out this turn. Move a colonist to the farm.";
    return harvest.dark ? "Energy will run out this turn. Move a colonist to the plant." : "";
}

}  // namespace borough::morix
