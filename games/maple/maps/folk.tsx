<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="folk" tilewidth="80" tileheight="80" tilecount="60" columns="12">
 <image source="folk.png" width="960" height="400"/>
 <tile id="0">
  <properties>
   <property name="name" value="fen"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="29" y="43" width="21" height="30"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="600"/>
   <frame tileid="1" duration="500"/>
   <frame tileid="2" duration="600"/>
   <frame tileid="3" duration="160"/>
  </animation>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="29" y="44" width="20" height="29"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="29" y="43" width="21" height="30"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="29" y="44" width="20" height="29"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="elder"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="32" y="41" width="22" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="4" duration="600"/>
   <frame tileid="5" duration="500"/>
   <frame tileid="6" duration="600"/>
   <frame tileid="7" duration="160"/>
  </animation>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="31" y="42" width="23" height="31"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="32" y="41" width="22" height="32"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="31" y="42" width="23" height="31"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="smith"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="31" y="46" width="25" height="27"/>
  </objectgroup>
  <animation>
   <frame tileid="8" duration="600"/>
   <frame tileid="9" duration="500"/>
   <frame tileid="10" duration="600"/>
   <frame tileid="11" duration="160"/>
  </animation>
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="32" y="47" width="24" height="26"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="31" y="46" width="25" height="27"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="32" y="47" width="24" height="26"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="peddler"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="26" y="41" width="28" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="12" duration="600"/>
   <frame tileid="13" duration="500"/>
   <frame tileid="14" duration="600"/>
   <frame tileid="15" duration="160"/>
  </animation>
 </tile>
 <tile id="13">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="26" y="42" width="28" height="31"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="26" y="41" width="28" height="32"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="26" y="42" width="28" height="31"/>
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="herbalist"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="27" y="45" width="24" height="28"/>
  </objectgroup>
  <animation>
   <frame tileid="16" duration="600"/>
   <frame tileid="17" duration="500"/>
   <frame tileid="18" duration="600"/>
   <frame tileid="19" duration="160"/>
  </animation>
 </tile>
 <tile id="17">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="27" y="46" width="24" height="27"/>
  </objectgroup>
 </tile>
 <tile id="18">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="27" y="45" width="24" height="28"/>
  </objectgroup>
 </tile>
 <tile id="19">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="27" y="46" width="24" height="27"/>
  </objectgroup>
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="child"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="27" y="48" width="26" height="25"/>
  </objectgroup>
  <animation>
   <frame tileid="20" duration="600"/>
   <frame tileid="21" duration="500"/>
   <frame tileid="22" duration="600"/>
   <frame tileid="23" duration="160"/>
  </animation>
 </tile>
 <tile id="21">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="27" y="49" width="26" height="24"/>
  </objectgroup>
 </tile>
 <tile id="22">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="27" y="48" width="26" height="25"/>
  </objectgroup>
 </tile>
 <tile id="23">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="27" y="49" width="26" height="24"/>
  </objectgroup>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="guard"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="31" y="39" width="22" height="34"/>
  </objectgroup>
  <animation>
   <frame tileid="24" duration="600"/>
   <frame tileid="25" duration="500"/>
   <frame tileid="26" duration="600"/>
   <frame tileid="27" duration="160"/>
  </animation>
 </tile>
 <tile id="25">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="31" y="39" width="22" height="34"/>
  </objectgroup>
 </tile>
 <tile id="26">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="31" y="39" width="22" height="34"/>
  </objectgroup>
 </tile>
 <tile id="27">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="31" y="39" width="22" height="34"/>
  </objectgroup>
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="cat"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="32" y="56" width="18" height="17"/>
  </objectgroup>
  <animation>
   <frame tileid="28" duration="600"/>
   <frame tileid="29" duration="500"/>
   <frame tileid="30" duration="600"/>
   <frame tileid="31" duration="160"/>
  </animation>
 </tile>
 <tile id="29">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="32" y="56" width="20" height="17"/>
  </objectgroup>
 </tile>
 <tile id="30">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="32" y="56" width="18" height="17"/>
  </objectgroup>
 </tile>
 <tile id="31">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="32" y="56" width="20" height="17"/>
  </objectgroup>
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="fox"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="10" y="23" width="59" height="52"/>
  </objectgroup>
  <animation>
   <frame tileid="32" duration="500"/>
   <frame tileid="33" duration="500"/>
  </animation>
 </tile>
 <tile id="33">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="11" y="24" width="59" height="51"/>
  </objectgroup>
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="warm-fox"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="10" y="23" width="59" height="52"/>
  </objectgroup>
  <animation>
   <frame tileid="34" duration="500"/>
   <frame tileid="35" duration="500"/>
  </animation>
 </tile>
 <tile id="35">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="11" y="24" width="59" height="51"/>
  </objectgroup>
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="lit-lantern"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="26" y="34" width="28" height="39"/>
  </objectgroup>
  <animation>
   <frame tileid="36" duration="160"/>
   <frame tileid="37" duration="160"/>
   <frame tileid="38" duration="160"/>
   <frame tileid="39" duration="160"/>
  </animation>
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="26" y="34" width="28" height="39"/>
  </objectgroup>
 </tile>
 <tile id="38">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="26" y="34" width="28" height="39"/>
  </objectgroup>
 </tile>
 <tile id="39">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="26" y="34" width="28" height="39"/>
  </objectgroup>
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="spring"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="27" y="47" width="26" height="27"/>
  </objectgroup>
  <animation>
   <frame tileid="40" duration="160"/>
   <frame tileid="41" duration="160"/>
   <frame tileid="42" duration="160"/>
   <frame tileid="43" duration="160"/>
  </animation>
 </tile>
 <tile id="41">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="27" y="46" width="26" height="28"/>
  </objectgroup>
 </tile>
 <tile id="42">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="27" y="45" width="26" height="29"/>
  </objectgroup>
 </tile>
 <tile id="43">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="27" y="46" width="26" height="28"/>
  </objectgroup>
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="exit"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="30" y="54" width="20" height="21"/>
  </objectgroup>
  <animation>
   <frame tileid="44" duration="160"/>
   <frame tileid="45" duration="160"/>
   <frame tileid="46" duration="160"/>
   <frame tileid="47" duration="160"/>
  </animation>
 </tile>
 <tile id="45">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="28" y="52" width="24" height="24"/>
  </objectgroup>
 </tile>
 <tile id="46">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="26" y="50" width="28" height="27"/>
  </objectgroup>
 </tile>
 <tile id="47">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="24" y="52" width="32" height="26"/>
  </objectgroup>
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="leaf"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="27" y="53" width="26" height="23"/>
  </objectgroup>
  <animation>
   <frame tileid="48" duration="160"/>
   <frame tileid="49" duration="160"/>
   <frame tileid="50" duration="160"/>
   <frame tileid="51" duration="160"/>
  </animation>
 </tile>
 <tile id="49">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="27" y="52" width="26" height="24"/>
  </objectgroup>
 </tile>
 <tile id="50">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="27" y="51" width="26" height="25"/>
  </objectgroup>
 </tile>
 <tile id="51">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="27" y="52" width="26" height="24"/>
  </objectgroup>
 </tile>
 <tile id="52">
  <properties>
   <property name="name" value="lantern"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="26" y="34" width="28" height="39"/>
  </objectgroup>
  <animation>
   <frame tileid="52" duration="1000"/>
  </animation>
 </tile>
 <tile id="53">
  <properties>
   <property name="name" value="chest"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="30" y="55" width="20" height="17"/>
  </objectgroup>
  <animation>
   <frame tileid="53" duration="1000"/>
  </animation>
 </tile>
 <tile id="54">
  <properties>
   <property name="name" value="open-chest"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="30" y="52" width="20" height="20"/>
  </objectgroup>
  <animation>
   <frame tileid="54" duration="1000"/>
  </animation>
 </tile>
 <tile id="55">
  <properties>
   <property name="name" value="sign"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="30" y="51" width="21" height="22"/>
  </objectgroup>
  <animation>
   <frame tileid="55" duration="1000"/>
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="name" value="ice"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="23" y="37" width="35" height="38"/>
  </objectgroup>
  <animation>
   <frame tileid="56" duration="1000"/>
  </animation>
 </tile>
</tileset>
