<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="80" tileheight="64" tilecount="56" columns="0" objectalignment="topleft">
 <properties>
  <property name="objects_only" type="bool" value="true" />
 </properties>
 <tile id="0" type="warden">
  <image width="16" height="16" source="things/warden-warden.png" />
 </tile>
 <tile id="1" type="pawn">
  <image width="16" height="16" source="things/pawn-pawn.png" />
 </tile>
 <tile id="2" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="hall" />
  </properties>
  <image width="80" height="64" source="things/building-hall.png" />
 </tile>
 <tile id="3" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="beacon" />
  </properties>
  <image width="48" height="48" source="things/building-beacon.png" />
 </tile>
 <tile id="4" type="barrow">
  <image width="48" height="48" source="things/barrow-barrow.png" />
 </tile>
 <tile id="5" type="pawn">
  <properties>
   <property name="trade" type="string" propertytype="trade" value="soldier" />
   <property name="weapon" type="string" propertytype="weapon" value="spear" />
  </properties>
  <image width="16" height="16" source="things/pawn-spear.png" />
 </tile>
 <tile id="6" type="pawn">
  <properties>
   <property name="trade" type="string" propertytype="trade" value="soldier" />
   <property name="weapon" type="string" propertytype="weapon" value="bow" />
  </properties>
  <image width="16" height="16" source="things/pawn-bow.png" />
 </tile>
 <tile id="7" type="pile">
  <properties>
   <property name="ware" type="string" propertytype="ware" value="log" />
   <property name="count" type="int" value="20" />
  </properties>
  <image width="16" height="16" source="things/pile-log.png" />
 </tile>
 <tile id="8" type="pile">
  <properties>
   <property name="ware" type="string" propertytype="ware" value="plank" />
   <property name="count" type="int" value="20" />
  </properties>
  <image width="16" height="16" source="things/pile-plank.png" />
 </tile>
 <tile id="9" type="pile">
  <properties>
   <property name="ware" type="string" propertytype="ware" value="stone" />
   <property name="count" type="int" value="20" />
  </properties>
  <image width="16" height="16" source="things/pile-stone.png" />
 </tile>
 <tile id="10" type="pile">
  <properties>
   <property name="ware" type="string" propertytype="ware" value="charcoal" />
   <property name="count" type="int" value="20" />
  </properties>
  <image width="16" height="16" source="things/pile-charcoal.png" />
 </tile>
 <tile id="11" type="pile">
  <properties>
   <property name="ware" type="string" propertytype="ware" value="ore" />
   <property name="count" type="int" value="20" />
  </properties>
  <image width="16" height="16" source="things/pile-ore.png" />
 </tile>
 <tile id="12" type="pile">
  <properties>
   <property name="ware" type="string" propertytype="ware" value="iron" />
   <property name="count" type="int" value="20" />
  </properties>
  <image width="16" height="16" source="things/pile-iron.png" />
 </tile>
 <tile id="13" type="pile">
  <properties>
   <property name="ware" type="string" propertytype="ware" value="tools" />
   <property name="count" type="int" value="20" />
  </properties>
  <image width="16" height="16" source="things/pile-tools.png" />
 </tile>
 <tile id="14" type="pile">
  <properties>
   <property name="ware" type="string" propertytype="ware" value="arms" />
   <property name="count" type="int" value="20" />
  </properties>
  <image width="16" height="16" source="things/pile-arms.png" />
 </tile>
 <tile id="15" type="pile">
  <properties>
   <property name="ware" type="string" propertytype="ware" value="emberstone" />
   <property name="count" type="int" value="20" />
  </properties>
  <image width="16" height="16" source="things/pile-emberstone.png" />
 </tile>
 <tile id="16" type="pile">
  <properties>
   <property name="ware" type="string" propertytype="ware" value="salve" />
   <property name="count" type="int" value="20" />
  </properties>
  <image width="16" height="16" source="things/pile-salve.png" />
 </tile>
 <tile id="17" type="pile">
  <properties>
   <property name="ware" type="string" propertytype="ware" value="berries" />
   <property name="count" type="int" value="20" />
  </properties>
  <image width="16" height="16" source="things/pile-berries.png" />
 </tile>
 <tile id="18" type="pile">
  <properties>
   <property name="ware" type="string" propertytype="ware" value="fish" />
   <property name="count" type="int" value="20" />
  </properties>
  <image width="16" height="16" source="things/pile-fish.png" />
 </tile>
 <tile id="19" type="pile">
  <properties>
   <property name="ware" type="string" propertytype="ware" value="grain" />
   <property name="count" type="int" value="20" />
  </properties>
  <image width="16" height="16" source="things/pile-grain.png" />
 </tile>
 <tile id="20" type="pile">
  <properties>
   <property name="ware" type="string" propertytype="ware" value="flour" />
   <property name="count" type="int" value="20" />
  </properties>
  <image width="16" height="16" source="things/pile-flour.png" />
 </tile>
 <tile id="21" type="pile">
  <properties>
   <property name="ware" type="string" propertytype="ware" value="bread" />
   <property name="count" type="int" value="20" />
  </properties>
  <image width="16" height="16" source="things/pile-bread.png" />
 </tile>
 <tile id="22" type="monster">
  <properties>
   <property name="kind" type="string" propertytype="monster kind" value="vampire_bat" />
  </properties>
  <image width="16" height="16" source="things/monster-vampire_bat.png" />
 </tile>
 <tile id="23" type="monster">
  <properties>
   <property name="kind" type="string" propertytype="monster kind" value="pink_slime" />
  </properties>
  <image width="16" height="16" source="things/monster-pink_slime.png" />
 </tile>
 <tile id="24" type="monster">
  <properties>
   <property name="kind" type="string" propertytype="monster kind" value="slimelet" />
  </properties>
  <image width="16" height="16" source="things/monster-slimelet.png" />
 </tile>
 <tile id="25" type="monster">
  <properties>
   <property name="kind" type="string" propertytype="monster kind" value="goblin" />
  </properties>
  <image width="16" height="16" source="things/monster-goblin.png" />
 </tile>
 <tile id="26" type="monster">
  <properties>
   <property name="kind" type="string" propertytype="monster kind" value="skeleton_archer" />
  </properties>
  <image width="16" height="16" source="things/monster-skeleton_archer.png" />
 </tile>
 <tile id="27" type="monster">
  <properties>
   <property name="kind" type="string" propertytype="monster kind" value="wisp" />
  </properties>
  <image width="16" height="16" source="things/monster-wisp.png" />
 </tile>
 <tile id="28" type="monster">
  <properties>
   <property name="kind" type="string" propertytype="monster kind" value="troll" />
  </properties>
  <image width="16" height="16" source="things/monster-troll.png" />
 </tile>
 <tile id="29" type="monster">
  <properties>
   <property name="kind" type="string" propertytype="monster kind" value="barrow_king" />
  </properties>
  <image width="16" height="16" source="things/monster-barrow_king.png" />
 </tile>
 <tile id="30" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="house" />
  </properties>
  <image width="48" height="48" source="things/building-house.png" />
 </tile>
 <tile id="31" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="storehouse" />
  </properties>
  <image width="64" height="48" source="things/building-storehouse.png" />
 </tile>
 <tile id="32" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="road" />
  </properties>
  <image width="16" height="16" source="things/building-road.png" />
 </tile>
 <tile id="33" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="bridge" />
  </properties>
  <image width="16" height="16" source="things/building-bridge.png" />
 </tile>
 <tile id="34" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="carpenter" />
  </properties>
  <image width="48" height="48" source="things/building-carpenter.png" />
 </tile>
 <tile id="35" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="woodcutter" />
  </properties>
  <image width="48" height="32" source="things/building-woodcutter.png" />
 </tile>
 <tile id="36" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="forester" />
  </properties>
  <image width="48" height="32" source="things/building-forester.png" />
 </tile>
 <tile id="37" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="sawmill" />
  </properties>
  <image width="64" height="48" source="things/building-sawmill.png" />
 </tile>
 <tile id="38" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="kiln" />
  </properties>
  <image width="32" height="32" source="things/building-kiln.png" />
 </tile>
 <tile id="39" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="forager" />
  </properties>
  <image width="32" height="32" source="things/building-forager.png" />
 </tile>
 <tile id="40" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="fisher" />
  </properties>
  <image width="48" height="32" source="things/building-fisher.png" />
 </tile>
 <tile id="41" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="farm" />
  </properties>
  <image width="64" height="48" source="things/building-farm.png" />
 </tile>
 <tile id="42" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="mill" />
  </properties>
  <image width="48" height="48" source="things/building-mill.png" />
 </tile>
 <tile id="43" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="bakery" />
  </properties>
  <image width="48" height="48" source="things/building-bakery.png" />
 </tile>
 <tile id="44" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="quarry" />
  </properties>
  <image width="48" height="32" source="things/building-quarry.png" />
 </tile>
 <tile id="45" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="mine" />
  </properties>
  <image width="48" height="32" source="things/building-mine.png" />
 </tile>
 <tile id="46" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="deep_mine" />
  </properties>
  <image width="48" height="48" source="things/building-deep_mine.png" />
 </tile>
 <tile id="47" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="ember_mine" />
  </properties>
  <image width="48" height="48" source="things/building-ember_mine.png" />
 </tile>
 <tile id="48" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="smelter" />
  </properties>
  <image width="48" height="48" source="things/building-smelter.png" />
 </tile>
 <tile id="49" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="smithy" />
  </properties>
  <image width="48" height="48" source="things/building-smithy.png" />
 </tile>
 <tile id="50" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="wall" />
  </properties>
  <image width="16" height="16" source="things/building-wall.png" />
 </tile>
 <tile id="51" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="gate" />
  </properties>
  <image width="16" height="16" source="things/building-gate.png" />
 </tile>
 <tile id="52" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="brazier" />
  </properties>
  <image width="16" height="16" source="things/building-brazier.png" />
 </tile>
 <tile id="53" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="tower" />
  </properties>
  <image width="32" height="32" source="things/building-tower.png" />
 </tile>
 <tile id="54" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="training_yard" />
  </properties>
  <image width="64" height="48" source="things/building-training_yard.png" />
 </tile>
 <tile id="55" type="building">
  <properties>
   <property name="kind" type="string" propertytype="building kind" value="infirmary" />
  </properties>
  <image width="48" height="48" source="things/building-infirmary.png" />
 </tile>
</tileset>
