// A room that is a picture, a text and a list of choices: an event, a rest or an Anchor.
import QtQuick
import EchoSpire

RoomPage {
    id: page

    veil: 0.4

    Statue {
        id: picture

        x: Math.round(parent.width / 2 - 570)
        anchors.verticalCenter: parent.verticalCenter
        view: page.room.figure
        size: 420

        Sparks {
            anchors.fill: parent
            motes: Theme.swaying ? 14 : 0
            moteColour: picture.view.colour
        }
    }

    Telling {
        room: page.room
    }
}
