#include "engine/content/ledger.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::test;

namespace {

/// A small game's worth of reading.
struct Shop {
    explicit Shop(std::string_view text, const KnownKeys& known = {}) {
        keys = read_entries(
            text, "shop",
            [&](const Entry& top) {
                coins = ledger.add_counter(top, "coins", "coins", 0, 100);
                ledger.read_flags(top);
                for (const Entry& ware : top.list("ware", 1, 3)) {
                    ids.add(ware["id"]);
                    weights.push_back(ware["weight"].number(1, 9));
                    note = ware.text_or("note", "none");
                    requirements = ledger.read_requirements(ware);
                    effects = ledger.read_effects(ware);
                    if (const auto tint = ware.find("colour")) colour = tint->colour();
                    if (const auto other = ware.find("goes_with")) ids.at(*other);
                }
            },
            [&] { return known; });
    }

    KnownKeys keys;
    Ledger ledger;
    Quantity coins = 0;
    Ids ids{"ware"};
    std::vector<int> weights;
    std::string note;
    Requirements requirements;
    Effects effects;
    std::uint32_t colour = 0;
};

const std::string kShop = R"(game = "shop"
version = 1
[flags]
member = "is a member"
banned = "is banned"
[[ware]]
id = "lamp"
weight = 3
colour = "#10A0ff"
requires = { coins = 20, member = true }
unless = { coins = 90, banned = true }
effects = { coins = -30, member = false, banned = true }
)";

}  // namespace

TEST_CASE("content reads the same in other letter case, with stray spaces and with 3.0 for 3") {
    const Shop shop(
        "Game = 'SHOP'\n[[Ware]]\nID = ' Oil Lamp '\nWEIGHT = 3.0\nnote = ' '\n"
        "[[Ware]]\nid = 'wick'\nweight = ' 2'\ngoes-with = 'OIL-lamp'");
    CHECK(shop.ids.names() == Names{"oil_lamp", "wick"});
    CHECK(shop.weights == std::vector{3, 2});
    CHECK(shop.note == "none");
    CHECK(Shop(kShop).colour == 0x10A0FF);
}

TEST_CASE("a mistake in content is named with its line and cause") {
    const auto with = [](std::string_view from, std::string_view to) {
        return Shop(replaced(kShop, from, to), Shop(kShop).keys);
    };
    CHECK_REFUSED(with("\"shop\"", "\"purrs\""), "line 1: it is content for 'purrs', not shop");
    CHECK_REFUSED(with("version = 1", "version = 2"), "line 2: this program reads version 1");
    CHECK_REFUSED(with("= 3", "= 3.5"), "line 8: weight must be a whole number from 1 to 9");
    CHECK_REFUSED(with("= 3", "= [3]"), "line 8: weight must be a single value, not a list");
    CHECK_REFUSED(with("= 3", "= "), "line 8: not valid TOML");
    CHECK_REFUSED(with("\"lamp\"", "“lamp”"), "line 7: text must be in straight quotes");
    CHECK_REFUSED(with("weight", "wieght"), "line 8: unknown key 'wieght': did you mean 'weight'?");
    CHECK_REFUSED(with("[flags]", "[flag]"), "line 3: unknown key 'flag': did you mean 'flags'?");
    CHECK_REFUSED(with("weight = 3", ""), "line 6: ware lacks the key 'weight'");
    CHECK_REFUSED(with("colour", "color"), "line 9: unknown key 'color': did you mean 'colour'?");
    CHECK_REFUSED(with("#10A0ff", "#10A0f"), "line 9: colour must be written like");
    CHECK_REFUSED(with("weight = 3", "weight = 3\nWeight = 4"), "line 9: 'weight' is set twice");
    CHECK_REFUSED(with("\"lamp\"", "\"%s\""), "line 7: '%s' cannot be an id");
    CHECK_REFUSED(with("coins = 20", "coin = 20"), "line 10: unknown counter or flag 'coin': did");
    CHECK_REFUSED(with("member = true", "member = 2"), "line 10: member must be true or false");
    CHECK_REFUSED(with("banned =", "coins ="),
                  "line 5: the counter or flag 'coins' is there twice");
    CHECK_REFUSED(Shop(kShop + "[[ware]]\nid = 'Lamp'"), "line 14: the ware 'lamp' is there twice");
    CHECK_REFUSED(Shop(kShop + "goes_with = 'lamb'"), "line 13: unknown ware 'lamb'");
    CHECK_REFUSED(Shop(kShop + "[[wares]]\nid = 'x'"), "line 13: unknown key 'wares'");
    CHECK_REFUSED(Shop("ware = [{}, {}, {}, {}]"), "has 4 items, and must have from 1 to 3");
}

