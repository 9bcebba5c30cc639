// The overlay that lies above a run, if any.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

PageHolder {
    id: holder

    required property Game game
    required property RunModel run
    required property string shown

    // Another overlay, or with an empty name none.
    signal wanted(string name)
    signal sheetWanted(string name)

    page: {
        switch (shown) {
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

    Component {
        id: cards

        CardsOverlay {
            browser: holder.run.browser
        }
    }

    Component {
        id: choice

        ChoiceOverlay {
            run: holder.run
            onMenuWanted: holder.wanted("pause")
        }
    }

    Component {
        id: atlas

        MapOverlay {
            run: holder.run
            onDismissed: holder.wanted("")
        }
    }

    Component {
        id: tonics

        TonicsOverlay {
            run: holder.run
            onDismissed: holder.wanted("")
        }
    }

    Component {
        id: quests

        QuestsOverlay {
            quests: holder.run.quests
            onDismissed: holder.wanted("")
        }
    }

    Component {
        id: log

        LogOverlay {
            lines: holder.run.log
            onDismissed: holder.wanted("")
        }
    }

    Component {
        id: pause

        PauseOverlay {
            game: holder.game
            onDismissed: holder.wanted("")
            onAbandonWanted: holder.wanted("abandon")
            onSheetWanted: name => holder.sheetWanted(name)
        }
    }

    Component {
        id: abandon

        Dialog {
            title: holder.run.tutorial ? qsTr("Skip the tutorial?") : qsTr("Abandon the run?")
            text: holder.run.tutorial ? qsTr("You can play it again from the hero's page.") : qsTr("It ends for good, and stays in your history.")
            verb: holder.run.tutorial ? qsTr("Skip") : qsTr("Abandon")
            tint: Theme.harm
            onDismissed: holder.wanted("")
            onAccepted: {
                holder.run.abandon();
                if (holder.run.tutorial) {
                    holder.game.leaveRun();
                }
            }
        }
    }
}
