// The player's settings and keys, kept in a file of their own.
#pragma once

#include <QQmlEngine>

namespace es::game {

class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(int speed MEMBER speed_ NOTIFY changed)
    Q_PROPERTY(int textSize MEMBER textSize_ NOTIFY changed)
    Q_PROPERTY(int effectsVolume MEMBER effectsVolume_ NOTIFY changed)
    Q_PROPERTY(int musicVolume MEMBER musicVolume_ NOTIFY changed)
    Q_PROPERTY(bool reducedMotion MEMBER reducedMotion_ NOTIFY changed)
    Q_PROPERTY(bool endTurnWarning MEMBER endTurnWarning_ NOTIFY changed)
    Q_PROPERTY(bool fullScreen MEMBER fullScreen_ NOTIFY changed)
    Q_PROPERTY(int shake MEMBER shake_ NOTIFY changed)
    Q_PROPERTY(int minimap MEMBER minimap_ NOTIFY changed)
    Q_PROPERTY(bool damageNumbers MEMBER damageNumbers_ NOTIFY changed)
    Q_PROPERTY(double pace READ pace NOTIFY changed)
    Q_PROPERTY(int loudest READ loudest CONSTANT)
    Q_PROPERTY(QStringList actions READ actions CONSTANT)
    Q_PROPERTY(QVariantMap keys READ keys NOTIFY keysChanged)

public:
    /// A value that is missing or makes no sense is the default.
    explicit Preferences(const QString& file);
    /// QML's singleton is the child of the engine.
    static Preferences* create(QQmlEngine* engine, QJSEngine* /*scripts*/) {
        return engine->findChild<Preferences*>();
    }
    static QString usualFile();

    /// What every duration is multiplied by.
    [[nodiscard]] double pace() const { return 1 - speed_ / 2.0; }
    static int loudest() { return 10; }
    [[nodiscard]] float effectsLevel() const {
        return static_cast<float>(effectsVolume_) / static_cast<float>(loudest());
    }
    [[nodiscard]] float musicLevel() const {
        return static_cast<float>(musicVolume_) / static_cast<float>(loudest());
    }
    [[nodiscard]] bool warnsAtEndTurn() const { return endTurnWarning_; }

    static QStringList actions();
    [[nodiscard]] QVariantMap keys() const { return keys_; }
    Q_INVOKABLE QString titleOf(const QString& action) const;
    /// The action that had the key gets this one's old key. False for a key that steers the focus, or is only
    /// a modifier.
    Q_INVOKABLE bool bind(const QString& action, int key);
    Q_INVOKABLE void resetKeys();

Q_SIGNALS:
    void changed();
    void keysChanged();
    void notice(const QString& text);

private:
    void save();

    QString file_;
    int speed_ = 0;    ///< Normal, fast or instant.
    int textSize_ = 0; ///< Normal, large or largest.
    int effectsVolume_ = 8;
    int musicVolume_ = 6;
    bool reducedMotion_ = false;
    bool endTurnWarning_ = true;
    bool fullScreen_ = false;
    // In the Abyss.
    int shake_ = 1;   ///< Off, half or full.
    int minimap_ = 0; ///< Compact, expanded or hidden.
    bool damageNumbers_ = true;
    QVariantMap keys_;
};

} // namespace es::game
