<?xml version='1.0' encoding='UTF-8'?>
<objecttypes>
 <objecttype name="pawn" color="#4fa4e8">
  <property name="trade" type="string" propertytype="trade" default="" />
  <property name="rank" type="int" default="0" />
  <property name="traits" type="string" propertytype="traits" default="" />
  <property name="weapon" type="string" propertytype="weapon" default="spear" />
  <property name="attack" type="int" default="0" />
  <property name="health" type="int" default="0" />
  <property name="defence" type="int" default="0" />
 </objecttype>
 <objecttype name="warden" color="#ffd447">
  <property name="trade" type="string" propertytype="trade" default="" />
  <property name="rank" type="int" default="0" />
  <property name="traits" type="string" propertytype="traits" default="" />
 </objecttype>
 <objecttype name="building" color="#c98f4e">
  <property name="kind" type="string" propertytype="building kind" default="" />
  <property name="facing" type="string" propertytype="facing" default="south" />
  <property name="wear" type="float" default="0.25" />
  <property name="damaged" type="bool" default="false" />
 </objecttype>
 <objecttype name="pile" color="#e8dcc0">
  <property name="ware" type="string" propertytype="ware" default="" />
  <property name="count" type="int" default="0" />
 </objecttype>
 <objecttype name="monster" color="#c4363f">
  <property name="kind" type="string" propertytype="monster kind" default="" />
 </objecttype>
 <objecttype name="barrow" color="#9a5fc9">
  <property name="monster" type="string" propertytype="monster kind" default="" />
  <property name="strength" type="float" default="1.0" />
 </objecttype>
</objecttypes>
