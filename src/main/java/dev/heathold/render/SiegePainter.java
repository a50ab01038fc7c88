package dev.heathold.render;

import dev.heathold.bots.Action;
import dev.heathold.bots.BarrierView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Event;
import dev.heathold.sim.Frame;
import dev.heathold.sim.Siege;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * Draws a moment of a siege over its map, for the editor and for films alike.
 *
 * @param room what is besieged, with its defenders
 */
public record SiegePainter(Markers markers, Scenario room) {

    public static final ColourScale LIVE_DANGER = new ColourScale(Palette.HEAT, 0, 1, false, "live danger");

    private static final int MISS = 0xFF9AA3B2;

    /** What lies under a siege: the scent while zombies hunt by it, and else the live danger. */
    public record Backdrop(Field field, ColourScale scale) {
        public static Backdrop of(Siege siege) {
            return siege.scent()
                    .map(scent -> new Backdrop(scent, ColourScale.ofScent(scent)))
                    .orElseGet(() -> new Backdrop(siege.liveDanger(), LIVE_DANGER));
        }
    }

    /** Draws all that stands on the map, with the shots, bites, blows and repairs among some recent events. */
    public void paint(Frame frame, List<Event> recent, Rect inView) {
        StatusPainter statuses = new StatusPainter(markers);
        EffectPainter effects = new EffectPainter(markers);
        frame.effects().pools().forEach(effects::pool);
        new BarrierPainter(markers).besieged(room, frame.barriers(), inView);
        effects.supplies(room, frame.effects().takenSupplies());
        markers.areasAndEntrances(room, Math.max(1, frame.waves()));
        recent.forEach(this::underBodies);
        frame.team().forEach(this::helping);
        // Zombies walk over the downed.
        bodies(frame, true);
        zombies(frame);
        bodies(frame, false);
        frame.barriers().stream()
                .filter(cell -> cell.barrier() == BarrierView.BOARDS)
                .forEach(cell ->
                        new BarrierPainter(markers).boards(cell.at(), (double) cell.health() / cell.fullHealth()));
        // Rings come last, since in a huddle the others' bars would hide them.
        frame.team().stream()
                .sorted(Comparator.comparing(StatusPainter::hasRing))
                .forEach(statuses::gauges);
        for (Event event : recent) {
            if (event instanceof Event.Blow blow) {
                blow(markers, blow.from(), blow.to());
            } else if (event instanceof Event.Repaired repaired) {
                statuses.plus(repaired.at());
            }
        }
    }

    private void underBodies(Event event) {
        if (event instanceof Event.Shot shot) {
            markers.link(shot.from(), shot.to(), shot.hit() ? Colours.SHOT : MISS);
        } else if (event instanceof Event.AlsoHit also) {
            markers.link(also.from(), also.to(), Colours.SHOT);
        } else if (event instanceof Event.Burned burned) {
            harm(burned.at());
        } else if (event instanceof Event.Bite bite) {
            if (bite.from().squaredDistanceTo(bite.to()) > 2) {
                markers.link(bite.from(), bite.to(), bite.hit() ? Colours.ZOMBIE : MISS);
            }
            if (bite.hit()) {
                harm(bite.to());
            }
        }
    }

    private void harm(Cell cell) {
        markers.fillCircle(cell, Math.max(12, markers.at().size() * 0.8), Colours.HARM);
    }

    /** A repair takes many ticks for each event, so the order to make it is shown as well. */
    private void helping(Frame.DefenderStatus status) {
        if (status.order().action() == Action.REPAIR) {
            status.order().cell().ifPresent(new StatusPainter(markers)::plus);
        }
    }

    private void bodies(Frame frame, boolean downed) {
        for (Frame.DefenderStatus status : frame.team()) {
            if (status.isDowned() == downed) {
                Defender defender = room.defenders().get(status.body().id());
                new StatusPainter(markers).body(status, Markers.isVital(room, defender));
            }
        }
    }

    private void zombies(Frame frame) {
        List<ZombieLook> looks = ZombieLook.ofKinds(room);
        Set<Integer> idle = Set.copyOf(frame.effects().idle());
        Set<Integer> stunned = Set.copyOf(frame.effects().stunned());
        for (Frame.Body zombie : frame.zombies()) {
            looks.get(zombie.kind()).draw(markers, zombie.at(), (double) zombie.health() / zombie.fullHealth());
            if (stunned.contains(zombie.id())) {
                new EffectPainter(markers).stunned(zombie.at());
            } else if (idle.contains(zombie.id())) {
                new EffectPainter(markers).idle(zombie.at());
            }
        }
    }

    /** A burst on the edge between the zombie and what it strikes. */
    static void blow(Markers markers, Cell from, Cell to) {
        Placement at = markers.at();
        double x = (at.centreX(from) + at.centreX(to)) / 2;
        double y = (at.centreY(from) + at.centreY(to)) / 2;
        double radius = Math.max(6, at.size() * 0.4);
        markers.pen().fillStar(x, y, 8, radius + 2.5, radius * 0.45 + 1.5, 0, Colours.INK);
        markers.pen().fillStar(x, y, 8, radius, radius * 0.45, 0, Colours.WHITE);
    }
}
