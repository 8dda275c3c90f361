#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "engine/core/game_adapter.h"
#include "engine/games/borough/balance.h"
#include "engine/games/borough/lanes.h"

namespace borough::battle {
namespace {

/// The place in `columns` for a field, or null if the lanes do not work it out.
std::int32_t** column_for(const Rules& rules, const Field& field, Columns& columns) {
    const Names& path = field.path;
    if (path[0] == "turns") return &columns.turns;
    if (path[0] == "margin") return &columns.margin;
    if (path[0] == "decided_by") return &columns.decided_by;
    if (path.size() < 2) return nullptr;
    const Seat seat = path[0] == "first" ? kFirst : kSecond;
    if (path[1] == "base") return &columns.bases[seat];
    return path[1] == "points" ? &columns.points[seat][rules.find_borough(path[2])] : nullptr;
}

class LaneKernel final : public Kernel {
public:
    LaneKernel(const Rules& rules, std::array<Script, 2> scripts, bool takes_openings)
        : rules_(rules), scripts_(std::move(scripts)), takes_openings_(takes_openings) {}

    bool fix_opening(Seat seat, const Integers& opening) override {
        if (!takes_openings_) return false;
        Script& script = scripts_[seat];
        script.opening = Script::Opening::Fixed;
        for (int borough = 0; borough < rules_.count; ++borough)
            script.fixed_opening[borough] = static_cast<std::int16_t>(opening[borough]);
        return true;
    }

    bool add_fact(const Field& field) {
        std::int32_t** column = column_for(rules_, field, columns_);
        const bool fits = column != nullptr && std::ranges::count(facts_, column) == 0;
        facts_.push_back(column);
        return fits;
    }

    void play(const GameRun& run, RunResults& results) override {
        results.resize(run.count + kLanePadding, 2, facts_.size());
        columns_.winner = results.winners.data();
        columns_.scores = {results.scores[kFirst].data(), results.scores[kSecond].data()};
        for (std::size_t fact = 0; fact < facts_.size(); ++fact)
            *facts_[fact] = results.facts[fact].data();
        const auto table = rules_.scores_for(run.turns.value_or(0));
        if (!scores_ || scores_->table != table) scores_.emplace(table, rules_.count);
        play_in_lanes({rules_, *scores_, scripts_, run.seed, run.first, run.count,
                       run.turns.value_or(kNoTurns), columns_});
        results.resize(run.count, 2, facts_.size());
    }

private:
    const Rules& rules_;
    std::array<Script, 2> scripts_;
    bool takes_openings_;
    std::optional<LaneScores> scores_;
    Columns columns_;
    std::vector<std::int32_t**> facts_;
};

}  // namespace

LaneScores::LaneScores(std::shared_ptr<const ScoreTable> from, int boroughs)
    : table(std::move(from)), stride(table->reach()[kSecond] + 1) {
    std::map<ScoreTable::Pairing, int> made;
    for (int borough = 0; borough < boroughs; ++borough) {
        for (const Place place : kPlaces) {
            const auto [sheet, is_new] = made.try_emplace(table->pairing(kFirst, borough, place),
                                                          static_cast<int>(cells[kFirst].size()));
            starts[borough][static_cast<int>(place)] = sheet->second;
            for (int cell = 0; is_new && cell < (table->reach()[kFirst] + 1) * stride; ++cell) {
                const int firsts = cell / stride;
                const int seconds = cell % stride;
                cells[kFirst].push_back(table->points(kFirst, borough, place, firsts, seconds));
                cells[kSecond].push_back(
                    table->points(kSecond, borough, opposite(place), seconds, firsts));
            }
        }
    }
    const auto is_short = [](std::int32_t points) { return std::in_range<std::int16_t>(points); };
    if (!std::ranges::all_of(cells[kFirst], is_short) ||
        !std::ranges::all_of(cells[kSecond], is_short))
        return;
    for (std::size_t cell = 0; cell < cells[kFirst].size(); ++cell)
        cells[kFirst][cell] = cells[kSecond][cell] << 16 | (cells[kFirst][cell] & 0xFFFF);
    cells[kSecond] = {};
}

std::unique_ptr<Kernel> make_kernel(const AnyGame& game, std::span<const BotChoice> bots,
                                    std::span<const int> facts) {
    const Rules& rules = typed_game<BoroughBattle>(game).rules();
    std::array<Script, 2> scripts;
    // A bot places a handicap's soldiers itself.
    bool takes_openings = rules.handicap == 0;
    for (const Seat seat : {kFirst, kSecond}) {
        const std::optional<Script> script = traits_of(game, bots[seat], seat).script;
        if (!script || (script->uses_tactics && rules.scouts + rules.marches > 0)) return nullptr;
        takes_openings = takes_openings && !script->needs_own_opening;
        scripts[seat] = *script;
    }
    auto kernel = std::make_unique<LaneKernel>(rules, scripts, takes_openings);
    for (const int fact : facts) {
        if (!kernel->add_fact(game.fields()[fact])) return nullptr;
    }
    return kernel;
}

}  // namespace borough::battle
