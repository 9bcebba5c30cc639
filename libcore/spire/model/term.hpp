// Enumerations whose values have the ids that content and saves spell them by.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace es::spire {

struct Term {
    std::string_view id;
    std::string_view text;
};

/// The terms of an enumeration, in its order.
template <class Enum>
inline constexpr std::array<Term, 0> kTerms{};

template <class Enum>
constexpr int ordinal(Enum value) {
    return static_cast<int>(value);
}

template <class Enum>
constexpr std::uint32_t bit(Enum value) {
    return 1U << ordinal(value);
}

template <class Enum>
inline constexpr int kCount = static_cast<int>(kTerms<Enum>.size());

template <class Enum>
constexpr const Term& termOf(Enum value) {
    return kTerms<Enum>[ordinal(value)];
}

template <class Enum>
constexpr std::array<Enum, kCount<Enum>> every() {
    std::array<Enum, kCount<Enum>> values{};
    for (int i = 0; i < kCount<Enum>; ++i) {
        values[i] = static_cast<Enum>(i);
    }
    return values;
}

template <class Enum>
constexpr std::optional<Enum> parseTerm(std::string_view id) {
    for (const Enum value : every<Enum>()) {
        if (termOf(value).id == id) {
            return value;
        }
    }
    return std::nullopt;
}

} // namespace es::spire
