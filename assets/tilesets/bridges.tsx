<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="bridges" tilewidth="16" tileheight="16" tilecount="36" columns="12">
 <image source="bridges.png" width="192" height="48" />
 <tile id="0" type="bridge flags" />
 <tile id="1" type="bridge flags" />
 <tile id="2" type="bridge flags" />
 <tile id="3" type="bridge flags" />
 <tile id="4" type="parapet north 0 -1 0" />
 <tile id="5" type="parapet north 0 -1 1" />
 <tile id="6" type="parapet north 0 0 0" />
 <tile id="7" type="parapet north 0 0 1" />
 <tile id="8" type="parapet north 0 1 0" />
 <tile id="9" type="parapet north 0 1 1" />
 <tile id="10" type="parapet north 1 -1 0" />
 <tile id="11" type="parapet north 1 -1 1" />
 <tile id="12" type="parapet north 1 0 1" />
 <tile id="13" type="parapet north 1 1 1" />
 <tile id="14" type="parapet north 1 1 2" />
 <tile id="15" type="parapet south 0 -1 0" />
 <tile id="16" type="parapet south 0 -1 1" />
 <tile id="17" type="parapet south 0 0 0" />
 <tile id="18" type="parapet south 0 0 1" />
 <tile id="19" type="parapet south 0 0 2" />
 <tile id="20" type="parapet south 0 1 0" />
 <tile id="21" type="parapet south 0 1 1" />
 <tile id="22" type="parapet south 0 1 2" />
 <tile id="23" type="parapet south 1 -1 0" />
 <tile id="24" type="parapet south 1 -1 1" />
 <tile id="25" type="parapet south 1 -1 2" />
 <tile id="26" type="parapet south 1 0 1" />
 <tile id="27" type="parapet south 1 0 2" />
 <tile id="28" type="parapet south 1 1 1" />
 <tile id="29" type="parapet south 1 1 2" />
</tileset>
