#pragma once

#include <cstdint>
#include <string>

namespace borough::cli {

/// Estimates the time left. Work may come in stages, each of which counts from the start again.
class Pace {
public:
    /// `seconds` are since the work began.
    void note(std::uint64_t done, std::uint64_t total, double seconds);
    /// "50 of 200 (25%), about 6 s left"
    std::string words() const;

private:
    struct Reading {
        std::uint64_t done = 0;
        double seconds = 0;
    };

    std::uint64_t total_ = 0;
    bool has_stages_ = false;
    /// Of the present stage.
    Reading first_;
    Reading latest_;
};

}  // namespace borough::cli
