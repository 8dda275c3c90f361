#pragma once

#include <mutex>
#include <ostream>
#include <streambuf>
#include <string>
#include <string_view>

namespace borough::cli {

/// While it lives, whatever is written to the stream is made `printable`. Names, stories and bots'
/// output come from other people's files, and must not steer the terminal.
class PrintableStream final : public std::streambuf {
public:
    explicit PrintableStream(std::ostream& stream);
    ~PrintableStream() override;
    PrintableStream(const PrintableStream&) = delete;
    PrintableStream& operator=(const PrintableStream&) = delete;

    /// Writes past the guard, if the stream has one: the program's own escape codes, or a file.
    static void write_verbatim(std::ostream& stream, std::string_view bytes);

private:
    std::streamsize xsputn(const char* bytes, std::streamsize size) override;
    int_type overflow(int_type letter) override;
    int sync() override;
    bool pass_on(std::string_view bytes);

    std::ostream& stream_;
    std::streambuf* target_;
    /// Workers pass on what their bots print.
    std::mutex mutex_;
    /// The end of the last write, if what it means depends on the next.
    std::string held_;
};

}  // namespace borough::cli
