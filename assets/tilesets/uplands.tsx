<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="uplands" tilewidth="48" tileheight="64" tilecount="48" columns="12">
 <tileoffset x="-16" y="0" />
 <image source="uplands.png" width="576" height="256" />
 <tile id="0" type="spruce">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="11" />
  </properties>
 </tile>
 <tile id="1" type="spruce">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="9" />
  </properties>
 </tile>
 <tile id="2" type="spruce">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="10" />
  </properties>
 </tile>
 <tile id="3" type="spruce">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="8" />
  </properties>
 </tile>
 <tile id="4" type="spruce">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="11" />
  </properties>
 </tile>
 <tile id="5" type="spruce">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="9" />
  </properties>
 </tile>
 <tile id="6" type="spruce">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="8" />
  </properties>
 </tile>
 <tile id="7" type="spruce">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="10" />
  </properties>
 </tile>
 <tile id="8" type="young spruce">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="6" />
  </properties>
 </tile>
 <tile id="9" type="young spruce">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="7" />
  </properties>
 </tile>
 <tile id="10" type="young spruce">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="6" />
  </properties>
 </tile>
 <tile id="11" type="young spruce">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="8" />
  </properties>
 </tile>
 <tile id="12" type="young spruce">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="7" />
  </properties>
 </tile>
 <tile id="13" type="young spruce">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="9" />
  </properties>
 </tile>
 <tile id="14" type="larch">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="8" />
  </properties>
 </tile>
 <tile id="15" type="larch">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="10" />
  </properties>
 </tile>
 <tile id="16" type="larch">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="9" />
  </properties>
 </tile>
 <tile id="17" type="larch">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="7" />
  </properties>
 </tile>
 <tile id="18" type="bleached tree">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="6" />
  </properties>
 </tile>
 <tile id="19" type="bleached tree">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="6" />
  </properties>
 </tile>
 <tile id="20" type="bleached tree">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="6" />
  </properties>
 </tile>
 <tile id="21" type="bleached tree">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="6" />
  </properties>
 </tile>
 <tile id="22" type="bleached tree">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="6" />
  </properties>
 </tile>
 <tile id="23" type="bleached tree">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="6" />
  </properties>
 </tile>
 <tile id="24" type="charred tree">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="6" />
  </properties>
 </tile>
 <tile id="25" type="charred tree">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="6" />
  </properties>
 </tile>
 <tile id="26" type="charred tree">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="6" />
  </properties>
 </tile>
 <tile id="27" type="charred tree">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="6" />
  </properties>
 </tile>
 <tile id="28" type="charred tree">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="6" />
  </properties>
 </tile>
 <tile id="29" type="charred tree">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="6" />
  </properties>
 </tile>
 <tile id="30" type="cairn">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="8" />
  </properties>
 </tile>
 <tile id="31" type="cairn">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="8" />
  </properties>
 </tile>
 <tile id="32" type="cairn">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="8" />
  </properties>
 </tile>
 <tile id="33" type="cairn">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="8" />
  </properties>
 </tile>
 <tile id="34" type="standing stone">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="8" />
  </properties>
 </tile>
 <tile id="35" type="standing stone">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="8" />
  </properties>
 </tile>
 <tile id="36" type="standing stone">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="8" />
  </properties>
 </tile>
 <tile id="37" type="standing stone">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="8" />
  </properties>
 </tile>
 <tile id="38" type="standing stone">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="8" />
  </properties>
 </tile>
 <tile id="39" type="broken stone">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="8" />
  </properties>
 </tile>
 <tile id="40" type="broken stone">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="8" />
  </properties>
 </tile>
 <tile id="41" type="broken stone">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="8" />
  </properties>
 </tile>
</tileset>
