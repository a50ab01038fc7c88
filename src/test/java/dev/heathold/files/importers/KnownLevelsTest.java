package dev.heathold.files.importers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.cli.Call;
import dev.heathold.files.MapFiles;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Small levels, each after a way in which a real game's was once misread. They go through the command line. */
class KnownLevelsTest extends LevelsFixture {
    static final Path FOLDER = Path.of("src/test/resources/imports");

    KnownLevelsTest() {
        super(FOLDER);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        one-is-floor.csv --floor-from 1                      | 7 x 5   | 19 | 0 | 0
        hash-is-path.txt --floor-from #                      | 5 x 3   | 9  | 1 | 0
        one-layer-td.tmx --walls-from tile:1                 | 7 x 5   | 26 | 0 | 0
        path-layer-td.tmx --floor-from Path                  | 7 x 5   | 26 | 0 | 0
        only-intgrid-is-floor.ldtk                           | 7 x 5   | 19 | 0 | 0
        many-tile-ids.csv --floor-from=-1                    | 12 x 5  | 30 | 0 | 0
        many-tile-ids.csv --walls-from tile:10-69            | 12 x 5  | 30 | 0 | 0
        text-valued-property.tmx --walls-from kind=wall      | 7 x 5   | 19 | 1 | 0
        enum-tags.ldtk --walls-from Wall                     | 7 x 5   | 19 | 1 | 0
        enum-tags.ldtk --floor-from Floor                    | 7 x 5   | 19 | 1 | 0
        spawn-field.ldtk --defenders-from Player             | 7 x 5   | 19 | 1 | 1
        spawn-field.ldtk --defenders-from who=Player         | 7 x 5   | 19 | 1 | 1
        black-floor.png --floor-from #000000                 | 7 x 5   | 19 | 0 | 0
        colour-markers.png --entrances-from #ff0000 --defenders-from #0000ff | 7 x 5 | 19 | 1 | 1
        seam-tunnel.tmx                                      | 7 x 5   | 15 | 1 | 0
        thin-walls.tmx                                       | 7 x 5   | 16 | 1 | 0
        door-areas.tmx                                       | 8 x 5   | 22 | 2 | 0
        spawn-polygon.tmx                                    | 7 x 5   | 19 | 1 | 0
        sliver-shape.tmx                                     | 7 x 5   | 19 | 1 | 0
        props-unmentioned.tmx --walls-from usual,Cover       | 7 x 5   | 8  | 1 | 0
        shapes-beside-walls.tmx                              | 7 x 5   | 10 | 1 | 0
        collidable.tmx                                       | 7 x 5   | 24 | 1 | 0
        collision-values.ldtk                                | 7 x 5   | 22 | 1 | 0
        collision-values.ldtk --walls-from Collisions        | 7 x 5   | 19 | 1 | 0
        wall-entity.ldtk                                     | 7 x 5   | 21 | 1 | 0
        spawn-tile-layer.tmx                                 | 7 x 5   | 19 | 1 | 0
        spawn-value.ldtk                                     | 7 x 5   | 19 | 1 | 1
        spawn-value-as-wall.ldtk                             | 7 x 5   | 19 | 1 | 0
        negated-names.tmx                                    | 7 x 5   | 19 | 1 | 0
        false-property.tmx                                   | 7 x 5   | 19 | 1 | 0
        owner-words.tmx                                      | 7 x 5   | 19 | 1 | 0
        spaced-with-header.txt                               | 10 x 10 | 35 | 0 | 0
        size-header.txt                                      | 10 x 10 | 35 | 1 | 0
        size-header.csv                                      | 7 x 5   | 19 | 0 | 0
        sections.txt                                         | 4 x 3   | 4  | 0 | 0
        class-default/level.tmx                              | 7 x 5   | 21 | 1 | 0
        nested-property.tmx                                  | 7 x 5   | 21 | 1 | 0
        nested-property.tmx --walls-from Walls,solid         | 7 x 5   | 21 | 1 | 0
        property-as-text.tmx                                 | 7 x 5   | 21 | 1 | 0
        infinite-padding.tmx                                 | 7 x 5   | 19 | 1 | 0
        infinite-objects-beyond.tmx                          | 10 x 5  | 19 | 1 | 0
        isometric.tmx                                        | 4 x 3   | 9  | 1 | 0
        array.json                                           | 4 x 3   | 9  | 0 | 0
        array-in-object.json                                 | 4 x 3   | 9  | 0 | 0
        array-as-tiles.json                                  | 4 x 3   | 9  | 0 | 0
        godot.tscn                                           | 2 x 2   | 3  | 0 | 0
        """)
    void itHasItsSizeWallsAndMarkers(String call, String size, long walls, int entrances, int defenders) {
        Scenario room = room(call).scenario();
        Grid grid = room.grid();
        assertThat(grid.width() + " x " + grid.height()).isEqualTo(size);
        assertThat(IntStream.range(0, grid.height())
                        .flatMap(y -> grid.row(y).chars())
                        .filter(tile -> tile == '#')
                        .count())
                .isEqualTo(walls);
        assertThat(room.entrances()).hasSize(entrances);
        assertThat(room.defenders()).hasSize(defenders);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        tree-trunk.tmx    | ......./......./E....../...#.../.......
        big-tile.tmx      | ......./..###../E.###../..###../.......
        layer-xy.tmx      | ......./......./E..##../...##../.......
        tile-offset.tmx   | ......./......./E..#.../......./.......
        sub-rectangle.tmx | ......./......./E....../..#..../.......
        isometric.tmx     | ####/E..#/####
        spawn-polygon.tmx | #######/#..EEE#/...EEE#/#..EEE#/#######
        """)
    void itsPartsLieWhereTiledDrawsThem(String call, String expected) {
        assertThat(drawn(room(call))).isEqualTo(expected);
    }

