#include "app/sandbox/test_folder.h"

#include <fmt/format.h>

#include "engine/core/text.h"
#include "engine/files/text_file.h"

namespace borough::ui {

void TestFolder::ask_to_save(Session& session, PositionTest test) {
    const Match& match = test.match;
    const int turn = match.game().turn(match.state());
    const std::string when = turn == kSetUp ? "set-up" : fmt::format("turn {}", turn + 1);
    test.note = fmt::format("{}, {} of game {} on seed {}.", match.game().seat_name(match.actor()),
                            when, match.setup().index, match.setup().seed);
    const std::string name =
        fmt::format("game {} {} {}.json", match.setup().index, when, test.demand());
    std::error_code error;
    std::filesystem::create_directories(path(), error);
    files_.ask_to_keep("Save as test", path() / join(split(name, " /:,"), "-"),
                       [this, &session, test = std::move(test)](const std::filesystem::path& file) {
                           refuse_to_replace_toml(file);
                           write_file_atomically(file, position_test_text(test));
                           if (path().empty() || !file.string().starts_with((path() / "").string()))
                               chosen_ = file.parent_path().string();
                           ++revision_;
                           session.tell(Notice::Kind::Info,
                                        "Saved the test. Search runs it, under Tests.");
                       });
}

void TestFolder::ask_for_another() {
    files_.ask_for_folder("Choose the folder of tests", path(),
                          [this](const std::filesystem::path& folder) {
                              chosen_ = folder.string();
                              ++revision_;
                          });
}

}  // namespace borough::ui
