package dev.heathold.files.importers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.files.io.FileFixture;
import dev.heathold.files.link.Preview;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** In each level, the second tile of a sheet is placed on the second cell, flipped from left to right. */
class LevelArtTest extends FileFixture {
    private static final int MARK = 0xFF12_3456;

    static Stream<String> levels() {
        return Stream.of(
                "<map width='2' height='1' tilewidth='2' tileheight='2'><tileset firstgid='1' tilewidth='2' tileheight='2' columns='2'><image source='sheet.png'/></tileset>"
                        + "<layer name='Walls' width='2' height='1'><data encoding='csv'>1,2147483650</data></layer></map>",
                LdtkImportTest.project("""
                'defs': {'tilesets': [{'uid': 1, 'relPath': 'sheet.png', 'tileGridSize': 2, '__cWid': 2}]},
                'levels': [{'layerInstances': [{'__identifier': 'Walls', '__type': 'IntGrid', '__gridSize': 2, '__cWid': 2, '__cHei': 1,
                  '__tilesetDefUid': 1, 'intGridCsv': [1, 1], 'autoLayerTiles': [{'px': [2, 0], 'f': 1, 't': 1}]}]}]"""),
                """
            [gd_scene format=3]
            [ext_resource path='res://sheet.png' id='1']
            [sub_resource type='TileSetAtlasSource' id='a']
            texture = ExtResource('1')
            texture_region_size = Vector2i(2, 2)
            [sub_resource type='TileSet' id='s']
            tile_size = Vector2i(2, 2)
            sources/0 = SubResource('a')
            [node name='Walls' type='TileMap']
            tile_set = SubResource('s')
            layer_0/tile_data = PackedInt32Array(0, 0, 0, 1, 65536, 268435456)
            """,
                """
            [gd_scene format=2]
            [ext_resource path='res://sheet.png' id=1]
            [sub_resource type='TileSet' id=2]
            1/texture = ExtResource( 1 )
            1/region = Rect2( 2, 0, 2, 2 )
            [node name='Walls' type='TileMap']
            tile_set = SubResource( 2 )
            cell_size = Vector2( 2, 2 )
            format = 1
            tile_data = PoolIntArray( 0, 0, 0, 1, 536870913, 0 )
            """);
    }

    @ParameterizedTest(name = "level {index}")
    @MethodSource("levels")
    void aTileIsDrawnWhereAndHowItIsPlaced(String level) {
        Path file = write("level", quoted(level));
        assertThat(Preview.of(file, DEFAULTS).contents().scenery().orElseThrow().art())
                .as("with no image")
                .isEmpty();
        BufferedImage sheet = new BufferedImage(4, 2, BufferedImage.TYPE_INT_ARGB);
        sheet.setRGB(2, 0, MARK);
        write("sheet.png", PngImportTest.png(sheet));
        BufferedImage art = Preview.of(file, DEFAULTS)
                .contents()
                .scenery()
                .orElseThrow()
                .art()
                .orElseThrow();
        assertThat(art.getRGB(0, 0, 4, 2, null, 0, 4)).containsExactly(0, 0, 0, MARK, 0, 0, 0, 0);
    }
}
