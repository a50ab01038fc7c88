package dev.heathold.bots.tactics;

import dev.heathold.grid.Cell;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays as a team. It waits at its {@link Front}, and when one member is pressed, all fall back toward one of its
 * {@link Refuges}. This class remembers where those are, and {@link SquadTurn} gives each tick's orders.
 */
public class SquadBot extends Tactician {
    private static final int TICKS_BETWEEN_LOOKS = 12;

    private final SquadTurn turn = new SquadTurn(this);
    Plan plan = Plan.USUAL;
    private @Nullable Refuges refuges;
    private @Nullable Cell front;
    private @Nullable Cell refuge;
    private List<Cell> entrances = List.of();
    private int wave = -1;
    private int nextLook;

    void follow(Plan newPlan) {
        plan = newPlan;
        nextLook = 0;
    }

    @Override
    Tactician copy() {
        return remembered(new SquadBot());
    }

    /** Has another squad remember what this one does. */
    final <T extends SquadBot> T remembered(T other) {
        SquadBot copy = other;
        copy.plan = plan;
        copy.nextLook = nextLook;
        copy.refuges = refuges;
        copy.front = front;
        copy.refuge = refuge;
        copy.entrances = entrances;
        copy.wave = wave;
        return other;
    }

    @Override
    void fight() {
        boolean isPressed = turn.begin(plan);
        Cell home = refuges().home();
        if (plan.refuge().isPresent()) {
            refuge = plan.refuge().get();
        } else if (isPressed && now.view.tick() >= nextLook) {
            refuge = now.ward() != null ? home : refuges().best(now, Objects.requireNonNullElse(refuge, home));
            nextLook = now.view.tick() + TICKS_BETWEEN_LOOKS;
        }
        turn.decide(home, front(home), Objects.requireNonNullElse(refuge, home));
    }

    /** Returns where it could fall back to, the likeliest first. A squad with a ward never leaves its posts. */
    List<Cell> waysBack() {
        Cell home = refuges().home();
        return now.ward() != null ? List.of(home) : refuges().ranked(now, Objects.requireNonNullElse(refuge, home));
    }

    private Refuges refuges() {
        if (refuges == null) {
            refuges = new Refuges(now.view, now.middle().post());
        }
        return refuges;
    }

    private Cell front(Cell home) {
        if (front == null || wave != now.view.wave()) {
            wave = now.view.wave();
            List<Cell> open = Front.entrances(now.view, home);
            if (front == null || !open.equals(entrances) || Double.isInfinite(now.view.walk(home, front))) {
                entrances = open;
                // Ground ahead is time to shoot in only for those that fire as they give it up.
                boolean movesUp = now.ward() == null && Stream.of(now.mine).anyMatch(Screen::firesAsItRetreats);
                front = movesUp ? Front.aheadOf(home, open, now) : home;
            }
        }
        return front;
    }
}
