package dev.heathold.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.files.importers.Examples;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Siege;
import org.junit.jupiter.api.Test;

class FilmCutsTest {
    private static int[] cutsOf(Scenario room) {
        return FilmCuts.of(() -> new Siege(room, 1), new Siege(room, 1).finish().ticks());
    }

    @Test
    void aShortRunHasAFrameForEachTick() {
        assertThat(cutsOf(Examples.read("u-trap").with(Settings.MAX_TICKS, 3))).containsExactly(1, 2, 3);
    }

    @Test
    void aLongRunHurriesThroughItsLullsAndShowsItsEnd() {
        // The one zombie comes in after 300 ticks.
        int[] cuts = cutsOf(Examples.read("decoy").with(Settings.MAX_TICKS, 320));

        assertThat(cuts).startsWith(5, 10, 15).endsWith(318, 319, 320).hasSize(80);
    }
}
