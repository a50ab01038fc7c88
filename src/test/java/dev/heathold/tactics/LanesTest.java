package dev.heathold.tactics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.Rooms;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.tactics.scoring.Survey;
import dev.heathold.tactics.scoring.Way;
import java.util.List;
import org.junit.jupiter.api.Test;

class LanesTest {
    @Test
    void waysLanesAndStaggerMatchTheirPlainTwin() {
        for (int seed = 0; seed < 6; seed++) {
            // Wider than the 64 cells that look at once, and with more entrances than one batch in the last.
            Scenario room = Rooms.noise(seed, 70, 7, seed < 5 ? 3 : 18).with(Settings.DEFENDER_RANGE, 1.5 + 2 * seed);
            Scores scores = Scores.of(room, Workers.of(2));
            List<PlainLanes> twins = room.entrances().stream()
                    .map(entrance -> new PlainLanes(room, entrance))
                    .toList();
            List<Position> all = scores.ranking(Integer.MAX_VALUE, seed < 5 ? 0 : 3);

            assertThat(all).isNotEmpty();
            all.forEach(position -> check(position, twins, scores));
        }
    }

    private static void check(Position position, List<PlainLanes> twins, Scores scores) {
        Cell cell = position.cell();
        double strengths = 0;
        double lane = 0;
        double sine = 0;
        double cosine = 0;
        for (Way way : Way.allTo(cell, Survey.behind(scores), Scheduler.SINGLE)) {
            PlainLanes twin = twins.get(way.entrance());
            assertThat(Double.valueOf(way.walk()))
                    .isEqualTo(Double.valueOf(twin.walk().get(cell)));
            if (way.exists()) {
                double underFire = twin.underFire(cell);
                double strength = twin.entrance().strength();
                assertThat(way.underFire()).as("under fire at %s", cell).isCloseTo(underFire, within(1e-9));
                strengths += strength;
                lane += strength
                        * Math.min(1, Math.sqrt(underFire / 2 / twin.room().get(Settings.DEFENDER_RANGE)));
                sine += strength * Math.sin(twin.arrival(cell));
                cosine += strength * Math.cos(twin.arrival(cell));
            }
        }
        assertThat(position.criteria().get(Criterion.LANE)).isCloseTo(lane / strengths, within(1e-5));
        // The kernel's clock has 256 marks.
        assertThat(position.criteria().get(Criterion.STAGGER))
                .isCloseTo(1 - (sine * sine + cosine * cosine) / (strengths * strengths), within(0.025));
    }
}
