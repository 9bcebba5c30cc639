echospire_library(abyss LINKS es_content es_telemetry PRECOMPILE <nlohmann/json.hpp> <fmt/core.h>)
# Fused multiplications round differently, so a seed would play out differently on processors that have them.
target_compile_options(es_abyss PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-ffp-contract=off -fno-math-errno>)
