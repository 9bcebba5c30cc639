// A run's share code, which a press copies.
import QtQuick
import EchoSpire

IconButton {
    required property Game game

    visible: text !== ""
    icon: "files"
    title: qsTr("Copy the code %1").arg(text)
    notes: Theme.note(qsTr("Copy the code"), qsTr("Whoever enters it under Play a code gets the same class, faction, tier and seed."))
    onActivated: game.copy(text)
}
