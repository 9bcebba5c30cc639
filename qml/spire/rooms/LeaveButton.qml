import QtQuick
import EchoSpire

GlassButton {
    required property RoomModel room

    objectName: "leave"
    visible: room.canLeave
    text: room.leaveText
    action: "leave"
    primary: true
    harmless: room.offers.count + room.options.count === 0
    onActivated: room.leave()
}
