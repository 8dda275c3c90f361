#include "engine/lab/game_log.h"

#include <algorithm>
#include <condition_variable>
#include <map>
#include <mutex>
#include <nlohmann/json.hpp>

#include "engine/core/error.h"
#include "engine/core/json_fields.h"
#include "engine/core/text.h"
#include "engine/lab/table.h"

namespace borough {
namespace {

/// Each game's moves and rolls, as the items of two JSON lists.
class MoveWriter final : public Observer {
public:
    explicit MoveWriter(const AnyGame& game) : game_(game) {}

    std::vector<std::array<std::string, 2>> lists;

private:
    void begin_game(std::uint64_t /*index*/, StateRef /*state*/) override { lists.emplace_back(); }
    bool after_move(PlayedMove played, Slot /*slot*/, StateRef /*state*/) override {
        std::string& quoted = quoted_[played.move];
        if (quoted.empty()) quoted = json_text(game_.words(played.move).text);
        std::string& list = lists.back()[played.actor >= 0 ? 0 : 1];
        list += list.empty() ? "" : ",";
        list += quoted;
        return true;
    }

    const AnyGame& game_;
    std::map<Move, std::string> quoted_;
};

/// Turns runs of games into rows.
class RowWriter {
public:
    RowWriter(const AnyGame& game, LogFormat format)
        : game_(game), is_json_(format == LogFormat::JsonLines) {
        for (int at = 0; at < std::ssize(game.fields()); ++at) {
            const Field& field = game.fields()[at];
            // Each row has its own of these.
            if (std::ranges::count(Names{"index", "winner", "finished", "scores", "moves", "rolls"},
                                   field.name()) > 0)
                continue;
            fields.push_back(at);
            starts_.push_back(is_json_ ? "," + json_text(field.name()) + ":" : ",");
            Names& labels = labels_.emplace_back();
            for (const std::string& label : field.labels)
                labels.push_back(is_json_ ? json_text(label) : csv_field(label));
        }
    }

    std::string header() const {
        if (is_json_) return "";
        std::string text = "index,winner,finished";
        for (const int field : fields) text += "," + csv_field(game_.fields()[field].name());
        return text + '\n';
    }

    std::string rows(const RunResults& results, std::uint64_t first,
                     const MoveWriter& moves) const {
        std::string text;
        const char* const nothing = is_json_ ? "null" : "";
        for (int at = 0; at < std::ssize(results.winners); ++at) {
            const Seat winner = results.winners[at];
            text += (is_json_ ? R"({"index":)" : "") + std::to_string(first + at) +
                    (is_json_ ? R"(,"winner":)" : ",");
            text += winner >= 0 ? std::to_string(winner) : nothing;
            text += is_json_ ? R"(,"finished":)" : ",";
            text += winner == kUnfinished ? "false" : "true";
            for (std::size_t fact = 0; fact < fields.size(); ++fact) {
                text += starts_[fact];
                text += std::ranges::binary_search(results.unset[fact], at)
                            ? nothing
                            : value_of(fact, results.facts[fact][at]);
            }
            text += is_json_ ? json_ending(results, at, moves) : "\n";
        }
        return text;
    }

    std::vector<int> fields;

private:
    std::string value_of(std::size_t fact, int value) const {
        const std::int64_t label = std::int64_t{value} - game_.fields()[fields[fact]].min;
        return label >= 0 && label < std::ssize(labels_[fact]) ? labels_[fact][label]
                                                               : std::to_string(value);
    }

    std::string json_ending(const RunResults& results, int at, const MoveWriter& moves) const {
        Names scores;
        for (Seat seat = 0; seat < game_.seats(); ++seat)
            scores.push_back(std::to_string(results.scores[seat][at]));
        return R"(,"scores":[)" + join(scores, ",") + R"(],"moves":[)" + moves.lists[at][0] +
               R"(],"rolls":[)" + moves.lists[at][1] + "]}\n";
    }

    const AnyGame& game_;
    bool is_json_;
    /// For each of the fields: what goes before its value, and its labels as they are written.
    Names starts_;
    std::vector<Names> labels_;
};

}  // namespace

Tally log_games(const Batch& batch, LogFormat format, const Execution& execution,
                const std::function<void(std::string_view)>& write) {
    const AnyGame& game = *batch.setup.game;
    const RowWriter writer(game, format);
    write(writer.header());
    Tally tally;
    std::mutex mutex;
    std::condition_variable_any written;
    for_each_chunk(batch.setup.index, batch.games, execution, [&](const std::stop_token& stop) {
        return [&, stop, runner = std::make_shared<Runner>(batch, stop, writer.fields),
                moves = std::make_shared<MoveWriter>(game)](std::uint64_t first, int count) {
            moves->lists.clear();
            const RunResults& results =
                runner->play(first, count, format == LogFormat::JsonLines ? moves.get() : nullptr);
            const std::string rows = writer.rows(results, first, *moves);
            // A thread waits with its one chunk, so memory does not grow with the batch.
            std::unique_lock lock(mutex);
            if (!written.wait(lock, stop, [&] { return batch.setup.index + tally.games == first; }))
                throw Cancelled();
            write(rows);
            tally.add(results, game.seats());
            written.notify_all();
            return true;
        };
    });
    return tally;
}

}  // namespace borough
