#include "engine/games/morix/content.h"

namespace borough::morix {
namespace {

struct CounterKind {
    const char* id;
    const char* name;
    int min;
    int max;
    const char* about;
};

constexpr int kMostStock = 99'999;
constexpr std::array<CounterKind, kBuiltInCounters> kCounterKinds{{
    {"food", "food", 0, kMostStock,
     "Each colonist eats 1 a turn. Spare food wakes a new colonist, if there is housing."},
    {"ore", "ore", 0, kMostStock, "Buildings are made of it."},
    {"energy", "energy", 0, kMostStock,
     "Buildings use it every turn. In a blackout morale falls and nothing is exported."},
    {"crystal", "crystal", 0, kMostStock,
     "The colony's wealth. The spaceport exports some each turn, and visitors pay more."},
    {"credits", "credits", 0, kMostStock, "Money, for deals, for bribes and for the way home."},
    {"colonists", "colonists", 0, kMostColonists,
     "Each has one job, and keeps it until moved. Newcomers start on the farm."},
    {"housing", "housing", 0, kMostColonists, "No colonist is woken beyond this number."},
    {"morale", "morale", 0, 100, "Hunger, blackouts and hard choices lower it."},
    {"reputation", "reputation", -50, 50,
     "What the Empire thinks of you. It changes how you are addressed, and who calls."},
    {"food_yield", "food per farmer", 0, 99, "What one colonist on the farm makes."},
    {"ore_yield", "ore per miner", 0, 99, "What one colonist in the mine makes."},
    {"energy_yield", "energy per engineer", 0, 99, "What one colonist at the plant makes."},
    {"crystal_yield", "crystal per digger", 0, 99, "What one colonist in the caves makes."},
    {"guard_strength", "defence per guard", 0, 99, "What one colonist on guard adds to defence."},
    {"walls", "defence", 0, 999, "Defence that needs no guard."},
    {"upkeep", "energy upkeep", 0, 999, "The energy that the colony uses each turn."},
    {"exports", "exports a turn", 0, 999, "The most crystal that the port sells each turn."},
    {"price", "crystal price", 0, 999, "The credits that each exported crystal brings."},
    {"income", "credits a turn", -999, 999, "Credits that come each turn with no work."},
    {"cheer", "morale a turn", -100, 100, "The change in morale each turn."},
    {"hunger", "hungry turns", 0, kMostTurns, "Turns in a row with too little food."},
    {"blackout", "dark turns", 0, kMostTurns, "Turns in a row with too little energy."},
    {"defence", "defence", 0, 9999, "Guards and fortifications. It raises the chance in a fight."},
    {"turn", "turns played", 0, kMostTurns, "Whole turns played."},
}};

}  // namespace

void open_accounts(const Entry& top, Content& content) {
    Ledger& ledger = content.ledger;
    for (const CounterKind& kind : kCounterKinds)
        content.about[ledger.add_counter(top, kind.id, kind.name, kind.min, kind.max)] = kind.about;
    ledger.add_flag(top, "port_open", "open to visitors");
    ledger.add_flag(top, "on_air", "able to tune the radio");
    ledger.add_flag(top, "criminal", "an outlaw");
    ledger.add_flag(top, "fortune", "rich");

    for (const Entry& entry : top.list("counter", 0, kMostCounters - kBuiltInCounters)) {
        const Entry id = entry["id"];
        const Quantity type = ledger.add_counter(id, id.text(), entry.text_or("name", id.text()), 0,
                                                 entry.number_or("max", 1, kMostStock, kMostStock));
        content.about[type] = entry.text_or("text");
    }
    if (const std::optional<Entry> flags = top.find("flags")) {
        for (const Entry& flag : flags->members())
            content.declared_flags.emplace_back(ledger.add_flag(flag, flag.key(), flag.text()),
                                                flag.line());
    }
}

}  // namespace borough::morix
