#include <istream>
#include <ostream>

#include "engine/bots/forward_model.h"
#include "engine/core/text.h"
#include "engine/flags/setup_flags.h"
#include "engine/match/replay.h"
#include "tools/cli/command.h"

namespace borough::cli {
namespace {

ForwardModel::State replay_state(const std::string& path) {
    const Match match = load_replay(path);
    ForwardModel::State state{
        match.setup().game, match.state(), match.luck(match.cursor()), {}, match.setup().tag()};
    for (const NodeId id : match.path(match.cursor())) {
        const Node& node = match.node(id);
        if (node.step.kind == Step::Kind::Play)
            state.past.push_back({match.node(node.parent).state, node.step.move});
    }
    return state;
}

int run_serve(const Arguments& arguments, Console& console) {
    ForwardModel model(read_game(arguments), replay_state, console.interrupt);
    for (std::string line; console.out && std::getline(console.in, line);) {
        if (!trimmed(line).empty()) console.out << model.answer(line) << '\n' << std::flush;
    }
    if (console.interrupt.stop_requested()) throw Cancelled();
    return kSuccess;
}

}  // namespace

Command serve_command() {
    return {{"serve", "Be a forward model of any game, over JSON Lines",
             "borough-cli serve --rules fair < calls.jsonl", rules_flags()},
            run_serve};
}

}  // namespace borough::cli
