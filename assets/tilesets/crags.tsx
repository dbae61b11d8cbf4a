<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="crags" tilewidth="80" tileheight="80" tilecount="36" columns="6">
 <tileoffset x="-32" y="0" />
 <image source="crags.png" width="480" height="480" />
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
 <tile id="12" type="snowy crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="13" type="snowy crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="14" type="snowy crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="15" type="snowy crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="16" type="snowy crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="17" type="snowy crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="18" type="peak">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="19" type="peak">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="20" type="peak">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="21" type="peak">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="22" type="peak">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="23" type="peak">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="24" type="low black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="25" type="low black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="26" type="low black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="27" type="low black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="28" type="low black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="29" type="low black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="30" type="black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="31" type="black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="32" type="black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="33" type="black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="34" type="black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="35" type="black crag">
  <properties>
   <property name="terrain" value="rock" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
</tileset>
