#include "engine/files/rules_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <ranges>
#include <set>

#include "engine/core/error.h"
#include "engine/core/knobs.h"
#include "engine/core/registry.h"
#include "engine/core/text.h"
#include "engine/files/rules_file.h"

namespace borough {
namespace {

namespace fs = std::filesystem;

Names toml_items(const Value& value) {
    const auto* names = std::get_if<Names>(&value);
    if (names == nullptr) return split(value_text(value), "+");
    Names items;
    std::ranges::transform(*names, std::back_inserter(items), toml_string);
    return items;
}

bool is_toml_list(const Value& value) {
    return std::holds_alternative<Names>(value) || std::holds_alternative<Integers>(value);
}

std::string toml_value(const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) return toml_string(*text);
    return is_toml_list(value) ? "[" + join(toml_items(value)) + "]" : value_text(value);
}

std::string game_line(const AnyGame& game) {
    return fmt::format("game = {}\n", toml_value(game.kind().name));
}

/// "knobs.bonus = 1.5", with that before each name.
Names knob_assignments(const Names& items, const std::string& prefix) {
    Names lines;
    for (const Knob& knob : read_knobs("knobs", items))
        lines.push_back(fmt::format("{}{} = {}", prefix, knob.name, knob.value));
    return lines;
}

std::string knob_lines(const Names& items, const std::string& prefix) {
    return items.empty() ? "" : join(knob_assignments(items, prefix), "\n") + '\n';
}

/// The rules that differ from their defaults, but for those in `written`.
std::string rule_lines(const AnyGame& game, const std::set<std::string>& written) {
    const Settings changed = without_defaults(game.kind().parameters, game.settings());
    std::string text;
    for (const Parameter& parameter : game.kind().parameters) {
        if (!changed.contains(parameter.key) || written.contains(parameter.key)) continue;
        const Value& value = changed.at(parameter.key);
        text += parameter.kind == Parameter::Kind::Knobs
                    ? knob_lines(std::get<Names>(value), parameter.key + ".")
                    : fmt::format("{} = {}\n", parameter.key, toml_value(value));
    }
    return text;
}

/// A designer's rules file, changed in its values alone.
class RulesDraft {
public:
    /// Empty if the file is not TOML, or is not rules of that game. A bad value does not matter.
    static std::optional<RulesDraft> of(const fs::path& path, const GameKind& kind) {
        if (!would_replace_a_file(path)) return std::nullopt;
        try {
            RulesDraft draft(path, read_text_file(path, kLargestRulesFile));
            const auto is_foreign = [&](const TomlValue& entry) {
                return marks_content(entry) || (lower_case(trimmed(entry.key)) == "game" &&
                                                &find_game(entry.text) != &kind);
            };
            if (std::ranges::any_of(draft.table_.items, is_foreign)) return std::nullopt;
            return draft;
        } catch (const InputError&) {
            return std::nullopt;
        }
    }

    bool has_comments() const { return !comments_in({0, text_.size()}, table_).empty(); }

    /// The text with those rules, for a file in that folder.
    std::string with(const AnyGame& game, const fs::path& folder) const {
        std::vector<Edit> edits;
        std::set<std::string> written;
        for (const TomlValue& entry : table_.items) {
            const std::string key = lower_case(trimmed(entry.key));
            const auto& parameters = game.kind().parameters;
            const auto parameter = std::ranges::find(parameters, key, &Parameter::key);
            const bool is_first = written.insert(key).second;
            if (is_first && (key == "game" || key == "version")) continue;
            if (!is_first || parameter == parameters.end()) {
                comment_out(entry, edits);
            } else if (parameter->kind == Parameter::Kind::Content) {
                rewrite_content(entry, game, folder, edits);
            } else if (parameter->kind == Parameter::Kind::Knobs) {
                rewrite_knobs(entry, std::get<Names>(game.settings().at(key)), edits);
            } else {
                rewrite(entry, *parameter, game.settings().at(key), edits);
            }
        }
        const std::size_t end = end_of_rules();
        edits.insert(edits.begin(), {{end, end}, rule_lines(game, written)});
        std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return edit.span.begin; });
        std::string text = text_;
        for (const Edit& edit : std::views::reverse(edits))
            text.replace(edit.span.begin, edit.span.end - edit.span.begin, edit.text);
        return (written.contains("game") ? "" : game_line(game)) + text;
    }

