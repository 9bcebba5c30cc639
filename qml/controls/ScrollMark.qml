// Shows which part of a list is in view, and can be dragged along it.
import QtQuick
import EchoSpire

MouseArea {
    id: track

    required property Flickable view

    function follow(event: MouseEvent): void {
        const share = (event.y - mark.height / 2) / (height - mark.height);
        view.contentY = view.originY + Math.max(0, Math.min(1, share)) * (view.contentHeight - view.height);
    }

    parent: view
    x: view.width - width
    width: 12
    height: view.height
    visible: view.contentHeight > view.height
    preventStealing: true
    onPressed: event => follow(event)
    onPositionChanged: event => follow(event)

    Rectangle {
        x: 8
        width: 1
        height: parent.height
        color: Theme.edge
    }

    Rectangle {
        id: mark

        x: 6
        y: (track.view.contentY - track.view.originY) / Math.max(track.view.contentHeight - track.height, 1) * (track.height - height)
        width: 5
        height: Math.max(24, track.height * track.height / Math.max(track.view.contentHeight, 1))
        radius: 2
        color: Theme.bronze
    }
}
