<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.echospire.designer</id>
  <name>EchoSpire Designer</name>
  <summary>Edit, simulate and publish the content of EchoSpire</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later AND CC-BY-3.0</project_license>
  <description>
    <p>Edit cards, relics and enemies in forms, and watch the win rate follow each change. Compare versions on the same seeds, publish one, and roll it back.</p>
    <p>Reports chart what players really did beside what the bots do.</p>
  </description>
  <launchable type="desktop-id">org.echospire.designer.desktop</launchable>
  <provides>
    <binary>echospire-designer</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-09"/>
  </releases>
</component>
