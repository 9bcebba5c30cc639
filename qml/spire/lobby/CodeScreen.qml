// Takes a share code, shows what it holds, and begins that run.
import QtQuick
import EchoSpire

Sheet {
    id: page

    required property Game game

    objectName: "codeScreen"
    title: qsTr("Play a code")
    takesFocus: last !== null
    onDismissed: game.go("menu")
    onEnabledChanged: enabled && code.take()

    InvitationCard {
        invitation: page.game.invitation
        text: qsTr("A code holds a class, a faction, a tier and a seed. Every run shows its own in its menu and at its end.")

        TextBox {
            id: code

            objectName: "codeText"
            width: parent.width
            height: 54
            title: qsTr("Code")
            placeholder: qsTr("Type or paste a code")
            maximumLength: 48
            size: 22
            onTextChanged: pause.restart()
            onAccepted: page.game.beginShared(text)
        }

        GlassButton {
            objectName: "beginShared"
            width: parent.width
            height: 54
            available: page.game.invitation.valid
            text: qsTr("Begin the run")
            strong: true
            onActivated: page.game.beginShared(code.text)
        }
    }

    // A code that is half typed is not called wrong yet.
    Timer {
        id: pause

        interval: code.text.length < 16 ? 1500 : 100
        onTriggered: page.game.invitation.showCode(code.text)
    }
}
