// The position tests of a folder, put to a bot.

#include <fmt/format.h>

#include <algorithm>

#include "app/panels/players.h"
#include "app/sandbox/search.h"
#include "app/ui/message.h"
#include "app/ui/panes.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

struct TestRow {
    std::filesystem::path file;
    TestResult result;
    bool was_run = true;
};

/// Empty for another game's test.
std::optional<TestRow> run_test_file(const std::filesystem::path& file, const Setup& setup,
                                     const PlayerSpec& bot, const std::stop_token& stop) {
    try {
        const PositionTest test = load_position_test(file);
        if (&test.match.game().kind() != &setup.game->kind()) return std::nullopt;
        return TestRow{file, run_position_test(test, bot, setup.bot_timeout, stop)};
    } catch (const InputError& error) {
        return TestRow{file, {.words = error.what()}, false};
    }
}

class TestSearch final : public Search {
public:
    TestSearch(ReasoningPanel& reasoning, TestFolder& folder)
        : reasoning_(reasoning), folder_(folder) {}

    void update(const Session& session) override {
        if (std::exchange(kind_, &session.game().kind()) != &session.game().kind()) {
            chosen_.reset();
            tested_.reset();
        }
        if (!tested_ || revision_ != folder_.revision()) {
            tested_.reset();
            job_.reset();
        }
        job_.poll();
    }

    void draw(Session& session) override {
        const PlayerSpec seated =
            session.named(session.batch_setup().players[SeatChoice().of(session)]);
        const PlayerSpec bot = chosen_.value_or(seated);
        if (tested_ && tested_->text() != bot.text()) tested_.reset();
        if (const auto picked = pick_bot("Bot to test", session, bot.title(*kind_),
                                         {"The bot to test.", "", px(150)}))
            chosen_ = picked;
        if (search_button("Run tests", job_, "")) start(session, bot);
        ImGui::SameLine();
        if (button("Folder…", {"The tests are in " + folder_.path().string()}, Look::Quiet))
            folder_.ask_for_another();
        if (!job_.error().empty()) {
            message(capitalised(job_.error()), kDanger, kSmall);
        } else if (!tested_ || (job_.result().empty() && !job_.running())) {
            paragraph(fmt::format("{} in {}. To add one, pick a move and click Save as test.",
                                  tested_ && !job_.stopped() ? "This game has no test"
                                                             : "Runs this game's tests",
                                  folder_.path().string()),
                      kDim, kSmall);
        } else {
            draw_rows(session);
        }
    }

private:
    using Rows = std::vector<TestRow>;

    void start(const Session& session, PlayerSpec bot) {
        bot.restamp();
        tested_ = bot;
        revision_ = folder_.revision();
        job_.start(session.workers(), [setup = session.match().setup(), bot,
                                       folder = folder_.path()](const Job<Rows>::Port& port) {
            if (std::error_code error; !std::filesystem::exists(folder, error)) return;
            for (const std::filesystem::path& file : position_test_files(folder)) {
                if (port.stop.stop_requested()) return;
                const std::optional<TestRow> row = run_test_file(file, setup, bot, port.stop);
                if (!row) continue;
                port.update([&](Rows& rows) {
                    rows.push_back(*row);
                    std::ranges::stable_partition(
                        rows, [](const TestRow& each) { return !each.result.passed; });
                });
            }
        });
    }

    void draw_rows(Session& session) const {
        const Rows& rows = job_.result();
        const auto passed =
            std::ranges::count_if(rows, [](const TestRow& row) { return row.result.passed; });
        const Scroller list("tests");
        draw_bot_warnings(*kind_, *tested_);
        paragraph(fmt::format("{} of {} passed{}.", passed, counted(rows.size(), "test"),
                              job_.running() || job_.stopped() ? " so far" : ""),
                  kDim, kSmall);
        ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
        for (const TestRow& row : rows) {
            const IdScope scope(row.file.string());
            const std::string& words = row.result.words;
            const char* verdict =
                row.result.passed ? "passed" : (row.was_run ? "failed" : "not run");
            if (!position_row(row.file.stem().string(), words.substr(0, words.find('\n')), verdict,
                              row.result.passed ? kGood : kDanger, false,
                              row.file.string() + "\n" + words) ||
                !row.was_run)
                continue;
            session.attempt(
                [this, &session, file = row.file, move = row.result.move, bot = *tested_] {
                    Match match = load_position_test(file).match;
                    const Seat seat = match.actor();
                    match.set_player(seat, bot);
                    // With its move on the board, Reasoning can ask the bot why.
                    if (move != kNoMove)
                        match.play({.actor = seat, .move = move, .player = bot.text()});
                    reasoning_.ask_of(bot);
                    session.open(std::move(match));
                });
        }
        ImGui::PopStyleVar();
    }

    ReasoningPanel& reasoning_;
    TestFolder& folder_;
    const GameKind* kind_ = nullptr;
    /// Until the user picks one, it is a seated bot.
    std::optional<PlayerSpec> chosen_;
    /// What the results are of.
    std::optional<PlayerSpec> tested_;
    int revision_ = 0;
    Job<Rows> job_;
};

}  // namespace

std::unique_ptr<Search> make_test_search(ReasoningPanel& reasoning, TestFolder& folder) {
    return std::make_unique<TestSearch>(reasoning, folder);
}

}  // namespace borough::ui
