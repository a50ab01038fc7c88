package dev.heathold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.analysis.Calibration;
import dev.heathold.analysis.Timeouts;
import dev.heathold.editor.document.CellSet;
import dev.heathold.editor.document.Cutout;
import dev.heathold.editor.document.Painting;
import dev.heathold.files.MapFiles;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No command loses what a user has made. */
class LostWorkTest {
    @TempDir
    Path folder;

    private Path room;
    private Path level;

    private Path copy(String from) throws IOException {
        return Files.copy(Path.of(from), folder.resolve(Path.of(from).getFileName()));
    }

    private Path fault(String name) throws IOException {
        return copy("src/test/resources/faults/results/" + name);
    }

    @BeforeEach
    void copyTheLinkedRoom() throws IOException {
        room = fault("fortified.json");
        level = fault("level.tmx");
    }

    private Call refresh() {
        Call call = Call.of("convert", room, "--refresh", "-o", room);
        assertThat(call.exit()).as(call.err()).isZero();
        return call;
    }

    private Scenario opened() {
        return MapFiles.open(room).scenario();
    }

    private void paint(int x, int y, Tile tile) {
        MapFiles.write(
                opened().withGrid(opened().grid().toBuilder().set(x, y, tile).build()), room);
    }

    /** Sets a tile of the level's one layer: 1 is wall, and 0 is nothing. */
    private void edit(int x, int y, int tile) throws IOException {
        String[] parts = Files.readString(level).split("(?<=encoding=\"csv\">)|(?=</data>)", 3);
        String[] tiles = parts[1].strip().split("\\s*,\\s*", -1);
        tiles[y * 10 + x] = Integer.toString(tile);
        Files.writeString(level, parts[0] + String.join(",", tiles) + parts[2]);
    }

