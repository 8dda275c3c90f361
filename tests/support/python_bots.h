#pragma once

#include "tests/support/helpers.h"

namespace borough::test {

/// A bot whose `body` sets `answer` from `request`. It starts as the first legal move.
inline std::string python_bot(const Scratch& scratch, const std::string& name,
                              const std::string& body = "pass",
                              const std::string& at_exit = "pass") {
    const std::string text =
        "import json, sys, time\nseen = []\nfor line in sys.stdin:\n"
        "    request = json.loads(line)\n    seen.append(request)\n"
        "    if 'event' in request: continue\n"
        "    answer = {'move': request['moves'][0]}\n    " +
        body + "\n    print(json.dumps(answer), flush=True)\n" + at_exit + "\n";
    return "exec:python3 -BS '" + scratch.write(name + ".py", text) + "'";
}

}  // namespace borough::test
