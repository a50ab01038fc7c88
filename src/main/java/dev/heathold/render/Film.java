package dev.heathold.render;

import dev.heathold.grid.Grid;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Crew;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Event;
import dev.heathold.sim.Frame;
import dev.heathold.sim.Result;
import dev.heathold.sim.Siege;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** One run as a series of pictures. Each is drawn when asked for, so a film is never in memory whole. */
public final class Film implements Iterator<BufferedImage> {
    /** Shots and blows from longer ago would be drawn where nobody stands any more. */
    private static final int RECENT_TICKS = 4;

    private static final int MAP_TOP = 66;
    private static final int MAP_PIXELS = 640;
    private static final int MAX_MAP_PIXELS = 1024;
    private static final int MIN_WIDTH = 520;

    private final Scenario scenario;
    private final String title;
    private final Siege siege;
    private final Result result;
    private final int[] cuts;
    private final Placement at;

    private final List<Legend.Entry> key;
    private int drawn;

    /** Films a batch's first run. */
    public Film(Batch batch, String title, Workers workers) {
        scenario = batch.scenario();
        this.title = title;
        result = batch.runs().get(0);
        siege = batch.replay(0, workers);
        cuts = FilmCuts.of(() -> batch.replay(0, workers), result.ticks());
        int side = Math.max(scenario.grid().width(), scenario.grid().height());
        at = new Placement(
                Picture.MARGIN, MAP_TOP, Math.min(Picture.cellSize(side, MAP_PIXELS), (double) MAX_MAP_PIXELS / side));
        SiegePainter.Backdrop first = SiegePainter.Backdrop.of(siege);
        key = new ArrayList<>(
                Legend.keyFor(List.of(new Panel("", "", scenario, first.field(), first.scale(), List.of()))));
        key.addAll(RuleKey.ofKinds(scenario));
        key.addAll(RuleKey.ofSiege(scenario));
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
            Crew.stopIfCancelled();
            List<Event> happened = siege.step().events();
            events.addAll(left <= RECENT_TICKS ? happened : List.of());
        }
        drawn++;
        return draw(siege.frame(), events);
    }

    private BufferedImage draw(Frame frame, List<Event> events) {
        Grid grid = scenario.grid();
        int inner = Math.max(MIN_WIDTH, (int) (grid.width() * at.size()));
        int barTop = (int) at.y(grid.height()) + 12;
        int keyTop = barTop + Legend.BAR_HEIGHT + 10;
        ImagePen pen = new ImagePen(inner + 2 * Picture.MARGIN, keyTop + Legend.heightOf(key, inner) + 8);
        Picture.heading(pen, title, status(frame), Picture.MARGIN, 24, 18, inner);
        SiegePainter.Backdrop backdrop = SiegePainter.Backdrop.of(siege);
        pen.raster(Raster.of(backdrop.field(), backdrop.scale()), grid.width(), grid.height(), at);
        Markers markers = new Markers(pen, at);
        markers.textures(grid, grid.bounds());
        new Tags(markers, grid).labels(scenario);
        new SiegePainter(markers, scenario).paint(frame, events, grid.bounds());
        Legend.bar(pen, backdrop.scale(), Picture.MARGIN, barTop, Math.min(inner, 480), Colours.INK);
        Legend.key(pen, key, Picture.MARGIN, keyTop, inner);
        return pen.image();
    }

    private String status(Frame frame) {
        return SiegeCaption.clock(scenario, frame.ticks()) + ", " + SiegeCaption.status(frame)
                + (hasNext() ? "" : "; " + SiegeCaption.outcome(frame, result));
    }
}
