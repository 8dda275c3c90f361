#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace borough {

/// UTF-8 with plain line feeds, from UTF-8, UTF-16 or else Windows-1252, with or without a
/// byte-order mark. Throws an InputError for bytes that are not text. `source` names them to the
/// `EncodingListener`.
std::string decode_text(std::string_view bytes, std::string_view source = "the text");

/// Windows-1252 is a guess, since any bytes can be read as it. The newest listener that lives on
/// the decoding thread gets a sentence that says so.
class EncodingListener {
public:
    explicit EncodingListener(std::function<void(const std::string&)> hear);
    ~EncodingListener();
    EncodingListener(const EncodingListener&) = delete;
    EncodingListener& operator=(const EncodingListener&) = delete;

    static void tell(const std::string& note);

private:
    std::function<void(const std::string&)> hear_;
};

}  // namespace borough
