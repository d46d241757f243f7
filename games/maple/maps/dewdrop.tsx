<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="dewdrop" tilewidth="48" tileheight="48" tilecount="64" columns="16">
 <image source="dewdrop.png" width="768" height="192"/>
 <tile id="0">
  <properties>
   <property name="name" value="stand-down"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="14" y="21" width="20" height="20"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="400"/>
   <frame tileid="1" duration="400"/>
  </animation>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="13" y="23" width="22" height="18"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="walk-down"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="13" y="23" width="22" height="18"/>
  </objectgroup>
  <animation>
   <frame tileid="2" duration="120"/>
   <frame tileid="3" duration="120"/>
   <frame tileid="4" duration="120"/>
   <frame tileid="5" duration="120"/>
  </animation>
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="15" y="16" width="18" height="25"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="15" y="14" width="18" height="27"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="14" y="20" width="20" height="21"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="attack-down"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="11" y="24" width="26" height="17"/>
  </objectgroup>
  <animation>
   <frame tileid="6" duration="460"/>
   <frame tileid="7" duration="100"/>
   <frame tileid="8" duration="160"/>
   <frame tileid="9" duration="260"/>
  </animation>
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="attack" x="14" y="28" width="20" height="20"/>
   <object id="3" name="drawn" x="15" y="17" width="18" height="24"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="11" y="28" width="26" height="15"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="14" y="22" width="20" height="19"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="hurt-down"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="12" y="22" width="24" height="19"/>
  </objectgroup>
  <animation>
   <frame tileid="10" duration="80"/>
   <frame tileid="11" duration="160"/>
  </animation>
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="12" y="23" width="24" height="18"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="death-down"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="12" y="23" width="24" height="17"/>
  </objectgroup>
  <animation>
   <frame tileid="12" duration="120"/>
   <frame tileid="13" duration="100"/>
   <frame tileid="14" duration="120"/>
   <frame tileid="15" duration="120"/>
  </animation>
 </tile>
 <tile id="13">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="12" y="23" width="24" height="17"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="10" y="22" width="27" height="16"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="6" y="23" width="31" height="10"/>
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="stand-up"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="14" y="21" width="20" height="20"/>
  </objectgroup>
  <animation>
   <frame tileid="16" duration="400"/>
   <frame tileid="17" duration="400"/>
  </animation>
 </tile>
 <tile id="17">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="13" y="23" width="22" height="18"/>
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="walk-up"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="13" y="23" width="22" height="18"/>
  </objectgroup>
  <animation>
   <frame tileid="18" duration="120"/>
   <frame tileid="19" duration="120"/>
   <frame tileid="20" duration="120"/>
   <frame tileid="21" duration="120"/>
  </animation>
 </tile>
 <tile id="19">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="15" y="16" width="18" height="25"/>
  </objectgroup>
 </tile>
 <tile id="20">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="15" y="14" width="18" height="27"/>
  </objectgroup>
 </tile>
 <tile id="21">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="14" y="20" width="20" height="21"/>
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="attack-up"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="11" y="26" width="26" height="15"/>
  </objectgroup>
  <animation>
   <frame tileid="22" duration="460"/>
   <frame tileid="23" duration="100"/>
   <frame tileid="24" duration="160"/>
   <frame tileid="25" duration="260"/>
  </animation>
 </tile>
 <tile id="23">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="attack" x="14" y="14" width="20" height="20"/>
   <object id="3" name="drawn" x="15" y="8" width="18" height="33"/>
  </objectgroup>
 </tile>
 <tile id="24">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="11" y="21" width="26" height="20"/>
  </objectgroup>
 </tile>
 <tile id="25">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="14" y="19" width="20" height="22"/>
  </objectgroup>
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="hurt-up"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="12" y="24" width="24" height="17"/>
  </objectgroup>
  <animation>
   <frame tileid="26" duration="80"/>
   <frame tileid="27" duration="160"/>
  </animation>
 </tile>
 <tile id="27">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="12" y="23" width="24" height="18"/>
  </objectgroup>
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="death-up"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="12" y="23" width="24" height="17"/>
  </objectgroup>
  <animation>
   <frame tileid="28" duration="120"/>
   <frame tileid="29" duration="100"/>
   <frame tileid="30" duration="120"/>
   <frame tileid="31" duration="120"/>
  </animation>
 </tile>
 <tile id="29">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="12" y="23" width="24" height="17"/>
  </objectgroup>
 </tile>
 <tile id="30">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="10" y="22" width="27" height="16"/>
  </objectgroup>
 </tile>
 <tile id="31">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="6" y="23" width="31" height="10"/>
  </objectgroup>
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="stand-right"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="14" y="21" width="20" height="20"/>
  </objectgroup>
  <animation>
   <frame tileid="32" duration="400"/>
   <frame tileid="33" duration="400"/>
  </animation>
 </tile>
 <tile id="33">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="13" y="23" width="22" height="18"/>
  </objectgroup>
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="walk-right"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="13" y="23" width="22" height="18"/>
  </objectgroup>
  <animation>
   <frame tileid="34" duration="120"/>
   <frame tileid="35" duration="120"/>
   <frame tileid="36" duration="120"/>
   <frame tileid="37" duration="120"/>
  </animation>
 </tile>
 <tile id="35">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="15" y="16" width="18" height="25"/>
  </objectgroup>
 </tile>
 <tile id="36">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="15" y="14" width="18" height="27"/>
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="14" y="20" width="20" height="21"/>
  </objectgroup>
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="attack-right"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="9" y="25" width="26" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="38" duration="460"/>
   <frame tileid="39" duration="100"/>
   <frame tileid="40" duration="160"/>
   <frame tileid="41" duration="260"/>
  </animation>
 </tile>
 <tile id="39">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="attack" x="24" y="22" width="19" height="19"/>
   <object id="3" name="drawn" x="16" y="13" width="25" height="28"/>
  </objectgroup>
 </tile>
 <tile id="40">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="16" y="25" width="27" height="16"/>
  </objectgroup>
 </tile>
 <tile id="41">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="16" y="21" width="20" height="20"/>
  </objectgroup>
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="hurt-right"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="10" y="23" width="24" height="18"/>
  </objectgroup>
  <animation>
   <frame tileid="42" duration="80"/>
   <frame tileid="43" duration="160"/>
  </animation>
 </tile>
 <tile id="43">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="11" y="23" width="24" height="18"/>
  </objectgroup>
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="death-right"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="12" y="23" width="24" height="17"/>
  </objectgroup>
  <animation>
   <frame tileid="44" duration="120"/>
   <frame tileid="45" duration="100"/>
   <frame tileid="46" duration="120"/>
   <frame tileid="47" duration="120"/>
  </animation>
 </tile>
 <tile id="45">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="12" y="23" width="24" height="17"/>
  </objectgroup>
 </tile>
 <tile id="46">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="10" y="22" width="27" height="16"/>
  </objectgroup>
 </tile>
 <tile id="47">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="6" y="23" width="31" height="10"/>
  </objectgroup>
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="stand-left"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="14" y="21" width="20" height="20"/>
  </objectgroup>
  <animation>
   <frame tileid="48" duration="400"/>
   <frame tileid="49" duration="400"/>
  </animation>
 </tile>
 <tile id="49">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="13" y="23" width="22" height="18"/>
  </objectgroup>
 </tile>
 <tile id="50">
  <properties>
   <property name="name" value="walk-left"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="13" y="23" width="22" height="18"/>
  </objectgroup>
  <animation>
   <frame tileid="50" duration="120"/>
   <frame tileid="51" duration="120"/>
   <frame tileid="52" duration="120"/>
   <frame tileid="53" duration="120"/>
  </animation>
 </tile>
 <tile id="51">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="15" y="16" width="18" height="25"/>
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="15" y="14" width="18" height="27"/>
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="14" y="20" width="20" height="21"/>
  </objectgroup>
 </tile>
 <tile id="54">
  <properties>
   <property name="name" value="attack-left"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="13" y="25" width="26" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="54" duration="460"/>
   <frame tileid="55" duration="100"/>
   <frame tileid="56" duration="160"/>
   <frame tileid="57" duration="260"/>
  </animation>
 </tile>
 <tile id="55">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="attack" x="5" y="22" width="19" height="19"/>
   <object id="3" name="drawn" x="7" y="13" width="25" height="28"/>
  </objectgroup>
 </tile>
 <tile id="56">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="5" y="25" width="27" height="16"/>
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="12" y="21" width="20" height="20"/>
  </objectgroup>
 </tile>
 <tile id="58">
  <properties>
   <property name="name" value="hurt-left"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="14" y="23" width="24" height="18"/>
  </objectgroup>
  <animation>
   <frame tileid="58" duration="80"/>
   <frame tileid="59" duration="160"/>
  </animation>
 </tile>
 <tile id="59">
  <objectgroup draworder="index">
   <object id="1" name="body" x="15" y="25" width="18" height="14"/>
   <object id="2" name="drawn" x="13" y="23" width="24" height="18"/>
  </objectgroup>
 </tile>
 <tile id="60">
  <properties>
   <property name="name" value="death-left"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="12" y="23" width="24" height="17"/>
  </objectgroup>
  <animation>
   <frame tileid="60" duration="120"/>
   <frame tileid="61" duration="100"/>
   <frame tileid="62" duration="120"/>
   <frame tileid="63" duration="120"/>
  </animation>
 </tile>
 <tile id="61">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="12" y="23" width="24" height="17"/>
  </objectgroup>
 </tile>
 <tile id="62">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="11" y="22" width="27" height="16"/>
  </objectgroup>
 </tile>
 <tile id="63">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="11" y="23" width="31" height="10"/>
  </objectgroup>
 </tile>
</tileset>
