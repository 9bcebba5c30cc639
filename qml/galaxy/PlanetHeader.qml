// A planet's picture, name and owner.
import QtQuick
import EchoSpire

Item {
    id: header

    required property starView star
    required property string detail

    width: 308
    height: 112

    Picture {
        x: -14
        y: -8
        width: 132
        height: 132
        art: header.star.art
    }

    Column {
        x: 116
        anchors.verticalCenter: parent.verticalCenter
        width: 192
        spacing: 3

        Heading {
            objectName: "planetName"
            width: parent.width
            text: header.star.name
            size: 31
        }

        Row {
            spacing: 6

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                name: header.star.side.icon
                colour: header.star.side.colour
                size: 18
            }

            Line {
                width: 168
                text: header.star.side.name
                color: header.star.side.colour
                size: 14
                font.weight: Font.DemiBold
            }
        }

        Line {
            width: parent.width
            text: header.detail
            color: Theme.dimInk
            size: 13
        }
    }
}
