// The words of an enum, which a `namesOf(Term)` beside it lists in order.
#pragma once

#include <algorithm>
#include <string_view>
#include <utility>

namespace es {

template <class Term>
concept Named = requires { namesOf(Term()); };

template <Named Term>
inline constexpr auto kNames = namesOf(Term());

template <Named Term>
constexpr std::string_view nameOf(Term term) {
    return kNames<Term>[std::to_underlying(term)];
}

/// One past the last for an unknown name.
template <Named Term>
constexpr Term termNamed(std::string_view name) {
    return static_cast<Term>(std::ranges::find(kNames<Term>, name) - kNames<Term>.begin());
}

} // namespace es