    @Test
    void aRefreshKeepsPaintedCells() {
        assertThat(refresh().err()).doesNotContain("warning");
        assertThat(opened().grid().row(2)).isEqualTo("...o...o.#");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRefreshTellsPaintFromTheLevelsChanges(boolean hasSnapshot) throws IOException {
        if (hasSnapshot) {
            refresh();
        }
        paint(5, 1, Tile.WALL);
        paint(2, 0, Tile.FLOOR);
        edit(4, 3, 1);
        edit(7, 4, 0);
        assertThat(refresh().err()).doesNotContain("warning");
        assertThat(IntStream.range(0, 5).mapToObj(opened().grid()::row))
                .containsExactly("##.#######", "#....#...#", "...o...o.#", "#...#....#", "#######.##");
        edit(4, 3, 0);
        refresh();
        assertThat(List.of(opened().grid().row(1), opened().grid().row(3))).containsExactly("#....#...#", "#........#");
    }

    @Test
    void whereBothChangedACellItSaysWhichWon() throws IOException {
        refresh();
        edit(3, 2, 1);
        assertThat(refresh().err())
                .contains("at (3, 2), kept the cover that you painted, where the level now has wall");
        assertThat(opened().grid().tile(3, 2)).isEqualTo(Tile.COVER);
    }

    @Test
    void anOldLinkThatCannotTellKeepsCoverAndNamesTheRest() throws IOException {
        edit(3, 2, 1);
        assertThat(refresh().err()).contains("at (3, 2), took the level's tiles");
        assertThat(opened().grid().row(2)).isEqualTo("...#...o.#");
    }

    @Test
    void aWidenedEntranceAStartAndAnExtensionStay() throws IOException {
        refresh();
        Scenario wider = new Cutout(opened(), new Rect(-2, 0, 12, 5)).asWholeMap();
        wider = Painting.entrance(wider, new CellSet(wider.grid()).add(new Rect(2, 1, 1, 1)))
                .withStart(List.of(new Cell(6, 1)));
        MapFiles.write(wider, room);
        edit(4, 3, 1);
        refresh();
        assertThat(opened().grid().row(3)).isEqualTo("..#...#....#");
        assertThat(opened().entranceCells()).containsExactlyInAnyOrder(new Cell(2, 1), new Cell(2, 2));
        assertThat(opened().start()).containsExactly(new Cell(6, 1));
    }

    private static void isRefusedAndKept(Path input, Object... arguments) throws IOException {
        byte[] before = Files.readAllBytes(input);
        Call call = Call.of(arguments);
        assertThat(call.exit()).isNotZero();
        assertThat(call.err()).containsPattern("never (over)?written");
        assertThat(input).hasBinaryContent(before);
    }

    @Test
    void noOutputReplacesAFileThatWasRead() throws IOException {
        Path plain = fault("no-team.json");
        Path rules = fault("game.json");
        Path bot = copy("scenarios/bots/Kiter.java");
        Path script = copy("scenarios/bots/kiter.py");
        Path plugin = copy("scenarios/plugins/Example.java");
        Path alias = Files.createSymbolicLink(folder.resolve("alias.json"), rules);
        isRefusedAndKept(level, "simulate", room, "--events", level);
        isRefusedAndKept(level, "sweep", room, "--vary", "size=1,2", "--journal", level);
        isRefusedAndKept(level, "rank", room, "-o", level.resolveSibling("./level.tmx"));
        isRefusedAndKept(rules, "simulate", plain, "--rules", rules, "-o", rules);
        isRefusedAndKept(rules, "check", plain, "--rules", rules, "-o", alias);
        isRefusedAndKept(rules, "tournament", plain, "--rules", "horde," + rules, "-o", rules);
        isRefusedAndKept(rules, "calibrate", plain, "--rules", rules, "--format", "rules", "-o", rules);
        isRefusedAndKept(bot, "simulate", plain, "--bot", bot, "--format", "table", "-o", bot);
        isRefusedAndKept(bot, "tournament", plain, "--tactics", "hold," + bot, "--format", "table", "-o", bot);
        isRefusedAndKept(script, "simulate", plain, "--bot-command", "python3 " + script, "--events", script);
        isRefusedAndKept(plugin, "rank", plain, "--plugin", plugin, "--format", "table", "-o", plugin);
    }

    @Test
    void norATilesetThatTheLevelDrawsOn() throws IOException {
        Path tileset = Files.writeString(
                folder.resolve("set.tsx"), "<tileset name='s' tilewidth='32' tileheight='32' tilecount='1'/>");
        Files.writeString(
                level,
                Files.readString(level)
                        .replaceFirst(
                                "(?s)<tileset.*?(</tileset>|/>(?=\\s*<layer))",
                                "<tileset firstgid='1' source='set.tsx'/>"));
        isRefusedAndKept(tileset, "rank", level, "--format", "table", "-o", tileset);
    }

    @Test
    void weightsThatFitWorseAreNotWritten() {
        Scenario own = opened();
        Calibration worse = new Calibration(
                Map.of(Criterion.SAFETY, 10.0),
                List.of(new Calibration.Fit(0.56, 0.51, 66)),
                Calibration.SMALL,
                new Timeouts(0, 0, 1));
        assertThat(worse.applyTo(own)).isEqualTo(own);
        assertThat(worse.isBetter()).isFalse();
    }

    @Test
    void aLabelChangesNoRanking() throws IOException {
        UnaryOperator<String> withoutZones = csv -> csv.replaceAll("(?m),[^,\n]*$", "");
        assertThat(withoutZones.apply(Call.of("rank", fault("noversion-plain.json"), "--runs", 1, "--format", "csv")
                        .out()))
                .hasLineCount(11)
                .isEqualTo(withoutZones.apply(
                        Call.of("rank", fault("noversion-label.json"), "--runs", 1, "--format", "csv")
                                .out()));
    }

    @Test
    void theResultNeverTakesThePlaceOfACopysPicture() {
        Call call = Call.of(
                "rank", room, "--quick", "--merge", folder.resolve("copy.tmx"), "-o", folder.resolve("copy-heat.png"));

        assertThat(call.err()).contains("copy-heat.png is where the result goes");
        assertThat(folder.resolve("copy.tmx")).doesNotExist();
    }

    @Test
    void aMergeNamesTheFileThatItCopies() {
        assertThat(Call.of("rank", room, "--merge", folder.resolve("copy.tmx")).err())
                .containsPattern("copy.tmx, a copy of .*level.tmx");
    }

    /** Returns an LDtk project whose levels A and B have files of their own. */
    private Path projectOfTwoLevels() throws IOException {
        String level = """
                {"identifier": "%s", "uid": 1, "pxWid": 64, "pxHei": 16, "layerInstances": [{"__identifier": "Walls",
                "__type": "IntGrid", "__gridSize": 16, "__cWid": 4, "__cHei": 1, "intGridCsv": [0, 0, 0, 1]}]}""";
        Files.createDirectory(folder.resolve("game"));
        Files.writeString(folder.resolve("game/A.ldtkl"), level.formatted("A"));
        Files.writeString(folder.resolve("game/B.ldtkl"), level.formatted("B"));
        return Files.writeString(folder.resolve("game.ldtk"), """
                {"jsonVersion": "1.5.3", "nextUid": 9, "defs": {"layers": [], "entities": []}, "levels": [
                {"identifier": "A", "layerInstances": null, "externalRelPath": "game/A.ldtkl"},
                {"identifier": "B", "layerInstances": null, "externalRelPath": "game/B.ldtkl"}]}""");
    }

    @Test
    void aResultNeverReplacesAnotherLevelOfTheProject() throws IOException {
        Path project = projectOfTwoLevels();
        Path other = folder.resolve("game/B.ldtkl");
        String before = Files.readString(other);
        Call call = Call.of("rank", project, "--entrance", "0,0", "--quick", "--format", "csv", "-o", other);
        assertThat(call.err()).contains("never overwritten");
        assertThat(other).hasContent(before);
    }

    @Test
    void aResultNeverReplacesALevelOfTheProjectsCopy() throws IOException {
        Path project = projectOfTwoLevels();
        Path copy = folder.resolve("copy.ldtk");
        assertThat(Call.of("rank", project, "--entrance", "0,0", "--quick", "--merge", copy)
                        .exit())
                .isZero();
        Path level = folder.resolve("copy/B.ldtkl");
        Call call = Call.of(
                "rank", project, "--entrance", "0,0", "--quick", "--merge", copy, "--format", "csv", "-o", level);
        assertThat(call.err()).contains("B.ldtkl is where the result goes");
        assertThat(level).content().contains("Hold_positions");
    }
}
