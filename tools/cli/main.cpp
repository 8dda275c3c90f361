#include "tools/cli/cli_main.h"

int main(int argc, char** argv) {
    return borough::cli_main(argc, argv);
}
