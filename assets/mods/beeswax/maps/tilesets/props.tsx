<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="24" tileheight="24" tilecount="12" columns="4">
 <tileoffset x="-4" y="0" />
 <image source="props.png" width="96" height="72" />
 <tile id="0" type="boulder">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="9" />
  </properties>
 </tile>
 <tile id="1" type="boulder">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="9" />
  </properties>
 </tile>
 <tile id="2" type="boulder">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="9" />
  </properties>
 </tile>
 <tile id="3" type="boulder">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="9" />
  </properties>
 </tile>
 <tile id="4" type="berries">
  <properties>
   <property name="feature" value="berries" />
   <property name="shadow" type="int" value="7" />
  </properties>
 </tile>
 <tile id="5" type="berries">
  <properties>
   <property name="feature" value="berries" />
   <property name="shadow" type="int" value="7" />
  </properties>
 </tile>
 <tile id="6" type="berries">
  <properties>
   <property name="feature" value="berries" />
   <property name="shadow" type="int" value="7" />
  </properties>
 </tile>
 <tile id="7" type="berries">
  <properties>
   <property name="feature" value="berries" />
   <property name="shadow" type="int" value="7" />
  </properties>
 </tile>
 <tile id="8" type="ore">
  <properties>
   <property name="feature" value="ore" />
   <property name="shadow" type="int" value="0" />
  </properties>
 </tile>
 <tile id="9" type="ore">
  <properties>
   <property name="feature" value="ore" />
   <property name="shadow" type="int" value="0" />
  </properties>
 </tile>
 <tile id="10" type="ore">
  <properties>
   <property name="feature" value="ore" />
   <property name="shadow" type="int" value="0" />
  </properties>
 </tile>
 <tile id="11" type="ore">
  <properties>
   <property name="feature" value="ore" />
   <property name="shadow" type="int" value="0" />
  </properties>
 </tile>
</tileset>
