<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ground" tilewidth="32" tileheight="16" tilecount="192" columns="16">
 <image source="ground.png" width="512" height="192"/>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="kind" value="path"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="kind" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
