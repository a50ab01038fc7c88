package dev.heathold.sim;

import dev.heathold.Drawn;
import dev.heathold.bots.Bot;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A whole run, with the tick of each event. */
record Timeline(List<Frame> frames, Result result, double waves) {
    static Timeline of(Scenario room) {
        return of(new Siege(room, 1));
    }

    static Timeline of(Scenario room, String changes) {
        return of(Drawn.set(room, changes));
    }

    static Timeline of(Scenario room, Bot bot) {
        return of(new Siege(room, () -> bot, 1, Workers.single()));
    }

    static Timeline of(Siege siege) {
        List<Frame> frames = new ArrayList<>();
        while (!siege.isOver()) {
            frames.add(siege.step());
        }
        return new Timeline(frames, siege.finish(), siege.wavesHeld());
    }

    List<Integer> ticksOf(Class<? extends Event> kind) {
        return frames.stream()
                .flatMap(frame ->
                        frame.events().stream().filter(kind::isInstance).map(event -> frame.ticks() - 1))
                .toList();
    }

    <E extends Event> List<E> eventsOf(Class<E> kind) {
        return frames.stream()
                .flatMap(frame -> frame.events().stream())
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    /** Returns the tick at which each wave began. */
    List<Integer> waveStarts() {
        return IntStream.range(0, frames.size())
                .filter(tick -> frames.get(tick).waves()
                        > (tick == 0 ? 0 : frames.get(tick - 1).waves()))
                .boxed()
                .toList();
    }
}
