<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="town" tilewidth="16" tileheight="16" tilecount="77" columns="7">
 <image source="town.png" width="112" height="176" />
 <tile id="0" type="rosette 0 0" />
 <tile id="1" type="rosette 1 0" />
 <tile id="2" type="rosette 2 0" />
 <tile id="3" type="rosette 3 0" />
 <tile id="4" type="rosette 4 0" />
 <tile id="5" type="rosette 5 0" />
 <tile id="6" type="rosette 6 0" />
 <tile id="7" type="rosette 0 1" />
 <tile id="8" type="rosette 1 1" />
 <tile id="9" type="rosette 2 1" />
 <tile id="10" type="rosette 3 1" />
 <tile id="11" type="rosette 4 1" />
 <tile id="12" type="rosette 5 1" />
 <tile id="13" type="rosette 6 1" />
 <tile id="14" type="rosette 0 2" />
 <tile id="15" type="rosette 1 2" />
 <tile id="16" type="rosette 2 2" />
 <tile id="17" type="rosette 3 2" />
 <tile id="18" type="rosette 4 2" />
 <tile id="19" type="rosette 5 2" />
 <tile id="20" type="rosette 6 2" />
 <tile id="21" type="rosette 0 3" />
 <tile id="22" type="rosette 1 3" />
 <tile id="23" type="rosette 2 3" />
 <tile id="24" type="rosette 3 3" />
 <tile id="25" type="rosette 4 3" />
 <tile id="26" type="rosette 5 3" />
 <tile id="27" type="rosette 6 3" />
 <tile id="28" type="rosette 0 4" />
 <tile id="29" type="rosette 1 4" />
 <tile id="30" type="rosette 2 4" />
 <tile id="31" type="rosette 3 4" />
 <tile id="32" type="rosette 4 4" />
 <tile id="33" type="rosette 5 4" />
 <tile id="34" type="rosette 6 4" />
 <tile id="35" type="rosette 0 5" />
 <tile id="36" type="rosette 1 5" />
 <tile id="37" type="rosette 2 5" />
 <tile id="38" type="rosette 3 5" />
 <tile id="39" type="rosette 4 5" />
 <tile id="40" type="rosette 5 5" />
 <tile id="41" type="rosette 6 5" />
 <tile id="42" type="rosette 0 6" />
 <tile id="43" type="rosette 1 6" />
 <tile id="44" type="rosette 2 6" />
 <tile id="45" type="rosette 3 6" />
 <tile id="46" type="rosette 4 6" />
 <tile id="47" type="rosette 5 6" />
 <tile id="48" type="rosette 6 6" />
 <tile id="49" type="market goods" />
 <tile id="50" type="kitchen garden" />
 <tile id="51" type="flower bed" />
 <tile id="52" type="straw" />
 <tile id="53" type="weeds" />
 <tile id="54" type="drain" />
 <tile id="55" type="pigeons" />
 <tile id="56" type="market goods" />
 <tile id="57" type="kitchen garden" />
 <tile id="58" type="flower bed" />
 <tile id="59" type="straw" />
 <tile id="60" type="weeds" />
 <tile id="61" type="drain" />
 <tile id="62" type="pigeons" />
 <tile id="63" type="market goods" />
 <tile id="64" type="kitchen garden" />
 <tile id="65" type="flower bed" />
 <tile id="66" type="straw" />
 <tile id="67" type="weeds" />
 <tile id="68" type="drain" />
 <tile id="69" type="pigeons" />
 <tile id="70" type="market goods" />
 <tile id="71" type="kitchen garden" />
 <tile id="72" type="flower bed" />
 <tile id="73" type="straw" />
 <tile id="74" type="weeds" />
 <tile id="75" type="drain" />
 <tile id="76" type="pigeons" />
</tileset>
