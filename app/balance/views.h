#pragma once

#include <memory>

#include "app/balance/view.h"

namespace borough::ui {

/// Live figures of a batch, and their change since a set-up was pinned.
std::unique_ptr<LabView> make_results_view();
/// One parameter as a line with a band, or two as a heat map.
std::unique_ptr<LabView> make_sweep_view();
std::unique_ptr<LabView> make_tuner_view();
std::unique_ptr<LabView> make_health_view();
std::unique_ptr<LabView> make_tournament_view();

}  // namespace borough::ui
