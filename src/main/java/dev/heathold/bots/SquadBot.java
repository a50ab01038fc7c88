package dev.heathold.bots;

import dev.heathold.grid.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays as a team. */
final class SquadBot implements Bot {
    private static final double DISTANCE = 2.5;
    private static final double TICKS_OF_WARNING = 1.5;
    private static final double BEHIND_THE_SCREEN = 2;
    private static final double FOLLOW = 2;
    private static final double PER_CELL_TO_REFUGE = 0.6;
    private static final double PER_CELL_FROM_TEAM = 0.4;
    private static final double QUIET = 7;
    private static final double TICKS_BETWEEN_LOOKS = 6;
    private static final double COVER = 2;

    private Plan plan = Plan.USUAL;
    private @Nullable Cell home;
    private @Nullable Cell front;
    private @Nullable Cell refuge;
    private int frontWave = -1;
    private int nextLook;

    /** Returns a squad that remembers what this one does, and follows a plan. */
    SquadBot following(Plan newPlan) {
        SquadBot copy = new SquadBot();
        copy.plan = newPlan;
        copy.home = home;
        copy.front = front;
        copy.refuge = refuge;
        copy.frontWave = frontWave;
        return copy;
    }

    @Override
    public List<Order> play(SiegeView view) {
        Situation now = new Situation(view);
        if (home == null) {
            home = now.mine.get(0).post();
        }
        if (front == null || frontWave != view.wave()) {
            front = now.ward().isPresent() ? home : Ground.front(now, home);
            frontWave = view.wave();
        }
        double[] leads = new double[now.mine.size()];
        double[] distances = new double[leads.length];
        double leastLead = Double.POSITIVE_INFINITY;
        boolean pressed = false;
        for (int place = 0; place < leads.length; place++) {
            DefenderView defender = now.mine.get(place);
            distances[place] = distanceFor(now, defender);
            leads[place] = now.lead(defender.at(), Math.max(QUIET, distances[place] + FOLLOW));
            leastLead = Math.min(leastLead, leads[place]);
            pressed |= leads[place] < distances[place];
        }
        if (refuge == null || (pressed && view.tick() >= nextLook)) {
            Cell start = home;
            Cell present = refuge == null ? home : refuge;
            refuge = plan.refuge()
                    .orElseGet(() -> now.ward().isPresent()
                            ? start
                            : Ground.refuge(now, middle(now).at(), start, present));
            nextLook = view.tick() + (int) TICKS_BETWEEN_LOOKS;
        }
        Cell station = front;
        Optional<Errands.Errand> errand = Errands.revival(now, plan.boldness()).or(() -> Errands.repair(now, station));
        Targets targets = new Targets(now);
        Footwork footwork = new Footwork(now);
        List<Order> orders = new ArrayList<>();
        for (int place = 0; place < leads.length; place++) {
            DefenderView defender = now.mine.get(place);
            Order order = Order.stand(defender.id()).because("standing its ground");
            if (errand.isPresent() && errand.get().worker().id() == defender.id()) {
                order = errand.get().order();
            } else if (defender.speed() == 0) {
                order = order.because("it can't move");
            } else if (pressed && leads[place] < distances[place] + FOLLOW) {
                Cell goal = errand.isPresent() ? errand.get().at() : refuge.equals(home) ? defender.post() : refuge;
                order = footwork.step(
                                defender,
                                distances[place],
                                cell -> -PER_CELL_TO_REFUGE * Math.min(1e6, view.walk(cell, goal))
                                        - PER_CELL_FROM_TEAM * now.fromMates(defender, cell))
                        .because("falling back");
            } else if (errand.isPresent()) {
                if (!now.hasTarget(defender)
                        && view.walk(defender.at(), errand.get().at()) > COVER
                        && now.canWalk(defender, errand.get().at())) {
                    order = Order.goTo(defender.id(), errand.get().at());
                }
                order = order.because("covering a team-mate");
            } else if (!now.hasTarget(defender)) {
                Cell goal = front.equals(home) ? defender.post() : front;
                if (leastLead >= QUIET) {
                    if (now.canWalk(defender, goal)) {
                        order = Order.goTo(defender.id(), goal).because("taking up its place");
                    }
                } else {
                    order = footwork.step(
                                    defender,
                                    distances[place],
                                    cell -> -PER_CELL_FROM_TEAM * now.fromMates(defender, cell))
                            .because("looking for a shot");
                }
            }
            orders.add(targets.aim(defender, Magazines.isTimeToRefill(now, defender) ? order.refilling() : order));
        }
        return orders;
    }

    private double distanceFor(Situation now, DefenderView defender) {
        int most = 0;
        for (DefenderView mate : now.mine) {
            most = Math.max(most, mate.health());
        }
        double distance = DISTANCE
                + TICKS_OF_WARNING * now.paceAt(defender.at())
                + BEHIND_THE_SCREEN * (1 - (double) defender.health() / most);
        return plan.distance() * (defender.range() > 0 ? Math.min(distance, defender.range()) : distance);
    }

    private static DefenderView middle(Situation now) {
        return Collections.min(
                now.mine, Comparator.comparingDouble(defender -> now.fromMates(defender, defender.at())));
    }
}
