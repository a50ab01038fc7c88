package dev.heathold.bots.tactics;

import dev.heathold.bots.DefenderView;
import dev.heathold.bots.SiegeView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.tactics.Loop;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Runs a loop, so that the horde gathers behind, and turns to shoot when there is room. It moves only when a zombie is
 * near, so it never gains by keeping away from them. With no loop at hand it kites.
 */
public final class TrainBot extends KiteBot {
    /** With a zombie within this walk, it never stops to shoot. */
    private static final double ROOM = 2.1;

    private final @Nullable Loop given;
    private @Nullable Track track;
    private @Nullable Getaway getaway;
    private int stage = -1;
    private int wave = -1;

    /** Those that run the loop backward, by id. */
    private final BitSet backward = new BitSet();

    /** With no loop given, it picks one near the team's posts. */
    public TrainBot(@Nullable Loop loop) {
        given = loop;
    }

    @Override
    void fight() {
        int opened = now.barriers.isEmpty() ? 0 : wave == now.view.wave() ? stage : stageOf(now.view);
        wave = now.view.wave();
        if (stage != opened) {
            stage = opened;
            track = given != null
                    ? new Track(given, now.view)
                    : Track.near(now.middle().post(), now.view).orElse(null);
            getaway = null;
        }
        super.fight();
    }

    /** Only a gate that opens makes a new loop. */
    private static int stageOf(SiegeView view) {
        int stage = 0;
        for (int first : view.scenario().openings().stages()) {
            stage = first <= Math.max(1, view.wave()) ? first : stage;
        }
        return stage;
    }

    @Override
    void place(DefenderView defender) {
        Track course = track;
        if (course == null || defender.speed() == 0 || now.ward() != null) {
            super.place(defender);
            return;
        }
        double lead = now.view.lead(defender.at());
        if (lead >= SiegeView.HORIZON) {
            await(defender, course);
        } else if (course.placeOf(defender.at()) == Track.OFF || !run(defender, course, lead)) {
            super.place(defender);
        }
    }

    /** It waits where its loop is nearest to its post, which was chosen for its lanes of fire. */
    private void await(DefenderView defender, Track course) {
        Cell station = course.loop.cells().get(Math.max(0, course.placeOf(defender.post())));
        if (!now.hasTarget(defender) && now.canWalk(defender, station)) {
            intentOf(defender).goTo(station, "going to its loop");
        } else {
            intentOf(defender).stand("waiting for the horde");
        }
    }

    /** Returns whether it has a way to run. */
    private boolean run(DefenderView defender, Track course, double lead) {
        getaway = getaway == null ? new Getaway(now, course) : getaway;
        // Standing saves up as much as one step, so until then it costs no time.
        if (defender.stride() + defender.speed() < 1) {
            intentOf(defender).stand("running its loop");
            return true;
        }
        boolean mayPause = lead >= Math.min(ROOM, defender.range());
        Direction way = getaway.find(defender, backward.get(defender.id()), mayPause);
        if (mayPause && getaway.isSafe) {
            intentOf(defender).stand("turning to shoot");
        } else if (way == null) {
            return false;
        } else {
            backward.set(defender.id(), getaway.isBackward);
            intentOf(defender).move(way, "running its loop");
        }
        return true;
    }

    @Override
    Tactician copy() {
        TrainBot copy = new TrainBot(given);
        copy.track = track;
        copy.stage = stage;
        copy.backward.or(backward);
        return copy;
    }
}
