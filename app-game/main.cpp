// The game's window.
#include "game_window.hpp"
#include "services/launch.hpp"

#include <QGuiApplication>

#include <iostream>

int main(int argc, char** argv) {
    es::services::allowHelpWithoutDisplay(argc, argv);
    const QGuiApplication application(argc, argv);
    const std::string location =
        es::services::launch("echospire-game", ECHOSPIRE_VERSION, "EchoSpire, a deck-building roguelike.");
    try {
        es::services::StoreWorker store(location);
        const es::game::GameWindow window(store);
        return QGuiApplication::exec();
    } catch (const std::exception& error) {
        std::cerr << "echospire-game: " << error.what() << '\n';
        es::game::showFailure(error.what());
        return 1;
    }
}
