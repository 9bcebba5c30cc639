// The phrases that verbs build their rules text from.
#pragma once

#include "spire/combat/fight.hpp"

namespace es::spire {

/// Whose effects are being described, and what is known about them.
struct Perspective {
    const Content& content;
    bool enemy = false;            ///< They are an enemy's or a construct's, so "you" is someone else.
    bool ally = false;             ///< They are a construct's.
    bool direct = false;           ///< They are a card's or a move's.
    bool played = false;           ///< They are a card's, an ability's or a tonic's.
    const EnemyDef* foe = nullptr; ///< Whose moves they can name.
    std::optional<Hook> hook;
    std::optional<int> stacks;
    Card card{};
    /// With a fight, damage and block show what they come to now.
    const Fight* fight = nullptr;
    Seat self = kPlayer;
    std::optional<Seat> target;
};

class Wording {
public:
    /// With `further`, it adds to what the effect before it gave.
    Wording(const Perspective& view, const Effect& effect, bool further = false)
        : view_(view), effect_(effect), further_(further) {}

    [[nodiscard]] const Content& content() const { return view_.content; }
    [[nodiscard]] const Effect& effect() const { return effect_; }
    [[nodiscard]] std::optional<Hook> hook() const { return view_.hook; }
    [[nodiscard]] bool onSelf() const;
    /// A construct, or an enemy's trigger, does it to the hero.
    [[nodiscard]] bool toHero() const {
        return view_.enemy && !view_.direct && effect_.target == Target::Player;
    }
    [[nodiscard]] bool negative() const;

    /// "2 Strength", "Strength equal to your Block".
    [[nodiscard]] std::string amount(std::string_view noun) const;
    [[nodiscard]] std::string second(std::string_view noun) const;
    /// The amount without its minus sign.
    [[nodiscard]] std::string magnitude(std::string_view noun) const;
    /// The amount, or "all Block" when it is the whole of the noun.
    [[nodiscard]] std::string allOr(std::string_view noun) const;
    /// These two name their target too: "6 damage to each enemy".
    [[nodiscard]] std::string damage() const;
    [[nodiscard]] std::string block() const;
    /// "a card", "2 random Attacks".
    [[nodiscard]] std::string cards(std::string_view adjective = "") const;
    /// "a construct", "a random Skill", "every card".
    [[nodiscard]] std::string picks() const;
    /// "a Hound", "2 Hounds".
    [[nodiscard]] std::string some(const std::string& noun) const;
    /// "; it costs 1 less", or nothing.
    [[nodiscard]] std::string discount() const;
    [[nodiscard]] std::string move() const;
    [[nodiscard]] std::string copiesOf(const std::string& name) const;
    /// " 3 times", or nothing.
    [[nodiscard]] std::string repeats() const;
    /// " to all enemies", or nothing when it goes without saying.
    [[nodiscard]] std::string toTarget() const;
    /// "lose `what`", with the target as its subject.
    [[nodiscard]] std::string loses(std::string_view what) const;
    [[nodiscard]] std::string gains(std::string_view what) const;
    /// A clause about the hero, whoever causes it.
    [[nodiscard]] std::string heroDoes(const std::string& clause) const;
    [[nodiscard]] const std::string& status() const;
    /// What the status does, if it asks to be described in place of its name.
    [[nodiscard]] std::string spelledOutStatus() const;

private:
    [[nodiscard]] std::string more() const { return further_ ? "more " : ""; }
    [[nodiscard]] std::string targetName() const;
    template <class Modify>
    std::string modified(std::string_view noun, int spliceBonus, Modify modify) const;

    const Perspective& view_;
    const Effect& effect_;
    bool further_;
};

/// "a card", "an Attack".
std::string withArticle(std::string_view noun);
std::string plural(std::string_view noun);

/// Fills the blanks of a phrase that depend on whose it is, such as {your}.
std::string possessive(const Perspective& view, std::string_view phrase);

std::string replaced(std::string text, std::string_view placeholder, std::string_view value);

} // namespace es::spire
