<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.minesweeper.game</id>
  <name>Minesweeper</name>
  <name xml:lang="zh-CN">扫雷</name>
  <summary>Clear the minefield by logic alone</summary>
  <summary xml:lang="zh-CN">只靠推理扫清雷区</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>The classic game, on boards that never need a guess. Hints explain the reasoning, a review tells skill from luck, and no game is ever lost when the window closes.</p>
    <p xml:lang="zh-CN">经典扫雷，每一局都不用猜。提示会讲清推理过程，复盘能分清实力和运气，关掉窗口也不会丢失任何一局。</p>
  </description>
  <launchable type="desktop-id">Minesweeper.desktop</launchable>
  <provides>
    <binary>minesweeper</binary>
    <binary>minesweeper-cli</binary>
    <mediatype>application/x-minesweeper-replay</mediatype>
    <mediatype>application/x-minesweeper-board</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1.0" date="2026-12-29"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
