// The project's name for a JSON value, without the library's weight.
#pragma once

#include <nlohmann/json_fwd.hpp>

namespace es {

using Json = nlohmann::json;

} // namespace es
