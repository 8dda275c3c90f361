#include "app/session/variant_shelf.h"

#include <algorithm>

#include "engine/core/unicode.h"

namespace borough::ui {

VariantShelf::VariantShelf(const Workers& workers, std::filesystem::path usual,
                           const std::string& chosen)
    : workers_(workers), usual_(std::move(usual)) {
    update(chosen);
}

void VariantShelf::update(const std::string& chosen) {
    const std::filesystem::path wanted = chosen.empty() ? usual_ : std::filesystem::path(chosen);
    if (std::exchange(folder_, wanted) != wanted) {
        watch_.emplace(folder_, [&workers = workers_] { workers.wake(); });
        changed_ = true;
    }
    if (std::exchange(changed_, false) || (watch_ && watch_->take_change())) read_.clear();
}

const Variants& VariantShelf::of(const GameKind& kind) {
    if (const auto known = read_.find(&kind); known != read_.end()) return known->second;
    Variants all = read_variants(folder_, kind);
    for (Variant& variant : all.sound) {
        // A file may have been given a preset's name by hand.
        if (std::ranges::count(kind.presets, match_form(variant.name), &Preset::name) > 0)
            variant.name = variant.file.filename().string();
    }
    auto place = all.sound.begin();
    for (const Preset& preset : kind.presets)
        place = all.sound.insert(place, preset_variant(kind, preset)) + 1;
    return read_[&kind] = std::move(all);
}

const Variant* VariantShelf::named(const GameKind& kind, std::string_view name) {
    const std::vector<Variant>& all = of(kind).sound;
    const auto found = std::ranges::find_if(
        all, [&](const Variant& variant) { return match_form(variant.name) == match_form(name); });
    return found != all.end() ? &*found : nullptr;
}

const Variant* VariantShelf::with_rules(const AnyGame& game) {
    for (const Variant& variant : of(game.kind()).sound) {
        if (!variant.file.empty() && same_rules(*variant.game, game)) return &variant;
    }
    return nullptr;
}

}  // namespace borough::ui
