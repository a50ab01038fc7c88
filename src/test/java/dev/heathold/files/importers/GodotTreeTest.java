package dev.heathold.files.importers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.files.ImportOptions;
import dev.heathold.files.MapFiles;
import dev.heathold.files.Opened;
import dev.heathold.files.io.FileFixture;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The ways in which Godot's users build a scene's tree, and in which its files move. */
class GodotTreeTest extends FileFixture {
    private static final String BOX = "[sub_resource type='RectangleShape2D' id='box']\nsize = Vector2(16, 16)\n";

    /** A node on the centre of a cell of the top row, or where its parent is for a column below zero. */
    private static String node(String path, String what, int column) {
        int slash = path.lastIndexOf('/');
        return "[node name='" + path.substring(slash + 1) + "' parent='" + (slash < 0 ? "." : path.substring(0, slash))
                + "' "
                + (Character.isUpperCase(what.charAt(0))
                        ? "type='" + what + "'"
                        : "instance=ExtResource('" + what + "')")
                + "]\n" + (column < 0 ? "" : "position = Vector2(" + 16 * column + ", 0)\n");
    }

    private static String shape(String body) {
        return node(body.isEmpty() ? "Shape" : body + "/Shape", "CollisionShape2D", -1)
                + "shape = SubResource('box')\n";
    }

    private static String references(String nodes) {
        return Pattern.compile("ExtResource\\('(\\w+)'\\)")
                .matcher(nodes)
                .results()
                .map(found -> "[ext_resource path='res://" + found.group(1) + ".tscn' id='" + found.group(1) + "']\n")
                .collect(Collectors.joining());
    }

    private void scene(String file, String type, String nodes) {
        write(
                file + ".tscn",
                quoted("[gd_scene format=3]\n" + references(nodes) + BOX + "[node name='Root' type='" + type + "']\n"
                        + nodes));
    }

    /** Opens a row of six tiles, whose last is solid. The nodes' origin is the centre of the first. */
    private Opened level(String heading, String nodes, ImportOptions options) {
        write("project.godot", "");
        return MapFiles.open(
                write("level.tscn", quoted("[gd_scene format=3]\n" + heading + references(nodes) + BOX + """
                [sub_resource type='TileSetAtlasSource' id='atlas']
                1:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)
                [sub_resource type='TileSet' id='set']
                sources/0 = SubResource('atlas')
                [node name='Level' type='Node2D']
                [node name='Map' type='TileMap' parent='.']
                position = Vector2(-8, -8)
                tile_set = SubResource('set')
                layer_0/tile_data = PackedInt32Array(0, 0, 0, 5, 65536, 0)
                """ + nodes)),
                options);
    }

    private Opened level(String... nodes) {
        return level("", String.join("", nodes), DEFAULTS);
    }

    @Test
    void aCreatureIsOneThingWhateverItsParts() {
        scene(
                "zombie",
                "Node2D",
                node("Look", "Sprite2D", 1)
                        + node("Mouth", "Marker2D", 1)
                        + node("Body", "CharacterBody2D", -1)
                        + node("Shield", "StaticBody2D", 1)
                        + shape("Shield"));
        scene("player", "CharacterBody2D", node("Spawn", "Marker2D", 1));

        Opened opened = level(node("Zombie", "zombie", -1), node("Bob", "player", 3), node("Bob/Hand", "Marker2D", 1));

        assertThat(drawn(opened)).isEqualTo("E..D.#");
        assertThat(opened.warnings()).isEmpty();
    }

    @Test
    void aSpawnerLeavesThePlacesToItsMarkers() {
        scene(
                "zombie_spawner",
                "Area2D",
                shape("")
                        + node("Look", "Sprite2D", 0)
                        + node("Points", "Node2D", -1)
                        + node("Points/A", "Marker2D", 1)
                        + node("Points/B", "Node2D", 3));
        scene("enemy_spawn", "Node2D", node("Look", "Sprite2D", 1) + node("Range", "Area2D", 2) + shape("Range"));

        assertThat(drawn(level(node("Nest", "zombie_spawner", 1)))).isEqualTo("..E.E#");
        assertThat(drawn(level(node("Grave", "enemy_spawn", 1)))).isEqualTo(".E...#");
        assertThat(drawn(level(node("EnemyManager", "Node", -1), node("EnemyManager/A", "Marker2D", 2))))
                .isEqualTo("..E..#");
    }

