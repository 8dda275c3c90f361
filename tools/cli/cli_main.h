#pragma once

namespace borough {

/// The whole command line, for a `main` to call once it has added any games and bots of its own.
int cli_main(int argc, char** argv);

}  // namespace borough
