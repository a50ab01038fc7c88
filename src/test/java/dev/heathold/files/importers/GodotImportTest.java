package dev.heathold.files.importers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.files.MapFiles;
import dev.heathold.files.Opened;
import dev.heathold.files.io.FileFixture;
import dev.heathold.scenario.Source;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Base64;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GodotImportTest extends FileFixture {
    /** Tile 0:0 is solid in its top left quarter, and 1:0 is mud. */
    private static final String TILESET = """
        [sub_resource type='TileSetAtlasSource' id='atlas']
        0:0/0 = 0
        0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 0, -8, 0, 0, -8, 0)
        1:0/0 = 0
        1:0/0/custom_data_0 = 'mud'
        [sub_resource type='TileSet' id='set']
        physics_layer_0/collision_layer = 1
        custom_data_layer_0/name = 'ground'
        sources/3 = SubResource('atlas')
        """;

    static final String VERSION_4 = quoted("[gd_scene format=3]\n" + TILESET + """
        [sub_resource type='RectangleShape2D' id='box']
        size = Vector2(32, 16)
        [node name='ZombieArena' type='Node2D']
        metadata/notes = Array[String](['a', &'b'])
        [node name='Map' type='TileMap' parent='.']
        tile_set = SubResource('set')
        format = 2
        layer_0/tile_data = PackedInt32Array(65535, 65539, 0, 65538, 65539, 0)
        [node name='Crate' type='StaticBody2D' parent='.']
        position = Vector2(8, 16)
        rotation = 1.5708
        [node name='Shape' type='CollisionShape2D' parent='Crate']
        shape = SubResource('box')
        [node name='ZombieSpawns' type='Node2D' parent='.']
        position = Vector2(16, 0)
        [node name='Marker2D' type='Marker2D' parent='ZombieSpawns']
        position = Vector2(8, 8)
        [node name='Bob' type='CharacterBody2D' parent='.' groups=['player']]
        position = Vector2(40, 8)
        [node name='BulletSpawn' type='Marker2D' parent='Bob']
        """);

    static final String VERSION_3 = quoted("""
        [gd_scene load_steps=3 format=2]
        [sub_resource type='RectangleShape2D' id=1]
        extents = Vector2( 4, 4 )
        [sub_resource type='TileSet' id=2]
        0/name = 'rock'
        0/region = Rect2( 0, 0, 32, 16 )
        0/tile_mode = 1
        0/autotile/tile_size = Vector2( 16, 16 )
        0/shapes = [ { 'autotile_coord': Vector2( 1, 0 ), 'shape': SubResource( 1 ), 'shape_transform': Transform2D( 1, 0, 0, 1, 12, 4 ) } ]
        [node name='Map' type='TileMap']
        tile_set = SubResource( 2 )
        cell_size = Vector2( 16, 16 )
        format = 1
        tile_data = PoolIntArray( 0, 0, 1, 1, -2147483648, 1, 2, 0, 0 )
        """);

    private static String layer(int... shorts) {
        ByteBuffer bytes = ByteBuffer.allocate(2 * shorts.length).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.of(shorts).forEach(number -> bytes.putShort((short) number));
        return quoted("[gd_scene format=4]\n" + TILESET
                + "[node name='Map' type='TileMapLayer']\ntile_set = SubResource('set')\ntile_map_data = PackedByteArray('"
                + Base64.getEncoder().encodeToString(bytes.array()) + "')\n");
    }

    @Test
    void bodiesAreWallsAndMarkersGoByTheNamesAroundThem() {
        Opened opened = open(VERSION_4);
        assertThat(drawn(opened)).isEqualTo(".#ED/.#..");
        assertThat(opened.scenario().source()).contains(new Source("godot", -16, 0, 16, 16));
        assertThat(opened.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ground=mud", "tile:3/1/0", "tile:3", "Map"})
    void aTileIsPickedByItsDataNumberOrLayer(String pick) {
        assertThat(drawn(open(VERSION_4, DEFAULTS.withRoughFrom(pick)))).isEqualTo("~#ED/.#.~");
    }

    @Test
    void aShapeFlipsWithItsTile() {
        assertThat(drawn(open(layer(0, 0, 0, 3, 0, 0, 0, 1, 0, 3, 0, 0, 3 << 12), DEFAULTS.withCellSize(8))))
                .isEqualTo("#.../...#");
        assertThat(drawn(open(VERSION_3, DEFAULTS.withCellSize(8)))).isEqualTo(".#..../..#...");
    }

    @Test
    void anInstancedSceneIsReadWithItsChanges() {
        write("project.godot", "");
        write("parts/room.tscn", VERSION_4);
        Path level = write("levels/one.tscn", quoted("""
            [gd_scene format=3]
            [ext_resource type='PackedScene' path='res://parts/room.tscn' id='1']
            [ext_resource type='PackedScene' path='res://gone/zombie.tscn' id='2']
            [node name='One' type='Node2D']
            [node name='Room' parent='.' instance=ExtResource('1')]
            position = Vector2(160, 0)
            [node name='Bob' parent='Room' index='3']
            position = Vector2(24, 24)
            [node name='Z' parent='.' instance=ExtResource('2')]
            position = Vector2(150, 20)
            """));
        Opened opened = MapFiles.open(level);
        assertThat(drawn(opened)).isEqualTo(".#E./E#D.");
        assertThat(warnings(opened)).singleElement().asString().contains("res://gone/zombie.tscn");
    }

    @Test
    void whatCannotBeReadSaysWhy() {
        assertThat(refusal(layer(0, 0, 0, 3))).contains("isn't 12 for each");
        assertThat(refusal(layer(1, 0, 0, 3, 0, 0, 0))).contains("a later Godot");
        assertThat(refusal(layer(0, -20_000, 0, 3, 0, 0, 0, 20_000, 0, 3, 0, 0, 0)))
                .contains("past the limit");
        assertThat(refusal(VERSION_4.replace("physics_layer_0/collision", "tile_shape = 3\nx")))
                .contains("hexagonal");
        assertThat(refusal(VERSION_4.substring(0, VERSION_4.indexOf("65538")))).contains("line 18", "cut off");
        assertThat(refusal(VERSION_4 + "<<<<<<< HEAD\n")).contains("conflict");
        assertThat(refusal(quoted("[gd_scene format=3]\n[node name='A' type='Node3D']")))
                .contains("no TileMap");
        Path circle = write(
                "a.tscn",
                quoted(
                        "[gd_scene format=3]\n[ext_resource path='a.tscn' id='1']\n[node name='A' instance=ExtResource('1')]"));
        assertThat(refusal(circle, DEFAULTS)).contains("hold itself");
    }
}
