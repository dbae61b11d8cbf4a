<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="waterfall" tilewidth="16" tileheight="16" tilecount="60" columns="12">
 <image source="waterfall.png" width="192" height="80" />
 <tile id="0" type="waterfall left 0">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="0" duration="220" />
   <frame tileid="1" duration="220" />
   <frame tileid="2" duration="220" />
   <frame tileid="3" duration="220" />
  </animation>
 </tile>
 <tile id="4" type="waterfall middle 0">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="4" duration="220" />
   <frame tileid="5" duration="220" />
   <frame tileid="6" duration="220" />
   <frame tileid="7" duration="220" />
  </animation>
 </tile>
 <tile id="8" type="waterfall right 0">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="8" duration="220" />
   <frame tileid="9" duration="220" />
   <frame tileid="10" duration="220" />
   <frame tileid="11" duration="220" />
  </animation>
 </tile>
 <tile id="12" type="waterfall left 1">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="12" duration="220" />
   <frame tileid="13" duration="220" />
   <frame tileid="14" duration="220" />
   <frame tileid="15" duration="220" />
  </animation>
 </tile>
 <tile id="16" type="waterfall middle 1">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="16" duration="220" />
   <frame tileid="17" duration="220" />
   <frame tileid="18" duration="220" />
   <frame tileid="19" duration="220" />
  </animation>
 </tile>
 <tile id="20" type="waterfall right 1">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="20" duration="220" />
   <frame tileid="21" duration="220" />
   <frame tileid="22" duration="220" />
   <frame tileid="23" duration="220" />
  </animation>
 </tile>
 <tile id="24" type="waterfall left 2">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="24" duration="220" />
   <frame tileid="25" duration="220" />
   <frame tileid="26" duration="220" />
   <frame tileid="27" duration="220" />
  </animation>
 </tile>
 <tile id="28" type="waterfall middle 2">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="28" duration="220" />
   <frame tileid="29" duration="220" />
   <frame tileid="30" duration="220" />
   <frame tileid="31" duration="220" />
  </animation>
 </tile>
 <tile id="32" type="waterfall right 2">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="32" duration="220" />
   <frame tileid="33" duration="220" />
   <frame tileid="34" duration="220" />
   <frame tileid="35" duration="220" />
  </animation>
 </tile>
 <tile id="36" type="waterfall left 3">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="36" duration="220" />
   <frame tileid="37" duration="220" />
   <frame tileid="38" duration="220" />
   <frame tileid="39" duration="220" />
  </animation>
 </tile>
 <tile id="40" type="waterfall middle 3">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <animation>
   <frame tileid="40" duration="220" />
   <frame tileid="41" duration="220" />
   <frame tileid="42" duration="220" />
   <frame tileid="43" duration="220" />
  </animation>
 </tile>
 <tile id="44" type="waterfall right 3">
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
 <tile id="48" type="waterfall left 4">
  <animation>
   <frame tileid="48" duration="220" />
   <frame tileid="49" duration="220" />
   <frame tileid="50" duration="220" />
   <frame tileid="51" duration="220" />
  </animation>
 </tile>
 <tile id="52" type="waterfall middle 4">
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
 <tile id="56" type="waterfall right 4">
  <animation>
   <frame tileid="56" duration="220" />
   <frame tileid="57" duration="220" />
   <frame tileid="58" duration="220" />
   <frame tileid="59" duration="220" />
  </animation>
 </tile>
</tileset>
