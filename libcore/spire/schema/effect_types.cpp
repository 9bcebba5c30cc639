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
                                      {"{you}", "the owner"},
                                      {"{card}", "a card"},
                                      {"{status}", "a status"},
                                      {"{node}", "a node"},
                                      {"{subject}", "the one named"},
                                      {"{subjects}", "cards"},
                                      {"{a subject}", "of the kind named"},
                                      {"{the amount}", "the event's amount"},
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

bool within(Scope scope, const Quantity& quantity) {
    return scope == Scope::Fight ? quantity.inFight != nullptr : quantity.inRun != nullptr;
}

TypePtr quantityType(Scope scope) {
    std::vector<Option> options;
    for (const Quantity& quantity : quantities()) {
        if (within(scope, quantity)) {
            options.push_back(
                {std::string(quantity.id), (quantity.flag ? "1 if " : "") + helpText(quantity.phrase)});
        }
    }
    return choice(std::move(options));
}

/// `of`, and the keys that say what the quantities of this scope are about.
std::vector<Field> quantityFields(Scope scope, bool isRequired) {
    std::vector<Field> fields{{"of", quantityType(scope), "What to count.", isRequired}};
    for (const Subject& subject : subjects()) {
        if (std::ranges::any_of(quantities(), [&](const Quantity& quantity) {
                return quantity.subject == &subject && within(scope, quantity);
            })) {
            fields.push_back(optional(std::string(subject.key),
                                      subject.table.empty() ? termType(subject.terms)
                                                            : reference(std::string(subject.table)),
                                      std::string(subject.help)));
        }
    }
    return fields;
}

std::vector<Field> testFields(Scope scope, bool isRequired) {
    std::vector<Field> fields = quantityFields(scope, isRequired);
    fields.push_back(optional("atLeast", anyNumber(), "The lowest count that passes."));
    fields.push_back(optional("atMost", anyNumber(), "The highest count that passes."));
    return fields;
}

Field paramField(const Param& param, Scope scope) {
    Field field{.key = std::string(param.key), .help = std::string(param.help), .required = !param.fallback};
    if (param.slot == Param::Slot::Row) {
        field.type = reference(std::string(param.table));
    } else if (param.slot == Param::Slot::Move) {
        field.type = entryOf("intentPattern");
    } else if (!param.terms.empty()) {
        field.type = termType(param.terms);
        if (param.fallback) {
            field.fallback = std::string(param.terms[*param.fallback].id);
        }
    } else {
        field.type = param.plain ? integer(param.min, kMaxDiscount) : amountType(scope, param.min);
        if (param.fallback) {
            field.fallback = *param.fallback;
        }
    }
    return field;
}

TypePtr makeEffectsType(Scope scope) {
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

} // namespace

TypePtr termType(std::span<const Term> terms) {
    std::vector<Option> options;
    for (const Term& term : terms) {
        options.push_back({std::string(term.id), helpText(term.text)});
    }
    return choice(std::move(options));
}

TypePtr amountType(Scope scope, int min) {
    std::vector<Field> fields = quantityFields(scope, true);
    fields.insert(fields.end(), {optional("times", anyNumber(), "Multiplies the count.", 1),
                                 optional("per", integer(1, kMaxNumber),
                                          "Divides the count first, dropping the remainder.", 1),
                                 optional("plus", anyNumber(), "Added after that.", 0),
                                 optional("max", anyNumber(), "The most that it can come to.")});
    return either(integer(min, kMaxNumber), object(std::move(fields)));
}

TypePtr conditionType(Scope scope) {
    static const auto make = [](Scope each) {
        std::vector<Field> fields = testFields(each, false);
        fields.push_back(
            optional("cardType", termType(kTerms<Filter>), "The kind of the card that the event is about."));
        fields.push_back(optional("and", list(object(testFields(each, true)), 0, kMaxTests - 1),
                                  "Further counts that must pass too."));
        return object(std::move(fields));
    };
    static const std::array types{make(Scope::Fight), make(Scope::Run)};
    return types[ordinal(scope)];
}

TypePtr effectsType(Scope scope) {
    static const std::array types{makeEffectsType(Scope::Fight), makeEffectsType(Scope::Run)};
    return types[ordinal(scope)];
}

TypePtr triggersType() {
    return list(object({
                    required("on", termType(kTerms<Hook>), "The event that it answers."),
                    optional("if", conditionType(Scope::Fight), "It fires only when this holds."),
                    optional("every", integer(1, kMaxOccasions), "It fires on every Nth occasion."),
                    optional("limit", integer(1, kMaxOccasions), "It fires at most this often."),
                    optional("per", termType(kTerms<Period>), "What every and limit count over.", "fight"),
                    required("effects", effectsType(Scope::Fight), "What happens. Its damage is plain."),
                }),
                0, kMaxTriggers);
}

std::vector<Field> runMomentFields() {
    return {required("on", termType(kTerms<RunHook>), "The event that it answers."),
            optional("if", conditionType(Scope::Run), "It counts only when this holds.")};
}

TypePtr runTriggersType() {
    std::vector<Field> fields = runMomentFields();
    fields.push_back(required("effects", effectsType(Scope::Run), "What happens."));
    return list(object(std::move(fields)), 0, kMaxTriggers);
}

TypePtr runModifiersType() {
    return list(object({required("stat", termType(kTerms<RunStat>), "What it changes."),
                        required("amount", integer(-kMaxModifier, kMaxModifier),
                                 "Added to it; percentages add up too.")}),
                0, kCount<RunStat>);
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
