// The game's window.
#include "game_window.hpp"
#include "services/launch.hpp"

#include <QFileInfo>
#include <QGuiApplication>
#include <QStandardPaths>
#include <QTranslator>

#include <iostream>

int main(int argc, char** argv) {
    es::services::allowHelpWithoutDisplay(argc, argv);
    const QGuiApplication application(argc, argv);
    QCommandLineParser options;
    options.addOption({"replay", "Watch this replay.", "FILE"});
    const std::string location = es::services::launch("echospire-game", ECHOSPIRE_VERSION,
                                                      "EchoSpire, a deck-building roguelike.", options);
    QTranslator translator;
    for (const QString& folder : QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation)) {
        if (translator.load(QLocale(), "game", "_", folder + "/echospire/translations")) {
            QCoreApplication::installTranslator(&translator);
            break;
        }
    }
    for (const std::string& place : {location, std::string(es::store::kInMemory)}) {
        try {
            es::services::StoreWorker store(place);
            es::game::GameWindow window(store, es::game::Preferences::usualFile());
            if (options.isSet("replay")) {
                window.game().watchFile(
                    QUrl::fromLocalFile(QFileInfo(options.value("replay")).absoluteFilePath()));
            }
            return QGuiApplication::exec();
        } catch (const std::exception& error) {
            std::cerr << "echospire-game: " << error.what() << '\n';
            if (!es::game::showFailure(error.what())) {
                break;
            }
        }
    }
    return 1;
}
