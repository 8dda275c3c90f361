#pragma once

namespace borough {

/// The whole dashboard, for a `main` to call once it has added any games and bots of its own.
int dashboard_main(int argc, char** argv);

}  // namespace borough
