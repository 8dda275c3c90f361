#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "engine/core/error.h"
#include "engine/games/purrs/game.h"

namespace borough::purrs {
namespace {

/// The target's name takes the place of the braces.
struct Phrases {
    const char* verb;
    const char* brief;
    const char* deed;
};
/// In the order of `Verb`.
constexpr std::array<Phrases, 11> kPhrases{{{"deck", "{}", "takes the {} deck"},
                                            {"add", "+{}", "puts in a {}"},
                                            {"drop", "-{}", "takes out a {}"},
                                            {"play", "{}", "plays {}"},
                                            {"draw", "Draw {}", "deals a {}"},
                                            {"answer", "Cat: {}", "has the cat answer with {}"},
                                            {"fight", "Fight", "starts the fight"},
                                            {"tidy", "Tidy", "tidies up"},
                                            {"bow", "Bow", "has the beaten cat bow"},
                                            {"next", "Next cat", "goes on to the next cat"},
                                            {"retry", "Retry", "tries again"}}};

std::string sequence_words(const Content& content, std::span<const std::uint8_t> cards) {
    Names names;
    names.reserve(cards.size());
    for (const int card : cards) names.push_back(content.cards[card].name);
    return names.empty() ? "nothing yet" : join(names);
}

}  // namespace

std::string card_counts(const Content& content, const Counts& counts) {
    Names parts;
    for (int card = 0; card < content.kinds(); ++card) {
        if (counts[card] > 0)
            parts.push_back(fmt::format("{} {}", counts[card], content.cards[card].name));
    }
    return parts.empty() ? "nothing" : join(parts);
}

MoveWords Purrs::words(Move move) const {
    if (!is_move(move)) return {"?", "?", "makes no known move"};
    const Verb verb = verb_of(move);
    const Phrases& phrases = kPhrases[static_cast<int>(verb)];
    const Ids* ids = targets(verb);
    if (ids == nullptr) return {phrases.verb, phrases.brief, phrases.deed};
    const int target = target_of(move);
    const std::string& name =
        verb == Verb::Deck ? content_->decks[target].name : content_->cards[target].name;
    return {fmt::format("{} {}", phrases.verb, (*ids)[target]),
            fmt::format(fmt::runtime(phrases.brief), name),
            fmt::format(fmt::runtime(phrases.deed), name)};
}

Move Purrs::parse_move(std::string_view text) const {
    const Names parts = split(text);
    if (parts.empty()) throw InputError("a move is needed, such as 'fight'");
    const auto verb =
        static_cast<Verb>(find_name("move", parts[0], names_of(kPhrases, &Phrases::verb)));
    const Ids* ids = targets(verb);
    if (ids == nullptr) {
        if (parts.size() > 1) throw InputError(in_quotes(parts[0]) + " takes nothing after it");
        return make_move(verb);
    }
    if (parts.size() == 1)
        throw InputError(in_quotes(parts[0]) + " needs one of " + join(ids->names()));
    return make_move(verb, ids->parse(join(std::span(parts).subspan(1), "_")));
}

std::string Purrs::describe(const View& view) const {
    const Run& run = view.run;
    const Fight& fight = run.fight;
    const Content& content = *content_;
    const Cat& cat = content.cats[run.cat];
    Names lines{fmt::format("{}. Cat {} of {}: {}, {} HP, who favours {}.",
                            capitalised(phase_name(static_cast<int>(run.phase))), run.cat + 1,
                            ladder(), cat.name, fight.cat_hp, content.cards[cat.favourite].name),
                fmt::format("You: {} HP, lives {}, score {}.", fight.hp, run.lives, run.score),
                "Seen: " + sequence_words(content, std::span(run.seen.cards).first(run.seen.size))};
    if (view.pattern.length > 0) {
        lines.push_back(
            "Pattern: " +
            sequence_words(content, std::span(view.pattern.cards).first(view.pattern.length)));
    }
    if (fight.answered != kNone) {
        lines.push_back(fmt::format(
            "Your {} dealt {}, and its {} dealt {}.", content.cards[fight.played].name,
            content.damage(fight.played, fight.answered), content.cards[fight.answered].name,
            content.damage(fight.answered, fight.played)));
    }
    if (!speech(run).empty()) lines.push_back(fmt::format("{}: \"{}\"", cat.name, speech(run)));
    if (run.phase == Phase::Start) {
        for (const Card& card : content.cards)
            lines.push_back(
                fmt::format("{} deals: {}", card.name, card_counts(content, card.deals)));
        lines.push_back(fmt::format("Deck, from {}: {}", content.decks[run.prebuilt].name,
                                    card_counts(content, run.deck)));
    } else {
        lines.push_back(fmt::format("Turn {}. Hand: {}. Pile: {}.", fight.turn + 1,
                                    card_counts(content, fight.hand),
                                    card_counts(content, fight.pile)));
    }
    return join(lines, "\n") + "\n";
}

std::string Purrs::question(const View& view) const {
    Names options;
    for (const Move move : moves_in(view))
        options.push_back(fmt::format("{} {}", options.size() + 1, words(move).text));
    return "Choose: " + join(options);
}

void Purrs::write_details(const State& state, std::span<const PlayedMove> /*played*/,
                          Json& details) const {
    const Run& run = state.run;
    Json cats = Json::array();
    for (int cat = 0; cat <= run.cat; ++cat) {
        const Rivalry& rivalry = run.rivalries[cat];
        cats.push_back({{"cat", content_->cat_ids[cat]},
                        {"beaten", rivalry.wins > 0},
                        {"losses", rivalry.losses},
                        {"turns", rivalry.turns}});
    }
    details = {{"turns", run.turns}, {"lives", run.lives}, {"cats", cats}};
}

}  // namespace borough::purrs
