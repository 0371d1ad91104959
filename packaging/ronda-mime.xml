<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-ronda">
    <comment>Ronda match record</comment>
    <sub-class-of type="text/plain"/>
    <icon name="ronda"/>
    <glob pattern="*.ronda"/>
  </mime-type>
</mime-info>
