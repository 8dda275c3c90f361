#include "engine/games/clearance/rules.h"

#include <algorithm>

namespace borough::clearance {

const ParameterTable<Parameters>& parameter_table() {
    using P = Parameters;
    static const ParameterTable<P> table =
        ParameterTable<P>()
            .add(&P::credits, "credits", "Credits", 1, kMostCredits,
                 "Credits at the start. The game is lost when they run out.")
            .add(&P::clones, "clones", "Clones", 1, kMostClones,
                 "Lives at the start, counting the one in use.")
            .add(&P::luck, "luck", "Luck", -50, 50,
                 "Points added to the chance of every gamble, which stays from 1 to 99%.")
            .add(&P::patience, "patience", "Patience", 1, kMostPatience,
                 "How many times the player may come back to a node already seen. Once more loses "
                 "the game, so that a story with loops still ends.")
            .add(&P::content, content_parameter("story's nodes, choices and flags"));
    return table;
}

Rules::Rules(const Settings& settings)
    : Parameters(parameter_table().read(settings)),
      story_(read_content<Story>(content, "clearance")) {}

Holdings Rules::first_holdings() const {
    Holdings holdings;
    holdings.set(kCredits, credits);
    holdings.set(kClones, clones);
    return holdings;
}

int Rules::chance_of(const Choice& choice) const {
    return std::clamp(choice.chance + luck, 1, 99);
}

int Rules::weight_of(int link) const {
    const Link& about = story().links[link];
    const Choice& choice = story().choices[about.choice];
    if (about.to.broken()) return 0;
    if (choice.kind != Choice::Kind::Gamble) return about.weight;
    return link == choice.first_link ? chance_of(choice) : 100 - chance_of(choice);
}

int Rules::total_weight(const Choice& choice) const {
    int total = 0;
    for (const int link : choice.links()) total += weight_of(link);
    return total;
}

Fate Rules::follow(const Link& link, int& page, Holdings& holdings) const {
    story().ledger.apply(link.effects, holdings);
    if (holdings.get(kClones) == 0) return Fate::NoClones;
    if (holdings.get(kCredits) == 0) return Fate::NoCredits;
    page = link.to.page;
    return Fate::Open;
}

Fate Rules::fate_at(int page, const Holdings& holdings) const {
    const Page& about = story().pages[page];
    if (about.ending != Ending::None)
        return about.ending == Ending::Win ? Fate::Won : Fate::BadEnding;
    for (const int choice : about.choices()) {
        if (story().choices[choice].offered(holdings)) return Fate::Open;
    }
    return Fate::DeadEnd;
}

int Rules::page_for(Fate fate) const {
    if (fate == Fate::NoCredits) return story().out_of_credits.page;
    return fate == Fate::NoClones ? story().out_of_clones.page : kNone;
}

}  // namespace borough::clearance
