// Amounts and conditions in words.
#pragma once

#include "spire/text/wording.hpp"

namespace es::spire {

/// The amount as a constant where the perspective knows its quantity.
Amount settled(const Perspective& view, const Amount& amount);

/// A phrase of the amount's quantity, with its blanks filled.
std::string named(const Perspective& view, const Amount& amount, std::string_view phrase);

/// "per Density", "for each".
std::string rateText(const Perspective& view, const Amount& amount);

/// "2 Strength", "Block equal to your Density".
std::string amountText(const Perspective& view, const Amount& written, std::string_view noun);

/// "if you have 10 or more Block"; nothing for a condition that only names a kind of card.
std::string conditionText(const Perspective& view, const Condition& condition);

/// The name of the row or term that the amount's quantity is about.
std::string subjectName(const Content& content, const Amount& amount);

} // namespace es::spire
