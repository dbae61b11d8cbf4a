<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="rusty_cliffs" tilewidth="16" tileheight="16" tilecount="720" columns="12">
 <image source="rusty_cliffs.png" width="192" height="960" />
 <tile id="0" type="cliff 0-0 0 0" />
 <tile id="1" type="cliff 0-0 1 0" />
 <tile id="2" type="cliff 0-0 2 0" />
 <tile id="3" type="cliff 0-0 3 0" />
 <tile id="4" type="cliff 0-0 4 0" />
 <tile id="5" type="cliff 0-0 5 0" />
 <tile id="6" type="cliff 0-0 6 0" />
 <tile id="7" type="cliff 0-0 7 0" />
 <tile id="8" type="cliff 0-0 8 0" />
 <tile id="9" type="cliff 0-0 9 0" />
 <tile id="10" type="cliff 0-0 10 0" />
 <tile id="11" type="cliff 0-0 11 0" />
 <tile id="12" type="cliff 0-0 0 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="13" type="cliff 0-0 1 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="14" type="cliff 0-0 2 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="15" type="cliff 0-0 3 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="16" type="cliff 0-0 4 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="17" type="cliff 0-0 5 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="18" type="cliff 0-0 6 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="19" type="cliff 0-0 7 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="20" type="cliff 0-0 8 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="21" type="cliff 0-0 9 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="22" type="cliff 0-0 10 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="23" type="cliff 0-0 11 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="24" type="cliff 0-0 0 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="25" type="cliff 0-0 1 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="26" type="cliff 0-0 2 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="27" type="cliff 0-0 3 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="28" type="cliff 0-0 4 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="29" type="cliff 0-0 5 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="30" type="cliff 0-0 6 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="31" type="cliff 0-0 7 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="32" type="cliff 0-0 8 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="33" type="cliff 0-0 9 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="34" type="cliff 0-0 10 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="35" type="cliff 0-0 11 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="36" type="cliff 0-0 0 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="37" type="cliff 0-0 1 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="38" type="cliff 0-0 2 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="39" type="cliff 0-0 3 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="40" type="cliff 0-0 4 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="41" type="cliff 0-0 5 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="42" type="cliff 0-0 6 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="43" type="cliff 0-0 7 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="44" type="cliff 0-0 8 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="45" type="cliff 0-0 9 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="46" type="cliff 0-0 10 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="47" type="cliff 0-0 11 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="49" type="cliff 0-0 1 4" />
 <tile id="50" type="cliff 0-0 2 4" />
 <tile id="51" type="cliff 0-0 3 4" />
 <tile id="53" type="cliff 0-0 5 4" />
 <tile id="54" type="cliff 0-0 6 4" />
 <tile id="56" type="cliff 0-0 8 4" />
 <tile id="58" type="cliff 0-0 10 4" />
 <tile id="59" type="cliff 0-0 11 4" />
 <tile id="73" type="cliff 1-1 1 0" />
 <tile id="74" type="cliff 1-1 2 0" />
 <tile id="76" type="cliff 1-1 4 0" />
 <tile id="81" type="cliff 1-1 9 0" />
 <tile id="82" type="cliff 1-1 10 0" />
 <tile id="83" type="cliff 1-1 11 0" />
 <tile id="84" type="cliff 1-1 0 1" />
 <tile id="85" type="cliff 1-1 1 1" />
 <tile id="86" type="cliff 1-1 2 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="87" type="cliff 1-1 3 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="88" type="cliff 1-1 4 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="89" type="cliff 1-1 5 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="90" type="cliff 1-1 6 1" />
 <tile id="91" type="cliff 1-1 7 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="92" type="cliff 1-1 8 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="93" type="cliff 1-1 9 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="94" type="cliff 1-1 10 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="95" type="cliff 1-1 11 1" />
 <tile id="96" type="cliff 1-1 0 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="97" type="cliff 1-1 1 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="98" type="cliff 1-1 2 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="99" type="cliff 1-1 3 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="100" type="cliff 1-1 4 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="101" type="cliff 1-1 5 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="102" type="cliff 1-1 6 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="103" type="cliff 1-1 7 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="104" type="cliff 1-1 8 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="105" type="cliff 1-1 9 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="106" type="cliff 1-1 10 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="107" type="cliff 1-1 11 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="108" type="cliff 1-1 0 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="109" type="cliff 1-1 1 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="110" type="cliff 1-1 2 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="111" type="cliff 1-1 3 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="112" type="cliff 1-1 4 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="113" type="cliff 1-1 5 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="114" type="cliff 1-1 6 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="115" type="cliff 1-1 7 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="116" type="cliff 1-1 8 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="117" type="cliff 1-1 9 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="118" type="cliff 1-1 10 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="119" type="cliff 1-1 11 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="120" type="cliff 1-1 0 4" />
 <tile id="121" type="cliff 1-1 1 4" />
 <tile id="122" type="cliff 1-1 2 4" />
 <tile id="123" type="cliff 1-1 3 4" />
 <tile id="124" type="cliff 1-1 4 4" />
 <tile id="125" type="cliff 1-1 5 4" />
 <tile id="126" type="cliff 1-1 6 4" />
 <tile id="127" type="cliff 1-1 7 4" />
 <tile id="128" type="cliff 1-1 8 4" />
 <tile id="129" type="cliff 1-1 9 4" />
 <tile id="130" type="cliff 1-1 10 4" />
 <tile id="131" type="cliff 1-1 11 4" />
 <tile id="145" type="cliff 0-1 1 0" />
 <tile id="146" type="cliff 0-1 2 0" />
 <tile id="147" type="cliff 0-1 3 0" />
 <tile id="148" type="cliff 0-1 4 0" />
 <tile id="149" type="cliff 0-1 5 0" />
 <tile id="150" type="cliff 0-1 6 0" />
 <tile id="151" type="cliff 0-1 7 0" />
 <tile id="152" type="cliff 0-1 8 0" />
 <tile id="153" type="cliff 0-1 9 0" />
 <tile id="154" type="cliff 0-1 10 0" />
 <tile id="155" type="cliff 0-1 11 0" />
 <tile id="156" type="cliff 0-1 0 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="157" type="cliff 0-1 1 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="158" type="cliff 0-1 2 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="159" type="cliff 0-1 3 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="160" type="cliff 0-1 4 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="161" type="cliff 0-1 5 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="162" type="cliff 0-1 6 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="163" type="cliff 0-1 7 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="164" type="cliff 0-1 8 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="165" type="cliff 0-1 9 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="166" type="cliff 0-1 10 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="167" type="cliff 0-1 11 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="168" type="cliff 0-1 0 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="169" type="cliff 0-1 1 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="170" type="cliff 0-1 2 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="171" type="cliff 0-1 3 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="172" type="cliff 0-1 4 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="173" type="cliff 0-1 5 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="174" type="cliff 0-1 6 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="175" type="cliff 0-1 7 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="176" type="cliff 0-1 8 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="177" type="cliff 0-1 9 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="178" type="cliff 0-1 10 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="179" type="cliff 0-1 11 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="180" type="cliff 0-1 0 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="181" type="cliff 0-1 1 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="182" type="cliff 0-1 2 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="183" type="cliff 0-1 3 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="184" type="cliff 0-1 4 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="185" type="cliff 0-1 5 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="186" type="cliff 0-1 6 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="187" type="cliff 0-1 7 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="188" type="cliff 0-1 8 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="189" type="cliff 0-1 9 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="190" type="cliff 0-1 10 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="191" type="cliff 0-1 11 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="192" type="cliff 0-1 0 4" />
 <tile id="193" type="cliff 0-1 1 4" />
 <tile id="194" type="cliff 0-1 2 4" />
 <tile id="195" type="cliff 0-1 3 4" />
 <tile id="196" type="cliff 0-1 4 4" />
 <tile id="197" type="cliff 0-1 5 4" />
 <tile id="198" type="cliff 0-1 6 4" />
 <tile id="199" type="cliff 0-1 7 4" />
 <tile id="200" type="cliff 0-1 8 4" />
 <tile id="201" type="cliff 0-1 9 4" />
 <tile id="202" type="cliff 0-1 10 4" />
 <tile id="203" type="cliff 0-1 11 4" />
 <tile id="216" type="cliff 1-0 0 0" />
 <tile id="217" type="cliff 1-0 1 0" />
 <tile id="218" type="cliff 1-0 2 0" />
 <tile id="219" type="cliff 1-0 3 0" />
 <tile id="220" type="cliff 1-0 4 0" />
 <tile id="221" type="cliff 1-0 5 0" />
 <tile id="222" type="cliff 1-0 6 0" />
 <tile id="223" type="cliff 1-0 7 0" />
 <tile id="224" type="cliff 1-0 8 0" />
 <tile id="225" type="cliff 1-0 9 0" />
 <tile id="226" type="cliff 1-0 10 0" />
 <tile id="227" type="cliff 1-0 11 0" />
 <tile id="228" type="cliff 1-0 0 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="229" type="cliff 1-0 1 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="230" type="cliff 1-0 2 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="231" type="cliff 1-0 3 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="232" type="cliff 1-0 4 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="233" type="cliff 1-0 5 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="234" type="cliff 1-0 6 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="235" type="cliff 1-0 7 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="236" type="cliff 1-0 8 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="237" type="cliff 1-0 9 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="238" type="cliff 1-0 10 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="239" type="cliff 1-0 11 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="240" type="cliff 1-0 0 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="241" type="cliff 1-0 1 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="242" type="cliff 1-0 2 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="243" type="cliff 1-0 3 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="244" type="cliff 1-0 4 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="245" type="cliff 1-0 5 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="246" type="cliff 1-0 6 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="247" type="cliff 1-0 7 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="248" type="cliff 1-0 8 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="249" type="cliff 1-0 9 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="250" type="cliff 1-0 10 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="251" type="cliff 1-0 11 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="252" type="cliff 1-0 0 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="253" type="cliff 1-0 1 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="254" type="cliff 1-0 2 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="255" type="cliff 1-0 3 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="256" type="cliff 1-0 4 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="257" type="cliff 1-0 5 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="258" type="cliff 1-0 6 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="259" type="cliff 1-0 7 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="260" type="cliff 1-0 8 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="261" type="cliff 1-0 9 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="262" type="cliff 1-0 10 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="263" type="cliff 1-0 11 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="264" type="cliff 1-0 0 4" />
 <tile id="265" type="cliff 1-0 1 4" />
 <tile id="266" type="cliff 1-0 2 4" />
 <tile id="267" type="cliff 1-0 3 4" />
 <tile id="268" type="cliff 1-0 4 4" />
 <tile id="269" type="cliff 1-0 5 4" />
 <tile id="270" type="cliff 1-0 6 4" />
 <tile id="271" type="cliff 1-0 7 4" />
 <tile id="272" type="cliff 1-0 8 4" />
 <tile id="273" type="cliff 1-0 9 4" />
 <tile id="274" type="cliff 1-0 10 4" />
 <tile id="275" type="cliff 1-0 11 4" />
 <tile id="290" type="cliff 1-2 2 0" />
 <tile id="292" type="cliff 1-2 4 0" />
 <tile id="298" type="cliff 1-2 10 0" />
 <tile id="299" type="cliff 1-2 11 0" />
 <tile id="300" type="cliff 1-2 0 1" />
 <tile id="301" type="cliff 1-2 1 1" />
 <tile id="302" type="cliff 1-2 2 1" />
 <tile id="303" type="cliff 1-2 3 1" />
 <tile id="304" type="cliff 1-2 4 1" />
 <tile id="305" type="cliff 1-2 5 1" />
 <tile id="306" type="cliff 1-2 6 1" />
 <tile id="307" type="cliff 1-2 7 1" />
 <tile id="308" type="cliff 1-2 8 1" />
 <tile id="309" type="cliff 1-2 9 1" />
 <tile id="310" type="cliff 1-2 10 1" />
 <tile id="311" type="cliff 1-2 11 1" />
 <tile id="312" type="cliff 1-2 0 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="313" type="cliff 1-2 1 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="314" type="cliff 1-2 2 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="315" type="cliff 1-2 3 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="316" type="cliff 1-2 4 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="317" type="cliff 1-2 5 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="318" type="cliff 1-2 6 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="319" type="cliff 1-2 7 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="320" type="cliff 1-2 8 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="321" type="cliff 1-2 9 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="322" type="cliff 1-2 10 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="323" type="cliff 1-2 11 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="324" type="cliff 1-2 0 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="325" type="cliff 1-2 1 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="326" type="cliff 1-2 2 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="327" type="cliff 1-2 3 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="328" type="cliff 1-2 4 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="329" type="cliff 1-2 5 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="330" type="cliff 1-2 6 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="331" type="cliff 1-2 7 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="332" type="cliff 1-2 8 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="333" type="cliff 1-2 9 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="334" type="cliff 1-2 10 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="335" type="cliff 1-2 11 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="336" type="cliff 1-2 0 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="337" type="cliff 1-2 1 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="338" type="cliff 1-2 2 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="339" type="cliff 1-2 3 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="340" type="cliff 1-2 4 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="341" type="cliff 1-2 5 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="342" type="cliff 1-2 6 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="343" type="cliff 1-2 7 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="344" type="cliff 1-2 8 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="345" type="cliff 1-2 9 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="346" type="cliff 1-2 10 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="347" type="cliff 1-2 11 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="349" type="cliff 1-2 1 5" />
 <tile id="350" type="cliff 1-2 2 5" />
 <tile id="353" type="cliff 1-2 5 5" />
 <tile id="361" type="cliff 2-1 1 0" />
 <tile id="369" type="cliff 2-1 9 0" />
 <tile id="370" type="cliff 2-1 10 0" />
 <tile id="372" type="cliff 2-1 0 1" />
 <tile id="373" type="cliff 2-1 1 1" />
 <tile id="374" type="cliff 2-1 2 1" />
 <tile id="375" type="cliff 2-1 3 1" />
 <tile id="376" type="cliff 2-1 4 1" />
 <tile id="377" type="cliff 2-1 5 1" />
 <tile id="378" type="cliff 2-1 6 1" />
 <tile id="379" type="cliff 2-1 7 1" />
 <tile id="380" type="cliff 2-1 8 1" />
 <tile id="381" type="cliff 2-1 9 1" />
 <tile id="382" type="cliff 2-1 10 1" />
 <tile id="383" type="cliff 2-1 11 1" />
 <tile id="384" type="cliff 2-1 0 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="385" type="cliff 2-1 1 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="386" type="cliff 2-1 2 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="387" type="cliff 2-1 3 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="388" type="cliff 2-1 4 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="389" type="cliff 2-1 5 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="390" type="cliff 2-1 6 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="391" type="cliff 2-1 7 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="392" type="cliff 2-1 8 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="393" type="cliff 2-1 9 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="394" type="cliff 2-1 10 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="395" type="cliff 2-1 11 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="396" type="cliff 2-1 0 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="397" type="cliff 2-1 1 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="398" type="cliff 2-1 2 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="399" type="cliff 2-1 3 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="400" type="cliff 2-1 4 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="401" type="cliff 2-1 5 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="402" type="cliff 2-1 6 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="403" type="cliff 2-1 7 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="404" type="cliff 2-1 8 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="405" type="cliff 2-1 9 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="406" type="cliff 2-1 10 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="407" type="cliff 2-1 11 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="408" type="cliff 2-1 0 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="409" type="cliff 2-1 1 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="410" type="cliff 2-1 2 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="411" type="cliff 2-1 3 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="412" type="cliff 2-1 4 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="413" type="cliff 2-1 5 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="414" type="cliff 2-1 6 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="415" type="cliff 2-1 7 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="416" type="cliff 2-1 8 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="417" type="cliff 2-1 9 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="418" type="cliff 2-1 10 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="419" type="cliff 2-1 11 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="422" type="cliff 2-1 2 5" />
 <tile id="423" type="cliff 2-1 3 5" />
 <tile id="426" type="cliff 2-1 6 5" />
 <tile id="433" type="cliff 0-2 1 0" />
 <tile id="434" type="cliff 0-2 2 0" />
 <tile id="435" type="cliff 0-2 3 0" />
 <tile id="436" type="cliff 0-2 4 0" />
 <tile id="437" type="cliff 0-2 5 0" />
 <tile id="438" type="cliff 0-2 6 0" />
 <tile id="439" type="cliff 0-2 7 0" />
 <tile id="440" type="cliff 0-2 8 0" />
 <tile id="441" type="cliff 0-2 9 0" />
 <tile id="442" type="cliff 0-2 10 0" />
 <tile id="443" type="cliff 0-2 11 0" />
 <tile id="444" type="cliff 0-2 0 1" />
 <tile id="445" type="cliff 0-2 1 1" />
 <tile id="446" type="cliff 0-2 2 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="447" type="cliff 0-2 3 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="448" type="cliff 0-2 4 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="449" type="cliff 0-2 5 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="450" type="cliff 0-2 6 1" />
 <tile id="451" type="cliff 0-2 7 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="452" type="cliff 0-2 8 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="453" type="cliff 0-2 9 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="454" type="cliff 0-2 10 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="455" type="cliff 0-2 11 1" />
 <tile id="456" type="cliff 0-2 0 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="457" type="cliff 0-2 1 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="458" type="cliff 0-2 2 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="459" type="cliff 0-2 3 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="460" type="cliff 0-2 4 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="461" type="cliff 0-2 5 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="462" type="cliff 0-2 6 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="463" type="cliff 0-2 7 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="464" type="cliff 0-2 8 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="465" type="cliff 0-2 9 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="466" type="cliff 0-2 10 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="467" type="cliff 0-2 11 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="468" type="cliff 0-2 0 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="469" type="cliff 0-2 1 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="470" type="cliff 0-2 2 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="471" type="cliff 0-2 3 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="472" type="cliff 0-2 4 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="473" type="cliff 0-2 5 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="474" type="cliff 0-2 6 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="475" type="cliff 0-2 7 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="476" type="cliff 0-2 8 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="477" type="cliff 0-2 9 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="478" type="cliff 0-2 10 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="479" type="cliff 0-2 11 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="480" type="cliff 0-2 0 4" />
 <tile id="481" type="cliff 0-2 1 4" />
 <tile id="482" type="cliff 0-2 2 4" />
 <tile id="483" type="cliff 0-2 3 4" />
 <tile id="484" type="cliff 0-2 4 4" />
 <tile id="485" type="cliff 0-2 5 4" />
 <tile id="486" type="cliff 0-2 6 4" />
 <tile id="487" type="cliff 0-2 7 4" />
 <tile id="488" type="cliff 0-2 8 4" />
 <tile id="489" type="cliff 0-2 9 4" />
 <tile id="490" type="cliff 0-2 10 4" />
 <tile id="491" type="cliff 0-2 11 4" />
 <tile id="493" type="cliff 0-2 1 5" />
 <tile id="494" type="cliff 0-2 2 5" />
 <tile id="497" type="cliff 0-2 5 5" />
 <tile id="504" type="cliff 2-0 0 0" />
 <tile id="505" type="cliff 2-0 1 0" />
 <tile id="506" type="cliff 2-0 2 0" />
 <tile id="507" type="cliff 2-0 3 0" />
 <tile id="508" type="cliff 2-0 4 0" />
 <tile id="509" type="cliff 2-0 5 0" />
 <tile id="510" type="cliff 2-0 6 0" />
 <tile id="511" type="cliff 2-0 7 0" />
 <tile id="512" type="cliff 2-0 8 0" />
 <tile id="513" type="cliff 2-0 9 0" />
 <tile id="514" type="cliff 2-0 10 0" />
 <tile id="515" type="cliff 2-0 11 0" />
 <tile id="516" type="cliff 2-0 0 1" />
 <tile id="517" type="cliff 2-0 1 1" />
 <tile id="518" type="cliff 2-0 2 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="519" type="cliff 2-0 3 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="520" type="cliff 2-0 4 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="521" type="cliff 2-0 5 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="522" type="cliff 2-0 6 1" />
 <tile id="523" type="cliff 2-0 7 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="524" type="cliff 2-0 8 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="525" type="cliff 2-0 9 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="526" type="cliff 2-0 10 1">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="527" type="cliff 2-0 11 1" />
 <tile id="528" type="cliff 2-0 0 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="529" type="cliff 2-0 1 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="530" type="cliff 2-0 2 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="531" type="cliff 2-0 3 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="532" type="cliff 2-0 4 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="533" type="cliff 2-0 5 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="534" type="cliff 2-0 6 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="535" type="cliff 2-0 7 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="536" type="cliff 2-0 8 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="537" type="cliff 2-0 9 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="538" type="cliff 2-0 10 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="539" type="cliff 2-0 11 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="540" type="cliff 2-0 0 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="541" type="cliff 2-0 1 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="542" type="cliff 2-0 2 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="543" type="cliff 2-0 3 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="544" type="cliff 2-0 4 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="545" type="cliff 2-0 5 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="546" type="cliff 2-0 6 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="547" type="cliff 2-0 7 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="548" type="cliff 2-0 8 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="549" type="cliff 2-0 9 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="550" type="cliff 2-0 10 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="551" type="cliff 2-0 11 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="552" type="cliff 2-0 0 4" />
 <tile id="553" type="cliff 2-0 1 4" />
 <tile id="554" type="cliff 2-0 2 4" />
 <tile id="555" type="cliff 2-0 3 4" />
 <tile id="556" type="cliff 2-0 4 4" />
 <tile id="557" type="cliff 2-0 5 4" />
 <tile id="558" type="cliff 2-0 6 4" />
 <tile id="559" type="cliff 2-0 7 4" />
 <tile id="560" type="cliff 2-0 8 4" />
 <tile id="561" type="cliff 2-0 9 4" />
 <tile id="562" type="cliff 2-0 10 4" />
 <tile id="563" type="cliff 2-0 11 4" />
 <tile id="566" type="cliff 2-0 2 5" />
 <tile id="567" type="cliff 2-0 3 5" />
 <tile id="570" type="cliff 2-0 6 5" />
 <tile id="578" type="cliff 1-3 2 0" />
 <tile id="586" type="cliff 1-3 10 0" />
 <tile id="587" type="cliff 1-3 11 0" />
 <tile id="588" type="cliff 1-3 0 1" />
 <tile id="589" type="cliff 1-3 1 1" />
 <tile id="590" type="cliff 1-3 2 1" />
 <tile id="591" type="cliff 1-3 3 1" />
 <tile id="592" type="cliff 1-3 4 1" />
 <tile id="593" type="cliff 1-3 5 1" />
 <tile id="594" type="cliff 1-3 6 1" />
 <tile id="595" type="cliff 1-3 7 1" />
 <tile id="596" type="cliff 1-3 8 1" />
 <tile id="597" type="cliff 1-3 9 1" />
 <tile id="598" type="cliff 1-3 10 1" />
 <tile id="599" type="cliff 1-3 11 1" />
 <tile id="600" type="cliff 1-3 0 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="601" type="cliff 1-3 1 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="602" type="cliff 1-3 2 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="603" type="cliff 1-3 3 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="604" type="cliff 1-3 4 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="605" type="cliff 1-3 5 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="606" type="cliff 1-3 6 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="607" type="cliff 1-3 7 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="608" type="cliff 1-3 8 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="609" type="cliff 1-3 9 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="610" type="cliff 1-3 10 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="611" type="cliff 1-3 11 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="612" type="cliff 1-3 0 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="613" type="cliff 1-3 1 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="614" type="cliff 1-3 2 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="615" type="cliff 1-3 3 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="616" type="cliff 1-3 4 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="617" type="cliff 1-3 5 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="618" type="cliff 1-3 6 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="619" type="cliff 1-3 7 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="620" type="cliff 1-3 8 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="621" type="cliff 1-3 9 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="622" type="cliff 1-3 10 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="623" type="cliff 1-3 11 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="624" type="cliff 1-3 0 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="625" type="cliff 1-3 1 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="626" type="cliff 1-3 2 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="627" type="cliff 1-3 3 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="628" type="cliff 1-3 4 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="629" type="cliff 1-3 5 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="630" type="cliff 1-3 6 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="631" type="cliff 1-3 7 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="632" type="cliff 1-3 8 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="633" type="cliff 1-3 9 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="634" type="cliff 1-3 10 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="635" type="cliff 1-3 11 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="636" type="cliff 1-3 0 5" />
 <tile id="637" type="cliff 1-3 1 5" />
 <tile id="638" type="cliff 1-3 2 5" />
 <tile id="639" type="cliff 1-3 3 5" />
 <tile id="640" type="cliff 1-3 4 5" />
 <tile id="641" type="cliff 1-3 5 5" />
 <tile id="642" type="cliff 1-3 6 5" />
 <tile id="643" type="cliff 1-3 7 5" />
 <tile id="644" type="cliff 1-3 8 5" />
 <tile id="645" type="cliff 1-3 9 5" />
 <tile id="646" type="cliff 1-3 10 5" />
 <tile id="647" type="cliff 1-3 11 5" />
 <tile id="649" type="cliff 3-1 1 0" />
 <tile id="657" type="cliff 3-1 9 0" />
 <tile id="658" type="cliff 3-1 10 0" />
 <tile id="660" type="cliff 3-1 0 1" />
 <tile id="661" type="cliff 3-1 1 1" />
 <tile id="662" type="cliff 3-1 2 1" />
 <tile id="663" type="cliff 3-1 3 1" />
 <tile id="664" type="cliff 3-1 4 1" />
 <tile id="665" type="cliff 3-1 5 1" />
 <tile id="666" type="cliff 3-1 6 1" />
 <tile id="667" type="cliff 3-1 7 1" />
 <tile id="668" type="cliff 3-1 8 1" />
 <tile id="669" type="cliff 3-1 9 1" />
 <tile id="670" type="cliff 3-1 10 1" />
 <tile id="671" type="cliff 3-1 11 1" />
 <tile id="672" type="cliff 3-1 0 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="673" type="cliff 3-1 1 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="674" type="cliff 3-1 2 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="675" type="cliff 3-1 3 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="676" type="cliff 3-1 4 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="677" type="cliff 3-1 5 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="678" type="cliff 3-1 6 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="679" type="cliff 3-1 7 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="680" type="cliff 3-1 8 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="681" type="cliff 3-1 9 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="682" type="cliff 3-1 10 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="683" type="cliff 3-1 11 2">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="684" type="cliff 3-1 0 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="685" type="cliff 3-1 1 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="686" type="cliff 3-1 2 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="687" type="cliff 3-1 3 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="688" type="cliff 3-1 4 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="689" type="cliff 3-1 5 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="690" type="cliff 3-1 6 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="691" type="cliff 3-1 7 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="692" type="cliff 3-1 8 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="693" type="cliff 3-1 9 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="694" type="cliff 3-1 10 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="695" type="cliff 3-1 11 3">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="696" type="cliff 3-1 0 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="697" type="cliff 3-1 1 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="698" type="cliff 3-1 2 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="699" type="cliff 3-1 3 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="700" type="cliff 3-1 4 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="701" type="cliff 3-1 5 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="702" type="cliff 3-1 6 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="703" type="cliff 3-1 7 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="704" type="cliff 3-1 8 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="705" type="cliff 3-1 9 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="706" type="cliff 3-1 10 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="707" type="cliff 3-1 11 4">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="708" type="cliff 3-1 0 5" />
 <tile id="709" type="cliff 3-1 1 5" />
 <tile id="710" type="cliff 3-1 2 5" />
 <tile id="711" type="cliff 3-1 3 5" />
 <tile id="712" type="cliff 3-1 4 5" />
 <tile id="713" type="cliff 3-1 5 5" />
 <tile id="714" type="cliff 3-1 6 5" />
 <tile id="715" type="cliff 3-1 7 5" />
 <tile id="716" type="cliff 3-1 8 5" />
 <tile id="717" type="cliff 3-1 9 5" />
 <tile id="718" type="cliff 3-1 10 5" />
 <tile id="719" type="cliff 3-1 11 5" />
</tileset>
