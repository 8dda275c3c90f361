#pragma once

#include <span>

#include "app/play/record.h"
#include "app/ui/paint.h"

namespace borough::ui {

/// A card for every game, with its record. The arrow keys change `lit`. Returns whether the lit one
/// was opened. `begun` has the games that are not finished.
bool draw_gallery(const GameKind*& lit, const Record& record,
                  std::span<const GameKind* const> begun, const Box& space);

}  // namespace borough::ui
