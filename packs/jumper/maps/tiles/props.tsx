<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="160" tileheight="160" tilecount="12" columns="4">
 <tileoffset x="-40" y="0"/>
 <image source="props.png" width="640" height="480"/>
</tileset>
