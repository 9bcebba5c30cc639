<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.echospire.game</id>
  <name>EchoSpire</name>
  <summary>A deck-building roguelike</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later AND CC-BY-3.0</project_license>
  <description>
    <p>Choose a class and a faction, build a deck as you climb three realms, and see what every card will do before you play it. Every move is saved.</p>
    <p>Two more games come with it: the Abyss, a dungeon in real time, and the Galaxy, a war of strategy for up to five.</p>
  </description>
  <launchable type="desktop-id">org.echospire.game.desktop</launchable>
  <provides>
    <binary>echospire-game</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="0.1.0" date="2027-01-09"/>
  </releases>
</component>
