#include "app/balance/balance.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"
#include "engine/files/text_file.h"
#include "engine/lab/comparison.h"

namespace borough::ui {
namespace {

constexpr const char* kCompareTab = "Compare";

std::string file_name(const std::string& title, const char* extension) {
    return join(split(lower_case(title), " /:"), "-") + extension;
}

}  // namespace

void Balance::restore(BalanceChoices choices) {
    tabs_.clear();
    choices_ = std::move(choices);
    const auto add = [&](const std::string& tab, std::unique_ptr<LabView> made,
                         const char* name = nullptr) {
        if (tabs_.empty() || tabs_.back().name != tab) tabs_.push_back({tab});
        tabs_.back().modes.push_back({name != nullptr ? name : tab, std::move(made)});
    };
    add("Fairness", make_fairness_view());
    add("Results", make_results_view());
    add(kCompareTab, make_variants_view(choices_), "Variants");
    add(kCompareTab, make_playtests_view(choices_, data_), "Playtests");
    add("Sweep", make_sweep_view(choices_), "One or two rules");
    add("Sweep", make_matters_view(choices_), "What matters");
    add("Tuner", make_tuner_view(choices_));
    add("Tournament", make_tournament_view(), "Round robin");
    add("Tournament", make_sprt_view(), "Is it better?");
    modes_.resize(tabs_.size());
}

void Balance::compare_also(const std::string& name) {
    Names& compared = choices_.compared;
    if (compared.size() < kMostCompared && std::ranges::count(compared, name) == 0)
        compared.push_back(name);
}

void Balance::show_playtests(const std::filesystem::path& folder) {
    leave();
    std::error_code error;
    choices_.playtests = std::filesystem::canonical(folder, error).string();
    tab_ = static_cast<int>(std::ranges::find(tabs_, kCompareTab, &Tab::name) - tabs_.begin());
    modes_[tab_] = 1;
}

void Balance::follow(const Session& session) {
    const Setup setup = session.batch_setup();
    for (const Tab& tab : tabs_) {
        for (const Mode& each : tab.modes) each.view->follow(setup);
    }
}

void Balance::draw_setup(Session& session, const Setup& setup) {
    if (rules_.draw_editor(session)) return;
    players_.draw(session, setup, false);
    const Match& match = session.match();
    // The seed gives away the secrets of a match that a seat is still watching.
    const bool is_secret =
        !session.sees_all() && match.game().actor(match.node(match.line().back()).state) != kNobody;
    const Control seed{
        std::string("All results come from this seed's games.") +
            (is_secret ? " It is hidden while Sandbox sees a match as one seat." : ""),
        "", row_label("Seed")};
    if (const auto typed =
            text_field("Seed", is_secret ? "hidden" : std::to_string(setup.seed), seed))
        session.reseed(typed, false);
    if (match.setup().turns)
        paragraph(
            "Balance ignores Sandbox's override of the turn count, and draws one for each game.",
            kForced, kSmall);
    ImGui::Dummy({0, px(2)});
    rules_.draw_list(session);
}

void Balance::draw_export_menu(Lab& lab) {
    const Control control{"Each file names the seed and the rules that made it.",
                          view().has_results() ? "" : "There are no results yet.", px(92)};
    if (!begin_dropdown("Export", "Export", control)) return;
    for (const bool as_json : {false, true}) {
        if (!menu_item(as_json ? "JSON…" : "CSV…") || !view().has_results()) continue;
        // Without a byte-order mark, Excel reads CSV in the system's own code page.
        const std::string mark = as_json ? "" : "\uFEFF";
        lab.files.ask_to_save("Export the results",
                              file_name(modes_[tab_] > 0 ? mode().name : tabs_[tab_].name,
                                        as_json ? ".json" : ".csv"),
                              [&session = lab.session, text = mark + view().export_text(as_json)](
                                  const std::filesystem::path& path) {
                                  write_file_atomically(path, text);
                                  session.tell(Notice::Kind::Info, "Saved " + path.string());
                              });
    }
    if (menu_item("PNG…")) lab.wants_picture = "";
    ImGui::EndCombo();
}

void Balance::draw_modes() {
    const std::vector<Mode>& modes = tabs_[tab_].modes;
    if (modes.size() == 1) return;
    for (int at = 0; at < std::ssize(modes); ++at) {
        const bool is_chosen = at == modes_[tab_];
        if (button(modes[at].name, {}, is_chosen ? Look::Plain : Look::Quiet) && !is_chosen) {
            leave();
            modes_[tab_] = at;
        }
        if (is_chosen) outline(inset(last_box(), 1, 1), kAccent);
        ImGui::SameLine(0, px(at + 1 < std::ssize(modes) ? 2 : 20));
    }
}

bool Balance::draw(Session& session, Layout& layout, FileChooser& files, Box space) {
    Lab lab{session, shelf_, files, session.batch_setup()};
    {
        const Pane pane("lab setup",
                        split_left("Left width", space, rules_.width(layout.left_width), 230, 600));
        draw_setup(session, lab.setup);
    }
    width_ = space.GetWidth();
    const Pane pane("lab", space, kNoScrolling);
    const Box whole = free_space();
    LabView& before = view();
    tabs(names_of(tabs_, &Tab::name), tab_, px(30), px(20));
    if (&view() != &before) before.leave();
    ImGui::SetCursorScreenPos({whole.Max.x - px(92), whole.Min.y});
    draw_export_menu(lab);
    ImGui::Spacing();
    draw_modes();
    const IdScope scope(mode().name);
    view().draw(lab);
    if (lab.wants_name) dialog_.ask(session);
    if (const std::optional<std::string>& chart = lab.wants_picture) {
        files.ask_to_save(
            "Save the picture", "chart.png",
            [this, chart](const std::filesystem::path& path) { capture_ = {path, *chart}; });
    }
    return lab.wants_sandbox;
}

Page Balance::draw_posed(Session& session, FileChooser& files, const Capture& capture, Box space,
                         float scroll) {
    Lab lab{session, shelf_, files, session.batch_setup(), &capture};
    const Box area = cut_left(space, std::floor(width_));
    fill(area, kPanel, 0);
    ImGui::SetNextWindowScroll({0, scroll});
    const Pane pane("posed", area, kNoScrolling);
    const std::string& title = modes_[tab_] > 0 ? mode().name : tabs_[tab_].name;
    paragraph(fmt::format("{}: {}", session.game().kind().title, title), kText, kTitle);
    paragraph(fmt::format("{}. Seed {}.", view().rules_caption(lab), lab.setup.seed), kDim, kSmall);
    ImGui::Spacing();
    view().draw(lab);
    ImGui::Dummy({0, 0});
    return {area, ImGui::GetScrollY(), std::floor(ImGui::GetCursorPosY())};
}

}  // namespace borough::ui
