echospire_library(content LINKS es_base PRECOMPILE <nlohmann/json.hpp> <fmt/core.h>)
