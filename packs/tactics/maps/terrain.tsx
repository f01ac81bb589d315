<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="terrain" tilewidth="64" tileheight="64" tilecount="22" columns="22">
 <image source="terrain.png" width="1408" height="64"/>
 <tile id="0" type="grass"/>
 <tile id="1" type="road"/>
 <tile id="2" type="forest"/>
 <tile id="3" type="hill"/>
 <tile id="4" type="rock"/>
 <tile id="5" type="water"/>
 <tile id="6" type="ford"/>
 <tile id="7" type="bridge"/>
 <tile id="8" type="wall"/>
 <tile id="9" type="cracked-wall"/>
 <tile id="10" type="rubble"/>
 <tile id="11" type="floor"/>
 <tile id="12" type="carpet"/>
 <tile id="13" type="pillar"/>
 <tile id="14" type="shelves"/>
 <tile id="15" type="house"/>
 <tile id="16" type="fort"/>
 <tile id="17" type="brambles"/>
 <tile id="18" type="marsh"/>
 <tile id="19" type="wheat"/>
 <tile id="20" type="fence"/>
 <tile id="21" type="crates"/>
</tileset>
