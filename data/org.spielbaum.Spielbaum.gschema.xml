<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.spielbaum.Spielbaum" path="/org/spielbaum/Spielbaum/">
    <key name="language" type="s">
      <default>'system'</default>
      <summary>A language code, or “system” to follow the desktop</summary>
    </key>
    <key name="style" type="s">
      <default>'system'</default>
      <summary>“light”, “dark”, or “system” to follow the desktop</summary>
    </key>
    <key name="topic" type="s">
      <default>'tree'</default>
      <summary>The topic that was shown last</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1280, 800)</default>
      <summary>Width and height of the window</summary>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>URIs of recent files, the newest first</summary>
    </key>
  </schema>
</schemalist>
