package dev.heathold.bots.tactics;

import dev.heathold.bots.Bot;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import dev.heathold.grid.Cell;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Plays as a team. It waits at its {@link Front}, and when one member is pressed, all fall back toward one of its
 * {@link Refuges}. This class remembers where those are, and {@link SquadTurn} gives each tick's orders.
 */
public final class SquadBot implements Bot {
    private static final int TICKS_BETWEEN_LOOKS = 12;

    private Plan plan = Plan.USUAL;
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

    /** Returns a squad that remembers what this one does, and follows a plan. */
    SquadBot following(Plan newPlan) {
        SquadBot copy = new SquadBot();
        copy.plan = newPlan;
        copy.refuges = refuges;
        copy.front = front;
        copy.refuge = refuge;
        copy.entrances = entrances;
        copy.wave = wave;
        return copy;
    }

    @Override
    public List<Order> play(SiegeView view) {
        Situation now = new Situation(view);
        if (now.mine.isEmpty()) {
            return List.of();
        }
        SquadTurn turn = new SquadTurn(now, plan);
        Cell home = refuges(now).home();
        if (plan.refuge().isPresent()) {
            refuge = plan.refuge().get();
        } else if (turn.isPressed() && view.tick() >= nextLook) {
            refuge = waysBack(now).get(0);
            nextLook = view.tick() + TICKS_BETWEEN_LOOKS;
        }
        return turn.orders(home, front(now, home), Objects.requireNonNullElse(refuge, home));
    }

    /** Returns where it could fall back to, the likeliest first. A squad with a ward never leaves its posts. */
    List<Cell> waysBack(Situation now) {
        Cell home = refuges(now).home();
        return now.ward().isPresent()
                ? List.of(home)
                : refuges(now).ranked(now, now.leader(), Objects.requireNonNullElse(refuge, home));
    }

    private Refuges refuges(Situation now) {
        if (refuges == null) {
            refuges = new Refuges(now.view, now.leader().post());
        }
        return refuges;
    }

    private Cell front(Situation now, Cell home) {
        if (front == null || wave != now.view.wave()) {
            wave = now.view.wave();
            List<Cell> open = Front.entrances(now.view, home);
            if (front == null || !open.equals(entrances) || Double.isInfinite(now.view.walk(home, front))) {
                entrances = open;
                // Ground ahead is time to shoot in only for those that fire as they give it up.
                boolean movesUp = now.ward().isEmpty() && now.mine.stream().anyMatch(Screen::firesAsItRetreats);
                front = movesUp ? Front.aheadOf(home, open, now) : home;
            }
        }
        return front;
    }
}
