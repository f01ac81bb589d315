<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="trees" tilewidth="160" tileheight="80" tilecount="10" columns="5">
 <tileoffset x="-40" y="0"/>
 <image source="trees.png" width="800" height="160"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
</tileset>
