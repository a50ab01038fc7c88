package dev.heathold.bots.tactics;

import dev.heathold.bots.Bot;
import dev.heathold.bots.DefenderView;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the built-in tactics share. Each only decides how to fight on its own: those with a leader are given to the
 * {@link Escort}, and their {@link Needs} come first either way.
 */
public abstract class Tactician implements Bot {
    final Situation now = new Situation();
    final Targets targets = new Targets(now);
    final Footwork footwork = new Footwork(now);
    final Errands errands = new Errands(now);
    private final Escort escort = new Escort(now, targets, footwork, errands);

    private final Lull lull = new Lull(now);

    /** How deep in playings ahead its own siege is. */
    private int depth;

    /** The copy that plays in its place while it is asked to play ahead, and the view that it does so on. */
    private @Nullable Tactician understudy;

    private @Nullable SiegeView rehearsal;

    /** Gives an intent to each of {@code now.mine}, of whom there is at least one. */
    abstract void fight();

    /** Returns a new one that remembers what this one does. */
    abstract Tactician copy();

    /** Returns false for one that counts the ticks. */
    boolean restsInLulls() {
        return true;
    }

    boolean heedsNeeds() {
        return true;
    }

    /** Readies a copy to play one step further ahead than this one. */
    final <T extends Tactician> T ahead(T copy) {
        Tactician same = copy;
        same.depth = depth + 1;
        same.escort.copyFrom(escort);
        return copy;
    }

    @Override
    public final List<Order> play(SiegeView view) {
        if (view.depth() > depth) {
            boolean isNext = view.depth() == depth + 1;
            if (understudy == null || (isNext && !view.equals(rehearsal))) {
                understudy = ahead(copy());
                rehearsal = isNext ? view : null;
            }
            return understudy.play(view);
        }
        if (!restsInLulls() || !lull.goesOnIn(view)) {
            decide(view);
            lull.note();
        }
        List<Order> orders = new ArrayList<>(now.commanded.length);
        for (DefenderView defender : now.commanded) {
            orders.add(intentOf(defender).toOrder(defender.id()));
        }
        return orders;
    }

    /** Decides, and leaves each order as an {@link #intentOf intent}. */
    public final void decide(SiegeView view) {
        now.look(view);
        targets.restart();
        footwork.restart();
        if (now.turnTo(false)) {
            fight();
            if (heedsNeeds()) {
                Needs.meet(now);
            }
        }
        if (now.turnTo(true)) {
            escort.follow();
            Needs.meet(now);
        }
    }

    public final Intent intentOf(DefenderView defender) {
        return now.intentOf(defender);
    }
}
