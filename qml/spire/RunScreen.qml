// A run: the top bar, the room's screen, and the overlays above both.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

ArrowScope {
    id: screen

    required property RunModel run
    // The room on show. It trails the run's own while a fight's last blow lands.
    property string shown: ""
    // "map", "tonics", "pause" or nothing.
    property string opened: ""
    readonly property string overlay: run.browser.open ? "cards" : opened

    signal done

    function follow(): void {
        opened = "";
        if (shown === "fight" && run.room.kind !== "fight" && run.fight.cueTime > 0) {
            linger.interval = Math.min(run.fight.cueTime, 1200) + 500;
            linger.restart();
        } else {
            shown = run.room.screen;
        }
    }

    function skipTutorial(): void {
        run.abandon();
        done();
    }

    Component.onCompleted: follow()
    Keys.onEscapePressed: opened = shown === "result" ? "" : "pause"

    Connections {
        target: screen.run.room

        function onChanged(): void {
            screen.follow();
        }
    }

    Timer {
        id: linger

        onTriggered: screen.shown = screen.run.room.screen
    }

    // A tutorial's strip takes its height from the room, which shrinks to fit.
    Item {
        y: Theme.barHeight + (strip.visible ? strip.height : 0)
        width: parent.width / scale
        height: parent.height - Theme.barHeight
        scale: (parent.height - y) / height
        transformOrigin: Item.TopLeft
        enabled: screen.overlay === "" && !linger.running

        PageHolder {
            focus: screen.overlay === ""
            page: {
                switch (screen.shown) {
                case "": return null;
                case "map": return map;
                case "fight": return fight;
                case "result": return result;
                case "offers": return offers;
                default: return scene;
                }
            }
        }

        Row {
            x: 12
            y: 6
            spacing: Math.min(2, 420 / Math.max(screen.run.relics.count, 1) - 32)

            Repeater {
                model: screen.run.relics

                Badge {
                    size: 32
                    colour: Theme.gold
                }
            }
        }
    }

    BeatStrip {
        id: strip

        y: Theme.barHeight
        width: parent.width
        visible: screen.run.tutorial && screen.shown !== "result"
        enabled: screen.overlay === ""
        run: screen.run
        onSkipped: screen.skipTutorial()
    }

    TopBar {
        run: screen.run
        enabled: screen.overlay === "" && !linger.running
        onTonicsWanted: screen.opened = "tonics"
        onMapWanted: screen.opened = "map"
        onPauseWanted: screen.opened = "pause"
    }

    PageHolder {
        focus: screen.overlay !== ""
        page: screen.overlay === "cards" ? cards : screen.overlay === "map" ? atlas : screen.overlay === "tonics" ? tonics : screen.overlay === "pause" ? pause : null
    }

    Component {
        id: map

        Page {
            objectName: "mapScreen"

            MapView {
                map: screen.run.map
            }
        }
    }

    Component {
        id: fight

        FightScreen {
            fight: screen.run.fight
            browser: screen.run.browser
            heroColour: screen.run.heroColour
        }
    }

    Component {
        id: offers

        OffersScreen {
            room: screen.run.room
        }
    }

    Component {
        id: scene

        SceneScreen {
            room: screen.run.room
        }
    }

    Component {
        id: result

        ResultScreen {
            run: screen.run
            onDone: screen.done()
        }
    }

    Component {
        id: cards

        CardsOverlay {
            browser: screen.run.browser
        }
    }

    Component {
        id: atlas

        MapOverlay {
            map: screen.run.map
            onDismissed: screen.opened = ""
        }
    }

    Component {
        id: tonics

        TonicsOverlay {
            run: screen.run
            onDismissed: screen.opened = ""
            onUsed: place => {
                screen.opened = "";
                screen.run.useTonic(place);
            }
        }
    }

    Component {
        id: pause

        PauseOverlay {
            run: screen.run
            onDismissed: screen.opened = ""
            onQuit: screen.done()
            onSkipped: screen.skipTutorial()
        }
    }
}
