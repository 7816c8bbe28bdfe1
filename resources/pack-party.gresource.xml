<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/packparty/PackParty">
    <file>style.css</file>
    <file>css/base.css</file>
  </gresource>
</gresources>
