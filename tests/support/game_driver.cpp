#include "support/game_driver.hpp"

#include "base/error.hpp"
#include "spire/save/save.hpp"

#include <QTest>

namespace es::test {
namespace {

using spire::Command;
using Kind = Command::Kind;

constexpr int kPatienceMs = 20'000;

QQuickItem* findItem(QQuickItem* root, const QString& name) {
    if (!root->isVisible() || !root->isEnabled()) {
        return nullptr;
    }
    QQuickItem* found = root->objectName() == name ? root : nullptr;
    for (QQuickItem* child : root->childItems()) {
        found = found != nullptr ? found : findItem(child, name);
    }
    return found;
}

QString numbered(const char* name, int index) {
    return name + QString::number(index);
}

} // namespace

GameDriver::GameDriver(const QString& database, Input input)
    : store_(database.toStdString()), game_(store_), input_(input) {
    QObject::connect(&game_.engine(), &QQmlEngine::warnings, [this](const QList<QQmlError>& errors) {
        for (const QQmlError& error : errors) {
            warnings.append(error.toString());
        }
    });
    if (!QTest::qWaitForWindowExposed(&window())) {
        fail("the game's window did not open");
    }
}

const spire::Run& GameDriver::run() {
    return *game_.game().play().run();
}

QQuickItem* GameDriver::item(const QString& name) {
    if (!QTest::qWaitFor([&] { return findItem(window().contentItem(), name) != nullptr; }, kPatienceMs)) {
        fail("{} is not on screen", name.toStdString());
    }
    QQuickItem* found = findItem(window().contentItem(), name);
    // Rows and columns place their children just before a frame, which a player would have seen.
    const std::function<void(QQuickItem*)> settle = [&](QQuickItem* parent) {
        std::ranges::for_each(parent->childItems(), settle);
        parent->ensurePolished();
    };
    settle(window().contentItem());
    return found;
}

void GameDriver::press(Qt::Key key) {
    if (!window().isActive()) {
        window().requestActivate();
        if (!QTest::qWaitForWindowActive(&window())) {
            fail("the game's window did not get the keyboard");
        }
    }
    QTest::keyClick(&window(), key);
}

void GameDriver::activate(const QString& name) {
    QQuickItem* target = item(name);
    if (input_ == Input::Keyboard) {
        QCoreApplication::processEvents();
        for (int steps = 0; !target->hasActiveFocus(); ++steps) {
            if (steps > 300) {
                fail("the arrow keys do not reach {}", name.toStdString());
            }
            press(Qt::Key_Right);
        }
        press(Qt::Key_Return);
        return;
    }
    // Giving it the focus scrolls it into view.
    target->forceActiveFocus();
    QTest::mouseClick(&window(), Qt::LeftButton, {},
                      target->mapToScene(target->boundingRect().center()).toPoint());
}

void GameDriver::beginRun(const QString& name, const QString& seed) {
    screenshot("title");
    activate("newRun");
    item("faction0");
    for (const auto& [field, text] : {std::pair{"name", name}, {"seed", seed}}) {
        QQuickItem* box = item(field);
        QCoreApplication::processEvents();
        while (!box->isAncestorOf(window().activeFocusItem())) {
            press(Qt::Key_Tab);
        }
        for (const QChar letter : text) {
            QTest::keyClick(&window(), letter.toLatin1());
        }
    }
    screenshot("new-run");
    press(Qt::Key_Tab);
    activate("begin");
    item("mapScreen");
}

void GameDriver::leaveRun() {
    activate("pause");
    screenshot("pause");
    activate("toMenu");
    item("menuScreen");
}

void GameDriver::chooseOption(Command command) {
    const bool picksCard = command.kind == Kind::RemoveCard || command.kind == Kind::SpliceCard;
    const auto& actions = game_.game().run()->room()->actions();
    const auto action =
        std::ranges::find(actions, Command::of(command.kind, picksCard ? 0 : command.index, command.target));
    activate(numbered("option", static_cast<int>(action - actions.begin())));
    if (picksCard) {
        screenshot("deck-change");
        activate(numbered("pick", command.index));
    }
}

void GameDriver::perform(Command command) {
    spire::Run expected = run();
    apply(expected, command, nullptr);
    switch (command.kind) {
    case Kind::PlayCard: {
        const spire::Fight& fight = run().fight;
        const bool aimed = fight.defOf(fight.piles.hand[command.index]).target == spire::Target::Chosen &&
                           !std::has_single_bit(fight.livingEnemies);
        activate(numbered("card", command.index));
        if (aimed) {
            screenshot("aiming");
            activate(numbered("enemy", command.target));
        }
        break;
    }
    case Kind::EndTurn: activate("endTurn"); break;
    case Kind::Choose: activate(numbered("pick", command.index)); break;
    case Kind::Travel: activate(numbered("node", command.index)); break;
    case Kind::Take: activate(numbered("offer", command.index)); break;
    case Kind::Leave: activate("leave"); break;
    default: chooseOption(command); break;
    }
    if (saveRun(run()) != saveRun(expected)) {
        fail("on floor {}, the screens did not carry out command {} {}", run().floor,
             spire::ordinal(command.kind), command.index);
    }
}

void GameDriver::playToEnd() {
    const auto policy = makePolicy(spire::PolicyKind::Greedy, *run().content);
    for (Rng rng;; perform(policy->choose(run(), rng))) {
        const QString room = game::qt(termOf(run().room).id);
        const bool choosing = run().room == spire::Room::Fight && run().fight.choosing();
        item(choosing ? "cardsOverlay" : room + "Screen");
        roomsSeen.insert(run().room);
        if (run().room != spire::Room::Fight || run().fight.turn > 2) {
            screenshot(choosing ? "choice" : QString("%1-%2").arg(room).arg(run().floor / 7));
        }
        if (run().outcome != spire::Outcome::Open) {
            return;
        }
    }
}

void GameDriver::screenshot(const QString& name) {
    const QString folder = qEnvironmentVariable("ECHOSPIRE_SCREENSHOTS");
    if (!folder.isEmpty() && !pictured_.contains(name)) {
        pictured_.insert(name);
        QTest::qWait(1'800);
        window().grabWindow().save(folder + "/" + name + ".png");
    }
}

} // namespace es::test
