#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>
#include <hwy/targets.h>

#include <iostream>
#include <string_view>

/// With `--each-simd-target` last, the tests run under each instruction set that the engine is
/// built for and this machine has.
int main(int argc, char** argv) {
    if (argv[argc - 1] != std::string_view("--each-simd-target"))
        return doctest::Context(argc, argv).run();
    const std::int64_t all = hwy::SupportedTargets();
    for (const std::int64_t target : {HWY_AVX3, HWY_AVX2, HWY_SSE4, HWY_SSE2, HWY_NEON}) {
        if ((all & target) == 0) continue;
        std::cout << "Under " << hwy::TargetName(target) << '\n';
        hwy::SetSupportedTargetsForTest(all & -target);
        if (const int status = doctest::Context(argc - 1, argv).run(); status != 0) return status;
    }
    return 0;
}
