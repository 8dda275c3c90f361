#include "engine/lab/report/report.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "engine/core/registry.h"
#include "engine/core/text.h"
#include "engine/files/text_file.h"
#include "engine/flags/setup_flags.h"
#include "tools/cli/output.h"

namespace borough::cli {
namespace {

/// A file may name its game, and the presets are then that game's.
const GameKind& reported_game(const Arguments& arguments) {
    if (const auto named = arguments.text("--game"))
        return *with_context("--game", [&] { return &find_game(*named); });
    for (const std::string& source : arguments.all("RULES")) {
        const bool is_preset = std::ranges::any_of(catalog(), [&](const GameKind& kind) {
            return std::ranges::count(kind.presets, lower_case(source), &Preset::name) > 0;
        });
        if (!is_preset) return *find_rules(source, default_game()).kind;
    }
    return default_game();
}

std::vector<Variant> read_reported(const Arguments& arguments, const GameKind& kind) {
    const Names& sources = arguments.all("RULES");
    if (sources.size() > kMostCompared)
        throw InputError(fmt::format("a report compares at most {} variants", kMostCompared));
    std::vector<Variant> variants;
    for (const std::string& source : sources) {
        Variant variant = find_variant(source, kind);
        if (&variant.game->kind() != &kind)
            throw InputError(fmt::format("{} is for {}, and the report is of {}", source,
                                         variant.game->kind().title, kind.title));
        if (std::ranges::count(variants, variant.name, &Variant::name) > 0)
            variant.name += fmt::format(" ({})", variants.size() + 1);
        variants.push_back(std::move(variant));
    }
    return variants;
}

/// By its name or label in any of the variants.
std::string figure_name(const std::vector<Variant>& variants, const std::string& text) {
    for (const Variant& variant : std::span(variants).subspan(1)) {
        try {
            return find_figure(*variant.game, text).name;
        } catch (const InputError&) {
            continue;
        }
    }
    return with_context("--figure", [&] { return find_figure(*variants[0].game, text).name; });
}

int run_report(const Arguments& arguments, Console& console) {
    const GameKind& kind = reported_game(arguments);
    const std::vector<Variant> variants = read_reported(arguments, kind);
    Names more;
    for (const std::string& text : arguments.all("--figure"))
        more.push_back(figure_name(variants, text));
    const Comparison comparison{
        read_setup(arguments, {&kind, variants[0].game->settings()}),
        variants,
        compared_figures(variants, more),
        static_cast<std::uint64_t>(
            arguments.integer("--games", 1, kMostGames).value_or(usual_games(kind))),
        read_learning_games(arguments),
        kind.balance.learning != nullptr && !arguments.has("--player")};
    make_bots(comparison.setup);
    const std::string path = *arguments.text("--out");
    with_context("--out", [&] { check_place_for_results(path); });
    write_file_atomically(path,
                          make_report(comparison, more, Progress(arguments, console).execution()));
    if (would_replace_a_file(path))
        console.out << fmt::format("Wrote {}. Seed {}.\n", path, comparison.setup.seed);
    return kSuccess;
}

}  // namespace

Command report_command() {
    Flags flags = setup_flags();
    std::erase_if(flags, [](const Flag& flag) {
        return std::ranges::count(Names{"--rules", "--content", "--set", "--turns"}, flag.name) > 0;
    });
    return {
        {"report", "Write one HTML page that compares variants",
         "borough-cli report classic 'Soft ratio.toml' --out report.html",
         Flags{{"RULES", "",
                "Up to eight presets, variants or rules files; the rest are set against the first",
                true, true},
               {"--out", "FILE", "Where the page goes", false, true},
               {"--games", "N",
                "Games behind each variant's figures, played by learned players unless --player "
                "names others"},
               figure_flag(true),
               learning_games_flag(),
               threads_flag()} +
             flags},
        run_report};
}

}  // namespace borough::cli
