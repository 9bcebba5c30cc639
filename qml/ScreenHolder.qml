// The screen that is on show: a page of the lobby, or a run, descent or match.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

PageHolder {
    id: holder

    required property Game game

    signal sheetWanted(string name)

    page: {
        if (game.run.active || game.run.replay.active) {
            return game.run.active ? running : reading;
        }
        switch (game.page) {
        case "abyss": return game.abyss.play.active ? descending : abyss;
        case "galaxy": return game.galaxy.play.active ? warring : galaxy;
        case "menu": return title;
        case "heroes": return heroes;
        case "creation": return creation;
        case "history": return history;
        case "daily": return daily;
        case "code": return code;
        case "online": return online;
        default: return null;
        }
    }

    Component {
        id: title

        TitleScreen {
            game: holder.game
            onSheetWanted: name => holder.sheetWanted(name)
        }
    }

    Component {
        id: creation

        NewHeroScreen {
            game: holder.game
        }
    }

    Component {
        id: heroes

        HeroesScreen {
            game: holder.game
        }
    }

    Component {
        id: history

        HistoryScreen {
            game: holder.game
        }
    }

    Component {
        id: daily

        DailyScreen {
            game: holder.game
        }
    }

    Component {
        id: code

        CodeScreen {
            game: holder.game
        }
    }

    Component {
        id: online

        OnlineScreen {
            game: holder.game
        }
    }

    Component {
        id: running

        RunScreen {
            game: holder.game
            onSheetWanted: name => holder.sheetWanted(name)
        }
    }

    Component {
        id: reading

        ReplayStory {
            game: holder.game
        }
    }

    Component {
        id: abyss

        AbyssScreen {
            game: holder.game
        }
    }

    Component {
        id: descending

        DescentScreen {
            play: holder.game.abyss.play
            hud: holder.game.abyss.hud
            onSheetWanted: name => holder.sheetWanted(name)
        }
    }

    Component {
        id: galaxy

        GalaxyScreen {
            game: holder.game
        }
    }

    Component {
        id: warring

        MatchScreen {
            game: holder.game
            onSheetWanted: name => holder.sheetWanted(name)
        }
    }
}
