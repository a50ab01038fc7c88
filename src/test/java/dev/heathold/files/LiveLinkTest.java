package dev.heathold.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.cli.Call;
import dev.heathold.files.io.FileFixture;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.WaveGroup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LiveLinkTest extends FileFixture {
    /** An infinite map of one row of walls, from a column on, with objects below it. */
    private Path level(int left, String walls, String objects) {
        return write(
                "levels/one.tmx",
                "<map orientation='orthogonal' infinite='1' width='1' height='1' tilewidth='16' tileheight='16'><layer name='Rocks'><data encoding='csv'>"
                        + "<chunk x='" + left + "' y='0' width='" + walls.split(",", -1).length / 2 + "' height='2'>"
                        + walls + "</chunk></data></layer><objectgroup name='Things'>" + objects
                        + "</objectgroup></map>");
    }

    private static String zombie(String name, int column) {
        return "<object name='" + name + "' x='" + (16 * column + 8) + "' y='24'/>";
    }

    private Path converted(String... flags) {
        Path room = write("rooms/one.json", "");
        Path level = level(0, "1,1,1,1,1,1,0,0,0,0,0,0", zombie("zombie west", 0));
        assertThat(Call.of(Stream.concat(
                                        Stream.of("convert", level, "--walls-from", "Rocks", "-o", room),
                                        Stream.of(flags))
                                .toArray())
                        .exit())
                .isZero();
        return room;
    }

    @Test
    void aScenarioRemembersItsLevelAndPicks() throws IOException {
        Path room = converted();
        assertThat(room).content().contains(quoted("'file': '../levels/one.tmx', 'picks': {'walls-from': ['Rocks']}"));

        Opened opened = MapFiles.open(room);
        assertThat(opened.warnings()).isEmpty();
        MapFiles.write(opened.scenario(), folder.resolve("elsewhere.json"));
        assertThat(folder.resolve("elsewhere.json")).content().contains(quoted("'file': 'levels/one.tmx'"));
        assertThat(MapFiles.open(folder.resolve("elsewhere.json")).scenario()).isEqualTo(opened.scenario());
        assertThat(converted("--no-link")).content().doesNotContain("\"link\"");
    }

    @Test
    void aRefreshTakesTheGeometryAndKeepsTheSetUpWhereItLayInTheLevel() {
        Path room = converted(
                "--rules",
                "horde",
                "--defender",
                "3,1",
                "--entrance",
                "5,1",
                "--within",
                "2,1,2,1",
                "--set",
                "entrances.0.fromWave=3");
        Scenario before = MapFiles.open(room).scenario();
        level(-2, "1,1,1,1,1,0,1,1,0,0,0,0,0,0,0,0", zombie("zombie west", -2));
        assertThat(Call.of("convert", room, "--refresh", "-o", room).exit()).isZero();
        Opened after = MapFiles.open(room);
        assertThat(drawn(after)).isEqualTo("#####.##/E....D.E");
        assertThat(after.scenario().within()).containsExactly(new Rect(4, 1, 2, 1));
        assertThat(after.scenario().settings()).isEqualTo(before.settings());
        assertThat(after.scenario().kinds()).isEqualTo(before.kinds());
        assertThat(after.scenario().entrances().get(0).fromWave()).isEqualTo(3);
        assertThat(after.refreshed().scenario()).isEqualTo(after.scenario());
    }

    @Test
    void whatNoLongerFitsIsMovedOrLeftOutWithAWarning() {
        Opened opened = MapFiles.open(converted("--defender", "3,1", "--entrance", "5,1"));
        opened = opened.withScenario(opened.scenario().toBuilder()
                .groups(List.of(WaveGroup.of("").withEntrance("zombie west")))
                .build());
        level(0, "1,1,1,1,1,1,0,0,0,1,1,1", "");
        Opened after = opened.refreshed();
        assertThat(drawn(after)).isEqualTo("######/..D###");
        assertThat(String.join("\n", warnings(after)))
                .contains("moved defender 1 to (2, 1)", "left out entrance B", "any entrance");
    }

    @Test
    void anEntranceThatWasRemovedFromTheRoomStaysAway() {
        Opened opened = MapFiles.open(converted());
        level(0, "1,1,1,1,1,1,0,0,0,0,0,0", zombie("zombie west", 0) + zombie("zombie east", 5));
        assertThat(drawn(opened.withScenario(opened.scenario().withEntrances(List.of()))
                        .refreshed()))
                .isEqualTo("######/.....E");
    }

    @Test
    void flagsChangeThePicks() {
        Opened after = MapFiles.open(converted())
                .refreshed(DEFAULTS.withWallsFrom("none").withCoverFrom("Rocks"));
        assertThat(drawn(after.refreshed())).isEqualTo("oooooo/E.....");
    }

    @Test
    void aScenarioOpensWholeWithoutItsLevel() throws IOException {
        Path room = converted();
        Scenario before = MapFiles.open(room).scenario();
        Files.delete(folder.resolve("levels/one.tmx"));
        assertThat(MapFiles.open(room).scenario()).isEqualTo(before);
        assertThat(Call.of("convert", room, "--refresh", "-o", room).err()).contains("one.tmx\" is missing");
        assertThat(MapFiles.open(room).scenario()).isEqualTo(before);
        assertThat(Call.of("convert", converted("--no-link"), "--refresh").err())
                .contains("isn't linked");
    }

    @Test
    void theLinkedLevelIsNeverWritten() {
        Path room = converted();
        assertThat(Call.of("rank", room, "-o", folder.resolve("levels/one.tmx")).err())
                .contains("never overwritten");
        assertThat(Call.of("rank", room, "--merge", folder.resolve("levels/one.tmx"))
                        .err())
                .contains("never overwritten");
        assertThat(folder.resolve("levels/one.tmx")).content().contains("Rocks").doesNotContain("Hold");
    }

    @Test
    void anOlderFilesOwnLinkKeyIsKept() {
        Scenario room = open(quoted("{'version': 1, 'map': ['.'], 'source': {'link': 'see the wiki'}}"))
                .scenario();
        assertThat(room.link()).isEmpty();
        assertThat(saved(room)).contains(quoted("'link_v1': 'see the wiki'"));
    }
}
