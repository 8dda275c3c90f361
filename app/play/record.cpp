#include "app/play/record.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "app/play/new_game.h"
#include "engine/core/registry.h"
#include "engine/core/text.h"
#include "engine/match/result.h"

namespace borough::ui {
namespace {

constexpr std::size_t kMostRemembered = 64;
constexpr int kMostGames = 1'000'000'000;

int read_count(const Json& json, const char* key) {
    return static_cast<int>(as_integer(member(json, key), key, 0, kMostGames));
}

void add_once(Names& names, const std::string& name) {
    if (!name.empty() && std::ranges::count(names, name) == 0) names.push_back(name);
}

Progress parse_progress(const Json& json) {
    Progress progress;
    progress.streak = read_count(json, "streak");
    progress.best_streak = read_count(json, "best_streak");
    progress.rules = read_names(json, "rules");
    progress.endings = read_names(json, "endings");
    for (const Json& win : as_array(member(json, "seats_won"), "seats_won")) {
        progress.seats_won[as_text(member(win, "level"), "level")].insert(
            static_cast<Seat>(as_integer(member(win, "seat"), "seat", 0, kMaxSeats - 1)));
    }
    for (const Json& day : as_array(member(json, "days"), "days")) {
        progress.days[as_text(member(day, "day"), "day")] = static_cast<Result>(
            find_name("result", as_text(member(day, "result"), "result"), kResultNames));
    }
    return progress;
}

Json progress_json(const std::string& game, const Progress& progress) {
    Json wins = Json::array();
    for (const auto& [difficulty, seats] : progress.seats_won) {
        for (const Seat seat : seats) wins.push_back({{"level", difficulty}, {"seat", seat}});
    }
    Json days = Json::array();
    for (const auto& [day, result] : progress.days)
        days.push_back({{"day", day}, {"result", kResultNames[static_cast<int>(result)]}});
    return {{"game", game},
            {"streak", progress.streak},
            {"best_streak", progress.best_streak},
            {"seats_won", wins},
            {"days", days},
            {"rules", progress.rules},
            {"endings", progress.endings}};
}

}  // namespace

int Progress::days_in_a_row(Day today) const {
    Day day = days.contains(day_text(today)) ? today : today - std::chrono::days(1);
    int count = 0;
    for (; days.contains(day_text(day)); day -= std::chrono::days(1)) ++count;
    return count;
}

ResultCounts Record::tally(const std::string& game, const std::string& difficulty) const {
    const auto difficulties = tallies.find(game);
    return difficulties != tallies.end() && difficulties->second.contains(difficulty)
               ? difficulties->second.at(difficulty)
               : ResultCounts{};
}

const Progress& Record::progress_in(const std::string& game) const {
    static const Progress none;
    return progress.contains(game) ? progress.at(game) : none;
}

int Record::stars(const std::string& game, const std::string& difficulty) const {
    const auto& seats_won = progress_in(game).seats_won;
    if (seats_won.contains(difficulty)) return static_cast<int>(seats_won.at(difficulty).size());
    // Version 1 did not keep the seats.
    return std::min(tally(game, difficulty)[static_cast<int>(Result::Won)], 1);
}

void Record::count(const SavedGame& game, Seat seat) {
    if (std::ranges::count(counted, game.id) > 0) return;
    if (counted.size() >= kMostRemembered) counted.erase(counted.begin());
    counted.push_back(game.id);
    const Match& match = game.match;
    const GameKind& kind = match.game().kind();
    const Seat winner = outcome_at(match, match.cursor()).winner;
    // A lost solo game has no winner.
    Result result = winner >= 0 || match.game().seats() == 1 ? Result::Lost : Result::Drawn;
    if (winner == seat) result = Result::Won;
    if (!game.aids.empty()) result = Result::Assisted;
    ++tallies[kind.name][game.difficulty][static_cast<int>(result)];

    Progress& made = progress[kind.name];
    add_once(made.rules, rules_key(match.game()));
    if (const BoardKind& board = board_for(kind); board.is_story())
        add_once(made.endings, board.endings.reached(match.game(), match.state()));
    if (!game.day.empty()) made.days.try_emplace(game.day, result);
    if (game.difficulty.empty()) return;
    if (result == Result::Won) {
        made.seats_won[game.difficulty].insert(seat);
        made.best_streak = std::max(made.best_streak, ++made.streak);
    }
    if (winner != seat) made.streak = 0;
}

Names read_names(const Json& json, const char* key) {
    Names names;
    for (const Json& name : as_array(member(json, key), key)) names.push_back(as_text(name, key));
    return names;
}

std::string present_name(const std::string& game, const std::string& difficulty) {
    for (const GameKind& kind : catalog()) {
        if (kind.name != game || difficulty.empty()) continue;
        for (const Difficulty& each : board_for(kind).difficulties) {
            if (each.former_name == difficulty) return each.name;
        }
    }
    return difficulty;
}

Record parse_record(const Json& json) {
    Record record;
    record.counted = read_names(json, "counted");
    for (const Json& line : as_array(member(json, "tallies"), "tallies")) {
        const std::string game = as_text(member(line, "game"), "game");
        ResultCounts& tally =
            record.tallies[game][present_name(game, as_text(member(line, "level"), "level"))];
        for (std::size_t result = 0; result < tally.size(); ++result)
            tally[result] = read_count(line, kResultNames[result].c_str());
    }
    if (const Json* all = optional_member(json, "progress")) {
        for (const Json& each : as_array(*all, "progress"))
            record.progress[as_text(member(each, "game"), "game")] = parse_progress(each);
    }
    return record;
}

Json record_json(const Record& record) {
    Json lines = Json::array();
    for (const auto& [game, difficulties] : record.tallies) {
        for (const auto& [difficulty, tally] : difficulties) {
            Json& line = lines.emplace_back(Json{{"game", game}, {"level", difficulty}});
            for (std::size_t result = 0; result < tally.size(); ++result)
                line[kResultNames[result]] = tally[result];
        }
    }
    Json progress = Json::array();
    for (const auto& [game, made] : record.progress) progress.push_back(progress_json(game, made));
    return {{"tallies", lines}, {"progress", progress}, {"counted", record.counted}};
}

}  // namespace borough::ui
