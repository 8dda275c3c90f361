#include <unistd.h>

#include <iostream>

#include "tools/cli/command.h"
#include "tools/cli/interrupts.h"

int main(int argc, char** argv) {
    using namespace borough::cli;
    const Interrupts interrupts;
    Console console{std::cin, std::cout, std::cerr, isatty(STDERR_FILENO) != 0, interrupts.token()};
    return run_cli(std::vector<std::string>(argv + 1, argv + argc), console);
}
