// The hero at the edge of a realm, with the faction's story and a quest to take or leave.
import QtQuick
import EchoSpire

RoomPage {
    id: page

    required property RunModel run

    room: run.room
    veil: 0

    Statue {
        x: Math.round(parent.width / 2 - 610)
        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: 20
        view: page.run.figure
        size: 490
    }

    Telling {
        room: page.room
        caption: page.run.tutorial ? qsTr("Tutorial") : qsTr("Realm %1").arg(page.run.realm + 1)
    }
}
