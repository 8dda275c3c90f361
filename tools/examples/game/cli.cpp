#include "bluff.h"
#include "tools/cli/cli_main.h"

int main(int argc, char** argv) {
    borough::add_game(bluff::make_kind());
    return borough::cli_main(argc, argv);
}
