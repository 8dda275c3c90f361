#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "app/balance/choices.h"
#include "app/session/session.h"
#include "app/ui/paint.h"

namespace borough::ui {

/// What every view of the Balance workspace works with in a frame.
struct Lab {
    Session& session;
    /// The Sandbox's rules, seed and bots, with the default bot in place of a person.
    Setup setup;
    /// Opens that game in the Sandbox.
    std::function<void(const Setup&, std::uint64_t index)> open_game;
    /// Asks where to save that part of the window as a PNG.
    std::function<void(const Box&)> save_picture;
    /// Asks for a spreadsheet to open.
    std::function<void(std::function<void(const std::filesystem::path&)>)> choose_sheet;
};

/// Why a tab could not start its work. That holds only for the set-up that it was tried with.
class Refusal {
public:
    void set(const Setup& setup, std::string reason) {
        setup_ = setup;
        reason_ = std::move(reason);
    }
    void clear() { reason_.clear(); }
    void follow(const Setup& setup);
    /// Empty if there is none.
    const std::string& reason() const { return reason_; }

private:
    Setup setup_;
    std::string reason_;
};

/// One tab of the Balance workspace.
class LabView {
public:
    virtual ~LabView() = default;

    /// Called each frame, shown or not: drops work and results that no longer fit the set-up.
    virtual void follow(const Setup& setup) = 0;
    virtual void draw(Lab& lab) = 0;
    /// Called when the user turns to another tab or to Play: stops work that started unasked.
    virtual void leave() {}
    virtual bool has_results() const = 0;
    /// The results with the seed, rules and version that made them.
    virtual std::string export_text(bool as_json) const = 0;
};

/// Whether the seats are even, at each level of skill.
std::unique_ptr<LabView> make_fairness_view();
/// Live figures of a batch, and their change since a set-up was pinned.
std::unique_ptr<LabView> make_results_view(BalanceChoices& choices);
/// One parameter as a line with a band, or two as a heat map.
std::unique_ptr<LabView> make_sweep_view(BalanceChoices& choices);
std::unique_ptr<LabView> make_tuner_view(BalanceChoices& choices);
std::unique_ptr<LabView> make_health_view();
std::unique_ptr<LabView> make_tournament_view();

/// Whether both have the same seed and equal rules, though perhaps built twice.
bool same_rules_and_seed(const Setup& one, const Setup& other);
/// The same, and equal players.
bool same_setup(const Setup& one, const Setup& other);

}  // namespace borough::ui
