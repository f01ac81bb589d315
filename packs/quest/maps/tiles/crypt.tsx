<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="crypt" tilewidth="80" tileheight="80" tilecount="120" columns="8">
 <image source="crypt.png" width="640" height="1200"/>
 <tile id="8" type="water"/>
 <tile id="9" type="water"/>
 <tile id="10" type="water"/>
 <tile id="11" type="water"/>
 <tile id="12" type="water"/>
 <tile id="13" type="water"/>
 <tile id="14" type="water"/>
 <tile id="15" type="water"/>
 <tile id="16" type="water"/>
 <tile id="17" type="water"/>
 <tile id="18" type="water"/>
 <tile id="19" type="water"/>
 <tile id="20" type="water"/>
 <tile id="21" type="water"/>
 <tile id="22" type="water"/>
 <tile id="23" type="water"/>
 <tile id="24" type="water"/>
 <tile id="25" type="water"/>
 <tile id="26" type="water"/>
 <tile id="27" type="water"/>
 <tile id="28" type="water"/>
 <tile id="29" type="water"/>
 <tile id="30" type="water"/>
 <tile id="31" type="water"/>
 <tile id="32" type="water"/>
 <tile id="33" type="water"/>
 <tile id="34" type="water"/>
 <tile id="35" type="water"/>
 <tile id="36" type="water"/>
 <tile id="37" type="water"/>
 <tile id="38" type="water"/>
 <tile id="39" type="water"/>
 <tile id="40" type="water"/>
 <tile id="41" type="water"/>
 <tile id="42" type="water"/>
 <tile id="43" type="water"/>
 <tile id="44" type="water"/>
 <tile id="45" type="water"/>
 <tile id="46" type="water"/>
 <tile id="47" type="water"/>
 <tile id="48" type="water"/>
 <tile id="49" type="water"/>
 <tile id="50" type="water"/>
 <tile id="51" type="water"/>
 <tile id="52" type="water"/>
 <tile id="53" type="water"/>
 <tile id="54" type="water"/>
 <tile id="55">
  <animation>
   <frame tileid="55" duration="350"/>
   <frame tileid="56" duration="350"/>
   <frame tileid="57" duration="350"/>
   <frame tileid="58" duration="350"/>
  </animation>
 </tile>
 <tile id="60" type="solid"/>
 <tile id="61" type="solid"/>
 <tile id="62" type="solid"/>
 <tile id="63" type="solid"/>
 <tile id="64" type="solid"/>
 <tile id="65" type="solid"/>
 <tile id="66" type="solid"/>
 <tile id="67" type="solid"/>
 <tile id="68" type="solid"/>
 <tile id="69" type="solid"/>
 <tile id="70" type="solid"/>
 <tile id="71" type="solid"/>
 <tile id="72" type="solid"/>
 <tile id="73" type="solid"/>
 <tile id="74" type="solid"/>
 <tile id="75" type="solid"/>
 <tile id="76" type="solid"/>
 <tile id="77" type="solid"/>
 <tile id="78" type="solid"/>
 <tile id="79" type="solid"/>
 <tile id="80" type="solid"/>
 <tile id="81" type="solid"/>
 <tile id="82" type="solid"/>
 <tile id="83" type="solid"/>
 <tile id="84" type="solid"/>
 <tile id="85" type="solid"/>
 <tile id="86" type="solid"/>
 <tile id="87" type="solid"/>
 <tile id="88" type="solid"/>
 <tile id="89" type="solid"/>
 <tile id="90" type="solid"/>
 <tile id="91" type="solid"/>
 <tile id="92" type="solid"/>
 <tile id="93" type="solid"/>
 <tile id="94" type="solid"/>
 <tile id="95" type="solid"/>
 <tile id="96" type="solid"/>
 <tile id="97" type="solid"/>
 <tile id="98" type="solid"/>
 <tile id="99" type="solid"/>
 <tile id="100" type="solid"/>
 <tile id="101" type="solid"/>
 <tile id="102" type="solid"/>
 <tile id="103" type="solid"/>
 <tile id="104" type="solid"/>
 <tile id="105" type="solid"/>
 <tile id="106" type="solid"/>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="140"/>
   <frame tileid="109" duration="140"/>
   <frame tileid="110" duration="140"/>
   <frame tileid="111" duration="140"/>
  </animation>
 </tile>
 <tile id="112" type="solid"/>
</tileset>
