<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="landmarks" tilewidth="128" tileheight="128" tilecount="4" columns="4">
 <tileoffset x="-48" y="16"/>
 <image source="landmarks.png" width="512" height="128"/>
 <tile id="0">
  <properties>
   <property name="kind" value="house"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="kind" value="shop"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="kind" value="hut"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="kind" value="great-maple"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
