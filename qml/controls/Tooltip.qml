// Explains whatever has the player's attention, beside it and inside the stage.
import QtQuick
import EchoSpire

Notes {
    readonly property rect spot: Attention.subject ? Attention.subject.mapToItem(parent, Attention.box) : Qt.rect(0, 0, 0, 0)
    readonly property int gap: 10
    readonly property real across: childrenRect.width
    readonly property real down: childrenRect.height
    readonly property bool above: spot.top - gap - down > Theme.barHeight
    readonly property bool beside: Attention.beside || (!above && (Attention.notBelow || spot.bottom + gap + down > parent.height))

    objectName: "tooltip"
    x: {
        const wanted = !beside ? spot.left + (spot.width - across) / 2 : spot.right + gap + across < parent.width ? spot.right + gap : spot.left - gap - across;
        return Math.round(Math.max(6, Math.min(wanted, parent.width - across - 6)));
    }
    y: Math.round(beside ? Math.max(6, Math.min(spot.top, parent.height - down - 6)) : above ? spot.top - gap - down : spot.bottom + gap)
    visible: Attention.subject !== null && Attention.deliberate
    notes: Attention.notes
    noteWidth: Math.min(250, 50 + 8 * notes.split("\n").reduce((most, line) => Math.max(most, line.length), 0)) * Theme.textScale
    tallest: parent.height - 12
}
