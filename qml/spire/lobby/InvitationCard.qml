// The hero and the terms of a run that is set up elsewhere.
import QtQuick
import EchoSpire

Item {
    id: card

    required property Invitation invitation
    required property string text
    default property alias content: extra.data

    anchors.fill: parent

    Statue {
        x: 90
        y: 130
        visible: card.invitation.valid
        view: card.invitation.figure
        size: 470
    }

    Picture {
        x: 165
        y: 200
        width: 320
        height: 320
        visible: !card.invitation.valid
        art: Art.emblem("stone-tablet", Theme.light)
    }

    Pane {
        x: 600
        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: 16
        width: 580
        height: column.height + 64

        Column {
            id: column

            anchors.centerIn: parent
            width: parent.width - 72
            spacing: 14

            Prose {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: card.text
            }

            PageTitle {
                objectName: "invited"
                visible: card.invitation.valid
                text: card.invitation.heading
            }

            Caption {
                width: parent.width
                visible: card.invitation.valid
                horizontalAlignment: Text.AlignHCenter
                text: card.invitation.setup
                size: 13
            }

            Label {
                width: parent.width
                height: Math.min(implicitHeight, 150)
                visible: text !== ""
                horizontalAlignment: Text.AlignHCenter
                text: card.invitation.rules
                color: Theme.dimInk
                fontSizeMode: Text.Fit
                minimumPixelSize: 10
                size: 14
            }

            Label {
                objectName: "remark"
                width: parent.width
                visible: text !== ""
                horizontalAlignment: Text.AlignHCenter
                text: card.invitation.remark
                color: card.invitation.valid ? Theme.ink : Theme.harm
            }

            Column {
                id: extra

                width: parent.width
                spacing: 14
            }
        }
    }
}
