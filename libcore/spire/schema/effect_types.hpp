// The schema of effects, conditions and triggers, made from the registries.
#pragma once

#include "content/schema.hpp"
#include "spire/model/terms.hpp"

#include <span>

namespace es::spire {

/// Whether effects resolve inside a fight or between fights, which decides the verbs and quantities.
enum class Scope : std::uint8_t { Fight, Run };

content::TypePtr termType(std::span<const Term> terms);
content::TypePtr conditionType(Scope scope);
content::TypePtr effectsType(Scope scope);
content::TypePtr triggersType();
content::TypePtr modifiersType();

} // namespace es::spire
