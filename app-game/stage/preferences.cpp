#include "stage/preferences.hpp"

#include "base/error.hpp"
#include "services/files.hpp"

#include <QCoreApplication>
#include <QFileInfo>
#include <QKeySequence>
#include <QMetaProperty>
#include <QSettings>
#include <QStandardPaths>

namespace es::game {
namespace {

constexpr int kPicks = 10;

struct Action {
    const char* id;
    Qt::Key key;
    const char* title;
};

constexpr auto kActions = std::to_array<Action>({
    {"endTurn", Qt::Key_E, QT_TRANSLATE_NOOP("Keys", "End the turn")},
    {"undo", Qt::Key_Z, QT_TRANSLATE_NOOP("Keys", "Undo")},
    {"hint", Qt::Key_H, QT_TRANSLATE_NOOP("Keys", "Hint")},
    {"innate", Qt::Key_Q, QT_TRANSLATE_NOOP("Keys", "Innate ability")},
    {"ultimate", Qt::Key_W, QT_TRANSLATE_NOOP("Keys", "Ultimate")},
    {"faction", Qt::Key_R, QT_TRANSLATE_NOOP("Keys", "Faction ability")},
    {"tonics", Qt::Key_T, QT_TRANSLATE_NOOP("Keys", "Tonics")},
    {"leave", Qt::Key_L, QT_TRANSLATE_NOOP("Keys", "Leave a room")},
    {"deck", Qt::Key_D, QT_TRANSLATE_NOOP("Keys", "Deck")},
    {"map", Qt::Key_M, QT_TRANSLATE_NOOP("Keys", "Map")},
    {"mark", Qt::Key_N, QT_TRANSLATE_NOOP("Keys", "Mark a node")},
    {"quests", Qt::Key_J, QT_TRANSLATE_NOOP("Keys", "Quests")},
    {"log", Qt::Key_G, QT_TRANSLATE_NOOP("Keys", "Log")},
    {"draw", Qt::Key_A, QT_TRANSLATE_NOOP("Keys", "Draw pile")},
    {"discard", Qt::Key_S, QT_TRANSLATE_NOOP("Keys", "Discard pile")},
    {"exhaust", Qt::Key_X, QT_TRANSLATE_NOOP("Keys", "Exhaust pile")},
    {"fleet", Qt::Key_F, QT_TRANSLATE_NOOP("Keys", "Send a fleet")},
    {"battles", Qt::Key_B, QT_TRANSLATE_NOOP("Keys", "Battles")},
    {"play", Qt::Key_P, QT_TRANSLATE_NOOP("Keys", "Play a replay")},
    {"back", Qt::Key_Comma, QT_TRANSLATE_NOOP("Keys", "Step or page back")},
    {"on", Qt::Key_Period, QT_TRANSLATE_NOOP("Keys", "Step or page on")},
    {"fullScreen", Qt::Key_F11, QT_TRANSLATE_NOOP("Keys", "Full screen")},
});

QString pickId(int index) {
    return "pick" + QString::number(index);
}

bool bindable(int key) {
    const bool steers = (key >= Qt::Key_Escape && key <= Qt::Key_Enter && key != Qt::Key_Backspace) ||
                        (key >= Qt::Key_Left && key <= Qt::Key_Down) || key == Qt::Key_Space;
    const bool modifies = (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key > Qt::Key_F35;
    return key > 0 && !steers && !modifies;
}

} // namespace

Preferences::Preferences(const QString& file) : file_(file) {
    const QSettings saved(file, QSettings::IniFormat);
    const auto number = [&](const char* name, int& value, int most) {
        bool sound = false;
        const int stored = saved.value(name).toInt(&sound);
        value = sound && stored >= 0 && stored <= most ? stored : value;
    };
    number("speed", speed_, 2);
    number("textSize", textSize_, 2);
    number("effectsVolume", effectsVolume_, loudest());
    number("musicVolume", musicVolume_, loudest());
    number("shake", shake_, 2);
    number("minimap", minimap_, 2);
    damageNumbers_ = saved.value("damageNumbers", damageNumbers_).toBool();
    reducedMotion_ = saved.value("reducedMotion", reducedMotion_).toBool();
    endTurnWarning_ = saved.value("endTurnWarning", endTurnWarning_).toBool();
    fullScreen_ = saved.value("fullScreen", fullScreen_).toBool();
    resetKeys();
    for (const QString& action : actions()) {
        bind(action, QKeySequence(saved.value("keys/" + action).toString())[0].key());
    }
    connect(this, &Preferences::changed, this, &Preferences::save);
    connect(this, &Preferences::keysChanged, this, &Preferences::save);
}

QString Preferences::usualFile() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/echospire/game.ini";
}

QStringList Preferences::actions() {
    QStringList ids;
    for (const Action& action : kActions) {
        ids.append(action.id);
    }
    for (int i = 0; i < kPicks; ++i) {
        ids.append(pickId(i));
    }
    return ids;
}

QString Preferences::titleOf(const QString& action) const {
    const qsizetype place = actions().indexOf(action);
    return place < std::ssize(kActions) ? QCoreApplication::translate("Keys", kActions.at(place).title)
                                        : tr("Pick %1").arg(place - std::ssize(kActions) + 1);
}

bool Preferences::bind(const QString& action, int key) {
    if (!bindable(key)) {
        return false;
    }
    const QString name = QKeySequence(key).toString();
    if (const QString holder = keys_.key(name); !holder.isEmpty()) {
        keys_[holder] = keys_.value(action);
    }
    keys_[action] = name;
    Q_EMIT keysChanged();
    return true;
}

void Preferences::resetKeys() {
    for (const Action& action : kActions) {
        keys_[action.id] = QKeySequence(action.key).toString();
    }
    for (int i = 0; i < kPicks; ++i) {
        keys_[pickId(i)] = QString::number((i + 1) % kPicks);
    }
    Q_EMIT keysChanged();
}

/// QSettings reads it, but on a full disk would cut the file short without a word.
void Preferences::save() try {
    QString text = "[General]\n";
    for (int i = metaObject()->propertyOffset(); i < metaObject()->propertyCount(); ++i) {
        if (const QMetaProperty setting = metaObject()->property(i); setting.isWritable()) {
            text += QString("%1=%2\n").arg(setting.name(), setting.read(this).toString());
        }
    }
    text += "\n[keys]\n";
    for (const auto& [action, key] : keys_.asKeyValueRange()) {
        text +=
            QString("%1=\"%2\"\n")
                .arg(action, key.toString().replace('\\', "\\\\").replace('"', "\\\"").replace('@', "@@"));
    }
    services::makeFolder(QFileInfo(file_).absolutePath().toStdString());
    services::writeFile(file_.toStdString(), text.toStdString());
} catch (const Error& error) {
    Q_EMIT notice(tr("Your settings were not saved: %1.").arg(error.what()));
}

} // namespace es::game
