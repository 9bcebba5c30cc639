#include "support/game_driver.hpp"

#include "base/error.hpp"
#include "spire/effects/verb.hpp"
#include "spire/save/save.hpp"
#include "stage/easel.hpp"

#include <QTest>

#include <mutex>

namespace es::test {
namespace {

using spire::Command;
using Kind = Command::Kind;

constexpr int kPatienceMs = 20'000;

/// Warnings come from the scene graph's thread too.
struct Listeners {
    std::mutex lock;
    QList<QStringList*> lists;
    QtMessageHandler usual = qInstallMessageHandler(hear);

    static Listeners& all() {
        static Listeners listeners;
        return listeners;
    }

    static void hear(QtMsgType type, const QMessageLogContext& context, const QString& text) {
        const std::scoped_lock held(all().lock);
        // That one is about the machine that runs the tests.
        const bool ours = type != QtDebugMsg && type != QtInfoMsg && !text.startsWith("QStandardPaths:");
        for (QStringList* list : ours ? all().lists : QList<QStringList*>()) {
            list->append(text);
        }
        all().usual(type, context, text);
    }
};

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

GameDriver::GameDriver(const QString& database, Input input, const QString& preferences)
    : store_(database.toStdString()), game_(store_, preferencesFile(preferences)), input_(input) {
    QObject::connect(&game().play(), &game::Play::jumped, [this] { mind_ = {}; });
    if (!QTest::qWaitForWindowExposed(&window())) {
        fail("the game's window did not open");
    }
}

GameDriver::~GameDriver() {
    const std::scoped_lock held(Listeners::all().lock);
    Listeners::all().lists.removeAll(&warnings);
}

QString GameDriver::preferencesFile(const QString& given) {
    const std::scoped_lock held(Listeners::all().lock);
    Listeners::all().lists.append(&warnings);
    QSettings own(folder_.filePath("game.ini"), QSettings::IniFormat);
    own.setValue("speed", 2);
    own.setValue("reducedMotion", true);
    return given.isEmpty() ? own.fileName() : given;
}

bool GameDriver::shows(const QString& name) const {
    return findItem(window().contentItem(), name) != nullptr;
}

QList<QQuickItem*> GameDriver::items() const {
    QList<QQuickItem*> found{window().contentItem()};
    for (qsizetype i = 0; i < found.size(); ++i) {
        for (QQuickItem* child : found[i]->childItems()) {
            if (child->isVisible() && child->opacity() > 0) {
                found.append(child);
            }
        }
    }
    return found;
}

QPoint GameDriver::middleOf(const QString& name) {
    const QQuickItem* target = item(name);
    return target->mapToScene(target->boundingRect().center()).toPoint();
}

void GameDriver::hover(const QString& name) {
    const QPoint middle = middleOf(name);
    QTest::mouseMove(&window(), middle + QPoint(3, 3));
    QTest::mouseMove(&window(), middle);
}

void GameDriver::drag(const QString& name, QPoint to) {
    const QPoint from = middleOf(name);
    QTest::mousePress(&window(), Qt::LeftButton, {}, from);
    QTest::mouseMove(&window(), (from + to) / 2);
    QTest::mouseMove(&window(), to);
}

void GameDriver::release(QPoint at) {
    QTest::mouseRelease(&window(), Qt::LeftButton, {}, at);
}

void GameDriver::settle() {
    const auto quiet = [&] {
        return !game().busy() && !game().run()->fight()->animating() && !game::Easel::instance().busy();
    };
    // A frame finds out which pictures are wanted.
    do {
        if (!QTest::qWaitFor(quiet, kPatienceMs)) {
            fail("the game does not come to rest");
        }
        QTest::qWait(1);
        window().grabWindow();
    } while (!quiet());
}

QQuickItem* GameDriver::item(const QString& name) {
    if (!QTest::qWaitFor([&] { return shows(name); }, kPatienceMs)) {
        fail("{} is not on screen", name.toStdString());
    }
    QQuickItem* found = findItem(window().contentItem(), name);
    // Rows and columns place their children just before a frame, which a player would have seen.
    const std::function<void(QQuickItem*)> polish = [&](QQuickItem* parent) {
        std::ranges::for_each(parent->childItems(), polish);
        parent->ensurePolished();
    };
    polish(window().contentItem());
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
        for (int steps = 0; !target->hasActiveFocus() || !target->property("lit").toBool(); ++steps) {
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
    QTest::mouseClick(&window(), Qt::LeftButton, {}, middleOf(name));
}

void GameDriver::type(const QString& field, const QString& text) {
    QQuickItem* box = item(field);
    QCoreApplication::processEvents();
    if (input_ == Input::Mouse) {
        QTest::mouseClick(&window(), Qt::LeftButton, {}, middleOf(field));
    }
    while (!box->isAncestorOf(window().activeFocusItem())) {
        press(Qt::Key_Tab);
    }
    for (const QChar letter : text) {
        QTest::keyClick(&window(), letter.toLatin1());
    }
    press(Qt::Key_Tab);
}

void GameDriver::designHero(const QString& name, int heroClass, int faction) {
    activate("newRun");
    if (game().roster()->heroes()->rowCount() > 0) {
        activate("newHero");
    }
    activate(numbered("faction", faction));
    activate(numbered("class", heroClass));
    activate("portrait");
    type("name", name);
}

void GameDriver::beginRun(const QString& name, const QString& seed, int heroClass, int faction) {
    designHero(name, heroClass, faction);
    activate("skipTutorial");
    type("seed", seed);
    activate("begin");
    item("storyScreen");
    activate("leave");
    item("mapScreen");
}

void GameDriver::leaveRun() {
    activate("pause");
    activate("toMenu");
    item("menuScreen");
}

void GameDriver::use(const QString& name, Command command) {
    const spire::Fight& fight = run().fight;
    const bool aimed = run().room == spire::Room::Fight &&
                       playableOf(fight, command)->target == spire::Target::Chosen &&
                       !std::has_single_bit(fight.livingEnemies);
    const QString control = name + QString::number(command.index);
    if (command.kind == Kind::UseTonic) {
        activate("tonics");
    }
    // Every other card is dragged.
    if (input_ == Input::Mouse && command.kind == Kind::PlayCard && ++uses_ % 2 == 0) {
        const QPoint goal = middleOf(aimed ? numbered("enemy", command.target) : "hero");
        drag(control, goal);
        release(goal);
        return;
    }
    activate(control);
    if (aimed) {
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
    case Kind::EndTurn:
        activate("endTurn");
        if (game().run()->fight()->warning()) {
            activate("endTurn");
        }
        break;
    case Kind::Choose:
        activate(numbered(choosingConstruct(run()) ? "construct" : "pick", command.index));
        break;
    case Kind::Travel: activate(numbered("node", command.index)); break;
    case Kind::Leave: activate("leave"); break;
    default:
        const std::optional<int> option = game().run()->room()->optionOf(command);
        activate(option ? numbered("option", *option) : numbered("offer", command.index));
        if (command.favour()) {
            activate(numbered("pick", command.index));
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
        item(choosing && !choosingConstruct(run()) ? "choiceOverlay" : room + "Screen");
        roomsSeen.insert(run().room);
        if (run().outcome != spire::Outcome::Open) {
            return;
        }
    }
}

bool GameDriver::skipTo(const std::function<bool(const spire::Run&)>& reached, spire::PolicyKind bot) {
    const auto policy = makePolicy(bot, *run().content);
    while (!reached(run()) && run().outcome == spire::Outcome::Open) {
        game().play().send(policy->choose(run(), mind_));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return reached(run());
}

} // namespace es::test