TEST_CASE("an open quote is blamed, and not the good text that follows it") {
    const std::string later =
        "\nb = \"Say “hello” for 1.000 coins\"\nc = \"\"\"\nSay “bye”\n\"\"\"\n";
    CHECK(parse_toml("a = \"x\"" + later).items.size() == 3);
    for (const char* line : {"a = \"x", "a = \"x”"}) {
        CHECK_REFUSED(parse_toml(line + later), "line 1: ");
        CHECK_REFUSED(parse_toml(line + later), "A quote is not closed");
    }
    for (const std::string& rest : {later, std::string("\nb = 1\n")})
        CHECK_REFUSED(parse_toml("\na = \"\"\"x" + rest),
                      "line 2: the text that starts here has no");
    CHECK(parse_toml("a = \"\"\"x =\"\"\"\nb = 1").items[0].text == "x =");
}

TEST_CASE("a typeset dash before a number is a minus") {
    const TomlValue read = parse_toml("a = –10\nb = [−2]\nc = '–1'");
    CHECK(read.items[0].text == "-10");
    CHECK(read.items[1].items[0].text == "-2");
    CHECK(read.items[2].text == "–1");
    CHECK_REFUSED(parse_toml("a = –1.000"), "may mean");
}

TEST_CASE("a requirement is a least amount or a flag, and unless turns it round") {
    const Shop shop(kShop);
    const auto unmet = [&](int coins, int member, int banned) {
        Holdings holdings;
        holdings.set(shop.coins, coins);
        holdings.set(kMostCounters, member);
        holdings.set(kMostCounters + 1, banned);
        const Requirement* requirement = first_unmet(shop.requirements, holdings);
        return requirement != nullptr ? shop.ledger.words(*requirement) : "";
    };
    CHECK(unmet(20, 1, 0).empty());
    CHECK(unmet(89, 1, 0).empty());
    CHECK(unmet(19, 1, 0) == "at least 20 coins");
    CHECK(unmet(90, 1, 0) == "under 90 coins");
    CHECK(unmet(20, 0, 0) == "is a member");
    CHECK(unmet(20, 1, 1) == "not: is banned");
}

TEST_CASE("effects add to a counter within its range, and set and clear flags") {
    const Shop shop(kShop);
    Holdings holdings;
    holdings.set(shop.coins, 50);
    holdings.set(kMostCounters, 1);
    shop.ledger.apply(shop.effects, holdings);
    CHECK(holdings.get(shop.coins) == 20);
    CHECK(holdings.get(kMostCounters) == 0);
    CHECK(holdings.get(kMostCounters + 1) == 1);
    shop.ledger.apply(shop.effects, holdings);
    CHECK(holdings.get(shop.coins) == 0);
    CHECK(shop.ledger.words(shop.effects[0]) == "−30 coins");
}

TEST_CASE("a table belongs to the one above it, however their headers are spelt") {
    std::vector<Names> parts;
    read_entries(
        "[[Side-Ware]]\n[[side_ware]]\n[[SIDE-ware.Part]]\nid = 'A-b'\n  [[Side-Ware]] # "
        "it's\n[[side_ware.part]]\nid = [\n'C-d']",
        "shop", [&](const Entry& top) {
            for (const Entry& ware : top.list("side_ware", 1, 3)) {
                parts.emplace_back();
                for (const Entry& part : ware.list("part", 0, 3))
                    parts.back().push_back(part.list("id", 1, 1)[0].text());
            }
        });
    CHECK(parts == std::vector<Names>{{}, {"A-b"}, {"C-d"}});
}
