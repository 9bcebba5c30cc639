// What the guided match has to say, in a band under the map.
import QtQuick
import EchoSpire

Panel {
    id: note

    required property lessonView lesson

    objectName: "guideNote"
    height: visible ? 56 * Theme.textScale : 0
    visible: lesson.title !== ""
    edge: Theme.life
    tint: Theme.life
    glow: 0.2
    Accessible.role: Accessible.AlertMessage
    Accessible.name: lesson.title + ". " + lesson.text

    IconText {
        objectName: "lesson"
        x: 14
        anchors.verticalCenter: parent.verticalCenter
        icon: "light-bulb"
        text: note.lesson.title
        colour: Theme.life
    }

    Label {
        x: 175 * Theme.textScale
        width: parent.width - x - 14
        height: parent.height
        verticalAlignment: Text.AlignVCenter
        text: note.lesson.text
        size: 14
        fontSizeMode: Text.Fit
    }
}
