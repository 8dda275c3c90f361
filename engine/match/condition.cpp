#include "engine/match/condition.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <set>

#include "engine/core/text.h"
#include "engine/core/unicode.h"

namespace borough {
namespace {

constexpr std::size_t kLongestCondition = 10'000;
const Names kMoveNames{"move", "mover"};

/// The text, or the expression of the ready-made condition that it names.
std::string_view spelt_out(const GameKind& kind, std::string_view text) {
    const std::string lower = lower_case(trimmed(text));
    if (lower.empty()) throw InputError("the condition is empty; one is written like 'turn >= 10'");
    for (const NamedCondition& ready : kind.conditions) {
        if (ready.name == lower) return ready.expression;
    }
    for (const NamedCondition& ready : kind.conditions) {
        if (lower.find(ready.name) != std::string::npos) {
            throw InputError(fmt::format("'{}' stands alone; to combine it, write {}", ready.name,
                                         ready.expression));
        }
    }
    return text;
}

std::set<std::string> words_of(std::span<const Field> fields) {
    std::set<std::string> words;
    for (const Field& field : fields) {
        for (const Names& names :
             {Names{field.name(), field.shown_name()}, field.labels, field.label_aliases}) {
            for (const std::string& name : names) words.insert(match_form(name));
        }
    }
    return words;
}

std::optional<int> label_of(std::span<const Field> fields, const Field& field,
                            const std::string& word) {
    const bool is_label = std::ranges::count(field.labels, word) > 0 ||
                          std::ranges::count(field.label_aliases, word) > 0;
    if (field.labels.empty() || (!is_label && field_place(fields, word) >= 0)) return std::nullopt;
    return field.parse(word);
}

std::optional<int> mover_named(const AnyGame& game, const std::string& word) {
    if (field_place(game.fields(), word) >= 0) return std::nullopt;
    Names names;
    for (Seat seat = 0; seat < game.seats(); ++seat)
        names.push_back(lower_case(game.seat_name(seat)));
    names.emplace_back("chance");
    if (to_integer(word)) return parse_integer("mover", word, 0, game.seats() - 1);
    const auto place = static_cast<Seat>(find_name("mover", word, names));
    return place == game.seats() ? kChance : place;
}

Expression compiled(const AnyGame& game, std::string_view text) {
    const std::vector<Field>& fields = game.fields();
    const auto move_name = static_cast<int>(fields.size());
    std::set<std::string> words;
    return {spelt_out(game.kind(), text),
            {.subject = "condition",
             .longest = kLongestCondition,
             .find =
                 [&](const std::string& word) {
                     const int place = field_place(fields, word);
                     const auto extra = std::ranges::find(kMoveNames, match_form(word));
                     if (place >= 0 || extra == kMoveNames.end()) return place;
                     return move_name + static_cast<int>(extra - kMoveNames.begin());
                 },
             .explain_unknown =
                 [&](const std::string& word) {
                     Names names;
                     for (const Field& field : fields) names.push_back(field.shown_name());
                     names.insert(names.end(), kMoveNames.begin(), kMoveNames.end());
                     return unknown_name("field", word, names);
                 },
             .is_test = true,
             .is_known =
                 [&](const std::string& word) {
                     if (words.empty()) words = words_of(fields);
                     return words.contains(match_form(word));
                 },
             .label = [&](int name, const std::string& word) -> std::optional<int> {
                 if (name < move_name) return label_of(fields, fields[name], word);
                 if (name > move_name) return mover_named(game, word);
                 return with_context("a move goes whole in quotes",
                                     [&] { return game.parse_move(word); });
             }}};
}

}  // namespace

Condition::Condition(const AnyGame& game, std::string_view text)
    : expression_(compiled(game, text)), move_name_(static_cast<int>(game.fields().size())) {
    for (const Expression::Input& input : expression_.inputs()) {
        names_the_move_ = names_the_move_ || input.name >= move_name_;
        fields_.push_back(input.name < move_name_ ? input.name : 0);
    }
}

bool Condition::holds(std::span<const Reading> now, std::span<const Reading> before,
                      PlayedMove played) const {
    thread_local std::vector<double> values;
    values.clear();
    for (const Expression::Input& input : expression_.inputs()) {
        Reading is = now[values.size()];
        if (input.name == move_name_) is = played.move == kNoMove ? Reading() : played.move;
        if (input.name > move_name_) is = played.actor == kNobody ? Reading() : played.actor;
        if (input.changed) {
            const Reading& was = before[values.size()];
            const bool differs = input.name >= move_name_ || (was.known() && was != is);
            values.push_back(is.known() && differs ? 1 : 0);
        } else {
            values.push_back(is.known() ? is.value : std::numeric_limits<double>::quiet_NaN());
        }
    }
    const double result = expression_.evaluate(values);
    return result < 0 || result > 0;
}

Watcher::Watcher(const AnyGame& game, Condition condition, Seat viewer)
    : game_(&game),
      condition_(std::move(condition)),
      viewer_(viewer),
      now_(condition_.fields().size()),
      before_(now_) {}

bool Watcher::begin(StateRef state) {
    game_->read(state, viewer_, condition_.fields(), now_);
    return condition_.holds(now_, now_);
}

bool Watcher::comes_true(StateRef state, PlayedMove played) {
    std::swap(now_, before_);
    game_->read(state, viewer_, condition_.fields(), now_);
    // With nothing changed, `changed` is false, so a change counts each time that it happens.
    return (now_ != before_ || condition_.names_the_move()) &&
           condition_.holds(now_, before_, played) && !condition_.holds(before_, before_);
}

}  // namespace borough
