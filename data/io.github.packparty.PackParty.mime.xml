<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-packset">
    <comment>Pack Party card set</comment>
    <sub-class-of type="application/zip"/>
    <icon name="io.github.packparty.PackParty"/>
    <glob pattern="*.packset"/>
  </mime-type>
</mime-info>