private:
    struct Edit {
        TomlSpan span;
        std::string text;
    };

    RulesDraft(fs::path path, const std::string& text)
        : path_(std::move(path)),
          text_(text.empty() || text.ends_with('\n') ? text : text + '\n'),
          table_(parse_toml(text_)) {}

    std::string_view text_at(TomlSpan span) const {
        return std::string_view(text_).substr(span.begin, span.end - span.begin);
    }

    bool starts_with(const TomlValue& entry, char mark) const {
        return entry.kind == TomlValue::Kind::Table && text_[span_of(entry, text_).begin] == mark;
    }

    /// Where a new rule can go. After a table's header it would belong to that table.
    std::size_t end_of_rules() const {
        std::size_t end = 0;
        for (const TomlValue& entry : table_.items) {
            if (starts_with(entry, '[')) return end;
            end = text_.find('\n', span_of(entry, text_).end) + 1;
        }
        return text_.size();
    }

    void add_scalars(const TomlValue& value, std::vector<TomlSpan>& spans) const {
        if (value.kind == TomlValue::Kind::Scalar) spans.push_back(span_of(value, text_));
        for (const TomlValue& item : value.items) add_scalars(item, spans);
    }

    /// Those in the span that lie between the scalars of the value.
    Names comments_in(TomlSpan span, const TomlValue& value) const {
        std::vector<TomlSpan> scalars;
        add_scalars(value, scalars);
        std::ranges::sort(scalars, {}, &TomlSpan::begin);
        scalars.push_back({span.end, span.end});
        Names comments;
        for (const TomlSpan& scalar : scalars) {
            for (const std::string& line : split(text_at({span.begin, scalar.begin}), "\n")) {
                if (const std::size_t at = line.find('#'); at != std::string::npos)
                    comments.push_back(line.substr(at));
            }
            span.begin = scalar.end;
        }
        return comments;
    }

    /// They may stand under a header, in braces, or each with a dotted key.
    void rewrite_knobs(const TomlValue& entry, Names knobs, std::vector<Edit>& edits) const {
        if (entry.kind != TomlValue::Kind::Table || starts_with(entry, '{')) {
            edits.push_back({span_of(entry, text_), "{" + join(knob_assignments(knobs, "")) + "}"});
            return;
        }
        for (const TomlValue& item : entry.items) {
            const std::string start = lower_case(item.key) + "=";
            const auto knob = std::ranges::find_if(
                knobs, [&](const std::string& text) { return text.starts_with(start); });
            if (knob == knobs.end()) {
                comment_out(item, edits);
                continue;
            }
            const std::string value = knob->substr(start.size());
            if (to_decimal(item.text) != to_decimal(value))
                edits.push_back({span_of(item, text_), value});
            knobs.erase(knob);
        }
        edits.push_back({{text_.size(), text_.size()},
                         knob_lines(knobs, starts_with(entry, '[') ? "" : entry.key + ".")});
    }

    /// For an entry that would keep the file from opening.
    void comment_out(const TomlValue& entry, std::vector<Edit>& edits) const {
        const TomlSpan span = span_of(entry, text_);
        for (std::size_t at = text_.rfind('\n', span.begin) + 1; at < span.end;
             at = text_.find('\n', at) + 1)
            edits.push_back({{at, at}, "# "});
    }

    bool says(const TomlValue& entry, const Parameter& parameter, const Value& value) const {
        try {
            return parse_value(parameter, text_at(span_of(entry, text_))) == value;
        } catch (const InputError&) {
            return false;
        }
    }

    void rewrite(const TomlValue& entry, const Parameter& parameter, const Value& value,
                 std::vector<Edit>& edits) const {
        if (says(entry, parameter, value)) return;
        const TomlSpan span = span_of(entry, text_);
        if (entry.kind != TomlValue::Kind::List) {
            edits.push_back({span, toml_value(value)});
            return;
        }
        if (const Names items = toml_items(value);
            is_toml_list(value) && items.size() == entry.items.size()) {
            for (std::size_t at = 0; at < items.size(); ++at)
                edits.push_back({span_of(entry.items[at], text_), items[at]});
            return;
        }
        // The comments can no longer stand beside their items, so they follow the value.
        const Names comments = comments_in(span, entry);
        edits.push_back(
            {span, toml_value(value) + (comments.empty() ? "" : "  " + join(comments, "\n"))});
    }

    /// A content file stays named for as long as it holds the game's content.
    void rewrite_content(const TomlValue& entry, const AnyGame& game, const fs::path& folder,
                         std::vector<Edit>& edits) const {
        const fs::path named = path_.parent_path() / trimmed(entry.text);
        std::error_code error;
        if (entry.text == game.content()) return;
        if (fs::is_regular_file(named, error) &&
            read_text_file(named, kLargestContentFile) == game.content()) {
            if (fs::equivalent(named, folder / trimmed(entry.text), error)) return;
            const fs::path from_there = fs::proximate(named, folder / ".", error);
            edits.push_back({span_of(entry, text_), toml_string(from_there.generic_string())});
        } else if (game.kind().content()->fallback != Value(game.content())) {
            edits.push_back({span_of(entry, text_), toml_string(game.content())});
        } else {
            comment_out(entry, edits);
        }
    }

    fs::path path_;
    std::string text_;
    TomlValue table_;
};

}  // namespace

std::string rules_toml(const AnyGame& game) {
    return game_line(game) + rule_lines(game, {});
}

void check_place_for_rules(const fs::path& path) {
    require_folder_of(path);
    if (!would_replace_a_file(path)) return;
    const std::string text = read_text_file(path, kLargestRulesFile);
    try {
        if (std::ranges::none_of(parse_toml(text).items, marks_content)) return;
    } catch (const InputError& mistake) {
        throw InputError(fmt::format(
            "{}: it may hold something other than rules, so mend it or choose another name. {}",
            path.string(), capitalised(mistake.what())));
    }
    throw InputError(path.string() +
                     ": it holds something other than rules, so choose another name");
}

std::string rules_text_for(const AnyGame& game, const fs::path& path, const fs::path& origin) {
    check_place_for_rules(path);
    std::optional<RulesDraft> draft = RulesDraft::of(path, game.kind());
    if (!draft || !draft->has_comments()) {
        if (auto original = RulesDraft::of(origin, game.kind())) draft = std::move(original);
    }
    const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
    return draft ? draft->with(game, folder) : rules_toml(game);
}

void save_rules(const AnyGame& game, const fs::path& path, const fs::path& origin) {
    write_file_atomically(path, rules_text_for(game, path, origin));
}

}  // namespace borough
