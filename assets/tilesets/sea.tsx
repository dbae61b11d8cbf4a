<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="sea" tilewidth="16" tileheight="16" tilecount="768" columns="32">
 <image source="sea.png" width="512" height="384" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="220" />
   <frame tileid="1" duration="220" />
   <frame tileid="2" duration="220" />
   <frame tileid="3" duration="220" />
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="220" />
   <frame tileid="5" duration="220" />
   <frame tileid="6" duration="220" />
   <frame tileid="7" duration="220" />
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="220" />
   <frame tileid="9" duration="220" />
   <frame tileid="10" duration="220" />
   <frame tileid="11" duration="220" />
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="220" />
   <frame tileid="13" duration="220" />
   <frame tileid="14" duration="220" />
   <frame tileid="15" duration="220" />
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="220" />
   <frame tileid="17" duration="220" />
   <frame tileid="18" duration="220" />
   <frame tileid="19" duration="220" />
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="220" />
   <frame tileid="21" duration="220" />
   <frame tileid="22" duration="220" />
   <frame tileid="23" duration="220" />
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="220" />
   <frame tileid="25" duration="220" />
   <frame tileid="26" duration="220" />
   <frame tileid="27" duration="220" />
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="220" />
   <frame tileid="29" duration="220" />
   <frame tileid="30" duration="220" />
   <frame tileid="31" duration="220" />
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="220" />
   <frame tileid="33" duration="220" />
   <frame tileid="34" duration="220" />
   <frame tileid="35" duration="220" />
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="220" />
   <frame tileid="37" duration="220" />
   <frame tileid="38" duration="220" />
   <frame tileid="39" duration="220" />
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="220" />
   <frame tileid="41" duration="220" />
   <frame tileid="42" duration="220" />
   <frame tileid="43" duration="220" />
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="44" duration="220" />
   <frame tileid="45" duration="220" />
   <frame tileid="46" duration="220" />
   <frame tileid="47" duration="220" />
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="220" />
   <frame tileid="49" duration="220" />
   <frame tileid="50" duration="220" />
   <frame tileid="51" duration="220" />
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="52" duration="220" />
   <frame tileid="53" duration="220" />
   <frame tileid="54" duration="220" />
   <frame tileid="55" duration="220" />
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="56" duration="220" />
   <frame tileid="57" duration="220" />
   <frame tileid="58" duration="220" />
   <frame tileid="59" duration="220" />
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="220" />
   <frame tileid="61" duration="220" />
   <frame tileid="62" duration="220" />
   <frame tileid="63" duration="220" />
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="64" duration="220" />
   <frame tileid="65" duration="220" />
   <frame tileid="66" duration="220" />
   <frame tileid="67" duration="220" />
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="68" duration="220" />
   <frame tileid="69" duration="220" />
   <frame tileid="70" duration="220" />
   <frame tileid="71" duration="220" />
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="220" />
   <frame tileid="73" duration="220" />
   <frame tileid="74" duration="220" />
   <frame tileid="75" duration="220" />
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="220" />
   <frame tileid="77" duration="220" />
   <frame tileid="78" duration="220" />
   <frame tileid="79" duration="220" />
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="80" duration="220" />
   <frame tileid="81" duration="220" />
   <frame tileid="82" duration="220" />
   <frame tileid="83" duration="220" />
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="220" />
   <frame tileid="85" duration="220" />
   <frame tileid="86" duration="220" />
   <frame tileid="87" duration="220" />
  </animation>
 </tile>
 <tile id="88">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="88" duration="220" />
   <frame tileid="89" duration="220" />
   <frame tileid="90" duration="220" />
   <frame tileid="91" duration="220" />
  </animation>
 </tile>
 <tile id="92">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="92" duration="220" />
   <frame tileid="93" duration="220" />
   <frame tileid="94" duration="220" />
   <frame tileid="95" duration="220" />
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="96" duration="220" />
   <frame tileid="97" duration="220" />
   <frame tileid="98" duration="220" />
   <frame tileid="99" duration="220" />
  </animation>
 </tile>
 <tile id="100">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="100" duration="220" />
   <frame tileid="101" duration="220" />
   <frame tileid="102" duration="220" />
   <frame tileid="103" duration="220" />
  </animation>
 </tile>
 <tile id="104">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="104" duration="220" />
   <frame tileid="105" duration="220" />
   <frame tileid="106" duration="220" />
   <frame tileid="107" duration="220" />
  </animation>
 </tile>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="220" />
   <frame tileid="109" duration="220" />
   <frame tileid="110" duration="220" />
   <frame tileid="111" duration="220" />
  </animation>
 </tile>
 <tile id="112">
  <animation>
   <frame tileid="112" duration="220" />
   <frame tileid="113" duration="220" />
   <frame tileid="114" duration="220" />
   <frame tileid="115" duration="220" />
  </animation>
 </tile>
 <tile id="116">
  <animation>
   <frame tileid="116" duration="220" />
   <frame tileid="117" duration="220" />
   <frame tileid="118" duration="220" />
   <frame tileid="119" duration="220" />
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="220" />
   <frame tileid="121" duration="220" />
   <frame tileid="122" duration="220" />
   <frame tileid="123" duration="220" />
  </animation>
 </tile>
 <tile id="124">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="124" duration="220" />
   <frame tileid="125" duration="220" />
   <frame tileid="126" duration="220" />
   <frame tileid="127" duration="220" />
  </animation>
 </tile>
 <tile id="128">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="128" duration="220" />
   <frame tileid="129" duration="220" />
   <frame tileid="130" duration="220" />
   <frame tileid="131" duration="220" />
  </animation>
 </tile>
 <tile id="132">
  <animation>
   <frame tileid="132" duration="220" />
   <frame tileid="133" duration="220" />
   <frame tileid="134" duration="220" />
   <frame tileid="135" duration="220" />
  </animation>
 </tile>
 <tile id="136">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="136" duration="220" />
   <frame tileid="137" duration="220" />
   <frame tileid="138" duration="220" />
   <frame tileid="139" duration="220" />
  </animation>
 </tile>
 <tile id="140">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="140" duration="220" />
   <frame tileid="141" duration="220" />
   <frame tileid="142" duration="220" />
   <frame tileid="143" duration="220" />
  </animation>
 </tile>
 <tile id="144">
  <animation>
   <frame tileid="144" duration="220" />
   <frame tileid="145" duration="220" />
   <frame tileid="146" duration="220" />
   <frame tileid="147" duration="220" />
  </animation>
 </tile>
 <tile id="148">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="148" duration="220" />
   <frame tileid="149" duration="220" />
   <frame tileid="150" duration="220" />
   <frame tileid="151" duration="220" />
  </animation>
 </tile>
 <tile id="152">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="152" duration="220" />
   <frame tileid="153" duration="220" />
   <frame tileid="154" duration="220" />
   <frame tileid="155" duration="220" />
  </animation>
 </tile>
 <tile id="156">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="156" duration="220" />
   <frame tileid="157" duration="220" />
   <frame tileid="158" duration="220" />
   <frame tileid="159" duration="220" />
  </animation>
 </tile>
 <tile id="160">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="160" duration="220" />
   <frame tileid="161" duration="220" />
   <frame tileid="162" duration="220" />
   <frame tileid="163" duration="220" />
  </animation>
 </tile>
 <tile id="164">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="164" duration="220" />
   <frame tileid="165" duration="220" />
   <frame tileid="166" duration="220" />
   <frame tileid="167" duration="220" />
  </animation>
 </tile>
 <tile id="168">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="168" duration="220" />
   <frame tileid="169" duration="220" />
   <frame tileid="170" duration="220" />
   <frame tileid="171" duration="220" />
  </animation>
 </tile>
 <tile id="172">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="172" duration="220" />
   <frame tileid="173" duration="220" />
   <frame tileid="174" duration="220" />
   <frame tileid="175" duration="220" />
  </animation>
 </tile>
 <tile id="176">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="176" duration="220" />
   <frame tileid="177" duration="220" />
   <frame tileid="178" duration="220" />
   <frame tileid="179" duration="220" />
  </animation>
 </tile>
 <tile id="180">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="180" duration="220" />
   <frame tileid="181" duration="220" />
   <frame tileid="182" duration="220" />
   <frame tileid="183" duration="220" />
  </animation>
 </tile>
 <tile id="184">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="184" duration="220" />
   <frame tileid="185" duration="220" />
   <frame tileid="186" duration="220" />
   <frame tileid="187" duration="220" />
  </animation>
 </tile>
 <tile id="188">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="188" duration="220" />
   <frame tileid="189" duration="220" />
   <frame tileid="190" duration="220" />
   <frame tileid="191" duration="220" />
  </animation>
 </tile>
 <tile id="192">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="192" duration="220" />
   <frame tileid="193" duration="220" />
   <frame tileid="194" duration="220" />
   <frame tileid="195" duration="220" />
  </animation>
 </tile>
 <tile id="196">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="196" duration="220" />
   <frame tileid="197" duration="220" />
   <frame tileid="198" duration="220" />
   <frame tileid="199" duration="220" />
  </animation>
 </tile>
 <tile id="200">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="200" duration="220" />
   <frame tileid="201" duration="220" />
   <frame tileid="202" duration="220" />
   <frame tileid="203" duration="220" />
  </animation>
 </tile>
 <tile id="204">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="204" duration="220" />
   <frame tileid="205" duration="220" />
   <frame tileid="206" duration="220" />
   <frame tileid="207" duration="220" />
  </animation>
 </tile>
 <tile id="208">
  <animation>
   <frame tileid="208" duration="220" />
   <frame tileid="209" duration="220" />
   <frame tileid="210" duration="220" />
   <frame tileid="211" duration="220" />
  </animation>
 </tile>
 <tile id="212">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="212" duration="220" />
   <frame tileid="213" duration="220" />
   <frame tileid="214" duration="220" />
   <frame tileid="215" duration="220" />
  </animation>
 </tile>
 <tile id="216">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="216" duration="220" />
   <frame tileid="217" duration="220" />
   <frame tileid="218" duration="220" />
   <frame tileid="219" duration="220" />
  </animation>
 </tile>
 <tile id="220">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="220" duration="220" />
   <frame tileid="221" duration="220" />
   <frame tileid="222" duration="220" />
   <frame tileid="223" duration="220" />
  </animation>
 </tile>
 <tile id="224">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="224" duration="220" />
   <frame tileid="225" duration="220" />
   <frame tileid="226" duration="220" />
   <frame tileid="227" duration="220" />
  </animation>
 </tile>
 <tile id="228">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="228" duration="220" />
   <frame tileid="229" duration="220" />
   <frame tileid="230" duration="220" />
   <frame tileid="231" duration="220" />
  </animation>
 </tile>
 <tile id="232">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="232" duration="220" />
   <frame tileid="233" duration="220" />
   <frame tileid="234" duration="220" />
   <frame tileid="235" duration="220" />
  </animation>
 </tile>
 <tile id="236">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="236" duration="220" />
   <frame tileid="237" duration="220" />
   <frame tileid="238" duration="220" />
   <frame tileid="239" duration="220" />
  </animation>
 </tile>
 <tile id="240">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="240" duration="220" />
   <frame tileid="241" duration="220" />
   <frame tileid="242" duration="220" />
   <frame tileid="243" duration="220" />
  </animation>
 </tile>
 <tile id="244">
  <animation>
   <frame tileid="244" duration="220" />
   <frame tileid="245" duration="220" />
   <frame tileid="246" duration="220" />
   <frame tileid="247" duration="220" />
  </animation>
 </tile>
 <tile id="248">
  <animation>
   <frame tileid="248" duration="220" />
   <frame tileid="249" duration="220" />
   <frame tileid="250" duration="220" />
   <frame tileid="251" duration="220" />
  </animation>
 </tile>
 <tile id="252">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="252" duration="220" />
   <frame tileid="253" duration="220" />
   <frame tileid="254" duration="220" />
   <frame tileid="255" duration="220" />
  </animation>
 </tile>
 <tile id="256">
  <animation>
   <frame tileid="256" duration="220" />
   <frame tileid="257" duration="220" />
   <frame tileid="258" duration="220" />
   <frame tileid="259" duration="220" />
  </animation>
 </tile>
 <tile id="260">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="260" duration="220" />
   <frame tileid="261" duration="220" />
   <frame tileid="262" duration="220" />
   <frame tileid="263" duration="220" />
  </animation>
 </tile>
 <tile id="264">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="264" duration="220" />
   <frame tileid="265" duration="220" />
   <frame tileid="266" duration="220" />
   <frame tileid="267" duration="220" />
  </animation>
 </tile>
 <tile id="268">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="268" duration="220" />
   <frame tileid="269" duration="220" />
   <frame tileid="270" duration="220" />
   <frame tileid="271" duration="220" />
  </animation>
 </tile>
 <tile id="272">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="272" duration="220" />
   <frame tileid="273" duration="220" />
   <frame tileid="274" duration="220" />
   <frame tileid="275" duration="220" />
  </animation>
 </tile>
 <tile id="276">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="276" duration="220" />
   <frame tileid="277" duration="220" />
   <frame tileid="278" duration="220" />
   <frame tileid="279" duration="220" />
  </animation>
 </tile>
 <tile id="280">
  <animation>
   <frame tileid="280" duration="220" />
   <frame tileid="281" duration="220" />
   <frame tileid="282" duration="220" />
   <frame tileid="283" duration="220" />
  </animation>
 </tile>
 <tile id="284">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="284" duration="220" />
   <frame tileid="285" duration="220" />
   <frame tileid="286" duration="220" />
   <frame tileid="287" duration="220" />
  </animation>
 </tile>
 <tile id="288">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="288" duration="220" />
   <frame tileid="289" duration="220" />
   <frame tileid="290" duration="220" />
   <frame tileid="291" duration="220" />
  </animation>
 </tile>
 <tile id="292">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="292" duration="220" />
   <frame tileid="293" duration="220" />
   <frame tileid="294" duration="220" />
   <frame tileid="295" duration="220" />
  </animation>
 </tile>
 <tile id="296">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="296" duration="220" />
   <frame tileid="297" duration="220" />
   <frame tileid="298" duration="220" />
   <frame tileid="299" duration="220" />
  </animation>
 </tile>
 <tile id="300">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="300" duration="220" />
   <frame tileid="301" duration="220" />
   <frame tileid="302" duration="220" />
   <frame tileid="303" duration="220" />
  </animation>
 </tile>
 <tile id="304">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="304" duration="220" />
   <frame tileid="305" duration="220" />
   <frame tileid="306" duration="220" />
   <frame tileid="307" duration="220" />
  </animation>
 </tile>
 <tile id="308">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="308" duration="220" />
   <frame tileid="309" duration="220" />
   <frame tileid="310" duration="220" />
   <frame tileid="311" duration="220" />
  </animation>
 </tile>
 <tile id="312">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="312" duration="220" />
   <frame tileid="313" duration="220" />
   <frame tileid="314" duration="220" />
   <frame tileid="315" duration="220" />
  </animation>
 </tile>
 <tile id="316">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="316" duration="220" />
   <frame tileid="317" duration="220" />
   <frame tileid="318" duration="220" />
   <frame tileid="319" duration="220" />
  </animation>
 </tile>
 <tile id="320">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="320" duration="220" />
   <frame tileid="321" duration="220" />
   <frame tileid="322" duration="220" />
   <frame tileid="323" duration="220" />
  </animation>
 </tile>
 <tile id="324">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="324" duration="220" />
   <frame tileid="325" duration="220" />
   <frame tileid="326" duration="220" />
   <frame tileid="327" duration="220" />
  </animation>
 </tile>
 <tile id="328">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="328" duration="220" />
   <frame tileid="329" duration="220" />
   <frame tileid="330" duration="220" />
   <frame tileid="331" duration="220" />
  </animation>
 </tile>
 <tile id="332">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="332" duration="220" />
   <frame tileid="333" duration="220" />
   <frame tileid="334" duration="220" />
   <frame tileid="335" duration="220" />
  </animation>
 </tile>
 <tile id="336">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="336" duration="220" />
   <frame tileid="337" duration="220" />
   <frame tileid="338" duration="220" />
   <frame tileid="339" duration="220" />
  </animation>
 </tile>
 <tile id="340">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="340" duration="220" />
   <frame tileid="341" duration="220" />
   <frame tileid="342" duration="220" />
   <frame tileid="343" duration="220" />
  </animation>
 </tile>
 <tile id="344">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="344" duration="220" />
   <frame tileid="345" duration="220" />
   <frame tileid="346" duration="220" />
   <frame tileid="347" duration="220" />
  </animation>
 </tile>
 <tile id="348">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="348" duration="220" />
   <frame tileid="349" duration="220" />
   <frame tileid="350" duration="220" />
   <frame tileid="351" duration="220" />
  </animation>
 </tile>
 <tile id="352">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="352" duration="220" />
   <frame tileid="353" duration="220" />
   <frame tileid="354" duration="220" />
   <frame tileid="355" duration="220" />
  </animation>
 </tile>
 <tile id="356">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="356" duration="220" />
   <frame tileid="357" duration="220" />
   <frame tileid="358" duration="220" />
   <frame tileid="359" duration="220" />
  </animation>
 </tile>
 <tile id="360">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="360" duration="220" />
   <frame tileid="361" duration="220" />
   <frame tileid="362" duration="220" />
   <frame tileid="363" duration="220" />
  </animation>
 </tile>
 <tile id="364">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="364" duration="220" />
   <frame tileid="365" duration="220" />
   <frame tileid="366" duration="220" />
   <frame tileid="367" duration="220" />
  </animation>
 </tile>
 <tile id="368">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="368" duration="220" />
   <frame tileid="369" duration="220" />
   <frame tileid="370" duration="220" />
   <frame tileid="371" duration="220" />
  </animation>
 </tile>
 <tile id="372">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="372" duration="220" />
   <frame tileid="373" duration="220" />
   <frame tileid="374" duration="220" />
   <frame tileid="375" duration="220" />
  </animation>
 </tile>
 <tile id="376">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="376" duration="220" />
   <frame tileid="377" duration="220" />
   <frame tileid="378" duration="220" />
   <frame tileid="379" duration="220" />
  </animation>
 </tile>
 <tile id="380">
  <animation>
   <frame tileid="380" duration="220" />
   <frame tileid="381" duration="220" />
   <frame tileid="382" duration="220" />
   <frame tileid="383" duration="220" />
  </animation>
 </tile>
 <tile id="384">
  <animation>
   <frame tileid="384" duration="220" />
   <frame tileid="385" duration="220" />
   <frame tileid="386" duration="220" />
   <frame tileid="387" duration="220" />
  </animation>
 </tile>
 <tile id="388">
  <animation>
   <frame tileid="388" duration="220" />
   <frame tileid="389" duration="220" />
   <frame tileid="390" duration="220" />
   <frame tileid="391" duration="220" />
  </animation>
 </tile>
 <tile id="392">
  <animation>
   <frame tileid="392" duration="220" />
   <frame tileid="393" duration="220" />
   <frame tileid="394" duration="220" />
   <frame tileid="395" duration="220" />
  </animation>
 </tile>
 <tile id="396">
  <animation>
   <frame tileid="396" duration="220" />
   <frame tileid="397" duration="220" />
   <frame tileid="398" duration="220" />
   <frame tileid="399" duration="220" />
  </animation>
 </tile>
 <tile id="400">
  <animation>
   <frame tileid="400" duration="220" />
   <frame tileid="401" duration="220" />
   <frame tileid="402" duration="220" />
   <frame tileid="403" duration="220" />
  </animation>
 </tile>
 <tile id="404">
  <animation>
   <frame tileid="404" duration="220" />
   <frame tileid="405" duration="220" />
   <frame tileid="406" duration="220" />
   <frame tileid="407" duration="220" />
  </animation>
 </tile>
 <tile id="408">
  <animation>
   <frame tileid="408" duration="220" />
   <frame tileid="409" duration="220" />
   <frame tileid="410" duration="220" />
   <frame tileid="411" duration="220" />
  </animation>
 </tile>
 <tile id="412">
  <animation>
   <frame tileid="412" duration="220" />
   <frame tileid="413" duration="220" />
   <frame tileid="414" duration="220" />
   <frame tileid="415" duration="220" />
  </animation>
 </tile>
 <tile id="416">
  <animation>
   <frame tileid="416" duration="220" />
   <frame tileid="417" duration="220" />
   <frame tileid="418" duration="220" />
   <frame tileid="419" duration="220" />
  </animation>
 </tile>
 <tile id="420">
  <animation>
   <frame tileid="420" duration="220" />
   <frame tileid="421" duration="220" />
   <frame tileid="422" duration="220" />
   <frame tileid="423" duration="220" />
  </animation>
 </tile>
 <tile id="424">
  <animation>
   <frame tileid="424" duration="220" />
   <frame tileid="425" duration="220" />
   <frame tileid="426" duration="220" />
   <frame tileid="427" duration="220" />
  </animation>
 </tile>
 <tile id="428">
  <animation>
   <frame tileid="428" duration="220" />
   <frame tileid="429" duration="220" />
   <frame tileid="430" duration="220" />
   <frame tileid="431" duration="220" />
  </animation>
 </tile>
 <tile id="432">
  <animation>
   <frame tileid="432" duration="220" />
   <frame tileid="433" duration="220" />
   <frame tileid="434" duration="220" />
   <frame tileid="435" duration="220" />
  </animation>
 </tile>
 <tile id="436">
  <animation>
   <frame tileid="436" duration="220" />
   <frame tileid="437" duration="220" />
   <frame tileid="438" duration="220" />
   <frame tileid="439" duration="220" />
  </animation>
 </tile>
 <tile id="440">
  <animation>
   <frame tileid="440" duration="220" />
   <frame tileid="441" duration="220" />
   <frame tileid="442" duration="220" />
   <frame tileid="443" duration="220" />
  </animation>
 </tile>
 <tile id="444">
  <animation>
   <frame tileid="444" duration="220" />
   <frame tileid="445" duration="220" />
   <frame tileid="446" duration="220" />
   <frame tileid="447" duration="220" />
  </animation>
 </tile>
 <tile id="448">
  <animation>
   <frame tileid="448" duration="220" />
   <frame tileid="449" duration="220" />
   <frame tileid="450" duration="220" />
   <frame tileid="451" duration="220" />
  </animation>
 </tile>
 <tile id="452">
  <animation>
   <frame tileid="452" duration="220" />
   <frame tileid="453" duration="220" />
   <frame tileid="454" duration="220" />
   <frame tileid="455" duration="220" />
  </animation>
 </tile>
 <tile id="456">
  <animation>
   <frame tileid="456" duration="220" />
   <frame tileid="457" duration="220" />
   <frame tileid="458" duration="220" />
   <frame tileid="459" duration="220" />
  </animation>
 </tile>
 <tile id="460">
  <animation>
   <frame tileid="460" duration="220" />
   <frame tileid="461" duration="220" />
   <frame tileid="462" duration="220" />
   <frame tileid="463" duration="220" />
  </animation>
 </tile>
 <tile id="464">
  <animation>
   <frame tileid="464" duration="220" />
   <frame tileid="465" duration="220" />
   <frame tileid="466" duration="220" />
   <frame tileid="467" duration="220" />
  </animation>
 </tile>
 <tile id="468">
  <animation>
   <frame tileid="468" duration="220" />
   <frame tileid="469" duration="220" />
   <frame tileid="470" duration="220" />
   <frame tileid="471" duration="220" />
  </animation>
 </tile>
 <tile id="472">
  <animation>
   <frame tileid="472" duration="220" />
   <frame tileid="473" duration="220" />
   <frame tileid="474" duration="220" />
   <frame tileid="475" duration="220" />
  </animation>
 </tile>
 <tile id="476">
  <animation>
   <frame tileid="476" duration="220" />
   <frame tileid="477" duration="220" />
   <frame tileid="478" duration="220" />
   <frame tileid="479" duration="220" />
  </animation>
 </tile>
 <tile id="480">
  <animation>
   <frame tileid="480" duration="220" />
   <frame tileid="481" duration="220" />
   <frame tileid="482" duration="220" />
   <frame tileid="483" duration="220" />
  </animation>
 </tile>
 <tile id="484">
  <animation>
   <frame tileid="484" duration="220" />
   <frame tileid="485" duration="220" />
   <frame tileid="486" duration="220" />
   <frame tileid="487" duration="220" />
  </animation>
 </tile>
 <tile id="488">
  <animation>
   <frame tileid="488" duration="220" />
   <frame tileid="489" duration="220" />
   <frame tileid="490" duration="220" />
   <frame tileid="491" duration="220" />
  </animation>
 </tile>
 <tile id="492">
  <animation>
   <frame tileid="492" duration="220" />
   <frame tileid="493" duration="220" />
   <frame tileid="494" duration="220" />
   <frame tileid="495" duration="220" />
  </animation>
 </tile>
 <tile id="496">
  <animation>
   <frame tileid="496" duration="220" />
   <frame tileid="497" duration="220" />
   <frame tileid="498" duration="220" />
   <frame tileid="499" duration="220" />
  </animation>
 </tile>
 <tile id="500">
  <animation>
   <frame tileid="500" duration="220" />
   <frame tileid="501" duration="220" />
   <frame tileid="502" duration="220" />
   <frame tileid="503" duration="220" />
  </animation>
 </tile>
 <tile id="504">
  <animation>
   <frame tileid="504" duration="220" />
   <frame tileid="505" duration="220" />
   <frame tileid="506" duration="220" />
   <frame tileid="507" duration="220" />
  </animation>
 </tile>
 <tile id="508">
  <animation>
   <frame tileid="508" duration="220" />
   <frame tileid="509" duration="220" />
   <frame tileid="510" duration="220" />
   <frame tileid="511" duration="220" />
  </animation>
 </tile>
 <tile id="512">
  <animation>
   <frame tileid="512" duration="220" />
   <frame tileid="513" duration="220" />
   <frame tileid="514" duration="220" />
   <frame tileid="515" duration="220" />
  </animation>
 </tile>
 <tile id="516">
  <animation>
   <frame tileid="516" duration="220" />
   <frame tileid="517" duration="220" />
   <frame tileid="518" duration="220" />
   <frame tileid="519" duration="220" />
  </animation>
 </tile>
 <tile id="520">
  <animation>
   <frame tileid="520" duration="220" />
   <frame tileid="521" duration="220" />
   <frame tileid="522" duration="220" />
   <frame tileid="523" duration="220" />
  </animation>
 </tile>
 <tile id="524">
  <animation>
   <frame tileid="524" duration="220" />
   <frame tileid="525" duration="220" />
   <frame tileid="526" duration="220" />
   <frame tileid="527" duration="220" />
  </animation>
 </tile>
 <tile id="528">
  <animation>
   <frame tileid="528" duration="220" />
   <frame tileid="529" duration="220" />
   <frame tileid="530" duration="220" />
   <frame tileid="531" duration="220" />
  </animation>
 </tile>
 <tile id="532">
  <animation>
   <frame tileid="532" duration="220" />
   <frame tileid="533" duration="220" />
   <frame tileid="534" duration="220" />
   <frame tileid="535" duration="220" />
  </animation>
 </tile>
 <tile id="536">
  <animation>
   <frame tileid="536" duration="220" />
   <frame tileid="537" duration="220" />
   <frame tileid="538" duration="220" />
   <frame tileid="539" duration="220" />
  </animation>
 </tile>
 <tile id="540">
  <animation>
   <frame tileid="540" duration="220" />
   <frame tileid="541" duration="220" />
   <frame tileid="542" duration="220" />
   <frame tileid="543" duration="220" />
  </animation>
 </tile>
 <tile id="544">
  <animation>
   <frame tileid="544" duration="220" />
   <frame tileid="545" duration="220" />
   <frame tileid="546" duration="220" />
   <frame tileid="547" duration="220" />
  </animation>
 </tile>
 <tile id="548">
  <animation>
   <frame tileid="548" duration="220" />
   <frame tileid="549" duration="220" />
   <frame tileid="550" duration="220" />
   <frame tileid="551" duration="220" />
  </animation>
 </tile>
 <tile id="552">
  <animation>
   <frame tileid="552" duration="220" />
   <frame tileid="553" duration="220" />
   <frame tileid="554" duration="220" />
   <frame tileid="555" duration="220" />
  </animation>
 </tile>
 <tile id="556">
  <animation>
   <frame tileid="556" duration="220" />
   <frame tileid="557" duration="220" />
   <frame tileid="558" duration="220" />
   <frame tileid="559" duration="220" />
  </animation>
 </tile>
 <tile id="560">
  <animation>
   <frame tileid="560" duration="220" />
   <frame tileid="561" duration="220" />
   <frame tileid="562" duration="220" />
   <frame tileid="563" duration="220" />
  </animation>
 </tile>
 <tile id="564">
  <animation>
   <frame tileid="564" duration="220" />
   <frame tileid="565" duration="220" />
   <frame tileid="566" duration="220" />
   <frame tileid="567" duration="220" />
  </animation>
 </tile>
 <tile id="568">
  <animation>
   <frame tileid="568" duration="220" />
   <frame tileid="569" duration="220" />
   <frame tileid="570" duration="220" />
   <frame tileid="571" duration="220" />
  </animation>
 </tile>
 <tile id="572">
  <animation>
   <frame tileid="572" duration="220" />
   <frame tileid="573" duration="220" />
   <frame tileid="574" duration="220" />
   <frame tileid="575" duration="220" />
  </animation>
 </tile>
 <tile id="576">
  <animation>
   <frame tileid="576" duration="220" />
   <frame tileid="577" duration="220" />
   <frame tileid="578" duration="220" />
   <frame tileid="579" duration="220" />
  </animation>
 </tile>
 <tile id="580">
  <animation>
   <frame tileid="580" duration="220" />
   <frame tileid="581" duration="220" />
   <frame tileid="582" duration="220" />
   <frame tileid="583" duration="220" />
  </animation>
 </tile>
 <tile id="584">
  <animation>
   <frame tileid="584" duration="220" />
   <frame tileid="585" duration="220" />
   <frame tileid="586" duration="220" />
   <frame tileid="587" duration="220" />
  </animation>
 </tile>
 <tile id="588">
  <animation>
   <frame tileid="588" duration="220" />
   <frame tileid="589" duration="220" />
   <frame tileid="590" duration="220" />
   <frame tileid="591" duration="220" />
  </animation>
 </tile>
 <tile id="592">
  <animation>
   <frame tileid="592" duration="220" />
   <frame tileid="593" duration="220" />
   <frame tileid="594" duration="220" />
   <frame tileid="595" duration="220" />
  </animation>
 </tile>
 <tile id="596">
  <animation>
   <frame tileid="596" duration="220" />
   <frame tileid="597" duration="220" />
   <frame tileid="598" duration="220" />
   <frame tileid="599" duration="220" />
  </animation>
 </tile>
 <tile id="600">
  <animation>
   <frame tileid="600" duration="220" />
   <frame tileid="601" duration="220" />
   <frame tileid="602" duration="220" />
   <frame tileid="603" duration="220" />
  </animation>
 </tile>
 <tile id="604">
  <animation>
   <frame tileid="604" duration="220" />
   <frame tileid="605" duration="220" />
   <frame tileid="606" duration="220" />
   <frame tileid="607" duration="220" />
  </animation>
 </tile>
 <tile id="608">
  <animation>
   <frame tileid="608" duration="220" />
   <frame tileid="609" duration="220" />
   <frame tileid="610" duration="220" />
   <frame tileid="611" duration="220" />
  </animation>
 </tile>
 <tile id="612">
  <animation>
   <frame tileid="612" duration="220" />
   <frame tileid="613" duration="220" />
   <frame tileid="614" duration="220" />
   <frame tileid="615" duration="220" />
  </animation>
 </tile>
 <tile id="616">
  <animation>
   <frame tileid="616" duration="220" />
   <frame tileid="617" duration="220" />
   <frame tileid="618" duration="220" />
   <frame tileid="619" duration="220" />
  </animation>
 </tile>
 <tile id="620">
  <animation>
   <frame tileid="620" duration="220" />
   <frame tileid="621" duration="220" />
   <frame tileid="622" duration="220" />
   <frame tileid="623" duration="220" />
  </animation>
 </tile>
 <tile id="624">
  <animation>
   <frame tileid="624" duration="220" />
   <frame tileid="625" duration="220" />
   <frame tileid="626" duration="220" />
   <frame tileid="627" duration="220" />
  </animation>
 </tile>
 <tile id="628">
  <animation>
   <frame tileid="628" duration="220" />
   <frame tileid="629" duration="220" />
   <frame tileid="630" duration="220" />
   <frame tileid="631" duration="220" />
  </animation>
 </tile>
 <tile id="632">
  <animation>
   <frame tileid="632" duration="220" />
   <frame tileid="633" duration="220" />
   <frame tileid="634" duration="220" />
   <frame tileid="635" duration="220" />
  </animation>
 </tile>
 <tile id="636">
  <animation>
   <frame tileid="636" duration="220" />
   <frame tileid="637" duration="220" />
   <frame tileid="638" duration="220" />
   <frame tileid="639" duration="220" />
  </animation>
 </tile>
 <tile id="640">
  <animation>
   <frame tileid="640" duration="220" />
   <frame tileid="641" duration="220" />
   <frame tileid="642" duration="220" />
   <frame tileid="643" duration="220" />
  </animation>
 </tile>
 <tile id="644">
  <animation>
   <frame tileid="644" duration="220" />
   <frame tileid="645" duration="220" />
   <frame tileid="646" duration="220" />
   <frame tileid="647" duration="220" />
  </animation>
 </tile>
 <tile id="648">
  <animation>
   <frame tileid="648" duration="220" />
   <frame tileid="649" duration="220" />
   <frame tileid="650" duration="220" />
   <frame tileid="651" duration="220" />
  </animation>
 </tile>
 <tile id="652">
  <animation>
   <frame tileid="652" duration="220" />
   <frame tileid="653" duration="220" />
   <frame tileid="654" duration="220" />
   <frame tileid="655" duration="220" />
  </animation>
 </tile>
 <tile id="656">
  <animation>
   <frame tileid="656" duration="220" />
   <frame tileid="657" duration="220" />
   <frame tileid="658" duration="220" />
   <frame tileid="659" duration="220" />
  </animation>
 </tile>
 <tile id="660">
  <animation>
   <frame tileid="660" duration="220" />
   <frame tileid="661" duration="220" />
   <frame tileid="662" duration="220" />
   <frame tileid="663" duration="220" />
  </animation>
 </tile>
 <tile id="664">
  <animation>
   <frame tileid="664" duration="220" />
   <frame tileid="665" duration="220" />
   <frame tileid="666" duration="220" />
   <frame tileid="667" duration="220" />
  </animation>
 </tile>
 <tile id="668">
  <animation>
   <frame tileid="668" duration="220" />
   <frame tileid="669" duration="220" />
   <frame tileid="670" duration="220" />
   <frame tileid="671" duration="220" />
  </animation>
 </tile>
 <tile id="672">
  <animation>
   <frame tileid="672" duration="220" />
   <frame tileid="673" duration="220" />
   <frame tileid="674" duration="220" />
   <frame tileid="675" duration="220" />
  </animation>
 </tile>
 <tile id="676">
  <animation>
   <frame tileid="676" duration="220" />
   <frame tileid="677" duration="220" />
   <frame tileid="678" duration="220" />
   <frame tileid="679" duration="220" />
  </animation>
 </tile>
 <tile id="680">
  <animation>
   <frame tileid="680" duration="220" />
   <frame tileid="681" duration="220" />
   <frame tileid="682" duration="220" />
   <frame tileid="683" duration="220" />
  </animation>
 </tile>
 <tile id="684">
  <animation>
   <frame tileid="684" duration="220" />
   <frame tileid="685" duration="220" />
   <frame tileid="686" duration="220" />
   <frame tileid="687" duration="220" />
  </animation>
 </tile>
 <tile id="688">
  <animation>
   <frame tileid="688" duration="220" />
   <frame tileid="689" duration="220" />
   <frame tileid="690" duration="220" />
   <frame tileid="691" duration="220" />
  </animation>
 </tile>
 <tile id="692">
  <animation>
   <frame tileid="692" duration="220" />
   <frame tileid="693" duration="220" />
   <frame tileid="694" duration="220" />
   <frame tileid="695" duration="220" />
  </animation>
 </tile>
 <tile id="696">
  <animation>
   <frame tileid="696" duration="220" />
   <frame tileid="697" duration="220" />
   <frame tileid="698" duration="220" />
   <frame tileid="699" duration="220" />
  </animation>
 </tile>
 <tile id="700">
  <animation>
   <frame tileid="700" duration="220" />
   <frame tileid="701" duration="220" />
   <frame tileid="702" duration="220" />
   <frame tileid="703" duration="220" />
  </animation>
 </tile>
 <tile id="704">
  <animation>
   <frame tileid="704" duration="220" />
   <frame tileid="705" duration="220" />
   <frame tileid="706" duration="220" />
   <frame tileid="707" duration="220" />
  </animation>
 </tile>
 <tile id="708">
  <animation>
   <frame tileid="708" duration="220" />
   <frame tileid="709" duration="220" />
   <frame tileid="710" duration="220" />
   <frame tileid="711" duration="220" />
  </animation>
 </tile>
 <tile id="712">
  <animation>
   <frame tileid="712" duration="220" />
   <frame tileid="713" duration="220" />
   <frame tileid="714" duration="220" />
   <frame tileid="715" duration="220" />
  </animation>
 </tile>
 <tile id="716">
  <animation>
   <frame tileid="716" duration="220" />
   <frame tileid="717" duration="220" />
   <frame tileid="718" duration="220" />
   <frame tileid="719" duration="220" />
  </animation>
 </tile>
 <tile id="720">
  <animation>
   <frame tileid="720" duration="220" />
   <frame tileid="721" duration="220" />
   <frame tileid="722" duration="220" />
   <frame tileid="723" duration="220" />
  </animation>
 </tile>
 <tile id="724">
  <animation>
   <frame tileid="724" duration="220" />
   <frame tileid="725" duration="220" />
   <frame tileid="726" duration="220" />
   <frame tileid="727" duration="220" />
  </animation>
 </tile>
 <tile id="728">
  <animation>
   <frame tileid="728" duration="220" />
   <frame tileid="729" duration="220" />
   <frame tileid="730" duration="220" />
   <frame tileid="731" duration="220" />
  </animation>
 </tile>
 <tile id="732">
  <animation>
   <frame tileid="732" duration="220" />
   <frame tileid="733" duration="220" />
   <frame tileid="734" duration="220" />
   <frame tileid="735" duration="220" />
  </animation>
 </tile>
 <tile id="736">
  <animation>
   <frame tileid="736" duration="220" />
   <frame tileid="737" duration="220" />
   <frame tileid="738" duration="220" />
   <frame tileid="739" duration="220" />
  </animation>
 </tile>
 <tile id="740">
  <animation>
   <frame tileid="740" duration="220" />
   <frame tileid="741" duration="220" />
   <frame tileid="742" duration="220" />
   <frame tileid="743" duration="220" />
  </animation>
 </tile>
 <tile id="744">
  <animation>
   <frame tileid="744" duration="220" />
   <frame tileid="745" duration="220" />
   <frame tileid="746" duration="220" />
   <frame tileid="747" duration="220" />
  </animation>
 </tile>
 <tile id="748">
  <animation>
   <frame tileid="748" duration="220" />
   <frame tileid="749" duration="220" />
   <frame tileid="750" duration="220" />
   <frame tileid="751" duration="220" />
  </animation>
 </tile>
 <tile id="752">
  <animation>
   <frame tileid="752" duration="220" />
   <frame tileid="753" duration="220" />
   <frame tileid="754" duration="220" />
   <frame tileid="755" duration="220" />
  </animation>
 </tile>
 <tile id="756">
  <animation>
   <frame tileid="756" duration="220" />
   <frame tileid="757" duration="220" />
   <frame tileid="758" duration="220" />
   <frame tileid="759" duration="220" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="water" type="corner" tile="376">
   <wangcolor name="No water" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of water" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full water" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="8" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="12" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="16" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="20" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="24" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="28" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="32" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="36" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="40" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="44" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="48" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="52" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="56" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="60" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="64" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="68" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="72" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="76" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="80" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="84" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="88" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="92" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="96" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="100" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="104" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="108" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="112" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="116" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="120" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="124" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="128" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="132" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="136" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="140" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="144" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="148" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="152" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="156" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="160" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="164" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="168" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="172" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="176" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="180" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="184" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="188" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="192" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="196" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="200" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="204" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="208" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="212" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="216" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="220" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="224" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="228" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="232" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="236" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="240" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="244" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="248" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="252" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="256" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="260" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="264" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="268" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="272" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="276" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="280" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="284" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="288" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="292" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="296" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="300" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="304" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="308" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="312" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="316" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="320" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="324" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="328" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="332" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="336" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="340" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="344" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="348" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="352" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="356" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="360" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="364" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="368" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="372" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="376" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="depths" type="corner" tile="756">
   <wangcolor name="No depths" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of depths" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full depths" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="380" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="384" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="388" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="392" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="396" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="400" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="404" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="408" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="412" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="416" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="420" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="424" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="428" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="432" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="436" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="440" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="444" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="448" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="452" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="456" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="460" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="464" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="468" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="472" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="476" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="480" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="484" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="488" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="492" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="496" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="500" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="504" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="508" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="512" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="516" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="520" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="524" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="528" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="532" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="536" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="540" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="544" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="548" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="552" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="556" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="560" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="564" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="568" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="572" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="576" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="580" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="584" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="588" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="592" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="596" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="600" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="604" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="608" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="612" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="616" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="620" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="624" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="628" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="632" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="636" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="640" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="644" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="648" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="652" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="656" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="660" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="664" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="668" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="672" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="676" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="680" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="684" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="688" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="692" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="696" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="700" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="704" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="708" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="712" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="716" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="720" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="724" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="728" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="732" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="736" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="740" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="744" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="748" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="752" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="756" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
 </wangsets>
</tileset>
