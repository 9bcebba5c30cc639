import QtQuick
import EchoSpire

GlassButton {
    required property RoomModel room

    objectName: "leave"
    visible: room.canLeave
    text: room.leaveText
    action: "leave"
    primary: true
    onActivated: room.leave()
}
