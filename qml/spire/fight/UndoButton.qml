import QtQuick
import EchoSpire

IconButton {
    required property FightModel fight

    objectName: "undo"
    available: fight.canUndo
    icon: "anticlockwise-rotation"
    title: qsTr("Undo")
    action: "undo"
    repeats: true
    sound: ""
    onActivated: fight.undo()
}
