<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="12" columns="4">
 <image source="tiles.png" width="64" height="48"/>
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="kind" value="spikes"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="kind" value="spring"/>
  </properties>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="240"/>
   <frame tileid="6" duration="240"/>
  </animation>
 </tile>
</tileset>
