<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="great_mound" tilewidth="16" tileheight="16" tilecount="135" columns="15">
 <image source="great_mound.png" width="240" height="144" />
 <tile id="0" type="great mound" />
 <tile id="1" type="great mound" />
 <tile id="2" type="great mound" />
 <tile id="3" type="great mound" />
 <tile id="4" type="great mound" />
 <tile id="5" type="great mound" />
 <tile id="6" type="great mound" />
 <tile id="7" type="great mound" />
 <tile id="8" type="great mound" />
 <tile id="9" type="great mound" />
 <tile id="10" type="great mound" />
 <tile id="11" type="great mound" />
 <tile id="12" type="great mound" />
 <tile id="13" type="great mound" />
 <tile id="14" type="great mound" />
 <tile id="15" type="great mound" />
 <tile id="16" type="great mound" />
 <tile id="17" type="great mound" />
 <tile id="18" type="great mound" />
 <tile id="19" type="great mound" />
 <tile id="20" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="21" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="22" type="great mound" />
 <tile id="23" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="24" type="great mound" />
 <tile id="25" type="great mound" />
 <tile id="26" type="great mound" />
 <tile id="27" type="great mound" />
 <tile id="28" type="great mound" />
 <tile id="29" type="great mound" />
 <tile id="30" type="great mound" />
 <tile id="31" type="great mound" />
 <tile id="32" type="great mound" />
 <tile id="33" type="great mound" />
 <tile id="34" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="35" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="36" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="37" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="38" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="39" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="40" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="41" type="great mound" />
 <tile id="42" type="great mound" />
 <tile id="43" type="great mound" />
 <tile id="44" type="great mound" />
 <tile id="45" type="great mound" />
 <tile id="46" type="great mound" />
 <tile id="47" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="48" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="49" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="50" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="51" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="52" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="53" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="54" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="55" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="56" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="57" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="58" type="great mound" />
 <tile id="59" type="great mound" />
 <tile id="60" type="great mound" />
 <tile id="61" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="62" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="63" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="64" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="65" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="66" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="67" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="68" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="69" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="70" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="71" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="72" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="73" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="74" type="great mound" />
 <tile id="75" type="great mound" />
 <tile id="76" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="77" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="78" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="79" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="80" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="81" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="82" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="83" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="84" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="85" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="86" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="87" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="88" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="89" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="90" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="91" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="92" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="93" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="94" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="95" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="96" type="great mound" />
 <tile id="97" type="great mound" />
 <tile id="98" type="great mound" />
 <tile id="99" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="100" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="101" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="102" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="103" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="104" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="105" type="great mound" />
 <tile id="106" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="107" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="108" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="109" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="110" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="111" type="great mound" />
 <tile id="112" type="great mound" />
 <tile id="113" type="great mound" />
 <tile id="114" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="115" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="116" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="117" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="118" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="119" type="great mound" />
 <tile id="120" type="great mound" />
 <tile id="121" type="great mound" />
 <tile id="122" type="great mound" />
 <tile id="123" type="great mound" />
 <tile id="124" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="125" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="126" type="great mound" />
 <tile id="127" type="great mound" />
 <tile id="128" type="great mound" />
 <tile id="129" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="130" type="great mound">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="131" type="great mound" />
 <tile id="132" type="great mound" />
 <tile id="133" type="great mound" />
 <tile id="134" type="great mound" />
</tileset>
