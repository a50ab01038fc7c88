package dev.heathold.bots.tactics;

import dev.heathold.bots.DefenderView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Searches a runner's next steps, with the zombies in {@link Pursuit}, for a way round its loop on which none gets near.
 * It is a beam search, so what it costs doesn't grow with the room.
 */
final class Getaway {
    private static final int STEPS = 10;

    /** Only so many of the ways of each length are taken further. */
    private static final int BEAM = 10;

    /** The pursuit's ways are the zombies as they are, two beams, and the one that is being tried. */
    private static final int TRIAL = 2 * BEAM + 1;

    /** A zombie nearer than this is a risk, and one farther than that is as good as gone. */
    private static final double BERTH = 1.2;

    private static final double ENOUGH_ROOM = 6;

    // What a way is worth.
    private static final double PER_STEP_ROUND = 0.6;
    private static final double PER_STEP_ASTRAY = 0.3;
    private static final double PER_CELL_OF_WALK = 0.02;
    private static final double PER_CELL_TOO_NEAR = 2.4;
    private static final double PER_BITER = 4;
    private static final double PER_CELL_OF_ROOM = 1.5;
    private static final double FOR_TURNING_ABOUT = 3;

    /** A risk counts half after this many steps, since the zombies won't come just as foreseen. */
    private static final double HALF_LIFE = 9;

    /** It may stop to shoot while, after this many ticks, it would have a way of less than this risk. */
    private static final int PAUSE = 2;

    private static final double SAFE = 0.8;

    /** One way, as far as it has got. Its zombies are the pursuit's of the same number. */
    private static final class Way {
        final int number;
        Cell end = new Cell(0, 0);

        @Nullable
        Direction first;

        int round;
        double stride;
        double risk;
        double worth;

        Way(int number) {
            this.number = number;
        }
    }

    private final Situation now;
    private final Track track;
    private final Pursuit pursuit;
    private Way[] ways = new Way[BEAM];
    private Way[] longer = new Way[BEAM];
    private int longerCount;

    /** What the last {@link #find} made of its way: whether no zombie gets near on it, and whether it leads backward. */
    boolean isSafe;

    boolean isBackward;

    Getaway(Situation now, Track track) {
        this.now = now;
        this.track = track;
        pursuit = new Pursuit(now, track, TRIAL + 1);
        Arrays.setAll(ways, place -> new Way(1 + place));
        Arrays.setAll(longer, place -> new Way(1 + BEAM + place));
    }

    /**
     * Returns the first move of the best way, if there is any.
     *
     * @param backward the way round that it has been running
     * @param pauses whether it stands a moment first
     */
    @Nullable
    Direction find(DefenderView runner, boolean backward, boolean pauses) {
        pursuit.begin(runner.at());
        Way onward = search(runner, backward ? -1 : 1, pauses);
        Direction first = onward.first;
        double worth = onward.worth;
        isSafe = onward.risk < SAFE;
        isBackward = backward;
        if (!isSafe) {
            Way back = search(runner, backward ? 1 : -1, pauses);
            if (back.worth - FOR_TURNING_ABOUT > worth) {
                isSafe = back.risk < SAFE;
                isBackward = !backward;
                return back.first;
            }
        }
        return first;
    }

    /** Returns the best way in one sense round the loop. It holds until the next search. */
    private Way search(DefenderView runner, int sign, boolean pauses) {
        Way best = start(runner, pauses);
        for (int step = 0, count = 1; step < STEPS; step++, count = longerCount) {
            longerCount = 0;
            for (int i = 0; i < count; i++) {
                for (Direction move : Situation.DIRECTIONS) {
                    if (step > 0
                            ? now.view.canMove(ways[i].end, move)
                            : now.view.moves(runner).contains(move)) {
                        extend(ways[i], move, step, sign, runner.speed());
                    }
                }
            }
            if (longerCount == 0) {
                // It is hemmed in, and will be bitten for the rest of the time.
                best.risk += PER_BITER * (STEPS - step);
                best.worth = -best.risk;
                return best;
            }
            Way[] shorter = ways;
            ways = longer;
            longer = shorter;
            best = ways[0];
            for (int i = 1; i < longerCount; i++) {
                best = ways[i].worth > best.worth ? ways[i] : best;
            }
        }
        return best;
    }

    private Way start(DefenderView runner, boolean pauses) {
        Way start = ways[0];
        pursuit.copy(0, start.number);
        start.end = runner.at();
        start.first = null;
        start.round = 0;
        start.stride = runner.stride();
        start.risk = 0;
        for (int tick = 0; pauses && tick < PAUSE; tick++) {
            start.risk += riskOfATick(start.number, runner.at());
            start.stride = Math.min(1, start.stride + runner.speed());
        }
        return start;
    }

    private double riskOfATick(int way, Cell runner) {
        pursuit.play(way, track.indexOf(runner));
        return PER_CELL_TOO_NEAR * Math.max(0, BERTH - pursuit.gap) + PER_BITER * pursuit.biters;
    }

    private void extend(Way way, Direction move, int step, int sign, double speed) {
        Cell cell = now.step(way.end, move);
        if (track.placeOf(cell) == Track.OFF || now.view.burn(cell) > 0) {
            return;
        }
        int round = way.round + Integer.signum(track.between(way.end, cell));
        double gain = PER_STEP_ROUND * round * sign - PER_STEP_ASTRAY * track.strayOf(cell);
        Way rival = rivalFor(cell);
        if (rival != null && gain + PER_CELL_OF_ROOM * ENOUGH_ROOM - way.risk <= rival.worth) {
            return;
        }
        pursuit.copy(way.number, TRIAL);
        double length = now.moveLength(way.end, cell);
        double stride = way.stride + speed;
        double met = 0;
        // A step is paid for where it begins, and the zombies come on meanwhile.
        for (int tick = 0; stride < length && tick < STEPS; tick++, stride += speed) {
            met += riskOfATick(TRIAL, way.end);
        }
        if (step > 0 && pursuit.blocks(TRIAL, track.indexOf(cell))) {
            return;
        }
        double risk = way.risk + (met + riskOfATick(TRIAL, cell)) / (1 + step / HALF_LIFE) + PER_CELL_OF_WALK * length;
        double worth = gain + PER_CELL_OF_ROOM * Math.min(ENOUGH_ROOM, pursuit.gap) - risk;
        if (rival == null || worth > rival.worth) {
            Way kept = rival != null ? rival : longer[longerCount++];
            pursuit.copy(TRIAL, kept.number);
            kept.end = cell;
            kept.first = way.first == null ? move : way.first;
            kept.round = round;
            kept.stride = Math.max(0, stride - length);
            kept.risk = risk;
            kept.worth = worth;
        }
    }

    /** Returns the longer way that a new one must beat: the one that ends on its cell, or else the worst of a full beam. */
    private @Nullable Way rivalFor(Cell end) {
        Way worst = longer[0];
        for (int i = 0; i < longerCount; i++) {
            if (longer[i].end.equals(end)) {
                return longer[i];
            }
            worst = longer[i].worth < worst.worth ? longer[i] : worst;
        }
        return longerCount < BEAM ? null : worst;
    }
}
