#include "app/balance/axes.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/balance/view.h"
#include "app/ui/picker.h"
#include "engine/core/knobs.h"
#include "engine/core/range_weights.h"
#include "engine/core/text.h"
#include "engine/files/content_numbers.h"

namespace borough::ui {
namespace {

/// A range around the present value.
std::string suggested_range(std::int64_t now, std::int64_t least, std::int64_t most) {
    if (now > 50)
        return fmt::format("{}, {}, {}", std::max(least, now / 2), now, std::min(most, now * 2));
    return fmt::format("{} to {}", std::max(least, now - 5), std::min(most, now + 5));
}

std::string suggested_values(const Parameter& parameter, const Value& value) {
    if (parameter.kind == Parameter::Kind::Flag) return "yes, no";
    if (parameter.kind == Parameter::Kind::Choice) return join(parameter.choices);
    return suggested_range(std::get<std::int64_t>(value), parameter.min, parameter.max);
}

/// About ten round steps, from 0 to twice the present value.
std::string suggested_decimals(double now) {
    const double size = now == 0 ? 1 : std::abs(now);
    const double power = std::pow(10.0, std::floor(std::log10(size / 2)));
    const double step = power * (size / power >= 10 ? 2 : size / power >= 5 ? 1 : 0.5);
    const double end = std::ceil(2 * size / step) * step;
    return fmt::format("{:.6g} to {:.6g} by {:.6g}", now < 0 ? -end : 0, now < 0 ? 0 : end, step);
}

/// Of the rules and the bots' options.
std::vector<AxisChoice> parameter_rows(const Setup& setup) {
    std::vector<AxisChoice> rows;
    std::vector<AxisChoice> items;
    const auto offer = [&](const std::string& prefix, std::span<const Parameter> parameters,
                           const Settings& settings) {
        for (const Parameter& parameter : parameters) {
            const Value& value =
                settings.contains(parameter.key) ? settings.at(parameter.key) : parameter.fallback;
            if (parameter.kind == Parameter::Kind::Knobs) {
                // They come first, since a designer made them to be varied.
                auto place = rows.begin();
                for (const Knob& knob : read_knobs(parameter.key, std::get<Names>(value)))
                    place = rows.insert(place, {parameter.key + "." + knob.name,
                                                suggested_decimals(knob.value)}) +
                            1;
            }
            if (parameter.kind <= Parameter::Kind::Choice)
                rows.push_back({prefix + parameter.key, suggested_values(parameter, value)});
            const auto* list = std::get_if<Integers>(&value);
            for (std::size_t at = 0; list != nullptr && at < list->size(); ++at) {
                items.push_back({fmt::format("{}{}[{}]", prefix, parameter.key, at),
                                 suggested_values(parameter, (*list)[at])});
            }
        }
    };
    const GameKind& kind = setup.game->kind();
    offer("", kind.parameters, setup.game->settings());
    for (Seat seat = 0; seat < setup.game->seats(); ++seat) {
        const BotKind* bot = setup.players[seat].bot(kind);
        if (bot != nullptr)
            offer(lower_case(setup.game->seat_name(seat)) + ".", bot->options,
                  setup.players[seat].options);
    }
    rows.insert(rows.end(), items.begin(), items.end());
    return rows;
}

}  // namespace

void AxesEditor::list_offers(const Setup& setup) {
    const AnyGame& game = *setup.game;
    const auto why_no_effect = game.kind().why_no_effect;
    offers_.clear();
    for (const AxisChoice& row : parameter_rows(setup))
        offers_.push_back({row, Axis(setup, row.key + "=" + row.values).label,
                           why_no_effect != nullptr ? why_no_effect(game, row.key) : ""});
    if (game.kind().content() == nullptr) return;
    for (const auto& [path, label, value] : content_numbers(game.content()))
        offers_.push_back(
            {{path, suggested_range(value, value < 0 ? INT32_MIN : 0, INT32_MAX)}, label});
}

bool AxesEditor::follow(const Setup& setup) {
    if (!is_new(setup, seen_)) return false;
    list_offers(setup);
    const auto first = std::ranges::find(offers_, "", &Offer::idle);
    if (first == offers_.end() || (!proposed_.empty() && proposed_[0].key == first->row.key))
        return false;
    proposed_ = {first->row};
    return rows_.empty();
}

bool AxesEditor::pick_key(std::vector<AxisChoice>& rows, std::size_t at) const {
    const auto offer_of = [&](const std::string& key) {
        const auto found =
            std::ranges::find(offers_, key, [](const Offer& offer) { return offer.row.key; });
        return found != offers_.end() ? *found : Offer{{key, ""}, key};
    };
    const auto options = [&](const std::string& /*search*/) {
        std::vector<Option> all;
        for (const Offer& offer : offers_)
            all.push_back({offer.row.key,
                           offer.label + (offer.idle.empty() ? "" : " (no effect now)"),
                           offer.idle});
        return all;
    };
    const bool adds = at == rows.size();
    const Offer now = offer_of(adds ? "Vary also…" : rows[at].key);
    const float width =
        adds ? px(110) : std::clamp(measure(now.label).x + px(36), px(120), px(280));
    const auto key = pick(fmt::format("Vary {}", at + 1), now.label,
                          {no_effect_words(now.idle) + "What to vary.", "", width}, options,
                          {adds || !now.idle.empty() ? kDim : kText});
    if (key) (adds ? rows.emplace_back() : rows[at]) = offer_of(*key).row;
    return key.has_value();
}

bool AxesEditor::draw() {
    std::vector<AxisChoice> rows = shown();
    bool changed = false;
    for (std::size_t at = 0; at <= rows.size() && at < most_; ++at) {
        const std::string number = std::to_string(at + 1);
        const bool adds = at == rows.size();
        const IdScope scope(number);
        if (at > 0) flow(px(adds ? 110 : 340), px(14));
        changed = pick_key(rows, at) || changed;
        if (adds) break;
        ImGui::SameLine(0, px(2));
        if (const auto typed =
                text_field("Values " + number, rows[at].values,
                           {"A range such as 5 to 15, or 0 to 2 by 0.5, or a list such as 1, 2, 4.",
                            "", px(120)})) {
            rows[at].values = *typed;
            changed = true;
        }
        if (rows.size() == 1) continue;
        ImGui::SameLine(0, px(2));
        if (icon_button("Stop varying " + number, Icon::Cross, {"Stop varying it."})) {
            rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(at));
            changed = true;
            break;
        }
    }
    if (changed) rows_ = rows;
    return changed;
}

