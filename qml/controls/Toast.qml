// A message that stays for as long as it takes to read.
import QtQuick
import EchoSpire

Panel {
    id: toast

    readonly property string text: message.text

    function show(words: string): void {
        message.text = words;
        stay.interval = 1200 + 60 * words.length;
        stay.restart();
    }

    function hide(): void {
        stay.stop();
    }

    objectName: "toast"
    anchors.horizontalCenter: parent.horizontalCenter
    y: Attention.ceiling + 4
    width: message.contentWidth + 48
    height: message.height + 20
    edge: Theme.gold
    tint: Theme.gold
    glow: 0.25
    cut: 12
    opacity: stay.running ? 1 : 0
    visible: opacity > 0
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    Behavior on opacity {
        NumberAnimation {
            duration: 140 * Theme.pace
        }
    }

    Label {
        id: message

        anchors.centerIn: parent
        width: 760
        horizontalAlignment: Text.AlignHCenter
    }

    Timer {
        id: stay
    }
}
