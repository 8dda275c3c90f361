#include "engine/core/version.h"

namespace borough {

const char* version() {
    return BOROUGH_VERSION;
}

}  // namespace borough
