// The damage on its way, and the HP that ending the turn now would cost.
import QtQuick
import EchoSpire

Pressable {
    id: forecast

    required property FieldModel field
    readonly property bool lethal: field.hpAtRisk >= field.hero.hp
    readonly property bool sure: field.leastHpAtRisk === field.hpAtRisk
    readonly property string loss: sure ? field.hpAtRisk : qsTr("%1 to %2").arg(field.leastHpAtRisk).arg(field.hpAtRisk)
    readonly property color tint: field.hpAtRisk > 0 ? Theme.harm : Theme.guard

    objectName: "forecast"
    width: row.width + 28
    height: 34
    opacity: field.incoming + field.hpAtRisk > 0 ? 1 : 0
    enabled: opacity > 0
    passive: true
    tipBeside: true
    notes: Theme.note(qsTr("If the turn ends now"), qsTr("Enemies attack for %1 in all. You lose %2 HP before you can act again, counting Block, statuses and relics.").arg(field.incoming).arg(loss))
    Accessible.name: qsTr("Forecast")

    Panel {
        anchors.fill: parent
        edge: Qt.darker(tint, 1.2)
        tint: forecast.tint
        glow: forecast.lethal ? 0.9 : 0.2
        cut: 12
    }

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 12

        IconText {
            icon: "broadsword"
            text: forecast.field.incoming
            colour: Theme.dimInk
            size: 20
        }

        IconText {
            objectName: "loss"
            icon: forecast.lethal ? "death-skull" : forecast.field.hpAtRisk > 0 ? "broken-heart" : "heart-shield"
            text: forecast.field.hpAtRisk === 0 ? qsTr("Safe") : forecast.lethal && forecast.sure ? qsTr("Lethal") : qsTr("Lose %1 HP").arg(forecast.loss)
            colour: forecast.tint
            size: 20
        }
    }
}
