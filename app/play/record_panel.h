#pragma once

#include <string>

#include "app/boards/board.h"
#include "app/play/record.h"

// The record, as the gallery and the start screen show it.

namespace borough::ui {

/// "3 won, 2 lost · 4 of 14 stars". Empty if nothing has been finished.
std::string record_words(const GameKind& kind, const Record& record);
/// Cuts its room off the top of the box.
void draw_record(const AnyGame& game, const Record& record, Box& box);
/// One place for each seat, of which that many are lit.
void paint_stars(int stars, const Box& box);

}  // namespace borough::ui
