#pragma once

#include <iosfwd>
#include <span>
#include <stop_token>
#include <string>

#include "engine/flags/arguments.h"
#include "engine/flags/exit_status.h"

namespace borough::cli {

/// The world outside a command, which tests replace.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    /// Whether a person watches: only then is progress shown or the screen cleared.
    bool is_terminal = false;
    std::stop_token interrupt = {};
};

struct Command {
    Usage usage;
    int (*run)(const Arguments&, Console&);
};

Command games_command();
Command play_command();
Command score_command();
Command replay_command();
Command diff_command();
Command find_command();
Command audit_command();
Command simulate_command();
Command compare_command();
Command sweep_command();
Command merge_command();
Command fairness_command();
Command learn_command();
Command tune_command();
Command health_command();
Command matters_command();
Command report_command();
Command playtests_command();
Command tournament_command();
Command mistakes_command();
Command disagree_command();
Command test_command();
Command serve_command();
Command fields_command();
Command analyze_command();
Command review_command();
Command content_command();
Command check_command();
Command bench_command();

/// Runs the words after the program's name, and returns the exit status.
int run_cli(std::span<const std::string> words, Console& console);

}  // namespace borough::cli
