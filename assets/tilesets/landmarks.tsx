<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="landmarks" tilewidth="80" tileheight="64" tilecount="56" columns="8">
 <tileoffset x="-32" y="0" />
 <image source="landmarks.png" width="640" height="448" />
 <tile id="0" type="rusty crag">
  <properties>
   <property name="shadow" type="int" value="17" />
  </properties>
 </tile>
 <tile id="1" type="grey crag">
  <properties>
   <property name="shadow" type="int" value="15" />
  </properties>
 </tile>
 <tile id="2" type="old wall">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="10" />
  </properties>
 </tile>
 <tile id="3" type="rusty crag">
  <properties>
   <property name="shadow" type="int" value="17" />
  </properties>
 </tile>
 <tile id="4" type="grey crag">
  <properties>
   <property name="shadow" type="int" value="15" />
  </properties>
 </tile>
 <tile id="5" type="old wall">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="10" />
  </properties>
 </tile>
 <tile id="6" type="rusty crag">
  <properties>
   <property name="shadow" type="int" value="17" />
  </properties>
 </tile>
 <tile id="7" type="grey crag">
  <properties>
   <property name="shadow" type="int" value="15" />
  </properties>
 </tile>
 <tile id="8" type="old wall">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="10" />
  </properties>
 </tile>
 <tile id="9" type="rusty crag">
  <properties>
   <property name="shadow" type="int" value="17" />
  </properties>
 </tile>
 <tile id="10" type="grey crag">
  <properties>
   <property name="shadow" type="int" value="15" />
  </properties>
 </tile>
 <tile id="11" type="old wall">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="10" />
  </properties>
 </tile>
 <tile id="12" type="rusty crag">
  <properties>
   <property name="shadow" type="int" value="17" />
  </properties>
 </tile>
 <tile id="13" type="grey crag">
  <properties>
   <property name="shadow" type="int" value="15" />
  </properties>
 </tile>
 <tile id="14" type="old wall">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="10" />
  </properties>
 </tile>
 <tile id="15" type="spoil heap">
  <properties>
   <property name="shadow" type="int" value="25" />
  </properties>
 </tile>
 <tile id="16" type="wet crag">
  <animation>
   <frame tileid="16" duration="220" />
   <frame tileid="17" duration="220" />
   <frame tileid="18" duration="220" />
   <frame tileid="19" duration="220" />
  </animation>
 </tile>
 <tile id="20" type="snag">
  <animation>
   <frame tileid="20" duration="220" />
   <frame tileid="21" duration="220" />
   <frame tileid="22" duration="220" />
   <frame tileid="23" duration="220" />
  </animation>
 </tile>
 <tile id="24" type="beached boat" />
 <tile id="25" type="spoil heap">
  <properties>
   <property name="shadow" type="int" value="25" />
  </properties>
 </tile>
 <tile id="26" type="wet crag">
  <animation>
   <frame tileid="26" duration="220" />
   <frame tileid="27" duration="220" />
   <frame tileid="28" duration="220" />
   <frame tileid="29" duration="220" />
  </animation>
 </tile>
 <tile id="30" type="snag">
  <animation>
   <frame tileid="30" duration="220" />
   <frame tileid="31" duration="220" />
   <frame tileid="32" duration="220" />
   <frame tileid="33" duration="220" />
  </animation>
 </tile>
 <tile id="34" type="beached boat" />
 <tile id="35" type="boat">
  <animation>
   <frame tileid="35" duration="220" />
   <frame tileid="36" duration="220" />
   <frame tileid="37" duration="220" />
   <frame tileid="38" duration="220" />
  </animation>
 </tile>
 <tile id="39" type="ferry">
  <animation>
   <frame tileid="39" duration="220" />
   <frame tileid="40" duration="220" />
   <frame tileid="41" duration="220" />
   <frame tileid="42" duration="220" />
  </animation>
 </tile>
 <tile id="43" type="wreck">
  <animation>
   <frame tileid="43" duration="220" />
   <frame tileid="44" duration="220" />
   <frame tileid="45" duration="220" />
   <frame tileid="46" duration="220" />
  </animation>
 </tile>
 <tile id="47" type="ore cart">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="8" />
  </properties>
 </tile>
 <tile id="48" type="broken pillar">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="8" />
  </properties>
 </tile>
 <tile id="49" type="fallen pillar">
  <properties>
   <property name="feature" value="boulder" />
   <property name="shadow" type="int" value="8" />
  </properties>
 </tile>
 <tile id="50" type="cargo" />
</tileset>
