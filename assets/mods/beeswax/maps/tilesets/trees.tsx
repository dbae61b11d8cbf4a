<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="trees" tilewidth="48" tileheight="56" tilecount="50" columns="10">
 <tileoffset x="-16" y="0" />
 <image source="trees.png" width="480" height="280" />
 <tile id="0" type="pine">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="10" />
  </properties>
 </tile>
 <tile id="1" type="pine">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="13" />
  </properties>
 </tile>
 <tile id="2" type="pine">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="3" type="pine">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="10" />
  </properties>
 </tile>
 <tile id="4" type="pine">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="5" type="pine">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="6" type="pine">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="7" type="pine">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="11" />
  </properties>
 </tile>
 <tile id="8" type="pine">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="13" />
  </properties>
 </tile>
 <tile id="9" type="pine">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="10" />
  </properties>
 </tile>
 <tile id="10" type="dark pine">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="10" />
  </properties>
 </tile>
 <tile id="11" type="dark pine">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="12" type="dark pine">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="13" />
  </properties>
 </tile>
 <tile id="13" type="dark pine">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="9" />
  </properties>
 </tile>
 <tile id="14" type="dark pine">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="9" />
  </properties>
 </tile>
 <tile id="15" type="dark pine">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="11" />
  </properties>
 </tile>
 <tile id="16" type="dark pine">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="11" />
  </properties>
 </tile>
 <tile id="17" type="dark pine">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="13" />
  </properties>
 </tile>
 <tile id="18" type="dark pine">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="9" />
  </properties>
 </tile>
 <tile id="19" type="dark pine">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="11" />
  </properties>
 </tile>
 <tile id="20" type="oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="13" />
  </properties>
 </tile>
 <tile id="21" type="oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="22" type="oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="14" />
  </properties>
 </tile>
 <tile id="23" type="oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="13" />
  </properties>
 </tile>
 <tile id="24" type="oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="11" />
  </properties>
 </tile>
 <tile id="25" type="oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="13" />
  </properties>
 </tile>
 <tile id="26" type="oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="13" />
  </properties>
 </tile>
 <tile id="27" type="oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="28" type="oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="29" type="oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="13" />
  </properties>
 </tile>
 <tile id="30" type="dark oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="31" type="dark oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="32" type="dark oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="33" type="dark oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="34" type="dark oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="35" type="dark oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="11" />
  </properties>
 </tile>
 <tile id="36" type="dark oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="11" />
  </properties>
 </tile>
 <tile id="37" type="dark oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="14" />
  </properties>
 </tile>
 <tile id="38" type="autumn oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="39" type="autumn oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="13" />
  </properties>
 </tile>
 <tile id="40" type="autumn oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="41" type="autumn oak">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="13" />
  </properties>
 </tile>
 <tile id="42" type="birch">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="9" />
  </properties>
 </tile>
 <tile id="43" type="birch">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="9" />
  </properties>
 </tile>
 <tile id="44" type="birch">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="9" />
  </properties>
 </tile>
 <tile id="45" type="autumn birch">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="9" />
  </properties>
 </tile>
 <tile id="46" type="autumn birch">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="9" />
  </properties>
 </tile>
 <tile id="47" type="dead tree">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="6" />
  </properties>
 </tile>
 <tile id="48" type="dead tree">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="6" />
  </properties>
 </tile>
 <tile id="49" type="dead tree">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="6" />
  </properties>
 </tile>
</tileset>
