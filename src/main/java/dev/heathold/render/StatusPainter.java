package dev.heathold.render;

import dev.heathold.grid.Cell;
import dev.heathold.sim.Frame;

/** Draws a defender in a siege, with its health, its magazine, and whether it is refilling, downed or being revived. */
record StatusPainter(Markers markers) {
    private static final int RING_PARTS = 16;

    void body(Frame.DefenderStatus status, boolean vital) {
        Cell cell = status.body().at();
        if (status.isDowned()) {
            downed(cell);
        } else {
            if (!Double.isNaN(status.facing())) {
                new EffectPainter(markers).facing(cell, status.facing());
            }
            markers.defender(cell, Integer.toString(status.body().id() + 1), vital);
        }
    }

    /** Drawn after all the bodies, so that a crowd hides nobody's state. */
    void gauges(Frame.DefenderStatus status) {
        Frame.Body body = status.body();
        if (status.isDowned()) {
            if (hasRing(status)) {
                reviving(body.at(), status.revived());
            } else {
                markers.cross(body.at(), markers.defenderRadius() * 0.36, Colours.HARM);
            }
            bar(body.at(), -1, status.bleedLeft(), Colours.HARM);
            return;
        }
        if (hasRing(status)) {
            refilling(body.at(), 1 - status.refillLeft());
        }
        bar(body.at(), -1, (double) body.health() / body.fullHealth(), Colours.WHITE);
        // Where shots are finite, how many are left in all matters more than the magazine.
        if (status.ammoLeft() < 1) {
            bar(body.at(), 1, status.ammoLeft(), Colours.SHOT);
        } else if (status.shots() < status.magazine() && status.refillLeft() == 0) {
            bar(body.at(), 1, (double) status.shots() / status.magazine(), Colours.SHOT);
        }
    }

    static boolean hasRing(Frame.DefenderStatus status) {
        return status.isDowned() ? status.revived() > 0 : status.refillLeft() > 0;
    }

    void downed(Cell cell) {
        double radius = markers.defenderRadius();
        markers.diamond(cell, radius, Colours.INK);
        markers.cross(cell, radius * 0.36, Colours.HARM);
    }

    void refilling(Cell cell, double done) {
        ring(cell, done, Colours.SHOT);
    }

    void reviving(Cell cell, double done) {
        ring(cell, done, Colours.HELP);
        plus(cell);
    }

    /** Marks what is being mended. */
    void plus(Cell cell) {
        double x = markers.at().centreX(cell);
        double y = markers.at().centreY(cell);
        double arm = Math.max(5, markers.at().size() * 0.3);
        for (double rim : new double[] {1.5, 0}) {
            int colour = rim > 0 ? Colours.INK : Colours.HELP;
            double length = arm + rim;
            double width = arm * 0.36 + rim;
            markers.pen().fillRect(x - length, y - width, 2 * length, 2 * width, colour);
            markers.pen().fillRect(x - width, y - length, 2 * width, 2 * length, colour);
        }
    }

    /** A dark ring that fills clockwise from the top. */
    private void ring(Cell cell, double done, int colour) {
        arc(cell, 1, 4.5, Colours.INK);
        arc(cell, done, 2.5, colour);
    }

    private void arc(Cell cell, double share, double width, int colour) {
        double x = markers.at().centreX(cell);
        double y = markers.at().centreY(cell);
        double radius = markers.defenderRadius() + 1;
        for (int part = 0; part < share * RING_PARTS; part++) {
            double from = 2 * Math.PI * part / RING_PARTS;
            double to = 2 * Math.PI * Math.min(share, (part + 1.0) / RING_PARTS);
            markers.pen()
                    .line(
                            x + radius * StrictMath.sin(from),
                            y - radius * StrictMath.cos(from),
                            x + radius * StrictMath.sin(to),
                            y - radius * StrictMath.cos(to),
                            width,
                            colour);
        }
    }

    /** Along the top of a cell, at side -1, or its bottom. It keeps to that cell, so it hides no team-mate's number. */
    private void bar(Cell cell, int side, double share, int colour) {
        Placement at = markers.at();
        double width = Math.max(18, at.size());
        double left = Math.floor(at.centreX(cell) - width / 2);
        double height = side < 0 ? 3 : 2;
        double top = Math.floor(at.centreY(cell) + (side < 0 ? -width / 2 - 1 : width / 2 - 4));
        markers.pen().fillRect(left - 1, top - 1, width + 2, height + 2, Colours.INK);
        markers.pen().fillRect(left, top, width * share, height, colour);
    }
}
