<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="groves" tilewidth="48" tileheight="56" tilecount="15" columns="5">
 <tileoffset x="-16" y="0" />
 <image source="groves.png" width="240" height="168" />
 <tile id="0" type="cherry">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="11" />
  </properties>
 </tile>
 <tile id="1" type="cherry">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="14" />
  </properties>
 </tile>
 <tile id="2" type="cherry">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="3" type="cherry">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="13" />
  </properties>
 </tile>
 <tile id="4" type="cherry">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="5" type="may">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="13" />
  </properties>
 </tile>
 <tile id="6" type="may">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="13" />
  </properties>
 </tile>
 <tile id="7" type="may">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="12" />
  </properties>
 </tile>
 <tile id="8" type="may">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="13" />
  </properties>
 </tile>
 <tile id="9" type="may">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="11" />
  </properties>
 </tile>
 <tile id="10" type="willow">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="15" />
  </properties>
 </tile>
 <tile id="11" type="willow">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="15" />
  </properties>
 </tile>
 <tile id="12" type="willow">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="15" />
  </properties>
 </tile>
 <tile id="13" type="willow">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="15" />
  </properties>
 </tile>
 <tile id="14" type="willow">
  <properties>
   <property name="feature" value="tree" />
   <property name="shadow" type="int" value="15" />
  </properties>
 </tile>
</tileset>
