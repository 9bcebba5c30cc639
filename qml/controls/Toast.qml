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

    objectName: "toast"
    anchors.horizontalCenter: parent.horizontalCenter
    // Below a tutorial's strip.
    y: Theme.barHeight + 96
    width: message.contentWidth + 40
    height: message.height + 22
    border.color: Theme.gold
    opacity: stay.running ? 1 : 0
    visible: opacity > 0

    Behavior on opacity {
        NumberAnimation {
            duration: Theme.quick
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
