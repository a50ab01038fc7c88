package dev.heathold.render;

import dev.heathold.grid.Grid;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Event;
import dev.heathold.sim.Frame;
import dev.heathold.sim.Result;
import dev.heathold.sim.Siege;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws one siege as it stands, under a title and over its legend. Its pictures all have one size. */
public final class SiegeScene {
    private static final int MAP_TOP = 66;
    private static final int MAP_PIXELS = 640;
    private static final int MAX_MAP_PIXELS = 1024;
    private static final int MIN_WIDTH = 520;

    private final Scenario scenario;
    private final String title;
    private final Siege siege;
    private final Placement at;
    private final List<Legend.Entry> key;

    public SiegeScene(Scenario scenario, String title, Siege siege) {
        this.scenario = scenario;
        this.title = title;
        this.siege = siege;
        int side = Math.max(scenario.grid().width(), scenario.grid().height());
        at = new Placement(
                Picture.MARGIN, MAP_TOP, Math.min(Picture.cellSize(side, MAP_PIXELS), (double) MAX_MAP_PIXELS / side));
        SiegePainter.Backdrop first = SiegePainter.Backdrop.of(siege);
        key = new ArrayList<>(
                Legend.keyFor(List.of(new Panel("", "", scenario, first.field(), first.scale(), List.of()))));
        key.addAll(RuleKey.ofKinds(scenario));
        key.addAll(RuleKey.ofSiege(scenario));
    }

    /** Draws the siege's present frame with some recent events, and with its result if this is the last. */
    public BufferedImage draw(Frame frame, List<Event> events, Optional<Result> result) {
        Grid grid = scenario.grid();
        int inner = Math.max(MIN_WIDTH, (int) (grid.width() * at.size()));
        int barTop = (int) at.y(grid.height()) + 12;
        int keyTop = barTop + Legend.BAR_HEIGHT + 10;
        ImagePen pen = new ImagePen(inner + 2 * Picture.MARGIN, keyTop + Legend.heightOf(key, inner) + 8);
        String status = SiegeCaption.clock(scenario, frame.ticks()) + ", " + SiegeCaption.status(frame)
                + result.map(ended -> "; " + SiegeCaption.outcome(frame, ended)).orElse("");
        Picture.heading(pen, title, status, Picture.MARGIN, 24, 18, inner);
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
}
