// busy_window game|designer DATABASE: works that program's window for a while, and prints a dot for each
// change that it knows to be stored.
#include "support/designer_driver.hpp"
#include "support/game_driver.hpp"
#include "support/servers.hpp"

#include <QApplication>
#include <nlohmann/json.hpp>

#include <iostream>

namespace {

using namespace es;

void playRun(const QString& database) {
    test::GameDriver window(database);
    window.activate("resume");
    game::Play& play = window.game().play();
    test::waitUntil([&] { return play.run() != nullptr; }, "the run");
    const auto bot = spire::makePolicy(spire::PolicyKind::Greedy, *play.run()->content);
    spire::Mind mind;
    for (int move = 0; move < 12; ++move) {
        play.send(bot->choose(*play.run(), mind));
        test::waitUntil([&] { return !play.unsaved(); }, "the save");
        std::cout << '.' << std::flush;
    }
}

void editAndPublish(const QString& database) {
    test::DesignerDriver window(database);
    window.settle();
    for (int gold = 1; gold <= 2; ++gold) {
        window.window().desk().draft.edit({"economy_params", "startingGold"},
                                          Json{{"id", "startingGold"}, {"value", gold}});
        window.settle();
        std::cout << '.' << std::flush;
        window.publish("Less gold");
        std::cout << '.' << std::flush;
    }
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    arguments.value(1) == "game" ? playRun(arguments.value(2)) : editAndPublish(arguments.value(2));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
