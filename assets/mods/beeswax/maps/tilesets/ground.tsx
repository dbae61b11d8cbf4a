<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="ground" tilewidth="16" tileheight="16" tilecount="2136" columns="24">
 <image source="ground.png" width="384" height="1424" />
 <tile id="0" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="1" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="2" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="3" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="4" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="5" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="6" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="7" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="8" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="9" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="10" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="11" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="12" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="13" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="14" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="15" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="16" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="17" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="18" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="19" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="20" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="21" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="22" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="23" type="grass">
  <properties>
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="829">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="831">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="836">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="837">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="838">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="839">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="840">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="847">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="848">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="853">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="854">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="855">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="856">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="857">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="858">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="859">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="862">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="863">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="866">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="867">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="871">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="873">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="874">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="875">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="876">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="880">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="881">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="882">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="883">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="884">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="885">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="886">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="887">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="888">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="889">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="890">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="891">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="892">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="893">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="894">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="907">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="908">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="909">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="910">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="911">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="912">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="914">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="915">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="916">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="917">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="918">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="919">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="920">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="921">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="925">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="926">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="927">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="928">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="929">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="930">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="931">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="932">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="933">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="934">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="935">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="936">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="937">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="938">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="939">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="940">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="941">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="942">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="943">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="944">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="945">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="946">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="948">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="949">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="950">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="952">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="953">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="954">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="955">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="956">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="957">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="961">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="962">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="963">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="964">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="965">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="966">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="967">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="969">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="970">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="971">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="972">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="973">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="974">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="975">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="976">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="977">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="978">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="979">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="980">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="981">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="982">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="983">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="984">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="991">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="992">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="993">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="997">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="998">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="999">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1000">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1001">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1002">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1003">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1004">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1005">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1006">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1007">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1008">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1009">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1010">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1011">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1015">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1016">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1017">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1018">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1019">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1020">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1021">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1022">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1023">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1024">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1025">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1026">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1027">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1028">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1029">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1030">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1031">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1032">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1033">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1034">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1035">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1036">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1037">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1038">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1039">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1040">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1041">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1042">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1043">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1044">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1045">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1046">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1047">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1048">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1049">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1050">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1051">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1052">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1053">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1054">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1055">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1056">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1057">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1058">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1059">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1060">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1061">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1062">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1063">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1064">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1065">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1066">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1067">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1068">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1069">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1070">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1071">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1072">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1073">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1074">
  <properties>
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="1093">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1094">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1095">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1099">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1100">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1102">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1103">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1104">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1112">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1113">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1117">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1118">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1119">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1120">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1121">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1122">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1125">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1126">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1127">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1128">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1129">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1130">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1131">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1138">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1139">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1140">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1141">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1143">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1144">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1145">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1146">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1147">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1148">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1149">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1150">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1151">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1152">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1153">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1154">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1155">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1156">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1157">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1158">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1165">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1171">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1172">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1173">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1174">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1175">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1176">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1177">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1178">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1180">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1181">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1182">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1183">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1184">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1185">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1189">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1190">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1191">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1192">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1193">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1194">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1195">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1196">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1197">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1198">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1199">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1200">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1201">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1202">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1203">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1204">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1205">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1206">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1207">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1208">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1209">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1210">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1211">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1212">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1213">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1214">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1215">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1216">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1217">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1218">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1219">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1220">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1221">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1222">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1223">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1225">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1226">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1227">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1228">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1229">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1230">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1231">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1232">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1233">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1234">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1235">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1236">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1237">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1238">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1239">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1240">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1241">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1242">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1243">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1244">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1245">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1246">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1247">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1248">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1253">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1255">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1256">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1257">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1261">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1262">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1263">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1264">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1265">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1266">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1267">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1268">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1269">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1270">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1271">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1272">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1273">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1274">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1275">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1277">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1278">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1279">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1280">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1281">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1282">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1283">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1284">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1285">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1286">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1287">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1288">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1289">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1290">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1291">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1292">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1293">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1294">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1295">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1296">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1297">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1298">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1299">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1300">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1301">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1302">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1303">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1304">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1305">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1306">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1307">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1308">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1309">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1310">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1311">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1312">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1313">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1314">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1315">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1316">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1317">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1318">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1319">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1320">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1321">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1322">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1323">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1324">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1325">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1326">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1327">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1328">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1329">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1330">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1331">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1332">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1333">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1334">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1335">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1336">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1337">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1338">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1357">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1358">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1363">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1365">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1366">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1367">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1368">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1376">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1377">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1379">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1381">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1383">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1384">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1385">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1386">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1387">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1389">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1390">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1391">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1393">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1394">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1395">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1402">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1403">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1404">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1405">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1408">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1409">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1410">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1411">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1412">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1413">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1414">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1415">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1416">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1417">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1418">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1419">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1420">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1421">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1422">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1430">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1438">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1439">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1440">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1444">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1445">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1446">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1447">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1448">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1449">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1453">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1455">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1456">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1457">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1458">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1459">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1460">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1461">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1462">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1463">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1464">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1465">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1466">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1467">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1468">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1469">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1470">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1471">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1472">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1473">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1474">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1475">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1476">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1477">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1478">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1479">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1480">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1481">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1482">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1483">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1484">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1485">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1488">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1489">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1490">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1491">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1492">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1493">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1494">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1495">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1496">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1497">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1498">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1499">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1500">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1501">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1502">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1503">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1504">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1505">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1506">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1507">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1508">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1509">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1510">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1511">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1512">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1516">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1518">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1519">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1520">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1521">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1522">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1523">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1524">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1525">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1526">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1527">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1528">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1529">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1530">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1531">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1532">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1533">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1534">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1535">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1536">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1537">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1538">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1539">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1540">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1543">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1544">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1545">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1546">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1547">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1548">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1549">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1550">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1551">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1552">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1553">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1554">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1555">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1556">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1557">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1558">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1559">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1560">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1561">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1562">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1563">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1564">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1565">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1566">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1567">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1568">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1569">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1570">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1571">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1572">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1573">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1574">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1575">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1576">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1577">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1578">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1579">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1580">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1581">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1582">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1583">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1584">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1585">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1586">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1587">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1588">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1589">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1590">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1591">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1592">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1593">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1594">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1595">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1596">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1597">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1598">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1599">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1600">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1601">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1602">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1612">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1622">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1627">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1630">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1631">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1632">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1641">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1646">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1647">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1649">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1650">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1652">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1653">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1654">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1655">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1656">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1657">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1658">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1659">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1663">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1665">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1666">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1667">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1668">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1669">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1670">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1672">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1674">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1675">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1676">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1677">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1678">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1679">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1680">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1681">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1682">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1683">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1684">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1685">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1686">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1695">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1696">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1699">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1700">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1702">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1703">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1704">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1707">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1708">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1709">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1710">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1711">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1712">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1713">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1715">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1720">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1721">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1722">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1723">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1726">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1727">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1728">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1729">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1730">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1731">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1732">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1733">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1734">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1735">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1736">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1737">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1738">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1739">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1740">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1741">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1742">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1743">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1744">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1745">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1746">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1747">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1748">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1749">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1750">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1751">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1752">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1753">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1754">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1755">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1756">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1757">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1758">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1760">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1761">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1762">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1763">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1764">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1765">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1766">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1767">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1768">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1769">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1770">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1771">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1772">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1773">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1774">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1775">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1776">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1780">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1781">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1782">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1783">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1784">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1785">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1787">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1789">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1790">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1791">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1792">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1793">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1794">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1795">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1797">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1798">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1799">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1800">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1801">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1802">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1803">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1805">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1806">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1807">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1808">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1809">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1810">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1811">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1812">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1814">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1815">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1816">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1817">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1818">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1819">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1820">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1821">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1822">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1823">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1824">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1825">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1826">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1827">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1828">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1829">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1830">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1831">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1832">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1833">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1834">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1835">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1836">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1837">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1838">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1839">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1840">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1841">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1842">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1843">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1844">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1845">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1846">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1847">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1848">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1849">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1850">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1851">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1852">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1853">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1854">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1855">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1856">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1857">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1858">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1859">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1860">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1861">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1862">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1863">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1864">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1865">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1866">
  <properties>
   <property name="terrain" value="dirt" />
  </properties>
 </tile>
 <tile id="1894">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1895">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1896">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1905">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1909">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1910">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1911">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1912">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1913">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1914">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1915">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1918">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1919">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1920">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1921">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1922">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1923">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1930">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1931">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1932">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1936">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1937">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1938">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1939">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1940">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1941">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1942">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1943">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1944">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1945">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1946">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1947">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1948">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1949">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1950">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1963">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1964">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1965">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1966">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1967">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1968">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1972">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1973">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1974">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1975">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1976">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1977">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1981">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1982">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1983">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1984">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1985">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1986">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1988">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1989">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1990">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1991">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1992">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1993">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1994">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1995">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1996">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1997">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1998">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="1999">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2000">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2001">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2002">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2003">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2004">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2005">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2006">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2007">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2008">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2009">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2010">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2011">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2012">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2013">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2015">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2017">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2018">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2019">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2020">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2021">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2022">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2023">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2024">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2025">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2026">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2027">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2028">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2029">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2030">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2031">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2032">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2033">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2034">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2035">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2036">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2037">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2038">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2039">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2040">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2047">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2048">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2049">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2053">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2054">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2055">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2056">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2057">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2058">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2059">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2060">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2061">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2062">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2063">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2064">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2065">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2066">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2067">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2071">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2072">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2073">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2074">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2075">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2076">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2077">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2078">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2079">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2080">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2081">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2082">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2083">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2084">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2085">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2086">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2087">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2088">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2089">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2090">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2091">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2092">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2093">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2094">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2095">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2096">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2097">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2098">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2099">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2100">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2101">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2102">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2103">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2104">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2105">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2106">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2107">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2108">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2109">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2110">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2111">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2112">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2113">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2114">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2115">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2116">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2117">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2118">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2119">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2120">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2121">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2122">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2123">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2124">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2125">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2126">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2127">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2128">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2129">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="2130">
  <properties>
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="sunlight" type="corner" tile="282">
   <wangcolor name="No sunlight" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of sunlight" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full sunlight" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="24" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="25" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="26" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="27" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="28" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="29" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="30" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="31" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="32" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="33" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="34" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="35" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="36" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="37" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="38" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="39" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="40" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="41" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="42" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="43" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="44" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="45" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="46" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="47" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="48" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="49" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="50" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="51" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="52" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="53" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="54" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="55" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="56" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="57" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="58" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="59" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="60" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="61" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="62" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="63" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="64" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="65" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="66" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="67" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="68" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="69" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="70" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="71" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="72" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="73" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="74" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="75" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="76" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="77" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="78" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="79" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="80" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="81" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="82" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="83" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="84" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="85" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="86" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="87" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="88" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="89" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="90" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="91" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="92" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="93" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="94" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="95" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="96" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="97" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="98" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="99" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="100" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="101" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="102" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="103" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="104" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="105" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="106" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="107" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="108" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="109" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="110" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="111" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="112" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="113" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="114" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="115" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="116" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="117" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="118" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="119" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="120" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="121" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="122" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="123" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="124" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="125" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="126" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="127" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="128" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="129" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="130" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="131" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="132" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="133" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="134" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="135" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="136" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="137" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="138" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="139" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="140" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="141" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="142" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="143" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="144" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="145" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="146" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="147" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="148" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="149" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="150" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="151" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="152" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="153" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="154" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="155" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="156" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="157" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="158" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="159" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="160" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="161" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="162" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="163" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="164" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="165" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="166" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="167" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="168" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="169" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="170" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="171" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="172" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="173" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="174" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="175" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="176" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="177" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="178" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="179" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="180" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="181" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="182" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="183" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="184" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="185" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="186" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="187" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="188" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="189" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="190" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="191" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="192" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="193" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="194" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="195" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="196" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="197" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="198" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="199" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="200" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="201" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="202" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="203" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="204" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="205" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="206" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="207" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="208" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="209" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="210" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="211" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="212" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="213" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="214" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="215" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="216" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="217" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="218" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="219" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="220" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="221" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="222" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="223" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="224" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="225" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="226" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="227" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="228" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="229" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="230" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="231" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="232" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="233" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="234" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="235" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="236" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="237" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="238" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="239" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="240" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="241" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="242" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="243" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="244" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="245" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="246" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="247" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="248" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="249" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="250" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="251" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="252" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="253" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="254" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="255" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="256" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="257" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="258" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="259" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="260" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="261" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="262" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="263" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="264" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="265" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="266" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="267" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="268" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="269" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="270" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="271" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="272" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="273" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="274" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="275" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="276" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="277" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="278" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="279" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="280" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="281" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="282" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="shade" type="corner" tile="546">
   <wangcolor name="No shade" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of shade" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full shade" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="288" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="289" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="290" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="291" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="292" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="293" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="294" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="295" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="296" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="297" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="298" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="299" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="300" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="301" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="302" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="303" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="304" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="305" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="306" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="307" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="308" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="309" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="310" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="311" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="312" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="313" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="314" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="315" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="316" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="317" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="318" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="319" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="320" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="321" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="322" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="323" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="324" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="325" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="326" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="327" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="328" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="329" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="330" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="331" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="332" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="333" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="334" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="335" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="336" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="337" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="338" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="339" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="340" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="341" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="342" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="343" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="344" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="345" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="346" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="347" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="348" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="349" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="350" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="351" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="352" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="353" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="354" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="355" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="356" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="357" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="358" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="359" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="360" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="361" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="362" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="363" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="364" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="365" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="366" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="367" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="368" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="369" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="370" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="371" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="372" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="373" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="374" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="375" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="376" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="377" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="378" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="379" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="380" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="381" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="382" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="383" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="384" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="385" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="386" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="387" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="388" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="389" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="390" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="391" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="392" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="393" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="394" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="395" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="396" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="397" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="398" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="399" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="400" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="401" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="402" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="403" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="404" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="405" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="406" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="407" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="408" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="409" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="410" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="411" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="412" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="413" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="414" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="415" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="416" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="417" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="418" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="419" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="420" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="421" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="422" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="423" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="424" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="425" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="426" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="427" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="428" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="429" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="430" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="431" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="432" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="433" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="434" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="435" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="436" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="437" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="438" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="439" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="440" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="441" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="442" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="443" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="444" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="445" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="446" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="447" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="448" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="449" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="450" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="451" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="452" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="453" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="454" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="455" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="456" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="457" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="458" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="459" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="460" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="461" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="462" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="463" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="464" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="465" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="466" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="467" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="468" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="469" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="470" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="471" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="472" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="473" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="474" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="475" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="476" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="477" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="478" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="479" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="480" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="481" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="482" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="483" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="484" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="485" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="486" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="487" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="488" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="489" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="490" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="491" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="492" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="493" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="494" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="495" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="496" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="497" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="498" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="499" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="500" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="501" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="502" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="503" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="504" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="505" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="506" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="507" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="508" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="509" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="510" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="511" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="512" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="513" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="514" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="515" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="516" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="517" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="518" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="519" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="520" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="521" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="522" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="523" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="524" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="525" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="526" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="527" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="528" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="529" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="530" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="531" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="532" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="533" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="534" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="535" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="536" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="537" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="538" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="539" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="540" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="541" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="542" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="543" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="544" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="545" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="546" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="gloom" type="corner" tile="810">
   <wangcolor name="No gloom" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of gloom" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full gloom" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="552" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="553" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="554" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="555" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="556" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="557" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="558" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="559" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="560" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="561" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="562" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="563" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="564" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="565" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="566" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="567" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="568" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="569" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="570" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="571" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="572" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="573" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="574" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="575" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="576" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="577" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="578" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="579" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="580" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="581" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="582" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="583" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="584" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="585" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="586" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="587" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="588" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="589" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="590" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="591" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="592" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="593" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="594" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="595" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="596" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="597" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="598" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="599" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="600" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="601" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="602" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="603" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="604" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="605" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="606" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="607" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="608" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="609" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="610" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="611" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="612" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="613" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="614" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="615" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="616" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="617" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="618" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="619" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="620" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="621" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="622" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="623" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="624" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="625" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="626" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="627" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="628" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="629" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="630" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="631" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="632" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="633" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="634" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="635" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="636" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="637" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="638" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="639" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="640" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="641" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="642" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="643" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="644" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="645" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="646" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="647" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="648" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="649" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="650" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="651" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="652" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="653" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="654" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="655" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="656" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="657" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="658" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="659" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="660" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="661" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="662" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="663" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="664" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="665" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="666" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="667" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="668" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="669" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="670" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="671" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="672" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="673" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="674" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="675" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="676" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="677" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="678" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="679" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="680" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="681" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="682" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="683" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="684" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="685" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="686" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="687" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="688" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="689" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="690" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="691" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="692" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="693" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="694" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="695" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="696" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="697" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="698" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="699" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="700" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="701" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="702" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="703" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="704" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="705" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="706" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="707" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="708" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="709" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="710" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="711" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="712" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="713" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="714" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="715" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="716" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="717" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="718" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="719" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="720" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="721" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="722" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="723" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="724" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="725" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="726" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="727" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="728" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="729" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="730" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="731" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="732" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="733" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="734" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="735" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="736" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="737" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="738" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="739" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="740" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="741" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="742" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="743" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="744" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="745" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="746" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="747" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="748" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="749" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="750" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="751" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="752" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="753" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="754" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="755" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="756" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="757" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="758" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="759" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="760" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="761" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="762" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="763" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="764" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="765" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="766" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="767" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="768" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="769" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="770" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="771" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="772" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="773" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="774" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="775" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="776" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="777" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="778" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="779" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="780" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="781" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="782" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="783" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="784" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="785" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="786" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="787" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="788" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="789" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="790" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="791" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="792" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="793" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="794" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="795" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="796" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="797" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="798" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="799" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="800" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="801" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="802" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="803" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="804" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="805" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="806" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="807" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="808" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="809" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="810" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="sand" type="corner" tile="1074">
   <wangcolor name="No sand" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of sand" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full sand" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="816" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="817" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="818" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="819" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="820" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="821" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="822" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="823" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="824" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="825" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="826" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="827" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="828" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="829" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="830" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="831" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="832" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="833" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="834" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="835" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="836" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="837" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="838" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="839" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="840" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="841" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="842" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="843" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="844" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="845" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="846" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="847" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="848" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="849" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="850" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="851" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="852" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="853" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="854" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="855" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="856" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="857" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="858" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="859" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="860" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="861" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="862" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="863" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="864" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="865" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="866" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="867" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="868" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="869" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="870" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="871" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="872" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="873" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="874" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="875" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="876" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="877" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="878" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="879" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="880" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="881" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="882" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="883" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="884" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="885" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="886" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="887" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="888" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="889" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="890" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="891" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="892" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="893" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="894" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="895" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="896" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="897" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="898" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="899" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="900" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="901" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="902" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="903" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="904" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="905" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="906" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="907" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="908" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="909" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="910" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="911" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="912" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="913" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="914" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="915" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="916" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="917" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="918" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="919" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="920" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="921" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="922" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="923" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="924" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="925" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="926" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="927" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="928" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="929" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="930" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="931" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="932" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="933" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="934" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="935" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="936" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="937" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="938" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="939" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="940" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="941" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="942" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="943" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="944" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="945" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="946" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="947" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="948" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="949" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="950" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="951" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="952" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="953" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="954" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="955" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="956" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="957" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="958" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="959" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="960" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="961" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="962" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="963" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="964" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="965" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="966" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="967" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="968" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="969" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="970" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="971" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="972" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="973" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="974" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="975" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="976" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="977" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="978" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="979" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="980" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="981" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="982" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="983" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="984" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="985" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="986" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="987" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="988" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="989" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="990" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="991" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="992" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="993" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="994" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="995" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="996" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="997" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="998" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="999" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="1000" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="1001" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="1002" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="1003" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="1004" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="1005" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="1006" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="1007" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="1008" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="1009" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="1010" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="1011" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="1012" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="1013" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="1014" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="1015" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="1016" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="1017" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="1018" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="1019" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="1020" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="1021" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="1022" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="1023" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="1024" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="1025" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="1026" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="1027" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="1028" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="1029" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="1030" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="1031" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="1032" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="1033" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="1034" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="1035" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="1036" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="1037" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="1038" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="1039" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="1040" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="1041" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="1042" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="1043" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="1044" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="1045" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="1046" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="1047" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="1048" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="1049" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="1050" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="1051" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="1052" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="1053" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="1054" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="1055" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="1056" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="1057" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="1058" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="1059" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="1060" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="1061" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="1062" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="1063" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1064" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1065" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1066" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1067" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1068" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1069" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1070" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1071" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1072" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1073" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1074" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="dirt" type="corner" tile="1338">
   <wangcolor name="No dirt" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of dirt" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full dirt" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="1080" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1081" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="1082" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="1083" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="1084" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="1085" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="1086" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="1087" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="1088" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="1089" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="1090" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="1091" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="1092" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="1093" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="1094" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="1095" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="1096" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="1097" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="1098" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="1099" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="1100" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="1101" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="1102" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="1103" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="1104" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="1105" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="1106" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="1107" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="1108" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="1109" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="1110" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="1111" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="1112" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="1113" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="1114" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="1115" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="1116" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="1117" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="1118" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="1119" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="1120" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="1121" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="1122" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="1123" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="1124" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="1125" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="1126" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="1127" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="1128" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="1129" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="1130" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="1131" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="1132" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="1133" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="1134" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="1135" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="1136" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="1137" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="1138" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="1139" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="1140" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="1141" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="1142" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="1143" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="1144" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="1145" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="1146" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="1147" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="1148" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="1149" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="1150" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="1151" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="1152" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="1153" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="1154" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="1155" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="1156" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="1157" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="1158" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="1159" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="1160" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="1161" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="1162" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="1163" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="1164" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="1165" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="1166" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="1167" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="1168" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="1169" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="1170" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="1171" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="1172" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="1173" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="1174" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="1175" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="1176" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="1177" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="1178" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="1179" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="1180" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="1181" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="1182" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="1183" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="1184" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="1185" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="1186" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="1187" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="1188" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="1189" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="1190" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="1191" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="1192" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="1193" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="1194" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="1195" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="1196" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="1197" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="1198" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1199" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1200" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1201" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1202" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1203" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1204" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1205" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1206" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1207" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1208" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1209" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1210" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="1211" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="1212" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="1213" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="1214" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="1215" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="1216" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="1217" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="1218" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="1219" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="1220" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="1221" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="1222" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="1223" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="1224" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="1225" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="1226" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="1227" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="1228" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="1229" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="1230" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="1231" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="1232" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="1233" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="1234" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="1235" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="1236" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="1237" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="1238" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="1239" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="1240" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="1241" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="1242" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="1243" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="1244" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="1245" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="1246" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="1247" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="1248" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="1249" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="1250" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="1251" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="1252" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="1253" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="1254" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="1255" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="1256" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="1257" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="1258" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="1259" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="1260" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="1261" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="1262" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="1263" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="1264" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="1265" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="1266" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="1267" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="1268" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="1269" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="1270" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="1271" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="1272" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="1273" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="1274" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="1275" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="1276" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="1277" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="1278" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="1279" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="1280" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="1281" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="1282" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="1283" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="1284" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="1285" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="1286" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="1287" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="1288" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="1289" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="1290" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="1291" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="1292" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="1293" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="1294" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="1295" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="1296" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="1297" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="1298" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="1299" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="1300" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="1301" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="1302" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="1303" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="1304" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="1305" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="1306" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="1307" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="1308" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="1309" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="1310" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="1311" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="1312" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="1313" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="1314" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="1315" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="1316" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="1317" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="1318" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="1319" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="1320" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="1321" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="1322" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="1323" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="1324" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="1325" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="1326" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="1327" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1328" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1329" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1330" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1331" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1332" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1333" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1334" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1335" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1336" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1337" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1338" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="cobbles" type="corner" tile="1602">
   <wangcolor name="No cobbles" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of cobbles" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full cobbles" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="1344" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1345" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="1346" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="1347" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="1348" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="1349" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="1350" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="1351" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="1352" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="1353" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="1354" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="1355" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="1356" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="1357" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="1358" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="1359" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="1360" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="1361" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="1362" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="1363" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="1364" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="1365" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="1366" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="1367" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="1368" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="1369" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="1370" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="1371" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="1372" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="1373" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="1374" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="1375" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="1376" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="1377" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="1378" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="1379" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="1380" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="1381" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="1382" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="1383" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="1384" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="1385" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="1386" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="1387" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="1388" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="1389" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="1390" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="1391" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="1392" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="1393" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="1394" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="1395" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="1396" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="1397" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="1398" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="1399" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="1400" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="1401" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="1402" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="1403" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="1404" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="1405" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="1406" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="1407" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="1408" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="1409" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="1410" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="1411" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="1412" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="1413" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="1414" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="1415" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="1416" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="1417" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="1418" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="1419" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="1420" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="1421" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="1422" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="1423" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="1424" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="1425" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="1426" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="1427" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="1428" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="1429" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="1430" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="1431" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="1432" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="1433" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="1434" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="1435" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="1436" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="1437" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="1438" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="1439" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="1440" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="1441" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="1442" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="1443" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="1444" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="1445" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="1446" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="1447" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="1448" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="1449" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="1450" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="1451" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="1452" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="1453" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="1454" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="1455" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="1456" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="1457" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="1458" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="1459" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="1460" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="1461" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="1462" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1463" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1464" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1465" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1466" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1467" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1468" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1469" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1470" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1471" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1472" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1473" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1474" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="1475" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="1476" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="1477" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="1478" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="1479" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="1480" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="1481" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="1482" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="1483" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="1484" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="1485" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="1486" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="1487" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="1488" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="1489" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="1490" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="1491" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="1492" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="1493" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="1494" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="1495" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="1496" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="1497" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="1498" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="1499" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="1500" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="1501" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="1502" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="1503" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="1504" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="1505" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="1506" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="1507" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="1508" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="1509" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="1510" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="1511" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="1512" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="1513" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="1514" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="1515" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="1516" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="1517" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="1518" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="1519" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="1520" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="1521" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="1522" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="1523" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="1524" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="1525" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="1526" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="1527" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="1528" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="1529" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="1530" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="1531" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="1532" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="1533" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="1534" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="1535" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="1536" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="1537" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="1538" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="1539" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="1540" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="1541" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="1542" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="1543" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="1544" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="1545" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="1546" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="1547" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="1548" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="1549" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="1550" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="1551" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="1552" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="1553" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="1554" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="1555" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="1556" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="1557" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="1558" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="1559" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="1560" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="1561" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="1562" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="1563" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="1564" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="1565" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="1566" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="1567" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="1568" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="1569" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="1570" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="1571" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="1572" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="1573" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="1574" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="1575" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="1576" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="1577" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="1578" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="1579" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="1580" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="1581" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="1582" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="1583" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="1584" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="1585" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="1586" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="1587" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="1588" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="1589" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="1590" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="1591" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1592" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1593" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1594" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1595" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1596" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1597" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1598" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1599" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1600" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1601" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1602" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="ruins" type="corner" tile="1866">
   <wangcolor name="No ruins" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of ruins" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full ruins" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="1608" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1609" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="1610" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="1611" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="1612" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="1613" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="1614" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="1615" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="1616" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="1617" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="1618" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="1619" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="1620" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="1621" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="1622" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="1623" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="1624" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="1625" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="1626" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="1627" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="1628" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="1629" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="1630" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="1631" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="1632" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="1633" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="1634" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="1635" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="1636" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="1637" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="1638" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="1639" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="1640" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="1641" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="1642" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="1643" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="1644" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="1645" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="1646" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="1647" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="1648" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="1649" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="1650" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="1651" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="1652" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="1653" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="1654" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="1655" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="1656" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="1657" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="1658" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="1659" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="1660" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="1661" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="1662" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="1663" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="1664" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="1665" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="1666" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="1667" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="1668" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="1669" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="1670" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="1671" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="1672" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="1673" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="1674" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="1675" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="1676" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="1677" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="1678" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="1679" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="1680" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="1681" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="1682" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="1683" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="1684" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="1685" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="1686" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="1687" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="1688" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="1689" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="1690" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="1691" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="1692" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="1693" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="1694" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="1695" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="1696" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="1697" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="1698" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="1699" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="1700" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="1701" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="1702" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="1703" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="1704" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="1705" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="1706" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="1707" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="1708" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="1709" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="1710" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="1711" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="1712" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="1713" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="1714" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="1715" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="1716" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="1717" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="1718" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="1719" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="1720" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="1721" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="1722" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="1723" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="1724" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="1725" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="1726" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1727" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1728" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1729" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1730" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1731" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1732" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1733" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1734" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1735" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1736" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1737" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1738" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="1739" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="1740" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="1741" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="1742" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="1743" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="1744" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="1745" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="1746" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="1747" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="1748" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="1749" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="1750" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="1751" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="1752" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="1753" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="1754" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="1755" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="1756" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="1757" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="1758" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="1759" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="1760" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="1761" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="1762" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="1763" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="1764" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="1765" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="1766" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="1767" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="1768" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="1769" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="1770" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="1771" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="1772" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="1773" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="1774" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="1775" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="1776" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="1777" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="1778" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="1779" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="1780" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="1781" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="1782" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="1783" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="1784" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="1785" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="1786" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="1787" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="1788" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="1789" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="1790" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="1791" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="1792" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="1793" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="1794" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="1795" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="1796" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="1797" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="1798" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="1799" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="1800" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="1801" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="1802" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="1803" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="1804" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="1805" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="1806" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="1807" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="1808" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="1809" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="1810" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="1811" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="1812" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="1813" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="1814" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="1815" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="1816" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="1817" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="1818" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="1819" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="1820" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="1821" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="1822" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="1823" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="1824" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="1825" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="1826" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="1827" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="1828" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="1829" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="1830" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="1831" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="1832" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="1833" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="1834" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="1835" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="1836" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="1837" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="1838" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="1839" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="1840" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="1841" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="1842" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="1843" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="1844" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="1845" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="1846" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="1847" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="1848" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="1849" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="1850" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="1851" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="1852" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="1853" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="1854" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="1855" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1856" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1857" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1858" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1859" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1860" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1861" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1862" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1863" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1864" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1865" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="1866" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="rock" type="corner" tile="2130">
   <wangcolor name="No rock" color="#689a48" tile="-1" probability="1" />
   <wangcolor name="Fringe of rock" color="#ffd447" tile="-1" probability="1" />
   <wangcolor name="Full rock" color="#c4363f" tile="-1" probability="1" />
   <wangtile tileid="1872" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1873" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="1874" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="1875" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="1876" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="1877" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="1878" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="1879" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="1880" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="1881" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="1882" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="1883" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="1884" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="1885" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="1886" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="1887" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="1888" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="1889" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="1890" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="1891" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="1892" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="1893" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="1894" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="1895" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="1896" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="1897" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="1898" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="1899" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="1900" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="1901" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="1902" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="1903" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="1904" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="1905" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="1906" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="1907" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="1908" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="1909" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="1910" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="1911" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="1912" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="1913" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="1914" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="1915" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="1916" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="1917" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="1918" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="1919" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="1920" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="1921" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="1922" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="1923" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="1924" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="1925" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="1926" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="1927" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="1928" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="1929" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="1930" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="1931" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="1932" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="1933" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="1934" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="1935" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="1936" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="1937" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="1938" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="1939" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="1940" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="1941" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="1942" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="1943" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="1944" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="1945" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="1946" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="1947" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="1948" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="1949" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="1950" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="1951" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="1952" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="1953" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="1954" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="1955" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="1956" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="1957" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="1958" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="1959" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="1960" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="1961" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="1962" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="1963" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="1964" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="1965" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="1966" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="1967" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="1968" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="1969" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="1970" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="1971" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="1972" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="1973" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="1974" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="1975" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="1976" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="1977" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="1978" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="1979" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="1980" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="1981" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="1982" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="1983" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="1984" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="1985" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="1986" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="1987" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="1988" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="1989" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="1990" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1991" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1992" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1993" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1994" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1995" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1996" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1997" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1998" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="1999" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="2000" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="2001" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="2002" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="2003" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="2004" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="2005" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="2006" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="2007" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="2008" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="2009" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="2010" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="2011" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="2012" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="2013" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="2014" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="2015" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="2016" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="2017" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="2018" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="2019" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="2020" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="2021" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="2022" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="2023" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="2024" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="2025" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="2026" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="2027" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="2028" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="2029" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="2030" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="2031" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="2032" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="2033" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="2034" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="2035" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="2036" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="2037" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="2038" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="2039" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="2040" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="2041" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="2042" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="2043" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="2044" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="2045" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="2046" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="2047" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="2048" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="2049" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="2050" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="2051" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="2052" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="2053" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="2054" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="2055" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="2056" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="2057" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="2058" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="2059" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="2060" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="2061" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="2062" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="2063" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="2064" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="2065" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="2066" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="2067" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="2068" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="2069" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="2070" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="2071" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="2072" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="2073" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="2074" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="2075" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="2076" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="2077" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="2078" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="2079" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="2080" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="2081" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="2082" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="2083" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="2084" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="2085" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="2086" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="2087" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="2088" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="2089" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="2090" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="2091" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="2092" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="2093" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="2094" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="2095" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="2096" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="2097" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="2098" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="2099" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="2100" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="2101" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="2102" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="2103" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="2104" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="2105" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="2106" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="2107" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="2108" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="2109" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="2110" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="2111" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="2112" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="2113" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="2114" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="2115" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="2116" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="2117" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="2118" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="2119" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="2120" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="2121" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="2122" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="2123" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="2124" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="2125" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="2126" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="2127" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="2128" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="2129" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="2130" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
 </wangsets>
</tileset>
