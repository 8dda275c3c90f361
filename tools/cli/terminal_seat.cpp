#include "tools/cli/terminal_seat.h"

#include <algorithm>
#include <cerrno>
#include <istream>
#include <ostream>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/flags/printable_stream.h"
#include "engine/match/story.h"

namespace borough::cli {
namespace {

std::string read_line(std::istream& in) {
    std::string line;
    errno = 0;
    if (std::getline(in, line)) return line;
    if (errno == EINTR) throw Cancelled();
    throw InputError("the input ended before the game did");
}

/// A pasted column comes a line at a time. `column` holds the numbers that were refused just before
/// this answer, and with it they may make an opening.
std::vector<Move> answered_moves(const Match& match, const std::string& answer, Names& column) {
    const AnyGame& game = match.game();
    const auto columns_of = game.kind().balance.opening_columns;
    // A tab at either end is a blank cell.
    const bool is_row = columns_of != nullptr && trimmed(answer).find('\t') != std::string::npos;
    try {
        return game.parse_answer(match.state(), is_row ? answer : trimmed(answer));
    } catch (const InputError&) {
        column.push_back(answer);
        if (!to_integer(answer)) column.clear();
        if (columns_of == nullptr || column.size() != columns_of(game).size()) throw;
    }
    return game.parse_answer(match.state(), join(std::exchange(column, {}), " "));
}

}  // namespace

void TerminalSeats::hand_over(const Match& match, Seat seat) {
    const bool another_person = last_seat_ != kNobody && last_seat_ != seat;
    last_seat_ = seat;
    if (!another_person || !console_.is_terminal) return;
    constexpr std::string_view kClearScreenAndHistory = "\033[H\033[2J\033[3J";
    PrintableStream::write_verbatim(screen_, kClearScreenAndHistory);
    screen_ << "Pass the keyboard to " << match.game().seat_name(seat) << ", then press Enter. "
            << std::flush;
    read_line(console_.in);
}

void TerminalSeats::catch_up(const Match& match, Seat seat) {
    // A move is told again when more of it becomes known, as a simultaneous one does.
    std::vector<std::string>& told = told_[seat];
    std::size_t at = 0;
    for (const StoryRow& row : tell_story(match, match.path(match.cursor()), seat)) {
        for (const StoryEntry& entry : row.entries) {
            told.resize(std::max(told.size(), at + 1));
            const bool news = match.over() ? told[at].empty() : told[at] != entry.sentence;
            if (news) screen_ << entry.sentence << '\n';
            told[at++] = entry.sentence;
        }
    }
}

bool TerminalSeats::take_turn(Match& match) {
    const AnyGame& game = match.game();
    const Seat seat = match.actor();
    hand_over(match, seat);
    catch_up(match, seat);
    screen_ << '\n' << game.describe(match.state(), seat);
    Names column;
    while (true) {
        screen_ << game.question(match.state()) << ".\n"
                << game.seat_name(seat) << "> " << std::flush;
        const std::string answer = read_line(console_.in);
        const std::string word = lower_case(trimmed(answer));
        if (word == "quit") return false;
        if (word == "ninja") {
            screen_ << "\nThe ninja reports:\n" << game.describe(match.state(), kAllSeeing) << '\n';
        } else if (word == "help" || word == "?") {
            screen_ << "Type a move, 'ninja' to see every secret, or 'quit'.\n";
        } else if (!word.empty()) {
            try {
                match.play_by_hand(answered_moves(match, answer, column));
                return true;
            } catch (const InputError& error) {
                screen_ << capitalised(error.what()) << ".\n";
            }
        }
    }
}

}  // namespace borough::cli
