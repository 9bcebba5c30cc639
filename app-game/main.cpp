// The game's window.
#include "game_window.hpp"
#include "services/files.hpp"
#include "services/launch.hpp"
#include "services/publishing.hpp"
#include "services/workspace.hpp"
#include "spire/scenario/scenario.hpp"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QStandardPaths>
#include <QTranslator>

#include <iostream>

namespace {

int play(const std::string& location, const QCommandLineParser& options, bool firstTry) {
    std::optional<es::spire::Scenario> playtest;
    if (const std::string file = options.value("playtest").toStdString(); firstTry && !file.empty()) {
        playtest = es::spire::readScenario(es::services::readFile(file), file,
                                           es::services::loadDraft(*es::services::openDatabase(location)));
    }
    // Nothing of a playtest reaches the saves or the telemetry.
    es::services::StoreWorker store(firstTry && !playtest ? location : es::store::kInMemory);
    es::game::GameWindow window(store, es::game::Preferences::usualFile());
    if (playtest || options.isSet("replay")) {
        window.game().quitOnLeaving();
    }
    if (playtest) {
        window.game().playtest(std::move(*playtest));
    } else if (options.isSet("replay")) {
        window.game().watchFile(QUrl::fromLocalFile(QFileInfo(options.value("replay")).absoluteFilePath()));
    }
    return QGuiApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    es::services::allowHelpWithoutDisplay(argc, argv);
    const QGuiApplication application(argc, argv);
    QCommandLineParser options;
    options.addOption({"replay", "Watch this replay.", "FILE"});
    options.addOption({"playtest", "Play this scenario's fight on the draft. Nothing is saved.", "FILE"});
    const std::string location = es::services::launch("echospire-game", ECHOSPIRE_VERSION,
                                                      "EchoSpire, a deck-building roguelike.", options);
    QGuiApplication::setDesktopFileName("org.echospire.game");
    // The relocatable archive brings the typefaces with it.
    for (const QFileInfo& font :
         QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList({"*.otf"})) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
    QTranslator translator;
    for (const QString& folder : QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation)) {
        if (translator.load(QLocale(), "game", "_", folder + "/echospire/translations")) {
            QCoreApplication::installTranslator(&translator);
            break;
        }
    }
    for (const bool firstTry : {true, false}) {
        try {
            return play(location, options, firstTry);
        } catch (const std::exception& error) {
            std::cerr << "echospire-game: " << error.what() << '\n';
            if (!es::game::showFailure(error.what())) {
                break;
            }
        }
    }
    return 1;
}
