// The session's commands that take in a rules file or a content file.

#include <fmt/format.h>

#include "app/session/session.h"
#include "engine/core/rule_changes.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

/// Gives the file's rules the changes made in the window, and says what became of them.
std::string merge_window_rules(const Work& work, const std::string& file, RuleSet& rules) {
    const auto& parameters = rules.kind->parameters;
    const Settings window = work.match.game().settings();
    MergedRules merged = merge_rules(parameters, work.origin.rules_as_read, window, rules.settings);
    try {
        rules.kind->make(merged.settings);
        rules.settings = merged.settings;
    } catch (const InputError&) {
        std::ranges::move(merged.kept, std::back_inserter(merged.overridden));
        merged.kept.clear();
    }
    std::string news = "Reloaded " + file + ".";
    if (!merged.kept.empty())
        news +=
            " Your changes in the window stay: " + rules_words(parameters, window, merged.kept) +
            ".";
    if (!merged.overridden.empty())
        news += " It replaced your changes in the window: " +
                rules_words(parameters, window, merged.overridden) + ".";
    return news;
}

}  // namespace

void Session::take_file(Work& work, const std::filesystem::path& path, RuleSet rules, bool merge) {
    const GameKind& kind = *rules.kind;
    const AnyGame& before = work.match.game();
    const bool same_game = &kind == &before.kind();
    const std::string name = path.filename().string();
    const std::string content_key(kContentKey);
    if (!same_game) work.origin = {};
    if (rules.settings.contains(content_key)) work.origin.content_file.clear();
    if (rules.content_file) work.origin.note_content(*rules.content_file);
    if (rules.is_content_alone) {
        Settings settings = same_game ? before.settings() : Settings{};
        settings[content_key] = rules.settings.at(content_key);
        notice_ = take_content(work.match, kind.make(settings), name);
        return;
    }
    const Settings as_read = rules.settings;
    if (same_game && kind.content() != nullptr)
        rules.settings.try_emplace(content_key, before.content());
    const std::string news = merge && same_game ? merge_window_rules(work, name, rules) : "";
    notice_ = take_rules(work.match, kind.make(rules.settings));
    work.origin.note_rules(path, kind, as_read);
    if (!news.empty()) tell(Notice::Kind::Undoable, notice_ ? news + "\n" + notice_->text : news);
}

void Session::open_rules(std::filesystem::path path, RuleSet rules) {
    replace_work([this, path = std::move(path), rules = std::move(rules)](Work& work) {
        take_file(work, path, rules, false);
    });
}

void Session::set_variant(Variant variant) {
    replace_work([this, variant = std::move(variant)](Work& work) {
        const GameKind& kind = variant.game->kind();
        work.origin = {};
        if (variant.file.empty()) {
            notice_ = take_rules(work.match, variant.game);
            return;
        }
        RuleSet rules = read_rules_file(variant.file, kind);
        if (const Parameter* content = kind.content())
            rules.settings.try_emplace(content->key, content->fallback);
        take_file(work, variant.file, std::move(rules), false);
    });
}

void Session::reload_rules(std::filesystem::path path, RuleSet rules) {
    attempt([this, path = std::move(path), rules = std::move(rules)] {
        Work before = before_reloads_ && reloaded_ == path ? *before_reloads_ : work_;
        Work changed = before;
        take_file(changed, path, rules, true);
        if (changed.id != work_.id && loses_handwork(before.match, changed.match))
            changed.id = work_.id;
        commit("", std::move(changed));
        before_reloads_ = std::move(before);
        reloaded_ = path;
    });
}

void Session::change_origin(const std::function<void(Origin&)>& alter) {
    for (std::vector<Work>* works : {&history_, &undone_}) {
        for (Work& work : *works) {
            if (work.id == work_.id) alter(work.origin);
        }
    }
    alter(work_.origin);
    before_reloads_.reset();
    touched_ = true;
    ++revision_;
}

}  // namespace borough::ui
