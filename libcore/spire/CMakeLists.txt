echospire_library(spire LINKS es_content es_telemetry PRECOMPILE <nlohmann/json.hpp> <fmt/core.h>)

# What a decision runs through is compiled as one unit, so that calls between these files are inlined.
file(GLOB hot_path CONFIGURE_DEPENDS bots/*.cpp combat/*.cpp effects/*.cpp model/content.cpp run/*.cpp)
set_source_files_properties(${hot_path} PROPERTIES UNITY_GROUP hot_path)
