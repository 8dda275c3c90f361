#include "engine/games/borough/rules.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace borough::battle {
namespace {

constexpr std::size_t kLongestName = 60;

ParameterTable<Parameters> make_table() {
    using P = Parameters;
    ParameterTable<P> table;
    table.add(&P::boroughs, {.key = "boroughs",
                             .label = "Boroughs",
                             .help = "The 2 to 16 places that the seats contest.",
                             .most_items = kMaxBoroughs,
                             .keeps_moves = true});
    table.add(&P::weights, {.key = "weights",
                            .label = "Weights",
                            .help = "Multiplies each borough's points. Left out, all are 1.",
                            .min = 1,
                            .max = 100,
                            .one_for_each = "boroughs",
                            .item_default = 1,
                            .prefix = "× ",
                            .keeps_moves = true});
    table.add(&P::opening_soldiers,
              {.key = "opening_soldiers",
               .label = "Opening soldiers",
               .help = "Soldiers that each seat places before the first turn.",
               .max = kMaxOpening - kMaxHandicap});
    table.add(&P::handicap,
              {.key = "handicap",
               .label = "Handicap",
               .help = "Extra opening soldiers: positive for first, negative for second.",
               .min = -kMaxHandicap,
               .max = kMaxHandicap,
               .zero_text = "none"});
    table.add(&P::turns_min, {.key = "turns_min",
                              .label = "Fewest turns",
                              .help = "The lowest value of the hidden turn count.",
                              .max = kMaxTurns});
    table.add(&P::turns_max, {.key = "turns_max",
                              .label = "Most turns",
                              .help = "The highest value of the hidden turn count.",
                              .max = kMaxTurns});
    table.add(&P::scoring, {.key = "scoring",
                            .label = "Scoring",
                            .help = "A borough's raw points: the ratio of the armies rounded down, "
                                    "their difference, or 1 for the majority.",
                            .choices = {"ratio", "difference", "majority"},
                            .keeps_moves = true});
    table.add(&P::ratio_offset, {.key = "ratio_offset",
                                 .label = "Ratio offset",
                                 .help = "Added to both armies before the ratio is taken, which "
                                         "makes a weakly held borough worth less.",
                                 .max = 20,
                                 .prefix = "+ ",
                                 .zero_text = "none",
                                 .keeps_moves = true});
    table.add(&P::points_cap, {.key = "points_cap",
                               .label = "Points cap",
                               .help = "The most raw points that one borough gives. 0 is no cap.",
                               .max = 400,
                               .zero_text = "none",
                               .keeps_moves = true});
    table.add(&P::base_multiplier,
              {.key = "base_multiplier",
               .label = "Own base",
               .help = "Multiplies the points for winning one's own base. With "
                       "both multipliers at 1 there are no bases.",
               .min = 1,
               .max = 10,
               .prefix = "× ",
               .keeps_moves = true});
    table.add(&P::capture_multiplier,
              {.key = "capture_multiplier",
               .label = "Enemy base",
               .help = "Multiplies the points for winning the other seat's base.",
               .min = 1,
               .max = 10,
               .prefix = "× ",
               .keeps_moves = true});
    table.add(&P::borough_tiebreak, {.key = "borough_tiebreak",
                                     .label = "Borough tie-break",
                                     .help = "Whether boroughs won break a tie on points.",
                                     .keeps_moves = true});
    table.add(&P::tie_winner, {.key = "tie_winner",
                               .label = "Full tie goes to",
                               .help = "Who wins when nothing else parts the seats.",
                               .choices = {"first", "second", "draw"},
                               .keeps_moves = true});
    table.add(&P::setup, {.key = "setup",
                          .label = "Set-up",
                          .help = "Open shows each opening and base as soon as it is made. Secret "
                                  "hides the openings and second's base until the battle.",
                          .choices = {"secret", "open"},
                          .keeps_moves = true});
    table.add(&P::reinforcements,
              {.key = "reinforcements",
               .label = "Reinforcements",
               .help = "When the other seat learns of a reinforcement: at once, once both have "
                       "moved, or only in the battle.",
               .choices = {"announced", "simultaneous", "hidden"},
               .keeps_moves = true});
    table.add(&P::scouts, {.key = "scouts",
                           .label = "Scouts",
                           .help = "Times a seat may, instead of reinforcing, learn one enemy "
                                   "borough's true count and whether it is the base.",
                           .max = 10,
                           .zero_text = "none"});
    table.add(&P::marches, {.key = "marches",
                            .label = "Marches",
                            .help = "Times a seat may, instead of reinforcing, move up to three of "
                                    "its soldiers from one borough to another.",
                            .max = 10,
                            .zero_text = "none"});
    return table;
}

/// Commas and plus signs part words too, since they part the items of a bot's options.
Names name_words(std::string_view name) {
    return split(lower_case(name), " \t\n,+");
}

void check_name(const std::string& name) {
    if (name.empty()) throw InputError("boroughs: a name is empty");
    const bool has_control = std::ranges::any_of(
        name, [](char letter) { return static_cast<unsigned char>(letter) < 0x20; });
    if (has_control || !is_utf8(name)) {
        throw InputError(
            fmt::format("boroughs: {} is not one line of UTF-8 text", in_quotes(name)));
    }
    if (name_words(name).empty())
        throw InputError(fmt::format("boroughs: {} has no word in it", in_quotes(name)));
    if (text_width(name) > kLongestName) {
        throw InputError(fmt::format("boroughs: {} is longer than {} characters", in_quotes(name),
                                     kLongestName));
    }
}

Names keys_of(const Names& boroughs) {
    Names first_words;
    for (const std::string& name : boroughs) first_words.push_back(name_words(name).front());
    Names keys;
    for (std::size_t at = 0; at < boroughs.size(); ++at) {
        const bool shared = std::ranges::count(first_words, first_words[at]) > 1;
        std::string key = shared ? join(name_words(boroughs[at]), "-") : first_words[at];
        if (const auto twin = std::ranges::find(keys, key); twin != keys.end()) {
            throw InputError(fmt::format("boroughs: {} and {} would share the key {}",
                                         in_quotes(boroughs[twin - keys.begin()]),
                                         in_quotes(boroughs[at]), in_quotes(key)));
        }
        keys.push_back(std::move(key));
    }
    return keys;
}

}  // namespace

