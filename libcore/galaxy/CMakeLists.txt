echospire_library(galaxy LINKS es_content es_telemetry PRECOMPILE <nlohmann/json.hpp> <fmt/core.h>)
