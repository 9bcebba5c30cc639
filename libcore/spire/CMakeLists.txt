echospire_library(spire LINKS es_content es_telemetry PRECOMPILE <nlohmann/json.hpp> <fmt/core.h>)
