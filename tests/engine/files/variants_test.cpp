#include "engine/files/variants.h"

#include "engine/files/content_numbers.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::test;

TEST_CASE("a variant is named after its file, and its note is the comment at the top") {
    const Variant variant = find_variant(stored("variant-1.toml"), default_game());
    CHECK(variant.name == "variant-1");
    CHECK(variant.note == "A softer ratio, so that a lone soldier is worth less.");
    CHECK(same_rules(*variant.game, *game_with({"ratio_offset=1"})));
}

TEST_CASE("a folder holds several games' variants, and a broken one is named") {
    const Scratch scratch;
    scratch.write("b.TOML", "points_cap = 2 # why\n");
    scratch.write("A.toml", "game = 'morix'\n");
    scratch.write("c.toml", "points_cap = \n");
    const Variants found = read_variants(scratch.path(), default_game());
    REQUIRE(names_of(found.sound, &Variant::name) == Names{"b"});
    CHECK_SAYS(found.broken.at(0).second, "line 1");
    CHECK_REFUSED(variant_path(scratch.path(), default_game(), "a"), "another game");
    CHECK_REFUSED(variant_path(scratch.path(), default_game(), "../up"), "cannot start with a dot");

    save_variant({"b", "Two\nlines = 1", game_with({"points_cap=3"}),
                  variant_path(scratch.path(), default_game(), " B ")});
    CHECK(read_text_file(scratch.path("b.TOML"), kMebibyte).starts_with("# Two lines = 1\n"));
    CHECK_SAYS(read_text_file(scratch.path("b.TOML"), kMebibyte), "points_cap = 3 # why");
}

TEST_CASE("each number in each game's content has a path of its own, which sets it alone") {
    for (const GameKind* kind : games_with_content()) {
        const std::string content = kind->make({})->content();
        const std::vector<ContentNumber> numbers = content_numbers(content);
        Names paths = names_of(numbers, &ContentNumber::path);
        std::ranges::sort(paths);
        CHECK(std::ranges::adjacent_find(paths) == paths.end());
        REQUIRE(numbers.size() > 20);
        for (std::size_t at = 0; at < numbers.size(); at += numbers.size() / 7) {
            const std::string changed = with_content_number(content, numbers[at].path, -12345);
            CHECK(names_of(changed_numbers(content, changed), &ContentNumber::path) ==
                  Names{numbers[at].path});
            CHECK(differs_only_in_numbers(content, changed));
        }
    }
}
