#include "content/problem.hpp"

#include "base/json_fwd.hpp"
#include "base/text.hpp"

#include <nlohmann/json.hpp>

namespace es::content {
namespace {

std::string listed(const Problems& problems) {
    constexpr std::size_t kShown = 50;
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < std::min(problems.size(), kShown); ++i) {
        lines.push_back(problems[i].text());
    }
    if (problems.size() > kShown) {
        lines.push_back(fmt::format("and {} more", problems.size() - kShown));
    }
    return join(lines, "\n");
}

std::string labelled(std::string_view label, const std::string& name) {
    const std::string safe = quote(name);
    return name.empty() ? "" : fmt::format("{} {}", label, safe.substr(1, safe.size() - 2));
}

} // namespace

std::string Problem::text() const {
    const std::array place{labelled("table", table), labelled("row", row), labelled("field", field)};
    return join(std::array{file, join(place, ", "), message}, ": ");
}

Invalid::Invalid(Problems problems) : Error(listed(problems)), problems_(std::move(problems)) {}

void throwIfAny(Problems problems) {
    if (!problems.empty()) {
        throw Invalid(std::move(problems));
    }
}

std::string fieldPath(std::string_view parent, std::string_view key) {
    return parent.empty() ? std::string(key) : fmt::format("{}.{}", parent, key);
}

std::string fieldPath(std::string_view parent, std::size_t index) {
    return fmt::format("{}[{}]", parent, index);
}

std::string quote(std::string_view text) {
    constexpr std::size_t kShown = 120;
    const Json shown = std::string(text.substr(0, kShown)) + (text.size() > kShown ? "..." : "");
    return shown.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace es::content