    @Test
    void aSpawnerThatOnlyHasAScriptIsNoEntranceAtTheOrigin() {
        scene("enemy_spawner", "Node2D", node("Timer", "Timer", -1));

        Opened opened = level(node("EnemySpawner", "enemy_spawner", -1));

        assertThat(drawn(opened)).isEqualTo(".....#");
        assertThat(notes(opened)).anyMatch(note -> note.contains("only a script") && note.contains("EnemySpawner"));
    }

    @Test
    void spawnsThatHangFromThePlayerAreReadWhereTheyStart() {
        Opened opened = level(
                node("Hero", "CharacterBody2D", 1),
                node("Hero/Camera", "Camera2D", -1),
                node("Hero/Camera/EnemySpawner", "Node2D", -1),
                node("Hero/Camera/EnemySpawner/Marker2D", "Marker2D", 3));

        assertThat(drawn(opened)).isEqualTo(".D..E#");
        assertThat(warnings(opened)).singleElement().asString().contains("move with node \"Hero\"");
    }

    @Test
    void aWindowIsWallAndItsSpawnAnEntrance() {
        scene("hatch", "StaticBody2D", shape("") + node("ZombieSpawn", "Marker2D", 1) + node("Handle", "Marker2D", 2));

        assertThat(drawn(level(node("Hatch", "hatch", 1)))).isEqualTo(".#E..#");
    }

    @Test
    void aCharacterGoesByTheSceneThatItsOwnInheritsFrom() {
        scene("zombie", "CharacterBody2D", "");
        write(
                "runner.tscn",
                quoted(
                        "[gd_scene format=3]\n[ext_resource path='zombie.tscn' id='z']\n[node name='Runner' instance=ExtResource('z')]"));

        assertThat(drawn(level(node("Fast", "runner", 2), node("Fast/Faster", "runner", 1))))
                .isEqualTo("..EE.#");
    }

    @Test
    void anEnemyThatChasesThePlayerIsNoPlayer() {
        String script = "[ext_resource path='res://chase_player.gd' id='1.']\n";
        String nodes = node("Enemies", "Node2D", -1) + node("Enemies/Bat", "CharacterBody2D", 1)
                + "script = ExtResource('1.')\n";

        assertThat(drawn(level(script, nodes, DEFAULTS))).isEqualTo(".E...#");
    }

    @Test
    void whatAnInheritingSceneAddsIsStillPartOfIt() {
        scene("container", "StaticBody2D", shape("") + node("SpawnPositions", "Node2D", -1));
        write(
                "crate.tscn",
                quoted(
                        "[gd_scene format=3]\n[ext_resource path='container.tscn' id='c']\n[node name='Crate' instance=ExtResource('c')]\n"
                                + node("SpawnPositions/A", "Marker2D", 1)));

        assertThat(drawn(level(node("Crate", "crate", 1)))).isEqualTo(".#...#");
    }

    @Test
    void aPlayerLeftInTheCornerGetsAWarning() {
        assertThat(warnings(level(node("Player", "CharacterBody2D", -1))))
                .singleElement()
                .asString()
                .contains("corner", "Player");
    }

    @Test
    void aRockOrARouteAmongEnemiesIsNoEnemy() {
        String route =
                "[sub_resource type='Curve2D' id='c']\n_data = {'points': PackedVector2Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 16, 0)}\n";
        String nodes = node("Enemies", "Node2D", -1) + node("Enemies/Rock", "StaticBody2D", 3) + shape("Enemies/Rock")
                + node("Enemies/Beat", "Path2D", -1) + "curve = SubResource('c')\n"
                + node("Enemies/Beat/Follow", "PathFollow2D", 1)
                + node("Enemies/Beat/Follow/Bat", "CharacterBody2D", -1);

        assertThat(drawn(level(route, nodes, DEFAULTS))).isEqualTo(".E.#.#");
    }

    @Test
    void aPathFollowsItsHandles() {
        String bend =
                "[sub_resource type='Curve2D' id='c']\n_data = {'points': PackedVector2Array(0, 0, 0, 40, 0, 0, 0, 40, 0, 0, 64, 0)}\n";

        assertThat(drawn(level(bend, node("MobSpawnPath", "Path2D", -1) + "curve = SubResource('c')\n", DEFAULTS)))
                .isEqualTo("E...E#/EE.EE./.EEE..");
    }

