#include "engine/flags/arguments.h"

#include <CLI/CLI.hpp>

#include <ostream>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/core/version.h"

namespace borough::cli {
namespace {

void declare(CLI::App& app, const Flag& flag) {
    const bool positional = !flag.name.starts_with("--");
    if (flag.value.empty() && !positional) {
        app.add_flag(flag.name)->description(flag.help)->disable_flag_override();
        return;
    }
    CLI::Option* option = app.add_option(flag.name)->description(flag.help);
    option->type_name(flag.value)->required(flag.required);
    if (flag.repeats) option->take_all();
    if (flag.repeats && positional) option->expected(1, -1)->allow_extra_args();
}

void refuse_leftovers(const Usage& usage, const std::vector<std::string>& leftovers) {
    if (leftovers.empty()) return;
    const std::string word = leftovers.front().substr(0, leftovers.front().find('='));
    if (!word.starts_with('-')) {
        throw InputError("unexpected argument " + in_quotes(leftovers.front()) + "; see '" +
                         usage.name + " --help'");
    }
    std::vector<std::string> names;
    for (const Flag& flag : usage.flags) {
        if (flag.name.starts_with("--")) names.push_back(flag.name);
    }
    throw InputError(unknown_name("flag", word, names));
}

}  // namespace

Flags operator+(Flags flags, const Flags& more) {
    flags.insert(flags.end(), more.begin(), more.end());
    return flags;
}

const std::vector<std::string>& Arguments::all(std::string_view name) const {
    static const std::vector<std::string> none;
    const auto found = values.find(name);
    return found == values.end() ? none : found->second;
}

std::optional<std::string> Arguments::text(std::string_view name) const {
    if (!has(name)) return std::nullopt;
    return all(name).front();
}

std::optional<std::int64_t> Arguments::integer(std::string_view name, std::int64_t min,
                                               std::int64_t max) const {
    if (!has(name)) return std::nullopt;
    return parse_integer(name, all(name).front(), min, max);
}

std::optional<Arguments> parse_arguments(const Usage& usage, std::span<const std::string> words,
                                         std::ostream& out) {
    CLI::App app(usage.summary, usage.name);
    app.footer("Example:\n  " + usage.example);
    app.get_formatter()->enable_footer_formatting(false);
    app.set_version_flag("--version", version());
    app.allow_extras();
    for (const Flag& flag : usage.flags) declare(app, flag);
    try {
        app.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::Success& request) {
        app.exit(request, out);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        refuse_leftovers(usage, app.remaining());
        throw InputError(std::string(error.what()) + "; see '" + usage.name + " --help'");
    }
    refuse_leftovers(usage, app.remaining());
    Arguments arguments;
    for (const Flag& flag : usage.flags) {
        const auto& given = arguments.values[flag.name] = app.get_option(flag.name)->results();
        if (given.size() > 1 && !flag.repeats && !flag.value.empty()) {
            throw InputError(flag.name + " may be given only once");
        }
    }
    return arguments;
}

}  // namespace borough::cli
