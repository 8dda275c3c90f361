#include "app/balance/report_job.h"

#include <fmt/format.h>

#include "app/balance/controls.h"
#include "app/ui/message.h"
#include "engine/core/text.h"
#include "engine/files/text_file.h"
#include "engine/lab/report/report.h"

namespace borough::ui {

void ReportJob::draw_button(Lab& lab, const Comparison& comparison, const Names& more) {
    const Control control{
        "One page to share or print: the rules, these figures, the verdicts, the charts and "
        "Health.",
        job_.running() ? "A report is being written." : ""};
    if (!button("Report…", control, Look::Primary)) return;
    const auto start = [this, &workers = lab.session.workers(), comparison,
                        more](const std::filesystem::path& path) {
        if (std::error_code error; !std::filesystem::is_directory(path.parent_path(), error))
            throw InputError("there is no folder " + path.parent_path().string());
        path_ = path;
        job_.start(workers, [=](const Job<Progress>::Port& port) {
            write_file_atomically(path, make_report(comparison, more, {0, port.stop},
                                                    [&](const std::string& doing, double share) {
                                                        port.update([&](Progress& progress) {
                                                            progress = {doing, share};
                                                        });
                                                    }));
        });
    };
    lab.files.ask_to_save("Save the report", path_.empty() ? "report.html" : path_, start);
}

void ReportJob::draw_state(const Lab& lab) {
    if (path_.empty() || lab.posed != nullptr || job_.stopped()) return;
    if (job_.running()) {
        if (button("Stop the report")) job_.cancel();
        ImGui::SameLine();
        caption(fmt::format("Writing the report, {} done: {}…", percent(job_.result().share, 0),
                            job_.result().doing),
                kAccent, kSmall);
    } else if (!job_.error().empty()) {
        message("The report is not saved. " + job_.error(), kDanger, kSmall);
    } else {
        if (button("Copy its path", {"To paste into a browser."}))
            ImGui::SetClipboardText(path_.string().c_str());
        ImGui::SameLine();
        if (icon_button("Dismiss the report", Icon::Cross)) path_.clear();
        ImGui::SameLine();
        caption("The report is in " + path_.string(), kGood, kSmall);
    }
}

}  // namespace borough::ui