    @Test
    void aBodyInheritsItsProcessMode() {
        String off = node("Off", "Node2D", -1) + "process_mode = 4\n";

        assertThat(drawn(level(
                        off,
                        node("Off/A", "StaticBody2D", 0),
                        shape("Off/A"),
                        node("Off/B", "StaticBody2D", 1),
                        "process_mode = 3\n",
                        shape("Off/B"),
                        node("Off/C", "StaticBody2D", 2),
                        "disable_mode = 1\n",
                        shape("Off/C"),
                        node("D", "RigidBody2D", 4),
                        "freeze = true\n",
                        shape("D"))))
                .isEqualTo(".##.##");
    }

    @Test
    void aPlainNodeDropsItsParentsPlaceAndAControlKeepsIt() {
        assertThat(drawn(level(
                        node("Room", "Node2D", 1),
                        node("Room/List", "Node", -1),
                        node("Room/List/ZombieSpawn", "Marker2D", 0),
                        node("Room/Box", "Panel", -1),
                        "offset_left = 16.0\nscale = Vector2(2, 2)\n",
                        node("Room/Box/PlayerStart", "Marker2D", 1),
                        node("Hud", "Control", -1),
                        node("Hud/Zombie", "Sprite2D", 2))))
                .isEqualTo("E...D#");
    }

    @Test
    void aUidCountsBeforeAPathThatNowHoldsAnotherScene() {
        scene("thing", "Node2D", "");
        String pillar = quoted(
                "[gd_scene format=3 uid='uid://pillar']\n" + BOX + "[node name='P' type='StaticBody2D']\n" + shape(""));
        write("a/.gdignore", "");
        write("a/backup.tscn", pillar.replace("StaticBody2D", "Area2D"));
        write("props/pillar.tscn", pillar);
        write("actors/zombie.gd", "");
        write("actors/zombie.gd.uid", "uid://brain\n");
        String heading =
                "[ext_resource uid='uid://pillar' path='res://thing.tscn' id='1.']\n[ext_resource uid='uid://brain' path='res://old.gd' id='2.']\n";
        String nodes = "[node name='A' parent='.' instance=ExtResource('1.')]\n" + node("B", "CharacterBody2D", 2)
                + "script = ExtResource('2.')\n";

        assertThat(drawn(level(heading, nodes, DEFAULTS))).isEqualTo("#.E..#");
    }

    private static final String SCENE_TILES = """
            [ext_resource path='res://tile.tscn' id='1.']
            [sub_resource type='TileSetScenesCollectionSource' id='scenes']
            scenes/1/scene = ExtResource('1.')
            [sub_resource type='TileSet' id='props']
            sources/0 = SubResource('scenes')
            """;

    private static final String TWO_TILES = node("Enemies", "TileMap", -1)
            + "position = Vector2(-8, -8)\ntile_set = SubResource('props')\nlayer_0/tile_data = PackedInt32Array(1, 0, 65536, 2, 0, 65536)\n";

    @Test
    void eachSceneTileIsAnInstanceThatGoesByItsLayer() {
        scene("tile", "CharacterBody2D", "");

        Opened opened = level(SCENE_TILES, TWO_TILES, DEFAULTS);

        assertThat(drawn(opened)).isEqualTo(".EE..#");
        assertThat(opened.scenario().entrances()).hasSize(2);
        assertThat(drawn(level(SCENE_TILES, TWO_TILES, DEFAULTS.withDefendersFrom("tile:0/1"))))
                .isEqualTo(".DD..#");
    }

    @Test
    void aSceneThatIsItsOwnTileIsRefused() {
        Path circle = write(
                "tile.tscn",
                quoted("[gd_scene format=3]\n" + SCENE_TILES + "[node name='Root' type='Node2D']\n" + TWO_TILES));

        assertThat(refusal(circle, DEFAULTS)).contains("hold itself");
    }

    @Test
    void unsavedCustomDataNeitherOpensAShapeNorWallsALayerThatHasNone() {
        String declared = GodotImportTest.VERSION_4.replace(
                "sources/3",
                quoted("custom_data_layer_1/name = 'solid'\ncustom_data_layer_1/type = 1\n"
                        + "custom_data_layer_2/name = 'walkable'\ncustom_data_layer_2/type = 1\nsources/3"));

        assertThat(drawn(open(declared))).isEqualTo(drawn(open(GodotImportTest.VERSION_4)));
        assertThat(drawn(open(declared.replace("65535, 65539", "65535, 3"), DEFAULTS.withCellSize(8))))
                .isEqualTo(drawn(
                        open(GodotImportTest.VERSION_4.replace("65535, 65539", "65535, 3"), DEFAULTS.withCellSize(8))));
    }
}
