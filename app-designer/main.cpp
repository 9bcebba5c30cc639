// The designer's window.
#include "look.hpp"
#include "main_window.hpp"
#include "services/launch.hpp"
#include "widgets.hpp"

#include <QApplication>
#include <QMessageBox>
#include <QStandardPaths>

#include <iostream>

int main(int argc, char** argv) {
    es::services::allowHelpWithoutDisplay(argc, argv);
    const QApplication application(argc, argv);
    QCommandLineParser options;
    const std::string location =
        es::services::launch("echospire-designer", ECHOSPIRE_VERSION,
                             "Edits, simulates and publishes the content of EchoSpire.", options);
    es::designer::applyLook();
    try {
        es::services::StoreWorker store(location);
        es::designer::MainWindow window(
            store, QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                       "/echospire/designer.ini");
        window.show();
        return QApplication::exec();
    } catch (const std::exception& error) {
        std::cerr << "echospire-designer: " << error.what() << '\n';
        if (QApplication::platformName() != "offscreen") {
            es::designer::tell(nullptr, QObject::tr("The designer cannot start"), error.what())->exec();
        }
        return 1;
    }
}
