// A room between fights. The focus goes to its first choice again after each one.
import QtQuick
import EchoSpire

Page {
    id: page

    required property RoomModel room
    property alias veil: shade.strength

    objectName: room.kind + "Screen"
    Accessible.name: room.title

    Connections {
        target: page.room

        function onChanged(): void {
            page.refocus();
        }
    }

    Veil {
        id: shade
    }
}
