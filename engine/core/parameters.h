#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace borough {

using Integers = std::vector<std::int64_t>;
using Names = std::vector<std::string>;
using Value = std::variant<std::int64_t, bool, std::string, Integers, Names>;
/// Values by parameter key. A key that is left out has its default.
using Settings = std::map<std::string, Value, std::less<>>;

inline constexpr std::string_view kContentKey = "content";

/// One rule of a game or one option of a bot. Widgets, flags and files all work from this.
struct Parameter {
    /// `Content` is the whole text of a content file. A `Formula` is text that the game compiles,
    /// and `Knobs` are the numbers that a designer names for it.
    enum class Kind : std::uint8_t {
        Integer,
        Flag,
        Choice,
        Text,
        IntegerList,
        NameList,
        Content,
        Formula,
        Knobs
    };

    std::string key;
    std::string label;
    std::string help;
    /// The range of a number, or of each number in a list.
    int min = 0;
    int max = 0;
    Names choices = {};
    /// For a list of numbers: the list of names that it has one item for, and an item's default.
    std::string one_for_each = {};
    int item_default = 0;
    /// For a list of names: how many it may hold. 0 is no limit.
    int most_items = 0;
    /// How a widget shows a number: text before it, and a word in place of 0.
    std::string prefix = {};
    std::string zero_text = {};
    /// Changing it leaves the moves of a match legal, as a rule.
    bool keeps_moves = false;
    /// ParameterTable fills in these two from the member that it binds.
    Kind kind = Kind::Integer;
    Value fallback = {};
    /// For a list of weights: the two parameters between which it has one for each whole number.
    std::pair<std::string, std::string> weighs_range = {};
};

/// The setting, or the parameter's default.
const Value& value_in(const Settings& settings, const Parameter& parameter);

/// Throws an InputError, with the nearest key, if there is no such parameter.
const Parameter& find_parameter(std::span<const Parameter> parameters, std::string_view key,
                                std::string_view what = "parameter");
/// The value in the parameter's own type and spelling. Throws an InputError that says what is
/// allowed. Text is read as any type, with `+` or `,` between the items of a list.
Value checked_value(const Parameter& parameter, const Value& value);
/// "a whole number from 1 to 10"
std::string allowed_values(const Parameter& parameter);
/// The value as `checked_value` reads it back from text.
std::string value_text(const Value& value);
/// The same for people to read: content is "built-in", or "custom" with a fingerprint.
std::string value_title(const Parameter& parameter, const Value& value);
/// The settings that differ from their defaults.
Settings without_defaults(std::span<const Parameter> parameters, const Settings& settings);

/// Binds parameters to the members of a struct, whose initial values are the defaults.
template <class Struct>
class ParameterTable {
public:
    template <class Member>
    ParameterTable& add(Member Struct::* member, Parameter parameter) {
        parameter.kind = kind_of<Member>(parameter);
        parameter.fallback = to_value(Struct{}.*member, parameter);
        bindings_.push_back({[member](const Struct& from, const Parameter& about) {
                                 return to_value(from.*member, about);
                             },
                             [member](Struct& to, const Parameter& about, const Value& value) {
                                 to.*member = from_value<Member>(value, about);
                             }});
        parameters_.push_back(std::move(parameter));
        return *this;
    }

    /// A plain whole number.
    ParameterTable& add(int Struct::* member, const char* key, const char* label, int min, int max,
                        const char* help) {
        return add(member, {.key = key, .label = label, .help = help, .min = min, .max = max});
    }

    const std::vector<Parameter>& parameters() const { return parameters_; }

    Struct read(const Settings& settings) const {
        Struct result{};
        for (const auto& [key, value] : settings) {
            const Parameter& parameter = find_parameter(parameters_, key);
            bindings_[&parameter - parameters_.data()].set(result, parameter,
                                                           checked_value(parameter, value));
        }
        return result;
    }

    Settings write(const Struct& from) const {
        Settings settings;
        for (std::size_t row = 0; row < parameters_.size(); ++row) {
            settings[parameters_[row].key] = bindings_[row].get(from, parameters_[row]);
        }
        return settings;
    }

private:
    template <class Member>
    static Parameter::Kind kind_of(const Parameter& parameter) {
        using enum Parameter::Kind;
        if (parameter.kind >= Content) return parameter.kind;
        if (std::is_same_v<Member, bool>) return Flag;
        if (std::is_same_v<Member, int>) return Integer;
        if (std::is_same_v<Member, Integers>) return IntegerList;
        if (std::is_same_v<Member, Names>) return NameList;
        return parameter.choices.empty() ? Text : Choice;
    }

    template <class Member>
    static Value to_value(const Member& member, const Parameter& parameter) {
        if constexpr (std::is_enum_v<Member>) {
            return parameter.choices[static_cast<std::size_t>(member)];
        } else if constexpr (std::is_same_v<Member, int>) {
            return std::int64_t{member};
        } else {
            return member;
        }
    }

    template <class Member>
    static Member from_value(const Value& value, const Parameter& parameter) {
        if constexpr (std::is_enum_v<Member>) {
            std::size_t choice = 0;
            while (parameter.choices[choice] != std::get<std::string>(value)) ++choice;
            return static_cast<Member>(choice);
        } else if constexpr (std::is_same_v<Member, int>) {
            return static_cast<int>(std::get<std::int64_t>(value));
        } else {
            return std::get<Member>(value);
        }
    }

    struct Binding {
        std::function<Value(const Struct&, const Parameter&)> get;
        std::function<void(Struct&, const Parameter&, const Value&)> set;
    };
    std::vector<Parameter> parameters_;
    std::vector<Binding> bindings_;
};

}  // namespace borough
