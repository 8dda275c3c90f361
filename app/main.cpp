#include "app/shell/dashboard_main.h"

int main(int argc, char** argv) {
    return borough::dashboard_main(argc, argv);
}
