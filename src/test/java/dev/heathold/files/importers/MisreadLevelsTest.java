package dev.heathold.files.importers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.cli.Call;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Levels that were once misread. The right values come from each tool's own source, or were measured in it. */
class MisreadLevelsTest extends LevelsFixture {
    static final Path FOLDER = Path.of("src/test/resources/faults/imports");

    MisreadLevelsTest() {
        super(FOLDER);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            godot/plain-node-spawns.tscn                          | [(1, 1), (7, 5)]
            godot/markers-in-instance.tscn                        | [(1, 1), (7, 5)]
            godot/holder-instance.tscn                            | [(7, 5)]
            godot/numbered-markers.tscn --entrances-from Director | [(1, 1), (7, 5)]
            godot/spawn-path.tscn                                 | [(1, 1), (2, 1), (3, 1), (4, 1), (5, 1), (6, 1), (7, 1)]
            godot/spawn-path.tscn --entrances-from EnemyPath      | [(1, 1), (2, 1), (3, 1), (4, 1), (5, 1), (6, 1), (7, 1)]
            godot4/canvas-group.tscn                              | [(1, 1)]
            """)
    void itHasItsEntrancesAndNoWarning(String call, String cells) {
        assertThat(room(call).scenario().entranceCells()).hasToString(cells);
        assertThat(convert(call).err()).doesNotContain("warning");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            godot/letter-case.tscn                                    | 29
            godot/moved-uid.tscn                                      | 29
            godot4/uid-moved.tscn                                     | 20
            godot/shapeless-in-walls.tscn                             | 18
            godot/shapeless-in-walls.tscn --walls-from Walls          | 20
            godot/scene-tile.tscn                                     | 29
            godot4/scene-tile.tscn                                    | 23
            godot/switched-off-body.tscn                              | 28
            godot4/custom-data-false.tscn                             | 23
            godot4/custom-data-false.tscn --walls-from walkable=false | 23
            godot3/key-with-angle.tscn                                | 5
            godot4/key-with-angle.tscn                                | 20
            godot4/concave-fence.tscn                                 | 20
            godot4/animatable-body.tscn                               | 23
            godot3/mask-only.tscn                                     | 5
            godot/door-body.tscn --barriers-from none                 | 33
            layer-property.tmx                                        | 16
            zstd-wide-window.tmx                                      | 8
            floor-and-hole.ldtk                                       | 22
            grey4-clear.png                                           | 10
            """)
    void itHasItsWalls(String call, int count) {
        assertThat(walls(room(call).scenario())).hasSize(count);
        assertThat(convert(call).err()).doesNotContain("missing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            godot4/canvas-group.tscn          | #######/#E....#/#.....#/#.....#/#######
            pickup-with-shape.tmx             | #####/E..D#/#####
            grid-size-offset.tmx              | ......./......./...#.../......./.......
            aspect-fit.tmx                    | ......./......./...#.../......./.......
            spawn-in-wall.ldtk                | #######/#..E..#/#.....#/#..D..#/#######
            goal-letter.txt --cover-from none | #########/#E..D...#/#.......#/#########
            godot/spawn-path.tscn --floor-from EnemyPath --entrances-from EnemyPath:start | #########/#E......#/#########/####D####/#########/#########/#########
            """)
    void itLooksAsItsToolShowsIt(String call, String expected) {
        assertThat(drawn(room(call))).isEqualTo(expected);
    }

    /** Each scene has a small body in two far corners, which only sets the map's size. */
    @ParameterizedTest
    @CsvSource({
        "control-parent,120,72,184,104,32",
        "compat-origin,-16,48,8,64,6",
        "no-region-flip,40,32,64,48,6",
        "concave,8,8,104,104,44"
    })
    void aShapeOfGodot3LiesWhereTheEnginePutsIt(String name, int left, int top, int right, int bottom, int count) {
        Scenario room = room("godot3/" + name + ".tscn --cell-size 8").scenario();
        List<Cell> walls = walls(room);
        List<Cell> shape = walls.subList(1, walls.size() - 1);
        Source source = room.source().orElseThrow();

        assertThat(shape).hasSize(count);
        assertThat(new Bounds(
                        source.centreX(shape.get(0)) - 4,
                        source.centreY(shape.get(0)) - 4,
                        source.centreX(shape.get(count - 1)) + 4,
                        source.centreY(shape.get(count - 1)) + 4))
                .isEqualTo(new Bounds(left, top, right, bottom));
    }

    @Test
    void aSolidDoorIsABarrierThatDefendersPass() {
        Scenario room = room("godot/door-body.tscn").scenario();

        assertThat(room.barriers()).singleElement().satisfies(door -> {
            assertThat(door.cells()).containsExactly(new Cell(4, 3));
            assertThat(door.letsDefendersThrough()).isTrue();
        });
        assertThat(room.playersGround().isSealed(0)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            godot/numbered-markers.tscn                  | gave no entrance         | --entrances-from Director if
            godot/half-tile-walls.tscn                   | no entrance leads to it  | --cell-size 8 for
            godot/spawn-path.tscn --floor-from EnemyPath | gave no entrance         | --entrances-from EnemyPath:start if
            wall-sized-by-fields.ldtk                    | walls enclose nothing    | --walls-from
            tiny.xp                                      | REXPaint                 | doesn't read
            mapgen.json                                  | Cataclysm's mapgen       | doesn't read
            two-rooms.dd2vtt                             | Universal VTT            | doesn't read
            """)
    void whatIsWrongIsSaidFirst(String call, String fact, String more) {
        assertThat(convert(call).err().lines().findFirst().orElseThrow()).contains(fact, more);
    }

    @Test
    void theHintedCellSizeOpensTheCorridor() {
        assertThat(convert("godot/half-tile-walls.tscn --cell-size 8").err()).doesNotContain("warning");
        assertThat(room("godot/half-tile-walls.tscn --cell-size 8")
                        .scenario()
                        .playersGround()
                        .isSealed(0))
                .isFalse();
    }

    @Test
    void anEntranceThatAFlagAddsEndsTheWarningOfNone() {
        assertThat(convert("godot/numbered-markers.tscn --entrance 1,1").err()).doesNotContain("warning");
    }

    @Test
    void emptyCellsBesideValuesForWallAndFloorAreWall() throws IOException {
        String level = Files.readString(FOLDER.resolve("floor-and-hole.ldtk"))
                .replace("hole", "wall")
                .replace("[0, 0, 0, 0, 0, 0, 0, 0, 1", "[2, 2, 2, 2, 2, 2, 2, 2, 1")
                .replace("2, 0, 0, 0, 0, 0, 0, 0, 0]", "2, 2, 2, 2, 2, 2, 2, 2, 2]");

        assertThat(drawn(open(level))).isEqualTo("#######/#E....#/#..#..#/#...D##/#######");
    }

    @Test
    void aOneWayShapeGetsAWarning() {
        assertThat(convert("godot4/one-way.tscn").err()).contains("warning: a one-way shape", "Ledge");
    }

    @Test
    void floorTilesBesideShapedOnesAreNotListed() {
        assertThat(convert("godot/moved-uid.tscn").err()).doesNotContain("not used");
    }

    private String merged(String level, String... flags) throws IOException {
        Path copy = write("elsewhere/copy.tmx", "");
        Path own = write(level, Files.readAllBytes(FOLDER.resolve(level)));
        Call call =
                Call.of(Stream.concat(Stream.of("rank", own, "--entrance", "1,1", "--merge", copy), Stream.of(flags))
                        .toArray());
        assertThat(call.exit()).as(call.err()).isZero();
        return Files.readString(copy);
    }

    @Test
    void aCopyRebasesThePathsInAList() throws IOException {
        assertThat(merged("file-list.tmx")).contains("\"../a.ogg\"", "\"../one.json\"");
    }

    @Test
    void aCopyOfALargeMapHasItsHeat() throws IOException {
        assertThat(merged("big-heat.tmx", "--within", "1,1,20,20"))
                .contains(quoted("source='copy-heat.png' width='8192' height='8192'"));
        assertThat(folder.resolve("elsewhere/copy-heat.png")).isNotEmptyFile();
    }
}
