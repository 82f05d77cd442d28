<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="vault" tilewidth="32" tileheight="32" tilecount="2" columns="0">
 <tile id="0" type="wall"/>
 <tile id="1" type="fence">
  <objectgroup>
   <object id="1" x="0" y="12" width="32" height="8"/>
  </objectgroup>
 </tile>
</tileset>
