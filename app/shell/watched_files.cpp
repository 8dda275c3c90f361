#include "app/shell/watched_files.h"

#include <algorithm>

#include "engine/bots/code_files.h"
#include "engine/core/rule_changes.h"

namespace borough::ui {

void WatchedFiles::open(const std::filesystem::path& path) {
    const RuleSet rules = read_rules_file(path, session_.game().kind());
    with_context(path.string(), [&] { return rules.make(); });
    session_.open_rules(path, rules);
    if (rules.kind != &session_.game().kind()) play_.choose_game(*rules.kind);
    mistake.reset();
}

bool WatchedFiles::needs_reading(std::optional<FileWatch>& watch,
                                 const std::filesystem::path& path) {
    if (watch && watch->path() == path) return watch->take_change();
    if (watch) mistake.reset();
    watch.reset();
    if (path.empty()) return false;
    watch.emplace(path, [&workers = session_.workers()] { workers.wake(); });
    return true;
}

void WatchedFiles::reload_rules(const std::filesystem::path& path) {
    const AnyGame& game = session_.game();
    const RuleSet rules = read_rules_file(path, game.kind());
    const auto made = with_context(path.string(), [&] { return rules.make(); });
    const Settings& known = session_.work().origin.rules_as_read;
    const bool is_known =
        rules.kind == &game.kind() &&
        differing_rules(game.kind().parameters, known, rules.settings).empty() &&
        (!rules.settings.contains(kContentKey) || made->content() == game.content());
    if (!is_known) session_.reload_rules(path, rules);
    if (rules.kind != &game.kind()) play_.choose_game(*rules.kind);
}

void WatchedFiles::reload_content(const std::filesystem::path& path) {
    RuleSet rules{.kind = &session_.game().kind(), .settings = {}, .is_content_alone = true};
    ContentFile(path).load_into(rules);
    if (rules.settings.begin()->second != Value(session_.game().content()))
        session_.reload_rules(path, rules);
}

void WatchedFiles::watch_bots() {
    const std::vector<PlayerSpec>& players = session_.match().setup().players;
    if (seated_ != players) {
        seated_ = players;
        code_.clear();
        for (const PlayerSpec& player : players) {
            if (!player.is_external()) continue;
            for (const std::filesystem::path& file : code_files(player.command))
                code_.emplace_back(file, [&workers = session_.workers()] { workers.wake(); });
        }
    }
    for (FileWatch& watch : code_) {
        if (watch.take_change() && std::ranges::any_of(players, &PlayerSpec::is_outdated)) {
            session_.tell(Notice::Kind::Reloadable,
                          "The bot's file " + watch.path().filename().string() +
                              " has changed. What is shown comes from its old code.");
        }
    }
}

void WatchedFiles::offer_content_to_play() {
    const std::filesystem::path& file = session_.work().origin.content_file;
    const auto& game = session_.match().setup().game;
    if (offered_ == game && offered_file_ == file) return;
    offered_ = game;
    offered_file_ = file;
    play_.offer_content(file.empty()
                            ? OwnContent{}
                            : OwnContent{&game->kind(), file.filename().string(), game->content()});
}

void WatchedFiles::update() {
    const Origin& origin = session_.work().origin;
    const bool rules_saved = needs_reading(rules_, origin.rules_file);
    const bool content_saved = needs_reading(content_, origin.content_file);
    try {
        if (rules_saved || content_saved) mistake.reset();
        if (content_saved) reload_content(origin.content_file);
        if (rules_saved) reload_rules(origin.rules_file);
    } catch (const InputError& error) {
        mistake = {Notice::Kind::Error,
                   std::string(error.what()) + "\nThe game goes on with the last good version."};
    }
    watch_bots();
    offer_content_to_play();
}

}  // namespace borough::ui
