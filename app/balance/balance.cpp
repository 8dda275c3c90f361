#include "app/balance/balance.h"

#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"
#include "engine/files/text_file.h"
#include "engine/lab/find.h"

namespace borough::ui {
namespace {

const Names kTabs{"Fairness", "Results", "Sweep", "Tuner", "Health", "Tournament"};

}  // namespace

void Balance::restore(BalanceChoices choices) {
    views_.clear();
    choices_ = std::move(choices);
    views_.push_back(make_fairness_view());
    for (const auto make : {make_results_view, make_sweep_view, make_tuner_view})
        views_.push_back(make(choices_));
    for (const auto make : {make_health_view, make_tournament_view}) views_.push_back(make());
}

void Balance::follow(const Session& session) {
    const Setup setup = session.batch_setup();
    for (const auto& view : views_) view->follow(setup);
}

void Balance::draw_setup(Session& session, const Setup& setup) {
    if (rules_.draw_editor(session)) return;
    players_.draw(session, setup, false);
    const Control seed{"All results come from this seed's games.",
                       session.sees_all() ? "" : "The Sandbox is seeing as a seat.",
                       row_label("Seed")};
    if (const auto typed =
            text_field("Seed", session.sees_all() ? std::to_string(setup.seed) : "hidden", seed))
        session.reseed(typed, false);
    ImGui::Dummy({0, px(2)});
    rules_.draw_list(session);
}

void Balance::draw_export_menu(Lab& lab, FileChooser& files, const Box& body) {
    const LabView& view = *views_[tab_];
    const Control control{"Tables carry the seed, rules and version that made them.",
                          view.has_results() ? "" : "There are no results yet.", px(92)};
    if (!begin_dropdown("Export", "Export", control)) return;
    for (const bool as_json : {false, true}) {
        if (!menu_item(as_json ? "JSON…" : "CSV…")) continue;
        // Without a byte-order mark, Excel reads CSV in the system's own code page.
        const std::string mark = as_json ? "" : "\uFEFF";
        files.ask_to_save(
            "Export the results", lower_case(kTabs[tab_]) + (as_json ? ".json" : ".csv"),
            [&session = lab.session,
             text = mark + view.export_text(as_json)](const std::filesystem::path& path) {
                write_file_atomically(path, text);
                session.tell(Notice::Kind::Info, "Saved " + path.string());
            });
    }
    if (menu_item("PNG…")) lab.save_picture(body);
    ImGui::EndCombo();
}

bool Balance::draw(Session& session, Layout& layout, FileChooser& files, Box space) {
    bool opened = false;
    Lab lab{session, session.batch_setup(),
            [&](const Setup& setup, std::uint64_t index) {
                session.open_batch_game(setup, index, kWholeGame);
                opened = true;
            },
            [&](const Box& area) {
                files.ask_to_save(
                    "Save the picture", "chart.png",
                    [this, area](const std::filesystem::path& path) { capture_ = {area, path}; });
            },
            [&](FileChooser::Action action) {
                files.ask_to_open("Open a spreadsheet of openings", {".csv", ".tsv", ".txt"},
                                  std::move(action));
            }};
    {
        const Pane pane("lab setup",
                        split_left("Left width", space, rules_.width(layout.left_width), 230, 600));
        draw_setup(session, lab.setup);
    }
    const Pane pane("lab", space, kNoScrolling);
    const Box whole = free_space();
    const int before = tab_;
    tabs(kTabs, tab_, px(30), px(22));
    if (tab_ != before) views_[before]->leave();
    ImGui::SetCursorScreenPos({whole.Max.x - px(92), whole.Min.y});
    draw_export_menu(lab, files, {{space.Min.x, whole.Min.y + px(32)}, space.Max});
    ImGui::Spacing();
    const IdScope scope(tab_);
    views_[tab_]->draw(lab);
    return opened;
}

}  // namespace borough::ui
