#include "support/game_driver.hpp"

#include "base/error.hpp"
#include "spire/effects/verb.hpp"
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

bool choosingConstruct(const spire::Run& run) {
    return run.room == spire::Room::Fight && run.fight.choosing() && !run.fight.asking().verb->picking->from;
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

void GameDriver::type(const QString& field, const QString& text) {
    QQuickItem* box = item(field);
    QCoreApplication::processEvents();
    while (!box->isAncestorOf(window().activeFocusItem())) {
        press(Qt::Key_Tab);
    }
    for (const QChar letter : text) {
        QTest::keyClick(&window(), letter.toLatin1());
    }
    press(Qt::Key_Tab);
}

void GameDriver::designHero(const QString& name, int heroClass, int faction) {
    screenshot("title");
    activate("newRun");
    if (game_.game().roster()->heroes()->rowCount() > 0) {
        activate("newHero");
    }
    activate(numbered("faction", faction));
    activate(numbered("class", heroClass));
    activate("portrait");
    type("name", name);
    screenshot("new-hero");
}

void GameDriver::beginRun(const QString& name, const QString& seed, int heroClass, int faction) {
    designHero(name, heroClass, faction);
    activate("skipTutorial");
    type("seed", seed);
    activate("begin");
    item("storyScreen");
    screenshot("story");
    activate("leave");
    item("mapScreen");
}

void GameDriver::leaveRun() {
    activate("pause");
    screenshot("pause");
    activate("toMenu");
    item("menuScreen");
}

void GameDriver::chooseOption(Command command) {
    const bool picksCard = command.favour().has_value();
    const auto& actions = game_.game().run()->room()->actions();
    const auto action =
        std::ranges::find(actions, Command::of(command.kind, picksCard ? 0 : command.index, command.target));
    activate(numbered("option", static_cast<int>(action - actions.begin())));
    if (picksCard) {
        screenshot(game::qt(termOf(*command.favour()).id));
        activate(numbered("pick", command.index));
    }
}

void GameDriver::use(const QString& name, Command command) {
    const spire::Fight& fight = run().fight;
    const bool aimed = run().room == spire::Room::Fight &&
                       playableOf(fight, command)->target == spire::Target::Chosen &&
                       !std::has_single_bit(fight.livingEnemies);
    if (command.kind == Kind::UseTonic) {
        activate("tonics");
        screenshot("tonics");
    }
    activate(name + QString::number(command.index));
    if (aimed) {
        screenshot("aiming");
        activate(numbered("enemy", command.target));
    }
}

void GameDriver::perform(Command command) {
    spire::Run expected = run();
    apply(expected, command, nullptr);
    // The screen does not ask which construct when there is one.
    while (choosingConstruct(expected) && expected.fight.candidates().size() == 1) {
        apply(expected, Command::of(Kind::Choose, expected.fight.candidates()[0]), nullptr);
    }
    kindsSent.insert(command.kind);
    switch (command.kind) {
    case Kind::PlayCard: use("card", command); break;
    case Kind::UseAbility: use("ability", command); break;
    case Kind::UseTonic: use("useTonic", command); break;
    case Kind::DropTonic:
        activate("tonics");
        activate(numbered("dropTonic", command.index));
        break;
    case Kind::EndTurn: activate("endTurn"); break;
    case Kind::Choose:
        activate(numbered(choosingConstruct(run()) ? "construct" : "pick", command.index));
        break;
    case Kind::Travel: activate(numbered("node", command.index)); break;
    case Kind::Leave: activate("leave"); break;
    default:
        if (command.kind == Kind::Take && run().offers[command.index].ware != spire::Ware::Quest) {
            activate(numbered("offer", command.index));
        } else {
            chooseOption(command);
        }
    }
    if (saveRun(run()) != saveRun(expected)) {
        fail("on floor {}, the screens did not carry out command {} {}", run().floor,
             spire::ordinal(command.kind), command.index);
    }
}

void GameDriver::playToEnd() {
    const auto policy = makePolicy(spire::PolicyKind::Greedy, *run().content);
    for (spire::Mind mind;; perform(policy->choose(run(), mind))) {
        const QString room = game::qt(termOf(run().room).id);
        const bool choosing = run().room == spire::Room::Fight && run().fight.choosing();
        item(choosing && !choosingConstruct(run()) ? "cardsOverlay" : room + "Screen");
        roomsSeen.insert(run().room);
        if (run().room != spire::Room::Fight || run().fight.turn > 1) {
            const QString stage = run().setup.tutorial ? QString("tutorial%1").arg(run().floor)
                                                       : QString::number(run().floor / 7);
            screenshot(choosing ? (choosingConstruct(run()) ? "construct-choice" : "choice")
                                : room + "-" + stage);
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
