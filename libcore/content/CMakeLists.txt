find_library(CSV_LIBRARY csv REQUIRED)
echospire_library(content LINKS es_base ${CSV_LIBRARY} PRECOMPILE <nlohmann/json.hpp> <fmt/core.h>)
