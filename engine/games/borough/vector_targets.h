#pragma once

// Fewer targets compile faster. Arrays of vectors rule out those whose width is not known in
// advance. Include this before Highway.
#define HWY_DISABLED_TARGETS \
    (HWY_SSSE3 | HWY_AVX3_DL | HWY_AVX3_ZEN4 | HWY_AVX3_SPR | HWY_AVX10_2 | HWY_ALL_SVE | HWY_RVV)
