package dev.heathold.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Rooms;
import dev.heathold.analysis.search.Contest;
import dev.heathold.analysis.search.Search;
import dev.heathold.files.RuleFile;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Batch;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class RaceTest {
    @Test
    void settingsRaceAsCellsAndTeamsDo() {
        Scenario room = Rooms.drawn("E............D");
        Contest<Double> ranges = new Search(Sampling.DEFAULT, Workers.of(2))
                .ofChanges(Analysis.of(room), range -> room.with(Settings.DEFENDER_RANGE, range));

        assertThat(ranges.race("Racing", 2).run(List.of(2.0, 12.0, 0.0, 6.0), 4))
                .containsExactly(12.0, 6.0, 2.0, 0.0);
    }

    @Test
    void whereWavesWaitForTheLastKillCellsGoByWaves() {
        Scenario room = RuleFile.bundled("rounds").applyTo(Rooms.drawn("E..........", "...........", "..........E"));
        Survival survival = Survival.of(Analysis.of(room), Sampling.ofRuns(3), Workers.of(2));
        Batch lone = Batch.play(room.withDefenders(List.of(Defender.at(5, 1))), 1, 3, Workers.single());

        assertThat(survival.unit()).isEqualTo(Layer.Unit.WAVES);
        assertThat(survival.field().get(5, 1)).isEqualTo(lone.waves().mean());
        assertThat(RefinedRanking.of(Analysis.of(room), 5, Sampling.ofRuns(2), Workers.of(2))
                        .held())
                .isSortedAccordingTo(
                        Comparator.comparingDouble(measure -> -measure.waves().mean()));
    }
}
