package dev.heathold.files.importers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.files.MapFiles;
import dev.heathold.files.Opened;
import dev.heathold.files.io.FileFixture;
import dev.heathold.files.link.Preview;
import dev.heathold.scenario.Source;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LdtkImportTest extends FileFixture {
    static String grid(String name, int size, int width, int height, String values) {
        return "{'__identifier': '" + name + "', '__type': 'IntGrid', '__gridSize': " + size + ", '__cWid': " + width
                + ", '__cHei': " + height + ", 'autoLayerTiles': [{'px': [0, 0]}], 'intGridCsv': [" + values + "]}";
    }

    static String entities(String entities) {
        return "{'__identifier': 'Things', '__type': 'Entities', '__gridSize': 8, 'entityInstances': [" + entities
                + "]}";
    }

    static String level(String name, String... layers) {
        return "{'identifier': '" + name + "', 'layerInstances': [" + String.join(",", layers) + "]}";
    }

    static String project(String members) {
        return quoted("{'jsonVersion': '1.5.3', " + members + "}");
    }

    private static String oneLevel(String... layers) {
        return project("'levels': [" + level("Only", layers) + "]");
    }

    private static final String VALUES = """
            'defs': {'layers': [{'identifier': 'Ground', 'intGridValuesGroups': [{'uid': 7, 'identifier': 'Solid'}],
              'intGridValues': [{'value': 1, 'identifier': 'wall'}, {'value': 2, 'identifier': 'water'},
                {'value': 3, 'identifier': 'rock', 'groupUid': 7}, {'value': 4, 'identifier': null}]}]},""";

    @Test
    void wallsComeFromTheNamedGridOrTheOnlyOne() {
        assertThat(drawn(open(oneLevel(grid("Any", 16, 3, 1, "0,2,1"))))).isEqualTo(".##");
        assertThat(drawn(open(oneLevel(grid("Light", 8, 1, 1, "1"), grid("Collisions", 16, 2, 1, "0,1")))))
                .isEqualTo(".#");
        String two = oneLevel(grid("A", 16, 2, 1, "1,0"), grid("B", 16, 2, 1, "0,1"));
        assertThat(refusal(two)).contains("\"A\", \"B\"", "--walls-from");
        assertThat(drawn(open(two, DEFAULTS.withWallsFrom("b")))).isEqualTo(".#");
    }

    @Test
    void whereValuesHaveWallNamesOnlyThoseAreWall() {
        String project = project(VALUES + "'levels': [" + level("Only", grid("Ground", 16, 4, 1, "1,2,3,4")) + "]");
        assertThat(drawn(open(project))).isEqualTo("#.#.");
        assertThat(drawn(open(project, DEFAULTS.withWallsFrom("water").withEntrancesFrom("Ground:4"))))
                .isEqualTo(".#.E");
    }

    @Test
    void anEntityStandsOnTheWallGridsCellUnderItsCentre() {
        Opened opened = open(oneLevel(entities("""
                        {'__identifier': 'PlayerStart', 'px': [24, 32], '__pivot': [0.5, 1], 'width': 16, 'height': 16},
                        {'__identifier': 'Bat', '__tags': ['enemy'], 'px': [28, 0], '__pivot': [0, 0], 'width': 24, 'height': 8},
                        {'__identifier': 'WallTorch', 'px': [0, 16], '__pivot': [0, 0], 'width': 16, 'height': 16}"""), grid("Walls", 16, 3, 2, "1,0,0,0,0,0")));
        assertThat(drawn(opened)).isEqualTo("#.E/.D.");
        assertThat(opened.scenario().source()).contains(new Source("ldtk", 0, 0, 16, 16));
    }

    @Test
    void theFinestWallGridSetsTheCells() {
        assertThat(drawn(open(
                        oneLevel(grid("Walls big", 16, 2, 1, "1,0"), grid("Walls small", 8, 4, 2, "0,0,0,1,0,0,0,0")))))
                .isEqualTo("##.#/##..");
    }

    @Test
    void aTileLayerAndAnEarlyGridCanBeWall() {
        String size = "{'__identifier': 'Walls', '__gridSize': 16, '__cWid': 2, '__cHei': 2, ";
        assertThat(drawn(open(
                        oneLevel(size + "'__type': 'Tiles', 'gridTiles': [{'src': [0, 0], 'px': [16, 0], 't': 3}]}"))))
                .isEqualTo(".#/..");
        assertThat(drawn(open(oneLevel(size + "'__type': 'IntGrid', 'intGrid': [{'coordId': 2, 'v': 0}]}"))))
                .isEqualTo("../#.");
    }

    @Test
    void ofSeveralWorldsItTakesTheFirstLevelAndListsTheRest() {
        String project = project(
                "'levels': [], 'worlds': [{'identifier': 'Up', 'levels': [" + level("One", grid("G", 8, 1, 1, "1"))
                        + "]}, {'identifier': 'Down', 'levels': [" + level("One", grid("G", 8, 1, 1, "0")) + "]}]");
        assertThat(drawn(open(project))).isEqualTo("#");
        assertThat(notes(open(project))).anyMatch(note -> note.contains("--level") && note.contains("Down/One"));
        assertThat(drawn(open(project, DEFAULTS.withLevel("down/one")))).isEqualTo(".");
        Preview wrong = Preview.of(write("room", project), DEFAULTS.withLevel("Two"));
        assertThat(wrong.contents().levels()).containsExactly("Up/One", "Down/One");
        assertThat(wrong.failure().orElseThrow()).hasMessageContaining("no level is named \"Two\"");
    }

    @Test
    void aSeparateLevelFileIsReadOrNamed() {
        Path project = write(
                "game.ldtk",
                project(
                        VALUES
                                + "'levels': [{'identifier': 'A', 'layerInstances': null, 'externalRelPath': 'game/A.ldtkl'}]"));
        assertThat(refusal(project, DEFAULTS)).contains("\"game/A.ldtkl\" is missing");
        Path level = write("game/A.ldtkl", quoted(level("A", grid("Ground", 16, 2, 1, "1,2"))));
        assertThat(drawn(MapFiles.open(project))).isEqualTo("#.");
        assertThat(drawn(MapFiles.open(level))).isEqualTo("#.");
    }

    @Test
    void aGridOfTheWrongLengthGivesBothNumbers() {
        assertThat(refusal(oneLevel(grid("Walls", 16, 3, 2, "1,0,1,0,1")))).contains("has 5 values", "needs 6");
    }
}
