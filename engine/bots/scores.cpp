#include "engine/bots/scores.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <optional>
#include <set>

#include "engine/core/text.h"

namespace borough {
namespace {

constexpr std::size_t kMostComplaints = 5;

struct RawMember {
    std::string_view key;
    std::string_view value;
};

/// The members of an object as they were written. Nothing unless its quotes and braces pair up.
std::optional<std::vector<RawMember>> raw_members(std::string_view text) {
    if (!text.starts_with('{') || !text.ends_with('}')) return std::nullopt;
    std::vector<RawMember> members;
    std::size_t start = 1;
    std::size_t colon = 0;
    const auto end_member = [&](std::size_t end) {
        const auto piece = [&](std::size_t from, std::size_t to) {
            return trimmed(text.substr(from, to - from));
        };
        if (colon >= start) {
            members.push_back({piece(start, colon), piece(colon + 1, end)});
        } else if (!piece(start, end).empty()) {
            members.push_back({piece(start, end), {}});
        }
        start = end + 1;
    };
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 1; at + 1 < text.size() && depth >= 0; ++at) {
        const char letter = text[at];
        if (quoted) {
            quoted = letter != '"';
            if (letter == '\\') ++at;
        } else if (letter == '"') {
            quoted = true;
        } else if (letter == '{' || letter == '[') {
            ++depth;
        } else if (letter == '}' || letter == ']') {
            --depth;
        } else if (depth == 0 && letter == ':' && colon < start) {
            colon = at;
        } else if (depth == 0 && letter == ',') {
            end_member(at);
        }
    }
    if (quoted || depth != 0) return std::nullopt;
    end_member(text.size() - 1);
    return members;
}

/// A number or a string if the text is one. Nothing nested is read, as it may be of any depth.
Json plain_value(std::string_view text) {
    if (text.starts_with('{') || text.starts_with('[')) return nullptr;
    return Json::parse(text, nullptr, false);
}

Candidate read_score(const AnyGame& game, Seat seat, const RawMember& entry) {
    const Json key = plain_value(entry.key);
    if (!key.is_string()) throw InputError(in_quotes(entry.key) + " is not in double quotes");
    const auto& name = key.get_ref<const std::string&>();
    Move move = kNoMove;
    try {
        move = game.parse_move(name);
    } catch (const InputError&) {
        throw InputError(in_quotes(name) + " is not a move");
    }
    const Json value = plain_value(entry.value);
    if (!value.is_number()) {
        throw InputError(fmt::format("{} has {}, which is not a finite number", in_quotes(name),
                                     in_quotes(entry.value)));
    }
    return {move, value.get<double>(), seat};
}

}  // namespace

std::string cut_member(std::string& reply, std::string_view wanted) {
    for (const auto& [key, value] :
         raw_members(trimmed(reply)).value_or(std::vector<RawMember>{})) {
        if (key != fmt::format(R"("{}")", wanted) || value.empty() || value == "null") continue;
        std::string text(value);
        reply.replace(value.data() - reply.data(), text.size(),
                      '0' + std::string(text.size() - 1, ' '));
        return text;
    }
    return "";
}

Scores read_scores(const AnyGame& game, Seat seat, std::string_view text) {
    if (text.empty()) return {};
    const auto entries = raw_members(text);
    if (!entries) return {{}, in_quotes(text) + " is not an object of moves and numbers"};
    Scores scores;
    Names complaints;
    std::set<std::string_view> seen;
    for (const RawMember& entry : *entries) {
        try {
            const Candidate candidate = read_score(game, seat, entry);
            if (!seen.insert(entry.key).second)
                throw InputError(in_quotes(game.words(candidate.move).text) + " is given twice");
            scores.candidates.push_back(candidate);
        } catch (const InputError& error) {
            complaints.emplace_back(error.what());
        }
    }
    if (const std::size_t count = complaints.size(); count > kMostComplaints) {
        complaints.resize(kMostComplaints);
        complaints.push_back(fmt::format("and {} more", count - kMostComplaints));
    }
    scores.complaint = join(complaints, "; ");
    return scores;
}

}  // namespace borough
