package dev.heathold.editor.playback;

import dev.heathold.bots.NamedBot;
import dev.heathold.editor.map.PaneValues;
import dev.heathold.editor.map.Shading;
import dev.heathold.editor.map.SiegeMoment;
import dev.heathold.editor.map.StepArrows;
import dev.heathold.grid.Workers;
import dev.heathold.grid.kernel.Summary;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.render.SiegeCaption;
import dev.heathold.render.SiegePainter;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Event;
import dev.heathold.sim.Frame;
import dev.heathold.sim.Siege;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds any moment of one siege. A run follows from its seed and from what a person did to it, so going back is playing
 * it again, and no frame has to be kept.
 */
public final class Replay implements AutoCloseable {
    private static final int RECENT_TICKS = 2;
    private static final int MAX_TRACKS = 600;

    /** Something that a person did once {@code tick} ticks had been played. */
    public record Order(int tick, Consumer<Siege> action) {}

    final Scenario room;
    private final @Nullable NamedBot bot;
    private final long seed;
    private final Workers workers;
    private final Deque<List<Event>> recent = new ArrayDeque<>();
    private final List<Order> obeyed = new ArrayList<>();
    private final Deque<Event.ZombieMoved> tracks = new ArrayDeque<>();
    private @Nullable Siege kept;
    private boolean isSound;
    private int played;

    public Replay(Scenario room, @Nullable NamedBot bot, long seed, Workers workers) {
        this.bot = bot;
        this.room = room;
        this.seed = seed;
        this.workers = workers;
    }

    /** How many ticks a siege lasts, and after how many each of its waves has begun. */
    record Course(int ticks, List<Integer> waveStarts) {}

    /** Returns how the siege goes if it is left alone. */
    Course course() {
        try (Siege siege = new Siege(room, bot, seed, workers)) {
            List<Integer> starts = new ArrayList<>();
            while (!siege.isOver()) {
                Scheduler.stopIfCancelled();
                Frame frame = siege.step();
                starts.addAll(Collections.nCopies(frame.waves() - starts.size(), frame.ticks()));
            }
            return new Course(siege.finish().ticks(), starts);
        }
    }

    /** Returns the moment after some ticks, or the last if it ends sooner. The orders are in the order of their ticks. */
    public synchronized SiegeMoment at(int tick, List<Order> orders, boolean withSteps) {
        Siege siege = kept != null && isSound && leadsTo(tick, orders) ? kept : restart();
        obey(siege, orders);
        while (played < tick && !siege.isOver()) {
            Scheduler.stopIfCancelled();
            // A siege that is cancelled in the middle of a tick can't go on.
            isSound = false;
            recent.add(siege.step().events());
            isSound = true;
            played++;
            track(recent.getLast());
            if (recent.size() > RECENT_TICKS) {
                recent.remove();
            }
            obey(siege, orders);
        }
        return moment(siege, withSteps);
    }

    private void track(List<Event> events) {
        for (Event event : events) {
            if (event instanceof Event.ZombieMoved step) {
                tracks.add(step);
                if (tracks.size() > MAX_TRACKS) {
                    tracks.remove();
                }
            }
        }
    }

    private boolean leadsTo(int tick, List<Order> orders) {
        int done = obeyed.size();
        return played <= tick
                && orders.size() >= done
                && orders.subList(0, done).equals(obeyed)
                && (orders.size() == done || orders.get(done).tick >= played);
    }

    private Siege restart() {
        recent.clear();
        tracks.clear();
        obeyed.clear();
        played = 0;
        close();
        kept = new Siege(room, bot, seed, workers);
        isSound = true;
        return kept;
    }

    /** Lets go of any program that plays its bot. */
    @Override
    public synchronized void close() {
        if (kept != null) {
            kept.close();
            kept = null;
        }
    }

    private void obey(Siege siege, List<Order> orders) {
        while (obeyed.size() < orders.size() && orders.get(obeyed.size()).tick <= played) {
            Order order = orders.get(obeyed.size());
            order.action.accept(siege);
            obeyed.add(order);
        }
    }

    private SiegeMoment moment(Siege siege, boolean withSteps) {
        Frame frame = siege.frame();
        SiegePainter.Backdrop under = SiegePainter.Backdrop.of(siege);
        Shading backdrop = new Shading(
                new PaneValues(under.field(), Summary.of(under.field()), Optional.empty(), SiegeCaption.status(frame)),
                under.scale());
        return new SiegeMoment(
                room,
                frame,
                recent.stream().flatMap(List::stream).toList(),
                List.copyOf(tracks),
                backdrop,
                withSteps ? Optional.of(new StepArrows(siege, room.grid())) : Optional.empty(),
                siege.isOver() ? Optional.of(siege.finish()) : Optional.empty());
    }
}
