package dev.heathold.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heathold.Rooms;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Cell;
import dev.heathold.grid.WorldUnits;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayLogTest {
    private static final Scenario ROOM = Examples.read("office").with(Settings.SECONDS_PER_TICK, 0.5);
    private static final List<PlayLog.Life> LIVES =
            List.of(new PlayLog.Life(new Cell(5, 7), 12.5, true), new PlayLog.Life(new Cell(20, 8), 40, false));

    @TempDir
    Path folder;

    private PlayLog read(String text, PlayLog.Options options) throws IOException {
        return PlayLog.read(List.of(Files.writeString(folder.resolve("log"), text)), ROOM, options);
    }

    private PlayLog read(String text) throws IOException {
        return read(text, PlayLog.Options.DEFAULTS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x,y,ticks,died\n5,7,12.5,1\n20,8,40,0\n",
                "\uFEFFX,Y,Ticks,Died\r\n5,7,12.5,TRUE\r\n20,8,40,FALSE",
                "sep=;\nPlaytest of Friday;;\n\npos_x;pos_y;time (s);survived\n5,9;7,2;6,25;no\n;;;\n20;8;20;yes\n",
                "\"note\"\t\"x\"\t\"y\"\t\"lifetime\"\t\"outcome\"\n\"two\nlines\"\t5\t7\t6.25\tkilled\n5\" gun\t20\t8\t20\tquit\n",
                "x,y,time_ms,died\n5,7,6250,1\n20,8,20000,0\n",
                "x;y;time_ms;died\n5;7;6.250;1\n20;8;20 000;0\n",
                "tick,x,y,duration (millis),died\n900,5,7,6250,1\n990,20,8,20000,0\n",
                "x,y,z,ticks,died\n5,0.1,7,12.5,1\nx,y,z,ticks,died\n20,0.2,8,40,0\n",
                "map,x,y,ticks,died\nmaps/office.tmx,5,7,12.5,1\ncellar,1,1,3,1\nOffice,20,8,40,0\n",
                "{\"x\": 5, \"y\": 7, \"ticks\": 12.5, \"died\": true}\n\n{\"died\": false, \"ticks\": 40, \"y\": 8, \"x\": 20}\n",
                "{\"pos\": [5, 7], \"seconds\": 6.25, \"alive\": 0}\n{\"pos\": {\"x\": 20, \"y\": 8}, \"seconds\": 20, \"alive\": 1}\n"
            })
    void aLogAsPeopleSaveItGivesTheSameLives(String text) throws IOException {
        assertThat(read(text).lives()).isEqualTo(LIVES);
        assertThat(read(text).deaths()).isEqualTo(Map.of(new Cell(5, 7), 1L));
        assertThat(PlayLog.recognises(folder.resolve("log"))).isTrue();
    }

    @Test
    void aBadRowIsNamedAndTheRestAreRead() throws IOException {
        PlayLog csv = read(
                "x,y,ticks,died\n5,7,soon,1\n5,7,12.5,1\n\"5,7,3,1\n5,7,-3,1\n5,7\n5,7,3,maybe\n5,7,3,1,9\n20,8,40,0\n");
        PlayLog json = read(
                "{\"x\": 5, \"y\": 7, \"ticks\": 12.5, \"died\": 1}\n{\"x\": 5, \"y\"\n{\"x\": 20, \"y\": 8, \"ticks\": 40, \"died\": 0}");

        assertThat(List.of(csv.lives(), json.lives())).containsOnly(LIVES);
        assertThat(String.join("\n", csv.warnings()))
                .containsSubsequence(
                        "line 2: \"ticks\" must be a number, not \"soon\"",
                        "line 4: a quotation mark",
                        "line 5: no life lasts -3",
                        "line 6: \"ticks\" is missing",
                        "line 7: \"died\" must be 1 or 0",
                        "line 8: it has 5 fields");
        assertThat(json.warnings()).singleElement().asString().contains("line 2");
    }

    @Test
    void otherNamesNeedAFlagAndDeathsAloneNoTimes() throws IOException {
        assertThatThrownBy(() -> read("east,north\n5,7\n"))
                .hasMessageContaining("It has \"east\", \"north\". Name them, as in --columns");
        PlayLog log = read(
                "east,north,time\n5,7,1700000000\n5,7,1700000009\n",
                new PlayLog.Options(
                        Map.of(PlayLog.Column.X, "East", PlayLog.Column.Y, "north"),
                        "",
                        Optional.of(WorldUnits.CELLS),
                        true));

        assertThat(log.held()).isEmpty();
        assertThat(log.deaths()).isEqualTo(Map.of(new Cell(5, 7), 2L));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tick", "time_s", "time_ms", "frame"})
    void theTimeOfADeathIsNoLifetimeAndIsNamed(String clock) throws IOException {
        PlayLog log = read(
                IntStream.range(0, 10).mapToObj(row -> 100 * row + ",5,7\n").reduce(clock + ",x,y\n", String::concat));

        assertThat(log.held()).isEmpty();
        assertThat(log.deaths()).isEqualTo(Map.of(new Cell(5, 7), 10L));
        assertThat(log.warnings()).singleElement().asString().contains('"' + clock + '"', "--columns");
    }

    @Test
    void minutesAreSixtySeconds() throws IOException {
        assertThat(read("x,y,duration_min\n5,7,1.5\n").lives())
                .containsExactly(new PlayLog.Life(new Cell(5, 7), 180, true));
    }

    @Test
    void aDeathIsWhereTheLifeEnded() throws IOException {
        PlayLog log = read("x,y,endX,endY,ticks\n5,7,6,8,3\n");

        assertThat(log.held()).containsOnlyKeys(new Cell(5, 7));
        assertThat(log.deaths()).containsOnlyKeys(new Cell(6, 8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        64 | 0    | 0    | false | --units 64
        1  | 0    | 0    | true  | --units cells --flip y
        1  | 1    | 1    | false | --units cells --origin 1,1
        2  | -48  | -26  | true  | --units 2 --origin -48,-26 --flip y
        32 | 0    | -832 | true  | --units 32 --origin 0,-832 --flip y
        """)
    void positionsThatMissTheFloorBringTheFlagsThatWouldFit(
            double size, double left, double edge, boolean flips, String flags) throws IOException {
        List<Cell> floor = Rooms.walkable(ROOM.grid());
        String text = floor.stream()
                .map(cell -> (left + size * (cell.x() + 0.3)) + ","
                        + (edge + size * (flips ? 26 - cell.y() - 0.7 : cell.y() + 0.3)))
                .collect(Collectors.joining("\n", "x,y\n", ""));

        assertThatThrownBy(() -> read(text)).hasMessageContaining("With " + flags + ", 100% would be on the floor");
        assertThat(read(text, new PlayLog.Options(Map.of(), "", Optional.empty(), true))
                        .deaths())
                .containsOnlyKeys(floor);
    }

    @Test
    void whatIsNoLogOfThisLevelIsRefusedWithItsCause() {
        assertThatThrownBy(() -> read("")).hasMessageContaining("is empty");
        assertThatThrownBy(() -> read("x,y\n")).hasMessageContaining("no row");
        assertThatThrownBy(() -> read("[{\"x\": 1, \"y\": 2}]")).hasMessageContaining("on each line");
        assertThatThrownBy(() -> read("map,x,y\na,5,7\nb,5,7\n")).hasMessageContaining("--only");
        assertThatThrownBy(() -> PlayLog.read(
                        List.of(Files.writeString(folder.resolve("log"), "x,y,seconds\n5,7,3")),
                        Examples.read("office"),
                        PlayLog.Options.DEFAULTS))
                .hasMessageContaining("scale.secondsPerTick");
        assertThat(PlayLog.recognises(Path.of("scenarios/office.json"))).isFalse();
        assertThat(PlayLog.recognises(Path.of("src/test/resources/imports/hole.csv")))
                .isFalse();
    }
}
