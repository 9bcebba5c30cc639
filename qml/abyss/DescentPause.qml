// The menu inside a descent, with its settings and all that the hero has gathered.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Overlay {
    id: overlay

    required property DescentPlay play
    required property DescentHud hud

    signal abandonWanted
    signal sheetWanted(string name)

    objectName: "pauseOverlay"
    dimming: 0.75
    onDismissed: play.paused = false

    Pane {
        anchors.centerIn: parent
        width: 1000
        height: 560

        PauseMenu {
            x: 30
            y: 26
            title: overlay.hud.delver.name
            subtitle: qsTr("Depth %1 · %2 · seed %3").arg(overlay.hud.vitals.depth).arg(overlay.hud.summary.time).arg(overlay.hud.summary.seed)
            giveUpText: qsTr("End the descent")
            onResumed: overlay.dismissed()
            onSheetWanted: name => overlay.sheetWanted(name)
            onLeaveWanted: overlay.play.close()
            onGiveUpWanted: overlay.abandonWanted()

            Caption {
                topPadding: 18
                text: qsTr("Screen shake")
            }

            Segments {
                objectName: "shake"
                title: qsTr("Screen shake")
                names: [qsTr("Off"), qsTr("Half"), qsTr("Full")]
                chosen: Preferences.shake
                segmentWidth: 137
                onPicked: index => Preferences.shake = index
            }

            Caption {
                topPadding: 14
                text: qsTr("Damage numbers")
            }

            Segments {
                objectName: "numbers"
                title: qsTr("Damage numbers")
                names: [qsTr("Off"), qsTr("On")]
                chosen: Preferences.damageNumbers ? 1 : 0
                segmentWidth: 208
                onPicked: index => Preferences.damageNumbers = index === 1
            }
        }

        Caption {
            x: 490
            y: 34
            text: overlay.hud.gifts.count > 0 ? qsTr("Sets, boons and relics") : qsTr("Each level brings a boon")
        }

        Scroller {
            x: 486
            y: 62
            width: 484
            height: 400
            contentHeight: gifts.height

            Column {
                id: gifts

                padding: 4
                spacing: 10

                Repeater {
                    model: overlay.hud.gifts

                    Row {
                        id: line

                        required property giftView view

                        spacing: 12

                        GiftBadge {
                            view: line.view
                            notes: line.view.lore === "" ? "" : Theme.note(line.view.name, line.view.lore)
                        }

                        Column {
                            Line {
                                width: 410
                                text: line.view.set === "" ? line.view.name : line.view.set
                                color: line.view.colour
                                font.weight: Font.DemiBold
                                size: 14
                            }

                            Label {
                                width: 410
                                text: line.view.text.split("\n").join(" ")
                                color: Theme.dimInk
                                size: 13
                            }
                        }
                    }
                }
            }
        }

        ControlsHint {
            x: 470
            y: parent.height - height - 26
            width: 510
        }
    }
}
