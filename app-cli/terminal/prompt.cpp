#include "prompt.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <QString>
#include <fmt/core.h>

#include <array>
#include <iostream>

namespace es::cli {

std::optional<std::string> typedLine() {
    constexpr int kLongest = 4'096;
    std::array<char, kLongest + 1> line{};
    if (std::cin.getline(line.data(), line.size())) {
        return line.data();
    }
    if (std::cin.gcount() == kLongest) {
        fail("a line of input is longer than the limit of {} bytes", kLongest);
    }
    return std::nullopt;
}

std::string readLine() {
    fmt::print("> ");
    std::fflush(stdout);
    return QString::fromStdString(typedLine().value_or("q")).trimmed().toLower().toStdString();
}

std::optional<std::size_t> numberIn(const std::string& line, std::size_t count) {
    const std::optional<std::uint64_t> number = parseUnsigned(line);
    return number && *number >= 1 && *number <= count ? std::optional<std::size_t>(*number - 1)
                                                      : std::nullopt;
}

std::optional<std::size_t> pick(const std::string& question, const std::vector<std::string>& options) {
    if (options.size() == 1) {
        return 0;
    }
    fmt::print("\n{}\n", question);
    for (std::size_t i = 0; i < options.size(); ++i) {
        fmt::print("{:3}  {}\n", i + 1, options[i]);
    }
    for (std::string line = readLine(); line != "q"; line = readLine()) {
        if (const auto picked = numberIn(line, options.size())) {
            return picked;
        }
        fmt::print("Type a number from 1 to {}, or q to quit.\n", options.size());
    }
    return std::nullopt;
}

} // namespace es::cli
