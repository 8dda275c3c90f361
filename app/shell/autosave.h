#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/balance/balance.h"
#include "app/session/session.h"
#include "app/shell/work_store.h"

namespace borough::ui {

/// Keeps each game's work: it saves the session's and Balance's soon after a change, and brings
/// them back. Work that cannot be saved is held in memory and tried again.
class Autosave {
public:
    Autosave(Session& session, Balance& balance, WorkStore store);
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;

    /// Call after the session's update. `now` is in seconds.
    void update(double now);
    std::optional<double> next_update() const { return due_; }
    /// Throws an InputError if any work is still not saved.
    void save_now();

    /// Opens that game's work as it was left, or else a new match.
    void switch_to(const GameKind& kind);
    /// The open game's other work, the latest first.
    std::vector<FileChooser::Shortcut> earlier_work();

    /// What went wrong in saving or reading. It comes back once.
    std::string take_trouble();

private:
    /// Queues the open work if it has changed since it was last queued.
    void note_changes(const Work& work);
    void leave(const Work& work);
    void try_saving();
    std::optional<KeptWork> last_of(const GameKind& kind);
    void bring_back(const KeptWork& kept);
    void restore_balance(BalanceChoices choices);
    /// Gives Balance the open game's choices, if it has another game's.
    void follow_game();
    bool has_changes() const;

    Session& session_;
    Balance& balance_;
    WorkStore store_;
    /// The game that Balance's choices are for.
    const GameKind* kind_ = nullptr;
    /// Each game's work as this window last had it.
    std::map<const GameKind*, KeptWork> left_;
    /// Oldest first.
    std::vector<KeptWork> unsaved_;
    std::optional<std::uint64_t> noted_revision_;
    BalanceChoices noted_choices_;
    std::optional<double> due_;
    /// A failure is told once, and not at every change.
    bool failing_ = false;
    std::string trouble_;
};

}  // namespace borough::ui
