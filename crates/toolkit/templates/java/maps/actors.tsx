<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="actors" tilewidth="16" tileheight="16" tilecount="12" columns="4">
 <image source="actors.png" width="64" height="48"/>
 <tile id="0" type="hero">
  <properties>
   <property name="name" value="stand"/>
  </properties>
  <animation>
   <frame tileid="0" duration="1800"/>
   <frame tileid="1" duration="120"/>
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="run"/>
  </properties>
  <animation>
   <frame tileid="2" duration="120"/>
   <frame tileid="3" duration="120"/>
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="jump"/>
  </properties>
  <animation>
   <frame tileid="4" duration="100"/>
  </animation>
 </tile>
 <tile id="5" type="slime">
  <properties>
   <property name="name" value="slime"/>
  </properties>
  <animation>
   <frame tileid="5" duration="300"/>
   <frame tileid="6" duration="300"/>
  </animation>
 </tile>
 <tile id="8" type="gem">
  <properties>
   <property name="name" value="gem"/>
  </properties>
  <animation>
   <frame tileid="8" duration="150"/>
   <frame tileid="9" duration="150"/>
   <frame tileid="10" duration="150"/>
   <frame tileid="11" duration="150"/>
  </animation>
 </tile>
</tileset>
