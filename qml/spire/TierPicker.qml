// Steps through the difficulty tiers that a hero has unlocked.
import QtQuick
import EchoSpire

Panel {
    id: picker

    required property Roster roster

    height: 86

    Column {
        x: 18
        width: steps.x - 36
        anchors.verticalCenter: parent.verticalCenter

        Heading {
            objectName: "tierName"
            text: picker.roster.tierName
            color: picker.roster.tier > 0 ? Theme.gold : Theme.ink
            font.pixelSize: 25
        }

        Label {
            width: parent.width
            text: picker.roster.tierText
            color: Theme.dimInk
            font.pixelSize: 13
        }
    }

    Row {
        id: steps

        x: parent.width - width - 16
        anchors.verticalCenter: parent.verticalCenter
        visible: picker.roster.hardestTier > 0
        spacing: 8

        FigureButton {
            objectName: "easier"
            icon: "previous-button"
            text: qsTr("Easier")
            opacity: picker.roster.tier > 0 ? 1 : 0.4
            onActivated: picker.roster.setTier(picker.roster.tier - 1)
        }

        FigureButton {
            objectName: "harder"
            icon: "next-button"
            text: qsTr("Harder")
            opacity: picker.roster.tier < picker.roster.hardestTier ? 1 : 0.4
            onActivated: picker.roster.setTier(picker.roster.tier + 1)
        }
    }
}