    @Test
    void aSpawnStripIsOneEntranceOfAllItsCells() {
        assertThat(room("spawn-strip.tmx").scenario().entrances())
                .extracting(Entrance::cells)
                .containsExactly(List.of(new Cell(0, 1), new Cell(0, 2), new Cell(0, 3)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        one-is-floor.csv --walls-from 2    | 0 | warning: no floor is left     | --floor-from
        all-dark.png                       | 0 | warning: no floor is left     | "#5a3c1e", "#000000"
        colour-markers.png                 | 0 | #ff0000 is wall               | --entrances-from
        only-intgrid-is-floor.ldtk         | 0 | warning: the only IntGrid     | --walls-from Ground
        props-unmentioned.tmx              | 0 | not used: class name "pillar" | --walls-from usual,pillar
        props-unmentioned.tmx              | 0 | object layer "Cover"          | --cover-from Cover
        negated-names.tmx                  | 0 | not used:                     | "Decor no collision"
        oblong-tiles.tmx                   | 0 | 32 × 16 pixels, but cells are measured as squares | --cell-size 16
        hole.csv                           | 0 | warning: read an empty cell as floor | (1, 0)
        spaced-short-row.txt               | 1 | line 2                        | has 4 cells
        number-split.csv --walls-from 2,33 | 1 | no cell holds "33"            | "32"
        ogmo.json                          | 1 | this is Ogmo                  | which Heathold doesn't read
        ogmo1.oel                          | 1 | this is Ogmo                  | which Heathold doesn't read
        ldtk-simple-data.json              | 1 | simple export                 | Open the .ldtk
        other-levels.json                  | 1 | no format that Heathold reads | Godot
        lfs-pointer.tmx                    | 1 | this is a Git LFS pointer     | git lfs pull
        """)
    void itSaysWhatAUserNeeds(String call, int exit, String fact, String more) {
        Call converted = convert(call);
        assertThat(converted.err()).contains(fact, more);
        assertThat(converted.exit()).isEqualTo(exit);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "thin-walls.tmx",
                "door-areas.tmx",
                "spawn-polygon.tmx",
                "owner-words.tmx",
                "infinite-objects-beyond.tmx",
                "size-header.txt",
                "spaced-with-header.txt"
            })
    void whatIsReadRightGetsNoWarning(String call) {
        assertThat(convert(call).err()).doesNotContain("warning");
    }

    @Test
    void anExportStartsWhereItsSourceDoes() {
        Scenario source = MapFiles.open(FOLDER.resolve("offset.ldtk")).scenario();
        String exported = Call.of("rank", FOLDER.resolve("offset.ldtk"), "--format", "tmx")
                .out();
        assertThat(exported).contains(quoted("infinite='0'"), quoted("offsetx='8' offsety='8'"));
        Scenario back = open(exported).scenario();
        assertThat(back.source()).contains(new Source("tiled", 8, 8, 16, 16));
        assertThat(back.grid()).isEqualTo(source.grid());
        assertThat(back.entranceCells()).isEqualTo(source.entranceCells());
    }
}
