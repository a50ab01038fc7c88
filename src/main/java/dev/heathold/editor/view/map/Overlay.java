package dev.heathold.editor.view.map;

import dev.heathold.analysis.explain.Explanation;
import dev.heathold.analysis.rank.HoldList;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.CellSet;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.map.MapPane;
import dev.heathold.editor.map.PaneSubject;
import dev.heathold.editor.map.Shading;
import dev.heathold.editor.map.SiegeMoment;
import dev.heathold.editor.map.StepArrows;
import dev.heathold.editor.view.widgets.Drawing;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Rect;
import dev.heathold.render.Colours;
import dev.heathold.render.Ghost;
import dev.heathold.render.LoopMark;
import dev.heathold.render.Markers;
import dev.heathold.render.OrderCaption;
import dev.heathold.render.Pen;
import dev.heathold.render.Placement;
import dev.heathold.render.SiegePainter;
import dev.heathold.render.Tags;
import dev.heathold.render.Walk;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Draws what stands on a pane's map. */
record Overlay(Workspace work, MapPane pane) {
    private static final int SELECTED = ToolMarks.SELECTED;
    private static final double MIN_ARROWED_CELL = 10;
    private static final int MAX_NAMED_ZONES = 100;

    Drawing pieces() {
        return new Drawing(
                this::drawPieces,
                work.viewport.placement,
                work.rooms.now,
                work.rooms.before,
                pane.subject,
                pane.shading.result,
                work.positions.shown,
                work.toolbox.inspected,
                work.results.why.result,
                work.results.routes.result,
                work.results.warnings.result,
                work.panes.plain,
                work.panes.names,
                work.panes.tracks,
                work.panes.markers,
                work.panes.numbers,
                work.results.steps.result,
                work.playback.moment.result,
                work.playback.steering,
                work.playback.followed,
                work.experiments.ghosts,
                work.loan.loops,
                work.toolbox.chosen(Owner.DEFENDER));
    }

    private void drawPieces(Pen pen) {
        Scenario room = work.panes.analysisOf(pane).scenario();
        Markers markers = new Markers(pen, work.viewport.placement.get());
        boolean present = pane.subject.get() != PaneSubject.BEFORE;
        Optional<SiegeMoment> siege = work.playback.moment.result.get().filter(moment -> present);
        if (present && markers.at().size() >= MIN_ARROWED_CELL) {
            siege.map(SiegeMoment::steps)
                    .or(work.results.steps.result::get)
                    .flatMap(steps -> steps)
                    .ifPresent(
                            steps -> work.viewport.inView(room.grid()).ifPresent(seen -> arrows(markers, steps, seen)));
        }
        if (present && siege.isEmpty()) {
            work.results.why.result.get().ifPresent(why -> lanes(markers, why.explanation()));
        }
        Rect view = work.viewport.inView(room.grid()).orElse(room.grid().bounds());
        if (siege.isPresent()) {
            names(markers, room, List.of());
            bodies(markers, siege.get(), view);
            return;
        }
        markers.room(room, view);
        // Advice is numbered too, and two sets of numbers would be taken for one.
        List<LoopMark> loops = present ? work.loan.loops.get() : List.of();
        List<Ghost> ghosts = present ? work.experiments.ghosts.get() : List.of();
        Optional<HoldList> list = work.positions
                .shown
                .get()
                .filter(lists ->
                        work.panes.markers.get() && !work.panes.plain.get() && ghosts.isEmpty() && loops.isEmpty())
                .flatMap(lists -> lists.of(pane.subject.get()));
        List<Cell> ranked = list.map(HoldList::marked).orElse(List.of());
        markers.defenders(room, present ? work.results.routes.result.get().orElse(List.of()) : Walk.ofRoutes(room));
        names(markers, room, ranked);
        list.filter(HoldList::isOfTeams).ifPresent(teams -> teams.rows().forEach(row -> markers.members(row.team())));
        markers.positions(ranked, room.defenders());
        LoopMark.drawAll(markers, work.viewport.tags(markers, room.grid()), loops);
        Ghost.drawAll(markers, work.viewport.tags(markers, room.grid()), ghosts, room);
        if (present) {
            work.results.warnings.result.get().orElse(List.of()).stream()
                    .flatMap(warning -> Stream.ofNullable(warning.cell()))
                    .forEach(markers::warning);
        }
    }

