#include "engine/content/ledger.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace borough {

const Requirement* first_unmet(std::span<const Requirement> requirements,
                               const Holdings& holdings) {
    for (const Requirement& requirement : requirements) {
        if (!requirement.met_by(holdings)) return &requirement;
    }
    return nullptr;
}

bool is_contradicted(const Requirement& requirement, std::span<const Requirement> others) {
    return requirement.below && std::ranges::any_of(others, [&](const Requirement& other) {
               return !other.below && other.type == requirement.type &&
                      other.magnitude >= requirement.magnitude;
           });
}

Quantity Ledger::add(const Entry& where, Account account) {
    const int place = ids_.add(where, account.id);
    account.id = ids_[place];
    places_[account.type] = place;
    return accounts_.emplace_back(std::move(account)).type;
}

Quantity Ledger::add_counter(const Entry& where, std::string_view id, std::string name, int min,
                             int max) {
    if (counters_ == kMostCounters)
        where.fail(fmt::format("there are more than the limit of {} counters", kMostCounters));
    return add(where, {counters_++, std::string(id), std::move(name), min, max});
}

Quantity Ledger::add_flag(const Entry& where, std::string_view id, std::string name) {
    const int flags = ids_.size() - counters_;
    if (flags == kMostFlags)
        where.fail(fmt::format("there are more than the limit of {} flags", kMostFlags));
    return add(where, {kMostCounters + flags, std::string(id), std::move(name)});
}

void Ledger::read_flags(const Entry& owner) {
    const std::optional<Entry> table = owner.find("flags");
    if (!table) return;
    for (const Entry& flag : table->members()) add_flag(flag, flag.key(), flag.text());
}

const Ledger::Account& Ledger::account_for(const Entry& member) const {
    return accounts_[ids_.at(member, member.key())];
}

Requirements Ledger::read_requirements(const Entry& owner) const {
    Requirements requirements;
    for (const bool unless : {false, true}) {
        const std::optional<Entry> table = owner.find(unless ? "unless" : "requires");
        if (!table) continue;
        for (const Entry& member : table->members()) {
            const Account& account = account_for(member);
            requirements.push_back(
                is_flag(account.type)
                    ? Requirement{account.type, 1, member.flag() == unless}
                    : Requirement{account.type, member.number(account.min, account.max), unless});
        }
    }
    return requirements;
}

Effects Ledger::read_effects(const Entry& owner, std::string_view key) const {
    Effects effects;
    const std::optional<Entry> table = owner.find(key);
    if (!table) return effects;
    for (const Entry& member : table->members()) {
        const Account& account = account_for(member);
        const int span = account.max - account.min;
        effects.push_back({account.type, is_flag(account.type) ? static_cast<int>(member.flag())
                                                               : member.number(-span, span)});
    }
    return effects;
}

void Ledger::apply(Effect effect, Holdings& holdings) const {
    const Account& account = (*this)[effect.type];
    const std::int64_t before = is_flag(effect.type) ? 0 : holdings.get(effect.type);
    holdings.set(effect.type, static_cast<int>(std::clamp<std::int64_t>(before + effect.magnitude,
                                                                        account.min, account.max)));
}

void Ledger::apply(std::span<const Effect> effects, Holdings& holdings) const {
    for (const Effect effect : effects) apply(effect, holdings);
}

std::string Ledger::words(const Requirement& requirement) const {
    const std::string& name = (*this)[requirement.type].name;
    if (is_flag(requirement.type)) return requirement.below ? "not: " + name : name;
    return fmt::format("{} {} {}", requirement.below ? "under" : "at least", requirement.magnitude,
                       name);
}

std::string Ledger::words(const Effect& effect) const {
    const std::string& name = (*this)[effect.type].name;
    if (is_flag(effect.type)) return effect.magnitude != 0 ? name : "no longer: " + name;
    return fmt::format("{}{} {}", effect.magnitude < 0 ? "−" : "+", std::abs(effect.magnitude),
                       name);
}

}  // namespace borough
