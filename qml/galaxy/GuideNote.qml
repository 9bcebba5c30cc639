// What the guided match has to say.
import QtQuick
import EchoSpire

Panel {
    id: note

    required property optionView lesson

    objectName: "guideNote"
    width: 250 * Theme.textScale
    height: words.height + 24
    visible: lesson.label !== ""
    edge: Theme.life
    tint: Theme.life
    glow: 0.2
    cut: 12
    Accessible.role: Accessible.AlertMessage
    Accessible.name: lesson.label + ". " + lesson.detail

    Column {
        id: words

        x: 14
        y: 11
        width: parent.width - 28
        spacing: 5

        IconText {
            objectName: "lesson"
            icon: "light-bulb"
            text: note.lesson.label
            colour: Theme.life
        }

        Label {
            width: parent.width
            text: note.lesson.detail
            size: 13
        }
    }
}
