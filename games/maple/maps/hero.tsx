<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="hero" tilewidth="48" tileheight="48" tilecount="80" columns="16">
 <image source="hero.png" width="768" height="240"/>
 <tile id="0">
  <properties>
   <property name="name" value="stand-down"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="13" y="11" width="21" height="30"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="400"/>
   <frame tileid="1" duration="400"/>
  </animation>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="13" y="12" width="20" height="29"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="walk-down"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="13" y="11" width="21" height="30"/>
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
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="13" y="10" width="20" height="31"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="13" y="11" width="21" height="30"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="13" y="10" width="20" height="31"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="attack-down"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="16" y="11" width="29" height="30"/>
  </objectgroup>
  <animation>
   <frame tileid="6" duration="60"/>
   <frame tileid="7" duration="60"/>
   <frame tileid="8" duration="80"/>
   <frame tileid="9" duration="120"/>
  </animation>
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="attack" x="7" y="30" width="34" height="24"/>
   <object id="3" name="drawn" x="11" y="12" width="36" height="36"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="attack" x="7" y="30" width="34" height="24"/>
   <object id="3" name="drawn" x="1" y="12" width="32" height="36"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="3" y="11" width="30" height="30"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="hurt-down"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="13" y="11" width="20" height="30"/>
  </objectgroup>
  <animation>
   <frame tileid="10" duration="80"/>
   <frame tileid="11" duration="160"/>
  </animation>
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="13" y="12" width="20" height="29"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="death-down"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="13" y="11" width="21" height="28"/>
  </objectgroup>
  <animation>
   <frame tileid="12" duration="140"/>
   <frame tileid="13" duration="360"/>
   <frame tileid="14" duration="120"/>
   <frame tileid="15" duration="900"/>
  </animation>
 </tile>
 <tile id="13">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="13" y="14" width="20" height="25"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="7" y="21" width="28" height="21"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="7" y="24" width="28" height="21"/>
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="stand-up"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="15" y="11" width="19" height="30"/>
  </objectgroup>
  <animation>
   <frame tileid="16" duration="400"/>
   <frame tileid="17" duration="400"/>
  </animation>
 </tile>
 <tile id="17">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="16" y="12" width="17" height="29"/>
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="walk-up"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="15" y="11" width="19" height="30"/>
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
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="16" y="10" width="17" height="31"/>
  </objectgroup>
 </tile>
 <tile id="20">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="15" y="11" width="19" height="30"/>
  </objectgroup>
 </tile>
 <tile id="21">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="16" y="10" width="17" height="31"/>
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="attack-up"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="3" y="11" width="29" height="30"/>
  </objectgroup>
  <animation>
   <frame tileid="22" duration="60"/>
   <frame tileid="23" duration="60"/>
   <frame tileid="24" duration="80"/>
   <frame tileid="25" duration="120"/>
  </animation>
 </tile>
 <tile id="23">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="attack" x="7" y="4" width="34" height="26"/>
   <object id="3" name="drawn" x="1" y="4" width="36" height="37"/>
  </objectgroup>
 </tile>
 <tile id="24">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="attack" x="7" y="4" width="34" height="26"/>
   <object id="3" name="drawn" x="16" y="4" width="31" height="37"/>
  </objectgroup>
 </tile>
 <tile id="25">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="16" y="11" width="29" height="30"/>
  </objectgroup>
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="hurt-up"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="16" y="13" width="17" height="28"/>
  </objectgroup>
  <animation>
   <frame tileid="26" duration="80"/>
   <frame tileid="27" duration="160"/>
  </animation>
 </tile>
 <tile id="27">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="16" y="12" width="17" height="29"/>
  </objectgroup>
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="death-up"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="15" y="11" width="19" height="28"/>
  </objectgroup>
  <animation>
   <frame tileid="28" duration="140"/>
   <frame tileid="29" duration="360"/>
   <frame tileid="30" duration="120"/>
   <frame tileid="31" duration="900"/>
  </animation>
 </tile>
 <tile id="29">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="16" y="14" width="17" height="25"/>
  </objectgroup>
 </tile>
 <tile id="30">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="7" y="21" width="28" height="19"/>
  </objectgroup>
 </tile>
 <tile id="31">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="7" y="24" width="28" height="19"/>
  </objectgroup>
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="stand-right"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="11" y="11" width="21" height="30"/>
  </objectgroup>
  <animation>
   <frame tileid="32" duration="400"/>
   <frame tileid="33" duration="400"/>
  </animation>
 </tile>
 <tile id="33">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="11" y="12" width="21" height="29"/>
  </objectgroup>
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="walk-right"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="11" y="11" width="21" height="30"/>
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
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="11" y="10" width="21" height="31"/>
  </objectgroup>
 </tile>
 <tile id="36">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="11" y="11" width="21" height="30"/>
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="11" y="10" width="21" height="31"/>
  </objectgroup>
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="attack-right"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="10" y="11" width="22" height="30"/>
  </objectgroup>
  <animation>
   <frame tileid="38" duration="60"/>
   <frame tileid="39" duration="60"/>
   <frame tileid="40" duration="80"/>
   <frame tileid="41" duration="120"/>
  </animation>
 </tile>
 <tile id="39">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="attack" x="24" y="14" width="26" height="30"/>
   <object id="3" name="drawn" x="12" y="9" width="35" height="32"/>
  </objectgroup>
 </tile>
 <tile id="40">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="attack" x="24" y="14" width="26" height="30"/>
   <object id="3" name="drawn" x="12" y="12" width="35" height="36"/>
  </objectgroup>
 </tile>
 <tile id="41">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="11" y="11" width="21" height="37"/>
  </objectgroup>
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="hurt-right"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="9" y="12" width="23" height="29"/>
  </objectgroup>
  <animation>
   <frame tileid="42" duration="80"/>
   <frame tileid="43" duration="160"/>
  </animation>
 </tile>
 <tile id="43">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="10" y="12" width="22" height="29"/>
  </objectgroup>
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="death-right"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="11" y="11" width="21" height="28"/>
  </objectgroup>
  <animation>
   <frame tileid="44" duration="140"/>
   <frame tileid="45" duration="360"/>
   <frame tileid="46" duration="120"/>
   <frame tileid="47" duration="900"/>
  </animation>
 </tile>
 <tile id="45">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="11" y="14" width="21" height="25"/>
  </objectgroup>
 </tile>
 <tile id="46">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="7" y="23" width="28" height="21"/>
  </objectgroup>
 </tile>
 <tile id="47">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="7" y="26" width="28" height="21"/>
  </objectgroup>
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="stand-left"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="16" y="11" width="21" height="30"/>
  </objectgroup>
  <animation>
   <frame tileid="48" duration="400"/>
   <frame tileid="49" duration="400"/>
  </animation>
 </tile>
 <tile id="49">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="16" y="12" width="21" height="29"/>
  </objectgroup>
 </tile>
 <tile id="50">
  <properties>
   <property name="name" value="walk-left"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="16" y="11" width="21" height="30"/>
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
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="16" y="10" width="21" height="31"/>
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="16" y="11" width="21" height="30"/>
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="16" y="10" width="21" height="31"/>
  </objectgroup>
 </tile>
 <tile id="54">
  <properties>
   <property name="name" value="attack-left"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="16" y="11" width="22" height="30"/>
  </objectgroup>
  <animation>
   <frame tileid="54" duration="60"/>
   <frame tileid="55" duration="60"/>
   <frame tileid="56" duration="80"/>
   <frame tileid="57" duration="120"/>
  </animation>
 </tile>
 <tile id="55">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="attack" x="-2" y="14" width="26" height="30"/>
   <object id="3" name="drawn" x="1" y="9" width="35" height="32"/>
  </objectgroup>
 </tile>
 <tile id="56">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="attack" x="-2" y="14" width="26" height="30"/>
   <object id="3" name="drawn" x="1" y="12" width="35" height="36"/>
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="16" y="11" width="21" height="37"/>
  </objectgroup>
 </tile>
 <tile id="58">
  <properties>
   <property name="name" value="hurt-left"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="16" y="12" width="23" height="29"/>
  </objectgroup>
  <animation>
   <frame tileid="58" duration="80"/>
   <frame tileid="59" duration="160"/>
  </animation>
 </tile>
 <tile id="59">
  <objectgroup draworder="index">
   <object id="1" name="body" x="18" y="24" width="12" height="15"/>
   <object id="2" name="drawn" x="16" y="12" width="22" height="29"/>
  </objectgroup>
 </tile>
 <tile id="60">
  <properties>
   <property name="name" value="death-left"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="16" y="11" width="21" height="28"/>
  </objectgroup>
  <animation>
   <frame tileid="60" duration="140"/>
   <frame tileid="61" duration="360"/>
   <frame tileid="62" duration="120"/>
   <frame tileid="63" duration="900"/>
  </animation>
 </tile>
 <tile id="61">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="16" y="14" width="21" height="25"/>
  </objectgroup>
 </tile>
 <tile id="62">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="13" y="23" width="28" height="21"/>
  </objectgroup>
 </tile>
 <tile id="63">
  <objectgroup draworder="index">
   <object id="1" name="drawn" x="13" y="26" width="28" height="21"/>
  </objectgroup>
 </tile>
 <tile id="64">
  <properties>
   <property name="name" value="spin"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="attack" x="-14" y="0" width="76" height="58"/>
   <object id="2" name="drawn" x="6" y="8" width="42" height="40"/>
  </objectgroup>
  <animation>
   <frame tileid="64" duration="60"/>
   <frame tileid="65" duration="60"/>
   <frame tileid="66" duration="60"/>
   <frame tileid="67" duration="60"/>
   <frame tileid="68" duration="60"/>
   <frame tileid="69" duration="60"/>
   <frame tileid="70" duration="60"/>
   <frame tileid="71" duration="60"/>
  </animation>
 </tile>
 <tile id="65">
  <objectgroup draworder="index">
   <object id="1" name="attack" x="-14" y="0" width="76" height="58"/>
   <object id="2" name="drawn" x="0" y="11" width="48" height="37"/>
  </objectgroup>
 </tile>
 <tile id="66">
  <objectgroup draworder="index">
   <object id="1" name="attack" x="-14" y="0" width="76" height="58"/>
   <object id="2" name="drawn" x="0" y="8" width="42" height="40"/>
  </objectgroup>
 </tile>
 <tile id="67">
  <objectgroup draworder="index">
   <object id="1" name="attack" x="-14" y="0" width="76" height="58"/>
   <object id="2" name="drawn" x="0" y="8" width="48" height="35"/>
  </objectgroup>
 </tile>
 <tile id="68">
  <objectgroup draworder="index">
   <object id="1" name="attack" x="-14" y="0" width="76" height="58"/>
   <object id="2" name="drawn" x="6" y="8" width="42" height="40"/>
  </objectgroup>
 </tile>
 <tile id="69">
  <objectgroup draworder="index">
   <object id="1" name="attack" x="-14" y="0" width="76" height="58"/>
   <object id="2" name="drawn" x="0" y="11" width="48" height="37"/>
  </objectgroup>
 </tile>
 <tile id="70">
  <objectgroup draworder="index">
   <object id="1" name="attack" x="-14" y="0" width="76" height="58"/>
   <object id="2" name="drawn" x="0" y="8" width="42" height="40"/>
  </objectgroup>
 </tile>
 <tile id="71">
  <objectgroup draworder="index">
   <object id="1" name="attack" x="-14" y="0" width="76" height="58"/>
   <object id="2" name="drawn" x="0" y="8" width="48" height="35"/>
  </objectgroup>
 </tile>
</tileset>
