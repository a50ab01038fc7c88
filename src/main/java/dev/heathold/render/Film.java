package dev.heathold.render;

import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Event;
import dev.heathold.sim.Result;
import dev.heathold.sim.Siege;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** One run as a series of pictures. Each is drawn when asked for, so a film is never in memory whole. */
public final class Film implements Iterator<BufferedImage> {
    /** Shots and blows from longer ago would be drawn where nobody stands any more. */
    private static final int RECENT_TICKS = 4;

    private final Siege siege;
    private final Result result;
    private final int[] cuts;
    private final SiegeScene scene;
    private int drawn;

    /** Films a batch's first run. */
    public Film(Batch batch, String title, Workers workers) {

        result = batch.runs().get(0);
        siege = batch.replay(0, workers);
        cuts = FilmCuts.of(() -> batch.replay(0, workers), result.ticks());
        scene = new SiegeScene(batch.scenario(), title, siege);
    }

    public int frames() {
        return cuts.length;
    }

    @Override
    public boolean hasNext() {
        return drawn < cuts.length;
    }

    @Override
    public BufferedImage next() {
        List<Event> events = new ArrayList<>();
        for (int left = cuts[drawn] - (drawn == 0 ? 0 : cuts[drawn - 1]); left > 0; left--) {
            Scheduler.stopIfCancelled();
            List<Event> happened = siege.step().events();
            events.addAll(left <= RECENT_TICKS ? happened : List.of());
        }
        drawn++;
        return scene.draw(siege.frame(), events, hasNext() ? Optional.empty() : Optional.of(result));
    }
}
