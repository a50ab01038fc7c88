package dev.heathold.render;

import dev.heathold.bots.BarrierView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Frame;
import java.util.List;

/**
 * Draws barriers. Boards lie across, a gate's bars stand upright, a door has a knob, a window a frame, and the heat shows between the
 * slats of one that is see-through. One that can't be broken is of steel, and riveted.
 */
record BarrierPainter(Markers markers) {
    private static final double MIN_SLATTED_CELL = 8;
    private static final int SLATS = 3;
    /** The share of a slat that is left at its ends once it is broken. */
    private static final double STUMPS = 0.24;

    /** Draws a room's barriers as they are before a siege. */
    void whole(Scenario room, Rect inView) {
        for (Barrier barrier : room.barriers()) {
            BarrierLook look = BarrierLook.of(barrier);
            boolean isOpen = room.openings().waveOf(barrier) == 1;
            barrier.cells().stream()
                    .filter(cell -> inView.contains(cell.x(), cell.y()))
                    .forEach(cell -> cell(cell, look, isOpen ? 0 : 1));
            if (!isOpen) {
                gateWave(barrier);
            }
        }
    }

    /** Draws them as a siege has left them. */
    void besieged(Scenario room, List<Frame.BarrierStatus> cells, Rect inView) {
        List<BarrierLook> looks = room.barriers().stream().map(BarrierLook::of).toList();
        for (Frame.BarrierStatus cell : cells) {
            if (cell.barrier() != BarrierView.BOARDS
                    && inView.contains(cell.at().x(), cell.at().y())) {
                double left = cell.fullHealth() == 0 ? 1 : (double) cell.health() / cell.fullHealth();
                cell(cell.at(), looks.get(cell.barrier()), left);
            }
        }
        cells.stream()
                .map(Frame.BarrierStatus::barrier)
                .filter(barrier -> barrier != BarrierView.BOARDS)
                .distinct()
                .map(room.barriers()::get)
                .forEach(this::gateWave);
    }

    /** Draws an entrance's boards over whatever is on its cell: one plank along the top, and one along the bottom. */
    void boards(Cell cell, double left) {
        Pen pen = markers.pen();
        Placement at = markers.at();
        double side = Math.max(14, at.size());
        double thickness = Math.floor(side / 5);
        for (int plank = 0; plank < 2; plank++) {
            double length = (side + 4) * Math.max(0, Math.min(1, 2 * left - plank));
            double top = at.centreY(cell) + (plank == 0 ? side / 2 - thickness : -side / 2);
            if (length > 0) {
                pen.fillRect(at.centreX(cell) - side / 2 - 3, top - 1, length + 2, thickness + 2, Colours.INK);
                pen.fillRect(at.centreX(cell) - side / 2 - 2, top, length, thickness, Colours.BARRIER);
            }
        }
    }

    private void gateWave(Barrier barrier) {
        if (barrier.get(Barrier.OPENS_AT_WAVE) > 0) {
            markers.waveTag(barrier.cells().get(0), barrier.get(Barrier.OPENS_AT_WAVE));
        }
    }

    /** Draws a cell with a share of its health left. Its slats break one after the other, from their middles. */
    void cell(Cell cell, BarrierLook look, double left) {
        Pen pen = markers.pen();
        Placement at = markers.at();
        if (at.size() < MIN_SLATTED_CELL) {
            double side = Math.max(1, at.size());
            double opacity = left > 0 ? 0.4 + 0.6 * left : 0;
            pen.fillRect(at.x(cell.x()), at.y(cell.y()), side, side, Colours.withOpacity(look.colour(), opacity));
            return;
        }
        if (left > 0 && !look.seeThrough()) {
            markers.fillCell(cell, Colours.mix(look.colour(), Colours.INK, 0.6));
        }
        for (int slat = 0; slat < SLATS; slat++) {
            double whole = Math.max(0, Math.min(1, left * SLATS - (SLATS - 1 - slat)));
            // The last slat keeps most of its length, so that a cell that still stands never looks broken.
            double kept = left > 0 && slat == SLATS - 1 ? 0.6 + 0.4 * whole : STUMPS + (1 - STUMPS) * whole;
            if (kept >= 1) {
                slat(cell, look, slat, 0, 1);
            } else {
                slat(cell, look, slat, 0, kept / 2);
                slat(cell, look, slat, 1 - kept / 2, 1);
            }
        }
        if (look.window()) {
            double frame = Math.max(1, Math.floor(at.size() / 10));
            pen.outlineRect(at.x(cell.x()), at.y(cell.y()), at.size(), at.size(), frame, Colours.WHITE);
        }
        if (!look.breakable() && left > 0) {
            for (int corner = 0; corner < 4; corner++) {
                double x = at.x(cell.x() + (corner % 2 == 0 ? 1 : 5) / 6.0);
                double y = at.y(cell.y() + (corner < 2 ? 1 : 5) / 6.0);
                pen.fillCircle(x, y, at.size() * 0.075, Colours.INK);
            }
        }
        if (look.door() && left > 0) {
            markers.fillCircle(cell, at.size() * 0.27, Colours.INK);
            markers.fillCircle(cell, at.size() * 0.17, Colours.WHITE);
        }
    }

    private void slat(Cell cell, BarrierLook look, int slat, double from, double to) {
        Pen pen = markers.pen();
        Placement at = markers.at();
        double width = Math.max(1, Math.rint(at.size() * (look.seeThrough() ? 0.1 : 0.26)));
        double across = Math.rint(at.size() * (slat + 0.5) / SLATS - width / 2);
        for (int rim = 1; rim >= 0; rim--) {
            int colour = rim == 1 ? Colours.INK : look.colour();
            double side = across - rim;
            double length = (to - from) * at.size();
            if (look.gate()) {
                pen.fillRect(at.x(cell.x()) + side, at.y(cell.y() + from), width + 2 * rim, length, colour);
            } else {
                pen.fillRect(at.x(cell.x() + from), at.y(cell.y()) + side, length, width + 2 * rim, colour);
            }
        }
    }
}
