<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="wayside" tilewidth="16" tileheight="16" tilecount="160" columns="16">
 <image source="wayside.png" width="256" height="160" />
 <tile id="0" type="petals" />
 <tile id="1" type="bluebells" />
 <tile id="2" type="lupins" />
 <tile id="3" type="oxeyes" />
 <tile id="4" type="kingcups" />
 <tile id="5" type="rushes" />
 <tile id="6" type="dry tufts" />
 <tile id="7" type="heather" />
 <tile id="8" type="gorse" />
 <tile id="9" type="shale" />
 <tile id="10" type="wrack" />
 <tile id="11" type="driftwood" />
 <tile id="12" type="planks" />
 <tile id="13" type="slates" />
 <tile id="14" type="puddle" />
 <tile id="15" type="bollard" />
 <tile id="16" type="old pile" />
 <tile id="17" type="spill">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="18" type="rails ew" />
 <tile id="19" type="rails ns" />
 <tile id="20" type="deck">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="21" type="flags">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="22" type="flags south">
  <animation>
   <frame tileid="22" duration="220" />
   <frame tileid="23" duration="220" />
   <frame tileid="24" duration="220" />
   <frame tileid="25" duration="220" />
  </animation>
 </tile>
 <tile id="26" type="whitecap">
  <animation>
   <frame tileid="26" duration="220" />
   <frame tileid="27" duration="220" />
   <frame tileid="28" duration="220" />
   <frame tileid="29" duration="220" />
  </animation>
 </tile>
 <tile id="30" type="petals" />
 <tile id="31" type="bluebells" />
 <tile id="32" type="lupins" />
 <tile id="33" type="oxeyes" />
 <tile id="34" type="kingcups" />
 <tile id="35" type="rushes" />
 <tile id="36" type="dry tufts" />
 <tile id="37" type="heather" />
 <tile id="38" type="gorse" />
 <tile id="39" type="shale" />
 <tile id="40" type="wrack" />
 <tile id="41" type="driftwood" />
 <tile id="42" type="planks" />
 <tile id="43" type="slates" />
 <tile id="44" type="puddle" />
 <tile id="45" type="bollard" />
 <tile id="46" type="old pile" />
 <tile id="47" type="spill">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="48" type="rails ew" />
 <tile id="49" type="rails ns" />
 <tile id="50" type="deck">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="51" type="flags">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="52" type="flags south">
  <animation>
   <frame tileid="52" duration="220" />
   <frame tileid="53" duration="220" />
   <frame tileid="54" duration="220" />
   <frame tileid="55" duration="220" />
  </animation>
 </tile>
 <tile id="56" type="whitecap">
  <animation>
   <frame tileid="56" duration="220" />
   <frame tileid="57" duration="220" />
   <frame tileid="58" duration="220" />
   <frame tileid="59" duration="220" />
  </animation>
 </tile>
 <tile id="60" type="petals" />
 <tile id="61" type="bluebells" />
 <tile id="62" type="lupins" />
 <tile id="63" type="oxeyes" />
 <tile id="64" type="kingcups" />
 <tile id="65" type="rushes" />
 <tile id="66" type="dry tufts" />
 <tile id="67" type="heather" />
 <tile id="68" type="gorse" />
 <tile id="69" type="shale" />
 <tile id="70" type="wrack" />
 <tile id="71" type="driftwood" />
 <tile id="72" type="planks" />
 <tile id="73" type="slates" />
 <tile id="74" type="puddle" />
 <tile id="75" type="bollard" />
 <tile id="76" type="old pile" />
 <tile id="77" type="spill">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="78" type="rails ew" />
 <tile id="79" type="rails ns" />
 <tile id="80" type="deck">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="81" type="flags">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="82" type="flags south">
  <animation>
   <frame tileid="82" duration="220" />
   <frame tileid="83" duration="220" />
   <frame tileid="84" duration="220" />
   <frame tileid="85" duration="220" />
  </animation>
 </tile>
 <tile id="86" type="whitecap">
  <animation>
   <frame tileid="86" duration="220" />
   <frame tileid="87" duration="220" />
   <frame tileid="88" duration="220" />
   <frame tileid="89" duration="220" />
  </animation>
 </tile>
 <tile id="90" type="petals" />
 <tile id="91" type="bluebells" />
 <tile id="92" type="lupins" />
 <tile id="93" type="oxeyes" />
 <tile id="94" type="kingcups" />
 <tile id="95" type="rushes" />
 <tile id="96" type="dry tufts" />
 <tile id="97" type="heather" />
 <tile id="98" type="gorse" />
 <tile id="99" type="shale" />
 <tile id="100" type="wrack" />
 <tile id="101" type="driftwood" />
 <tile id="102" type="planks" />
 <tile id="103" type="slates" />
 <tile id="104" type="puddle" />
 <tile id="105" type="bollard" />
 <tile id="106" type="old pile" />
 <tile id="107" type="spill">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="108" type="rails ew" />
 <tile id="109" type="rails ns" />
 <tile id="110" type="deck">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="111" type="flags">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="112" type="flags south">
  <animation>
   <frame tileid="112" duration="220" />
   <frame tileid="113" duration="220" />
   <frame tileid="114" duration="220" />
   <frame tileid="115" duration="220" />
  </animation>
 </tile>
 <tile id="116" type="whitecap">
  <animation>
   <frame tileid="116" duration="220" />
   <frame tileid="117" duration="220" />
   <frame tileid="118" duration="220" />
   <frame tileid="119" duration="220" />
  </animation>
 </tile>
 <tile id="120" type="current">
  <animation>
   <frame tileid="120" duration="220" />
   <frame tileid="121" duration="220" />
   <frame tileid="122" duration="220" />
   <frame tileid="123" duration="220" />
  </animation>
 </tile>
 <tile id="124" type="current">
  <animation>
   <frame tileid="124" duration="220" />
   <frame tileid="125" duration="220" />
   <frame tileid="126" duration="220" />
   <frame tileid="127" duration="220" />
  </animation>
 </tile>
 <tile id="128" type="current">
  <animation>
   <frame tileid="128" duration="220" />
   <frame tileid="129" duration="220" />
   <frame tileid="130" duration="220" />
   <frame tileid="131" duration="220" />
  </animation>
 </tile>
 <tile id="132" type="current">
  <animation>
   <frame tileid="132" duration="220" />
   <frame tileid="133" duration="220" />
   <frame tileid="134" duration="220" />
   <frame tileid="135" duration="220" />
  </animation>
 </tile>
 <tile id="136" type="current">
  <animation>
   <frame tileid="136" duration="220" />
   <frame tileid="137" duration="220" />
   <frame tileid="138" duration="220" />
   <frame tileid="139" duration="220" />
  </animation>
 </tile>
 <tile id="140" type="current">
  <animation>
   <frame tileid="140" duration="220" />
   <frame tileid="141" duration="220" />
   <frame tileid="142" duration="220" />
   <frame tileid="143" duration="220" />
  </animation>
 </tile>
 <tile id="144" type="current">
  <animation>
   <frame tileid="144" duration="220" />
   <frame tileid="145" duration="220" />
   <frame tileid="146" duration="220" />
   <frame tileid="147" duration="220" />
  </animation>
 </tile>
 <tile id="148" type="current">
  <animation>
   <frame tileid="148" duration="220" />
   <frame tileid="149" duration="220" />
   <frame tileid="150" duration="220" />
   <frame tileid="151" duration="220" />
  </animation>
 </tile>
 <tile id="152" type="rails ne" />
 <tile id="153" type="rails nw" />
 <tile id="154" type="rails se" />
 <tile id="155" type="rails sw" />
 <tile id="156" type="deck south" />
 <tile id="157" type="flags north" />
 <tile id="158" type="flags east" />
 <tile id="159" type="flags west" />
</tileset>
