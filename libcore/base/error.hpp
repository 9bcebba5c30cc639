// The failure that is reported to users: its text names the place and the cause.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace es {

class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
    throw Error(fmt::format(format, std::forward<Args>(args)...));
}

} // namespace es
