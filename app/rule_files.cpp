#include "app/rule_files.h"

namespace borough::ui {

void RuleFiles::watch(std::optional<FileWatch>& watch, const std::filesystem::path& path) {
    if (watch && watch->path() == path) return;
    watch.emplace(path, [&workers = session_.workers()] { workers.wake(); });
}

void RuleFiles::follow_rules(const std::filesystem::path& path) {
    watch(rules_, path);
}

void RuleFiles::use_content(const std::filesystem::path& path, const GameKind& kind,
                            std::string text) {
    watch(content_, path);
    kind_ = &kind;
    play_.offer_content({&kind, path.filename().string(), std::move(text)});
}

void RuleFiles::take_content(const RuleSet& loaded) {
    const std::string text = value_text(loaded.settings.at(std::string(kContentKey)));
    session_.set_content(*loaded.kind, text, loaded.content_file->filename().string());
    use_content(*loaded.content_file, *loaded.kind, text);
}

void RuleFiles::follow_content(const std::filesystem::path& path) {
    use_content(path, session_.game().kind(), session_.game().content());
}

void RuleFiles::forget() {
    rules_.reset();
    content_.reset();
    mistake.reset();
    play_.offer_content({});
}

void RuleFiles::open(const std::filesystem::path& path) {
    const AnyGame& game = session_.game();
    RuleSet rules = read_rules_file(path, game.kind());
    if (rules.is_content_alone) {
        take_content(rules);
    } else {
        if (rules.kind == &game.kind() && game.kind().content() != nullptr)
            rules.settings.try_emplace(std::string(kContentKey), game.content());
        const auto made = with_context(path.string(), [&] { return rules.make(); });
        session_.set_rules(*rules.kind, rules.settings, "");
        follow_rules(path);
        if (rules.content_file) use_content(*rules.content_file, *rules.kind, made->content());
    }
    if (rules.kind != &game.kind()) play_.choose_game(*rules.kind);
    mistake.reset();
}

void RuleFiles::update() {
    try {
        if (rules_ && rules_->take_change()) open(std::filesystem::path(rules_->path()));
        if (!content_ || !content_->take_change()) return;
        RuleSet rules{kind_, {}};
        ContentFile(content_->path()).load_into(rules);
        take_content(rules);
        mistake.reset();
    } catch (const InputError& error) {
        mistake = {Notice::Kind::Error,
                   std::string(error.what()) + "\nThe game goes on with the last good version."};
    }
}

}  // namespace borough::ui
