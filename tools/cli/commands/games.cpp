#include <nlohmann/json.hpp>

#include <ostream>

#include "engine/core/registry.h"
#include "engine/core/text.h"
#include "engine/files/content_numbers.h"
#include "engine/files/variants.h"
#include "engine/lab/figures.h"
#include "tools/cli/output.h"

namespace borough::cli {
namespace {

Json parameters_json(const std::vector<Parameter>& parameters, const Settings& defaults) {
    Json list = Json::array();
    for (const Parameter& parameter : parameters) {
        const auto resolved = defaults.find(parameter.key);
        Value value = resolved == defaults.end() ? parameter.fallback : resolved->second;
        if (parameter.kind == Parameter::Kind::Content) value = "";
        list.push_back({{"key", parameter.key},
                        {"default", value_json(parameter, value)},
                        {"allowed", allowed_values(parameter)},
                        {"help", parameter.help}});
    }
    return list;
}

Json game_json(const GameKind& kind) {
    const auto game = kind.make();
    Json options = Json::object();
    Names cheats;
    for (const BotKind& bot : kind.bots) {
        if (!bot.options.empty()) options[bot.name] = parameters_json(bot.options, {});
        if (bot.cheats) cheats.push_back(bot.name);
    }
    return {{"name", kind.name},
            {"title", kind.title},
            {"seats", game->seats()},
            {"bots", names_of(kind.bots, &BotKind::name)},
            {"cheats", cheats},
            {"bot_options", options},
            {"presets", names_of(kind.presets, &Preset::name)},
            {"variants", names_of(read_variants(variants_folder(), kind).sound, &Variant::name)},
            {"figures", names_of(figures_of(*game), &Figure::name)},
            {"parameters", parameters_json(kind.parameters, game->settings())}};
}

void print_game(const GameKind& kind, bool in_full, std::ostream& out) {
    const auto game = kind.make();
    Table bots{{"Bot", "Plays"}};
    for (const BotKind& bot : kind.bots) {
        bots.rows.push_back({PlayerSpec{bot.name}.title(kind), bot.help});
        for (const Parameter& option : bot.options) {
            bots.rows.push_back(
                {"  " + option.key + "=" + value_text(option.fallback), option.help});
        }
    }
    Table presets{{"Preset", "Rules"}};
    for (const Preset& preset : kind.presets) presets.rows.push_back({preset.name, preset.help});
    for (const Variant& variant : read_variants(variants_folder(), kind).sound)
        presets.rows.push_back({variant.name + " (variant)", variant.note});
    out << kind.name << ": " << kind.title << ", " << counted(game->seats(), "seat") << "\n\n"
        << bots.text() << '\n'
        << presets.text() << "\nParameters\n";
    Settings defaults = game->settings();
    if (kind.content() != nullptr) defaults[kind.content()->key] = "";
    for (const Parameter& parameter : kind.parameters) {
        out << "  " << parameter.key << " = "
            << json_text(value_json(parameter, defaults.at(parameter.key))) << "  ("
            << allowed_values(parameter) << ")\n      " << parameter.help << '\n';
    }
    Table figures{{"Figure", "Is"}};
    for (const Figure& figure : figures_of(*game)) {
        if (in_full || figure.is_headline) figures.rows.push_back({figure.name, figure.label});
    }
    out << '\n'
        << figures.text() << (in_full ? "" : "`games " + kind.name + "` lists all its figures.\n");
    if (!in_full || kind.content() == nullptr) return;
    out << "\nNumbers in the content\n";
    for (const ContentNumber& number : content_numbers(game->content()))
        out << "  " << number.path << " = " << number.value << '\n';
}

int run_games(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    Json list = Json::array();
    Table table{{"Name", "Title", "Seats", "Bots", "Presets"}};
    const std::optional<std::string> only = arguments.text("GAME");
    for (const GameKind& kind : only ? std::span(&find_game(*only), 1) : catalog()) {
        if (format == Format::Text)
            print_game(kind, only.has_value(), console.out << (list.empty() ? "" : "\n"));
        list.push_back(game_json(kind));
        table.rows.push_back({kind.name, kind.title, Cell::count(kind.make()->seats()),
                              join(names_of(kind.bots, &BotKind::name), " "),
                              join(names_of(kind.presets, &Preset::name), " ")});
    }
    if (format == Format::Json) print_json(console, list);
    if (format == Format::Csv) console.out << table.csv();
    return kSuccess;
}

}  // namespace

Command games_command() {
    return {{"games", "List the games with their bots, presets, parameters and figures",
             "borough-cli games share-wars", Flags{{"GAME", "", "Only this game"}} + table_flags()},
            run_games};
}

}  // namespace borough::cli
