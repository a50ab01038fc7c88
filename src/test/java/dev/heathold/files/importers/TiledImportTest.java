package dev.heathold.files.importers;

import static dev.heathold.files.importers.TiledSamples.base64;
import static dev.heathold.files.importers.TiledSamples.json;
import static dev.heathold.files.importers.TiledSamples.layer;
import static dev.heathold.files.importers.TiledSamples.objects;
import static dev.heathold.files.importers.TiledSamples.packedLayer;
import static dev.heathold.files.importers.TiledSamples.xml;
import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.cli.FlagWords;
import dev.heathold.files.Opened;
import dev.heathold.files.io.FileFixture;
import dev.heathold.files.link.Preview;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Source;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TiledImportTest extends FileFixture {
    private static final String NO_WALLS = "<layer name='Walls' width='1' height='1'><data><tile/></data></layer>";
    private static final String SOLID = "<properties><property name='Collides' type='bool' value='true'/></properties>";
    private static final String SHAPE = "<objectgroup><object width='16' height='16'/></objectgroup>";

    private Opened openObjects(String objects) {
        return open(xml(4, 3, NO_WALLS + objects("Things", objects)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "gzip", "zlib", "zstd"})
    void everyCompressionInBothSyntaxes(String compression) {
        String data = base64(compression, 0x8000_0001, 0, 0x8000_0000, 0, 0xFFFF, 2);
        Opened xml = open(xml(3, 2, packedLayer(3, 2, compression, data)));
        Opened json = open(json(
                3,
                2,
                "'layers': [{'data': '" + data.replace("/", "\\/") + "', 'compression': '" + compression
                        + "', 'encoding': 'base64', 'name': 'Walls', 'type': 'tilelayer', 'width': 3, 'height': 2}]"));
        assertThat(drawn(xml)).isEqualTo("#../.##");
        assertThat(json.scenario()).isEqualTo(xml.scenario());
        assertThat(xml.imported()).isTrue();
        assertThat(xml.scenario().name()).isEqualTo("room");
    }

    @Test
    void anInfiniteMapIsTheBoundingBoxOfItsTiles() {
        Opened opened = open(xml(1, 1, """
                <layer name='walls'><data encoding='csv'>
                <chunk x='-2' y='-1' width='2' height='1'>1,0</chunk><chunk x='2' y='0' width='2' height='1'>0,1</chunk>
                </data></layer>""" + objects("", "<object name='zombie' x='-1' y='-1'/>"))
                .replace("infinite='0'", "infinite='1'"));
        assertThat(drawn(opened)).isEqualTo("#E..../.....#");
        assertThat(opened.scenario().source()).contains(new Source("tiled", -32, -16, 16, 16));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name='zombie' x='40.5' y='0'                                         | 2 | 0
            name='zombie' x='0' y='0' width='6' height='6'                       | 0 | 0
            name='zombie' gid='1' x='32' y='32' width='16' height='16'           | 2 | 1
            name='zombie' gid='1' x='32' y='32' width='16' height='16' rotation='90' | 2 | 2
            class='spawn' x='16' y='16'                                          | 1 | 1
            type='spawn' x='16' y='16'                                           | 1 | 1
            """)
    void anObjectStandsOnTheCellOfItsCentre(String attributes, int x, int y) {
        assertThat(openObjects("<object " + attributes + "/>").scenario().entranceCells())
                .containsExactly(new Cell(x, y));
    }

    @Test
    void theTopFourBitsOfAGidAreFlags() {
        String tileset =
                "<tileset firstgid='1' tilewidth='16' tileheight='16' objectalignment='topleft'><tile id='0' class='enemy'>"
                        + "</tile><tile id='1'>" + SOLID + "</tile></tileset>";
        assertThat(drawn(open(xml(
                        4,
                        1,
                        tileset
                                + layer("Ground", 4, 1, "2147483649,2147483650,268435458,0")
                                + objects("", "<object gid='2147483649' x='48' y='0'/>")))))
                .isEqualTo(".##E");
    }

    @Test
    void aTemplateFillsInWhatAnObjectLeavesOutByItsOwnTileset() {
        write("parts/set.tsj", quoted("{'tilewidth': 16, 'tileheight': 16, 'tiles': [{'id': 0, 'type': 'zombie'}]}"));
        write("parts/a.tx", "<template><tileset firstgid='1' source='set.tsj'/><object gid='1'/></template>");
        write("parts/b.tj", quoted("{'type': 'template', 'object': {'name': 'wall', 'width': 32, 'height': 16}}"));
        assertThat(drawn(openObjects(
                        "<object template='parts/a.tx' x='0' y='16'/><object template='parts\\b.tj' x='0' y='16' width='48'/>"
                                + "<object template='parts/a.tx' name='player' x='0' y='48'/>")))
                .isEqualTo("E.../###./D...");
        assertThat(refusal(xml(1, 1, objects("", "<object template='gone.tx'/>"))))
                .contains("line 3", "\"gone.tx\" is missing");
    }

    @Test
    void theOffsetsOfGroupsAndLayersAddUp() {
        String inside = layer("Walls", 4, 1, "1,0,0,1").replace("<layer", "<layer offsetx='16'")
                + "<objectgroup offsetx='32'><object name='player' x='1' y='1'/></objectgroup>";
        Opened opened = open(xml(4, 1, "<group offsetx='16'>" + inside + "</group>"));
        assertThat(drawn(opened)).isEqualTo("..#D");
        assertThat(warnings(opened)).singleElement().asString().contains("off the map");
    }

    @Test
    void aTilesetMayBeInTheOtherSyntaxAndNeedsNoImage() {
        write(
                "set.json",
                quoted(
                        "{'image': 'gone.png', 'tiles': [{'id': 1, 'properties': [{'name': 'solid', 'value': true}]}]}"));
        write("set.tsx", "<tileset><image source='gone.png'/><tile id='1'>" + SOLID + "</tile></tileset>");
        String layers = "'layers': [{'type': 'tilelayer', 'width': 2, 'height': 1, 'data': [5, 6]}], ";
        assertThat(drawn(open(xml(2, 1, "<tileset firstgid='5' source='set.json'/>" + layer("a", 2, 1, "5,6")))))
                .isEqualTo(".#");
        assertThat(drawn(open(json(2, 1, layers + "'tilesets': [{'firstgid': 5, 'source': 'set.tsx'}]"))))
                .isEqualTo(".#");
        assertThat(drawn(open(json(
                        2, 1, layers + "'tilesets': [{'firstgid': 5, 'tileproperties': {'1': {'collides': true}}}]"))))
                .as("the JSON of Tiled 1.1")
                .isEqualTo(".#");
    }

    @Test
    void aMissingTilesetIsNamed() {
        String tileset = "<tileset firstgid='1' source='gone.tsx'/>";
        assertThat(warnings(open(xml(1, 1, tileset + NO_WALLS))))
                .singleElement()
                .asString()
                .contains("gone.tsx");
        assertThat(refusal(xml(1, 1, tileset))).contains("gone.tsx", "--walls-from");
    }

    @Test
    void collisionShapesCountBesideOtherWallsUnlessAFlagSaysWhich() {
        String shaped =
                "<tileset firstgid='1'><tile id='0'>" + SHAPE + "</tile></tileset>" + layer("Ground", 2, 1, "1,2");
        assertThat(drawn(open(xml(2, 1, shaped)))).isEqualTo("#.");
        assertThat(drawn(open(xml(2, 1, shaped + layer("Props", 2, 1, "0,2").replace("<data", SOLID + "<data")))))
                .isEqualTo("##");
        assertThat(drawn(open(xml(2, 1, shaped + layer("Props", 2, 1, "0,2")), DEFAULTS.withWallsFrom("Props"))))
                .isEqualTo(".#");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x='8' y='8' width='32' height='16'>                                | ##../..../....
            x='24' y='8' width='32' height='16' rotation='90'>                 | #.../#.../....
            x='-99' y='32' width='999' height='999'>                           | ..../..../####
            x='0' y='0' width='64' height='48'><ellipse/>                      | .##./####/.##.
            x='0' y='24' width='64' height='8' rotation='-30'><ellipse/>       | .##./#.../....
            x='0' y='0' width='64' height='16'><capsule/>                      | ####/..../....
            x='0' y='0'><polygon points='0,0 64,0 0,48'/>                      | ###./##../#...
            x='4' y='4'><polyline points='0,0 40,0 40,40'/>                    | ###./..#./..#.
            x='0' y='0'><polyline points='0,0 64,32'/>                         | ##../..##/....
            x='16' y='0'><polyline points='0,0 0,32'/>                         | .#../.#../....
            """)
    void aShapeTakesItsCells(String shape, String expected) {
        assertThat(drawn(openObjects("<object name='wall' " + shape + "</object>")))
                .isEqualTo(expected);
    }

    @Test
    void whatCannotBePlacedIsLeftOutWithAWarning() {
        Opened opened = openObjects("""
                <object id='1' name='wall' width='16' height='16'/><object id='2' name='wall' x='20' width='2' height='2'/>
                <object id='3' name='zombie'/><object id='4' name='zombie' x='-5'/>
                <object id='5' name='spawn' x='16'/><object id='6' name='player' x='17'/>""");
        assertThat(drawn(opened)).isEqualTo("#E../..../....");
        assertThat(String.join("\n", warnings(opened)))
                .contains(
                        "block a cell: object 2",
                        "in a wall: object 3",
                        "off the map: object 4",
                        "another: object 6",
                        "read as an entrance");
    }

    @ParameterizedTest
    @CsvSource({
        "Walls level 2,WALL",
        "COLLISIONS,WALL",
        "wall_01,WALL",
        "EnemyWall,WALL",
        "Wallpaper,NONE",
        "Drywall,NONE",
        "PlayerStart,DEFENDER",
        "playerspawn,DEFENDER",
        "spawn_player,DEFENDER",
        "NPCEnemy,ENTRANCE",
        "Enemies,ENTRANCE",
        "zombie3,ENTRANCE",
        "WallZombie,ENTRANCE",
        "SpawnPoints,SPAWN",
        "zOMBIE,ENTRANCE",
        "Multiplayer,NONE"
    })
    void aNameMatchesByItsWords(String name, PartUse use) {
        assertThat(UsualNames.of(name)).isEqualTo(use);
    }

    @Test
    void anObjectsOwnNameCountsBeforeItsLayers() {
        String map = xml(
                4,
                1,
                objects("Collision", "<object width='16' height='16'/><object name='Player' x='16'/>")
                        + objects("Players", "<object name='spawn' x='32'/><object name='enemy' x='48'/>"));
        assertThat(drawn(open(map))).isEqualTo("#DDE");
        assertThat(warnings(open(map))).isEmpty();
    }

    @Test
    void flagsPickInPlaceOfTheUsualNames() {
        String map = xml(
                5,
                1,
                layer("Walls", 5, 1, "1,0,0,0,0")
                        + layer("Big trees", 5, 1, "0,1,0,0,0")
                        + layer("Doors", 5, 1, "0,0,1,0,0")
                        + objects("Cast", "<object name='zombie' x='48'/><object class='Hero' x='64'/>"));
        assertThat(drawn(open(map))).isEqualTo("#..E.");
        assertThat(drawn(open(
                        map,
                        DEFAULTS.withWallsFrom("walls,TREES")
                                .withEntrancesFrom("Doors")
                                .withDefendersFrom("hero"))))
                .isEqualTo("##E.D");
        assertThat(drawn(open(map, DEFAULTS.withWallsFrom("none").withDefendersFrom("zombie"))))
                .isEqualTo("...D.");
        assertThat(refusal(write("room", map), DEFAULTS.withWallsFrom("Rocks")))
                .contains("\"Rocks\"", "\"Big trees\"", "--walls-from");
        assertThat(refusal(write("room", map), DEFAULTS.withWallsFrom("Doors").withEntrancesFrom("Doors")))
                .contains("Give it to one");
        assertThat(warnings(open(map, DEFAULTS.withScale(2))))
                .containsExactly("the option scale has no effect on this Tiled map");
    }

    @Test
    void aPreviewListsTheChoicesWhenOneIsNeeded() {
        Preview preview = Preview.of(
                write("room", xml(1, 1, layer("Trees", 1, 1, "1") + objects("Cast", "<object name='Bob'/>"))),
                DEFAULTS);
        assertThat(preview.opened()).isEmpty();
        assertThat(preview.failure().map(FlagWords::of).orElseThrow()).contains("\"Trees\"", "--walls-from");
        assertThat(preview.contents().format()).isEqualTo("Tiled map");
        assertThat(preview.contents().parts())
                .containsExactly(
                        new Contents.Part("Trees", "tile layer"),
                        new Contents.Part("Cast", "object layer"),
                        new Contents.Part("Bob", "object"),
                        new Contents.Part("tile:1", "tile number"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"staggered", "hexagonal", "oblique"})
    void otherLayoutsAreRefused(String layout) {
        assertThat(refusal(xml(1, 1, NO_WALLS).replace("orthogonal", layout))).contains(layout, "only orthogonal");
    }

    @Test
    void aTilesShapeTurnsWithTheTileAndFinerCellsShowIt() {
        String map = xml(
                2,
                1,
                "<tileset firstgid='1'><tile id='0'><objectgroup><object width='8' height='8'/></objectgroup></tile></tileset>"
                        + layer("Ground", 2, 1, "1,3221225473"));
        assertThat(drawn(open(map, DEFAULTS.withCellSize(8)))).isEqualTo("#.../...#");
        assertThat(open(map, DEFAULTS.withCellSize(8)).scenario().source()).contains(new Source("tiled", 0, 0, 8, 8));
    }

    @Test
    void anIsometricOffsetAndTileObjectAreOnTheScreen() {
        String map = xml(
                        3,
                        2,
                        layer("Walls", 3, 2, "1,0,0,0,0,0").replace("<layer", "<layer offsetx='16' offsety='8'")
                                + objects("", "<object name='zombie' gid='1' x='48' y='32' width='32' height='64'/>"))
                .replace("orthogonal", "isometric")
                .replace("tilewidth='16'", "tilewidth='32'");
        assertThat(drawn(open(map))).isEqualTo(".#./..E");
    }

    @Test
    void aBarrierTakesItsPropertiesAndOpensTheWallThatItIsDrawnOn() {
        Opened opened = open(
                xml(4, 1, layer("Walls", 4, 1, "1,0,0,0") + objects("Doors", """
        <object name='window' width='16' height='16'><properties><property name='health' value='6'/></properties></object>
        <object x='44' width='2' height='16'/>""")), DEFAULTS.withBarriersFrom("Doors"));
        assertThat(drawn(opened)).isEqualTo("....");
        assertThat(opened.scenario().barriers())
                .containsExactly(
                        Barrier.of(List.of(new Cell(0, 0)), Barrier.HEALTH.is(6))
                                .withName("window"),
                        Barrier.of(List.of(new Cell(2, 0))));
    }

    @Test
    void floorBeyondThePaintIsNoGroundForPlayersUnlessTheyStartThere() {
        Opened opened = open(xml(5, 3, layer("Walls", 5, 3, "1,1,1,0,0,1,0,0,0,0,1,1,1,0,0")));
        Scenario room = opened.scenario();
        assertThat(room.playersGround().contains(1, 1)).isTrue();
        assertThat(room.playersGround().contains(4, 0)).isFalse();
        assertThat(room.withStart(List.of(new Cell(4, 2))).playersGround().contains(4, 0))
                .isTrue();
    }

    @Test
    void brokenFilesSayWhatIsWrong() {
        assertThat(refusal(xml(2, 2, layer("Walls", 2, 2, "1,1,1")))).contains("line 3", "3 tiles", "needs 4");
        assertThat(refusal(xml(2, 1, layer("Walls", 2, 1, "1,-1")))).contains("whole numbers");
        assertThat(refusal(xml(1, 1, packedLayer(1, 1, "zlib", "AAAAAAAA")))).contains("zlib data is damaged");
        assertThat(refusal(xml(1, 1, packedLayer(1, 1, "lzma", "AAAA")))).contains("unknown compression");
        assertThat(refusal(xml(1, 1, packedLayer(1, 1, "", "A*AA")))).contains("base64");
        assertThat(refusal("\n" + xml(1, 1, "<layer>"))).contains("line 5", "isn't valid XML");
        assertThat(refusal("<tileset name='a'/>")).contains("a Tiled tileset, not a map");
        assertThat(refusal("<svg/>")).contains("no Tiled map");
    }

    @Test
    void entitiesAndDtdsAreNeverRead() {
        Path other = write("other.txt", "Walls");
        Path dtd = write("map.dtd", "<!ENTITY name 'Walls'>");
        String map = xml(1, 1, layer("&name;", 1, 1, "1"));
        assertThat(refusal(map.replace("<map", "<!DOCTYPE map [<!ENTITY name SYSTEM '" + other.toUri() + "'>]><map")))
                .contains("never read");
        String doctype = "<!DOCTYPE map SYSTEM '" + dtd.toUri() + "'><map";
        assertThat(refusal(map.replace("<map", doctype)))
                .isNotEqualTo("it opened")
                .doesNotContain("Walls");
        assertThat(drawn(open(xml(1, 1, NO_WALLS).replace("<map", doctype))))
                .as("as old versions save")
                .isEqualTo(".");
    }
}
