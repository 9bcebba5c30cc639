// A run: the top bar, the room's screen, and the overlays above both.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

ArrowScope {
    id: screen

    required property Game game
    readonly property RunModel run: game.run
    // A fight stays on show until its last blow has landed.
    readonly property string shown: run.fight.animating ? "fight" : run.room.screen
    readonly property bool watching: run.replay.active
    // "map", "tonics", "quests", "log", "pause", "abandon" or nothing.
    property string opened: ""
    readonly property string overlay: opened === "" && run.browser.open ? (run.browser.forced ? "choice" : "cards") : opened
    // These overlays leave only the scenery in view.
    readonly property bool covered: overlay === "cards" || overlay === "map" || overlay === "tonics" || overlay === "quests"
    readonly property real stripHeight: watching ? controls.height : beats.visible ? beats.height : 0

    signal sheetWanted(string name)

    onOverlayChanged: overlay !== "" && run.replay.pause()
    Keys.onEscapePressed: watching ? game.leaveRun() : opened = "pause"

    Binding {
        target: Attention
        when: screen.run.active
        property: "hinted"
        value: screen.run.fight.animating ? [] : screen.run.adviser.controls
    }

    Binding {
        target: Attention
        when: screen.run.active
        property: "watching"
        value: screen.watching
    }

    Binding {
        target: Attention
        when: screen.run.active
        property: "ceiling"
        value: Theme.barHeight + screen.stripHeight
    }

    Connections {
        target: screen.run

        function onChanged(): void {
            screen.opened = "";
        }
    }

    // A strip takes its height from the room, which shrinks to fit.
    Item {
        y: Theme.barHeight + screen.stripHeight
        width: parent.width / scale
        height: parent.height - Theme.barHeight
        scale: (parent.height - y) / height
        transformOrigin: Item.TopLeft
        // During a choice, the fighters can still be read.
        enabled: screen.overlay === "" || screen.overlay === "choice"
        opacity: screen.covered ? 0 : 1

        RoomHolder {
            focus: screen.overlay === "" && !screen.watching
            game: screen.game
            run: screen.run
            shown: screen.shown
        }

        Flow {
            x: 12
            y: 6
            width: 460
            spacing: 1

            Repeater {
                model: screen.run.relics

                Badge {
                    size: Math.max(21, Math.min(32, Math.floor(460 / screen.run.relics.count) - 1))
                    colour: Theme.gold
                }
            }
        }
    }

    BeatStrip {
        id: beats

        y: Theme.barHeight
        visible: screen.run.tutorial && screen.shown !== "result" && screen.shown !== "story"
        opacity: screen.covered ? 0 : 1
        enabled: screen.overlay === ""
        run: screen.run
        onSkipped: screen.opened = "abandon"
    }

    ReplayBar {
        id: controls

        y: Theme.barHeight
        visible: screen.watching && !screen.covered
        enabled: screen.watching && screen.overlay === ""
        game: screen.game
    }

    TopBar {
        run: screen.run
        enabled: screen.overlay === ""
        opacity: screen.covered ? 0 : 1
        onWanted: name => screen.opened = name
    }

    RunOverlayHolder {
        focus: screen.overlay !== ""
        game: screen.game
        run: screen.run
        shown: screen.overlay
        onWanted: name => screen.opened = name
        onSheetWanted: name => screen.sheetWanted(name)
    }

    Notice {
        objectName: "hintText"
        y: screen.covered ? parent.height - height - 74 : Theme.barHeight + screen.stripHeight + 4
        visible: !screen.watching && screen.opened === "" && text !== ""
        icon: "light-bulb"
        text: screen.run.adviser.thinking ? qsTr("Thinking…") : screen.run.adviser.text
        tint: Theme.life
    }
}
