<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/packparty/PackParty">
    <file>style.css</file>
    <file>css/base.css</file>
    <file>css/games.css</file>
    <file>css/glass.css</file>
    <file>shaders/backdrop-funnel.frag</file>
    <file>shaders/backdrop-prop.frag</file>
    <file>shaders/backdrop-sky.frag</file>
    <file>shaders/backdrop-sky.vert</file>
    <file>shaders/backdrop-solid.vert</file>
    <file>shaders/backdrop-star.frag</file>
    <file>shaders/backdrop-star.vert</file>
    <file>ui/pp-round-view.ui</file>
  </gresource>
</gresources>
