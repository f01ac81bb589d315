<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="station" tilewidth="16" tileheight="16" tilecount="16" columns="8">
 <image source="station.png" width="128" height="32"/>
 <tile id="0" type="deck"/>
 <tile id="1" type="deck"/>
 <tile id="2" type="deck"/>
 <tile id="3" type="corridor"/>
 <tile id="4" type="wall"/>
 <tile id="5" type="wall"/>
 <tile id="6" type="wall"/>
 <tile id="7" type="crate"/>
 <tile id="8" type="coolant"><animation><frame tileid="8" duration="400"/><frame tileid="9" duration="400"/><frame tileid="10" duration="400"/><frame tileid="9" duration="400"/></animation></tile>
 <tile id="9" type="coolant"/>
 <tile id="10" type="coolant"/>
 <tile id="11" type="space"/>
 <tile id="12" type="space"/>
 <tile id="13" type="space"/>
</tileset>
