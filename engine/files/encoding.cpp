#include "engine/files/encoding.h"

#include <fmt/format.h>
#include <iconv.h>

#include <cstdint>
#include <memory>
#include <vector>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace borough {
namespace {

constexpr std::string_view kWindows1252 = "Windows-1252";

/// Oldest first. They need not end in the order in which they began.
std::vector<const EncodingListener*>& encoding_listeners() {
    thread_local std::vector<const EncodingListener*> listeners;
    return listeners;
}

std::string_view encoding_of(std::string_view bytes) {
    // Without a mark, UTF-16 shows as a zero beside each plain letter.
    const auto is_zero = [&](std::size_t at) { return bytes.size() >= 4 && bytes[at] == 0; };
    if (bytes.starts_with("\xFF\xFE") || (!is_zero(0) && is_zero(1) && is_zero(3)))
        return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF") || (!is_zero(1) && is_zero(0) && is_zero(2)))
        return "UTF-16BE";
    return is_utf8(bytes) ? "UTF-8" : kWindows1252;
}

std::string to_utf8(std::string_view bytes, std::string_view encoding) {
    iconv_t opened = iconv_open("UTF-8", std::string(encoding).c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1)
        throw InputError(fmt::format("this system cannot read {}", encoding));
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
    // No byte makes more than three. iconv only reads its input, though it asks for it unqualified.
    std::string text(3 * bytes.size(), '\0');
    char* from = const_cast<char*>(bytes.data());
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    while (unread > 0 && iconv(opened, &from, &unread, &to, &room) == SIZE_MAX) {
        if (encoding != kWindows1252) throw InputError(fmt::format("it is not valid {}", encoding));
        // Windows reads each of the five bytes that have no character as its own code point.
        *to++ = '\xC2';
        *to++ = *from++;
        room -= 2;
        --unread;
    }
    text.resize(text.size() - room);
    return text;
}

}  // namespace

std::string decode_text(std::string_view bytes, std::string_view source) {
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0"))
        throw InputError(
            "it is not a text file; save a workbook as CSV, and a document as plain text");
    constexpr std::string_view kMark = "\uFEFF";
    if (bytes.starts_with(kMark)) bytes.remove_prefix(kMark.size());
    const std::string_view encoding = encoding_of(bytes);
    std::string text = encoding == "UTF-8" ? std::string(bytes) : to_utf8(bytes, encoding);
    if (text.starts_with(kMark)) text.erase(0, kMark.size());
    if (text.find('\0') != std::string::npos) throw InputError("it is not a text file");
    if (encoding == kWindows1252) {
        EncodingListener::tell(fmt::format(
            "{}: it is not UTF-8, so it was read as {}. If letters look wrong, save it as UTF-8.",
            source, encoding));
    }
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\r' && text[at + 1] == '\n') continue;
        text[kept++] = text[at] == '\r' ? '\n' : text[at];
    }
    text.resize(kept);
    return text;
}

EncodingListener::EncodingListener(std::function<void(const std::string&)> hear)
    : hear_(std::move(hear)) {
    encoding_listeners().push_back(this);
}

EncodingListener::~EncodingListener() {
    std::erase(encoding_listeners(), this);
}

void EncodingListener::tell(const std::string& note) {
    if (!encoding_listeners().empty()) encoding_listeners().back()->hear_(note);
}

}  // namespace borough
