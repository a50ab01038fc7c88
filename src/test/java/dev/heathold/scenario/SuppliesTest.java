package dev.heathold.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heathold.Drawn;
import dev.heathold.Rooms;
import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Fortification;
import dev.heathold.analysis.Material;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Supplies;
import dev.heathold.cli.Call;
import dev.heathold.editor.Desk;
import dev.heathold.editor.document.Cutout;
import dev.heathold.editor.tools.Ink;
import dev.heathold.editor.tools.Press;
import dev.heathold.editor.tools.Tool;
import dev.heathold.editor.tools.Toolbox;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.MapFiles;
import dev.heathold.files.Opened;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A supply on its way through files, imports, the editor and advice. */
class SuppliesTest {
    private static final Supply KIT = Supply.of(
                    new Cell(5, 1), Supply.GIVES.is(Supply.Goods.HEALTH), Supply.EVERY.is(90))
            .withName("kit");
    private static final Scenario ROOM = Rooms.drawn("########", "E......#", "#......#", "########")
            .withSupplies(List.of(KIT, Supply.of(new Cell(2, 2))));
    private static final String LEVEL = """
        <map orientation="orthogonal" width="5" height="2" tilewidth="10" tileheight="10">
         <tileset firstgid="1" name="t" tilewidth="10" tileheight="10" tilecount="1" columns="1"/>
         <layer name="Walls" width="5" height="2"><data encoding="csv">1,1,1,1,1,0,0,0,0,0</data></layer>
         <objectgroup name="Things">
          <object id="1" name="zombie" x="5" y="15"><point/></object>
          <object id="2" name="ammo box" x="25" y="5"><point/></object>
          <object id="3" name="medkit" x="45" y="15"><properties><property name="every" value="90"/></properties><point/></object>
         </objectgroup>
        </map>
        """;

    @TempDir
    Path folder;

    @Test
    void itIsSavedSetAndExportedToTiled() {
        MapFiles.write(ROOM.with(Settings.MOVES, 4), folder.resolve("room.json"));
        Call.of("rank", folder.resolve("room.json"), "--quick", "-o", folder.resolve("room.tmx"));

        assertThat(MapFiles.open(folder.resolve("room.json")).scenario()).isEqualTo(ROOM.with(Settings.MOVES, 4));
        assertThat(MapFiles.open(folder.resolve("room.tmx")).scenario().supplies())
                .isEqualTo(ROOM.supplies());
        assertThat(ROOM.with("supplies.kit.every", "5").supplies().get(0).get(Supply.EVERY))
                .isEqualTo(5);
        assertThatThrownBy(() -> ROOM.withSupplies(List.of(KIT.movedTo(new Cell(0, 0)))))
                .hasMessageContaining("supply 1 \"kit\" at (0, 0) is in a wall");
    }

    @Test
    void anOlderFilesOwnKeysOfTheSameNamesGainNoEffect() throws IOException {
        Path file = Files.writeString(
                folder.resolve("old.json"),
                "{\"version\": 2, \"map\": [\"..\"], \"supplies\": \"none\", \"kinds\": {\"brute\": {\"range\": 9}}, \"simulation\": {\"moves\": 4}}");
        Scenario old = MapFiles.open(file).scenario();

        assertThat(old.get(Settings.MOVES)).isEqualTo(8);
        assertThat(old.kinds().get(0).overrides()).isEmpty();
        assertThat(old.unknownKeys()).map(UnknownKey::name).contains("supplies_v2", "moves_v2");
    }

    @Test
    void itIsImportedWhenAskedForAndFollowsItsLevel() throws IOException {
        Path level = Files.writeString(folder.resolve("level.tmx"), LEVEL);
        Opened opened = MapFiles.open(level, ImportOptions.DEFAULTS.withSuppliesFrom("ammo", "medkit"));

        assertThat(MapFiles.open(level).scenario().supplies()).isEmpty();
        assertThat(opened.scenario().supplies())
                .containsExactly(
                        Supply.of(new Cell(2, 1)).withName("ammo box"),
                        KIT.movedTo(new Cell(4, 1)).withName("medkit"));

        Scenario linked = opened.linked().scenario().with("supplies.0.every", "7");
        MapFiles.write(
                linked.withSupplies(
                        List.of(linked.supplies().get(0), linked.supplies().get(1), Supply.of(new Cell(1, 1)))),
                folder.resolve("room.json"));
        Files.writeString(level, LEVEL.replace("x=\"45\"", "x=\"35\""));
        assertThat(MapFiles.open(folder.resolve("room.json"))
                        .refreshed(ImportOptions.DEFAULTS)
                        .scenario()
                        .supplies())
                .map(supply -> supply.at().x() + " " + supply.get(Supply.EVERY))
                .containsExactly("2 7", "1 0", "3 90");
    }

    @Test
    void itIsPaintedLikeTheLastMovedAndWalledOver() {
        try (Desk desk = new Desk(folder)) {
            desk.work.edited.replace(ROOM, true);
            Toolbox box = desk.work.toolbox;
            box.paintWith(Ink.SUPPLY);
            box.press(new Press(new Cell(3, 1), false, false));
            box.release();
            box.tool.set(Tool.POINTER);
            box.press(new Press(new Cell(3, 1), false, false));
            box.dragTo(new Cell(4, 2));
            box.release();
            desk.paintWall(2, 2);

            assertThat(desk.room().supplies())
                    .containsExactly(KIT, KIT.withName("").movedTo(new Cell(4, 2)));
            assertThat(new Cutout(desk.room(), desk.room().grid().bounds())
                            .flipped(true)
                            .room()
                            .supplies()
                            .get(0)
                            .at())
                    .isEqualTo(new Cell(2, 1));
        }
    }

    @Test
    void fortifyPutsAmmunitionWhereTheTeamGetsIt() {
        Scenario room = Drawn.set(
                Rooms.drawn("E..................", "...............DD..", "..................."),
                "defender.reserve=40 waves.growth=3");
        Fortification standing = Fortification.of(
                Analysis.of(room), Supplies.of(Material.SUPPLY, 1), Sampling.ofRuns(3), Workers.allCores());
        Fortification moving = Fortification.of(
                Analysis.of(room.with(Settings.TACTIC, Tactic.FOCUS)),
                Supplies.of(Material.SUPPLY, 1),
                Sampling.ofRuns(3),
                Workers.allCores());

        assertThat(standing.fortified().supplies())
                .singleElement()
                .matches(supply ->
                        room.defenderCells().contains(supply.at()) && supply.get(Supply.GIVES) == Supply.Goods.AMMO);
        assertThat(standing.gain().low()).isPositive();
        assertThat(moving.gain().low()).isGreaterThan(standing.gain().high());
    }
}
