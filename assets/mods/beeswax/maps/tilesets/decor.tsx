<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="decor" tilewidth="16" tileheight="16" tilecount="96" columns="12">
 <image source="decor.png" width="192" height="128" />
 <tile id="0" type="daisies" />
 <tile id="1" type="daisies" />
 <tile id="2" type="daisies" />
 <tile id="3" type="daisies" />
 <tile id="4" type="daisies" />
 <tile id="5" type="daisies" />
 <tile id="6" type="buttercups" />
 <tile id="7" type="buttercups" />
 <tile id="8" type="buttercups" />
 <tile id="9" type="buttercups" />
 <tile id="10" type="buttercups" />
 <tile id="11" type="buttercups" />
 <tile id="12" type="campion" />
 <tile id="13" type="campion" />
 <tile id="14" type="campion" />
 <tile id="15" type="campion" />
 <tile id="16" type="campion" />
 <tile id="17" type="campion" />
 <tile id="18" type="poppies" />
 <tile id="19" type="poppies" />
 <tile id="20" type="poppies" />
 <tile id="21" type="poppies" />
 <tile id="22" type="poppies" />
 <tile id="23" type="poppies" />
 <tile id="24" type="tufts" />
 <tile id="25" type="tufts" />
 <tile id="26" type="tufts" />
 <tile id="27" type="tufts" />
 <tile id="28" type="tufts" />
 <tile id="29" type="tufts" />
 <tile id="30" type="ferns" />
 <tile id="31" type="ferns" />
 <tile id="32" type="ferns" />
 <tile id="33" type="ferns" />
 <tile id="34" type="ferns" />
 <tile id="35" type="ferns" />
 <tile id="36" type="pebbles" />
 <tile id="37" type="pebbles" />
 <tile id="38" type="pebbles" />
 <tile id="39" type="pebbles" />
 <tile id="40" type="pebbles" />
 <tile id="41" type="pebbles" />
 <tile id="42" type="reeds" />
 <tile id="43" type="reeds" />
 <tile id="44" type="reeds" />
 <tile id="45" type="reeds" />
 <tile id="46" type="reeds" />
 <tile id="47" type="reeds" />
 <tile id="48" type="undergrowth" />
 <tile id="49" type="undergrowth" />
 <tile id="50" type="undergrowth" />
 <tile id="51" type="undergrowth" />
 <tile id="52" type="undergrowth" />
 <tile id="53" type="undergrowth" />
 <tile id="54" type="mushrooms" />
 <tile id="55" type="mushrooms" />
 <tile id="56" type="mushrooms" />
 <tile id="57" type="mushrooms" />
 <tile id="58" type="mushrooms" />
 <tile id="59" type="mushrooms" />
 <tile id="60" type="barrow caps" />
 <tile id="61" type="barrow caps" />
 <tile id="62" type="barrow caps" />
 <tile id="63" type="barrow caps" />
 <tile id="64" type="barrow caps" />
 <tile id="65" type="barrow caps" />
 <tile id="66" type="bones" />
 <tile id="67" type="bones" />
 <tile id="68" type="bones" />
 <tile id="69" type="bones" />
 <tile id="70" type="bones" />
 <tile id="71" type="bones" />
 <tile id="72" type="leaves" />
 <tile id="73" type="leaves" />
 <tile id="74" type="leaves" />
 <tile id="75" type="leaves" />
 <tile id="76" type="leaves" />
 <tile id="77" type="leaves" />
 <tile id="78" type="lily pads" />
 <tile id="79" type="lily pads" />
 <tile id="80" type="lily pads" />
 <tile id="81" type="lily pads" />
 <tile id="82" type="lily pads" />
 <tile id="83" type="lily pads" />
 <tile id="84" type="stump" />
 <tile id="85" type="stump" />
 <tile id="86" type="stump" />
 <tile id="87" type="stump" />
 <tile id="88" type="stump" />
 <tile id="89" type="stump" />
 <tile id="90" type="fallen log" />
 <tile id="91" type="fallen log" />
 <tile id="92" type="fallen log" />
 <tile id="93" type="fallen log" />
 <tile id="94" type="fallen log" />
 <tile id="95" type="fallen log" />
</tileset>
