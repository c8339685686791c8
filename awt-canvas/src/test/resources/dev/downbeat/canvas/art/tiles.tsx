<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="2" tileheight="2" tilecount="4" columns="4">
 <image source="tiles.png" width="8" height="2"/>
 <tile id="1" type="coin">
  <properties><property name="worth" type="int" value="1"/><property name="shiny" type="bool" value="true"/></properties>
  <animation><frame tileid="1" duration="100"/><frame tileid="3" duration="50"/></animation>
 </tile>
 <tile id="2"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3"><objectgroup><object id="1" x="0" y="0" width="1" height="2"/></objectgroup></tile>
</tileset>
