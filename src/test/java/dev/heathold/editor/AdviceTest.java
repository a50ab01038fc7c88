package dev.heathold.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Drawn;
import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Fortification;
import dev.heathold.analysis.Material;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Supplies;
import dev.heathold.analysis.Sweep;
import dev.heathold.analysis.Variation;
import dev.heathold.analysis.balance.BalanceExperiment;
import dev.heathold.analysis.fortify.FortifyExperiment;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.experiments.Card;
import dev.heathold.editor.rules.Knob;
import dev.heathold.files.RuleFile;
import dev.heathold.grid.Tile;
import dev.heathold.grid.Workers;
import dev.heathold.render.Ghost;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Siege;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdviceTest {
    private static final Scenario HALL = Drawn.set(
            dev.heathold.Rooms.drawn("......#.....", "E...........", "..........DD", "E...........", "......#....."),
            "waves.growth=4");

    private Desk desk;
    private Workspace work;

    @BeforeEach
    void open(@TempDir Path folder) {
        desk = new Desk(folder);
        work = desk.work;
        work.edited.replace(HALL, true);
        Desk.setRuns(work, 6);
    }

    @AfterEach
    void close() {
        desk.close();
        assertThat(desk.dialogs.heard).isEmpty();
    }

    private Card card(String name) {
        return work.experiments.cardOf(name).orElseThrow();
    }

    private List<Ghost> fortify() {
        work.choices.words(FortifyExperiment.MATERIAL).set(List.of("cover"));
        work.experiments.run("fortify");
        desk.settle();
        return work.experiments.ghosts.get();
    }

    @Test
    void ghostsAreAcceptedOneByOneOrAllAtOnceAndUndoBringsThemBack() {
        List<Ghost> ghosts = fortify();
        assertThat(ghosts).hasSize(3);
        assertThat(desk.room()).isEqualTo(HALL);
        card("fortify").accept(item -> item.ghosts().contains(ghosts.get(1)));
        assertThat(desk.room().grid().tile(ghosts.get(1).cell())).isEqualTo(Tile.COVER);
        assertThat(work.experiments.ghosts.get()).containsExactly(ghosts.get(0), ghosts.get(2));
        work.edited.undo();
        card("fortify").accept(change -> true);
        assertThat(desk.room())
                .isEqualTo(Fortification.of(
                                Analysis.of(HALL), Supplies.of(Material.COVER, 3), Sampling.ofRuns(6), Workers.single())
                        .fortified());
        work.edited.undo();
        assertThat(desk.room()).isEqualTo(HALL);
        assertThat(work.experiments.ghosts.get()).isEqualTo(ghosts);
    }

    @Test
    void adviceForAnotherRoomCanNotBeAccepted() {
        fortify();
        desk.paintWall(3, 0);
        Scenario painted = desk.room();
        card("fortify").accept(change -> true);
        assertThat(work.experiments.ghosts.get()).isEmpty();
        assertThat(desk.room()).isEqualTo(painted);
    }

    @Test
    void adviceForATeamOfAnotherSizeIsOutOfDate() {
        List<Ghost> ghosts = fortify();
        work.rooms.team.size.set(3);
        assertThat(card("fortify").isCurrent()).isFalse();
        assertThat(work.experiments.ghosts.get()).isEmpty();

        work.rooms.team.size.set(2);
        assertThat(work.experiments.ghosts.get()).isEqualTo(ghosts);
    }

    @Test
    void aStrokeThatCoversAPieceSaysSo() {
        desk.paintWall(3, 0);
        assertThat(work.notice.get()).isEmpty();

        desk.paintWall(10, 2);
        assertThat(work.notice.get()).isEqualTo("That removed 1 defender. Undo goes back.");
    }

    @Test
    void theTeamThatAdviceCountsOnComesWithItsFirstCell() {
        work.edited.replace(HALL.withDefenders(List.of()), true);
        fortify();
        card("fortify").accept(item -> item.label().startsWith("1."));
        assertThat(desk.room().defenders()).hasSize(4);
    }

    @Test
    void aRoomWithNoTeamGetsOneOfTheSameSizeFromEveryCommand() {
        Scenario empty = HALL.withDefenders(List.of());
        work.edited.replace(empty, true);
        work.positions.forTeam.set(true);
        desk.settle();
        work.positions.placeTeam();
        assertThat(desk.room().defenders()).hasSize(4);
        work.edited.undo();
        work.experiments.run("nerf");
        desk.settle();
        assertThat(card("nerf").result.sentences.get(0)).contains("team of 4");
        fortify();
        assertThat(card("fortify").result.changes.get(0).label()).isEqualTo("Place a team of 4");
    }

    @Test
    void theCostIsWithdrawnWhenItsJobIsCancelled() {
        List<String> notices = new ArrayList<>();
        work.notice.onChange(() -> notices.add(work.notice.get()));
        work.longJobs.running.onChange(() -> {
            if (!work.notice.get().isEmpty()) {
                work.longJobs.cancelAll();
            }
        });
        assertThat(fortify()).isEmpty();
        assertThat(notices).hasSize(2).first().asString().startsWith("Fortify takes about");
        assertThat(work.notice.get()).isEmpty();
    }

    @Test
    void aPointIsPlayedWithoutChangingTheRoomAndUsedAsOneEdit() {
        work.experiments.sweep(Owner.ROOM, 0, Settings.ZOMBIE_HEALTH);
        desk.settle();
        card("sweep").picked.set(3);
        work.experiments.playPicked(card("sweep"));
        desk.settle();
        Scenario tougher = HALL.with(Settings.ZOMBIE_HEALTH, 4);
        assertThat(work.playback.length.get())
                .isEqualTo(new Siege(tougher, 1).finish().ticks());
        assertThat(desk.room()).isEqualTo(HALL);
        card("sweep").usePicked();
        assertThat(desk.room()).isEqualTo(tougher);
        assertThat(card("sweep").isCurrent()).isTrue();
        work.edited.apply("slow", room -> room.with(Settings.ZOMBIE_SPEED, 0.1));
        assertThat(card("sweep").isCurrent()).isFalse();
    }

    @Test
    void balancingPicksTheValueThatItFoundAndBadTextIsExplained() {
        work.choices.words(BalanceExperiment.TARGET).set(List.of("waves=many"));
        work.experiments.run("balance");
        desk.settle();
        assertThat(work.notice.get()).contains("must be a number");
        work.choices.words(BalanceExperiment.TARGET).set(List.of("waves=5"));
        work.experiments.run("balance");
        desk.settle();
        card("balance").usePicked();
        assertThat(Batch.play(desk.room(), 999, 300, Workers.single()).waves().mean())
                .isBetween(4.85, 5.15);
    }

    @Test
    void everyKnobTakesTheValuesThatItSuggests() {
        Scenario room = RuleFile.bundled("horde").applyTo(Drawn.room("E..B......", "........D."));
        assertThat(Knob.allIn(room))
                .hasSizeGreaterThan(80)
                .allSatisfy((knob, values) -> assertThat(Sweep.of(
                                        List.of(new Sweep.Room("", Analysis.of(room))),
                                        List.of(Variation.parse(knob.key() + "=" + values)),
                                        Sampling.DEFAULT,
                                        Workers.single())
                                .size())
                        .isBetween(2, 12));
    }
}
