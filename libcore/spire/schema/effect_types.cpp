#include "spire/schema/effect_types.hpp"

#include "spire/effects/quantity.hpp"
#include "spire/effects/verb.hpp"
#include "spire/text/wording.hpp"

namespace es::spire {
namespace {

using namespace content;

constexpr int kMaxTriggers = 16;

/// A phrase of the vocabulary with its blanks filled for a designer.
std::string helpText(std::string_view phrase) {
    std::string text(phrase);
    for (const auto& [blank, word] : {std::pair{"{your}", "the owner's"},
                                      {"{card}", "a card"},
                                      {"{status}", "stacks of statusId"},
                                      {"{its target's}", "the target's"},
                                      {"{Cards}", "Cards and moves"},
                                      {"{n}", "N"},
                                      {"{more}", "more"}}) {
        text = replaced(std::move(text), blank, word);
    }
    return text;
}

TypePtr anyNumber() {
    return integer(-kMaxNumber, kMaxNumber);
}

TypePtr quantityType(Scope scope) {
    std::vector<Option> options;
    for (const Quantity& quantity : quantities()) {
        if (scope == Scope::Fight ? quantity.inFight != nullptr : quantity.inRun != nullptr) {
            options.push_back(
                {std::string(quantity.id), (quantity.flag ? "1 if " : "") + helpText(quantity.phrase)});
        }
    }
    return choice(std::move(options));
}

Field statusOfQuantity() {
    return optional("statusId", reference("statuses"),
                    "The status that self.status or target.status counts.");
}

TypePtr amountType(Scope scope, int min) {
    std::vector<Field> fields{
        required("of", quantityType(scope), "What to count."),
        optional("times", anyNumber(), "Multiplies the count.", 1),
        optional("per", integer(1, kMaxNumber), "Divides the count first, dropping the remainder.", 1),
        optional("plus", anyNumber(), "Added last.", 0),
    };
    if (scope == Scope::Fight) {
        fields.insert(fields.begin() + 1, statusOfQuantity());
    }
    return either(integer(min, kMaxNumber), object(std::move(fields)));
}

Field paramField(const Param& param, Scope scope) {
    Field field{.key = std::string(param.key), .help = std::string(param.help), .required = !param.fallback};
    if (param.slot == Param::Slot::Row) {
        field.type = reference(std::string(param.table));
    } else if (param.slot == Param::Slot::Option) {
        field.type = termType(param.terms);
        if (param.fallback) {
            field.fallback = std::string(param.terms[*param.fallback].id);
        }
    } else {
        field.type = amountType(scope, param.min);
        if (param.fallback) {
            field.fallback = *param.fallback;
        }
    }
    return field;
}

} // namespace

TypePtr termType(std::span<const Term> terms) {
    std::vector<Option> options;
    for (const Term& term : terms) {
        options.push_back({std::string(term.id), helpText(term.text)});
    }
    return choice(std::move(options));
}

TypePtr conditionType(Scope scope) {
    std::vector<Field> fields{
        optional("of", quantityType(scope), "What to count."),
        optional("atLeast", anyNumber(), "The lowest count that passes."),
        optional("atMost", anyNumber(), "The highest count that passes."),
    };
    if (scope == Scope::Fight) {
        fields.insert(fields.begin() + 1, statusOfQuantity());
        fields.push_back(optional("cardType", termType(kTerms<CardType>),
                                  "The type of the card that the event is about."));
    }
    return object(std::move(fields));
}

TypePtr effectsType(Scope scope) {
    std::vector<Option> options;
    for (const Verb& verb : verbs()) {
        if (scope == Scope::Fight ? verb.inFight == nullptr : verb.inRun == nullptr) {
            continue;
        }
        std::vector<Field> params;
        params.reserve(verb.params.size());
        for (const Param& param : verb.params) {
            params.push_back(paramField(param, scope));
        }
        options.push_back({std::string(verb.id), std::string(verb.help), object(std::move(params))});
    }
    std::vector<Field> fields{
        required("effectId", choice(options), "What it does."),
        optional("params", switchOn("effectId", options), "The verb's parameters."),
        optional("if", conditionType(scope), "Skips the effect unless this holds."),
    };
    if (scope == Scope::Fight) {
        fields.insert(fields.begin() + 1,
                      optional("target", termType(kTerms<Target>), "Who it acts on, if not the usual."));
    }
    return list(object(std::move(fields)), 0, kMaxEffects);
}

TypePtr triggersType() {
    return list(object({
                    required("on", termType(kTerms<Hook>), "The event that it answers."),
                    optional("if", conditionType(Scope::Fight), "It fires only when this holds."),
                    required("effects", effectsType(Scope::Fight), "What happens. Its damage is plain."),
                }),
                0, kMaxTriggers);
}

TypePtr modifiersType() {
    std::vector<Option> ranges;
    for (const Stat stat : every<Stat>()) {
        ranges.push_back({std::string(termOf(stat).id), "",
                          isPercent(stat) ? integer(0, 1'000) : integer(-kMaxModifier, kMaxModifier)});
    }
    return list(object({
                    required("stat", termType(kTerms<Stat>), "What it changes."),
                    required("amount", switchOn("stat", std::move(ranges)),
                             "Added once a stack; for a percentage, the factor, with 100 for no change."),
                }),
                0, kCount<Stat>);
}

} // namespace es::spire
