<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="terrain" tilewidth="64" tileheight="64" tilecount="6" columns="6">
 <image source="terrain.png" width="384" height="64"/>
 <tile id="0" type="grass"/>
 <tile id="1" type="road"/>
 <tile id="2" type="tree"/>
 <tile id="3" type="pine"/>
 <tile id="4" type="rock"/>
 <tile id="5" type="water"/>
</tileset>
