// The layer over a fight that sparks and numbers fly in. They outlast the fighter that they came from.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Sparks {
    id: effects

    function announce(kind: string, text: string, origin: point, lane: int): void {
        cue.createObject(effects, {
            "kind": kind,
            "text": text,
            "origin": origin,
            "lane": lane
        });
    }

    Component {
        id: cue

        FloatingCue {}
    }
}
