#include "app/shell/autosave.h"

#include <chrono>
#include <ranges>

#include "engine/core/text.h"

namespace borough::ui {
namespace {

/// Long enough that dragging a rule does not write at every frame.
constexpr double kSaveAfterSeconds = 2;

std::string age_text(std::filesystem::file_time_type saved) {
    const auto age = std::filesystem::file_time_type::clock::now() - saved;
    const auto minutes = std::chrono::duration_cast<std::chrono::minutes>(age).count();
    if (minutes < 1) return "Just now";
    if (minutes < 120) return counted(minutes, "minute") + " ago";
    return (minutes < 48 * 60 ? counted(minutes / 60, "hour") : counted(minutes / 1440, "day")) +
           " ago";
}

}  // namespace

Autosave::Autosave(Session& session, Balance& balance, WorkStore store)
    : session_(session), balance_(balance), store_(std::move(store)) {
    session_.on_leave = [this](const Work& work) { leave(work); };
    follow_game();
}

bool Autosave::has_changes() const {
    return (session_.touched() && session_.revision() != noted_revision_) ||
           balance_.choices() != noted_choices_;
}

void Autosave::note_changes(const Work& work) {
    if (!has_changes()) return;
    noted_revision_ = session_.revision();
    noted_choices_ = balance_.choices();
    std::erase_if(unsaved_, [&](const KeptWork& kept) { return kept.work.id == work.id; });
    unsaved_.push_back({work, noted_choices_});
}

void Autosave::leave(const Work& work) {
    follow_game();
    note_changes(work);
    left_.insert_or_assign(kind_, KeptWork{work, balance_.choices()});
    try_saving();
}

void Autosave::save_now() {
    due_.reset();
    note_changes(session_.work());
    for (; !unsaved_.empty(); unsaved_.erase(unsaved_.begin())) store_.save(unsaved_.front());
}

void Autosave::try_saving() {
    try {
        save_now();
    } catch (const InputError& failure) {
        if (!std::exchange(failing_, true))
            trouble_ =
                std::string("Your work is not saved, and lasts only while this window is open. ") +
                failure.what();
        return;
    }
    failing_ = false;
}

std::optional<KeptWork> Autosave::last_of(const GameKind& kind) {
    const auto left = left_.find(&kind);
    return left != left_.end() ? left->second : store_.latest(&kind);
}

void Autosave::restore_balance(BalanceChoices choices) {
    kind_ = &session_.game().kind();
    noted_choices_ = choices;
    balance_.restore(std::move(choices));
}

void Autosave::follow_game() {
    if (kind_ == &session_.game().kind()) return;
    const std::optional<KeptWork> last = last_of(session_.game().kind());
    restore_balance(last ? last->balance : BalanceChoices::first_for(session_.match().setup()));
}

void Autosave::update(double now) {
    follow_game();
    if (!due_ && has_changes()) due_ = now + kSaveAfterSeconds;
    if (due_ && now >= *due_) try_saving();
}

void Autosave::bring_back(const KeptWork& kept) {
    session_.open(kept.work);
    session_.attempt([this, choices = kept.balance] { restore_balance(choices); });
}

void Autosave::switch_to(const GameKind& kind) {
    if (const std::optional<KeptWork> last = last_of(kind)) {
        bring_back(*last);
    } else {
        session_.set_rules(kind, {}, "");
    }
}

std::vector<FileChooser::Shortcut> Autosave::earlier_work() {
    std::vector<FileChooser::Shortcut> shortcuts;
    for (const KeptWork& kept : std::views::reverse(unsaved_)) {
        if (kept.work.id == session_.work().id || &kept.work.match.game().kind() != kind_) continue;
        shortcuts.push_back(
            {work_summary(kept.work), "Not saved", [this, kept] { bring_back(kept); }});
    }
    for (const auto& [entry, summary] : store_.earlier(*kind_, session_.work().id)) {
        shortcuts.push_back({summary, age_text(entry.saved),
                             [this, path = entry.path] { bring_back(store_.load(path)); }});
    }
    return shortcuts;
}

std::string Autosave::take_trouble() {
    return trouble_.empty() ? store_.take_trouble() : std::exchange(trouble_, "");
}

}  // namespace borough::ui
