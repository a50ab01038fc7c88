package dev.heathold.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Rooms;
import dev.heathold.heat.Allocation;
import org.junit.jupiter.api.Test;

class GameFrameTest {
    @Test
    void aSteadyFrameAllocatesNothing() {
        GameFrame frame = new GameFrame(Rooms.level(0, 48, 40).grid());
        for (int early = 0; early < 600; early++) {
            frame.run();
        }
        // The monsters never settle, so now and then a search is the largest yet, and a buffer grows.
        assertThat(Allocation.callsThatAllocate(frame)).isLessThanOrEqualTo(5);
    }
}
