#include "tools/cli/terminal_seat.h"

#include <algorithm>
#include <cerrno>
#include <istream>
#include <ostream>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/match/story.h"

namespace borough::cli {
namespace {

std::string read_line(std::istream& in) {
    std::string line;
    errno = 0;
    if (std::getline(in, line)) return std::string(trimmed(line));
    if (errno == EINTR) throw Cancelled();
    throw InputError("the input ended before the game did");
}

}  // namespace

void TerminalSeats::hand_over(const Match& match, Seat seat) {
    const bool another_person = last_seat_ != kNobody && last_seat_ != seat;
    last_seat_ = seat;
    if (!another_person || !console_.is_terminal) return;
    constexpr std::string_view kClearScreenAndHistory = "\033[H\033[2J\033[3J";
    screen_ << kClearScreenAndHistory << "Pass the keyboard to " << match.game().seat_name(seat)
            << ", then press Enter. " << std::flush;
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
    while (true) {
        screen_ << game.question(match.state()) << ".\n"
                << game.seat_name(seat) << "> " << std::flush;
        const std::string answer = read_line(console_.in);
        const std::string word = lower_case(answer);
        if (word == "quit") return false;
        if (word == "ninja") {
            screen_ << "\nThe ninja reports:\n" << game.describe(match.state(), kAllSeeing) << '\n';
        } else if (word == "help" || word == "?") {
            screen_ << "Type a move, 'ninja' to see every secret, or 'quit'.\n";
        } else if (!word.empty()) {
            try {
                match.play_by_hand(game.parse_answer(match.state(), answer));
                return true;
            } catch (const InputError& error) {
                screen_ << capitalised(error.what()) << ".\n";
            }
        }
    }
}

}  // namespace borough::cli
