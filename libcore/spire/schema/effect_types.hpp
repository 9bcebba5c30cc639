// The schema of effects, conditions and triggers, made from the registries.
#pragma once

#include "content/schema.hpp"
#include "spire/model/terms.hpp"

#include <span>

namespace es::spire {

/// Whether effects resolve inside a fight or between fights, which decides the verbs and quantities.
enum class Scope : std::uint8_t { Fight, Run };

content::TypePtr termType(std::span<const Term> terms);
content::TypePtr amountType(Scope scope, int min);
content::TypePtr conditionType(Scope scope);
content::TypePtr effectsType(Scope scope);
content::TypePtr triggersType();
content::TypePtr modifiersType();
/// `on` and `if`, between fights.
std::vector<content::Field> runMomentFields();
content::TypePtr runTriggersType();
content::TypePtr runModifiersType();

} // namespace es::spire
