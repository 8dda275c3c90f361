#include "tools/cli/pace.h"

#include <fmt/format.h>

#include "engine/core/text.h"
#include "engine/lab/statistics.h"

namespace borough::cli {

void Pace::note(std::uint64_t done, std::uint64_t total, double seconds) {
    if (total != total_ || done < latest_.done) {
        has_stages_ = total_ > 0;
        total_ = total;
        first_ = {done, seconds};
    }
    latest_ = {done, seconds};
}

std::string Pace::words() const {
    std::string count = fmt::format("{} of {} ({})", with_commas(latest_.done), with_commas(total_),
                                    percent(rate(latest_.done, total_), 0));
    if (latest_.done == first_.done) return count;
    const double each =
        (latest_.seconds - first_.seconds) / static_cast<double>(latest_.done - first_.done);
    return fmt::format("{}, about {:.0f} s left{}", count,
                       each * static_cast<double>(total_ - latest_.done),
                       has_stages_ ? " in this stage" : "");
}

}  // namespace borough::cli
