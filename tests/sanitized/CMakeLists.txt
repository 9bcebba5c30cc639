# The rules once more, with their assertions and under the sanitizers.
set(core ${PROJECT_SOURCE_DIR}/libcore)
file(GLOB_RECURSE rules CONFIGURE_DEPENDS ${core}/base/*.cpp ${core}/content/*.cpp ${core}/spire/*.cpp ${core}/sim/*.cpp
     ${core}/abyss/*.cpp)
list(FILTER rules EXCLUDE REGEX "/record/|/(recorder|descents|matches)\\.cpp$")
add_executable(sanitized_sweep main.cpp ${rules})
echospire_unite(sanitized_sweep ${rules})
target_include_directories(sanitized_sweep PRIVATE ${core})
target_link_libraries(sanitized_sweep PRIVATE fmt::fmt nlohmann_json::nlohmann_json Threads::Threads ${CSV_LIBRARY})
target_precompile_headers(sanitized_sweep PRIVATE <nlohmann/json.hpp> <fmt/core.h>)
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
target_compile_options(sanitized_sweep PRIVATE -O1 -UNDEBUG -D_GLIBCXX_ASSERTIONS ${sanitizers})
# At a random address, this compiler's sanitizer fails to start on some kernels.
target_link_options(sanitized_sweep PRIVATE ${sanitizers} -no-pie)

add_test(NAME sanitized.sweep COMMAND sanitized_sweep ${PROJECT_SOURCE_DIR}/resources/content)
# The leak checker needs to trace its own process, which containers often forbid.
set_tests_properties(sanitized.sweep PROPERTIES TIMEOUT 600 ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
