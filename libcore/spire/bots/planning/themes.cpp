#include "spire/bots/planning/themes.hpp"

#include "spire/effects/quantity.hpp"
#include "spire/effects/verb.hpp"

namespace es::spire {
namespace {

enum class Theme : std::uint8_t {
    Constructs,
    Overclocks,
    Exhausting,
    Discarding,
    Anomalies,
    Echoes,
    Debt,
    Clutter,
    Creating,
    Statuses
};

class Reader {
public:
    explicit Reader(const Content& content) : content_(content) {}

    void read(const Playable& def) {
        if (def.spends.stacks > 0) {
            themes.wants.set(bitOf(def.spends.status));
        }
        read(def.requirement);
        read(def.effects);
    }

    void read(const HandlerDef& handler) {
        for (const Trigger& trigger : handler.triggers) {
            read(trigger.on);
            read(trigger.when);
            read(trigger.effects);
        }
    }

    void give(Theme theme) { themes.gives.set(ordinal(theme)); }

    Themes themes;

private:
    static std::size_t bitOf(Index status) {
        return ordinal(Theme::Statuses) + status % (ThemeSet().size() - ordinal(Theme::Statuses));
    }
    void want(Theme theme) { themes.wants.set(ordinal(theme)); }

    void read(Hook hook) {
        for (const auto& [each, theme] : {std::pair{Hook::CardExhausted, Theme::Exhausting},
                                          {Hook::CardDiscarded, Theme::Discarding},
                                          {Hook::CardMutated, Theme::Anomalies},
                                          {Hook::CardCreated, Theme::Creating},
                                          {Hook::Overloaded, Theme::Debt},
                                          {Hook::ConstructDeployed, Theme::Constructs},
                                          {Hook::ConstructDestroyed, Theme::Constructs},
                                          {Hook::ConstructOverclocked, Theme::Overclocks}}) {
            if (each == hook) {
                want(theme);
            }
        }
    }

    void read(Filter filter) {
        for (const auto& [each, theme] : {std::pair{Filter::Anomaly, Theme::Anomalies},
                                          {Filter::Echo, Theme::Echoes},
                                          {Filter::Overload, Theme::Debt},
                                          {Filter::Clutter, Theme::Clutter},
                                          {Filter::Status, Theme::Clutter}}) {
            if (each == filter) {
                want(theme);
            }
        }
    }

    void read(const Amount& amount) {
        if (amount.of == nullptr) {
            return;
        }
        if (amount.of->aboutStatus()) {
            themes.wants.set(bitOf(amount.subject));
        } else if (amount.of->subject != nullptr && amount.of->subject->key == "cards") {
            read(static_cast<Filter>(amount.subject));
        }
        for (const auto& [id, theme] : {std::pair{"constructs", Theme::Constructs},
                                        {"constructHp", Theme::Constructs},
                                        {"debt", Theme::Debt},
                                        {"exhaustPile", Theme::Exhausting}}) {
            if (amount.of->id == id) {
                want(theme);
            }
        }
    }

    void read(const Condition& condition) {
        read(condition.card);
        for (const Test& test : condition.tests) {
            read(test.value);
        }
    }

    void read(const Effects& effects) {
        for (const Effect& effect : effects) {
            read(effect.amount);
            read(effect.second);
            read(effect.when);
            read(effect.filter);
            readVerb(effect);
        }
    }

    void readVerb(const Effect& effect) {
        const Verb& verb = *effect.verb;
        for (const auto& [id, theme] : {std::pair{"DEPLOY_CONSTRUCT", Theme::Constructs},
                                        {"OVERCLOCK_CONSTRUCT", Theme::Overclocks},
                                        {"EXHAUST_CARDS", Theme::Exhausting},
                                        {"PURGE_CARDS", Theme::Exhausting},
                                        {"DISCARD_CARDS", Theme::Discarding},
                                        {"DISCARD_TOP", Theme::Discarding},
                                        {"MUTATE_CARD", Theme::Anomalies},
                                        {"ECHO_CARDS", Theme::Echoes},
                                        {"ECHO_LAST_CARD", Theme::Echoes},
                                        {"ADD_CARD", Theme::Creating},
                                        {"ADD_RANDOM_CARD", Theme::Creating}}) {
            if (verb.id == id) {
                give(theme);
            }
        }
        if (verb.picking != nullptr && !verb.picking->from) {
            want(Theme::Constructs);
        }
        if (verb.role == Role::Card && content_.cards[effect.ref].type > CardType::Power) {
            give(Theme::Clutter);
        }
        if ((verb.role == Role::Status || !verb.status.empty()) && effect.amount.plus >= 0 &&
            effect.amount.times >= 0) {
            const bool known = themes.gives.test(bitOf(effect.ref));
            themes.gives.set(bitOf(effect.ref));
            // A power is what its status does.
            if (!known && content_.handlers[effect.ref].spelledOut) {
                read(content_.handlers[effect.ref]);
            }
        }
    }

    const Content& content_;
};

} // namespace

Themes themesOfCard(const Content& content, const CardDef& card) {
    Reader reader(content);
    reader.read(card);
    for (const auto& [keyword, theme] : {std::pair{Keyword::Exhaust, Theme::Exhausting},
                                         {Keyword::Ethereal, Theme::Exhausting},
                                         {Keyword::Overload, Theme::Debt}}) {
        if (card.has(keyword)) {
            reader.give(theme);
        }
    }
    return reader.themes;
}

Themes themesOfHandler(const Content& content, const HandlerDef& handler) {
    Reader reader(content);
    reader.read(handler);
    return reader.themes;
}

Themes themesOfAbility(const Content& content, const Playable& ability) {
    Reader reader(content);
    reader.read(ability);
    return reader.themes;
}

} // namespace es::spire