const ParameterTable<Parameters>& parameter_table() {
    static const ParameterTable<Parameters> table = make_table();
    return table;
}

Rules::Rules(const Settings& settings)
    : Parameters(parameter_table().read(settings)),
      count(static_cast<int>(boroughs.size())),
      opening_size{opening_soldiers + std::max(handicap, 0),
                   opening_soldiers + std::max(-handicap, 0)},
      has_bases(base_multiplier > 1 || capture_multiplier > 1) {
    if (count < 2 || count > kMaxBoroughs) {
        throw InputError(
            fmt::format("boroughs must list 2 to {} names, not {}", kMaxBoroughs, count));
    }
    std::ranges::for_each(boroughs, check_name);
    keys = keys_of(boroughs);
    if (weights.empty()) weights.assign(count, 1);
    if (std::ssize(weights) != count) {
        throw InputError(
            fmt::format("weights must have one number for each of the {} boroughs, not {}", count,
                        weights.size()));
    }
    if (turns_min > turns_max) {
        throw InputError(
            fmt::format("turns_min ({}) must not be above turns_max ({})", turns_min, turns_max));
    }
}

int Rules::find_borough(std::string_view text) const {
    const std::string wanted = join(name_words(text), " ");
    if (const auto key = std::ranges::find(keys, wanted); key != keys.end()) {
        return static_cast<int>(key - keys.begin());
    }
    for (int borough = 0; borough < count; ++borough) {
        if (wanted == join(name_words(boroughs[borough]), " ")) return borough;
    }
    throw InputError(unknown_name("borough", text, keys));
}

std::string Rules::short_name(int borough) const {
    const std::string first_word = split(boroughs[borough]).front();
    return lower_case(first_word) == keys[borough] ? first_word : boroughs[borough];
}

}  // namespace borough::battle
