// The designer's window.
#include "exchange/connect_dialog.hpp"
#include "look.hpp"
#include "main_window.hpp"
#include "services/launch.hpp"
#include "widgets.hpp"

#include <QApplication>
#include <QStandardPaths>

#include <iostream>

namespace {

using namespace es::designer;

QString settingsFile() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
           "/echospire/designer.ini";
}

/// Until its window is closed. Returns the database that is wanted next, if any.
std::string design(const std::string& location) {
    es::services::StoreWorker store(location);
    MainWindow window(store, settingsFile());
    std::string next;
    QObject::connect(&window, &MainWindow::databaseChosen, [&](const std::string& chosen) {
        next = chosen;
        QApplication::exit();
    });
    window.show();
    QApplication::exec();
    return next;
}

std::string askAfter(const std::string& location, const QString& trouble) {
    QSettings settings(settingsFile(), QSettings::IniFormat);
    ConnectDialog dialog(
        settings, location,
        trouble.contains("no password supplied") ? QObject::tr("Enter your password.") : trouble, nullptr);
    return dialog.exec() == QDialog::Accepted ? dialog.location() : "";
}

} // namespace

int main(int argc, char** argv) {
    es::services::allowHelpWithoutDisplay(argc, argv);
    const QApplication application(argc, argv);
    QCommandLineParser options;
    std::string location =
        es::services::launch("echospire-designer", ECHOSPIRE_VERSION,
                             "Edits, simulates and publishes the content of EchoSpire.", options);
    if (const std::string remembered =
            ConnectDialog::remembered(QSettings(settingsFile(), QSettings::IniFormat));
        !remembered.empty() && !options.isSet("db") && qEnvironmentVariableIsEmpty("ECHOSPIRE_DB")) {
        location = remembered;
    }
    QApplication::setDesktopFileName("org.echospire.designer");
    applyLook();
    while (!location.empty()) {
        try {
            location = design(location);
        } catch (const std::exception& error) {
            std::cerr << "echospire-designer: " << error.what() << '\n';
            location = QApplication::platformName() == "offscreen" ? "" : askAfter(location, error.what());
            if (location.empty()) {
                return 1;
            }
        }
    }
    return 0;
}
