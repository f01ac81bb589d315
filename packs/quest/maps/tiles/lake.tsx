<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="lake" tilewidth="80" tileheight="80" tilecount="176" columns="8">
 <image source="lake.png" width="640" height="1760"/>
 <tile id="56" type="water"/>
 <tile id="57" type="water"/>
 <tile id="58" type="water"/>
 <tile id="59" type="water"/>
 <tile id="60" type="water"/>
 <tile id="61" type="water"/>
 <tile id="62" type="water"/>
 <tile id="63" type="water"/>
 <tile id="64" type="water"/>
 <tile id="65" type="water"/>
 <tile id="66" type="water"/>
 <tile id="67" type="water"/>
 <tile id="68" type="water"/>
 <tile id="69" type="water"/>
 <tile id="70" type="water"/>
 <tile id="71" type="water"/>
 <tile id="72" type="water"/>
 <tile id="73" type="water"/>
 <tile id="74" type="water"/>
 <tile id="75" type="water"/>
 <tile id="76" type="water"/>
 <tile id="77" type="water"/>
 <tile id="78" type="water"/>
 <tile id="79" type="water"/>
 <tile id="80" type="water"/>
 <tile id="81" type="water"/>
 <tile id="82" type="water"/>
 <tile id="83" type="water"/>
 <tile id="84" type="water"/>
 <tile id="85" type="water"/>
 <tile id="86" type="water"/>
 <tile id="87" type="water"/>
 <tile id="88" type="water"/>
 <tile id="89" type="water"/>
 <tile id="90" type="water"/>
 <tile id="91" type="water"/>
 <tile id="92" type="water"/>
 <tile id="93" type="water"/>
 <tile id="94" type="water"/>
 <tile id="95" type="water"/>
 <tile id="96" type="water"/>
 <tile id="97" type="water"/>
 <tile id="98" type="water"/>
 <tile id="99" type="water"/>
 <tile id="100" type="water"/>
 <tile id="101" type="water"/>
 <tile id="102" type="water"/>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="350"/>
   <frame tileid="104" duration="350"/>
   <frame tileid="105" duration="350"/>
   <frame tileid="106" duration="350"/>
  </animation>
 </tile>
 <tile id="109" type="solid"/>
 <tile id="110" type="solid"/>
 <tile id="111" type="solid"/>
 <tile id="112" type="solid"/>
 <tile id="113" type="solid"/>
 <tile id="114" type="solid"/>
 <tile id="115" type="solid"/>
 <tile id="116" type="solid"/>
 <tile id="117" type="solid"/>
 <tile id="118" type="solid"/>
 <tile id="119" type="solid"/>
 <tile id="120" type="solid"/>
 <tile id="121" type="solid"/>
 <tile id="122" type="solid"/>
 <tile id="123" type="solid"/>
 <tile id="124" type="solid"/>
 <tile id="125" type="solid"/>
 <tile id="126" type="solid"/>
 <tile id="127" type="solid"/>
 <tile id="128" type="solid"/>
 <tile id="129" type="solid"/>
 <tile id="130" type="solid"/>
 <tile id="131" type="solid"/>
 <tile id="132" type="solid"/>
 <tile id="133" type="solid"/>
 <tile id="134" type="solid"/>
 <tile id="135" type="solid"/>
 <tile id="136" type="solid"/>
 <tile id="137" type="solid"/>
 <tile id="138" type="solid"/>
 <tile id="139" type="solid"/>
 <tile id="140" type="solid"/>
 <tile id="141" type="solid"/>
 <tile id="142" type="solid"/>
 <tile id="143" type="solid"/>
 <tile id="144" type="solid"/>
 <tile id="145" type="solid"/>
 <tile id="146" type="solid"/>
 <tile id="147" type="solid"/>
 <tile id="148" type="solid"/>
 <tile id="149" type="solid"/>
 <tile id="150" type="solid"/>
 <tile id="151" type="solid"/>
 <tile id="152" type="solid"/>
 <tile id="153" type="solid"/>
 <tile id="154" type="solid"/>
 <tile id="155" type="solid"/>
 <tile id="157">
  <animation>
   <frame tileid="157" duration="140"/>
   <frame tileid="158" duration="140"/>
   <frame tileid="159" duration="140"/>
   <frame tileid="160" duration="140"/>
  </animation>
 </tile>
 <tile id="161" type="solid"/>
</tileset>
