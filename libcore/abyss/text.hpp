// Rules texts, made from the numbers that they describe.
#pragma once

#include "abyss/model/content.hpp"

namespace es::abyss {

/// A line for each perk.
std::string perksText(const Perks& perks);
/// A stat's text for designers, with N for its amount.
std::string statHelp(Stat stat);

struct Lesson {
    std::string title;
    std::string text;
};
/// Each mechanic of a class, and last its ability.
std::vector<Lesson> lessonsOf(const ClassDef& def);

/// What a row of any table gives; empty if there is nothing to say.
std::string rowText(const Content& content, std::string_view table, std::string_view id);

} // namespace es::abyss
