package dev.heathold.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.editor.document.Cutout;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.GroupEntrances;
import dev.heathold.editor.document.Owner;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.WaveGroup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BarrierEditsTest {
    private static final List<Cell> WINDOW = List.of(new Cell(4, 1), new Cell(4, 2));
    private static final Barrier BOARDS = Barrier.of(WINDOW, Barrier.HEALTH.is(6), Barrier.SEE_THROUGH.is(true))
            .withName("window");
    private static final Scenario HOUSE = Scenario.builder(
                    Grid.parse("....#.....", "..........", "..........", "....#.....", "....#.....", "....#....."))
            .entrances(List.of(
                    Entrance.at(0, 0).withName("cellar"), Entrance.at(0, 5).withName("road")))
            .barriers(List.of(BOARDS))
            .roles(List.of(Role.of("sniper")))
            .defenders(List.of(Defender.at(8, 2).withRole("sniper")))
            .groups(List.of(WaveGroup.of("").withEntrance("cellar")))
            .build();

    private final List<String> refusals = new ArrayList<>();
    private final EditedRoom edited = new EditedRoom(HOUSE, refusals::add);
    private final Toolbox box = new Toolbox(edited);

    @AfterEach
    void nothingWasRefused() {
        assertThat(refusals).isEmpty();
    }

    private Scenario room() {
        return edited.committed();
    }

    private void drag(int fromX, int fromY, int toX, int toY) {
        box.press(new Press(new Cell(fromX, fromY), false, false));
        box.dragTo(new Cell(toX, toY));
        box.release();
    }

    private void select(int x, int y, int width, int height) {
        box.tool.set(Tool.SELECT);
        box.selection.set(Optional.of(new Rect(x, y, width, height)));
    }

    private void pasteAt(int x, int y) {
        box.paste();
        drag(x, y, x, y);
    }

    @Test
    void aStrokeOnAWallMakesAWindowLikeTheChosenOneInOneStep() {
        box.paintWith(Ink.BARRIER);
        drag(4, 4, 4, 5);

        assertThat(room().barriers())
                .containsExactly(BOARDS, BOARDS.withName("").withCells(List.of(new Cell(4, 4), new Cell(4, 5))));
        assertThat(room().grid().tile(4, 4)).isEqualTo(Tile.FLOOR);
        assertThat(box.chosen(Owner.BARRIER).get()).isEqualTo(1);
        edited.undo();
        assertThat(room()).isEqualTo(HOUSE);
    }

    @Test
    void aStrokeWidensWhatItTouchesUnlessAnotherIsAskedFor() {
        box.paintWith(Ink.BARRIER);
        drag(4, 3, 4, 3);
        assertThat(room().barriers()).map(barrier -> barrier.cells().size()).containsExactly(3);

        box.separateBarrier.set(true);
        drag(4, 3, 4, 4);
        assertThat(room().barriers())
                .map(Barrier::cells)
                .containsExactly(WINDOW, List.of(new Cell(4, 3), new Cell(4, 4)));
        assertThat(box.separateBarrier.get()).isFalse();
    }

    @Test
    void aStrokeGoesRoundEntrancesAndDefenders() {
        box.paintWith(Ink.BARRIER);
        drag(8, 1, 8, 3);
        drag(0, 0, 1, 0);

        assertThat(room().defenders()).isEqualTo(HOUSE.defenders());
        assertThat(room().entrances()).isEqualTo(HOUSE.entrances());
        assertThat(room().barriers())
                .map(Barrier::cells)
                .containsExactly(WINDOW, List.of(new Cell(8, 1), new Cell(8, 3)), List.of(new Cell(1, 0)));
    }

    @Test
    void paintingOverACellTakesOnlyThatCellOfABarrier() {
        for (Ink ink : List.of(Ink.WALL, Ink.FLOOR, Ink.COVER, Ink.ENTRANCE)) {
            box.paintWith(ink);
            drag(4, 1, 4, 1);
            assertThat(room().barriers()).as(ink.key()).containsExactly(BOARDS.withCells(List.of(new Cell(4, 2))));
            edited.undo();
        }
        box.tool.set(Tool.ERASER);
        drag(4, 1, 4, 2);
        assertThat(room().barriers()).isEmpty();
    }

    @Test
    void aFillStopsAtABarrier() {
        box.tool.set(Tool.FILL);
        box.paintWith(Ink.ROUGH);
        drag(1, 1, 1, 1);

        assertThat(room().grid().row(1)).isEqualTo("~~~~......");
    }

    @Test
    void aWindowSlidesAlongItsWall() {
        drag(4, 1, 4, 3);

        assertThat(room().barriers()).containsExactly(BOARDS.withCells(List.of(new Cell(4, 3), new Cell(4, 4))));
        assertThat(WINDOW).allMatch(cell -> room().grid().tile(cell) == Tile.WALL);
    }

    @Test
    void anEntranceDraggedOntoABarrierTakesThatCell() {
        drag(0, 0, 4, 1);

        assertThat(room().barriers()).map(Barrier::cells).containsExactly(List.of(new Cell(4, 2)));
        assertThat(room().groups()).isEqualTo(HOUSE.groups());
    }

    @Test
    void barriersFollowAMoveAFlipACropAndAResize() {
        select(4, 0, 1, 6);
        drag(4, 0, 6, 0);
        assertThat(room().barriers()).containsExactly(BOARDS.withCells(List.of(new Cell(6, 1), new Cell(6, 2))));

        box.selectAll();
        box.flip(false);
        assertThat(room().barriers().get(0).cells()).containsExactly(new Cell(6, 4), new Cell(6, 3));

        edited.apply("resize", room -> new Cutout(room, new Rect(-2, 0, 20, 8)).asWholeMap());
        assertThat(room().barriers().get(0).cells()).containsExactly(new Cell(8, 4), new Cell(8, 3));
        assertThat(room().groups()).isEqualTo(HOUSE.groups());

        select(7, 4, 3, 2);
        box.crop();
        assertThat(room().barriers()).containsExactly(BOARDS.withCells(List.of(new Cell(1, 0))));
        assertThat(room().groups()).containsExactly(WaveGroup.of(""));
    }

    @Test
    void cuttingAndPastingLosesNothing() {
        box.selectAll();
        box.cut();
        assertThat(room().groups()).containsExactly(WaveGroup.of(""));

        pasteAt(0, 0);
        assertThat(room()).isEqualTo(HOUSE);
    }

    @Test
    void aCopyOfAGroupsEntranceGetsANameOfItsOwn() {
        select(0, 0, 1, 1);
        box.copy();
        pasteAt(9, 5);

        assertThat(room().entrances()).map(Entrance::name).containsExactly("cellar", "road", "cellar 2");
        assertThat(room().groups()).isEqualTo(HOUSE.groups());
    }

    @Test
    void aPastedDefenderBringsItsRoleToAnotherRoom() {
        box.selectAll();
        box.copy();
        edited.replace(Scenario.of(HOUSE.grid()), true);
        pasteAt(0, 0);

        assertThat(room()).isEqualTo(HOUSE.toBuilder().groups(List.of()).build());
    }

    @Test
    void aGroupKeepsItsEntranceUnderAnyName() {
        for (List<String> names :
                List.of(List.of("hatch", "hatch"), List.of("road", "road 2"), List.of("", "entrance A"))) {
            Scenario renamed = GroupEntrances.rename(HOUSE, 0, names.get(0));
            assertThat(List.of(
                            renamed.entrances().get(0).name(),
                            renamed.groups().get(0).entrance()))
                    .containsOnly(names.get(1));
        }
        assertThat(GroupEntrances.rename(HOUSE, 1, "cellar").entrances())
                .map(Entrance::name)
                .containsExactly("cellar", "cellar 2");
        assertThat(Owner.ENTRANCE.remove(HOUSE, 0).groups()).containsExactly(WaveGroup.of(""));
    }

    @Test
    void noRandomEditOfAnAreaIsRefusedAndEachUndoes() {
        Random random = new Random(7);
        List<Ink> inks = Arrays.stream(Ink.values())
                .filter(ink -> ink != Ink.DEFENDER && ink != Ink.SUPPLY)
                .toList();
        for (int trial = 0; trial < 300; trial++) {
            edited.replace(HOUSE, true);
            for (int edit = 0; edit < 4; edit++) {
                Scenario before = room();
                int x = random.nextInt(10);
                int y = random.nextInt(6);
                select(random.nextInt(5), random.nextInt(3), 1 + random.nextInt(6), 1 + random.nextInt(4));
                switch (random.nextInt(6)) {
                    case 0 -> box.cut();
                    case 1 -> box.copy();
                    case 2 -> pasteAt(x, y);
                    case 3 -> box.flip(random.nextBoolean());
                    case 4 -> drag(4, 2, x, y);
                    default -> {
                        box.paintWith(inks.get(random.nextInt(inks.size())));
                        drag(x, y, random.nextInt(10), random.nextInt(6));
                    }
                }
                if (!room().equals(before)) {
                    edited.undo();
                    assertThat(room()).isEqualTo(before);
                    edited.redo();
                }
                assertThat(room().groups()).hasSize(1);
            }
        }
    }
}