    private void names(Markers markers, Scenario room, List<Cell> ranked) {
        if (work.panes.names.get()) {
            Tags tags = work.viewport
                    .tags(markers, room.grid())
                    .avoiding(ranked)
                    .avoiding(room.entranceCells())
                    .avoiding(room.barriers().stream()
                            .flatMap(barrier -> barrier.cells().stream())
                            .toList())
                    .avoiding(room.defenders().stream().map(Defender::at).toList());
            tags.labels(room);
            pane.values
                    .result
                    .get()
                    .filter(values -> !work.panes.plain.get())
                    .ifPresent(values -> values.zones().stream()
                            .filter(zone -> room.labels().stream()
                                    .noneMatch(label -> label.name().strip().equals(zone.name())))
                            .limit(MAX_NAMED_ZONES)
                            .forEach(zone ->
                                    tags.write(zone.name(), CellSet.nib(zone.centre(), 1), Colours.WHITE, false)));
            tags.entrances(room);
        }
    }

    private static void tracks(Markers markers, List<Event.ZombieMoved> steps) {
        Map<Integer, List<Cell>> tracks = new TreeMap<>();
        steps.forEach(step -> tracks.computeIfAbsent(step.zombie(), zombie -> new ArrayList<>())
                .add(step.to()));
        tracks.values().forEach(cells -> markers.path(cells, Colours.ZOMBIE));
    }

    private void bodies(Markers markers, SiegeMoment moment, Rect view) {
        if (work.panes.tracks.get()) {
            tracks(markers, moment.tracks());
        }
        moment.frame().defenders().stream()
                .filter(body -> work.playback.steering.get() && body.id() == work.playback.steered())
                .forEach(body -> markers.frame(
                        CellSet.nib(body.at(), markers.at().size() < PaneCells.MIN_NUMBERED_CELL ? 3 : 1), SELECTED));
        new SiegePainter(markers, moment.room()).paint(moment.frame(), moment.recent(), view);
        work.playback
                .followed
                .get()
                .ifPresent(
                        defender -> new OrderCaption(moment.room(), moment.frame(), defender).mark(markers, SELECTED));
    }

    private void arrows(Markers markers, StepArrows steps, Rect view) {
        Optional<Shading> shading = pane.shading.result.get();
        for (int y = view.y(); y < view.y() + view.height(); y++) {
            for (int x = view.x(); x < view.x() + view.width(); x++) {
                Cell cell = new Cell(x, y);
                int ink = Colours.inkOn(shading.map(colours -> colours.colourAt(cell.x(), cell.y()))
                        .orElse(Colours.NO_VALUE));
                steps.from(x, y).ifPresent(way -> arrow(markers, cell, way, Colours.withOpacity(ink, 0.8)));
            }
        }
    }

    private void arrow(Markers markers, Cell cell, Direction way, int colour) {
        boolean underNumber = work.panes.numbers.get() && markers.at().size() >= PaneCells.MIN_NUMBERED_CELL;
        double reach = Math.min(9, markers.at().size() * 0.32);

        double scale = (underNumber ? reach * 0.55 : reach) / Math.hypot(way.dx(), way.dy());
        double dx = way.dx() * scale;
        double dy = way.dy() * scale;
        double x = markers.at().centreX(cell);
        double y = markers.at().centreY(cell) + (underNumber ? markers.at().size() * 0.31 : 0);
        markers.pen()
                .fillPolygon(
                        colour,
                        x + dx,
                        y + dy,
                        x - dx - dy * 0.7,
                        y - dy + dx * 0.7,
                        x - dx * 0.4,
                        y - dy * 0.4,
                        x - dx + dy * 0.7,
                        y - dy - dx * 0.7);
    }

    /** Dots the stretch of each entrance's way that the cell has under fire. */
    private static void lanes(Markers markers, Explanation explanation) {
        if (explanation instanceof Explanation.Scored scored) {
            Placement at = markers.at();
            double radius = Math.max(1.5, at.size() * 0.16);
            scored.threats().stream()
                    .flatMap(threat -> threat.way().lane().stream())
                    .distinct()
                    .forEach(cell -> {
                        markers.pen().fillCircle(at.centreX(cell), at.centreY(cell), radius + 1.2, Colours.INK);
                        markers.pen().fillCircle(at.centreX(cell), at.centreY(cell), radius, Colours.ENTRANCE);
                    });
        }
    }
}
