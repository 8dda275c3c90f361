#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ostream>

#include "engine/core/text.h"
#include "engine/flags/setup_flags.h"
#include "tools/cli/output.h"

namespace borough::cli {
namespace {

constexpr std::size_t kMostListed = 8;

/// Fields that have one meaning, and differ only in some parts of their names.
struct FieldFamily {
    const Field* first;
    /// The words that each part of the name takes.
    std::vector<Names> parts;
};

std::string listed(Names words, const char* separator) {
    if (words.size() > kMostListed) words = {words[0], words[1], "...", words.back()};
    return join(words, separator);
}

std::vector<FieldFamily> families_of(const std::vector<Field>& fields) {
    std::vector<FieldFamily> families;
    for (const Field& field : fields) {
        auto family = std::ranges::find_if(families, [&](const FieldFamily& known) {
            return known.first->help == field.help && known.first->labels == field.labels &&
                   known.parts.size() == field.path.size();
        });
        if (family == families.end())
            family = families.insert(family, {&field, std::vector<Names>(field.path.size())});
        for (std::size_t at = 0; at < field.path.size(); ++at) {
            if (std::ranges::count(family->parts[at], field.path[at]) == 0)
                family->parts[at].push_back(field.path[at]);
        }
    }
    return families;
}

Table fields_table(const AnyGame& game) {
    Table table{{"Field", "Values", "Meaning"}};
    for (const FieldFamily& family : families_of(game.fields())) {
        Names parts;
        for (const Names& words : family.parts)
            parts.push_back(words.size() == 1 ? words[0] : "{" + listed(words, ",") + "}");
        const Names& labels = family.first->labels;
        table.rows.push_back({join(parts, "."), labels.empty() ? "a number" : listed(labels, ", "),
                              family.first->help});
    }
    return table;
}

int run_fields(const Arguments& arguments, Console& console) {
    const auto game = read_game(arguments);
    if (arguments.has("--json")) {
        Json list = Json::array();
        for (const Field& field : game->fields())
            list.push_back({{"name", field.name()},
                            {"help", field.help},
                            {"min", field.min},
                            {"max", field.max},
                            {"labels", field.labels}});
        print_json(console, list);
    } else if (arguments.has("--markdown")) {
        console.out << "## " << game->kind().title
                    << "\n\n| Field | Values | Meaning |\n|---|---|---|\n";
        for (const std::vector<Cell>& row : fields_table(*game).rows)
            console.out << fmt::format("| `{}` | {} | {} |\n", row[0].shown, row[1].shown,
                                       row[2].shown);
    } else {
        console.out << fields_table(*game).text();
    }
    return kSuccess;
}

}  // namespace

Command fields_command() {
    return {{"fields", "List a game's fields: what a bot's view holds, and a condition can name",
             "borough-cli fields --game share-wars",
             rules_flags() + Flags{json_flag(), {"--markdown", "", "Print a Markdown table"}}},
            run_fields};
}

}  // namespace borough::cli
