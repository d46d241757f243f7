<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="8" tileheight="8" tilecount="72" columns="8">
 <image source="terrain.png" width="64" height="72"/>
 <tile id="0">
  <properties>
   <property name="kind" value="brick"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="kind" value="cracked"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="kind" value="steel"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="kind" value="grass"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="kind" value="river"/>
  </properties>
  <animation>
   <frame tileid="4" duration="400"/>
   <frame tileid="5" duration="400"/>
   <frame tileid="6" duration="400"/>
   <frame tileid="7" duration="400"/>
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="kind" value="grass"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="kind" value="grass"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="kind" value="grass"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="kind" value="grass"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="kind" value="grass"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="kind" value="grass"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="kind" value="grass"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="kind" value="grass"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="kind" value="grass"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="kind" value="grass"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="kind" value="grass"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="kind" value="grass"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="kind" value="grass"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="kind" value="grass"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="kind" value="grass"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="kind" value="grass"/>
  </properties>
 </tile>
</tileset>
