#include <thread>

#include <nlohmann/json.hpp>
#include "app/play/store.h"
#include "app/settings/preferences.h"
#include "engine/files/text_file.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::test;
using ui::PlayStore;
using ui::SavedGame;

namespace {

/// First, a person, has played `even`'s moves.
SavedGame game_at(Goal goal, std::uint64_t seed = 1) {
    Match match = played(setup_of({"even", "classic"}, seed), goal);
    match.set_player(0, {"human"});
    return {match, "Nibbles"};
}

std::string text_of(const std::string& path) {
    return read_text_file(path, kMebibyte);
}

}  // namespace

TEST_CASE("two windows keep a game each, and neither takes the other's") {
    const Scratch data;
    PlayStore one(data.path());
    PlayStore other(data.path());
    const SavedGame first = game_at({.turn = 2});
    one.save(first);
    CHECK(other.unfinished().empty());
    CHECK_FALSE(other.claim(first.id));
    CHECK_SAYS(other.take_trouble(), "Another window");
    other.save(game_at({.turn = 5}));
    one.release();
    other.release();
    CHECK(one.unfinished().size() == 2);
    CHECK(moves_of(other.claim(first.id)->match) == moves_of(first.match));
}

TEST_CASE("windows that finish games at once lose no result, and none counts twice") {
    const Scratch data;
    const SavedGame finished = game_at({});
    {
        std::vector<std::jthread> windows;
        for (int window = 0; window < 3; ++window) {
            windows.emplace_back([&] {
                PlayStore store(data.path());
                for (int round = 0; round < 5; ++round) {
                    const SavedGame game{finished.match, "Nibbles",
                                         round == 0 ? Names{"hints"} : Names{}};
                    store.finish(game, 0);
                    store.finish(game, 0);
                }
            });
        }
    }
    const bool won = finished.match.game().outcome(finished.match.state()).winner == 0;
    PlayStore store(data.path());
    CHECK(store.read_record().tally("borough", "Nibbles") ==
          ui::ResultCounts{won ? 12 : 0, won ? 0 : 12, 0, 3});
    CHECK(store.unfinished().empty());
}

TEST_CASE("a damaged file is set aside, and a newer one is left alone") {
    const Scratch data;
    PlayStore store(data.path());
    const SavedGame game = game_at({.turn = 2});
    store.save(game);
    store.release();
    const std::string save = "games/" + game.id + ".json";
    const std::string whole = text_of(data.path(save));
    data.write(save, replaced(whole, R"("version":2)", R"("version":3)"));
    CHECK(store.unfinished().empty());
    CHECK_SAYS(store.take_trouble(), "newer program");
    data.write(save, whole.substr(0, 300));
    CHECK(store.unfinished().empty());
    CHECK_SAYS(store.take_trouble(), "It is kept as");
    CHECK(text_of(data.path(save + ".unreadable-1")) == whole.substr(0, 300));

    data.write("record.json", "{broken");
    store.finish(game_at({}), 0);
    CHECK(text_of(data.path("record.json.unreadable-1")) == "{broken");
    CHECK(store.read_record().counted.size() == 1);
    const std::string newer = R"({"format": "borough-record", "version": 3})";
    data.write("record.json", newer);
    store.finish(game_at({}), 0);
    CHECK(text_of(data.path("record.json")) == newer);
}

TEST_CASE("a folder that cannot be written is reported, and stops nothing") {
    const Scratch data;
    PlayStore store(data.write("file", "in the way"));
    store.save(game_at({.turn = 1}));
    CHECK_SAYS(store.take_trouble(), "is not saved");
    store.finish(game_at({}), 0);
    CHECK_SAYS(store.take_trouble(), "not in the record");
}

TEST_CASE("a game that cannot be saved is told of once, and waits until it can be") {
    const Scratch data;
    PlayStore store(data.write("folder", "in the way"));
    SavedGame game = game_at({.turn = 1});
    store.save(game);
    store.take_trouble();
    game.match = game_at({.turn = 2}).match;
    store.save(game);
    CHECK(store.take_trouble().empty());
    store.release();
    REQUIRE(store.unfinished().size() == 1);
    CHECK(moves_of(store.claim(game.id).value_or(game_at({})).match) == moves_of(game.match));

    std::filesystem::remove(data.path("folder"));
    store.save(game);
    store.release();
    CHECK(store.unfinished().size() == 1);
    CHECK(PlayStore(data.path("folder")).unfinished().size() == 1);
}

TEST_CASE("the stored save and record of version 1 open whole") {
    const Scratch data;
    std::filesystem::create_directory(data.path("games"));
    data.write("games/7.json", text_of(stored("save-1.json")));
    data.write("record.json", text_of(stored("record-1.json")));
    PlayStore store(data.path());
    const SavedGame game = store.claim("7").value();
    CHECK(game.difficulty == "Nibbles");
    CHECK(game.aids == Names{"a known seed"});
    CHECK(field_of(game.match, "turn") + field_of(game.match, "first.base") == "1stone");
    CHECK(store.read_record().tally("borough", "Hard") == ui::ResultCounts{3, 2, 0, 1});

    data.write("record.json", replaced(text_of(stored("record-1.json")), "Hard", "Normal"));
    store.finish(game_at({}), 0);
    CHECK(PlayStore(data.path()).read_record().tally("borough", "Gobble") ==
          ui::ResultCounts{3, 2, 0, 1});
    CHECK(store.record().stars("borough", "Gobble") == 1);
}

TEST_CASE("the stored save and record of version 2 open whole, and are written back as they were") {
    const Scratch data;
    std::filesystem::create_directory(data.path("games"));
    data.write("games/7.json", text_of(stored("save-2.json")));
    data.write("record.json", text_of(stored("record-2.json")));
    PlayStore store(data.path());
    store.save(store.claim("7").value());
    const SavedGame game = store.claim("7").value();
    CHECK(game.names == Names{"Zoë", "Player 1"});
    CHECK(game.series == ui::Series{{2, 1}, 1});
    const ui::Record record = ui::parse_record(ui::record_json(store.read_record()));
    const ui::Progress& progress = record.progress_in("borough");
    CHECK(record.stars("borough", "Nibbles") == 2);
    CHECK(std::pair(progress.streak, progress.best_streak) == std::pair(1, 2));
    CHECK(progress.rules == Names{"classic", "tactics"});
    CHECK(record.progress_in("clearance").endings == Names{"gavel"});
    using namespace std::chrono_literals;
    for (const auto& [today, days] :
         {std::pair{2026y / 3 / 1, 2}, {2026y / 3 / 2, 2}, {2026y / 3 / 3, 0}})
        CHECK(progress.days_in_a_row(today) == days);
}

TEST_CASE("two windows keep each other's settings") {
    const Scratch folder;
    ui::UserFiles one(folder.path());
    ui::UserFiles other(folder.path());
    ui::Preferences muted = one.load_preferences();
    ui::Preferences still = other.load_preferences();
    muted.play.muted = true;
    still.play.reduced_motion = true;
    one.save(muted);
    other.save(still);
    CHECK(one.load_preferences().play == ui::PlaySettings{.muted = true, .reduced_motion = true});
}
