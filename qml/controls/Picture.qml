// Artwork at the stage's density.
import QtQuick
import EchoSpire

ArtItem {
    // Above 1 for what grows under the pointer, below it for what is soft anyway.
    property real sharpness: 1

    density: Attention.density * sharpness
}
