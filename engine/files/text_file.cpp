#include "engine/files/text_file.h"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <optional>
#include <system_error>

#include "engine/core/error.h"
#include "engine/core/random.h"
#include "engine/core/text.h"
#include "engine/core/unicode.h"
#include "engine/system/descriptors.h"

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

void write_all(const fs::path& path, const char* mode, std::string_view bytes) {
    const File file(std::fopen(path.string().c_str(), mode));
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        !flush_to_disk(file.get())) {
        throw InputError(last_error());
    }
}

// Opening its path afresh would lose the place in the file. What was printed comes first.
void write_on(int descriptor, std::string_view bytes) {
    static_cast<void>(std::fflush(stdout));
    if (!write_to_descriptor(descriptor, is_terminal(descriptor) ? printable(bytes) : bytes))
        throw InputError(last_error());
}

void replace_file(const fs::path& path, std::string_view bytes) {
    if (const std::optional<int> descriptor = descriptor_named(path)) {
        write_on(*descriptor, bytes);
        return;
    }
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
        return decode_text(bytes, path.string());
    });
}

bool would_replace_a_file(const fs::path& path) {
    std::error_code error;
    return fs::is_regular_file(path, error) && !descriptor_named(path);
}

void require_folder_of(const fs::path& path) {
    std::error_code error;
    if (path.has_parent_path() && !fs::is_directory(path.parent_path(), error))
        throw InputError(path.string() + ": there is no such folder");
}

void refuse_to_replace_toml(const fs::path& path) {
    if (lower_case(path.extension().string()) == ".toml" && would_replace_a_file(path))
        throw InputError(path.string() + ": it holds rules or content, so choose another name");
}

void write_file_atomically(const fs::path& path, std::string_view bytes) {
    with_context(path.string() + ": cannot write it", [&] { replace_file(path, bytes); });
}

StreamedFile::StreamedFile(fs::path path)
    : path_(std::move(path)), descriptor_(descriptor_named(path_)) {
    if (descriptor_) return;
    file_ = File(std::fopen(path_.string().c_str(), "wb"));
    if (!file_) throw InputError(path_.string() + ": cannot write it: " + last_error());
}

void StreamedFile::write(std::string_view bytes) {
    with_context(path_.string() + ": cannot write it", [&] {
        if (descriptor_) {
            write_on(*descriptor_, bytes);
        } else if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() ||
                   std::fflush(file_.get()) != 0) {
            throw InputError(last_error());
        }
    });
}

}  // namespace borough
