// The rules' fixed vocabulary, in the player's language.
#pragma once

#include "spire/run/run.hpp"

#include <QCoreApplication>

namespace es::game {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static QString of(spire::Refusal refusal);
    static QString of(spire::NodeType type);
    static QString about(spire::NodeType type);
    static QString of(spire::Pile pile);
    static QString of(spire::AbilityKind kind);
    static QString of(spire::Favour favour);
    static QString about(spire::Favour favour);
    /// What a player is asked before picking a card for it.
    static QString asking(spire::Favour favour);
    /// The command as an instruction, such as "Play Dig In."
    static QString of(const spire::Run& run, spire::Command command);
};

} // namespace es::game
