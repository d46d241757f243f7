<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="folk" tilewidth="80" tileheight="80" tilecount="60" columns="12">
 <image source="folk.png" width="960" height="400"/>
 <tile id="0">
  <properties>
   <property name="name" value="fen"/>
  </properties>
  <animation>
   <frame tileid="0" duration="600"/>
   <frame tileid="1" duration="500"/>
   <frame tileid="2" duration="600"/>
   <frame tileid="3" duration="160"/>
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="elder"/>
  </properties>
  <animation>
   <frame tileid="4" duration="600"/>
   <frame tileid="5" duration="500"/>
   <frame tileid="6" duration="600"/>
   <frame tileid="7" duration="160"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="smith"/>
  </properties>
  <animation>
   <frame tileid="8" duration="600"/>
   <frame tileid="9" duration="500"/>
   <frame tileid="10" duration="600"/>
   <frame tileid="11" duration="160"/>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="peddler"/>
  </properties>
  <animation>
   <frame tileid="12" duration="600"/>
   <frame tileid="13" duration="500"/>
   <frame tileid="14" duration="600"/>
   <frame tileid="15" duration="160"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="herbalist"/>
  </properties>
  <animation>
   <frame tileid="16" duration="600"/>
   <frame tileid="17" duration="500"/>
   <frame tileid="18" duration="600"/>
   <frame tileid="19" duration="160"/>
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="child"/>
  </properties>
  <animation>
   <frame tileid="20" duration="600"/>
   <frame tileid="21" duration="500"/>
   <frame tileid="22" duration="600"/>
   <frame tileid="23" duration="160"/>
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="guard"/>
  </properties>
  <animation>
   <frame tileid="24" duration="600"/>
   <frame tileid="25" duration="500"/>
   <frame tileid="26" duration="600"/>
   <frame tileid="27" duration="160"/>
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="cat"/>
  </properties>
  <animation>
   <frame tileid="28" duration="600"/>
   <frame tileid="29" duration="500"/>
   <frame tileid="30" duration="600"/>
   <frame tileid="31" duration="160"/>
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="fox"/>
  </properties>
  <animation>
   <frame tileid="32" duration="500"/>
   <frame tileid="33" duration="500"/>
  </animation>
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="warm-fox"/>
  </properties>
  <animation>
   <frame tileid="34" duration="500"/>
   <frame tileid="35" duration="500"/>
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="lit-lantern"/>
  </properties>
  <animation>
   <frame tileid="36" duration="160"/>
   <frame tileid="37" duration="160"/>
   <frame tileid="38" duration="160"/>
   <frame tileid="39" duration="160"/>
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="spring"/>
  </properties>
  <animation>
   <frame tileid="40" duration="160"/>
   <frame tileid="41" duration="160"/>
   <frame tileid="42" duration="160"/>
   <frame tileid="43" duration="160"/>
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="exit"/>
  </properties>
  <animation>
   <frame tileid="44" duration="160"/>
   <frame tileid="45" duration="160"/>
   <frame tileid="46" duration="160"/>
   <frame tileid="47" duration="160"/>
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="leaf"/>
  </properties>
  <animation>
   <frame tileid="48" duration="160"/>
   <frame tileid="49" duration="160"/>
   <frame tileid="50" duration="160"/>
   <frame tileid="51" duration="160"/>
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="name" value="lantern"/>
  </properties>
  <animation>
   <frame tileid="52" duration="1000"/>
  </animation>
 </tile>
 <tile id="53">
  <properties>
   <property name="name" value="chest"/>
  </properties>
  <animation>
   <frame tileid="53" duration="1000"/>
  </animation>
 </tile>
 <tile id="54">
  <properties>
   <property name="name" value="open-chest"/>
  </properties>
  <animation>
   <frame tileid="54" duration="1000"/>
  </animation>
 </tile>
 <tile id="55">
  <properties>
   <property name="name" value="sign"/>
  </properties>
  <animation>
   <frame tileid="55" duration="1000"/>
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="name" value="ice"/>
  </properties>
  <animation>
   <frame tileid="56" duration="1000"/>
  </animation>
 </tile>
</tileset>
