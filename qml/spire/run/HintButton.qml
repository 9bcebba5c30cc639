import QtQuick
import EchoSpire

IconButton {
    required property Adviser adviser

    objectName: "hint"
    visible: adviser.available
    icon: "light-bulb"
    title: qsTr("Hint")
    tint: Theme.life
    action: "hint"
    onActivated: adviser.ask()
}
