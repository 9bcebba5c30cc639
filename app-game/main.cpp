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
    for (const std::string& place : {location, std::string(es::store::kInMemory)}) {
        try {
            es::services::StoreWorker store(place);
            const es::game::GameWindow window(store);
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
