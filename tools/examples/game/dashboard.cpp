#include "app/shell/dashboard_main.h"
#include "bluff.h"

int main(int argc, char** argv) {
    borough::add_game(bluff::make_kind());
    return borough::dashboard_main(argc, argv);
}
