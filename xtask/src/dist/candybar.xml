<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/vnd.sun.j2me.app-descriptor">
    <icon name="candybar"/>
    <glob pattern="*.jad"/>
  </mime-type>
</mime-info>
