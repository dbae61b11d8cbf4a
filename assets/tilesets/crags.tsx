<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="crags" tilewidth="80" tileheight="80" tilecount="48" columns="6">
 <tileoffset x="-32" y="0" />
 <image source="crags.png" width="480" height="640" />
 <tile id="0" type="low crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="1" type="low crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="2" type="low crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="3" type="low crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="4" type="low crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="5" type="low crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="6" type="crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="7" type="crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="8" type="crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="9" type="crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="10" type="crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="11" type="crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="12" type="bluff">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="13" type="bluff">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="14" type="bluff">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="15" type="bluff">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="16" type="bluff">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="17" type="bluff">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="18" type="snowy crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="19" type="snowy crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="20" type="snowy crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="21" type="snowy crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="22" type="snowy crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="23" type="snowy crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="24" type="peak">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="25" type="peak">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="26" type="peak">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="27" type="peak">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="28" type="peak">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="29" type="peak">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="30" type="low black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="31" type="low black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="32" type="low black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="33" type="low black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="34" type="low black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="35" type="low black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="36" type="black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="37" type="black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="38" type="black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="39" type="black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="40" type="black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="41" type="black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="42" type="black peak">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="43" type="black peak">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="44" type="black peak">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="45" type="black peak">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="46" type="black peak">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="47" type="black peak">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
</tileset>