Names AxesEditor::texts() const {
    Names texts;
    for (const AxisChoice& row : shown()) texts.push_back(row.key + "=" + row.values);
    return texts;
}

bool lies_in(const Space& space, const Setup& setup) {
    if (&space.base().game->kind() != &setup.game->kind() || space.base().seed != setup.seed)
        return false;
    if (!differs_only_in_numbers(space.base().game->content(), setup.game->content())) return false;
    // A cell's weights are the base's, stretched to the cell's range.
    const auto& parameters = setup.game->kind().parameters;
    const Settings now = setup.game->settings();
    Settings base = space.base().game->settings();
    for (const Axis& axis : space.axes()) {
        if (axis.seats.empty() && axis.parameter->kind == Parameter::Kind::Integer)
            base[axis.parameter->key] = now.at(axis.parameter->key);
    }
    refit_weights(parameters, space.base().game->settings(), base);
    const auto unvaried = [&](const Settings& rules, const std::vector<PlayerSpec>& players) {
        std::pair rest(rules, players);
        for (const Axis& axis : space.axes()) {
            const auto blank = [&](Settings& settings) {
                const auto found = settings.find(axis.parameter->key);
                if (found == settings.end()) return;
                auto* list = std::get_if<Integers>(&found->second);
                if (axis.is_in_content()) {
                    found->second = with_content_number(value_text(found->second), axis.key, 0);
                } else if (!axis.knob.empty()) {
                    found->second =
                        with_knob(found->first, std::get<Names>(found->second), axis.knob, "0");
                } else if (list != nullptr && axis.item >= 0 && axis.item < std::ssize(*list)) {
                    (*list)[axis.item] = 0;
                } else {
                    settings.erase(found);
                }
            };
            if (axis.seats.empty()) blank(rest.first);
            for (const Seat seat : axis.seats) blank(rest.second.at(seat).options);
        }
        return rest;
    };
    return setup.players.size() == space.base().players.size() &&
           unvaried(base, space.base().players) == unvaried(now, setup.players);
}

void adopt(Session& session, const Space& space, std::size_t cell) {
    try {
        const Setup setup = space.setup(cell);
        session.set_rules(setup.game->kind(), setup.game->settings(), "");
        for (const Axis& axis : space.axes()) {
            for (const Seat seat : axis.seats) session.set_player(seat, setup.players[seat].text());
        }
        session.attempt([&session, title = space.words(cell)] {
            session.tell(Notice::Kind::Undoable, "Adopted " + title + ".");
        });
    } catch (const InputError& error) {
        session.tell(Notice::Kind::Error, error.what());
    }
}

}  // namespace borough::ui
