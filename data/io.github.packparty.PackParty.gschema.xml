<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="pack-party">
  <enum id="io.github.packparty.PackParty.Season">
    <value nick="spring" value="0"/>
    <value nick="summer" value="1"/>
    <value nick="autumn" value="2"/>
    <value nick="winter" value="3"/>
  </enum>
  <enum id="io.github.packparty.PackParty.Weather">
    <value nick="clear" value="0"/>
    <value nick="rain" value="1"/>
    <value nick="snow" value="2"/>
    <value nick="mist" value="3"/>
  </enum>
  <schema id="io.github.packparty.PackParty" path="/io/github/packparty/PackParty/">
    <key name="window-width" type="i">
      <default>1280</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>720</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="language" type="s">
      <default>''</default>
      <summary>Language</summary>
      <description>A code such as “de”, or nothing to follow the system. It is read when the game starts.</description>
    </key>
    <key name="reduced-motion" type="b">
      <default>false</default>
      <summary>Reduce motion</summary>
      <description>Keep motion to a minimum, even where the system allows animations.</description>
    </key>
    <key name="animated-backdrop" type="b">
      <default>true</default>
      <summary>Animate the backdrop</summary>
      <description>Let the scene behind the pages move. A still one uses less power.</description>
    </key>
    <key name="relaxed-timers" type="b">
      <default>false</default>
      <summary>Relaxed timers</summary>
      <description>Run the mini-games at two thirds of their speed, for young or slower players.</description>
    </key>
    <key name="muted" type="b">
      <default>false</default>
      <summary>Mute</summary>
      <description>Silence the effects and the music, and keep their volumes.</description>
    </key>
    <key name="effects-volume" type="i">
      <range min="0" max="100"/>
      <default>85</default>
      <summary>Effects volume</summary>
    </key>
    <key name="music-volume" type="i">
      <range min="0" max="100"/>
      <default>65</default>
      <summary>Music volume</summary>
    </key>
    <key name="visited-places" type="as">
      <default>[]</default>
      <summary>Visited places</summary>
      <description>The pages that have been opened, to which Home no longer invites.</description>
    </key>
    <key name="visited-islands" type="as">
      <default>[]</default>
      <summary>Visited islands</summary>
      <description>The seeds of the islands visited lately, whose resource card starts closed.</description>
    </key>
    <key name="island-season" enum="io.github.packparty.PackParty.Season">
      <default>'summer'</default>
      <summary>The season on islands</summary>
    </key>
    <key name="island-weather" enum="io.github.packparty.PackParty.Weather">
      <default>'clear'</default>
      <summary>The weather on islands</summary>
    </key>
    <key name="print-paper" type="s">
      <choices>
        <choice value=""/>
        <choice value="a4"/>
        <choice value="letter"/>
      </choices>
      <default>''</default>
      <summary>Paper size</summary>
    </key>
    <key name="print-edge" type="s">
      <choices>
        <choice value="long"/>
        <choice value="short"/>
      </choices>
      <default>'long'</default>
      <summary>The edge on which the printer turns the sheet</summary>
    </key>
    <key name="print-offset-x" type="d">
      <range min="-6" max="6"/>
      <default>0</default>
      <summary>Move duplex backs right</summary>
    </key>
    <key name="print-offset-y" type="d">
      <range min="-6" max="6"/>
      <default>0</default>
      <summary>Move duplex backs down</summary>
    </key>
    <key name="pin" type="s">
      <default>''</default>
      <summary>The PIN, salted and hashed</summary>
    </key>
    <key name="pin-guesses" type="(ux)">
      <default>(0, 0)</default>
      <summary>Wrong guesses in a row, and the time of the last</summary>
    </key>
  </schema>
</schemalist>
