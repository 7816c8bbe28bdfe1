<?xml version="1.0" encoding="UTF-8"?>
<!-- Stands in for the desktop's own schema, where libadwaita looks for high contrast. -->
<schemalist>
  <schema id="org.gnome.desktop.a11y.interface" path="/org/gnome/desktop/a11y/interface/">
    <key name="high-contrast" type="b">
      <default>false</default>
    </key>
  </schema>
</schemalist>
