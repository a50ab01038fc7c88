package dev.heathold.files.importers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.files.MapFiles;
import dev.heathold.files.Opened;
import dev.heathold.files.io.FileFixture;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.scenario.Barrier;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextImportTest extends FileFixture {
    private static final String ROOM = "#####/E.D.#/#####";

    /** A slash in a sample is a line end, and an underscore a space. */
    private static String lines(String sample) {
        return sample.replace('/', '\n').replace('_', ' ').replace('>', '\t');
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#####/E.D.#/#####/",
                "11111/Z0P01/XXXxx",
                "#####/E_D_#/#####",
                "//#####__/E.D.#>/#####///",
                "__#####/__E.D.#/__#####",
                "#####//E.D.#//#####",
                "My first level//#####/E.D.#/#####//Drawn on Monday",
                "\"#####\"/\"E.D.#\"/\"#####\"",
                "1_1_1_1_1/E_0_D_0_1/1_1_1_1_1",
                "1,1,1,1,1/E,0,D,0,1/1,1,1,1,1",
                "1;1;1;1;1/E;;D;;1/1;1;1;1;1",
                "1>1>1>1>1/e>>d>>1/1>1>1>1>1",
                "1,_1,_1,_1,_1/E,_0,_D,_0,_1/1,_1,_1,_1,_1",
                "1,1,1,1,1,/E,0,D,0,1,/1,1,1,1,1",
                "```csv/1E+00,1.00E+00,１,1,1/__/E,,D,,1/1,1,1,1,1/```",
                "sep=;/1,0;1,0;1,0;1,0;1,0/E;0,0;D;0,0;1,0/1;1;1;1;1",
                "\"#\",\"#\",#,#,'#/E,\"\",D,.,#/#,#,#,#,#",
                "\"Floor 2, west\",,,,,/,,,,,/,1,1,1,1,1/,E,,D,,1/,1,1,1,1,1/,,,,,/,,,,,",
                "1,1,1,1,1/E,0,D,0,1//1,1,1,1,1/,,,,",
                ",0,1,2,3,4/0,1,1,1,1,1/1,E,0,D,0,1/2,1,1,1,1,1",
                "A,B,C,D,E/1,1,1,1,1/E,0,D,0,1/1,1,1,1,1"
            })
    void theSameRoomHoweverItWasSaved(String sample) {
        assertThat(drawn(open(lines(sample)))).isEqualTo(ROOM);
        byte[] fromWindows = ("\uFEFF" + lines(sample).replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE);
        assertThat(drawn(MapFiles.open(write("wide", fromWindows)))).isEqualTo(ROOM);
        assertThat(drawn(open(lines(sample).replace('\n', '\r')))).isEqualTo(ROOM);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `#~o.`                  | `#~o.`
            `####/#__E/#/####`      | `####/#..E/#.../####`
            `1,1/0,0/,/1,1`         | `##/../../##`
            `1,1,1/,,/1,1,1`        | `###/.../###`
            `,,,/,E,,/,,,1/,,,`     | `..../.E../...#/....`
            `>>/>1>/E>>`            | `.../.#./E..`
            `1,1,1/1,,/1,1,1`       | `###/#../###`
            """)
    void aBlankIsFloor(String sample, String expected) {
        assertThat(drawn(open(lines(sample)))).isEqualTo(expected);
    }

    @Test
    void touchingEntranceCellsAreOneEntrance() {
        assertThat(open(lines("EZ..E#/..E.#E")).scenario().entrances())
                .extracting(entrance -> entrance.cells().size())
                .containsExactly(3, 1, 1);
    }

    @Test
    void diagonalFloorCellsAreNotConnected() {
        Grid grid = open(lines(".#/#.")).scenario().grid();
        assertThat(List.of(grid.openness(0, 0), grid.openness(1, 1))).containsOnly(0);
    }

    @Test
    void aStrangeCharacterAsksForAFlag() {
        String map = lines("#.P/#M*");
        assertThat(refusal(map)).contains("line 2", "\"M\", \"*\"", "--entrances-from");
        assertThat(drawn(open(map, DEFAULTS.withEntrancesFrom("M*")))).isEqualTo("#.D/#EE");
        Opened opened = open(map, DEFAULTS.withWallsFrom("*"));
        assertThat(drawn(opened)).isEqualTo("#.D/#.#");
        assertThat(warnings(opened)).singleElement().asString().contains("\"M\"");
        assertThat(drawn(open(lines("0,1/1,0"), DEFAULTS.withWallsFrom("0")))).isEqualTo("#./.#");
        assertThat(drawn(open(lines("-1,1/12,13"), DEFAULTS.withWallsFrom("12,13"))))
                .isEqualTo("../##");
        assertThat(drawn(open(
                        lines("wall,wall/grass,gate/wall,wall"),
                        DEFAULTS.withWallsFrom("wall").withEntrancesFrom("gate"))))
                .isEqualTo("##/.E/##");
    }

    @Test
    void whatIsNoMapSaysWhy() {
        assertThat(refusal(lines("###/#..#/####"))).contains("line 1", "has 3 cells", "4 wide");
        assertThat(refusal(lines("1,1,1/1,0/1,1,1"))).contains("line 2", "has 2 cells");
        assertThat(refusal(lines("#.#/Second floor/#.#"))).contains("line 2", "between the rows");
        assertThat(refusal("```json\n{\"map\": [\".\"]}")).contains("doesn't start with {");
        assertThat(refusal("```json\n[[1, 0]]\n```")).contains("Markdown fence");
        assertThat(refusal("Just some words.")).contains("no map");
        assertThat(refusal("PK\3\4sheet")).contains("Save the sheet as CSV");
        assertThat(refusal("{\\rtf1 ###}")).contains("plain text");
        assertThat(refusal("\177ELF\2\1\1\0")).contains("no format that Heathold reads");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "5_3/#####/E.D.#/#####",
                "3x5/#####/E.D.#/#####",
                "5/3/#####/E.D.#/#####",
                "3/#####/E.D.#/#####",
                "5;3;;;/1;1;1;1;1/E;0;D;0;1/1;1;1;1;1",
                "Level_one/5_3_32/1_1_1_1_1/E_0_D_0_1/1_1_1_1_1/2/1_1",
                "5,3/#####/E.D.#/#####//12345",
                "[waves]/1,5/[map]/#####/E.D.#/#####/[loot]/3",
                "SIZE/5_3/LAYOUT:/#####/E.D.#/#####",
                "[['#','#','#','#','#'],['E',0,'D',null,true],[1,1.0,1,1,1]]",
                "['#####','E.D.#','#####']",
                "{'path':[[0,0]],'walls':[[1,1,1,1,1],['E',0,'D',0,1],[1,1,1,1,1]]}",
                "{'width':5,'height':3,'tiles':[[1,'E',1],[1,0,1],[1,'D',1],[1,0,1],[1,1,1]]}"
            })
    void theSameRoomAmongOtherThings(String sample) {
        assertThat(drawn(open(quoted(lines(sample))))).isEqualTo(ROOM);
    }

    @Test
    void whatDoesNotFitItsSizeOrHasSeveralMapsIsRefused() {
        assertThat(refusal(lines("5_4/#####/E.D.#/#####"))).contains("line 1", "a size of 5 × 4", "are 5 × 3");
        assertThat(refusal(lines("[[1,1],/[1]]"))).contains("line 2", "row 1 has 1 cells");
        assertThat(refusal("[[[1]]]")).contains("not a list");
        String two = lines("Level_1/#.#/Level_2/.#.");
        assertThat(refusal(two)).contains("\"Level 1\", \"Level 2\"", "--level");
        assertThat(drawn(open(two, DEFAULTS.withLevel("level 2")))).isEqualTo(".#.");
        assertThat(warnings(open(lines("###/#.#//#.#/###"))))
                .singleElement()
                .asString()
                .contains("empty line", "line 3");
    }

    @Test
    void everyRoleCanBePicked() {
        Opened opened = open(
                lines("5,6,7,8,9/2,2,E,3,4"),
                DEFAULTS.withFloorFrom("2")
                        .withCoverFrom("tile:5-6")
                        .withRoughFrom("7")
                        .withBarriersFrom("3,4"));
        assertThat(drawn(opened)).isEqualTo("oo~##/..E..");
        assertThat(opened.scenario().barriers())
                .extracting(Barrier::cells)
                .containsExactly(List.of(new Cell(3, 1), new Cell(4, 1)));
    }

    @Test
    void aMovingAiMapWithCrlfAndNoLastNewline() {
        String map = "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n@OTW\r\nS.G.";
        assertThat(drawn(open(map))).isEqualTo("###o/~...");
        assertThat(drawn(open(map, DEFAULTS.withEntrancesFrom("G")))).isEqualTo("###o/~.E.");
    }

    @ParameterizedTest
    @CsvSource({
        "height 2/width 2/map/..,line 5: there are 1 rows",
        "height 1/width 2/map/../..,line 6: there are more rows",
        "height 1/width 2/map/...,line 5: row 0 has 3 cells",
        "height 1/width 2/map/.?,line 5: unknown tile '?'",
        "height 1/map/.,needs both",
        "height x,line 2: expected",
        "height 1,cut off"
    })
    void aBrokenMovingAiMapNamesItsLine(String rest, String cause) {
        assertThat(refusal(lines("type octile/" + rest))).contains(cause);
    }
}
