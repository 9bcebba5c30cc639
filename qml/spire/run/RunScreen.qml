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
    // "map", "tonics", "quests", "log", "pause" or nothing.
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

        PageHolder {
            focus: screen.overlay === "" && !screen.watching
            page: {
                switch (screen.shown) {
                case "map": return map;
                case "fight": return fight;
                case "story": return story;
                case "shop": return shop;
                case "offers": return offers;
                case "result": return result;
                default: return scene;
                }
            }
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

    PageHolder {
        focus: screen.overlay !== ""
        page: {
            switch (screen.overlay) {
            case "cards": return cards;
            case "choice": return choice;
            case "map": return atlas;
            case "tonics": return tonics;
            case "quests": return quests;
            case "log": return log;
            case "pause": return pause;
            case "abandon": return abandon;
            default: return null;
            }
        }
    }

    Notice {
        objectName: "hintText"
        y: screen.covered ? parent.height - height - 74 : Theme.barHeight + screen.stripHeight + 4
        visible: !screen.watching && screen.opened === "" && text !== ""
        icon: "light-bulb"
        text: screen.run.adviser.thinking ? qsTr("Thinking…") : screen.run.adviser.text
        tint: Theme.life
    }

    Component {
        id: map

        Page {
            objectName: "mapScreen"

            MapView {
                map: screen.run.map
                portrait: screen.run.portrait
                heroColour: screen.run.figure.colour
            }
        }
    }

    Component {
        id: fight

        FightScreen {
            run: screen.run
        }
    }

    Component {
        id: story

        StoryScreen {
            run: screen.run
        }
    }

    Component {
        id: shop

        ShopScreen {
            room: screen.run.room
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
            game: screen.game
        }
    }

    Component {
        id: cards

        CardsOverlay {
            browser: screen.run.browser
        }
    }

    Component {
        id: choice

        ChoiceOverlay {
            run: screen.run
            onMenuWanted: screen.opened = "pause"
        }
    }

    Component {
        id: atlas

        MapOverlay {
            run: screen.run
            onDismissed: screen.opened = ""
        }
    }

    Component {
        id: tonics

        TonicsOverlay {
            run: screen.run
            onDismissed: screen.opened = ""
        }
    }

    Component {
        id: quests

        QuestsOverlay {
            quests: screen.run.quests
            onDismissed: screen.opened = ""
        }
    }

    Component {
        id: log

        LogOverlay {
            lines: screen.run.log
            onDismissed: screen.opened = ""
        }
    }

    Component {
        id: pause

        PauseOverlay {
            game: screen.game
            onDismissed: screen.opened = ""
            onAbandonWanted: screen.opened = "abandon"
            onSheetWanted: name => screen.sheetWanted(name)
        }
    }

    Component {
        id: abandon

        Dialog {
            title: screen.run.tutorial ? qsTr("Skip the tutorial?") : qsTr("Abandon the run?")
            text: screen.run.tutorial ? qsTr("You can play it again from the hero's page.") : qsTr("It ends for good, and stays in your history.")
            verb: screen.run.tutorial ? qsTr("Skip") : qsTr("Abandon")
            tint: Theme.harm
            onDismissed: screen.opened = ""
            onAccepted: {
                screen.run.abandon();
                if (screen.run.tutorial) {
                    screen.game.leaveRun();
                }
            }
        }
    }
}
