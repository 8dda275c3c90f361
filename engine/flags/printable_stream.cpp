#include "engine/flags/printable_stream.h"

#include <algorithm>

#include "engine/core/unicode.h"

namespace borough::cli {
namespace {

/// Where a last character starts that may have been cut short, or be half of a Windows line end.
std::size_t unfinished_from(std::string_view text) {
    if (text.ends_with('\r')) return text.size() - 1;
    for (std::size_t at = text.size() - std::min<std::size_t>(text.size(), 3); at < text.size();
         ++at) {
        const bool leads = static_cast<unsigned char>(text[at]) >= 0xC0;
        if (leads && first_character(text.substr(at)).point == Character::kBroken &&
            text.find('\n', at) == std::string_view::npos)
            return at;
    }
    return text.size();
}

std::string without_returns(std::string_view text) {
    std::string plain;
    for (std::size_t end = 0; (end = text.find("\r\n")) != std::string_view::npos;) {
        plain += text.substr(0, end);
        text.remove_prefix(end + 1);
    }
    return plain.append(text);
}

}  // namespace

PrintableStream::PrintableStream(std::ostream& stream) : stream_(stream), target_(stream.rdbuf()) {
    const std::ios::iostate state = stream_.rdstate();
    stream_.rdbuf(this);
    stream_.setstate(state);
}

PrintableStream::~PrintableStream() {
    pass_on(printable(held_));
    stream_.rdbuf(target_);
}

void PrintableStream::write_verbatim(std::ostream& stream, std::string_view bytes) {
    std::streambuf* target = stream.rdbuf();
    while (const auto* guard = dynamic_cast<PrintableStream*>(target)) target = guard->target_;
    if (stream && target->sputn(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        stream.setstate(std::ios::badbit);
}

bool PrintableStream::pass_on(std::string_view bytes) {
    return bytes.empty() || target_->sputn(bytes.data(), std::ssize(bytes)) == std::ssize(bytes);
}

std::streamsize PrintableStream::xsputn(const char* bytes, std::streamsize size) {
    const std::scoped_lock lock(mutex_);
    held_.append(bytes, static_cast<std::size_t>(size));
    const std::size_t ready = unfinished_from(held_);
    const std::string shown = printable(without_returns(std::string_view(held_).substr(0, ready)));
    held_.erase(0, ready);
    return pass_on(shown) ? size : 0;
}

PrintableStream::int_type PrintableStream::overflow(int_type letter) {
    if (letter == traits_type::eof()) return traits_type::not_eof(letter);
    const char byte = traits_type::to_char_type(letter);
    return xsputn(&byte, 1) == 1 ? letter : traits_type::eof();
}

int PrintableStream::sync() {
    const std::scoped_lock lock(mutex_);
    return target_->pubsync();
}

}  // namespace borough::cli
