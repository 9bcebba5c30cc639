// Sound for the screens and the view-models, at the volumes that the player chose.
#pragma once

#include "stage/audio_output.hpp"
#include "stage/preferences.hpp"

namespace es::game {

class Speaker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    explicit Speaker(const Preferences& preferences) {
        const auto follow = [this, &preferences] {
            output_.setVolumes(preferences.effectsLevel(), preferences.musicLevel());
        };
        connect(&preferences, &Preferences::changed, this, follow);
        follow();
    }
    /// QML's singleton is the child of the engine.
    static Speaker* create(QQmlEngine* engine, QJSEngine* /*scripts*/) {
        return engine->findChild<Speaker*>();
    }

    AudioOutput& output() { return output_; }

    /// An empty name is silence.
    Q_INVOKABLE void play(const QString& name) {
        if (const std::optional<art::Sound> sound = art::soundNamed(name.toStdString())) {
            output_.play(*sound);
        }
    }

private:
    AudioOutput output_;
};

} // namespace es::game
