package dev.heathold.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.bots.Bot;
import dev.heathold.bots.NamedBot;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import dev.heathold.editor.playback.Replay;
import dev.heathold.grid.Workers;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReplayTest {
    @Test
    void goingBackEndsTheBotThatWasPlaying() {
        AtomicInteger playing = new AtomicInteger();
        NamedBot counted = new NamedBot("counted", () -> {
            playing.incrementAndGet();
            return new Bot() {
                @Override
                public List<Order> play(SiegeView view) {
                    return List.of();
                }

                @Override
                public void end(SiegeView view) {
                    playing.decrementAndGet();
                }
            };
        });
        try (Replay replay = new Replay(dev.heathold.Rooms.drawn("E........D"), counted, 1, Workers.single())) {
            Stream.of(9, 6, 3).forEach(tick -> replay.at(tick, List.of(), false));
            assertThat(playing).hasValue(1);
        }
        assertThat(playing).hasValue(0);
    }
}
