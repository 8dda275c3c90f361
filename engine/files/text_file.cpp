#include "engine/files/text_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

#include "engine/core/error.h"
#include "engine/core/random.h"
#include "engine/core/text.h"

namespace borough {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::string last_error() {
    return lower_case(std::generic_category().message(errno));
}

void append_utf8(std::string& text, std::uint32_t point) {
    if (point < 0x80) {
        text += static_cast<char>(point);
        return;
    }
    const unsigned more = 1U + (point >= 0x800 ? 1U : 0U) + (point >= 0x10000 ? 1U : 0U);
    text += static_cast<char>(0xFF80U >> more | point >> (6 * more));
    for (unsigned left = more; left > 0; --left) {
        text += static_cast<char>(0x80U | (point >> (6 * (left - 1)) & 0x3FU));
    }
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    if (bytes.size() % 2 != 0) throw InputError("it ends in the middle of a UTF-16 character");
    const auto unit = [&](std::size_t at) -> std::uint32_t {
        return static_cast<unsigned char>(bytes[at + (big_endian ? 0 : 1)]) * 256U +
               static_cast<unsigned char>(bytes[at + (big_endian ? 1 : 0)]);
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        std::uint32_t point = unit(at);
        if (point >= 0xD800 && point < 0xDC00 && at + 2 < bytes.size()) {
            at += 2;
            point = 0x10000 + ((point & 0x3FFU) << 10U | (unit(at) & 0x3FFU));
        }
        append_utf8(text, point);
    }
    if (!is_utf8(text)) throw InputError("it is not valid UTF-16");
    return text;
}

std::string from_windows_1252(std::string_view bytes) {
    // Bytes 0x80 to 0x9F. All others are their own code points.
    constexpr std::array<std::uint16_t, 32> kUpper{
        0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021, 0x2C6,  0x2030, 0x160,
        0x2039, 0x152,  0x8D,   0x17D,  0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178};
    std::string text;
    for (const char letter : bytes) {
        const auto byte = static_cast<unsigned char>(letter);
        append_utf8(text, byte >= 0x80 && byte < 0xA0 ? kUpper[byte - 0x80] : byte);
    }
    return text;
}

/// A file may be UTF-8 but for a line that another program added. Those lead bytes would be a rare
/// letter before a sign in Windows-1252.
std::string from_mixed_lines(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const std::string_view line =
            bytes.substr(0, std::min(bytes.find_first_of("\r\n"), bytes.size() - 1) + 1);
        const bool as_it_is =
            is_utf8(line) && line.find_first_of("\xC3\xC5\xCE\xD0\xE2") != std::string_view::npos;
        text += as_it_is ? std::string(line) : from_windows_1252(line);
        bytes.remove_prefix(line.size());
    }
    return text;
}

std::string to_utf8(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), false);
    if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), true);
    // Without a mark, UTF-16 shows as a zero beside each plain letter.
    if (bytes.size() >= 4 && bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0) {
        return from_utf16(bytes, false);
    }
    if (bytes.size() >= 4 && bytes[1] != 0 && bytes[0] == 0 && bytes[2] == 0) {
        return from_utf16(bytes, true);
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    return is_utf8(bytes) ? std::string(bytes) : from_mixed_lines(bytes);
}

bool flush_to_disk(std::FILE* file) {
#if __has_include(<unistd.h>)
    // Pipes and terminals cannot be synchronised, and say so with EINVAL.
    return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
#else
    return std::fflush(file) == 0;
#endif
}

void write_all(const fs::path& path, const char* mode, std::string_view bytes) {
    const File file(std::fopen(path.string().c_str(), mode));
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        !flush_to_disk(file.get())) {
        throw InputError(last_error());
    }
}

void replace_file(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (fs::is_directory(status)) throw InputError("it is a folder");
    // Renaming over a device or a pipe would destroy it.
    if (fs::is_other(status)) {
        write_all(path, "wb", bytes);
        return;
    }
    // A rename would replace it regardless.
    if (fs::exists(status) && (status.permissions() & fs::perms::owner_write) == fs::perms::none)
        throw InputError("it is read-only");
    const fs::path target = fs::exists(status) ? fs::canonical(path, error) : path;
    const fs::path draft = target.parent_path() / fmt::format(".borough-{:x}.tmp", fresh_seed());
    try {
        write_all(draft, "wbx", bytes);
        if (fs::exists(status)) fs::permissions(draft, status.permissions(), error);
        fs::rename(draft, target, error);
        if (error) throw InputError(lower_case(error.message()));
    } catch (const InputError&) {
        fs::remove(draft, error);
        throw;
    }
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0"))
        throw InputError(
            "it is not a text file; save a workbook as CSV, and a document as plain text");
    std::string text = to_utf8(bytes);
    if (text.find('\0') != std::string::npos) throw InputError("it is not a text file");
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\r' && text[at + 1] == '\n') continue;
        text[kept++] = text[at] == '\r' ? '\n' : text[at];
    }
    text.resize(kept);
    return text;
}

std::string read_text_file(const fs::path& path, std::size_t limit) {
    return with_context(path.string(), [&] {
        std::error_code error;
        if (fs::is_directory(path, error)) throw InputError("it is a folder, not a file");
        const File file(std::fopen(path.string().c_str(), "rb"));
        if (!file) throw InputError("cannot read it: " + last_error());
        std::string bytes;
        std::string block(kMebibyte / 16, '\0');
        while (std::feof(file.get()) == 0) {
            bytes.append(block, 0, std::fread(block.data(), 1, block.size(), file.get()));
            if (std::ferror(file.get()) != 0) throw InputError("cannot read it: " + last_error());
            if (bytes.size() > limit) {
                throw InputError(fmt::format("it is over the limit of {} MiB", limit / kMebibyte));
            }
        }
        return decode_text(bytes);
    });
}

void refuse_to_replace_toml(const fs::path& path) {
    std::error_code error;
    if (lower_case(path.extension().string()) == ".toml" && fs::is_regular_file(path, error))
        throw InputError(path.string() + ": it holds rules or content, so choose another name");
}

void write_file_atomically(const fs::path& path, std::string_view bytes) {
    with_context(path.string() + ": cannot write it", [&] { replace_file(path, bytes); });
}

}  // namespace borough
