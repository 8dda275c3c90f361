#include "engine/files/content_numbers.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <optional>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/files/toml.h"

namespace borough {
namespace {

using NumberVisitor = std::function<void(const ContentNumber&, const TomlValue&)>;

std::string member_text(const TomlValue& table, std::string_view key) {
    if (table.kind != TomlValue::Kind::Table) return "";
    const auto found = std::ranges::find_if(
        table.items, [&](const TomlValue& item) { return lower_case(item.key) == key; });
    return found == table.items.end() ? "" : std::string(trimmed(found->text));
}

ContentNumber place_of_item(const ContentNumber& list, const TomlValue& item, std::size_t at) {
    const std::string id = member_text(item, "id");
    std::string name = member_text(item, "name");
    if (name.empty()) name = id.empty() ? std::to_string(at + 1) : key_words(id);
    return {id.empty() ? fmt::format("{}[{}]", list.path, at) : list.path + "." + lower_case(id),
            list.label + " · " + name};
}

void visit_numbers(const TomlValue& value, const ContentNumber& place, const NumberVisitor& visit) {
    if (const auto number = to_integer(value.text))
        visit({place.path, place.label, *number}, value);
    for (std::size_t at = 0; at < value.items.size(); ++at) {
        const TomlValue& item = value.items[at];
        const std::string key = lower_case(trimmed(item.key));
        if (value.kind == TomlValue::Kind::List) {
            visit_numbers(item, place_of_item(place, item, at), visit);
        } else if (key != "version" && key != "id" && key != "name") {
            visit_numbers(item,
                          {place.path + "." + key,
                           place.label + (place.label.empty() ? "" : " · ") + key_words(key)},
                          visit);
        }
    }
}

void visit_numbers(std::string_view content, const NumberVisitor& visit) {
    visit_numbers(parse_toml(content), {std::string(kContentKey), ""}, visit);
}

std::pair<ContentNumber, TomlSpan> locate(std::string_view content, std::string_view path) {
    const std::string wanted = lower_case(trimmed(path));
    std::optional<std::pair<ContentNumber, TomlSpan>> found;
    Names paths;
    visit_numbers(content, [&](const ContentNumber& number, const TomlValue& value) {
        if (number.path == wanted) found.emplace(number, span_of(value, content));
        paths.push_back(number.path);
    });
    if (found) return *found;
    const auto shared = [&](const std::string& other) {
        return std::ranges::mismatch(other, wanted).in1 - other.begin();
    };
    const auto closest = std::ranges::max_element(paths, {}, shared);
    throw InputError(fmt::format(
        "the content has no number at {}{}", wanted,
        paths.empty() ? "" : "; the nearest is " + nearest_name(wanted, paths).value_or(*closest)));
}

bool same_around_numbers(const TomlValue& one, const TomlValue& other) {
    return one.kind == other.kind && one.key == other.key &&
           (one.text == other.text || (to_integer(one.text) && to_integer(other.text))) &&
           std::ranges::equal(one.items, other.items, same_around_numbers);
}

}  // namespace

bool is_content_path(std::string_view key) {
    return lower_case(trimmed(key)).starts_with(std::string(kContentKey) + ".");
}

std::vector<ContentNumber> content_numbers(std::string_view content) {
    std::vector<ContentNumber> numbers;
    visit_numbers(content, [&](const ContentNumber& number, const TomlValue& /*value*/) {
        numbers.push_back(number);
    });
    return numbers;
}

ContentNumber find_content_number(std::string_view content, std::string_view path) {
    return locate(content, path).first;
}

std::string with_content_number(std::string content, std::string_view path, std::int64_t value) {
    const auto [number, span] = locate(content, path);
    if (number.value != value)
        content.replace(span.begin, span.end - span.begin, std::to_string(value));
    return content;
}

std::vector<ContentNumber> changed_numbers(std::string_view base, std::string_view content) {
    std::map<std::string, std::int64_t> before;
    for (const ContentNumber& number : content_numbers(base)) before[number.path] = number.value;
    std::vector<ContentNumber> numbers = content_numbers(content);
    std::erase_if(numbers, [&](const ContentNumber& number) {
        return !before.contains(number.path) || before[number.path] == number.value;
    });
    return numbers;
}

bool differs_only_in_numbers(std::string_view one, std::string_view other) {
    return same_around_numbers(parse_toml(one), parse_toml(other));
}

}  // namespace borough
