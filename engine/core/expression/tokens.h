#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/error.h"

namespace borough {

/// Some bytes of an expression's text.
struct TextRange {
    std::size_t at = 0;
    std::size_t length = 0;
};

/// A mistake in an expression, with its place for an editor to mark.
class ExpressionError : public InputError {
public:
    ExpressionError(const std::string& message, TextRange where, std::string of_key = "")
        : InputError(message), range(where), key(std::move(of_key)) {}

    TextRange range;
    /// The parameter that holds the text, if one does.
    std::string key;
};

struct Token {
    enum class Kind : std::uint8_t { Word, Quoted, Sign, End };

    Kind kind = Kind::End;
    /// A word is in lower case, and a sign such as × is given its plain form.
    std::string text;
    TextRange range;

    bool is(std::string_view word) const { return kind != Kind::Quoted && text == word; }
    bool is_name() const { return kind == Kind::Word || kind == Kind::Quoted; }
};

/// The last token is an End. A word runs on past an arithmetic sign only where `is_known` says that
/// the longer word is a name, as `castle-1` may be.
std::vector<Token> tokens_of(std::string_view text,
                             const std::function<bool(const std::string&)>& is_known);

/// "character 12", counting from 1.
std::string place_words(std::string_view text, TextRange range);

}  // namespace borough
