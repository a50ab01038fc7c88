package dev.heathold.render;

import dev.heathold.sim.Event;
import dev.heathold.sim.Frame;
import java.util.List;

/** Draws a moment of a siege over its map, for the editor and for films alike. */
public record SiegePainter(Markers markers) {
    /** Absorbing walls thin a scent so fast that a useful scale spans many powers of ten. */
    public static final ColourScale SCENT = new ColourScale(Palette.HEAT, 1e-12, 1, true, "scent, log scale");

    public static final ColourScale LIVE_DANGER = new ColourScale(Palette.HEAT, 0, 1, false, "live danger");

    private static final int HIT = 0xFFFFF27A;
    private static final int MISS = 0xFF9AA3B2;
    private static final int BITE = 0xFFFF4D4D;

    /** Draws the bodies, with the shots and bites among some recent events. */
    public void paint(Frame frame, List<Event> recent) {
        Placement at = markers.at();
        for (Event event : recent) {
            if (event instanceof Event.Shot shot) {
                markers.link(shot.from(), shot.to(), shot.hit() ? HIT : MISS);
            } else if (event instanceof Event.Bite bite && bite.hit()) {
                markers.pen()
                        .fillCircle(at.centreX(bite.to()), at.centreY(bite.to()), Math.max(12, at.size() * 0.8), BITE);
            }
        }
        frame.zombies().forEach(this::zombie);
        for (Frame.Body defender : frame.defenders()) {
            markers.defender(defender.at(), Integer.toString(defender.id() + 1));
        }
        frame.defenders().forEach(this::healthBar);
    }

    /** A zombie's disc drains as it is hit. */
    void zombie(Frame.Body zombie) {
        Placement at = markers.at();
        double x = at.centreX(zombie.at());
        double y = at.centreY(zombie.at());
        double radius = Math.max(2.5, at.size() * 0.36);
        markers.pen().fillCircle(x, y, radius + 1.5, Colours.INK);
        markers.pen().fillCircle(x, y, radius, Colours.ZOMBIE);
        markers.pen().fillCircle(x, y, radius * (1 - (double) zombie.health() / zombie.fullHealth()), Colours.INK);
    }

    private void healthBar(Frame.Body body) {
        Placement at = markers.at();
        double width = Math.max(18, at.size());
        double left = Math.floor(at.centreX(body.at()) - width / 2);
        // Within its own cell, so that it hides no team-mate's number.
        double top = Math.floor(at.centreY(body.at()) - width / 2 - 1);
        markers.pen().fillRect(left - 1, top - 1, width + 2, 5, Colours.INK);
        markers.pen().fillRect(left, top, width * body.health() / body.fullHealth(), 3, Colours.WHITE);
    }
}
