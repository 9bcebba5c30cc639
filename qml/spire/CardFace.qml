// A card, or a relic or tonic in the form of one.
import QtQuick
import EchoSpire

Item {
    id: card

    required property cardView view
    property bool lit: false
    readonly property color tint: Theme.colourOf(view.type)

    width: Theme.cardWidth
    height: Theme.cardHeight

    Rectangle {
        anchors.fill: parent
        radius: 10
        antialiasing: true
        border.color: card.lit ? Theme.ink : card.view.variant !== "" ? Theme.colourOf(card.view.variant) : Qt.darker(card.tint, 1.5)
        border.width: 2
        gradient: Gradient {
            GradientStop {
                position: 0
                color: Qt.darker(card.tint, 3.6)
            }

            GradientStop {
                position: 0.56
                color: "#10131f"
            }
        }
    }

    Heading {
        x: card.view.cost === "" ? 8 : 27
        y: 5
        width: parent.width - x - 8
        height: 26
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        text: card.view.name
        color: card.view.spliced ? Theme.life : Theme.ink
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 12
        font.pixelSize: 20
    }

    Emblem {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 36
        name: card.view.icon
        colour: card.view.variant === "" ? card.tint : Theme.colourOf(card.view.variant)
        size: 68
    }

    Rectangle {
        x: 10
        y: 116
        width: parent.width - 20
        height: 1
        color: Qt.darker(Theme.colourOf(card.view.rarity), 1.5)

        Rectangle {
            anchors.centerIn: parent
            width: kind.width + 14
            height: 15
            radius: 7
            color: Theme.night
            border.color: parent.color

            Label {
                id: kind

                anchors.centerIn: parent
                text: card.view.rarity === "uncommon" || card.view.rarity === "rare" || card.view.rarity === "boss" ? card.view.rarity + " " + card.view.type : card.view.type
                color: Theme.colourOf(card.view.rarity)
                font.pixelSize: 9
                font.capitalization: Font.AllUppercase
                font.letterSpacing: 0.6
            }
        }
    }

    Label {
        objectName: "rules"
        x: 9
        y: 127
        width: parent.width - 18
        height: parent.height - y - 8
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        text: card.view.text
        elide: Text.ElideRight
        fontSizeMode: Text.Fit
        minimumPixelSize: 8
        font.pixelSize: 14
    }

    Rectangle {
        anchors.fill: parent
        radius: 10
        visible: !card.view.open
        color: Theme.night
        opacity: 0.5
    }

    Rectangle {
        x: -3
        y: -3
        width: 27
        height: 27
        radius: 5
        rotation: 45
        antialiasing: true
        visible: card.view.cost !== ""
        color: !card.view.open ? Theme.edge : card.view.costChange < 0 ? Theme.life : card.view.costChange > 0 ? Theme.harm : Theme.gold

        Label {
            anchors.centerIn: parent
            rotation: -45
            text: card.view.cost
            color: card.view.open ? Theme.night : Theme.ink
            font.pixelSize: 17
            font.bold: true
        }
    }
}
