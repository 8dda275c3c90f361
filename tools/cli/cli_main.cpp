#include "tools/cli/cli_main.h"

#include <iostream>

#include "engine/system/descriptors.h"
#include "engine/system/interrupts.h"
#include "tools/cli/command.h"

int borough::cli_main(int argc, char** argv) {
    const Interrupts interrupts;
    cli::Console console{std::cin, std::cout, std::cerr, is_terminal(kStandardError),
                         interrupts.token()};
    return cli::run_cli(std::vector<std::string>(argv + 1, argv + argc), console);
}
