#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include <optional>
#include "app/balance/choices.h"
#include "app/panels/file_chooser.h"
#include "app/session/session.h"
#include "app/session/variant_shelf.h"
#include "app/ui/panes.h"

namespace borough::ui {

/// A picture that is to be saved as a PNG.
struct Capture {
    std::filesystem::path path;
    /// The title of the one chart that it is of, or empty for the whole tab.
    std::string chart = {};
};

/// What every view of the Balance workspace works with in a frame.
struct Lab {
    Session& session;
    VariantShelf& shelf;
    FileChooser& files;
    /// The Sandbox's rules, seed and bots, with the default bot in place of a person.
    Setup setup;
    /// Not null while the view is drawn for a picture, which has no controls.
    const Capture* posed = nullptr;

    // What the view asks for in this frame.
    bool wants_sandbox = false;
    bool wants_name = false;
    std::optional<std::string> wants_picture = {};

    /// Opens that game in the Sandbox.
    void open_game(const Setup& batch, std::uint64_t index);
    /// 0 unless learned players are wanted and the game has them.
    std::uint64_t learning_games(bool wanted) const;
};

/// The part of a view that scrolls. In a picture it does not, so that all of it is there.
class Body {
public:
    Body(const Lab& lab, const char* id) {
        if (lab.posed == nullptr) scroller_.emplace(id);
    }

private:
    std::optional<Scroller> scroller_;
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

/// One page of the Balance workspace.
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
    /// For a picture's caption: the rules that the results are of.
    virtual std::string rules_caption(const Lab& lab) const;
};

/// Whether the seats are even at each level of skill, and the health of the rules.
std::unique_ptr<LabView> make_fairness_view();
/// Live charts of a batch.
std::unique_ptr<LabView> make_results_view();
/// Variants side by side, and the report.
std::unique_ptr<LabView> make_variants_view(BalanceChoices& choices);
/// People's games beside the bots'. `data` is the folder in which Play keeps its own.
std::unique_ptr<LabView> make_playtests_view(BalanceChoices& choices, std::filesystem::path data);
/// One parameter as a line with a band, or two as a heat map.
std::unique_ptr<LabView> make_sweep_view(BalanceChoices& choices);
/// The rules, ranked by how far they move a figure.
std::unique_ptr<LabView> make_matters_view(BalanceChoices& choices);
std::unique_ptr<LabView> make_tuner_view(BalanceChoices& choices);
std::unique_ptr<LabView> make_tournament_view();
/// A sequential test of one bot against another.
std::unique_ptr<LabView> make_sprt_view();

/// Whether it is not the set-up that was `seen`, which it then becomes. It costs little.
bool is_new(const Setup& setup, Setup& seen);
/// Whether both have the same seed and equal rules, though perhaps built twice.
bool same_rules_and_seed(const Setup& one, const Setup& other);
/// The same, and equal players.
bool same_setup(const Setup& one, const Setup& other);

}  // namespace borough::ui
