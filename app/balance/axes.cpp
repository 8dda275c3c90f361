#include "app/balance/axes.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/ui/widgets.h"
#include "engine/core/knobs.h"
#include "engine/core/range_weights.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

/// A range around the present value.
std::string suggested_values(const Parameter& parameter, const Value& value) {
    if (parameter.kind == Parameter::Kind::Flag) return "true,false";
    if (parameter.kind == Parameter::Kind::Choice) return join(parameter.choices, ",");
    const std::int64_t now = std::get<std::int64_t>(value);
    if (now > 50)
        return fmt::format("{},{},{}", std::max<std::int64_t>(parameter.min, now / 2), now,
                           std::min<std::int64_t>(parameter.max, now * 2));
    return fmt::format("{}..{}", std::max<std::int64_t>(parameter.min, now - 5),
                       std::min<std::int64_t>(parameter.max, now + 5));
}

/// About ten round steps, from 0 to twice the present value.
std::string suggested_decimals(double now) {
    const double size = now == 0 ? 1 : std::abs(now);
    const double power = std::pow(10.0, std::floor(std::log10(size / 2)));
    const double step = power * (size / power >= 10 ? 2 : size / power >= 5 ? 1 : 0.5);
    const double end = std::ceil(2 * size / step) * step;
    return fmt::format("{:.6g}..{:.6g}:{:.6g}", now < 0 ? -end : 0, now < 0 ? 0 : end, step);
}

}  // namespace

std::vector<AxisChoice> AxesEditor::offers(const Setup& setup) {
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

bool AxesEditor::pick_key(const Setup& setup, std::size_t at) {
    const bool is_new = at == rows_.size();
    const std::string key = is_new ? "Vary also…" : rows_[at].key;
    const auto idle = [&game = *setup.game](const std::string& rule) {
        return game.kind().why_no_effect != nullptr ? game.kind().why_no_effect(game, rule) : "";
    };
    const Control control{no_effect_words(idle(key)) + "What to vary.", "", px(is_new ? 120 : 166)};
    if (!begin_dropdown(fmt::format("Vary {}", at + 1), key, control, Look::Plain,
                        {is_new || !idle(key).empty() ? kDim : kText}))
        return false;
    bool picked = false;
    for (const AxisChoice& row : offers(setup)) {
        const std::string why = idle(row.key);
        if (!menu_item(row.key + (why.empty() ? "" : " (no effect now)"), row.key == key, why))
            continue;
        (is_new ? rows_.emplace_back() : rows_[at]) = row;
        picked = true;
    }
    ImGui::EndCombo();
    return picked;
}

bool AxesEditor::draw(const Setup& setup) {
    bool changed = false;
    for (std::size_t at = 0; at <= rows_.size() && at < most_; ++at) {
        const std::string number = std::to_string(at + 1);
        const bool is_new = at == rows_.size();
        const IdScope scope(number);
        if (at > 0) flow(px(is_new ? 150 : 320), px(14));
        changed = pick_key(setup, at) || changed;
        if (is_new) break;
        ImGui::SameLine(0, px(2));
        if (const auto typed = text_field(
                "Values " + number, rows_[at].values,
                {"A..B, A..B:STEP, or a list like X,Y. A knob takes decimals.", "", px(120)})) {
            rows_[at].values = *typed;
            changed = true;
        }
        if (rows_.size() == 1) continue;
        ImGui::SameLine(0, px(2));
        if (icon_button("Stop varying " + number, Icon::Cross, {"Stop varying it."})) {
            rows_.erase(rows_.begin() + static_cast<std::ptrdiff_t>(at));
            return true;
        }
    }
    return changed;
}

Names AxesEditor::texts() const {
    Names texts;
    for (const AxisChoice& row : rows_) texts.push_back(row.key + "=" + row.values);
    return texts;
}

bool lies_in(const Space& space, const Setup& setup) {
    if (&space.base().game->kind() != &setup.game->kind() || space.base().seed != setup.seed)
        return false;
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
                if (!axis.knob.empty()) {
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
        session.attempt([&session, title = space.title(cell)] {
            session.tell(Notice::Kind::Undoable, "Adopted " + title + ".");
        });
    } catch (const InputError& error) {
        session.tell(Notice::Kind::Error, error.what());
    }
}

}  // namespace borough::ui
